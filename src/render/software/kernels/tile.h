// A tile while it is being drawn, and the steps that draw it.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_TILE_H
#define NFI_RENDER_SOFTWARE_KERNELS_TILE_H

#include "colors.h"
#include "render/software/shader/executable.h"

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

// Some pixels of one block, which lie one after another in a queue's lanes.
typedef struct {
    uint8_t block, first_lane;
    uint16_t mask;
    uint16_t kept; // Those that are still to be written.
} sw_piece;

// Pixels of one draw that wait for its program, in the order that they were drawn.
typedef struct {
    alignas(
        64) uint32_t places[NFI_BATCH_LANES + BLOCK_PIXELS]; // The column in the tile, plus the row << 16.
    uint32_t triangles[NFI_BATCH_LANES + BLOCK_PIXELS];
    float depths[NFI_BATCH_LANES + BLOCK_PIXELS]; // Only for a draw that settles them late.
    sw_piece pieces[NFI_BATCH_LANES];
    uint32_t count, piece_count;
    const sw_draw *draw;
} sw_queue;

// What `visible` may hold.
enum { UNSHADED_FIXED = 1, UNSHADED_PROGRAMS = 2 };

typedef struct {
    alignas(64) uint32_t color[SW_TILE * COLOR_STRIDE]; // Row by row.
    float depth[SW_TILE_PIXELS];                        // Block by block.
    uint32_t visible[SW_TILE_PIXELS]; // Block by block: the triangle still to shade, or zero.
    float farthest[TILE_BLOCKS];      // No depth in the block is greater.
    sw_queue queue;
    sw_worker *worker;
    const sw_frame *frame;
    const sw_cell *cells;
    int32_t left, top;
    uint32_t unshaded; // UNSHADED_ bits.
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

INLINE void fill_words(void *to, size_t count, ints value) {
    for (size_t i = 0; i < count; i += LANES) store_ints((uint32_t *)to + i, value);
}

// Where a vector of a block's pixels lies in the block.
INLINE ints block_columns(void) { return lane_numbers() & 3; }
INLINE ints block_rows(uint32_t first_pixel) { return (lane_numbers() + (int32_t)first_pixel) >> 2; }

// The bits of the 16 words that equal `value`.
INLINE uint32_t matches(const uint32_t *words, uint32_t value) {
    uint32_t bits = 0;
#pragma GCC unroll 4
    for (uint32_t part = 0; part < 16; part += LANES)
        bits |= mask_bits(ints_equal(load_ints(words + part), splat_word(value))) << part;
    return bits;
}

// All lanes or none, for a depth that is less, equal or greater.
typedef struct {
    uint32_t less, equal, greater;
} depth_test;

INLINE depth_test depth_test_of(nf_depth_test test) {
    // From the lowest bit: less, equal, greater.
    static const uint8_t outcomes[] = {
        [NF_DEPTH_LESS_EQUAL] = 3, [NF_DEPTH_LESS] = 1,    [NF_DEPTH_EQUAL] = 2,
        [NF_DEPTH_NOT_EQUAL] = 5,  [NF_DEPTH_GREATER] = 4, [NF_DEPTH_GREATER_EQUAL] = 6,
        [NF_DEPTH_ALWAYS] = 7,     [NF_DEPTH_NEVER] = 0};
    uint32_t bits = outcomes[test];
    return (depth_test){.less = (bits & 1) * ALL_LANES,
                        .equal = (bits >> 1 & 1) * ALL_LANES,
                        .greater = (bits >> 2) * ALL_LANES};
}

INLINE uint32_t passing_lanes(const depth_test *test, floats depth, floats old) {
    uint32_t less = mask_bits(below(depth, old)), greater = mask_bits(below(old, depth));
    return (less & test->less) | (~(less | greater) & test->equal) | (greater & test->greater);
}

// Settles the depth of a segment's triangles. Opaque ones are noted in `visible`, and others shaded.
void KERNEL(rasterize)(sw_tile *tile, const sw_draw *draw, uint32_t first, uint32_t count);
// Shades what `visible` holds, each pixel once. None has a program.
void KERNEL(shade_visible)(sw_tile *tile);
// Shades and blends the batch, or queues it for its program, and empties it.
void KERNEL(shade_batch)(sw_tile *tile, sw_batch *batch);
void KERNEL(draw_sprites)(sw_tile *tile, const sw_draw *draw, uint32_t first, uint32_t count);

#endif
