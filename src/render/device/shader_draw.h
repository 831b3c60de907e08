// Sends a draw to the back end with its shader.
#ifndef NFI_RENDER_DEVICE_SHADER_DRAW_H
#define NFI_RENDER_DEVICE_SHADER_DRAW_H

#include "render/device/device_state.h"

// An instance with its defaults filled in, and with `world`, which may be NULL, before its own transform.
nf_instance nfi_resolve_instance(const nf_instance *instance, const nf_mat4 *world);
// Of `desc` only the world and the instances count. False, with the frame's error set, if it is left out.
bool nfi_draw_shaded(nf_device *device, const nfi_backend_draw *draw, const nf_draw_desc *desc);

#endif
