#include "bins.h"

#include "core/assert.h"

// Cells are taken from the pool this many at a time, so that threads seldom meet at its counter.
enum { SHARE = 2048 };

uint32_t nfi_sw_take_cells(sw_worker *worker, size_t count) {
    if (count > worker->end_cell - worker->next_cell) {
        sw_pool *pool = &worker->frame->pool;
        size_t first = atomic_fetch_add_explicit(&pool->used, count + SHARE, memory_order_relaxed);
        if (first + count + SHARE > pool->capacity) return 0;
        NFI_ASSERT(first >= SW_NULL_CELLS); // Zero means that the pool is full.
        worker->next_cell = (uint32_t)first;
        worker->end_cell = (uint32_t)(first + count + SHARE);
    }
    worker->next_cell += (uint32_t)count;
    return worker->next_cell - (uint32_t)count;
}

_Static_assert(NF_MAX_IMAGE_SIDE <= 256 * SW_TILE, "a tile's column and row take a byte each");

typedef struct {
    uint32_t first, columns, rows;
} tile_range;

static tile_range unpack_tiles(uint32_t tiles, uint32_t stride) {
    uint32_t sizes = (tiles >> 16) - (tiles & 0xffff);
    return (tile_range){(tiles >> 8 & 255) * stride + (tiles & 255), (sizes & 255) + 1, (sizes >> 8) + 1};
}

static bool is_one_tile(uint32_t tiles) { return tiles >> 16 == (tiles & 0xffff); }

// Returns the number of tiles touched.
static uint32_t count_by_tile(sw_worker *worker, uint32_t count) {
    const sw_unbinned *items = worker->scratch->unbinned;
    sw_bin *bins = worker->bins;
    uint32_t *touched = worker->touched_tiles, touched_count = 0, stride = worker->frame->tile_columns;
    for (uint32_t i = 0; i < count; i++) {
        tile_range range = unpack_tiles(items[i].tiles, stride);
        if (is_one_tile(items[i].tiles)) {
            touched[touched_count] = range.first;
            touched_count += bins[range.first].cursor++ == 0;
            continue;
        }
        for (uint32_t row = range.first; range.rows--; row += stride)
            for (uint32_t tile = row; tile < row + range.columns; tile++) {
                touched[touched_count] = tile;
                touched_count += bins[tile].cursor++ == 0;
            }
    }
    return touched_count;
}

static bool open_segments(sw_worker *worker, uint32_t touched_count) {
    size_t total = touched_count;
    for (uint32_t i = 0; i < touched_count; i++) total += worker->bins[worker->touched_tiles[i]].cursor;
    uint32_t next = nfi_sw_take_cells(worker, total);
    if (!next) return false;
    sw_cell *cells = worker->frame->pool.cells;
    for (uint32_t i = 0; i < touched_count; i++) {
        sw_bin *bin = &worker->bins[worker->touched_tiles[i]];
        uint32_t count = bin->cursor;
        cells[next] = (sw_cell){.segment = {.job = worker->job, .first = next + 1, .count = count}};
        // A tile merges the threads' lists, so each must be in the order of its jobs.
        NFI_ASSERT(!bin->last || cells[bin->last].segment.job <= worker->job);
        if (bin->last)
            cells[bin->last].segment.next = next;
        else
            bin->first = next;
        bin->last = next;
        bin->cursor = next + 1;
        next += count + 1;
    }
    return true;
}

static void scatter(sw_worker *worker, uint32_t count) {
    const sw_unbinned *items = worker->scratch->unbinned;
    sw_cell *cells = worker->frame->pool.cells;
    sw_bin *bins = worker->bins;
    uint32_t stride = worker->frame->tile_columns;
    for (uint32_t i = 0; i < count; i++) {
        tile_range range = unpack_tiles(items[i].tiles, stride);
        if (is_one_tile(items[i].tiles)) {
            cells[bins[range.first].cursor++] = items[i].cell;
            continue;
        }
        for (uint32_t row = range.first; range.rows--; row += stride)
            for (uint32_t tile = row; tile < row + range.columns; tile++)
                cells[bins[tile].cursor++] = items[i].cell;
    }
}

void nfi_sw_bin_flush(sw_worker *worker) {
    uint32_t count = worker->unbinned_count, touched_count = count_by_tile(worker, count);
    NFI_ASSERT(count <= SW_MAX_UNBINNED);
    NFI_ASSERT(touched_count <= worker->frame->tile_columns * worker->frame->tile_rows);
    if (count && open_segments(worker, touched_count)) scatter(worker, count);
    for (uint32_t i = 0; i < touched_count; i++) worker->bins[worker->touched_tiles[i]].cursor = 0;
    worker->unbinned_count = 0;
}
