// A device's life, and the end of each frame.
#include "core/assert.h"
#include "core/error.h"
#include "platform/surface.h"
#include "render/device/device_buffers.h"
#include "render/device/device_pass.h"
#include "render/device/device_shaders.h"
#include "render/device/device_textures.h"
#include "render/device/shader_reload.h"

#include <stdlib.h>

static const nf_size DEFAULT_SIZE = {1280, 720};

// Only a driver that fails is worth a warning. One that finds no card has answered for the other too.
static nfi_renderer *open_best(const nf_device_desc *desc, nf_error *err) {
    static nfi_renderer *(*const openers[])(const nf_device_desc *, bool, nf_error *) = {nfi_opengl_open,
                                                                                         nfi_d3d9_open};
    // The second has no shaders.
    for (size_t i = 0; i < (desc->fixed_function ? NF_COUNT(openers) : 1); i++) {
        nf_error why;
        nfi_renderer *card = openers[i](desc, true, &why);
        if (card) return card;
        if (why.code == NF_ERR_UNSUPPORTED) break;
        nf_warn(desc->log, NULL, 0, "%s, so another back end draws", why.cause);
    }
    return nfi_software_open(desc, err);
}

static nfi_renderer *open_renderer(const nf_device_desc *desc, nf_error *err) {
    switch (desc->backend) {
    case NF_BACKEND_AUTO: return open_best(desc, err);
    case NF_BACKEND_SOFTWARE: return nfi_software_open(desc, err);
    case NF_BACKEND_OPENGL: return nfi_opengl_open(desc, false, err);
    case NF_BACKEND_D3D9: return nfi_d3d9_open(desc, false, err);
    default: nf_fail(err, NF_ERR_ARGUMENT, "there is no back end %d", (int)desc->backend);
    }
    return NULL;
}

static bool start(nf_device *device, nf_device_desc desc, nf_error *err) {
    if (desc.window)
        desc.size = nfi_surface_size(desc.window);
    else if (!desc.size.width && !desc.size.height)
        desc.size = DEFAULT_SIZE;
    if (!nfi_device_check_size(desc.size, err)) return false;
    if (!NFI_ENUM_VALID(desc.isa, NF_ISA_AVX512))
        return nf_fail(err, NF_ERR_ARGUMENT, "there is no instruction set %d", (int)desc.isa);

    device->window = desc.window;
    device->size = desc.size;
    device->renderer = open_renderer(&desc, err);
    if (!device->renderer) return false;
    NFI_ASSERT(!device->renderer->caps.edge_smoothing || device->renderer->functions->smooth_edges);
    device->renderer->caps.shaders = device->renderer->functions->create_program;
    device->sprite_corners = calloc((size_t)NFI_SPRITES_PER_DRAW * NFI_SPRITE_CORNERS, sizeof(nf_vertex));
    return device->sprite_corners || nfi_fail_memory(err);
}

nf_device *nf_device_open(const nf_device_desc *desc, nf_error *err) {
    nf_device *device = calloc(1, sizeof *device);
    if (device ? start(device, desc ? *desc : (nf_device_desc){0}, err) : nfi_fail_memory(err)) return device;
    nf_device_close(device);
    return NULL;
}

void nf_device_close(nf_device *device) {
    if (!device) return;
    if (device->renderer) {
        nfi_device_end_pass(device);
        nfi_device_free_shaders(device);
        nfi_device_free_models(device);
        nfi_device_free_buffers(device);
        nfi_device_free_textures(device);
        device->renderer->functions->close(device->renderer);
    }
    free(device->patch_bytes.items);
    free(device->sprite_corners);
    free(device);
}

bool nf_device_resize(nf_device *device, nf_size size, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    if (device->window)
        return nf_fail(err, NF_ERR_ARGUMENT, "a device with a window takes the window's size");
    if (device->pass != NFI_PASS_NONE)
        return nf_fail(err, NF_ERR_ARGUMENT, "a device cannot be resized while a pass is open");
    return nfi_device_resize_picture(device, size, err);
}

bool nf_device_present(nf_device *device, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    nfi_device_end_pass(device);
    device->renderer->functions->present(device->renderer, nfi_device_first_error(device));
    nfi_device_drop_abandoned_models(device);
    nfi_shaders_end_frame(device);
    device->picture_begun = false;
    device->frame++;
    device->last_stats = device->stats;
    device->stats = (nf_device_stats){0};
    return nfi_report_kept_error(&device->frame_error, err);
}
