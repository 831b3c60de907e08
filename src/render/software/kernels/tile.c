// The second stage: takes a tile through its segments in the order that they were drawn.
#include "tile.h"

#include "core/jobs.h"
#include "kernels.h"
#include "program_pixels.h"
#include "render/software/frame/bins.h"
#include "targets.h"

// A plane of depth strays from its corners' by rounding, so a job's nearest depth gets this much room.
#define DEPTH_SLACK 1e-5f

typedef struct {
    uint32_t heads[NFI_MAX_THREADS];
    uint32_t count;
} segment_lists;

// Each thread's list is in order already, so the next segment is the earliest of their heads.
static const sw_cell *next_segment(segment_lists *lists, const sw_cell *cells) {
    if (!lists->count) return NULL;
    uint32_t earliest = 0;
    for (uint32_t i = 1; i < lists->count; i++)
        if (cells[lists->heads[i]].segment.job < cells[lists->heads[earliest]].segment.job) earliest = i;
    const sw_cell *found = &cells[lists->heads[earliest]];
    lists->heads[earliest] = found->segment.next ? found->segment.next : lists->heads[--lists->count];
    return found;
}

static void load_depth(sw_tile *tile, uint32_t number, uint32_t epoch) {
    const sw_frame *frame = tile->frame;
    bool kept = frame->loads_depth && frame->loaded_epoch == epoch;
    if (kept)
        memcpy(tile->depth, frame->kept_depths + (size_t)number * SW_TILE_PIXELS, sizeof tile->depth);
    else
        fill_words(tile->depth, SW_TILE_PIXELS, (ints)splat(1));
    fill_words(tile->farthest, TILE_BLOCKS, (ints)splat(kept ? INFINITY : 1));
}

static bool is_hidden(const sw_tile *tile, const sw_draw *draw, const sw_job *job) {
    if (draw->material.depth_test > NF_DEPTH_EQUAL || draw->material.slope_bias < 0 || draw->skips_early_test)
        return false;
    floats farthest = load_floats(tile->farthest);
    for (size_t i = LANES; i < TILE_BLOCKS; i += LANES)
        farthest = most(farthest, load_floats(tile->farthest + i));
    return !mask_bits(at_most(splat(job->nearest - DEPTH_SLACK), farthest));
}

static void shade_unshaded(sw_tile *tile) {
    if (tile->unshaded & UNSHADED_PROGRAMS) KERNEL(shade_visible_programs)(tile);
    if (tile->unshaded & UNSHADED_FIXED) KERNEL(shade_visible)(tile);
    tile->unshaded = 0;
}

static void note_unshaded(sw_tile *tile, const sw_draw *draw) {
    if (!tile->unshaded) fill_words(tile->visible, SW_TILE_PIXELS, splat_int(0));
    tile->unshaded |= draw->shading ? UNSHADED_PROGRAMS : UNSHADED_FIXED;
}

// Returns the depth's epoch, or UINT32_MAX if nothing needed the depth.
static uint32_t draw_segments(sw_tile *tile, uint32_t number, segment_lists *lists) {
    const sw_frame *frame = tile->frame;
    uint32_t epoch = UINT32_MAX;
    for (const sw_cell *cell; (cell = next_segment(lists, tile->cells));) {
        const sw_job *job = &frame->jobs[cell->segment.job];
        const sw_draw *draw = &frame->draws[job->draw];
        if (tile->queue.count && tile->queue.draw != draw) KERNEL(shade_queue)(tile);
        if (!draw->sprites && draw->depth_epoch != epoch) load_depth(tile, number, epoch = draw->depth_epoch);
        if (!draw->sprites && is_hidden(tile, draw, job)) continue;
        if (draw->deferred && !draw->colorless) note_unshaded(tile, draw);
        if (!draw->deferred && tile->unshaded) shade_unshaded(tile);
        if (draw->sprites)
            KERNEL(draw_sprites)(tile, draw, cell->segment.first, cell->segment.count);
        else
            KERNEL(rasterize)(tile, draw, cell->segment.first, cell->segment.count);
    }
    if (tile->queue.count) KERNEL(shade_queue)(tile);
    shade_unshaded(tile);
    return epoch;
}

void KERNEL(draw_tile)(sw_worker *worker, uint32_t number) {
    const sw_frame *frame = worker->frame;
    segment_lists lists;
    lists.count = 0;
    for (uint32_t i = 0; i < frame->worker_count; i++)
        if (frame->workers[i].bins[number].first)
            lists.heads[lists.count++] = frame->workers[i].bins[number].first;

    sw_tile tile;
    tile.frame = frame;
    tile.cells = frame->pool.cells;
    tile.left = (int32_t)(number % frame->tile_columns) * SW_TILE;
    tile.top = (int32_t)(number / frame->tile_columns) * SW_TILE;
    tile.worker = worker;
    tile.unshaded = tile.queue.count = tile.queue.piece_count = 0;

    bool changes_color = frame->clears || lists.count;
    if (changes_color) KERNEL(load_colors)(&tile);
    uint32_t epoch = draw_segments(&tile, number, &lists);
    if (changes_color) KERNEL(store_colors)(&tile);

    if (!frame->keeps_depth && !frame->depth) return;
    if (epoch != frame->kept_epoch) load_depth(&tile, number, frame->kept_epoch);
    if (frame->keeps_depth)
        memcpy(frame->kept_depths + (size_t)number * SW_TILE_PIXELS, tile.depth, sizeof tile.depth);
    if (frame->depth) KERNEL(store_depth)(&tile);
}

const sw_kernels KERNEL(kernels) = {NFI_LANES_NAME, KERNEL(bin_job), KERNEL(draw_tile), KERNEL(smooth_rows)};
