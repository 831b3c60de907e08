#include "render/device/device_textures.h"

#include "core/assert.h"
#include "core/error.h"
#include "image/mipmap.h"
#include "render/device/device_cut_outs.h"
#include "render/device/device_pass.h"

#include <stdlib.h>
#include <string.h>

static bool check_texture(const nf_device *device, const nf_texture_desc *desc, nf_size size, nf_error *err) {
    uint32_t limit = device->renderer->caps.max_texture_side;
    if (!NFI_ENUM_VALID(desc->kind, NF_TEXTURE_SHADOW_MAP))
        return nf_fail(err, NF_ERR_ARGUMENT, "a texture is of no known kind");
    if (desc->image && desc->kind != NF_TEXTURE_IMAGE)
        return nf_fail(err, NF_ERR_ARGUMENT, "a target or a shadow map takes a size, not an image");
    if (!size.width || !size.height || (desc->image && !desc->image->pixels))
        return nf_fail(err, NF_ERR_ARGUMENT, "a texture needs an image with pixels, or a size");
    if (size.width > limit || size.height > limit)
        return nf_fail(err, NF_ERR_LIMIT, "a texture of %u by %u pixels is past the limit of %u a side",
                       size.width, size.height, limit);
    return true;
}

// A copy of `image`, or transparent black, with every mipmap if they are wanted.
static bool make_levels(nf_image *levels, const nf_texture_desc *desc, nf_size size, nf_error *err) {
    uint32_t wanted = desc->no_mipmaps ? 0 : nfi_mipmap_full_count(size.width, size.height);
    uint32_t given = desc->image && desc->image->mipmap_count < wanted ? desc->image->mipmap_count : wanted;
    size_t pixel_count = nfi_mipmap_pixel_count(size.width, size.height, given);
    *levels = (nf_image){size.width, size.height, calloc(pixel_count, sizeof(nf_rgba)), given};
    if (!levels->pixels) return nfi_fail_memory(err);
    if (desc->image) memcpy(levels->pixels, desc->image->pixels, pixel_count * sizeof(nf_rgba));
    return given == wanted || nf_image_add_mipmaps(levels, err);
}

static uint8_t least_alpha(const nf_image *image, uint8_t least) {
    for (size_t i = 0, count = (size_t)image->width * image->height; i < count; i++)
        least = image->pixels[i].a < least ? image->pixels[i].a : least;
    return least;
}

static bool fill_texture(nf_device *device, nfi_device_texture *texture, const nf_texture_desc *desc,
                         nf_error *err) {
    nf_size size = desc->image ? (nf_size){desc->image->width, desc->image->height} : desc->size;
    if (!check_texture(device, desc, size, err)) return false;
    nf_image image = {size.width, size.height, desc->image ? desc->image->pixels : NULL};
    if (desc->kind == NF_TEXTURE_IMAGE && !(desc->image && desc->no_mipmaps)) {
        if (!make_levels(&texture->levels, desc, size, err)) return false;
        image = texture->levels;
        texture->least_alpha = least_alpha(&image, UINT8_MAX);
    }
    texture->texture = device->renderer->functions->create_texture(device->renderer, desc->kind, &image, err);
    if (!texture->levels.mipmap_count) nf_image_free(&texture->levels);
    return texture->texture;
}

static void free_texture(nf_device *device, nfi_device_texture *texture) {
    if (!texture) return;
    NFI_ASSERT(!device->target || texture->texture != device->target);
    if (texture->texture) device->renderer->functions->destroy_texture(device->renderer, texture->texture);
    nfi_cut_outs_drop(device, texture);
    free(texture->cut_outs.items);
    nf_image_free(&texture->levels);
    free(texture);
}

nf_texture nf_texture_create(nf_device *device, const nf_texture_desc *desc, nf_error *err) {
    if (!device) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
        return (nf_texture){0};
    }
    nfi_device_texture *texture = calloc(1, sizeof *texture);
    nfi_slot_id id = nfi_device_add_object(&device->textures, texture, err);
    if (NF_HANDLE_SET(id) && fill_texture(device, texture, desc ? desc : &(nf_texture_desc){0}, err))
        return (nf_texture){id.index, id.generation};
    nfi_slots_remove(&device->textures, id);
    free_texture(device, texture);
    return (nf_texture){0};
}

nf_texture nf_texture_load(nf_device *device, const char *path, nf_error *err) {
    nf_image image = nf_image_load(&(nf_image_desc){.path = path}, err);
    if (!image.pixels) return (nf_texture){0};
    nf_texture texture = nf_texture_create(device, &(nf_texture_desc){.image = &image}, err);
    if (!NF_HANDLE_SET(texture)) nf_error_locate(err, path, 0, 0);
    nf_image_free(&image);
    return texture;
}

nfi_backend_texture *nfi_device_find_sampled(nf_device *device, nf_texture texture) {
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    if (!found)
        nfi_device_refuse(device, NF_ERR_HANDLE, "a draw's texture is not a live one");
    else if (found->texture == device->target)
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw reads the target of its own pass");
    else if (found->texture->kind == NF_TEXTURE_SHADOW_MAP)
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a shadow map has no colour to draw with");
    else
        return found->texture;
    return NULL;
}

void nfi_texture_seal(nf_device *device, nf_texture texture) {
    nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    if (!found) return;
    found->is_sealed = true;
    if (found->least_alpha == UINT8_MAX) nf_image_free(&found->levels);
}

static void update_mipmaps(nf_device *device, nfi_device_texture *texture, uint32_t x, uint32_t y,
                           const nf_image *patch) {
    nfi_cut_outs_drop(device, texture);
    texture->least_alpha = least_alpha(patch, texture->least_alpha);
    const nf_image *levels = &texture->levels;
    NFI_ASSERT(x + patch->width <= levels->width && y + patch->height <= levels->height);
    for (size_t row = 0; row < patch->height; row++)
        memcpy(levels->pixels + (y + row) * levels->width + x, patch->pixels + row * patch->width,
               patch->width * sizeof(nf_rgba));

    nf_region changed = {(int32_t)x, (int32_t)y, patch->width, patch->height};
    for (uint32_t level = 1; level <= levels->mipmap_count; level++) {
        nf_image larger = nf_image_level(levels, level - 1), smaller = nf_image_level(levels, level);
        changed = nfi_mipmap_halve(&larger, &smaller, changed);
        if (!changed.height) return;
        // Whole rows lie together in memory, so they go to the back end with no copy.
        nf_image rows = {smaller.width, changed.height, smaller.pixels + (size_t)changed.y * smaller.width};
        device->renderer->functions->update_texture(device->renderer, texture->texture, level, 0,
                                                    (uint32_t)changed.y, &rows);
    }
}

bool nf_texture_update(nf_device *device, nf_texture texture, uint32_t x, uint32_t y, const nf_image *patch,
                       nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    if (!found) return nf_fail(err, NF_ERR_HANDLE, "the texture to update is not a live one");
    if (found->texture->kind != NF_TEXTURE_IMAGE)
        return nf_fail(err, NF_ERR_ARGUMENT, "a target or a shadow map is drawn to, not updated");
    if (found->is_sealed) return nf_fail(err, NF_ERR_ARGUMENT, "a model's own texture cannot be updated");
    if (patch && (!patch->width || !patch->height)) return true;
    if (!patch || !patch->pixels) return nf_fail(err, NF_ERR_ARGUMENT, "an update's patch has no pixels");
    nf_size size = found->texture->size;
    if ((uint64_t)x + patch->width > size.width || (uint64_t)y + patch->height > size.height)
        return nf_fail(err, NF_ERR_ARGUMENT,
                       "a patch of %u by %u at %u, %u runs past its texture of %u by %u", patch->width,
                       patch->height, x, y, size.width, size.height);

    nf_image first_level = nf_image_level(patch, 0);
    device->renderer->functions->update_texture(device->renderer, found->texture, 0, x, y, &first_level);
    if (found->levels.pixels) update_mipmaps(device, found, x, y, patch);
    return true;
}

nf_size nf_texture_size(const nf_device *device, nf_texture texture) {
    if (!device) return (nf_size){0};
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    return found ? found->texture->size : (nf_size){0};
}

bool nfi_texture_is_target(const nf_device *device, nf_texture texture) {
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    return found && found->texture->kind == NF_TEXTURE_TARGET;
}

void nf_texture_destroy(nf_device *device, nf_texture texture) {
    if (!device) return;
    nfi_device_texture *found = nfi_slots_remove(&device->textures, NFI_SLOT_ID(texture));
    if (!found) return;
    if (found->texture == device->target) {
        nfi_device_end_pass(device);
        device->pass = NFI_PASS_VOID;
    }
    if (found->texture->kind == NF_TEXTURE_SHADOW_MAP) device->view_stale = true;
    free_texture(device, found);
}

void nfi_device_free_textures(nf_device *device) {
    for (size_t i = 0; i < device->textures.all.count; i++)
        free_texture(device, device->textures.all.items[i].object);
    nfi_slots_free(&device->textures);
}
