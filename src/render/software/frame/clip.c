#include "clip.h"

#include "bins.h"
#include "core/assert.h"
#include "shading.h"

#include <string.h>

typedef enum { NEAR_PLANE, FAR_PLANE, LEFT_PLANE, RIGHT_PLANE, TOP_PLANE, BOTTOM_PLANE, PLANES } clip_plane;

enum { MAX_CORNERS = 3 + PLANES };

// A program's corner does not carry its varyings, which may be many, but one cell from which they are mixed
// when it is stored: the shares of the primitive's second and third vertices, and gl_PointCoord.
enum { CELL_SHARES = SW_CELL_PLACE + 1, POINT_S = 2, POINT_T = 3 };

typedef struct {
    double x, y, z, w; // Doubles, because a cut through the near plane cancels most of a float's digits.
    sw_cell cells[SW_MAX_VERTEX_CELLS];
    uint32_t cell; // Zero until it is in the pool.
} corner;

typedef struct {
    corner corners[MAX_CORNERS + 1];
    uint32_t count;
} polygon;

typedef struct {
    sw_worker *worker;
    const sw_draw *draw;
    uint32_t draw_number; // As a triangle's cell has it.
    const sw_corner *vertices;
    uint32_t vertex_count;
} cutter;

static void load_fixed_corner(const sw_draw *draw, sw_corner from, const sw_cell *cells, corner *to) {
    NFI_ASSERT(draw->vertex_cells <= SW_MAX_VERTEX_CELLS);
    memcpy(to->cells, cells, draw->vertex_cells * sizeof *cells);
    nf_vec3 p = from.source->position;
    double w = draw->screen_space && from.source->rhw != 0 ? 1.0 / from.source->rhw : 1, out[4];
    const float(*m)[4] = draw->to_screen.m;
    for (size_t k = 0; k < 4; k++)
        out[k] = ((double)p.x * m[0][k] + (double)p.y * m[1][k] + (double)p.z * m[2][k] + m[3][k]) * w;
    to->x = out[0], to->y = out[1], to->z = out[2], to->w = out[3];
}

static void load_program_corner(const cutter *cut, uint32_t number, const sw_cell *cells, corner *to) {
    const float *p = cut->worker->scratch->positions[cut->vertices[number].vertex].numbers;
    const float(*m)[4] = cut->draw->to_screen.m;
    to->cells[SW_CELL_PLACE] = cells[SW_CELL_PLACE];
    to->cells[CELL_SHARES] = (sw_cell){.numbers = {number == 1, number == 2}};
    to->x = (double)p[0] * m[0][0] + (double)p[3] * m[3][0];
    to->y = (double)p[1] * m[1][1] + (double)p[3] * m[3][1];
    to->z = p[2];
    to->w = p[3];
}

static bool load_corner(const cutter *cut, uint32_t number, corner *to) {
    sw_corner from = cut->vertices[number];
    const sw_cell *cells = &cut->worker->frame->pool.cells[from.cell];
    if (cut->draw->shading)
        load_program_corner(cut, number, cells, to);
    else
        load_fixed_corner(cut->draw, from, cells, to);
    bool outside = (int32_t)cells->words[3] < 0;
    to->cell = outside ? 0 : from.cell;
    return !(outside && cells->words[3] & SW_OUT_NOT_FINITE);
}

static double depth_inside(const corner *c, clip_plane plane) {
    switch (plane) {
    case NEAR_PLANE: return c->z;
    case FAR_PLANE: return c->w - c->z;
    case LEFT_PLANE: return c->x - SW_GUARD_LOW * c->w;
    case RIGHT_PLANE: return SW_GUARD_HIGH * c->w - c->x;
    case TOP_PLANE: return c->y - SW_GUARD_LOW * c->w;
    default: return SW_GUARD_HIGH * c->w - c->y;
    }
}

// Not negative on the side that is kept.
static double distance(const corner *c, clip_plane plane) {
    double inside = depth_inside(c, plane);
    // A corner that the vertex stage kept is kept here too, or its neighbours would see a crack.
    return c->cell && inside < 0 ? 0 : inside;
}

static uint32_t mix_colors(uint32_t a, uint32_t b, double t) {
    double low = (a & 0xffff) * (1 - t) + (b & 0xffff) * t, high = (a >> 16) * (1 - t) + (b >> 16) * t;
    return (uint32_t)(low + 0.5) | (uint32_t)(high + 0.5) << 16;
}

// Always from the inner corner, so that both triangles along an edge cut it at the same point.
static corner cut_edge(const sw_draw *draw, const corner *in, const corner *out, clip_plane plane) {
    double t = distance(in, plane) / (distance(in, plane) - distance(out, plane));
    corner made = {in->x + (out->x - in->x) * t, in->y + (out->y - in->y) * t, in->z + (out->z - in->z) * t,
                   in->w + (out->w - in->w) * t};
    if (draw->shading) {
        const float *a = in->cells[CELL_SHARES].numbers, *b = out->cells[CELL_SHARES].numbers;
        for (size_t k = 0; k < 2; k++)
            made.cells[CELL_SHARES].numbers[k] = (float)(a[k] * (1 - t) + b[k] * t);
        return made;
    }
    const uint32_t color_words[SW_MAX_VERTEX_CELLS] = {
        [SW_CELL_SURFACE] = 12,
        [SW_CELL_EXTRA] = 3,
        [SW_CELL_NORMAL] = draw->material.shading == NF_SHADING_PIXEL ? 0 : 15};
    for (uint32_t i = SW_CELL_SURFACE; i < draw->vertex_cells; i++)
        for (uint32_t k = 0; k < 4; k++) {
            const sw_cell *a = &in->cells[i], *b = &out->cells[i];
            if (i < draw->shading_cells && color_words[i] >> k & 1)
                made.cells[i].words[k] = mix_colors(a->words[k], b->words[k], t);
            else
                made.cells[i].numbers[k] = (float)(a->numbers[k] * (1 - t) + b->numbers[k] * t);
        }
    return made;
}

static void cut_polygon(const sw_draw *draw, polygon *shape, clip_plane plane) {
    uint32_t inside = 0;
    for (uint32_t i = 0; i < shape->count; i++)
        inside |= (uint32_t)(distance(&shape->corners[i], plane) >= 0) << i;
    if (inside + 1 == 1U << shape->count) return;
    polygon kept;
    kept.count = 0;
    for (uint32_t i = 0; i < shape->count && kept.count < MAX_CORNERS; i++) {
        uint32_t next = (i + 1) % shape->count;
        const corner *a = &shape->corners[i], *b = &shape->corners[next];
        if (inside >> i & 1) kept.corners[kept.count++] = *a;
        if ((inside >> i ^ inside >> next) & 1)
            kept.corners[kept.count++] =
                inside >> i & 1 ? cut_edge(draw, a, b, plane) : cut_edge(draw, b, a, plane);
    }
    NFI_ASSERT(kept.count <= NF_COUNT(kept.corners));
    shape->count = kept.count;
    memcpy(shape->corners, kept.corners, kept.count * sizeof *kept.corners);
}

static int32_t snap(double pixels) {
    double inside = pixels > SW_GUARD_LOW ? pixels : SW_GUARD_LOW; // Also for NaN.
    if (inside > SW_GUARD_HIGH) inside = SW_GUARD_HIGH;
    return (int32_t)floor(inside * SW_SUBPIXELS + 0.5);
}

static bool project(const sw_draw *draw, corner *c) {
    if (c->cell) return true;
    float depth = nf_clamp((float)(c->z / c->w), 0, 1) * draw->depth_scale + draw->depth_offset;
    c->cells[0] = (sw_cell){.place = {snap(c->x / c->w), snap(c->y / c->w), depth, (float)(1 / c->w)}};
    return c->w > 0;
}

static void mix_varyings(const cutter *cut, const corner *c, sw_cell *to) {
    const sw_varyings *varyings = &cut->draw->shading->varyings;
    const float *own = c->cells[CELL_SHARES].numbers;
    const double shares[3] = {1.0 - own[0] - own[1], own[0], own[1]};
    const sw_cell *pool = cut->worker->frame->pool.cells;
    // The last vertex has the flat ones.
    memcpy(to, &pool[cut->vertices[cut->vertex_count - 1].cell], cut->draw->vertex_cells * sizeof *to);
    to[SW_CELL_PLACE] = c->cells[SW_CELL_PLACE];
    for (uint32_t word = 0; word < varyings->smooth_count; word++) {
        uint32_t cell = 1 + word / 4, slot = varyings->slots[word];
        double sum = 0;
        for (uint32_t k = 0; k < cut->vertex_count; k++)
            sum += shares[k] * pool[cut->vertices[k].cell + cell].numbers[word % 4];
        to[cell].numbers[word % 4] =
            slot < NFI_SLOT_USER ? own[POINT_S + slot - NFI_SLOT_POINT_COORD] : (float)sum;
    }
}

static bool store_corner(const cutter *cut, corner *c) {
    if (c->cell) return true;
    c->cell = nfi_sw_take_cells(cut->worker, cut->draw->vertex_cells);
    if (!c->cell) return false;
    sw_cell *to = &cut->worker->frame->pool.cells[c->cell];
    if (cut->draw->shading)
        mix_varyings(cut, c, to);
    else
        memcpy(to, c->cells, cut->draw->vertex_cells * sizeof *to);
    return true;
}

// Twice the area; above zero for clockwise.
static int64_t area(const corner *a, const corner *b, const corner *c) {
    int64_t x = a->cells->place.x, y = a->cells->place.y;
    return (b->cells->place.x - x) * (c->cells->place.y - y) -
           (b->cells->place.y - y) * (c->cells->place.x - x);
}

static void bin_triangle(const cutter *cut, corner *a, corner *b, corner *c) {
    const sw_cell *p = a->cells, *q = b->cells, *r = c->cells;
    sw_bounds pixels = {SW_PIXEL_FROM(sw_least(p->place.x, sw_least(q->place.x, r->place.x))),
                        SW_PIXEL_FROM(sw_least(p->place.y, sw_least(q->place.y, r->place.y))),
                        SW_PIXEL_FROM(sw_most(p->place.x, sw_most(q->place.x, r->place.x))),
                        SW_PIXEL_FROM(sw_most(p->place.y, sw_most(q->place.y, r->place.y)))};
    int64_t turn = area(a, b, c);
    if (!turn || !sw_bounds_limit(&pixels, cut->draw->clip)) return;
    if (!store_corner(cut, a) || !store_corner(cut, b) || !store_corner(cut, c)) return;
    sw_cell cell = {.triangle = {{a->cell, turn > 0 ? b->cell : c->cell, turn > 0 ? c->cell : b->cell},
                                 cut->draw_number}};
    sw_bin_add(cut->worker, cell, sw_tiles_of(pixels));
}

static corner moved(const corner *from, int32_t x, int32_t y) {
    corner made = *from;
    made.cell = 0;
    made.cells->place.x += x;
    made.cells->place.y += y;
    return made;
}

// A band one pixel thick along its shorter axis, which gives one pixel to each column or row.
static void bin_band(const cutter *cut, const corner *a, const corner *b) {
    int64_t across = b->cells->place.x - a->cells->place.x, down = b->cells->place.y - a->cells->place.y;
    int32_t x = across * across < down * down ? SW_SUBPIXELS / 2 : 0, y = SW_SUBPIXELS / 2 - x;
    corner band[4] = {moved(a, -x, -y), moved(b, -x, -y), moved(b, x, y), moved(a, x, y)};
    bin_triangle(cut, &band[0], &band[1], &band[2]);
    bin_triangle(cut, &band[0], &band[2], &band[3]);
}

static void bin_line(const cutter *cut, corner a, corner b) {
    for (clip_plane plane = NEAR_PLANE; plane < PLANES; plane++) {
        bool a_inside = distance(&a, plane) >= 0, b_inside = distance(&b, plane) >= 0;
        if (!a_inside && !b_inside) return;
        if (!a_inside) a = cut_edge(cut->draw, &b, &a, plane);
        if (!b_inside) b = cut_edge(cut->draw, &a, &b, plane);
    }
    if (project(cut->draw, &a) && project(cut->draw, &b)) bin_band(cut, &a, &b);
}

static void bin_point(const cutter *cut, const corner *point) {
    if (!point->cell) return;
    corner left = moved(point, -SW_SUBPIXELS / 2, 0), right = moved(point, SW_SUBPIXELS / 2, 0);
    bin_band(cut, &left, &right);
}

static void bin_sized_point(const cutter *cut, const corner *point) {
    if (!point->cell) return;
    float size = cut->worker->scratch->point_sizes[cut->vertices->vertex];
    int32_t reach = (int32_t)((size > 1 ? nf_min(size, SW_MAX_POINT_SIZE) : 1) * (SW_SUBPIXELS / 2.0f));
    corner square[4];
    for (uint32_t i = 0; i < 4; i++) {
        bool is_right = i == 1 || i == 2, is_low = i >= 2;
        square[i] = moved(point, is_right ? reach : -reach, is_low ? reach : -reach);
        square[i].cells[CELL_SHARES].numbers[POINT_S] = is_right;
        square[i].cells[CELL_SHARES].numbers[POINT_T] = is_low;
    }
    bin_triangle(cut, &square[0], &square[1], &square[2]);
    bin_triangle(cut, &square[0], &square[2], &square[3]);
}

// Any corner of a fan may come first in its triangle, so each needs a copy with the last vertex's flat words.
static void prepare_program_polygon(cutter *cut, polygon *shape, int64_t turn) {
    const sw_varyings *varyings = &cut->draw->shading->varyings;
    if (turn < 0) cut->draw_number |= SW_BACK_FACING;
    if (varyings->smooth_count == varyings->count) return;
    for (uint32_t i = 0; i < shape->count; i++) shape->corners[i].cell = 0;
}

static void bin_polygon(cutter *cut, const corner whole[3]) {
    const nf_material *material = &cut->draw->material;
    polygon shape;
    shape.count = 3;
    memcpy(shape.corners, whole, 3 * sizeof *whole);
    for (clip_plane plane = NEAR_PLANE; plane < PLANES; plane++) cut_polygon(cut->draw, &shape, plane);
    corner *c = shape.corners;
    int64_t turn = 0;
    for (uint32_t i = 0; i < shape.count; i++) {
        if (!project(cut->draw, &c[i])) return;
        if (i >= 2) turn += area(c, &c[i - 1], &c[i]);
    }
    if (!turn || material->cull == (turn > 0 ? NF_CULL_FRONT : NF_CULL_BACK)) return;
    if (cut->draw->shading) prepare_program_polygon(cut, &shape, turn);
    if (material->wireframe)
        for (uint32_t i = 0; i < 3; i++) bin_line(cut, whole[i], whole[(i + 1) % 3]);
    else
        for (uint32_t i = 2; i < shape.count; i++) bin_triangle(cut, c, &c[i - 1], &c[i]);
}

void nfi_sw_clip_and_bin(sw_worker *worker, const sw_corner *corners, uint32_t count) {
    uint32_t draw = worker->frame->jobs[worker->job].draw;
    cutter cut = {.worker = worker,
                  .draw = &worker->frame->draws[draw],
                  .draw_number = draw,
                  .vertices = corners,
                  .vertex_count = count};
    NFI_ASSERT(count == nfi_corners_of(cut.draw->primitive));
    corner loaded[3];
    for (uint32_t i = 0; i < count; i++)
        if (!load_corner(&cut, i, &loaded[i])) return;
    if (count == 1 && cut.draw->shading) bin_sized_point(&cut, loaded);
    if (count == 1 && !cut.draw->shading) bin_point(&cut, loaded);
    if (count == 2) bin_line(&cut, loaded[0], loaded[1]);
    if (count == 3) bin_polygon(&cut, loaded);
}
