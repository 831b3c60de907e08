#include "render/device/device_texels.h"

#include "core/error.h"
#include "image/mipmap.h"

#include <stdlib.h>

static nf_size size_of(const nf_image *image) { return (nf_size){image->width, image->height}; }

static bool check_sources(const nf_texture_desc *desc, nf_error *err) {
    int count = !!desc->image + !!desc->faces + !!desc->bytes + !!desc->floats;
    if (count && desc->kind != NF_TEXTURE_IMAGE)
        return nf_fail(err, NF_ERR_ARGUMENT, "a target or a shadow map takes a size, not an image");
    if (count > 1)
        return nf_fail(err, NF_ERR_ARGUMENT, "a texture takes only one of an image, faces, bytes and floats");
    if (desc->image && desc->cube)
        return nf_fail(err, NF_ERR_ARGUMENT, "a cube takes six `faces`, not one image");
    for (uint32_t i = 0; desc->faces && i < NF_CUBE_FACES; i++) {
        const nf_image *face = &desc->faces[i], *first = desc->faces;
        if (!face->pixels) return nf_fail(err, NF_ERR_ARGUMENT, "face %u of a cube has no pixels", i);
        if (face->width != first->width || face->height != first->height)
            return nf_fail(err, NF_ERR_ARGUMENT,
                           "face %u of a cube is %u by %u pixels, and the first %u by %u", i, face->width,
                           face->height, first->width, first->height);
    }
    return true;
}

static bool check_size(const nf_device_caps *caps, const nf_texture_desc *desc, const nfi_texels *texels,
                       nf_error *err) {
    nf_size size = texels->size;
    uint32_t limit = caps->max_texture_side;
    if (texels->is_cube && limit > NF_MAX_CUBE_SIDE) limit = NF_MAX_CUBE_SIDE;
    if (!size.width || !size.height || (desc->image && !desc->image->pixels))
        return nf_fail(err, NF_ERR_ARGUMENT, "a texture needs an image with pixels, or a size");
    if (size.width > limit || size.height > limit)
        return nf_fail(err, NF_ERR_LIMIT, "a texture of %u by %u pixels is past the limit of %u a side",
                       size.width, size.height, limit);
    if (texels->is_cube && size.width != size.height)
        return nf_fail(err, NF_ERR_ARGUMENT, "a cube's faces must be square, not %u by %u pixels", size.width,
                       size.height);
    uint32_t full = nfi_mipmap_full_count(size.width, size.height);
    if (desc->mipmap_count > full)
        return nf_fail(err, NF_ERR_ARGUMENT, "a texture of %u by %u pixels has %u mipmaps, not %u",
                       size.width, size.height, full, desc->mipmap_count);
    return true;
}

static bool check_caps(const nf_device_caps *caps, const nf_texture_desc *desc, nf_error *err) {
    const char *lacking = NULL;
    if (desc->format != NF_FORMAT_RGBA8 && !caps->texture_formats)
        lacking = "half-float or one-channel textures";
    else if ((desc->cube || desc->faces) && !caps->cube_maps)
        lacking = "cube maps";
    else if (desc->target_mipmaps && !caps->target_mipmaps)
        lacking = "mipmaps for targets";
    return !lacking || nf_fail(err, NF_ERR_UNSUPPORTED, "the %s back end has no %s",
                               nf_backend_name(caps->backend), lacking);
}

bool nfi_texture_plan(const nf_device_caps *caps, const nf_texture_desc *desc, nfi_texels *texels,
                      nf_error *err) {
    const nf_image *image = desc->faces ? desc->faces : desc->image;
    *texels = (nfi_texels){.size = image ? size_of(image) : desc->size,
                           .format = desc->format,
                           .is_cube = desc->cube || desc->faces};
    if (!NFI_ENUM_VALID(desc->kind, NF_TEXTURE_SHADOW_MAP))
        return nf_fail(err, NF_ERR_ARGUMENT, "a texture is of no known kind");
    if (!NFI_ENUM_VALID(desc->format, NF_FORMAT_R16F))
        return nf_fail(err, NF_ERR_ARGUMENT, "a texture is of no known format");
    if (desc->kind == NF_TEXTURE_SHADOW_MAP && (desc->format != NF_FORMAT_RGBA8 || desc->target_mipmaps))
        return nf_fail(err, NF_ERR_ARGUMENT, "a shadow map holds depth alone, with no format or mipmaps");
    if (!check_sources(desc, err) || !check_size(caps, desc, texels, err) || !check_caps(caps, desc, err))
        return false;
    if (!desc->no_mipmaps && (desc->kind == NF_TEXTURE_IMAGE || desc->target_mipmaps))
        texels->mipmap_count = nfi_mipmap_full_count(texels->size.width, texels->size.height);
    return true;
}

static nfi_texel_source source_of_image(const nf_image *image) {
    return (nfi_texel_source){.bytes = (const uint8_t *)image->pixels, .channels = 4};
}

static void fill_face(const nf_texture_desc *desc, const nfi_texels *texels, uint32_t face) {
    const nf_image *image = desc->faces ? &desc->faces[face] : desc->image;
    nf_size size = texels->size;
    uint32_t given = image ? image->mipmap_count : desc->mipmap_count;
    nfi_texel_source source = {.channels = nfi_channel_count(desc->format)};
    size_t start =
        face * nfi_mipmap_pixel_count(size.width, size.height, desc->mipmap_count) * source.channels;
    if (image)
        source = source_of_image(image);
    else if (desc->bytes)
        source.bytes = desc->bytes + start;
    else if (desc->floats)
        source.floats = desc->floats + start;
    else
        return;

    if (given > texels->mipmap_count) given = texels->mipmap_count;
    nfi_texels_convert(source, nfi_mipmap_pixel_count(size.width, size.height, given), texels->format,
                       nfi_texels_level(texels, face, 0).bytes);
    for (uint32_t level = given; level < texels->mipmap_count; level++) {
        nfi_texels larger = nfi_texels_level(texels, face, level),
                   smaller = nfi_texels_level(texels, face, level + 1);
        nfi_texels_halve(&larger, &smaller, (nf_region){0, 0, larger.size.width, larger.size.height});
    }
}

bool nfi_texture_fill(const nf_texture_desc *desc, nfi_texels *texels, nf_error *err) {
    texels->bytes = calloc(nfi_texels_byte_count(texels), 1);
    if (!texels->bytes) return nfi_fail_memory(err);
    for (uint32_t face = 0; face < nfi_face_count(texels->is_cube); face++) fill_face(desc, texels, face);
    return true;
}

static bool check_patch(const nfi_backend_texture *texture, const nf_texture_patch *patch, nf_size size,
                        nf_error *err) {
    int count = !!patch->image + !!patch->bytes + !!patch->floats;
    if (!count || (patch->image && !patch->image->pixels))
        return nf_fail(err, NF_ERR_ARGUMENT, "an update's patch has no pixels");
    if (count > 1)
        return nf_fail(err, NF_ERR_ARGUMENT, "a patch takes only one of an image, bytes and floats");
    if ((uint32_t)patch->face >= nfi_face_count(texture->is_cube))
        return nf_fail(err, NF_ERR_ARGUMENT, "a patch is for face %u, which its texture lacks",
                       (uint32_t)patch->face);
    if ((uint64_t)patch->x + size.width > texture->size.width ||
        (uint64_t)patch->y + size.height > texture->size.height)
        return nf_fail(err, NF_ERR_ARGUMENT,
                       "a patch of %u by %u at %u, %u runs past its texture of %u by %u", size.width,
                       size.height, patch->x, patch->y, texture->size.width, texture->size.height);
    return true;
}

bool nfi_texture_take_patch(nf_device *device, const nfi_backend_texture *texture,
                            const nf_texture_patch *patch, nfi_texels *texels, nf_error *err) {
    nf_size size = patch->size.width || patch->size.height ? patch->size : texture->size;
    if (patch->image) size = size_of(patch->image);
    *texels = (nfi_texels){.size = size, .format = texture->format};
    if (!size.width || !size.height) return true;
    if (!check_patch(texture, patch, size, err)) return false;

    uint32_t channels = nfi_channel_count(texture->format);
    nfi_texel_source source = {.bytes = patch->bytes, .floats = patch->floats, .channels = channels};
    if (patch->image) source = source_of_image(patch->image);
    if (source.bytes && source.channels == channels && !nfi_is_half_float(texture->format)) {
        texels->bytes = (uint8_t *)source.bytes;
        return true;
    }
    if (!NFI_ARRAY_RESERVE(&device->patch_bytes, nfi_texels_byte_count(texels))) return nfi_fail_memory(err);
    texels->bytes = device->patch_bytes.items;
    nfi_texels_convert(source, (size_t)size.width * size.height, texture->format, texels->bytes);
    return true;
}
