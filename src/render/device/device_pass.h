// Passes, and the calls that act on the open one.
#ifndef NFI_RENDER_DEVICE_DEVICE_PASS_H
#define NFI_RENDER_DEVICE_DEVICE_PASS_H

#include "render/device/device_state.h"

// Opens a pass on the picture if none is open, and brings `view` up to date. False if nothing could show.
bool nfi_device_prepare_view(nf_device *device);
void nfi_device_end_pass(nf_device *device);

#endif
