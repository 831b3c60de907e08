// There is no set-up for each triangle before this point: most triangles of a dense mesh end with one
// visible pixel or none. A batch of one triangle sets up once; otherwise each lane sets up its own.
#include "interpolate.h"

#include "planes.h"

INLINE corner_cells fetch(const sw_tile *tile, const sw_batch *batch, size_t cell, uint32_t vector,
                          bool shared) {
    corner_cells found;
#pragma GCC unroll 3
    for (size_t k = 0; k < 3; k++)
        if (shared) {
            found.corner[k] =
                splat_cell(&tile->cells[tile->cells[batch->triangle].triangle.corners[k] + cell]);
        } else {
            found.corner[k] =
                load_quads(tile->cells + cell, sizeof(sw_cell), batch->corners[k] + vector * LANES, 1);
        }
    return found;
}

// How far the value at the pixel is from the first corner's.
INLINE floats offset_at(const corner_cells *cells, size_t word, const weights *at) {
    return gap_to(cells, 1, word) * at->second + gap_to(cells, 2, word) * at->third;
}

INLINE ints number_at(const corner_cells *cells, size_t word, const weights *at) {
    return (ints)((floats)cells->corner[0].word[word] + offset_at(cells, word, at));
}

INLINE shorts shorts_at(const corner_cells *cells, size_t word, const weights *at) {
    shorts a = (shorts)cells->corner[0].word[word];
    shorts partly = mix_shorts(a, (shorts)cells->corner[1].word[word], at->second_factor);
    // Rounding may overshoot by a step, which must not wrap round.
    shorts sum = add_shorts(partly, scale_shorts((shorts)cells->corner[2].word[word] - a, at->third_factor));
    return shorts_most(sum, splat_shorts(0, 0));
}

INLINE colors colors_at(const corner_cells *cells, size_t word, const weights *at) {
    return (colors){shorts_at(cells, word, at), shorts_at(cells, word + 1, at)};
}

typedef struct {
    floats across, down;
} texel_steps;

// A coordinate's derivatives along x and y. They are exact, so a pixel needs no neighbours from its
// own triangle.
INLINE texel_steps steps_of(const corner_cells *cells, size_t word, const weight_planes *planes,
                            const weights *at, int32_t texels) {
    floats to_second = gap_to(cells, 1, word), to_third = gap_to(cells, 2, word);
    floats across = planes->second.across * to_second + planes->third.across * to_third;
    floats down = planes->second.down * to_second + planes->third.down * to_third;
    floats offset = offset_at(cells, word, at), scale = at->per_total * (float)(texels * SW_SUBPIXELS);
    return (texel_steps){(across - offset * planes->total.across) * scale,
                         (down - offset * planes->total.down) * scale};
}

INLINE void place_in_texture(texture_places *places, uint32_t i, const sw_sampler *sampler, bool trilinear,
                             const corner_cells *cells, size_t word, const weight_planes *planes,
                             const weights *at) {
    places->u[i] = (floats)number_at(cells, word, at);
    places->v[i] = (floats)number_at(cells, word + 1, at);
    if (!trilinear) return;
    texel_steps u = steps_of(cells, word, planes, at, sampler->texture->widths[0]);
    texel_steps v = steps_of(cells, word + 1, planes, at, sampler->texture->heights[0]);
    // By length: the greater of u and v alone would be half a level too sharp on a diagonal.
    places->footprint[i] =
        square_root(most(u.across * u.across + v.across * v.across, u.down * u.down + v.down * v.down));
}

INLINE pixel_centres centres_of(const sw_tile *tile, const sw_batch *batch, uint32_t i) {
    uint32_t block = batch->blocks[i * LANES / BLOCK_PIXELS], part = i * LANES % BLOCK_PIXELS;
    int32_t left = tile->left + (int32_t)(block % TILE_SIDE_BLOCKS * BLOCK);
    int32_t top = tile->top + (int32_t)(block / TILE_SIDE_BLOCKS * BLOCK + part / BLOCK);
    return (pixel_centres){(block_columns() * SW_SUBPIXELS + SW_SUBPIXELS / 2) + left * SW_SUBPIXELS,
                           (block_rows(0) * SW_SUBPIXELS + SW_SUBPIXELS / 2) + top * SW_SUBPIXELS};
}

// What is known of a loop when it is compiled.
typedef struct {
    bool shared;  // One triangle for all the pixels.
    bool only_uv; // One texture without mipmaps, and no colour or fog.
} loop_kind;

INLINE bool needs_weights(const sw_draw *draw) {
    return draw->shading_cells > SW_CELL_POSITION || draw->fog.source == SW_FOG_BY_CELL;
}

INLINE void interpolate_surface(const sw_tile *tile, const sw_batch *batch, pixel_values *restrict values,
                                weights *restrict kept, loop_kind kind) {
    const sw_draw *draw = batch->draw;
    const uint32_t stages = kind.only_uv ? 1 : draw->stage_count,
                   vectors = batch->count * (BLOCK_PIXELS / LANES);
    const bool has_extra = !kind.only_uv && (draw->specular || stages > 1);
    const bool trilinear[2] = {!kind.only_uv && draw->samplers[0].filter == NF_FILTER_TRILINEAR,
                               draw->samplers[1].filter == NF_FILTER_TRILINEAR};
    const bool fog_by_w = draw->fog.source == SW_FOG_BY_W, keeps_weights = needs_weights(draw);
    const float depth_per_w = fabsf(draw->fog.depth_per_w);
    weight_planes planes = planes_of(fetch(tile, batch, SW_CELL_PLACE, 0, true));
    corner_cells surface = fetch(tile, batch, SW_CELL_SURFACE, 0, true);
    corner_cells extra = fetch(tile, batch, has_extra ? SW_CELL_EXTRA : SW_CELL_SURFACE, 0, true);
    for (uint32_t i = 0; i < vectors; i++) {
        if (!kind.shared) planes = planes_of(fetch(tile, batch, SW_CELL_PLACE, i, false));
        weights at = weigh(&planes, centres_of(tile, batch, i));
        if (!kind.shared) surface = fetch(tile, batch, SW_CELL_SURFACE, i, false);
        if (stages)
            place_in_texture(&values->places[0], i, &draw->samplers[0], trilinear[0], &surface, 0, &planes,
                             &at);
        if (kind.only_uv) continue;
        values->diffuse[i] = colors_at(&surface, 2, &at);
        if (fog_by_w) values->distance[i] = planes.area * depth_per_w * at.per_total;
        if (keeps_weights) kept[i] = at;
        if (!has_extra) continue;
        if (!kind.shared) extra = fetch(tile, batch, SW_CELL_EXTRA, i, false);
        values->specular[i] = colors_at(&extra, 0, &at);
        if (stages > 1)
            place_in_texture(&values->places[1], i, &draw->samplers[1], trilinear[1], &extra, 2, &planes,
                             &at);
    }
}

INLINE void interpolate_cell(const sw_tile *tile, const sw_batch *batch, size_t cell, const weights *kept,
                             quads *restrict values, bool shared, bool holds_colors) {
    corner_cells cells = fetch(tile, batch, cell, 0, true);
    for (uint32_t i = 0, vectors = batch->count * (BLOCK_PIXELS / LANES); i < vectors; i++) {
        if (!shared) cells = fetch(tile, batch, cell, i, false);
#pragma GCC unroll 4
        for (size_t word = 0; word < 4; word++)
            values[i].word[word] =
                holds_colors ? (ints)shorts_at(&cells, word, &kept[i]) : number_at(&cells, word, &kept[i]);
    }
}

// Turns depths along the view into distances along each pixel's ray.
static void lengthen_to_range(const sw_tile *tile, const sw_batch *batch, floats *restrict distance) {
    const sw_fog fog = batch->draw->fog;
    for (uint32_t i = 0, vectors = batch->count * (BLOCK_PIXELS / LANES); i < vectors; i++) {
        pixel_centres at = centres_of(tile, batch, i);
        floats across = to_floats(at.x) * fog.slope_step.x + fog.slope_start.x;
        floats down = to_floats(at.y) * fog.slope_step.y + fog.slope_start.y;
        distance[i] *= square_root(across * across + down * down + 1);
    }
}

INLINE void distance_from_cell(const sw_tile *tile, const sw_batch *batch, const weights *kept,
                               floats *restrict distance, bool shared) {
    const sw_draw *draw = batch->draw;
    const bool by_range = draw->view->fog.by_range, affine = nfi_is_affine(&draw->world_view);
    corner_cells cells = fetch(tile, batch, draw->shading_cells, 0, true);
    for (uint32_t i = 0, vectors = batch->count * (BLOCK_PIXELS / LANES); i < vectors; i++) {
        if (!shared) cells = fetch(tile, batch, draw->shading_cells, i, false);
        floats found = (floats)number_at(&cells, 2, &kept[i]);
        if (by_range) {
            floats x = (floats)number_at(&cells, 0, &kept[i]), y = (floats)number_at(&cells, 1, &kept[i]);
            found = square_root(x * x + y * y + found * found);
        }
        distance[i] = absolute(affine ? found : found / (floats)number_at(&cells, 3, &kept[i]));
    }
}

INLINE void interpolate_all(const sw_tile *tile, const sw_batch *batch, pixel_values *values, bool shared) {
    weights kept[BATCH_VECTORS];
    interpolate_surface(tile, batch, values, kept, (loop_kind){.shared = shared});
    sw_fog_source fog = batch->draw->fog.source;
    if (fog == SW_FOG_BY_CELL) distance_from_cell(tile, batch, kept, values->distance, shared);
    if (fog == SW_FOG_BY_W && batch->draw->view->fog.by_range)
        lengthen_to_range(tile, batch, values->distance);
    if (batch->draw->shading_cells <= SW_CELL_POSITION) return;
    interpolate_cell(tile, batch, SW_CELL_POSITION, kept, values->position, shared, false);
    if (batch->draw->material.shading == NF_SHADING_PIXEL)
        interpolate_cell(tile, batch, SW_CELL_NORMAL, kept, values->normal, shared, false);
    else
        interpolate_cell(tile, batch, SW_CELL_NORMAL, kept, values->normal, shared, true);
}

void KERNEL(interpolate)(const sw_tile *tile, const sw_batch *batch, pixel_values *values) {
    const sw_draw *draw = batch->draw;
    if (!batch->triangle)
        interpolate_all(tile, batch, values, false);
    else if (draw->white && draw->shading_cells == SW_CELL_EXTRA && !draw->fog.source &&
             draw->samplers[0].filter != NF_FILTER_TRILINEAR)
        interpolate_surface(tile, batch, values, NULL, (loop_kind){.shared = true, .only_uv = true});
    else
        interpolate_all(tile, batch, values, true);
}
