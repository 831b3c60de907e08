// The limits of the shader compiler. Past one, the answer is NF_ERR_LIMIT.
#ifndef NFI_SHADER_BOUNDS_H
#define NFI_SHADER_BOUNDS_H

enum {
    NFI_MAX_SOURCE_BYTES = 4 << 20, // All pieces, and each file as often as it is included.
    NFI_MAX_INCLUDE_DEPTH = 32,
    NFI_MAX_TOKENS = 1 << 20, // Read from the source, or made by macros.
    NFI_MAX_NAME_BYTES = 1024,
    NFI_MAX_NESTING = 256,          // Of brackets, statements, conditionals and macro arguments.
    NFI_MAX_EXPRESSION_DEPTH = 512, // Each term of a long sum is one deeper than the next.
    NFI_MAX_STRUCT_DEPTH = 8,
    NFI_MAX_CALL_DEPTH = 64,
    NFI_MAX_OVERLOADS = 256,
    NFI_MAX_GLOBALS = 4096,
    NFI_MAX_TYPE_WORDS = 16384,     // Scalars in one array or struct.
    NFI_MAX_VARIABLE_WORDS = 32768, // Scalars in all the variables that exist at once.
    NFI_MAX_LOOP_DEPTH = 32,
    NFI_MAX_OPERATIONS = 1 << 18, // Scalar operations, once calls are inlined.
    NFI_MAX_LOWERING_WORK = 1 << 24,
    NFI_MAX_GLSL_BYTES = 16 << 20,

    // What every OpenGL ES 3.0 driver has.
    NFI_MAX_ATTRIBUTES = 16,
    NFI_MAX_VARYING_WORDS = 60,
    NFI_MAX_TARGETS = 4,
    NFI_MAX_SAMPLERS = 16,
    NFI_MAX_BLOCKS = 11, // The twelfth holds the uniforms outside blocks.
    NFI_MAX_BUFFER_BYTES = 16384,
    NFI_MAX_VERTEX_SAMPLERS = 15, // The sixteenth holds the bones.
    NFI_HOST_VECTORS = 8,         // Of the uniforms that OpenGL takes one by one: the back end's,
    NFI_MAX_VECTORS_BESIDE_SAMPLERS = 224 - NFI_HOST_VECTORS, // and those in structs with samplers.
};

#endif
