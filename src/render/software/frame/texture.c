#include "texture.h"

#include "core/assert.h"
#include "core/error.h"
#include "derived_texels.h"
#include "render/half.h"

#include <stdlib.h>

static void lay_out_levels(sw_texture *texture) {
    for (uint32_t level = 0; level < SW_MAX_LEVELS; level++) {
        // Past the last level the tables repeat it, so that "the next level" always exists.
        if (level >= texture->level_count) {
            texture->widths[level] = texture->widths[level - 1];
            texture->heights[level] = texture->heights[level - 1];
            texture->first_texel[level] = texture->first_texel[level - 1];
            texture->first_pair[level] = texture->first_pair[level - 1];
            continue;
        }
        int32_t width = (int32_t)(texture->base.size.width >> level),
                height = (int32_t)(texture->base.size.height >> level);
        texture->widths[level] = width = width ? width : 1;
        texture->heights[level] = height = height ? height : 1;
        int32_t stride = width + 2 * texture->border;
        texture->first_texel[level] = texture->face_texels + texture->border * (stride + 1);
        texture->first_pair[level] = texture->face_pairs;
        texture->face_texels += stride * (height + 2 * texture->border);
        texture->face_pairs += (width + 2) * (height + 1);
    }
}

static bool allocate_texels(sw_texture *texture) {
    size_t count = (size_t)texture->face_texels * nfi_face_count(texture->base.is_cube);
    if (texture->base.kind == NF_TEXTURE_SHADOW_MAP) {
        // The shadow filter reads three rows, even of a map that has fewer.
        count += 2 * (size_t)texture->widths[0] + SW_OVERRUN;
        texture->floats = malloc(count * sizeof *texture->floats);
        for (size_t i = 0; texture->floats && i < count; i++) texture->floats[i] = 1;
        return texture->floats;
    }
    if (nfi_is_half_float(texture->base.format)) {
        texture->channels = nfi_channel_count(texture->base.format);
        texture->floats = calloc(count * texture->channels + SW_OVERRUN, sizeof *texture->floats);
        return texture->floats;
    }
    texture->pixels = calloc(count + SW_OVERRUN, sizeof *texture->pixels);
    if (texture->pixels && texture->base.format == NF_FORMAT_R8)
        for (size_t i = 0; i < count; i++) texture->pixels[i] = SW_ALPHA_BITS;
    return texture->pixels;
}

static void write_row(const sw_surface *surface, uint32_t x, uint32_t y, const uint8_t *from, size_t count) {
    const sw_texture *texture = surface->texture;
    if (texture->floats) {
        float *to = sw_floats_at(surface, x, y);
        for (size_t i = 0; i < count * texture->channels; i++) {
            uint16_t half;
            memcpy(&half, from + i * sizeof half, sizeof half);
            to[i] = nfi_float_from_half(half);
        }
        return;
    }
    uint32_t *to = sw_pixel_at(surface, x, y);
    if (texture->base.format == NF_FORMAT_R8)
        for (size_t i = 0; i < count; i++) to[i] = SW_ALPHA_BITS | (uint32_t)from[i] << 16;
    else
        for (size_t i = 0; i < count; i++) to[i] = sw_pack_pixel(((const nf_rgba *)from)[i]);
}

static void write_rows(sw_texture *texture, nfi_texel_place place, const nfi_texels *patch) {
    NFI_ASSERT(patch->format == texture->base.format && place.level < texture->level_count);
    sw_surface surface = sw_surface_of(texture, place.face, place.level);
    for (uint32_t row = 0; row < patch->size.height; row++)
        write_row(&surface, place.x, place.y + row, nfi_texel_at(patch, 0, row), patch->size.width);
}

static void note_change(sw_texture *texture, uint32_t level, sw_rows rows) {
    if (texture->base.is_cube) {
        nfi_sw_join_faces(texture, level);
        rows = (sw_rows){0, (uint32_t)texture->heights[level]};
    }
    sw_rows *stale = &texture->stale[level];
    if (stale->first == stale->end || rows.first < stale->first) stale->first = rows.first;
    if (rows.end > stale->end) stale->end = rows.end;
}

sw_texture *nfi_sw_texture_create(nf_texture_kind kind, const nfi_texels *texels, nf_error *err) {
    sw_texture *texture = malloc(sizeof *texture);
    if (texture) {
        *texture = (sw_texture){.base = nfi_backend_texture_of(kind, texels),
                                .level_count = texels->mipmap_count + 1,
                                .border = texels->is_cube,
                                .channels = 1};
        lay_out_levels(texture);
    }
    if (!texture || !allocate_texels(texture)) {
        free(texture);
        nfi_fail_memory(err);
        return NULL;
    }
    for (uint32_t level = 0; level < texture->level_count; level++) {
        for (uint32_t face = 0; texels->bytes && face < nfi_face_count(texels->is_cube); face++) {
            nfi_texels part = nfi_texels_level(texels, face, level);
            write_rows(texture, (nfi_texel_place){.face = face, .level = level}, &part);
        }
        note_change(texture, level, (sw_rows){0, (uint32_t)texture->heights[level]});
    }
    return texture;
}

void nfi_sw_texture_destroy(sw_texture *texture) {
    if (!texture) return;
    free(texture->pixels);
    free(texture->floats);
    free(texture->pairs);
    free(texture);
}

void nfi_sw_texture_write(sw_texture *texture, nfi_texel_place place, const nfi_texels *patch) {
    write_rows(texture, place, patch);
    note_change(texture, place.level, (sw_rows){place.y, place.y + patch->size.height});
}

void nfi_sw_texture_read(const sw_texture *texture, bool opaque, nf_rgba *pixels) {
    NFI_ASSERT(texture->pixels && !texture->base.is_cube);
    uint32_t alpha = opaque ? SW_ALPHA_BITS : 0;
    for (size_t i = 0, count = (size_t)texture->widths[0] * (size_t)texture->heights[0]; i < count; i++)
        pixels[i] = sw_unpack_pixel(texture->pixels[i] | alpha);
}

// Returns where the next row goes.
static float *read_row(const sw_surface *surface, int32_t y, float *to) {
    const sw_texture *texture = surface->texture;
    if (texture->floats) {
        size_t count = (size_t)surface->width * texture->channels;
        memcpy(to, sw_floats_at(surface, 0, y), count * sizeof *to);
        return to + count;
    }
    size_t channels = nfi_channel_count(texture->base.format);
    for (int32_t x = 0; x < surface->width; x++) {
        nf_rgba pixel = sw_unpack_pixel(*sw_pixel_at(surface, x, y));
        const uint8_t bytes[4] = {pixel.r, pixel.g, pixel.b, pixel.a};
        for (size_t i = 0; i < channels; i++) *to++ = bytes[i] / 255.0f;
    }
    return to;
}

void nfi_sw_texture_read_floats(const sw_texture *texture, float *floats) {
    for (uint32_t face = 0; face < nfi_face_count(texture->base.is_cube); face++) {
        sw_surface surface = sw_surface_of(texture, face, 0);
        for (int32_t y = 0; y < surface.height; y++) floats = read_row(&surface, y, floats);
    }
}

void nfi_sw_texture_touch(sw_texture *texture, uint32_t face) {
    for (uint32_t level = 0; level < texture->level_count; level++) {
        if (level) nfi_sw_make_mipmap(texture, face, level);
        note_change(texture, level, (sw_rows){0, (uint32_t)texture->heights[level]});
    }
}

static sw_texel_pair pair_of(uint32_t above, uint32_t below) {
    uint32_t blue_red = (above & 0x00ff00ff) | (below & 0x00ff00ff) << 8;
    uint32_t green_alpha = (above >> 8 & 0x00ff00ff) | (below & 0xff00ff00);
    return (blue_red | (uint64_t)green_alpha << 32) ^ 0x8080808080808080U;
}

static void pair_up(sw_texel_pair *to, const uint32_t *above, const uint32_t *below, size_t count) {
    for (size_t x = 0; x < count; x++) to[x] = pair_of(above[x], below[x]);
}

// Row r of the pairs joins rows r - 1 and r of the pixels.
static void pair_row(sw_texture *texture, uint32_t face, uint32_t level, ptrdiff_t row) {
    sw_surface from = sw_surface_of(texture, face, level);
    size_t width = (size_t)from.width;
    sw_texel_pair *to = texture->pairs + (ptrdiff_t)face * texture->face_pairs + texture->first_pair[level] +
                        row * (from.width + 2);
    if (texture->base.is_cube) {
        pair_up(to, sw_pixel_at(&from, -1, row - 1), sw_pixel_at(&from, -1, row), width + 2);
        return;
    }
    pair_up(to + 1, sw_pixel_at(&from, 0, (row + from.height - 1) % from.height),
            sw_pixel_at(&from, 0, row % from.height), width);
    to[0] = to[width];
    to[width + 1] = to[1];
}

bool nfi_sw_texture_prepare_filtering(sw_texture *texture) {
    if (!texture->pixels) return true;
    uint32_t faces = nfi_face_count(texture->base.is_cube);
    if (!texture->pairs)
        texture->pairs = malloc((size_t)texture->face_pairs * faces * sizeof *texture->pairs);
    if (!texture->pairs) return false;
    for (uint32_t level = 0; level < texture->level_count; level++) {
        sw_rows stale = texture->stale[level];
        if (stale.first == stale.end) continue;
        for (uint32_t face = 0; face < faces; face++) {
            for (uint32_t row = stale.first; row <= stale.end; row++) pair_row(texture, face, level, row);
            pair_row(texture, face, level, 0);
            pair_row(texture, face, level, texture->heights[level]);
        }
        texture->stale[level] = (sw_rows){0};
    }
    return true;
}
