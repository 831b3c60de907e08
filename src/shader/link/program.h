// Links a vertex and a fragment shader, and says what goes in and comes out.
#ifndef NFI_SHADER_LINK_PROGRAM_H
#define NFI_SHADER_LINK_PROGRAM_H

#include "core/arena.h"
#include "shader/shader.h"
#include "shader/slots.h"
#include "shader/types.h"

// In each record, `name` is the shader's own spelling, and `glsl_name` is what to ask OpenGL for. `is_used`
// says that the code names it somewhere; a driver may still drop it.

// An attribute, a varying or a fragment output.
typedef struct {
    const char *name, *glsl_name;
    nfi_type type;
    uint32_t slot;     // The first; slots.h has the rest.
    uint32_t location; // Of an attribute or a fragment output.
    bool is_flat, is_centroid, is_used;
} nfi_port;

// A scalar, a vector or a matrix, or an array of one of them. Structs are taken apart: "lights[2].color". The
// members of a block with an instance name start with the block's own name: "Sky.color".
typedef struct {
    const char *name, *glsl_name;
    nfi_type type;
    uint32_t buffer;
    uint32_t offset, array_stride, matrix_stride; // In bytes. A bool is a word, true unless zero.
    bool row_major, is_used;
    bool beside_sampler; // In a struct with one, which no block can hold: OpenGL takes it by its name.
} nfi_uniform;

// Where uniforms lie, by the rules of std140. Buffer 0 holds those outside any block,
// and has empty names. Each other is a uniform block, or one element of an array of them: "Sky[1]".
typedef struct {
    const char *name, *glsl_name;
    uint32_t size; // In bytes.
} nfi_buffer;

// Arrays are taken apart: "maps[1]". The lowered code knows a sampler by its place in the program's list.
typedef struct {
    const char *name, *glsl_name;
    nfi_type type;
    bool is_used;
} nfi_sampler;

// Where one global variable of a stage lives. For the compiler's own later steps.
typedef struct {
    uint32_t buffer, word, sampler;
    uint32_t slot; // NFI_NO_SLOT for a varying that does not cross.
} nfi_binding;

#define NFI_NO_SLOT UINT32_MAX

typedef struct {
    const nfi_port *attributes, *varyings, *outputs;
    uint32_t attribute_count, varying_count, output_count;
    uint32_t varying_words; // Only what the fragment shader names is listed, and has slots.
    const nfi_uniform *uniforms;
    uint32_t uniform_count;
    nfi_buffer buffers[1 + NFI_MAX_BLOCKS];
    nfi_sampler samplers[NFI_MAX_SAMPLERS];
    uint32_t buffer_count, sampler_count;

    const nfi_shader *shaders[NFI_STAGE_COUNT];
    nfi_binding *bindings[NFI_STAGE_COUNT]; // By the variable's number.
    nfi_arena arena;
} nfi_program;

// The shaders are borrowed, and must outlive the program. One may be NULL: the other's varyings are then the
// caller's to supply or to take. NULL on failure.
nfi_program *nfi_program_link(const nfi_shader *vertex, const nfi_shader *fragment, nf_error *err);
// Ignores NULL.
void nfi_program_destroy(nfi_program *program);
// NULL if there is none of that name.
const nfi_uniform *nfi_program_find_uniform(const nfi_program *program, const char *name);
// Copies values into the uniform's place in its buffer. They are packed words, a matrix's column by column,
// for the first `elements` of an array, or 1.
void nfi_uniform_store(const nfi_uniform *uniform, const void *values, uint32_t elements, uint32_t *buffer);

#endif
