// Vertex and index buffers behind their handles.
#ifndef NFI_RENDER_DEVICE_DEVICE_BUFFERS_H
#define NFI_RENDER_DEVICE_DEVICE_BUFFERS_H

#include "render/device/device_state.h"

void nfi_device_free_buffers(nf_device *device);

#endif
