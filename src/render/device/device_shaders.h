// Shaders behind their handles.
#ifndef NFI_RENDER_DEVICE_DEVICE_SHADERS_H
#define NFI_RENDER_DEVICE_DEVICE_SHADERS_H

#include "render/device/device_state.h"

// NULL, with *err filled, for no device or a handle that is not live.
nfi_device_shader *nfi_device_find_shader(const nf_device *device, nf_shader shader, nf_error *err);
void nfi_device_free_shaders(nf_device *device);

#endif
