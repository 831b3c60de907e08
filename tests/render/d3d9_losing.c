// Linked round the command line's own objects, this makes a `ninefold` whose Direct3D 9 device is lost once.
#include "render/d3d9/d3d9_renderer.h"
#include "render/device/device_state.h"

#include <stdio.h>

enum { LOST_AFTER_FRAMES = 6 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
bool __real_nf_device_present(nf_device *device, nf_error *err);
bool __wrap_nf_device_present(nf_device *device, nf_error *err);

bool __wrap_nf_device_present(nf_device *device, nf_error *err) {
    bool presented = __real_nf_device_present(device, err);
    if (nf_device_get_caps(device).backend != NF_BACKEND_D3D9) return presented;
    nfi_d3d_renderer *d3d = (nfi_d3d_renderer *)device->renderer;
    if (device->frame == LOST_AFTER_FRAMES) d3d->lost = true;
    if (device->frame == LOST_AFTER_FRAMES + 1 && !d3d->lost) fputs("the device was reset\n", stderr);
    return presented;
}
// NOLINTEND(bugprone-reserved-identifier)
