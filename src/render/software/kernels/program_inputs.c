// Lanes are taken in groups of 16. A group of one triangle shares its corners; in any other each lane fetches
// its own. The arithmetic is the same, so a pixel's bits do not depend on its company.
#include "program_inputs.h"

#include "planes.h"

enum { GROUP = 16, GROUP_VECTORS = GROUP / LANES };

typedef struct {
    const sw_cell *cells;
    const sw_queue *queue;
    const sw_varyings *varyings;
    pixel_centres origin;
    float slope_bias;
    // Each word of each cell has a register, which is `unread` if nothing reads it.
    float *words[NFI_NEIGHBOUR_COUNT][4 * SW_MAX_VARYING_CELLS];
    uint64_t neighbour_words; // A bit for each that is also read one pixel on.
    alignas(64) float unread[NFI_BATCH_LANES];
    // Registers, or NULL.
    float *depth[NFI_NEIGHBOUR_COUNT], *rhw[NFI_NEIGHBOUR_COUNT], *facing[NFI_NEIGHBOUR_COUNT];
    bool needs_depth_or_rhw;
} filler;

// The shares of the second and third corners.
typedef struct {
    floats second, third;
} shares;

// gl_FragCoord.y rises up the picture.
INLINE pixel_centres centres_at(const filler *f, uint32_t lane, nfi_neighbour side) {
    ints places = load_ints(f->queue->places + lane);
    return (pixel_centres){((places & 0xffff) + (side == NFI_NEXT_X)) * SW_SUBPIXELS + f->origin.x,
                           ((places >> 16) - (side == NFI_NEXT_Y)) * SW_SUBPIXELS + f->origin.y};
}

INLINE shares shares_at(const weight_planes *planes, pixel_centres at) {
    weights found = weigh(planes, at);
    return (shares){found.second, found.third};
}

INLINE floats mix_corners(floats first, floats to_second, floats to_third, shares at) {
    return first + (to_second * at.second + to_third * at.third);
}

// Both are linear on the screen.
static void fill_depth_and_rhw(const filler *f, const corner_cells *places, uint32_t lane, uint32_t sides) {
    corner_cells level = *places;
    for (size_t k = 0; k < 3; k++) level.corner[k].word[3] = (ints)splat(1);
    weight_planes planes = planes_of(level);
    floats to_second = gap_to(places, 1, 2), to_third = gap_to(places, 2, 2);
    floats across = planes.second.across * to_second + planes.third.across * to_third;
    floats down = planes.second.down * to_second + planes.third.down * to_third;
    floats bias = most(absolute(across), absolute(down)) / planes.area * (f->slope_bias * SW_SUBPIXELS);
    for (nfi_neighbour side = NFI_HERE; side < sides; side++) {
        shares at = shares_at(&planes, centres_at(f, lane, side));
        floats depth = mix_corners((floats)places->corner[0].word[2], to_second, to_third, at) + bias;
        floats rhw =
            mix_corners((floats)places->corner[0].word[3], gap_to(places, 1, 3), gap_to(places, 2, 3), at);
        if (f->depth[side]) store_floats(f->depth[side] + lane, depth);
        if (f->rhw[side]) store_floats(f->rhw[side] + lane, rhw);
    }
}

INLINE void fill_facing(const filler *f, uint32_t lane, ints draws, uint32_t sides) {
    for (nfi_neighbour side = NFI_HERE; side < sides; side++)
        if (f->facing[side]) store_ints(f->facing[side] + lane, ~draws >> 31);
}

INLINE void fill_shared_group(const filler *f, uint32_t lane, uint32_t sides) {
    const sw_cell *triangle = &f->cells[f->queue->triangles[lane]];
    const sw_cell *a = &f->cells[triangle->triangle.corners[0]],
                  *b = &f->cells[triangle->triangle.corners[1]],
                  *c = &f->cells[triangle->triangle.corners[2]];
    corner_cells places = {{splat_cell(a), splat_cell(b), splat_cell(c)}};
    weight_planes planes = planes_of(places);
    shares at[NFI_NEIGHBOUR_COUNT][GROUP_VECTORS];
#pragma GCC unroll 4
    for (uint32_t i = 0; i < GROUP_VECTORS; i++) {
#pragma GCC unroll 3
        for (nfi_neighbour side = NFI_HERE; side < sides; side++)
            at[side][i] = shares_at(&planes, centres_at(f, lane + i * LANES, side));
        fill_facing(f, lane + i * LANES, splat_word(triangle->triangle.draw), sides);
    }
    for (uint32_t i = 0; f->needs_depth_or_rhw && i < GROUP; i += LANES) {
        corner_cells copy = {{splat_cell(a), splat_cell(b), splat_cell(c)}};
        fill_depth_and_rhw(f, &copy, lane + i, sides);
    }
    const float *firsts = (const float *)(a + 1), *seconds = (const float *)(b + 1),
                *thirds = (const float *)(c + 1);
    size_t word = 0;
    for (size_t end = f->varyings->smooth_count; word < end; word++) {
        floats first = splat(firsts[word]);
        floats to_second = splat(seconds[word]) - first, to_third = splat(thirds[word]) - first;
#pragma GCC unroll 3
        for (nfi_neighbour side = NFI_HERE; side < sides; side++) {
            if (side != NFI_HERE && !(f->neighbour_words >> word & 1)) break;
            float *to = f->words[side][word] + lane;
#pragma GCC unroll 4
            for (size_t i = 0; i < GROUP_VECTORS; i++)
                store_floats(to + i * LANES, mix_corners(first, to_second, to_third, at[side][i]));
        }
    }
    for (; word < f->varyings->count; word++)
        for (size_t i = 0; i < GROUP; i += LANES)
            store_ints(f->words[NFI_HERE][word] + lane + i, splat_word(((const uint32_t *)firsts)[word]));
}

// Each lane's three corners, in half cells: an address can scale by 8, but not by 16.
typedef struct {
    alignas(64) uint32_t halves[3][LANES];
} lane_corners;

enum { HALF_CELL = sizeof(sw_cell) / 2 };

INLINE corner_cells gather_corners(const sw_cell *cells, const lane_corners *corners) {
    corner_cells found;
#pragma GCC unroll 3
    for (size_t k = 0; k < 3; k++) found.corner[k] = load_quads(cells, HALF_CELL, corners->halves[k], 1);
    return found;
}

// Whole cells, of every fourth lane from `row` on: what load_quads has before it transposes.
INLINE floats load_cells(const sw_cell *cells, const uint32_t *halves, size_t row) {
    const void *places[LANES / 4];
#pragma GCC unroll 4
    for (size_t i = 0; i < LANES / 4; i++)
        places[i] = (const uint8_t *)cells + (size_t)HALF_CELL * halves[4 * i + row];
    return (floats)load_fours(places);
}

// The shares for each of those rows, repeated for each word of a cell.
typedef struct {
    shares of_row[4];
} cell_shares;

INLINE cell_shares spread_over_cells(shares at) {
    quads second = transpose((quads){{(ints)at.second, (ints)at.second, (ints)at.second, (ints)at.second}});
    quads third = transpose((quads){{(ints)at.third, (ints)at.third, (ints)at.third, (ints)at.third}});
    cell_shares spread;
#pragma GCC unroll 4
    for (size_t row = 0; row < 4; row++)
        spread.of_row[row] = (shares){(floats)second.word[row], (floats)third.word[row]};
    return spread;
}

// Cells are mixed whole, so that one transpose serves where the three corners would need one each.
INLINE void fill_mixed_cell(const filler *f, const lane_corners *corners, const cell_shares *at, size_t cell,
                            size_t lane, uint32_t sides) {
    const sw_cell *cells = f->cells + 1 + cell;
    quads rows[NFI_NEIGHBOUR_COUNT];
#pragma GCC unroll 4
    for (size_t row = 0; row < 4; row++) {
        floats first = load_cells(cells, corners->halves[0], row);
        floats to_second = load_cells(cells, corners->halves[1], row) - first;
        floats to_third = load_cells(cells, corners->halves[2], row) - first;
#pragma GCC unroll 3
        for (nfi_neighbour side = NFI_HERE; side < sides; side++)
            rows[side].word[row] = (ints)mix_corners(first, to_second, to_third, at[side].of_row[row]);
    }
#pragma GCC unroll 3
    for (nfi_neighbour side = NFI_HERE; side < sides; side++) {
        quads words = transpose(rows[side]);
#pragma GCC unroll 4
        for (size_t k = 0; k < 4; k++) store_ints(f->words[side][4 * cell + k] + lane, words.word[k]);
    }
}

static void fill_mixed_flats(const filler *f, const lane_corners *corners, size_t lane) {
    for (size_t word = f->varyings->smooth_count; word < f->varyings->count;) {
        quads words = load_quads(f->cells + 1 + word / 4, HALF_CELL, corners->halves[0], 1);
        do store_ints(f->words[NFI_HERE][word] + lane, words.word[word % 4]);
        while (++word % 4);
    }
}

INLINE void fill_mixed_vector(const filler *f, uint32_t lane, uint32_t sides) {
    quads triangles = load_quads(f->cells, sizeof(sw_cell), f->queue->triangles + lane, 1);
    lane_corners corners;
#pragma GCC unroll 3
    for (size_t k = 0; k < 3; k++) store_ints(corners.halves[k], triangles.word[k] * 2);
    fill_facing(f, lane, triangles.word[3], sides);
    if (f->needs_depth_or_rhw) {
        corner_cells places = gather_corners(f->cells, &corners);
        fill_depth_and_rhw(f, &places, lane, sides);
    }
    weight_planes planes = planes_of(gather_corners(f->cells, &corners));
    cell_shares at[NFI_NEIGHBOUR_COUNT];
#pragma GCC unroll 3
    for (nfi_neighbour side = NFI_HERE; side < sides; side++)
        at[side] = spread_over_cells(shares_at(&planes, centres_at(f, lane, side)));
    for (size_t cell = 0, end = (f->varyings->smooth_count + 3U) / 4; cell < end; cell++)
        if (sides > 1 && f->neighbour_words >> 4 * cell & 15)
            fill_mixed_cell(f, &corners, at, cell, lane, sides);
        else
            fill_mixed_cell(f, &corners, at, cell, lane, 1);
    if (f->varyings->smooth_count < f->varyings->count) fill_mixed_flats(f, &corners, lane);
}

INLINE void fill_groups(const filler *f, uint32_t sides) {
    for (uint32_t lane = 0, count = f->queue->count; lane < count; lane += GROUP) {
        const uint32_t *triangles = f->queue->triangles + lane;
        if (matches(triangles, *triangles) == WHOLE_BLOCK)
            fill_shared_group(f, lane, sides);
        else
            for (uint32_t i = lane; i < lane + GROUP && i < count; i += LANES) fill_mixed_vector(f, i, sides);
    }
}

static void fill_from_corners(const sw_tile *tile, stage_registers registers, const sw_code *code) {
    filler f;
    f.cells = tile->cells;
    f.queue = &tile->queue;
    f.varyings = &code->varyings;
    f.origin = (pixel_centres){splat_int(tile->left * SW_SUBPIXELS + SW_SUBPIXELS / 2),
                               splat_int(tile->top * SW_SUBPIXELS + SW_SUBPIXELS / 2)};
    f.slope_bias = tile->queue.draw->material.slope_bias;
    f.needs_depth_or_rhw = false;
    f.neighbour_words = 0;
    for (nfi_neighbour side = NFI_HERE; side < (code->needs_neighbours ? NFI_NEIGHBOUR_COUNT : 1); side++) {
        for (uint32_t word = 0; word < 4 * sw_varying_cells(&code->varyings); word++) {
            float *input =
                word < code->varyings.count ? input_of(registers, side, code->varyings.slots[word]) : NULL;
            f.words[side][word] = input ? input : f.unread;
            if (input && side != NFI_HERE) f.neighbour_words |= (uint64_t)1 << word;
        }
        f.depth[side] = input_of(registers, side, NFI_SLOT_FRAG_COORD + 2);
        f.rhw[side] = input_of(registers, side, NFI_SLOT_FRAG_COORD + 3);
        f.facing[side] = input_of(registers, side, NFI_SLOT_FRONT_FACING);
        f.needs_depth_or_rhw |= f.depth[side] || f.rhw[side];
    }
    if (code->needs_neighbours)
        fill_groups(&f, NFI_NEIGHBOUR_COUNT);
    else
        fill_groups(&f, 1);
}

void KERNEL(fill_fragment_inputs)(sw_tile *tile, stage_registers registers) {
    sw_queue *queue = &tile->queue;
    const uint32_t count = queue->count;
    // The last group is filled with its last pixel.
    ints last_place = splat_word(queue->places[count - 1]),
         last_triangle = splat_word(queue->triangles[count - 1]);
    for (uint32_t lane = count; lane < count + GROUP; lane += LANES) {
        store_ints(queue->places + lane, last_place);
        store_ints(queue->triangles + lane, last_triangle);
    }
    float *x = input_of(registers, NFI_HERE, NFI_SLOT_FRAG_COORD);
    float *y = input_of(registers, NFI_HERE, NFI_SLOT_FRAG_COORD + 1);
    float left = (float)tile->left + 0.5f;
    float top = (float)((int32_t)tile->frame->target->base.size.height - tile->top) - 0.5f;
    for (size_t lane = 0; x && lane < count; lane += LANES)
        store_floats(x + lane, left + to_floats(load_ints(queue->places + lane) & 0xffff));
    for (size_t lane = 0; y && lane < count; lane += LANES)
        store_floats(y + lane, top - to_floats(load_ints(queue->places + lane) >> 16));
    const sw_code *code = queue->draw->shading->fragment.code;
    if (code->needs_corners) fill_from_corners(tile, registers, code);
}
