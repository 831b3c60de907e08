// Compiles one stage of a source that is written for both.
#ifndef NFI_SHADER_COMPOSE_STAGE_H
#define NFI_SHADER_COMPOSE_STAGE_H

#include "shader/shader.h"

// As nfi_shader_compile. `in` is the vertex stage's, `out` the fragment stage's, and `varying` passes between
// them. What only the other stage needs is left out, and so is what nothing uses of the engine's text.
nfi_shader *nfi_stage_compile(const nfi_shader_desc *desc, nf_error *err);

#endif
