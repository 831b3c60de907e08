// Copies pictures and textures back to the caller.
#include "core/error.h"
#include "render/device/device_pass.h"

#include <stdlib.h>

// For a target that does not hold pixels as an image does.
static bool read_through_floats(nf_device *device, nfi_backend_texture *target, nf_rgba *pixels,
                                nf_error *err) {
    size_t count = (size_t)target->size.width * target->size.height,
           channels = nfi_channel_count(target->format);
    float *floats = malloc(count * channels * sizeof *floats);
    if (!floats) return nfi_fail_memory(err);
    bool read = device->renderer->functions->read_floats(device->renderer, target, floats, err);
    for (size_t i = 0; read && i < count; i++) {
        const float *texel = floats + i * channels;
        pixels[i] = nf_rgba_from_color(channels == 1 ? (nf_color){texel[0], 0, 0, 1}
                                                     : (nf_color){texel[0], texel[1], texel[2], texel[3]});
    }
    free(floats);
    return read;
}

static bool read_pixels(nf_device *device, nfi_backend_texture *target, const nf_image *image,
                        nf_error *err) {
    if (target && target->format != NF_FORMAT_RGBA8)
        return read_through_floats(device, target, image->pixels, err);
    if (!device->renderer->functions->read(device->renderer, target, image->pixels, err)) return false;
    for (size_t i = 0; !target && i < (size_t)image->width * image->height; i++)
        image->pixels[i].a = UINT8_MAX;
    return true;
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
    if (texture && (texture->kind != NF_TEXTURE_TARGET || texture->is_cube)) {
        nf_fail(err, NF_ERR_ARGUMENT,
                "only the picture or an NF_TEXTURE_TARGET that is no cube can be read as an image");
        return (nf_image){0};
    }

    nf_size size = texture ? texture->size : device->size;
    nf_image image = nf_image_create(size.width, size.height, err);
    if (image.pixels && !read_pixels(device, texture, &image, err)) nf_image_free(&image);
    return image;
}

bool nf_texture_read(nf_device *device, nf_texture texture, float *floats, size_t count, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    nfi_device_end_pass(device);
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    if (!found) return nf_fail(err, NF_ERR_HANDLE, "the texture to read is not a live one");
    if (!device->renderer->caps.texture_formats)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "the %s back end cannot read a texture as floats",
                       nf_backend_name(device->renderer->caps.backend));
    nf_texture_info info = nf_texture_get_info(device, texture);
    size_t needed = (size_t)info.size.width * info.size.height * info.channels * nfi_face_count(info.cube);
    if (!floats || count < needed)
        return nf_fail(err, NF_ERR_ARGUMENT, "the texture to read has %zu floats, and there is room for %zu",
                       needed, floats ? count : 0);
    return device->renderer->functions->read_floats(device->renderer, found->texture, floats, err);
}
