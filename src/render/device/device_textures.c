#include "render/device/device_textures.h"

#include "core/assert.h"
#include "core/error.h"
#include "render/device/device_cut_outs.h"
#include "render/device/device_pass.h"
#include "render/device/device_texels.h"

#include <stdlib.h>
#include <string.h>

// Only plain RGBA8 has copies for alpha tests, so any other counts as opaque.
static uint8_t least_alpha(const nfi_texels *texels, uint8_t least) {
    if (texels->format != NF_FORMAT_RGBA8 || texels->is_cube) return least;
    const nf_rgba *pixels = nfi_texels_as_image(texels).pixels;
    for (size_t i = 0, count = (size_t)texels->size.width * texels->size.height; i < count; i++)
        least = pixels[i].a < least ? pixels[i].a : least;
    return least;
}

static void drop_levels(nfi_device_texture *texture) {
    free(texture->levels.bytes);
    texture->levels = (nfi_texels){0};
}

static bool fill_texture(nf_device *device, nfi_device_texture *texture, const nf_texture_desc *desc,
                         nf_error *err) {
    nfi_texels texels;
    if (!nfi_texture_plan(&device->renderer->caps, desc, &texels, err)) return false;
    if (desc->image && desc->no_mipmaps && desc->format == NF_FORMAT_RGBA8) {
        texels.bytes = (uint8_t *)desc->image->pixels;
    } else if (desc->kind == NF_TEXTURE_IMAGE) {
        if (!nfi_texture_fill(desc, &texels, err)) return false;
        texture->levels = texels;
        texture->least_alpha = least_alpha(&texels, UINT8_MAX);
    }
    texture->texture =
        device->renderer->functions->create_texture(device->renderer, desc->kind, &texels, err);
    if (!texture->levels.mipmap_count) drop_levels(texture);
    return texture->texture;
}

static void free_texture(nf_device *device, nfi_device_texture *texture) {
    if (!texture) return;
    NFI_ASSERT(!texture->texture || !nfi_device_draws_to(device, texture->texture));
    if (texture->texture) device->renderer->functions->destroy_texture(device->renderer, texture->texture);
    nfi_cut_outs_drop(device, texture);
    free(texture->cut_outs.items);
    drop_levels(texture);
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

nfi_backend_texture *nfi_device_find_readable(nf_device *device, nf_texture texture) {
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    if (!found)
        nfi_device_refuse(device, NF_ERR_HANDLE, "a draw's texture is not a live one");
    else if (nfi_device_draws_to(device, found->texture))
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a draw reads the target of its own pass");
    else
        return found->texture;
    return NULL;
}

nfi_backend_texture *nfi_device_find_sampled(nf_device *device, nf_texture texture) {
    nfi_backend_texture *found = nfi_device_find_readable(device, texture);
    if (found && found->kind == NF_TEXTURE_SHADOW_MAP)
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a shadow map has no colour to draw with");
    else if (found && found->is_cube)
        nfi_device_refuse(device, NF_ERR_ARGUMENT, "a cube is read only by a shader's samplerCube");
    else
        return found;
    return NULL;
}

void nfi_texture_seal(nf_device *device, nf_texture texture) {
    nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    if (!found) return;
    found->is_sealed = true;
    if (found->least_alpha == UINT8_MAX) drop_levels(found);
}

static void update_mipmaps(nf_device *device, nfi_device_texture *texture, nfi_texel_place place,
                           const nfi_texels *patch) {
    nfi_cut_outs_drop(device, texture);
    if (!texture->levels.is_cube) texture->least_alpha = least_alpha(patch, texture->least_alpha);
    nfi_texels larger = nfi_texels_level(&texture->levels, place.face, 0);
    NFI_ASSERT(place.x + patch->size.width <= larger.size.width);
    NFI_ASSERT(place.y + patch->size.height <= larger.size.height);
    for (uint32_t row = 0; row < patch->size.height; row++)
        memcpy(nfi_texel_at(&larger, place.x, place.y + row), nfi_texel_at(patch, 0, row),
               patch->size.width * nfi_texel_size(patch->format));

    nf_region changed = {(int32_t)place.x, (int32_t)place.y, patch->size.width, patch->size.height};
    for (uint32_t level = 1; level <= texture->levels.mipmap_count; level++) {
        nfi_texels smaller = nfi_texels_level(&texture->levels, place.face, level), rows = smaller;
        changed = nfi_texels_halve(&larger, &smaller, changed);
        if (!changed.height) return;
        // Whole rows lie together in memory, so they go to the back end with no copy.
        rows.size.height = changed.height;
        rows.bytes = nfi_texel_at(&smaller, 0, (uint32_t)changed.y);
        nfi_texel_place first_row = {.face = place.face, .level = level, .y = (uint32_t)changed.y};
        device->renderer->functions->update_texture(device->renderer, texture->texture, first_row, &rows);
        larger = smaller;
    }
}

bool nf_texture_write(nf_device *device, nf_texture texture, const nf_texture_patch *patch, nf_error *err) {
    if (!device) return nf_fail(err, NF_ERR_ARGUMENT, "there is no device");
    nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    if (!found) return nf_fail(err, NF_ERR_HANDLE, "the texture to update is not a live one");
    if (found->texture->kind != NF_TEXTURE_IMAGE)
        return nf_fail(err, NF_ERR_ARGUMENT, "a target or a shadow map is drawn to, not updated");
    if (found->is_sealed) return nf_fail(err, NF_ERR_ARGUMENT, "a model's own texture cannot be updated");
    nfi_texels texels;
    if (!nfi_texture_take_patch(device, found->texture, patch ? patch : &(nf_texture_patch){0}, &texels, err))
        return false;
    if (!patch || !texels.bytes) return true;

    nfi_texel_place place = {.face = patch->face, .x = patch->x, .y = patch->y};
    device->renderer->functions->update_texture(device->renderer, found->texture, place, &texels);
    if (found->levels.bytes) update_mipmaps(device, found, place, &texels);
    return true;
}

bool nf_texture_update(nf_device *device, nf_texture texture, uint32_t x, uint32_t y, const nf_image *patch,
                       nf_error *err) {
    return nf_texture_write(device, texture, &(nf_texture_patch){.x = x, .y = y, .image = patch}, err);
}

nf_texture_info nf_texture_get_info(const nf_device *device, nf_texture texture) {
    const nfi_device_texture *found = device ? nfi_slots_find(&device->textures, NFI_SLOT_ID(texture)) : NULL;
    if (!found) return (nf_texture_info){0};
    const nfi_backend_texture *shape = found->texture;
    return (nf_texture_info){.size = shape->size,
                             .kind = shape->kind,
                             .format = shape->format,
                             .channels =
                                 shape->kind == NF_TEXTURE_SHADOW_MAP ? 1 : nfi_channel_count(shape->format),
                             .mipmap_count = shape->mipmap_count,
                             .cube = shape->is_cube};
}

nf_size nf_texture_size(const nf_device *device, nf_texture texture) {
    return nf_texture_get_info(device, texture).size;
}

bool nfi_texture_is_target(const nf_device *device, nf_texture texture) {
    const nfi_device_texture *found = nfi_slots_find(&device->textures, NFI_SLOT_ID(texture));
    return found && found->texture->kind == NF_TEXTURE_TARGET;
}

void nf_texture_destroy(nf_device *device, nf_texture texture) {
    if (!device) return;
    nfi_device_texture *found = nfi_slots_remove(&device->textures, NFI_SLOT_ID(texture));
    if (!found) return;
    if (nfi_device_draws_to(device, found->texture)) {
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
