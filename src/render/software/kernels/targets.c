#include "targets.h"

#include "render/software/frame/bins.h"

// The part of a target's first level that the tile covers.
static sw_surface part_under(const sw_tile *tile, const sw_texture *target) {
    sw_surface part = sw_surface_of(target, tile->frame->face, 0);
    part.first += tile->top * part.stride + tile->left;
    part.width = sw_least(SW_TILE, part.width - tile->left);
    part.height = sw_least(SW_TILE, part.height - tile->top);
    return part;
}

// A single channel of floats is copied just as pixels are.
static uint32_t *words_of(const sw_surface *part) {
    return part->texture->pixels ? sw_pixel_at(part, 0, 0) : (uint32_t *)sw_floats_at(part, 0, 0);
}

INLINE void copy_rows(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                      const sw_surface *part) {
    const size_t width = (size_t)part->width;
    for (int32_t row = part->height; row; row--, to += to_stride, from += from_stride)
        if (width == SW_TILE)
            for (size_t i = 0; i < SW_TILE; i += LANES) store_ints(to + i, load_ints(from + i));
        else
            memcpy(to, from, width * sizeof *to);
}

static void split_channels(uint32_t *planes, const sw_surface *part) {
    for (int32_t row = 0; row < part->height; row++, planes += COLOR_STRIDE) {
        const float *from = sw_floats_at(part, 0, row);
        size_t x = 0;
        for (; x + LANES <= (size_t)part->width; x += LANES) {
            quads texels = load_quads_evenly(from + x * CHANNELS, CHANNELS * sizeof *from);
#pragma GCC unroll 4
            for (size_t k = 0; k < CHANNELS; k++) store_ints(planes + k * PLANE_WORDS + x, texels.word[k]);
        }
        for (; x < (size_t)part->width; x++)
            for (size_t k = 0; k < CHANNELS; k++)
                memcpy(planes + k * PLANE_WORDS + x, from + x * CHANNELS + k, sizeof *from);
    }
}

static void join_channels(const sw_surface *part, const uint32_t *planes) {
    for (int32_t row = 0; row < part->height; row++, planes += COLOR_STRIDE) {
        float *to = sw_floats_at(part, 0, row);
        size_t x = 0;
        for (; x + LANES <= (size_t)part->width; x += LANES) {
            quads texels;
#pragma GCC unroll 4
            for (size_t k = 0; k < CHANNELS; k++) texels.word[k] = load_ints(planes + k * PLANE_WORDS + x);
            store_quads(to + x * CHANNELS, CHANNELS * sizeof *to, texels);
        }
        for (; x < (size_t)part->width; x++)
            for (size_t k = 0; k < CHANNELS; k++)
                memcpy(to + x * CHANNELS + k, planes + k * PLANE_WORDS + x, sizeof *to);
    }
}

static void fill_plane(uint32_t *words, ints value) {
    for (size_t row = 0; row < SW_TILE; row++) fill_words(words + row * COLOR_STRIDE, SW_TILE, value);
}

static void clear_layer(tile_layer layer, const sw_color_target *target) {
    const nf_color color = target->clear_color;
    const float channels[CHANNELS] = {color.r, color.g, color.b, color.a};
    if (!layer.planes) fill_plane(layer.words, splat_word(target->clear_pixel));
    for (size_t k = 0; k < CHANNELS && k < layer.planes; k++)
        fill_plane(layer.words + k * PLANE_WORDS, (ints)splat(channels[k]));
}

void KERNEL(load_colors)(sw_tile *tile) {
    const sw_frame *frame = tile->frame;
    for (uint32_t i = 0; i < frame->color_count; i++) {
        sw_surface part = part_under(tile, frame->colors[i].texture);
        tile_layer layer = layer_of(tile, i);
        if (frame->clears || part.width < SW_TILE || part.height < SW_TILE)
            clear_layer(layer, &frame->colors[i]);
        if (frame->clears) continue;
        if (layer.planes == CHANNELS)
            split_channels(layer.words, &part);
        else
            copy_rows(layer.words, COLOR_STRIDE, words_of(&part), part.stride, &part);
    }
}

// No blend carries another channel into red, so until now R8 is drawn as RGBA8 is.
static void keep_only_red(uint32_t *pixels) {
    for (size_t row = 0; row < SW_TILE; row++, pixels += COLOR_STRIDE)
        for (size_t x = 0; x < SW_TILE; x += LANES)
            store_ints(pixels + x,
                       (load_ints(pixels + x) & splat_word(SW_RED_BITS)) | splat_word(SW_ALPHA_BITS));
}

void KERNEL(store_colors)(sw_tile *tile) {
    for (uint32_t i = 0; i < tile->frame->color_count; i++) {
        sw_surface part = part_under(tile, tile->frame->colors[i].texture);
        tile_layer layer = layer_of(tile, i);
        if (part.texture->base.format == NF_FORMAT_R8) keep_only_red(layer.words);
        if (layer.planes == CHANNELS)
            join_channels(&part, layer.words);
        else
            copy_rows(words_of(&part), part.stride, layer.words, COLOR_STRIDE, &part);
    }
}

void KERNEL(store_depth)(const sw_tile *tile) {
    const sw_surface part = part_under(tile, tile->frame->depth);
    const size_t width = (size_t)part.width;
    float *to = sw_floats_at(&part, 0, 0);
    for (size_t row = 0; row < (size_t)part.height; row++, to += part.stride) {
        const float *from = tile->depth + row / BLOCK * TILE_SIDE_BLOCKS * BLOCK_PIXELS + row % BLOCK * BLOCK;
        size_t x = 0;
        for (; x + LANES <= width; x += LANES)
            store_ints(to + x, load_rows(from + x * BLOCK, BLOCK_PIXELS * sizeof *from));
        for (; x < width; x++) to[x] = from[x / BLOCK * BLOCK_PIXELS + x % BLOCK];
    }
}
