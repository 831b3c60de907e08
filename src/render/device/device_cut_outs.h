// The copies of a texture that alpha tests read, one for each reference, made when a draw first needs them.
#ifndef NFI_RENDER_DEVICE_DEVICE_CUT_OUTS_H
#define NFI_RENDER_DEVICE_DEVICE_CUT_OUTS_H

#include "render/device/device_state.h"

// What a stage with a live texture reads: that, or its copy for the material's alpha test. The material's
// `diffuse` is not the zero default, and `vertex_alpha` is that of an opaque vertex, once tinted. NULL on
// failure.
nfi_backend_texture *nfi_texture_for_stage(nf_device *device, const nf_material *material,
                                           const nf_stage *stage, float vertex_alpha, nf_error *err);
// Frees those copies, which are made again on need.
void nfi_cut_outs_drop(nf_device *device, nfi_device_texture *texture);

#endif
