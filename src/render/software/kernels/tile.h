// A tile while it is being drawn, and the steps that draw it.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_TILE_H
#define NFI_RENDER_SOFTWARE_KERNELS_TILE_H

#include "colors.h"

// The unit of work is a block of 4 by 4 pixels for every instruction set: one vector, two or four.
// Each choice of path is then the same on all of them, and so is the picture.
enum {
    BLOCK = 4,
    BLOCK_PIXELS = 16,
    WHOLE_BLOCK = 0xffff,
    TILE_SIDE_BLOCKS = SW_TILE / BLOCK,
    TILE_BLOCKS = TILE_SIDE_BLOCKS * TILE_SIDE_BLOCKS,
    COLOR_STRIDE = SW_TILE + 16, // A sprite's last vector may start at a row's last pixel.
    BATCH_BLOCKS = 8,
    BATCH_PIXELS = BATCH_BLOCKS * BLOCK_PIXELS,
    BATCH_VECTORS = BATCH_PIXELS / LANES,
};

typedef struct {
    alignas(64) uint32_t color[SW_TILE * COLOR_STRIDE]; // Row by row.
    float depth[SW_TILE_PIXELS];                        // Block by block.
    uint32_t visible[SW_TILE_PIXELS]; // Block by block: the triangle still to shade, or zero.
    float farthest[TILE_BLOCKS];      // No depth in the block is greater.
    const sw_frame *frame;
    const sw_cell *cells;
    int32_t left, top;
    bool has_unshaded;
} sw_tile;

// Blocks of one draw that are shaded together. Each step then runs as a short loop of its own, with
// the draw's choices made outside it.
typedef struct {
    alignas(64) uint32_t corners[3][BATCH_PIXELS]; // Each pixel's own, if `triangle` is zero.
    float depth[BATCH_PIXELS];                     // For pixels that write it only if their alpha passes.
    const sw_draw *draw;
    uint32_t triangle; // The one that all the pixels belong to.
    uint32_t count;
    uint32_t blocks[BATCH_BLOCKS], masks[BATCH_BLOCKS];
} sw_batch;

// Where a vector of a block's pixels lies in the block.
INLINE ints block_columns(void) { return lane_numbers() & 3; }
INLINE ints block_rows(uint32_t first_pixel) { return (lane_numbers() + (int32_t)first_pixel) >> 2; }

// Settles the depth of a segment's triangles. Opaque ones are noted in `visible`, and others shaded.
void KERNEL(rasterize)(sw_tile *tile, const sw_draw *draw, uint32_t first, uint32_t count);
// Shades what `visible` holds, each pixel once.
void KERNEL(shade_visible)(sw_tile *tile);
// Shades and blends the batch, and empties it.
void KERNEL(shade_batch)(sw_tile *tile, sw_batch *batch);
void KERNEL(draw_sprites)(sw_tile *tile, const sw_draw *draw, uint32_t first, uint32_t count);

#endif
