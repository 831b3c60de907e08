// Finds and checks what a pass draws to.
#ifndef NFI_RENDER_DEVICE_DEVICE_TARGETS_H
#define NFI_RENDER_DEVICE_DEVICE_TARGETS_H

#include "render/device/device_state.h"

// Fills *pass, which starts as zero. False, with the frame's error set, if there can be no such pass.
bool nfi_device_find_targets(nf_device *device, const nf_pass_desc *desc, nfi_backend_pass *pass);

#endif
