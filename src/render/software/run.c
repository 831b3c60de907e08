// Runs a recording on every thread: first its jobs into bins, then the tiles.
#include "software.h"

#include "core/assert.h"
#include "render/software/frame/shading.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_POOL_CELLS = 1 << 20, // Pages that are never touched cost nothing.
    ROOMY_POOL_CELLS = 1 << 24, // Past these 256 MiB, a recording is drawn in parts instead.
    SMOOTHING_ROWS = 16,
};

static void *take_aligned(nfi_arena *arena, size_t size) {
    const size_t line = 64;
    uint8_t *bytes = nfi_arena_take(arena, size + 2 * line, 1);
    return bytes ? bytes + (line - (uintptr_t)bytes % line) : NULL;
}

static bool make_workers(sw_renderer *sw, size_t tiles) {
    sw_frame *frame = &sw->frame;
    nfi_arena_free(&sw->worker_memory);
    sw->tile_capacity = 0;
    frame->worker_count = nfi_jobs_thread_count(sw->threads);
    frame->workers = take_aligned(&sw->worker_memory, frame->worker_count * sizeof(sw_worker));
    if (!frame->workers) return false;
    for (sw_worker *worker = frame->workers; worker < frame->workers + frame->worker_count; worker++) {
        *worker = (sw_worker){
            .frame = frame,
            .scratch = take_aligned(&sw->worker_memory, sizeof(sw_scratch)),
            .layers = take_aligned(&sw->worker_memory, sizeof(uint32_t) * NF_MAX_TARGETS * SW_LAYER_WORDS),
            .bins = take_aligned(&sw->worker_memory, tiles * sizeof(sw_bin)),
            .touched_tiles = take_aligned(&sw->worker_memory, (tiles + 1) * sizeof(uint32_t))};
        if (!worker->scratch || !worker->layers || !worker->bins || !worker->touched_tiles) return false;
    }
    sw->tile_capacity = tiles;
    return true;
}

bool nfi_sw_aim_at(sw_renderer *sw, sw_texture *target) {
    sw_frame *frame = &sw->frame;
    frame->tile_columns = (target->base.size.width + SW_TILE - 1) / SW_TILE;
    frame->tile_rows = (target->base.size.height + SW_TILE - 1) / SW_TILE;
    size_t tiles = (size_t)frame->tile_columns * frame->tile_rows;
    frame->target = tiles <= sw->tile_capacity || make_workers(sw, tiles) ? target : NULL;
    frame->loads_depth = false;
    return frame->target;
}

static bool resize_pool(sw_pool *pool, size_t capacity) {
    free(pool->cells);
    pool->cells = capacity < INT32_MAX ? malloc((capacity + SW_POOL_OVERRUN) * sizeof(sw_cell)) : NULL;
    pool->capacity = pool->cells ? capacity : 0;
    if (pool->cells) memset(pool->cells, 0, SW_NULL_CELLS * sizeof(sw_cell));
    return pool->cells;
}

static void bin_job(void *context, uint32_t job, uint32_t thread) {
    sw_renderer *sw = context;
    sw_worker *worker = &sw->frame.workers[thread];
    worker->job = sw->frame.first_job + job;
    sw->kernels->bin_job(worker);
    NFI_ASSERT(worker->unbinned_count == 0); // The next job would take them for its own.
}

static void draw_tile(void *context, uint32_t tile, uint32_t thread) {
    const sw_renderer *sw = context;
    sw->kernels->draw_tile(&sw->frame.workers[thread], tile);
}

// False if they did not fit the pool.
static bool bin_jobs(sw_renderer *sw, uint32_t first, uint32_t count) {
    sw_frame *frame = &sw->frame;
    NFI_ASSERT(first + count <= sw->recording.jobs.count);
    NFI_ASSERT((size_t)frame->tile_columns * frame->tile_rows <= sw->tile_capacity);
    frame->first_job = first;
    frame->pool.used = SW_NULL_CELLS;
    for (sw_worker *worker = frame->workers; worker < frame->workers + frame->worker_count; worker++) {
        worker->next_cell = worker->end_cell = 0;
        memset(worker->bins, 0, (size_t)frame->tile_columns * frame->tile_rows * sizeof(sw_bin));
    }
    nfi_jobs_run(sw->threads, count, bin_job, sw);
    return frame->pool.used <= frame->pool.capacity;
}

static bool draw_jobs(sw_renderer *sw, uint32_t first, uint32_t end, bool keep_depth) {
    sw_frame *frame = &sw->frame;
    const sw_recording *recording = &sw->recording;
    if (!frame->pool.cells && !resize_pool(&frame->pool, FIRST_POOL_CELLS)) return false;
    while (!bin_jobs(sw, first, end - first)) {
        if (frame->pool.capacity >= ROOMY_POOL_CELLS && end - first > 1) {
            uint32_t middle = first + (end - first) / 2;
            return draw_jobs(sw, first, middle, true) && draw_jobs(sw, middle, end, keep_depth);
        }
        if (!resize_pool(&frame->pool, frame->pool.capacity * 4)) return false;
    }
    uint32_t tiles = frame->tile_columns * frame->tile_rows;
    if (keep_depth && !NFI_ARRAY_RESERVE(&sw->depths, (size_t)tiles * SW_TILE_PIXELS)) return false;
    frame->kept_depths = sw->depths.items;
    frame->keeps_depth = keep_depth;
    frame->kept_epoch = end < recording->jobs.count ? frame->draws[frame->jobs[end].draw].depth_epoch
                                                    : recording->depth_epoch;
    nfi_jobs_run(sw->threads, tiles, draw_tile, sw);
    frame->clears = false;
    frame->loads_depth = keep_depth;
    frame->loaded_epoch = frame->kept_epoch;
    return true;
}

static sw_rows rows_of_band(nf_region area, uint32_t band) {
    uint32_t first = band * SMOOTHING_ROWS;
    return (sw_rows){first, first + SMOOTHING_ROWS < area.height ? first + SMOOTHING_ROWS : area.height};
}

static void smooth_band(void *context, uint32_t band, uint32_t thread) {
    (void)thread;
    const sw_renderer *sw = context;
    nf_region area = sw->recording.smoothed_area;
    sw->kernels->smooth_rows(sw->frame.target, sw->smoothed.items, area, rows_of_band(area, band));
}

static void copy_band_back(void *context, uint32_t band, uint32_t thread) {
    (void)thread;
    const sw_renderer *sw = context;
    nf_region area = sw->recording.smoothed_area;
    sw_rows rows = rows_of_band(area, band);
    for (size_t y = rows.first; y < rows.end; y++) {
        size_t start = ((size_t)area.y + y) * sw->frame.target->base.size.width + (size_t)area.x;
        memcpy(sw->frame.target->pixels + start, sw->smoothed.items + start, area.width * sizeof(uint32_t));
    }
}

// Writes to a second picture. If that is all of it the two are swapped, which saves copying one back.
static bool smooth(sw_renderer *sw) {
    sw_texture *target = sw->frame.target;
    nf_region area = sw->recording.smoothed_area;
    size_t count = (size_t)target->base.size.width * target->base.size.height + SW_OVERRUN;
    if (!NFI_ARRAY_RESERVE(&sw->smoothed, count)) return false;
    memset(sw->smoothed.items + count - SW_OVERRUN, 0, SW_OVERRUN * sizeof *sw->smoothed.items);
    uint32_t bands = (area.height + SMOOTHING_ROWS - 1) / SMOOTHING_ROWS;
    nfi_jobs_run(sw->threads, bands, smooth_band, sw);
    if (area.width < target->base.size.width || area.height < target->base.size.height ||
        target->level_count > 1) {
        nfi_jobs_run(sw->threads, bands, copy_band_back, sw);
        return true;
    }
    uint32_t *rough = target->pixels;
    target->pixels = sw->smoothed.items;
    sw->smoothed.items = rough;
    sw->smoothed.capacity = count;
    return true;
}

static bool give_workspaces(sw_renderer *sw) {
    const size_t line = NFI_WORKSPACE_ALIGNMENT,
                 each = (sw->recording.workspace_bytes + line - 1) / line * line;
    if (!each) return true;
    size_t bytes = each * sw->frame.worker_count + line;
    if (!NFI_ARRAY_RESERVE(&sw->workspaces, bytes)) return false;
    // Lanes that hold nothing are computed too, and stale bytes could be denormals, which are slow.
    if (sw->workspaces.count < bytes) memset(sw->workspaces.items, 0, bytes);
    sw->workspaces.count = bytes;
    uint8_t *first = sw->workspaces.items + (line - (uintptr_t)sw->workspaces.items % line);
    for (uint32_t i = 0; i < sw->frame.worker_count; i++) {
        sw->frame.workers[i].workspace = first + i * each;
        sw->frame.workers[i].bound = NULL;
    }
    return true;
}

static bool draw_recording(sw_renderer *sw, bool pass_goes_on) {
    const sw_recording *recording = &sw->recording;
    uint32_t count = (uint32_t)recording->jobs.count, split = recording->jobs_before_smoothing;
    sw->frame.draws = recording->draws.items;
    sw->frame.jobs = recording->jobs.items;
    if (!give_workspaces(sw)) return false;
    if (!recording->smooths) return draw_jobs(sw, 0, count, pass_goes_on);
    bool keeps_depth = pass_goes_on || recording->depth_outlives_smoothing || sw->frame.depth;
    if (!draw_jobs(sw, 0, split, keeps_depth) || !smooth(sw)) return false;
    return split == count || draw_jobs(sw, split, count, pass_goes_on);
}

void nfi_sw_run(sw_renderer *sw, bool pass_goes_on) {
    sw_recording *recording = &sw->recording;
    if (sw->frame.target) sw->out_of_memory |= !draw_recording(sw, pass_goes_on);
    recording->number++;
    recording->draws.count = recording->jobs.count = 0;
    recording->view = NULL;
    recording->smooths = recording->depth_outlives_smoothing = false;
    nfi_arena_reset(&recording->copies);
}
