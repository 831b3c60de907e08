// The GLSL ES 3.00 front end: text in, one checked stage out. docs/shader-compiler.md has the whole road.
//
//   nfi_shader_compile   here             source pieces  ->  nfi_shader
//   nfi_program_link     link/program.h   two of those   ->  nfi_program, which is the reflection
//   nfi_glsl_write       glsl/glsl.h      a program      ->  text for OpenGL
//   nfi_ir_lower         ir/ir.h          a program      ->  scalar operations for the software back end
//
// No step changes what it is given, so a shader or a program may be used on several threads at once.
#ifndef NFI_SHADER_SHADER_H
#define NFI_SHADER_SHADER_H

#include <ninefold/core.h>

typedef enum { NFI_STAGE_VERTEX, NFI_STAGE_FRAGMENT, NFI_STAGE_COUNT } nfi_stage;

typedef struct {
    const char *name; // What errors call it. Its lines count from 1.
    const char *text; // UTF-8, with any line ends and perhaps a byte-order mark.
    size_t size;      // Zero: up to the terminator.
} nfi_shader_source;

// Finds what `#include "name"` or `#include <name>` means in the source called `from`. What *found points to
// need last only until the next call. On failure it fills *err, and the compiler adds the place.
typedef bool nfi_shader_resolver(void *user, const char *name, const char *from, nfi_shader_source *found,
                                 nf_error *err);

// Borrowed for the call.
typedef struct {
    nfi_stage stage;
    // Read one after another as one shader, such as a prelude, a user's file and a main function. Macros
    // carry over; a comment or an #if must end in the piece where it began.
    const nfi_shader_source *pieces;
    size_t piece_count;
    nfi_shader_resolver *resolve; // NULL: #include is an error.
    void *user;
    // As browsers and published shaders have it: a global may start from a value that is not constant, every
    // type has a default precision, a function may have a built-in one's name, a loop's body is a scope of
    // its own, and #version may be left out or, like #extension, stand anywhere. As in C, a name that #if
    // does not know is 0, a macro may be defined again, and words may follow #else and #endif.
    bool lenient;
} nfi_shader_desc;

typedef struct nfi_shader nfi_shader;

// NULL on failure, with the file and line in *err. It needs no main function until it is linked, so a user's
// source can be compiled alone to see which functions it defines.
nfi_shader *nfi_shader_compile(const nfi_shader_desc *desc, nf_error *err);
// Ignores NULL.
void nfi_shader_destroy(nfi_shader *shader);
// Whether a function of that name has a body.
bool nfi_shader_defines(const nfi_shader *shader, const char *function);

#endif
