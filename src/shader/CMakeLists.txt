nf_add_part(shader
    SOURCES builtins.c safe_names.c task.c tokens.c tree.c types.c
            preprocess/condition.c preprocess/directives.c preprocess/expand.c preprocess/lexer.c
            preprocess/macros.c preprocess/preprocess.c preprocess/sources.c
            parse/call_graph.c parse/calls.c parse/compile.c parse/cursor.c parse/declarations.c parse/expressions.c
            parse/functions.c parse/nodes.c parse/operators.c parse/parser.c parse/qualifiers.c parse/scopes.c
            parse/signatures.c parse/specifiers.c parse/statements.c parse/vocabulary.c
            link/ports.c link/program.c link/std140.c link/uniforms.c
            ir/builder.c ir/derivatives.c ir/evaluate.c ir/finish.c ir/simplify.c
            lower/builtins.c lower/elementary.c lower/flow.c lower/frames.c lower/geometry.c lower/loops.c
            lower/lower.c lower/operators.c lower/packing.c lower/references.c lower/state.c lower/survey.c
            lower/switches.c lower/textures.c lower/values.c lower/walk.c
            glsl/expressions.c glsl/glsl.c glsl/packing.c glsl/ports.c glsl/uniforms.c)

nf_add_folders(.)
