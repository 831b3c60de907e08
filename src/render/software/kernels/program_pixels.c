#include "program_pixels.h"

#include "core/assert.h"
#include "program_inputs.h"
#include "program_outputs.h"

void KERNEL(shade_queue)(sw_tile *tile) {
    sw_queue *queue = &tile->queue;
    const sw_shading *shading = queue->draw->shading;
    NFI_ASSERT(queue->count >= 1 && queue->count <= NFI_BATCH_LANES);
    if (!sw_is_stopped(tile->frame, shading)) {
        stage_registers registers = KERNEL(bind_stage)(tile->worker, &shading->fragment);
        KERNEL(fill_fragment_inputs)(tile, registers);
        if (KERNEL(run_stage)(tile->worker, shading, queue->count)) {
            if (queue->draw->settles_depth_late) KERNEL(settle_depth)(tile, registers);
            if (!queue->draw->colorless) KERNEL(write_colors)(tile, registers);
        }
    }
    queue->count = queue->piece_count = 0;
}

// A block may hang over the target's edge. A program does not run there, where its loops might not end.
static uint32_t within_target(const sw_tile *tile, uint32_t block) {
    nf_size size = tile->frame->target->base.size;
    int32_t columns = (int32_t)size.width - tile->left - (int32_t)(block % TILE_SIDE_BLOCKS * BLOCK);
    int32_t rows = (int32_t)size.height - tile->top - (int32_t)(block / TILE_SIDE_BLOCKS * BLOCK);
    if (columns <= 0 || rows <= 0) return 0;
    uint32_t mask = columns < BLOCK ? ((1U << columns) - 1) * 0x1111 : WHOLE_BLOCK;
    return rows < BLOCK ? mask & ((1U << BLOCK * rows) - 1) : mask;
}

static bool has_cut_blocks(const sw_tile *tile) {
    nf_size size = tile->frame->target->base.size;
    return (size.width % BLOCK && tile->left + SW_TILE > (int32_t)size.width) ||
           (size.height % BLOCK && tile->top + SW_TILE > (int32_t)size.height);
}

// Each has a word for each of a block's pixels, or is NULL.
typedef struct {
    const uint32_t *triangles; // NULL: all are `triangle`.
    uint32_t triangle;
    const float *depths;
} block_values;

INLINE void queue_block(sw_tile *tile, uint32_t block, uint32_t mask, block_values from) {
    sw_queue *queue = &tile->queue;
    uint32_t count = mask == WHOLE_BLOCK ? BLOCK_PIXELS : (uint32_t)__builtin_popcount(mask);
    if (queue->count + count > NFI_BATCH_LANES) KERNEL(shade_queue)(tile);
    uint32_t lane = queue->count;
    queue->pieces[queue->piece_count++] = (sw_piece){
        .block = (uint8_t)block, .first_lane = (uint8_t)lane, .mask = (uint16_t)mask, .kept = (uint16_t)mask};
    queue->count += count;
    ints corner = splat_word(block % TILE_SIDE_BLOCKS * BLOCK | block / TILE_SIDE_BLOCKS * BLOCK << 16);
#pragma GCC unroll 4
    for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
        ints places = corner + (block_columns() | block_rows(part) << 16);
        ints triangles = from.triangles ? load_ints(from.triangles + part) : splat_word(from.triangle);
        if (mask == WHOLE_BLOCK) {
            store_ints(queue->places + lane + part, places);
            store_ints(queue->triangles + lane + part, triangles);
            if (from.depths) store_floats(queue->depths + lane + part, load_floats(from.depths + part));
            continue;
        }
        lane_mask chosen = bits_mask(mask >> part & ALL_LANES);
        compress(queue->places + lane, places, chosen);
        if (from.depths) compress((uint32_t *)queue->depths + lane, load_ints(from.depths + part), chosen);
        lane += compress(queue->triangles + lane, triangles, chosen);
    }
}

void KERNEL(queue_batch)(sw_tile *tile, sw_batch *batch) {
    NFI_ASSERT(batch->triangle && (!tile->queue.count || tile->queue.draw == batch->draw));
    tile->queue.draw = batch->draw;
    bool is_cut = has_cut_blocks(tile);
    for (uint32_t i = 0; i < batch->count; i++) {
        uint32_t mask = is_cut ? batch->masks[i] & within_target(tile, batch->blocks[i]) : batch->masks[i];
        block_values from = {.triangle = batch->triangle};
        if (batch->draw->settles_depth_late) from.depths = batch->depth + i * BLOCK_PIXELS;
        if (mask) queue_block(tile, batch->blocks[i], mask, from);
    }
    batch->count = 0;
}

// The visible pixels of one draw in one block.
typedef struct {
    uint32_t draw;
    uint16_t mask, block;
    uint32_t next; // In its chain. Zero ends that.
} visible_piece;

enum { CHAINS = 32 };

// A draw's pieces are all in the two chains of its number, so that finding them does not mean reading every
// other's. Blocks of one triangle are queued first, which keeps each in a group of lanes of its own.
typedef struct {
    visible_piece pieces[1 + SW_TILE_PIXELS];
    uint32_t count;
    uint32_t plain[CHAINS], mixed[CHAINS];
} visible_pieces;

INLINE void chain_piece(visible_pieces *found, uint32_t *chains, uint32_t draw, uint32_t block,
                        uint32_t mask) {
    uint32_t *head = &chains[draw % CHAINS];
    found->pieces[++found->count] =
        (visible_piece){.draw = draw, .mask = (uint16_t)mask, .block = (uint16_t)block, .next = *head};
    *head = found->count;
}

static void find_in_mixed_block(const sw_tile *tile, visible_pieces *found, uint32_t block, uint32_t left) {
    alignas(64) uint32_t draws[BLOCK_PIXELS];
#pragma GCC unroll 4
    for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
        quads cells =
            load_quads(tile->cells, sizeof(sw_cell), tile->visible + block * BLOCK_PIXELS + part, 1);
        store_ints(draws + part, cells.word[3] & (int32_t)~SW_BACK_FACING);
    }
    while (left) {
        uint32_t draw = draws[__builtin_ctz(left)], mask = matches(draws, draw) & left;
        if (tile->frame->draws[draw].shading) chain_piece(found, found->mixed, draw, block, mask);
        left &= ~mask;
    }
}

static void find_pieces(const sw_tile *tile, uint32_t rows, visible_pieces *found) {
    found->count = 0;
    memset(found->plain, 0, sizeof found->plain);
    memset(found->mixed, 0, sizeof found->mixed);
    while (rows) {
        uint32_t first = take_bit(&rows) * TILE_SIDE_BLOCKS;
        for (uint32_t block = first; block < first + TILE_SIDE_BLOCKS; block++) {
            const uint32_t *visible = tile->visible + block * BLOCK_PIXELS;
            if (matches(visible, *visible) != WHOLE_BLOCK) {
                find_in_mixed_block(tile, found, block, WHOLE_BLOCK & ~matches(visible, 0));
            } else if (*visible) {
                uint32_t draw = tile->cells[*visible].triangle.draw & ~SW_BACK_FACING;
                if (tile->frame->draws[draw].shading)
                    chain_piece(found, found->plain, draw, block, WHOLE_BLOCK);
            }
        }
    }
}

// Takes the draw's pieces out of the chain.
static void queue_chain(sw_tile *tile, visible_pieces *found, uint32_t *link, uint32_t draw) {
    bool is_cut = has_cut_blocks(tile);
    while (*link) {
        visible_piece *piece = &found->pieces[*link];
        if (piece->draw != draw) {
            link = &piece->next;
            continue;
        }
        *link = piece->next;
        uint32_t mask = is_cut ? piece->mask & within_target(tile, piece->block) : piece->mask;
        block_values from = {.triangles = tile->visible + piece->block * BLOCK_PIXELS};
        if (mask) queue_block(tile, piece->block, mask, from);
    }
}

static void take_out(sw_tile *tile, const visible_piece *piece) {
    uint32_t *visible = tile->visible + piece->block * BLOCK_PIXELS;
    for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES)
        store_ints(visible + part, pick(bits_mask((uint32_t)piece->mask >> part & ALL_LANES), splat_int(0),
                                        load_ints(visible + part)));
}

enum { ROW_PIXELS = TILE_SIDE_BLOCKS * BLOCK_PIXELS };

_Static_assert((int)ROW_PIXELS == (int)NFI_BATCH_LANES, "a row of blocks is one batch");

static bool is_one_triangle(const uint32_t *row) {
    if (row[0] != row[ROW_PIXELS - 1]) return false;
    ints first = splat_word(*row), differences = {0};
#pragma GCC unroll 8
    for (size_t i = 0; i < ROW_PIXELS; i += LANES) differences |= load_ints(row + i) ^ first;
    return mask_bits(ints_equal(differences, splat_int(0))) == ALL_LANES;
}

static void shade_row(sw_tile *tile, const sw_draw *draw, uint32_t row, uint32_t triangle) {
    sw_queue *queue = &tile->queue;
#pragma GCC unroll 16
    for (uint32_t column = 0; column < TILE_SIDE_BLOCKS; column++) {
        queue->pieces[column] = (sw_piece){.block = (uint8_t)(row * TILE_SIDE_BLOCKS + column),
                                           .first_lane = (uint8_t)(column * BLOCK_PIXELS),
                                           .mask = WHOLE_BLOCK,
                                           .kept = WHOLE_BLOCK};
#pragma GCC unroll 4
        for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
            ints first_block = block_columns() | (block_rows(part) + (int32_t)(row * BLOCK)) << 16;
            store_ints(queue->places + column * BLOCK_PIXELS + part, first_block + (int32_t)(column * BLOCK));
            store_ints(queue->triangles + column * BLOCK_PIXELS + part, splat_word(triangle));
        }
    }
    queue->draw = draw;
    queue->count = ROW_PIXELS;
    queue->piece_count = TILE_SIDE_BLOCKS;
    KERNEL(shade_queue)(tile);
}

// A large triangle fills whole rows of blocks, which need no sorting. Returns a bit for each other row.
static uint32_t shade_whole_rows(sw_tile *tile) {
    uint32_t left = (1U << TILE_SIDE_BLOCKS) - 1;
    for (uint32_t row = 0; row < TILE_SIDE_BLOCKS; row++) {
        uint32_t *visible = tile->visible + row * ROW_PIXELS, triangle = *visible;
        if (!is_one_triangle(visible)) continue;
        if (triangle && within_target(tile, (row + 1) * TILE_SIDE_BLOCKS - 1) != WHOLE_BLOCK) continue;
        left &= ~(1U << row);
        const sw_draw *draw = &tile->frame->draws[tile->cells[triangle].triangle.draw & ~SW_BACK_FACING];
        if (!triangle || !draw->shading) continue;
        shade_row(tile, draw, row, triangle);
        if (tile->unshaded & UNSHADED_FIXED) memset(visible, 0, ROW_PIXELS * sizeof *visible);
    }
    return left;
}

void KERNEL(shade_visible_programs)(sw_tile *tile) {
    NFI_ASSERT(!tile->queue.count);
    visible_pieces found;
    find_pieces(tile, shade_whole_rows(tile), &found);
    for (uint32_t chain = 0; chain < CHAINS; chain++)
        while (found.plain[chain] || found.mixed[chain]) {
            uint32_t draw = found.pieces[found.plain[chain] ? found.plain[chain] : found.mixed[chain]].draw;
            tile->queue.draw = &tile->frame->draws[draw];
            queue_chain(tile, &found, &found.plain[chain], draw);
            queue_chain(tile, &found, &found.mixed[chain], draw);
            if (tile->queue.count) KERNEL(shade_queue)(tile);
        }
    if (!(tile->unshaded & UNSHADED_FIXED)) return;
    for (uint32_t i = 1; i <= found.count; i++) take_out(tile, &found.pieces[i]);
}
