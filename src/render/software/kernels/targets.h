// A tile's copy of each of the pass's targets, and its way from and to them.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_TARGETS_H
#define NFI_RENDER_SOFTWARE_KERNELS_TARGETS_H

#include "float_colors.h"
#include "tile.h"

enum { PLANE_WORDS = SW_TILE * COLOR_STRIDE };

_Static_assert(CHANNELS *PLANE_WORDS == SW_LAYER_WORDS, "a worker has room for each channel");

// Rows lie COLOR_STRIDE apart. They hold pixels, or else one channel's floats in each plane.
typedef struct {
    uint32_t *words;
    uint32_t planes; // Zero: pixels.
} tile_layer;

INLINE tile_layer layer_of(sw_tile *tile, uint32_t target) {
    const sw_texture *texture = tile->frame->colors[target].texture;
    if (!target && texture->pixels) return (tile_layer){.words = tile->color};
    return (tile_layer){.words = tile->worker->layers + target * SW_LAYER_WORDS,
                        .planes = texture->pixels ? 0 : texture->channels};
}

// Blends the vector of a block's pixels from `part` on, where the block's mask has them.
INLINE void blend_float_block(nf_blend mode, tile_layer layer, uint32_t block, uint32_t part, uint32_t mask,
                              float_colors color) {
    const size_t stride = COLOR_STRIDE * sizeof *layer.words;
    uint32_t *rows = layer.words + (block / TILE_SIDE_BLOCKS * BLOCK + part / BLOCK) * COLOR_STRIDE +
                     block % TILE_SIDE_BLOCKS * BLOCK;
    lane_mask inside = bits_mask(mask >> part);
#pragma GCC unroll 4
    for (size_t k = 0; k < CHANNELS; k++) {
        if (k >= layer.planes) break;
        ints under = load_rows(rows + k * PLANE_WORDS, stride);
        store_fours(rows + k * PLANE_WORDS, stride,
                    pick(inside, (ints)blend_channel(mode, k, color, (floats)under), under));
    }
}

// Clears each layer, or copies its target into it.
void KERNEL(load_colors)(sw_tile *tile);
void KERNEL(store_colors)(sw_tile *tile);
// Into the pass's depth texture.
void KERNEL(store_depth)(const sw_tile *tile);

#endif
