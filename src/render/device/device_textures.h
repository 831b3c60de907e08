// Textures behind their handles.
#ifndef NFI_RENDER_DEVICE_DEVICE_TEXTURES_H
#define NFI_RENDER_DEVICE_DEVICE_TEXTURES_H

#include "render/device/device_state.h"

// NULL, with the frame's error set, if it is not live or the open pass draws to it. For a shader's samplers.
nfi_backend_texture *nfi_device_find_readable(nf_device *device, nf_texture texture);
// The same for a stage or a sprite, which reads neither a cube nor a shadow map.
nfi_backend_texture *nfi_device_find_sampled(nf_device *device, nf_texture texture);
// False for a zero or stale handle.
bool nfi_texture_is_target(const nf_device *device, nf_texture texture);
// Refuses updates from now on, and frees the copy that only they need. Ignores a zero handle.
void nfi_texture_seal(nf_device *device, nf_texture texture);
void nfi_device_free_textures(nf_device *device);

#endif
