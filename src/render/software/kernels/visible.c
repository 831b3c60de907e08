// Shades the opaque pixels that stayed visible, gathered into batches by draw.
#include "tile.h"

// Blocks along an edge alternate between a few draws, so a batch is kept open for each.
enum { OPEN_BATCHES = 4 };

typedef struct {
    sw_batch batches[OPEN_BATCHES];
    uint32_t oldest;
} open_batches;

static sw_batch *batch_for(sw_tile *tile, open_batches *open, const sw_draw *draw) {
    for (uint32_t i = 0; i < OPEN_BATCHES; i++)
        if (open->batches[i].draw == draw) return &open->batches[i];
    sw_batch *batch = &open->batches[open->oldest++ % OPEN_BATCHES];
    if (batch->count) KERNEL(shade_batch)(tile, batch);
    batch->draw = draw;
    return batch;
}

INLINE void add_block(sw_tile *tile, sw_batch *batch, uint32_t block, uint32_t mask) {
    batch->blocks[batch->count] = block;
    batch->masks[batch->count] = mask;
    if (++batch->count == BATCH_BLOCKS) KERNEL(shade_batch)(tile, batch);
}

// A block of several triangles: each pixel will fetch its own corners.
static void add_mixed_block(sw_tile *tile, open_batches *open, uint32_t block) {
    const uint32_t *visible = tile->visible + block * BLOCK_PIXELS;
    quads triangles[BLOCK_PIXELS / LANES];
    alignas(64) uint32_t draws[BLOCK_PIXELS];
#pragma GCC unroll 4
    for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
        triangles[part / LANES] = load_quads(tile->cells, sizeof(sw_cell), visible + part, 1);
        store_ints(draws + part, triangles[part / LANES].word[3]);
    }
    for (uint32_t left = WHOLE_BLOCK & ~matches(visible, 0); left;) {
        uint32_t draw = draws[__builtin_ctz(left)], mask = matches(draws, draw) & left;
        sw_batch *batch = batch_for(tile, open, &tile->frame->draws[draw]);
#pragma GCC unroll 4
        for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES)
#pragma GCC unroll 3
            for (size_t k = 0; k < 3; k++)
                store_ints(batch->corners[k] + batch->count * BLOCK_PIXELS + part,
                           pick(bits_mask(mask >> part), triangles[part / LANES].word[k], splat_int(0)));
        add_block(tile, batch, block, mask);
        left &= ~mask;
    }
}

// Takes all of one triangle's whole blocks together, so that its planes are set up once a batch.
static void shade_whole_blocks(sw_tile *tile, const uint32_t *owners, uint32_t left[TILE_SIDE_BLOCKS]) {
    sw_batch batch;
    batch.count = 0;
    for (uint32_t first_row = 0; first_row < TILE_SIDE_BLOCKS; first_row++)
        while (left[first_row]) {
            batch.triangle = owners[first_row * TILE_SIDE_BLOCKS + (uint32_t)__builtin_ctz(left[first_row])];
            batch.draw = &tile->frame->draws[tile->cells[batch.triangle].triangle.draw];
            for (uint32_t row = first_row; row < TILE_SIDE_BLOCKS; row++) {
                uint32_t bits = matches(owners + row * TILE_SIDE_BLOCKS, batch.triangle) & left[row];
                if (!bits) break;
                left[row] &= ~bits;
                while (bits) add_block(tile, &batch, row * TILE_SIDE_BLOCKS + take_bit(&bits), WHOLE_BLOCK);
            }
            if (batch.count) KERNEL(shade_batch)(tile, &batch);
        }
}

void KERNEL(shade_visible)(sw_tile *tile) {
    alignas(64) uint32_t owners[TILE_BLOCKS];
    uint32_t whole[TILE_SIDE_BLOCKS];
    uint8_t mixed[TILE_BLOCKS];
    uint32_t mixed_count = 0;
    for (uint32_t block = 0; block < TILE_BLOCKS; block++) {
        const uint32_t *visible = tile->visible + block * BLOCK_PIXELS;
        bool same = matches(visible, *visible) == WHOLE_BLOCK;
        owners[block] = same ? *visible : 0;
        mixed[mixed_count] = (uint8_t)block;
        mixed_count += !same;
    }
    for (uint32_t row = 0; row < TILE_SIDE_BLOCKS; row++)
        whole[row] = 0xffff & ~matches(owners + row * TILE_SIDE_BLOCKS, 0);
    shade_whole_blocks(tile, owners, whole);

    open_batches open;
    open.oldest = 0;
    for (uint32_t i = 0; i < OPEN_BATCHES; i++) {
        open.batches[i].draw = NULL;
        open.batches[i].triangle = open.batches[i].count = 0;
    }
    for (uint32_t i = 0; i < mixed_count; i++) add_mixed_block(tile, &open, mixed[i]);
    for (uint32_t i = 0; i < OPEN_BATCHES; i++)
        if (open.batches[i].count) KERNEL(shade_batch)(tile, &open.batches[i]);
}
