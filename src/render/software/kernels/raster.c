// Which pixels of a tile a triangle covers, and whether they pass the depth test.
//
// An edge's function is exact in integers, with the top-left rule as a bias of one, so neighbours
// share no pixel and leave none out. Pixel (x, y) of the tile is inside where, for each edge,
// across * x + down * y + start is not negative.
#include "render/software/frame/bins.h"
#include "tile.h"

// A triangle of at most this many blocks each way has them all tried, with no coarser test first.
enum { FEW_BLOCKS = 4, FAR_EDGE = 1 << 30 };

// A vector of triangles, set up together and then read one at a time.
typedef struct {
    alignas(64) int32_t across[3][LANES];
    int32_t down[3][LANES], start[3][LANES];
    int32_t steps[3][LANES]; // `across` and `down` as two shorts, if the triangle is small.
    float depth_across[LANES], depth_down[LANES], depth_start[LANES];
    int32_t first_block[LANES], extent[LANES]; // Rows times 16 plus columns; the extent is one less.
} triangles;

typedef struct {
    sw_tile *tile;
    const sw_draw *draw;
    sw_bounds clip;                                                       // In the tile's pixels.
    uint32_t column_masks[TILE_SIDE_BLOCKS], row_masks[TILE_SIDE_BLOCKS]; // What `clip` leaves of each block.
    uint32_t whole_columns;
    bool ragged; // `clip` cuts through blocks, so the masks are in use.
    depth_test test;
    bool writes, only_nears; // Whether this step writes the depth, and whether only nearer pixels pass.
    sw_batch batch;
} rasterizer;

INLINE floats pixel_columns(uint32_t column) {
    return to_floats(block_columns() + (int32_t)(column * BLOCK));
}
INLINE floats pixel_rows(uint32_t row, uint32_t part) {
    return to_floats(block_rows(part) + (int32_t)(row * BLOCK));
}

typedef struct {
    float across, down, start;
} depth_plane;

INLINE depth_plane plane_of(const triangles *t, uint32_t lane) {
    return (depth_plane){t->depth_across[lane], t->depth_down[lane], t->depth_start[lane]};
}

// Every depth comes from this one sum, which rises or falls steadily along x and along y. A block's
// corners therefore bound it exactly.
INLINE floats depth_at(depth_plane plane, floats x, floats y) {
    return (plane.start + plane.down * y) + plane.across * x;
}

// The products of a triangle that is larger than a tile need 64 bits.
static void set_up_large(triangles *t, uint32_t lane, const rasterizer *r, const sw_cell *triangle) {
    const sw_tile *tile = r->tile;
    int64_t x[3], y[3], area = 0;
    double depth[3], across = 0, down = 0;
    for (size_t k = 0; k < 3; k++) {
        const sw_cell *corner = &tile->cells[triangle->triangle.corners[k]];
        x[k] = corner->place.x - (tile->left * SW_SUBPIXELS + SW_SUBPIXELS / 2);
        y[k] = corner->place.y - (tile->top * SW_SUBPIXELS + SW_SUBPIXELS / 2);
        depth[k] = corner->place.depth;
    }
    for (size_t k = 0; k < 3; k++) {
        int64_t a = t->across[k][lane], b = t->down[k][lane], start = -(a * x[k] + b * y[k]);
        area += start;
        start = (start - !(a > 0 || (a == 0 && b > 0))) >> SW_SUBPIXEL_SHIFT;
        if (start < -FAR_EDGE) start = -FAR_EDGE;
        t->start[k][lane] = start > FAR_EDGE ? FAR_EDGE : (int32_t)start;
        across += (double)a * (depth[(k + 2) % 3] - depth[0]);
        down += (double)b * (depth[(k + 2) % 3] - depth[0]);
    }
    across /= (double)area;
    down /= (double)area;
    t->depth_across[lane] = (float)(across * SW_SUBPIXELS);
    t->depth_down[lane] = (float)(down * SW_SUBPIXELS);
    float bias =
        r->draw->material.slope_bias * nf_max(fabsf(t->depth_across[lane]), fabsf(t->depth_down[lane]));
    t->depth_start[lane] = (float)(depth[0] - across * (double)x[0] - down * (double)y[0]) + bias;
}

INLINE ints least_of_three(const ints v[3]) { return ints_least(v[0], ints_least(v[1], v[2])); }
INLINE ints most_of_three(const ints v[3]) { return ints_most(v[0], ints_most(v[1], v[2])); }

// Returns the lanes that are too large for the short way.
INLINE uint32_t set_up(triangles *t, const rasterizer *r, uint32_t first, uint32_t count) {
    const sw_tile *tile = r->tile;
    const sw_cell *cells = tile->cells + first;
    sw_cell padded[LANES];
    if (count < LANES) {
        for (uint32_t i = 0; i < LANES; i++) padded[i] = cells[i < count ? i : 0];
        cells = padded;
    }
    ints x[3], y[3], across[3], down[3], area = {0};
    floats depth[3];
#pragma GCC unroll 3
    for (size_t k = 0; k < 3; k++) {
        quads corner = load_quads(tile->cells, sizeof(sw_cell), (const uint32_t *)cells + k, 4);
        x[k] = corner.word[0] - (tile->left * SW_SUBPIXELS + SW_SUBPIXELS / 2);
        y[k] = corner.word[1] - (tile->top * SW_SUBPIXELS + SW_SUBPIXELS / 2);
        depth[k] = (floats)corner.word[2];
    }
#pragma GCC unroll 3
    for (size_t k = 0; k < 3; k++) {
        across[k] = y[k] - y[(k + 1) % 3];
        down[k] = x[(k + 1) % 3] - x[k];
        ints start = -(across[k] * x[k] + down[k] * y[k]), steps = (across[k] & 0xffff) | down[k] << 16;
        area += start;
        // A left edge rises, and a top edge is level and runs to the right.
        lane_mask top_left =
            either(ints_below(splat_int(0), across[k]),
                   both(ints_equal(across[k], splat_int(0)), ints_below(splat_int(0), down[k])));
        store_ints(t->start[k], pick(top_left, start, start - 1) >> SW_SUBPIXEL_SHIFT);
        store_ints(t->across[k], across[k]);
        store_ints(t->down[k], down[k]);
        store_ints(t->steps[k], steps);
    }
    floats per_area = SW_SUBPIXELS / to_floats(area), to_1 = depth[1] - depth[0], to_2 = depth[2] - depth[0];
    floats depth_across = (to_floats(across[2]) * to_1 + to_floats(across[0]) * to_2) * per_area;
    floats depth_down = (to_floats(down[2]) * to_1 + to_floats(down[0]) * to_2) * per_area;
    floats bias = most(absolute(depth_across), absolute(depth_down)) * r->draw->material.slope_bias;
    floats to_origin =
        (depth_across * to_floats(x[0]) + depth_down * to_floats(y[0])) * (1.0f / SW_SUBPIXELS);
    store_floats(t->depth_across, depth_across);
    store_floats(t->depth_down, depth_down);
    store_floats(t->depth_start, depth[0] - to_origin + bias);

    ints low_x = least_of_three(x), low_y = least_of_three(y), high_x = most_of_three(x),
         high_y = most_of_three(y);
    ints left = ints_most((low_x + (SW_SUBPIXELS - 1)) >> SW_SUBPIXEL_SHIFT, splat_int(r->clip.left)) >> 2;
    ints top = ints_most((low_y + (SW_SUBPIXELS - 1)) >> SW_SUBPIXEL_SHIFT, splat_int(r->clip.top)) >> 2;
    ints right = ints_least((high_x - 1) >> SW_SUBPIXEL_SHIFT, splat_int(r->clip.right - 1)) >> 2;
    ints bottom = ints_least((high_y - 1) >> SW_SUBPIXEL_SHIFT, splat_int(r->clip.bottom - 1)) >> 2;
    store_ints(t->first_block, top << 4 | left);
    store_ints(t->extent, (bottom - top) << 4 | (right - left));

    lane_mask large = ints_below(splat_int(SW_SMALL_EXTENT - 1), ints_most(high_x - low_x, high_y - low_y));
    for (uint32_t bits = mask_bits(both(large, first_lanes(count))); bits;) {
        uint32_t lane = take_bit(&bits);
        set_up_large(t, lane, r, &cells[lane]);
    }
    return mask_bits(
        either(large, ints_below(splat_int(FEW_BLOCKS - 1), ints_most(right - left, bottom - top))));
}

// The usual opaque pixel: it passes if it is no farther, and writes its depth and its triangle.
INLINE floats keep_nearest(sw_tile *tile, size_t pixel, lane_mask inside, floats depth, uint32_t triangle) {
    floats old = load_floats(tile->depth + pixel);
    lane_mask passed = both(inside, at_most(depth, old));
    depth = pick_floats(passed, depth, old);
    // Whole stores, because the next triangle often loads this block, and a masked store would stall it.
    store_floats(tile->depth + pixel, depth);
    store_ints(tile->visible + pixel, pick(passed, splat_word(triangle), load_ints(tile->visible + pixel)));
    return depth;
}

// Any other pixel. Returns the lanes that pass; *depth becomes what the tile now holds.
INLINE uint32_t test_depth(rasterizer *r, size_t pixel, uint32_t inside, floats *depth, uint32_t triangle) {
    sw_tile *tile = r->tile;
    floats old = load_floats(tile->depth + pixel);
    uint32_t passed = inside & passing_lanes(&r->test, *depth, old);
    if (r->draw->deferred)
        store_ints(tile->visible + pixel,
                   pick(bits_mask(passed), splat_word(triangle), load_ints(tile->visible + pixel)));
    if (!r->writes) {
        store_floats(r->batch.depth + r->batch.count * BLOCK_PIXELS + pixel % BLOCK_PIXELS, *depth);
        return passed;
    }
    *depth = pick_floats(bits_mask(passed), *depth, old);
    store_floats(tile->depth + pixel, *depth);
    return passed;
}

// A pixel that is shaded at once, under the usual depth test. Returns as test_depth does.
INLINE uint32_t test_nearest(sw_tile *tile, size_t pixel, lane_mask inside, floats *depth, float *for_later) {
    floats old = load_floats(tile->depth + pixel);
    lane_mask passed = both(inside, at_most(*depth, old));
    if (for_later) {
        store_floats(for_later, *depth);
    } else {
        *depth = pick_floats(passed, *depth, old);
        store_floats(tile->depth + pixel, *depth);
    }
    return mask_bits(passed);
}

// Each has a loop of its own. The first three are for the usual depth test and an unragged clip.
typedef enum { WALK_OPAQUE, WALK_SHADED_WRITING, WALK_SHADED, WALK_ANY } walk_kind;

typedef struct {
    ints in_block[3]; // Each edge's steps to the first vector of a block's pixels.
    uint32_t lane, triangle;
    // Copies, which stay in registers: the compiler must assume that a vector's store changes the originals.
    depth_plane plane;
    sw_tile *tile;
} walk;

INLINE void cover_block(rasterizer *r, const triangles *t, const walk *w, uint32_t column, uint32_t row,
                        bool whole, walk_kind kind) {
    uint32_t block = row * TILE_SIDE_BLOCKS + column, passed = 0;
    uint32_t allowed = r->ragged ? r->column_masks[column] & r->row_masks[row] : WHOLE_BLOCK;
    float *for_later = r->batch.depth + r->batch.count * BLOCK_PIXELS;
    floats farthest = splat(-INFINITY);
#pragma GCC unroll 4
    for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
        ints edges = {0};
#pragma GCC unroll 3
        for (size_t k = 0; k < 3; k++)
            if (!whole)
                edges |= w->in_block[k] +
                         (t->start[k][w->lane] + t->across[k][w->lane] * (int32_t)(column * BLOCK) +
                          t->down[k][w->lane] * (int32_t)(row * BLOCK + part / BLOCK));
        floats depth = depth_at(w->plane, pixel_columns(column), pixel_rows(row, part));
        lane_mask inside = not_negative(edges);
        size_t pixel = block * BLOCK_PIXELS + part;
        if (kind == WALK_OPAQUE)
            depth = keep_nearest(w->tile, pixel, inside, depth, w->triangle);
        else if (kind == WALK_ANY)
            passed |= test_depth(r, pixel, mask_bits(inside) & allowed >> part, &depth, w->triangle) << part;
        else
            passed |=
                test_nearest(w->tile, pixel, inside, &depth, kind == WALK_SHADED ? for_later + part : NULL)
                << part;
        farthest = most(depth, farthest);
    }
    if (kind == WALK_ANY ? r->writes && !(whole && r->only_nears) : kind != WALK_SHADED && !whole)
        w->tile->farthest[block] = greatest_lane(farthest);
    if (kind == WALK_OPAQUE || (kind == WALK_ANY && r->draw->deferred) || !passed) return;
    r->batch.blocks[r->batch.count] = block;
    r->batch.masks[r->batch.count] = passed;
    if (++r->batch.count == BATCH_BLOCKS) KERNEL(shade_batch)(w->tile, &r->batch);
}

typedef struct {
    uint32_t touched, whole;
} row_cover;

// Judges a row of blocks at once, a lane to a block, by the corner of each that is best and worst.
INLINE row_cover judge_row(rasterizer *r, const triangles *t, uint32_t lane, uint32_t row, uint32_t columns) {
    row_cover cover = {0};
    uint32_t clean = columns;
    if (r->ragged) clean &= r->row_masks[row] == WHOLE_BLOCK ? r->whole_columns : 0;
    float near_x = t->depth_across[lane] < 0 ? BLOCK - 1 : 0,
          near_y = t->depth_down[lane] < 0 ? BLOCK - 1 : 0;
#pragma GCC unroll 4
    for (uint32_t part = 0; part < TILE_SIDE_BLOCKS; part += LANES) {
        if (!(columns >> part & ALL_LANES)) continue;
        ints x = (lane_numbers() + (int32_t)part) * BLOCK, best = {0}, worst = {0};
#pragma GCC unroll 3
        for (size_t k = 0; k < 3; k++) {
            int32_t across = t->across[k][lane], down = t->down[k][lane];
            ints edge = x * across + (t->start[k][lane] + down * (int32_t)(row * BLOCK));
            best |= edge + (sw_most(across, 0) + sw_most(down, 0)) * (BLOCK - 1);
            worst |= edge + (sw_least(across, 0) + sw_least(down, 0)) * (BLOCK - 1);
        }
        lane_mask touched = not_negative(best), whole = both(not_negative(worst), bits_mask(clean >> part));
        if (r->only_nears) {
            float *bounds = r->tile->farthest + row * TILE_SIDE_BLOCKS + part, y = (float)(row * BLOCK);
            floats farthest = load_floats(bounds);
            touched =
                both(touched, at_most(depth_at(plane_of(t, lane), to_floats(x) + near_x, splat(y + near_y)),
                                      farthest));
            floats own = depth_at(plane_of(t, lane), to_floats(x) + (BLOCK - 1 - near_x),
                                  splat(y + (BLOCK - 1 - near_y)));
            if (r->writes) store_floats(bounds, pick_floats(whole, least(own, farthest), farthest));
        }
        cover.touched |= mask_bits(touched) << part;
        cover.whole |= mask_bits(whole) << part;
    }
    cover.touched &= columns;
    cover.whole &= cover.touched;
    return cover;
}

INLINE void walk_rows(rasterizer *r, const triangles *t, uint32_t lane, uint32_t triangle, walk_kind kind) {
    walk w = {.lane = lane, .triangle = triangle, .plane = plane_of(t, lane), .tile = r->tile};
    for (size_t k = 0; k < 3; k++)
        w.in_block[k] = block_columns() * t->across[k][lane] + block_rows(0) * t->down[k][lane];
    uint32_t first = (uint32_t)t->first_block[lane], extent = (uint32_t)t->extent[lane];
    uint32_t columns = ((2U << (extent & 15)) - 1) << (first & 15);
    r->batch.triangle = triangle;
    for (uint32_t row = first >> 4; row <= (first + extent) >> 4; row++) {
        row_cover cover = judge_row(r, t, lane, row, columns);
        for (uint32_t bits = cover.whole; bits;) cover_block(r, t, &w, take_bit(&bits), row, true, kind);
        for (uint32_t bits = cover.touched & ~cover.whole; bits;)
            cover_block(r, t, &w, take_bit(&bits), row, false, kind);
    }
    if (kind != WALK_OPAQUE && r->batch.count) KERNEL(shade_batch)(r->tile, &r->batch);
}

static void walk_usual(rasterizer *r, const triangles *t, uint32_t lane, uint32_t triangle) {
    walk_rows(r, t, lane, triangle, WALK_OPAQUE);
}

static void walk_other(rasterizer *r, const triangles *t, uint32_t lane, uint32_t triangle, walk_kind kind) {
    if (kind == WALK_SHADED_WRITING)
        walk_rows(r, t, lane, triangle, WALK_SHADED_WRITING);
    else if (kind == WALK_SHADED)
        walk_rows(r, t, lane, triangle, WALK_SHADED);
    else
        walk_rows(r, t, lane, triangle, WALK_ANY);
}

// A visit is a lane times 256 plus a block.
typedef uint16_t visits __attribute__((vector_size(2 * FEW_BLOCKS * FEW_BLOCKS)));

// Small triangles' blocks are first listed and then visited in one flat loop: a loop for each
// triangle would end at a count that no branch predictor can guess.
INLINE uint32_t list_visits(const triangles *t, uint32_t lane, uint16_t *to) {
    static const visits by_width[FEW_BLOCKS] = {{0, 16, 32, 48},
                                                {0, 1, 16, 17, 32, 33, 48, 49},
                                                {0, 1, 2, 16, 17, 18, 32, 33, 34, 48, 49, 50},
                                                {0, 1, 2, 3, 16, 17, 18, 19, 32, 33, 34, 35, 48, 49, 50, 51}};
    uint32_t extent = (uint32_t)t->extent[lane];
    visits listed = by_width[extent & 15] + (uint16_t)(lane << 8 | (uint32_t)t->first_block[lane]);
    memcpy(to, &listed, sizeof listed);
    return ((extent & 15) + 1) * ((extent >> 4) + 1);
}

INLINE void make_visits(sw_tile *tile, const triangles *t, uint32_t first, const uint16_t *list,
                        uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t lane = list[i] >> 8, block = list[i] & 255;
        ints corner = splat_word((block & 15) * BLOCK | (block >> 4) * BLOCK << 16);
#pragma GCC unroll 4
        for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
            ints places = corner + (block_columns() | block_rows(part) << 16), edges = {0};
#pragma GCC unroll 3
            for (size_t k = 0; k < 3; k++)
                edges |= dot_shorts((shorts)places, (shorts)splat_int(t->steps[k][lane])) + t->start[k][lane];
            floats depth = depth_at(plane_of(t, lane), to_floats(places & 0xffff), to_floats(places >> 16));
            keep_nearest(tile, block * BLOCK_PIXELS + part, not_negative(edges), depth, first + lane);
        }
    }
}

INLINE void rasterize_usual(rasterizer *r, const triangles *t, uint32_t first, uint32_t count,
                            uint32_t long_way) {
    uint16_t list[LANES * FEW_BLOCKS * FEW_BLOCKS];
    for (uint32_t lane = 0; lane < count; lane++) {
        uint32_t listed = 0, end = (uint32_t)__builtin_ctz((long_way | 1U << count) >> lane << lane);
        for (; lane < end; lane++) listed += list_visits(t, lane, list + listed);
        make_visits(r->tile, t, first, list, listed);
        if (lane < count) walk_usual(r, t, lane, first + lane);
    }
}

static uint32_t span_bits(int32_t first, int32_t end, int32_t block) {
    int32_t low = sw_least(sw_most(first - block * BLOCK, 0), BLOCK),
            high = sw_least(sw_most(end - block * BLOCK, 0), BLOCK);
    return (1U << high) - (1U << low);
}

static void set_clip(rasterizer *r) {
    const sw_tile *tile = r->tile;
    sw_bounds clip = r->draw->clip;
    r->clip = (sw_bounds){clip.left - tile->left, clip.top - tile->top, clip.right - tile->left,
                          clip.bottom - tile->top};
    sw_bounds_limit(&r->clip, (sw_bounds){0, 0, SW_TILE, SW_TILE});
    // Pixels past the target's own edge are never stored, so they need no mask.
    nf_size size = tile->frame->target->base.size;
    int32_t right = clip.right == (int32_t)size.width ? SW_TILE : r->clip.right;
    int32_t bottom = clip.bottom == (int32_t)size.height ? SW_TILE : r->clip.bottom;
    r->ragged = (r->clip.left | r->clip.top | right | bottom) % BLOCK;
    r->whole_columns = 0;
    for (int32_t i = 0; r->ragged && i < TILE_SIDE_BLOCKS; i++) {
        uint32_t rows = span_bits(r->clip.top, bottom, i);
        r->column_masks[i] = span_bits(r->clip.left, right, i) * 0x1111;
        r->row_masks[i] = ((rows & 1) | (rows & 2) << 3 | (rows & 4) << 6 | (rows & 8) << 9) * 15;
        r->whole_columns |= (uint32_t)(r->column_masks[i] == WHOLE_BLOCK) << i;
    }
}

static walk_kind kind_of(const rasterizer *r) {
    if (r->draw->material.depth_test != NF_DEPTH_LESS_EQUAL || r->ragged || r->draw->skips_early_test)
        return WALK_ANY;
    if (r->draw->deferred) return r->writes ? WALK_OPAQUE : WALK_ANY;
    return r->writes ? WALK_SHADED_WRITING : WALK_SHADED;
}

void KERNEL(rasterize)(sw_tile *tile, const sw_draw *draw, uint32_t first, uint32_t count) {
    const nf_material *material = &draw->material;
    rasterizer r;
    r.tile = tile;
    r.draw = r.batch.draw = draw;
    r.batch.count = 0;
    r.test = depth_test_of(draw->skips_early_test ? NF_DEPTH_ALWAYS : material->depth_test);
    r.writes = !material->no_depth_write && material->alpha_cutoff <= 0 && !draw->settles_depth_late;
    r.only_nears = !r.test.greater && (r.test.less || !r.writes);
    set_clip(&r);
    walk_kind kind = kind_of(&r);

    for (uint32_t end = first + count; first < end; first += LANES) {
        triangles t;
        uint32_t some = end - first < LANES ? end - first : LANES, long_way = set_up(&t, &r, first, some);
        if (kind == WALK_OPAQUE)
            rasterize_usual(&r, &t, first, some, long_way);
        else
            for (uint32_t lane = 0; lane < some; lane++) walk_other(&r, &t, lane, first + lane, kind);
    }
}
