// What reaches a shader with no set-up: the view, the draw's material, and Shadertoy's uniforms.
#ifndef NFI_RENDER_DEVICE_SHADER_INPUTS_H
#define NFI_RENDER_DEVICE_SHADER_INPUTS_H

#include "render/device/device_state.h"

// Brings the device's own copy up to date, and returns its words.
const uint32_t *nfi_view_block_refresh(nf_device *device);
// After nfi_view_block_refresh.
nfi_draw_block nfi_draw_block_of(const nf_device *device, const nfi_backend_draw *draw, bool is_instanced);
void nfi_fill_toys(const nf_device *device, nfi_device_shader *shader, const nfi_backend_sampler *samplers);

#endif
