// Shaders follow their files.
#ifndef NFI_RENDER_DEVICE_SHADER_RELOAD_H
#define NFI_RENDER_DEVICE_SHADER_RELOAD_H

#include "render/device/device_state.h"

// At a frame's end. An error that lies in a shader under edit, such as an endless loop, becomes its mistake.
void nfi_shaders_end_frame(nf_device *device);

#endif
