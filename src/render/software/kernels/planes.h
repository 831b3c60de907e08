// How much each of a triangle's corners counts at a pixel, with perspective.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_PLANES_H
#define NFI_RENDER_SOFTWARE_KERNELS_PLANES_H

#include "render/software/frame/frame.h"
#include "render/software/lanes/lanes.h"

typedef struct {
    quads corner[3];
} corner_cells;

// A value that is linear on the screen, by its steps for each subpixel.
typedef struct {
    floats across, down;
} slope;

// The second and third corners' weights are `second` and `third`, each divided by `total`.
typedef struct {
    ints x, y;
    slope second, third, total;
    floats total_start;
    floats area; // Divided by `total`, it is w.
} weight_planes;

typedef struct {
    floats second, third, per_total;
    shorts second_factor, third_factor;
} weights;

INLINE quads splat_cell(const sw_cell *cell) {
    const uint32_t *words = cell->words;
    return (quads){{splat_word(words[0]), splat_word(words[1]), splat_word(words[2]), splat_word(words[3])}};
}

// The triangle's area cancels out of each weight, so there is only the one division for each pixel.
INLINE weight_planes planes_of(corner_cells places) {
    quads a = places.corner[0], b = places.corner[1], c = places.corner[2];
    floats ab_x = to_floats(b.word[0] - a.word[0]), ab_y = to_floats(b.word[1] - a.word[1]);
    floats ac_x = to_floats(c.word[0] - a.word[0]), ac_y = to_floats(c.word[1] - a.word[1]);
    floats rhw_a = (floats)a.word[3], rhw_b = (floats)b.word[3], rhw_c = (floats)c.word[3];
    floats area = ab_x * ac_y - ab_y * ac_x;
    return (weight_planes){
        a.word[0],
        a.word[1],
        {ac_y * rhw_b, -ac_x * rhw_b},
        {-ab_y * rhw_c, ab_x * rhw_c},
        {ac_y * (rhw_b - rhw_a) - ab_y * (rhw_c - rhw_a), ab_x * (rhw_c - rhw_a) - ac_x * (rhw_b - rhw_a)},
        area * rhw_a,
        area};
}

// In subpixels.
typedef struct {
    ints x, y;
} pixel_centres;

INLINE weights weigh(const weight_planes *planes, pixel_centres at) {
    floats across = to_floats(at.x - planes->x), down = to_floats(at.y - planes->y);
    weights found = {
        .per_total = 1 / (planes->total_start + planes->total.across * across + planes->total.down * down)};
    found.second = (planes->second.across * across + planes->second.down * down) * found.per_total;
    found.third = (planes->third.across * across + planes->third.down * down) * found.per_total;
    found.second_factor = low_halves(to_ints(clamp(found.second * (SW_ONE + 1), 0, SW_ONE)));
    found.third_factor = low_halves(to_ints(clamp(found.third * (SW_ONE + 1), 0, SW_ONE)));
    return found;
}

INLINE floats gap_to(const corner_cells *cells, size_t corner, size_t word) {
    return (floats)cells->corner[corner].word[word] - (floats)cells->corner[0].word[word];
}

#endif
