// What the GLSL writer's files share.
#ifndef NFI_SHADER_GLSL_WRITER_H
#define NFI_SHADER_GLSL_WRITER_H

#include "shader/glsl/glsl.h"
#include "shader/safe_names.h"
#include "shader/tree.h"

typedef struct {
    nfi_task task;
    const nfi_program *program;
    const nfi_shader *shader;
    const nfi_binding *bindings;
    NFI_ARRAY(char) text;
    uint32_t indent;
    bool has_own_packing;
} nfi_writer;

static inline const char *nfi_loose_instance(const nfi_writer *w) {
    return w->shader->stage == NFI_STAGE_VERTEX ? "_vertexUniforms" : "_fragmentUniforms";
}

static inline bool nfi_is_in_loose_block(const nfi_variable *variable) {
    return variable->storage == STORAGE_UNIFORM && !nfi_is_block(variable) &&
           !nfi_type_holds(variable->type, NFI_SAMPLER);
}

void nfi_print(nfi_writer *w, const char *format, ...) NF_PRINTF(2, 3);
void nfi_begin_line(nfi_writer *w);
void nfi_open_brace(nfi_writer *w);
void nfi_close_brace(nfi_writer *w);
// In braces.
void nfi_print_members(nfi_writer *w, const nfi_struct *structure);
// With its array size, if it has one.
void nfi_print_type(nfi_writer *w, nfi_type type);
void nfi_print_variable(nfi_writer *w, const nfi_variable *variable);
void nfi_print_function_name(nfi_writer *w, const nfi_function *function);
// Zero if `words` is NULL.
void nfi_print_value(nfi_writer *w, nfi_type type, const uint32_t *words);
void nfi_print_expression(nfi_writer *w, const nfi_expr *expr);
// Each has the built-in function's name, after an underscore.
void nfi_print_packing_functions(nfi_writer *w);

void nfi_print_uniforms(nfi_writer *w);

// Declares what really enters and leaves the stage.
void nfi_print_port_vectors(nfi_writer *w);
// The statements of main before the shader's own, and after.
void nfi_print_inputs(nfi_writer *w);
void nfi_print_outputs(nfi_writer *w);

#endif
