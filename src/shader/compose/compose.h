// Makes programs of a user's source, with the engine's GLSL before and after it. docs/shaders.md has the
// rules.
#ifndef NFI_SHADER_COMPOSE_COMPOSE_H
#define NFI_SHADER_COMPOSE_COMPOSE_H

#include "shader/compose/sources.h"
#include "shader/link/program.h"

// What may discard cannot settle its depth before it is shaded, so the alpha test has a program of its own.
typedef enum { NFI_VARIANT_PLAIN, NFI_VARIANT_ALPHA_TEST, NFI_VARIANT_COUNT } nfi_variant;

typedef struct {
    // They have the same uniforms, in the same places. Only a surface has more than the first.
    nfi_program *programs[NFI_VARIANT_COUNT];
    nfi_shader *vertex, *fragments[NFI_VARIANT_COUNT];
    bool is_picture, moves_vertices, discards;
} nfi_composed;

// Included files are added to `sources`, also on failure, which leaves *composed zero.
bool nfi_compose(nfi_composed *composed, nfi_shader_source source, nfi_sources *sources, nf_error *err);
void nfi_composed_free(nfi_composed *composed);
// Moves an error that lies in the engine's text, as a limit may, to the user's file as a whole. Returns
// false.
bool nfi_blame_user(nf_error *err, const char *file);

#endif
