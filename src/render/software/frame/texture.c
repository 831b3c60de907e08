#include "texture.h"

#include "core/error.h"

#include <stdlib.h>

static bool allocate_depths(sw_texture *texture) {
    // The shadow filter reads three rows, even of a map that has fewer.
    size_t count = (size_t)texture->base.size.width * (texture->base.size.height + 2) + SW_OVERRUN;
    texture->depths = malloc(count * sizeof *texture->depths);
    for (size_t i = 0; texture->depths && i < count; i++) texture->depths[i] = 1;
    return texture->depths;
}

static bool allocate_pixels(sw_texture *texture) {
    size_t count = 0;
    for (uint32_t level = 0; level < SW_MAX_LEVELS; level++) {
        // Past the last level the tables repeat it, so that "the next level" always exists.
        uint32_t real = level < texture->level_count ? level : texture->level_count - 1;
        uint32_t width = texture->base.size.width >> real, height = texture->base.size.height >> real;
        texture->widths[level] = width ? (int32_t)width : 1;
        texture->heights[level] = height ? (int32_t)height : 1;
        texture->first_pixel[level] = count;
        texture->first_pair[level + 1] = texture->first_pair[level];
        if (level != real) continue;
        count += (size_t)texture->widths[level] * (size_t)texture->heights[level];
        if (level + 1 < texture->level_count)
            texture->first_pair[level + 1] += (texture->widths[level] + 2) * (texture->heights[level] + 1);
    }
    texture->pixels = calloc(count + SW_OVERRUN, sizeof *texture->pixels);
    return texture->pixels;
}

sw_texture *nfi_sw_texture_create(nf_texture_kind kind, const nf_image *image, nf_error *err) {
    sw_texture *texture = malloc(sizeof *texture);
    if (texture)
        *texture = (sw_texture){.base = {.size = {image->width, image->height},
                                         .kind = kind,
                                         .mipmap_count = image->mipmap_count},
                                .level_count = image->mipmap_count + 1};
    if (!texture || !(kind == NF_TEXTURE_SHADOW_MAP ? allocate_depths(texture) : allocate_pixels(texture))) {
        free(texture);
        nfi_fail_memory(err);
        return NULL;
    }
    nfi_sw_texture_touch(texture);
    for (uint32_t level = 0; image->pixels && level < texture->level_count; level++) {
        nf_image part = nf_image_level(image, level);
        nfi_sw_texture_write(texture, level, 0, 0, &part);
    }
    return texture;
}

void nfi_sw_texture_destroy(sw_texture *texture) {
    if (!texture) return;
    free(texture->pixels);
    free(texture->depths);
    free(texture->pairs);
    free(texture);
}

void nfi_sw_texture_write(sw_texture *texture, uint32_t level, uint32_t x, uint32_t y,
                          const nf_image *patch) {
    size_t width = (size_t)texture->widths[level];
    for (size_t row = 0; row < patch->height; row++) {
        uint32_t *to = texture->pixels + texture->first_pixel[level] + (y + row) * width + x;
        const nf_rgba *from = patch->pixels + row * patch->width;
        for (size_t i = 0, count = patch->width; i < count; i++) to[i] = sw_pack_pixel(from[i]);
    }
    sw_rows *stale = &texture->stale[level];
    if (stale->first == stale->end || y < stale->first) stale->first = y;
    if (y + patch->height > stale->end) stale->end = y + patch->height;
}

void nfi_sw_texture_read(const sw_texture *texture, bool opaque, nf_rgba *pixels) {
    for (size_t i = 0, count = (size_t)texture->widths[0] * (size_t)texture->heights[0]; i < count; i++) {
        uint32_t pixel = texture->pixels[i];
        pixels[i] = (nf_rgba){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel,
                              opaque ? 255 : (uint8_t)(pixel >> 24)};
    }
}

void nfi_sw_texture_touch(sw_texture *texture) {
    texture->stale[0] = (sw_rows){0, texture->base.size.height};
}

static sw_texel_pair pair_of(uint32_t above, uint32_t below) {
    uint32_t blue_red = (above & 0x00ff00ff) | (below & 0x00ff00ff) << 8;
    uint32_t green_alpha = (above >> 8 & 0x00ff00ff) | (below & 0xff00ff00);
    return (blue_red | (uint64_t)green_alpha << 32) ^ 0x8080808080808080U;
}

// Row r of the pairs joins rows r - 1 and r of the pixels.
static void pair_row(sw_texture *texture, uint32_t level, size_t row) {
    size_t width = (size_t)texture->widths[level], height = (size_t)texture->heights[level];
    const uint32_t *pixels = texture->pixels + texture->first_pixel[level];
    const uint32_t *above = pixels + (row + height - 1) % height * width,
                   *below = pixels + row % height * width;
    sw_texel_pair *to = texture->pairs + texture->first_pair[level] + row * (width + 2);
    for (size_t x = 0; x < width; x++) to[x + 1] = pair_of(above[x], below[x]);
    to[0] = to[width];
    to[width + 1] = to[1];
}

bool nfi_sw_texture_prepare_filtering(sw_texture *texture) {
    if (!texture->pairs) {
        uint32_t last = texture->level_count - 1;
        int32_t count =
            texture->first_pair[last] + (texture->widths[last] + 2) * (texture->heights[last] + 1);
        texture->pairs = malloc((size_t)count * sizeof *texture->pairs);
        if (!texture->pairs) return false;
    }
    for (uint32_t level = 0; level < texture->level_count; level++) {
        sw_rows stale = texture->stale[level];
        if (stale.first == stale.end) continue;
        for (size_t row = stale.first; row <= stale.end; row++) pair_row(texture, level, row);
        pair_row(texture, level, 0);
        pair_row(texture, level, (size_t)texture->heights[level]);
        texture->stale[level] = (sw_rows){0};
    }
    return true;
}
