// Sorts a job's triangles or sprites by the tiles that they touch. No lock is taken: each thread has
// its own bins, and a tile merges them by job number.
#ifndef NFI_RENDER_SOFTWARE_FRAME_BINS_H
#define NFI_RENDER_SOFTWARE_FRAME_BINS_H

#include "frame.h"

// The first of `count` cells in a row, or zero if the pool is full.
uint32_t nfi_sw_take_cells(sw_worker *worker, size_t count);
// Moves what has been added into the bins.
void nfi_sw_bin_flush(sw_worker *worker);

static inline void sw_bin_add(sw_worker *worker, sw_cell cell, uint32_t tiles) {
    if (worker->unbinned_count == SW_MAX_UNBINNED) nfi_sw_bin_flush(worker);
    worker->scratch->unbinned[worker->unbinned_count++] = (sw_unbinned){cell, tiles};
}

// For pixels that are not empty.
static inline uint32_t sw_tiles_of(sw_bounds pixels) {
    return (uint32_t)pixels.left >> SW_TILE_SHIFT | (uint32_t)pixels.top >> SW_TILE_SHIFT << 8 |
           (uint32_t)(pixels.right - 1) >> SW_TILE_SHIFT << 16 |
           (uint32_t)(pixels.bottom - 1) >> SW_TILE_SHIFT << 24;
}

static inline int32_t sw_least(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t sw_most(int32_t a, int32_t b) { return a > b ? a : b; }

// False if nothing is left.
static inline bool sw_bounds_limit(sw_bounds *bounds, sw_bounds limit) {
    *bounds = (sw_bounds){sw_most(bounds->left, limit.left), sw_most(bounds->top, limit.top),
                          sw_least(bounds->right, limit.right), sw_least(bounds->bottom, limit.bottom)};
    return bounds->left < bounds->right && bounds->top < bounds->bottom;
}

// The first pixel whose centre is at or after a place in subpixels. By the top-left rule, that is
// also the end of a span that stops there. It takes a number or a vector.
#define SW_PIXEL_FROM(subpixels) (((subpixels) + (SW_SUBPIXELS / 2 - 1)) >> SW_SUBPIXEL_SHIFT)

// Bins the sprites of the worker's job.
void nfi_sw_bin_sprites(sw_worker *worker);

#endif
