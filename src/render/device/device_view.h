// The state that draws share: viewport, transforms, lights and fog.
#ifndef NFI_RENDER_DEVICE_DEVICE_VIEW_H
#define NFI_RENDER_DEVICE_DEVICE_VIEW_H

#include "render/device/device_state.h"

// The state in which a pass starts.
void nfi_view_reset(nf_device *device);
// NULL is the default. A setting that is refused leaves the one before.
void nfi_view_set_viewport(nf_device *device, const nf_viewport *viewport);
void nfi_view_set_scissor(nf_device *device, const nf_region *scissor);
void nfi_view_set_lighting(nf_device *device, const nf_lighting *lighting);
void nfi_view_set_fog(nf_device *device, const nf_fog *fog);
// Makes `view` follow `settings`.
void nfi_view_refresh(nf_device *device);

#endif
