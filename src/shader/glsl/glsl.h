// Writes the GLSL that OpenGL gets, from the checked tree.
//
// It gives a driver as little to disagree about as it can. Macros and constant expressions are already worked
// out; everything is highp; uniforms lie in std140 blocks; varyings are packed into vectors; every output is
// written whole; variables start at zero, globals in main; indices are clamped; and names cannot clash with
// another version's words.
#ifndef NFI_SHADER_GLSL_GLSL_H
#define NFI_SHADER_GLSL_GLSL_H

#include "shader/link/program.h"

typedef enum { NFI_GLSL_330_CORE, NFI_GLSL_300_ES } nfi_glsl_dialect;

// The host is the back end's own GLSL, which stands before the shader's and fits it to the driver. Its names
// start with no underscore, but for those that the shader uses:
//
//   vertex     vec4 _attributes[16], by location; _gl_VertexID; _begin() and _end(), round the shader's main
//   fragment   _gl_FragCoord, _gl_PointCoord and _dFdy(); vec4 _finish(vec4), for each output
//
// It may take one of the vertex stage's samplers, and NFI_HOST_VECTORS of uniforms.
typedef struct {
    nfi_stage stage;
    nfi_glsl_dialect dialect;
    const char *host;
} nfi_glsl_desc;

// Terminated text, which the caller frees. NULL on failure.
char *nfi_glsl_write(const nfi_program *program, const nfi_glsl_desc *desc, nf_error *err);
// A bit for each location at which the program has an output.
uint32_t nfi_glsl_targets(const nfi_program *program);
// The block through which a stage reads buffer 0. It lacks the uniforms that are `beside_sampler`.
const char *nfi_glsl_loose_block(nfi_stage stage);

#endif
