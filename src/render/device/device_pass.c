#include "render/device/device_pass.h"

#include "core/assert.h"
#include "render/device/device_view.h"

void nfi_device_end_pass(nf_device *device) {
    NFI_ASSERT(!device->target || device->pass == NFI_PASS_OPEN);
    if (device->pass == NFI_PASS_OPEN) device->renderer->functions->end_pass(device->renderer);
    device->pass = NFI_PASS_NONE;
    device->target = NULL;
}

static bool choose_target(nf_device *device, nf_texture handle) {
    if (!NF_HANDLE_SET(handle)) {
        device->picture_begun = nfi_device_resize_picture(device, nfi_device_picture_size(device),
                                                          nfi_device_first_error(device));
        return device->picture_begun;
    }
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(handle));
    if (!found) return nfi_device_refuse(device, NF_ERR_HANDLE, "a pass's target is not a live texture");
    if (found->texture->kind == NF_TEXTURE_IMAGE)
        return nfi_device_refuse(
            device, NF_ERR_ARGUMENT,
            "a pass's target must be made as NF_TEXTURE_TARGET or NF_TEXTURE_SHADOW_MAP");
    device->target = found->texture;
    return true;
}

void nf_device_begin_pass(nf_device *device, const nf_pass_desc *desc) {
    if (!device) return;
    nf_pass_desc pass = desc ? *desc : (nf_pass_desc){0};
    nfi_device_end_pass(device);
    device->pass = choose_target(device, pass.target) ? NFI_PASS_OPEN : NFI_PASS_VOID;
    nfi_view_reset(device);
    if (device->pass == NFI_PASS_VOID) return;

    // Rounded here, so that every back end clears to the same bytes.
    nf_color clear = nf_color_from_rgba(nf_rgba_from_color(pass.clear_color));
    if (!device->target) clear.a = 1;
    device->renderer->functions->begin_pass(device->renderer, device->target,
                                            pass.keep_color ? NULL : &clear);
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

void nf_device_smooth_edges(nf_device *device) {
    if (!device) return;
    if (nfi_device_prepare_view(device) && !nfi_device_draws_shadow_map(device) &&
        device->renderer->caps.edge_smoothing)
        device->renderer->functions->smooth_edges(device->renderer, device->view.clip);
}
