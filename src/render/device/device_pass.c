#include "render/device/device_pass.h"

#include "core/assert.h"
#include "render/device/device_targets.h"
#include "render/device/device_view.h"

void nfi_device_end_pass(nf_device *device) {
    NFI_ASSERT(!device->target || device->pass == NFI_PASS_OPEN);
    if (device->pass == NFI_PASS_OPEN) device->renderer->functions->end_pass(device->renderer);
    device->pass = NFI_PASS_NONE;
    device->targets = (nfi_backend_pass){0};
    device->target = NULL;
}

void nf_device_begin_pass(nf_device *device, const nf_pass_desc *desc) {
    if (!device) return;
    nfi_device_end_pass(device);
    nfi_backend_pass targets = {0};
    device->pass = NFI_PASS_VOID;
    if (nfi_device_find_targets(device, desc ? desc : &(nf_pass_desc){0}, &targets)) {
        device->pass = NFI_PASS_OPEN;
        device->targets = targets;
        device->target = targets.color_count ? targets.colors[0] : targets.depth;
    }
    nfi_view_reset(device);
    if (device->pass == NFI_PASS_OPEN) device->renderer->functions->begin_pass(device->renderer, &targets);
}

// Opens a pass on the picture if none is open. False if the pass is void.
static bool enter_pass(nf_device *device) {
    if (device->pass == NFI_PASS_NONE)
        nf_device_begin_pass(device, &(nf_pass_desc){.keep_color = device->picture_begun});
    return device->pass == NFI_PASS_OPEN;
}

bool nfi_device_prepare_view(nf_device *device) {
    if (!enter_pass(device)) return false;
    if (device->view_stale) nfi_view_refresh(device);
    return device->view.clip.width > 0;
}

// A setting belongs to a pass, so it opens one as a draw does.
static void begin_change(nf_device *device) {
    enter_pass(device);
    device->view_stale = true;
}

void nf_device_set_viewport(nf_device *device, const nf_viewport *viewport) {
    if (!device) return;
    begin_change(device);
    nfi_view_set_viewport(device, viewport);
}

void nf_device_set_lighting(nf_device *device, const nf_lighting *lighting) {
    if (!device) return;
    begin_change(device);
    nfi_view_set_lighting(device, lighting);
}

void nf_device_set_fog(nf_device *device, const nf_fog *fog) {
    if (!device) return;
    begin_change(device);
    nfi_view_set_fog(device, fog);
}

void nf_device_set_scissor(nf_device *device, const nf_region *scissor) {
    if (!device) return;
    begin_change(device);
    nfi_view_set_scissor(device, scissor);
}

void nf_device_set_transforms(nf_device *device, nf_mat4 view, nf_mat4 projection) {
    if (!device) return;
    begin_change(device);
    device->view.view = view;
    device->view.projection = projection;
}

void nf_device_set_camera(nf_device *device, nf_camera camera) {
    if (!device) return;
    enter_pass(device);
    nf_viewport viewport = device->view.viewport;
    float aspect = viewport.width && viewport.height ? (float)viewport.width / (float)viewport.height : 1;
    nf_device_set_transforms(device, nf_camera_view(camera), nf_camera_projection(camera, aspect));
}

void nf_device_clear_depth(nf_device *device) {
    if (!device) return;
    if (enter_pass(device)) device->renderer->functions->clear_depth(device->renderer);
}

static bool can_smooth(const nf_device *device) {
    const nfi_backend_texture *target = device->target;
    return device->renderer->caps.edge_smoothing && !nfi_device_draws_shadow_map(device) &&
           (!target || (target->format == NF_FORMAT_RGBA8 && !target->is_cube));
}

void nf_device_smooth_edges(nf_device *device) {
    if (!device) return;
    if (nfi_device_prepare_view(device) && can_smooth(device))
        device->renderer->functions->smooth_edges(device->renderer, device->view.clip);
}
