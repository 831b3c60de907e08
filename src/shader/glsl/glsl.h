// Writes the GLSL that OpenGL gets, from the checked tree.
//
// It gives a driver as little to disagree about as it can. Macros and constant expressions are already worked
// out; everything is highp; every block is std140; attributes and outputs state their locations; variables
// start at zero, globals in main; indices are clamped; and names cannot clash with another version's words.
#ifndef NFI_SHADER_GLSL_GLSL_H
#define NFI_SHADER_GLSL_GLSL_H

#include "shader/link/program.h"

typedef enum { NFI_GLSL_330_CORE, NFI_GLSL_300_ES } nfi_glsl_dialect;

// Terminated text, which the caller frees. NULL on failure.
char *nfi_glsl_write(const nfi_program *program, nfi_stage stage, nfi_glsl_dialect dialect, nf_error *err);

#endif
