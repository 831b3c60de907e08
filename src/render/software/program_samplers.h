// A draw's samplers, in the form that a program's look-ups read.
#ifndef NFI_RENDER_SOFTWARE_PROGRAM_SAMPLERS_H
#define NFI_RENDER_SOFTWARE_PROGRAM_SAMPLERS_H

#include "render/software/frame/shading.h"

// Fills the samplers and the textures' sizes, and notes that `recording` uses the textures. *needs_footprint
// is as nfi_ir_options has it. False if memory runs out.
bool nfi_sw_set_program_samplers(sw_shading *shading, const nfi_backend_shading *call, uint64_t recording,
                                 uint32_t *needs_footprint);

#endif
