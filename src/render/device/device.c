// A device's life, its frames and its passes.
#include "render/device/device_state.h"

#include "core/error.h"
#include "platform/surface.h"

#include <stdlib.h>

static const nf_size DEFAULT_SIZE = {1280, 720};

const char *nf_backend_name(nf_backend backend) {
    static const char *const names[] = {"auto", "software", "opengl", "d3d9"};
    return NFI_ENUM_VALID(backend, NF_BACKEND_D3D9) ? names[backend] : "unknown";
}

static bool check_picture_size(nf_size size, nf_error *err) {
    if (!size.width || !size.height)
        return nf_fail(err, NF_ERR_ARGUMENT, "a picture of %u by %u pixels is empty", size.width,
                       size.height);
    if (size.width > NF_MAX_IMAGE_SIDE || size.height > NF_MAX_IMAGE_SIDE)
        return nf_fail(err, NF_ERR_LIMIT, "a picture of %u by %u pixels is past the limit of %d a side",
                       size.width, size.height, NF_MAX_IMAGE_SIDE);
    return true;
}

// Only a driver that fails is worth a warning. One that finds no card has answered for the other too.
static nfi_renderer *open_best(const nf_device_desc *desc, nf_error *err) {
    static nfi_renderer *(*const openers[])(const nf_device_desc *, bool, nf_error *) = {nfi_opengl_open,
                                                                                         nfi_d3d9_open};
    for (size_t i = 0; i < NF_COUNT(openers); i++) {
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
    if (!check_picture_size(desc.size, err)) return false;
    if (!NFI_ENUM_VALID(desc.isa, NF_ISA_AVX512))
        return nf_fail(err, NF_ERR_ARGUMENT, "there is no instruction set %d", (int)desc.isa);

    device->window = desc.window;
    device->size = desc.size;
    device->renderer = open_renderer(&desc, err);
    if (!device->renderer) return false;
    if (device->renderer->functions->draw_sprites) return true;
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
        nfi_device_free_models(device);
        nfi_device_free_buffers(device);
        nfi_device_free_textures(device);
        device->renderer->functions->close(device->renderer);
    }
    free(device->sprite_corners);
    free(device);
}

nfi_slot_id nfi_device_add_object(nfi_slots *slots, void *object, nf_error *err) {
    nfi_slot_id id = object ? nfi_slots_add(slots, object) : (nfi_slot_id){0};
    if (!NF_HANDLE_SET(id)) nfi_fail_memory(err);
    return id;
}

nf_device_caps nf_device_get_caps(const nf_device *device) {
    return device ? device->renderer->caps : (nf_device_caps){0};
}

nf_device_stats nf_device_get_stats(const nf_device *device) {
    return device ? device->last_stats : (nf_device_stats){0};
}

// The picture takes the window's size once a frame, as its first pass begins.
nf_size nfi_device_picture_size(const nf_device *device) {
    return device->window && !device->picture_begun ? nfi_surface_size(device->window) : device->size;
}

nf_size nf_device_size(const nf_device *device) {
    if (!device) return (nf_size){0};
    return device->target ? device->target->size : nfi_device_picture_size(device);
}

static bool resize_picture(nf_device *device, nf_size size, nf_error *err) {
    if (size.width == device->size.width && size.height == device->size.height) return true;
    if (!check_picture_size(size, err) || !device->renderer->functions->resize(device->renderer, size, err))
        return false;
    device->size = size;
    device->picture_begun = false;
    return true;
}

bool nf_device_resize(nf_device *device, nf_size size, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    if (device->window)
        return nf_fail(err, NF_ERR_ARGUMENT, "a device with a window takes the window's size");
    if (device->pass != NFI_PASS_NONE)
        return nf_fail(err, NF_ERR_ARGUMENT, "a device cannot be resized while a pass is open");
    return resize_picture(device, size, err);
}

bool nfi_device_refuse(nf_device *device, nf_status code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nfi_fail_list(nfi_device_first_error(device), code, format, arguments);
    va_end(arguments);
    return false;
}

void nfi_device_end_pass(nf_device *device) {
    if (device->pass == NFI_PASS_OPEN) device->renderer->functions->end_pass(device->renderer);
    device->pass = NFI_PASS_NONE;
    device->target = NULL;
}

static bool choose_target(nf_device *device, nf_texture handle) {
    if (!NF_HANDLE_SET(handle)) {
        device->picture_begun =
            resize_picture(device, nfi_device_picture_size(device), nfi_device_first_error(device));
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
    nfi_device_reset_view(device);
    if (device->pass == NFI_PASS_VOID) return;

    // Rounded here, so that every back end clears to the same bytes.
    nf_color clear = nf_color_from_rgba(nf_rgba_from_color(pass.clear_color));
    if (!device->target) clear.a = 1;
    device->renderer->functions->begin_pass(device->renderer, device->target,
                                            pass.keep_color ? NULL : &clear);
}

bool nfi_device_enter_pass(nf_device *device) {
    if (device->pass == NFI_PASS_NONE)
        nf_device_begin_pass(device, &(nf_pass_desc){.keep_color = device->picture_begun});
    return device->pass == NFI_PASS_OPEN;
}

void nf_device_clear_depth(nf_device *device) {
    if (!device) return;
    if (nfi_device_enter_pass(device)) device->renderer->functions->clear_depth(device->renderer);
}

void nf_device_smooth_edges(nf_device *device) {
    if (!device) return;
    if (nfi_device_prepare_view(device) && !nfi_device_draws_shadow_map(device) &&
        device->renderer->caps.edge_smoothing)
        device->renderer->functions->smooth_edges(device->renderer, device->view.clip);
}

bool nf_device_present(nf_device *device, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    nfi_device_end_pass(device);
    device->renderer->functions->present(device->renderer, nfi_device_first_error(device));
    nfi_device_drop_abandoned_models(device);
    device->picture_begun = false;
    device->frame++;
    device->last_stats = device->stats;
    device->stats = (nf_device_stats){0};
    if (device->frame_error.code == NF_OK) return true;
    if (err) *err = device->frame_error;
    device->frame_error.code = NF_OK;
    return false;
}

nf_image nf_device_read(nf_device *device, nf_texture target, nf_error *err) {
    if (!device) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
        return (nf_image){0};
    }
    nfi_device_end_pass(device);
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(target));
    if (NF_HANDLE_SET(target) && !found) {
        nf_fail(err, NF_ERR_HANDLE, "the target to read is not a live texture");
        return (nf_image){0};
    }
    nfi_backend_texture *texture = found ? found->texture : NULL;
    if (texture && texture->kind != NF_TEXTURE_TARGET) {
        nf_fail(err, NF_ERR_ARGUMENT, "only the picture or an NF_TEXTURE_TARGET can be read");
        return (nf_image){0};
    }

    nf_size size = texture ? texture->size : device->size;
    nf_image image = nf_image_create(size.width, size.height, err);
    if (!image.pixels) return image;
    if (!device->renderer->functions->read(device->renderer, texture, image.pixels, err))
        nf_image_free(&image);
    else if (!texture)
        for (size_t i = 0; i < (size_t)size.width * size.height; i++) image.pixels[i].a = UINT8_MAX;
    return image;
}
