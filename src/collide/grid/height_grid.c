// Sweeps over a height grid, visiting only the cells under the way, nearer ones first.
#include "collide/hull.h"

#include <ninefold/height_grid.h>

// Stands in for infinity, which would give NaN when multiplied by a normal's zero.
static const double far_away = 1e30;

// The grid's columns or its rows, counted towards +x or +z.
typedef struct {
    double start, size;
    uint32_t count;
} ruler;

typedef struct {
    const nf_height_grid *grid;
    ruler x, z;
    nfi_probe probe;
    nf_hit best;
} walk;

static ruler make_ruler(const nf_height_grid *grid, float first_center, uint32_t count) {
    double size = grid->cell_size > 0 ? grid->cell_size : 20;
    return (ruler){first_center - size / 2, size, grid->heights ? count : 0};
}

static double edge_of(ruler r, double index) { return r.start + index * r.size; }

// From -1 to r.count.
static int32_t index_at(ruler r, double place) {
    double index = floor((place - r.start) / r.size);
    return index >= 0 ? (int32_t)(index < r.count ? index : r.count) : -1;
}

nf_cell nf_height_grid_cell(const nf_height_grid *grid, nf_vec3 point) {
    return (nf_cell){index_at(make_ruler(grid, grid->origin.x, grid->columns), point.x),
                     (int32_t)grid->rows - 1 -
                         index_at(make_ruler(grid, grid->origin.y, grid->rows), point.z)};
}

bool nf_height_grid_contains(const nf_height_grid *grid, nf_cell cell) {
    return grid->heights && (uint32_t)cell.column < grid->columns && (uint32_t)cell.row < grid->rows;
}

nf_vec3 nf_height_grid_top(const nf_height_grid *grid, nf_cell cell) {
    float height = nf_height_grid_contains(grid, cell)
                       ? grid->heights[(size_t)cell.row * grid->columns + (size_t)cell.column]
                       : grid->outside_height;
    return (nf_vec3){
        (float)edge_of(make_ruler(grid, grid->origin.x, grid->columns), cell.column + 0.5), height,
        (float)edge_of(make_ruler(grid, grid->origin.y, grid->rows), (double)grid->rows - cell.row - 0.5)};
}

static void try_solid(walk *w, dvec low, dvec high, uint32_t part) {
    if (!(high.y > -far_away)) return;
    low.y = -far_away;
    if (high.y > far_away) high.y = far_away;
    nfi_hull hull = probe_box_hull(&w->probe, low, high);
    nf_hit hit = nfi_probe_hull(&w->probe, &hull);
    hit.part = part;
    if (hit.found) w->best = nf_hit_first(w->best, hit);
}

// The indices of the cells that the shape covers along one axis during a span of time, in the order met.
typedef struct {
    int32_t first, count, step;
} run;

static run cells_covered(ruler r, double center, double reach, double motion, const double span[2]) {
    double margin = reach + r.size * 1e-6; // A ray along a seam meets the cells on both sides.
    double early = center + motion * span[0], late = center + motion * span[1];
    int32_t low = index_at(r, (motion < 0 ? late : early) - margin),
            high = index_at(r, (motion < 0 ? early : late) + margin);
    if (low < 0) low = 0;
    if (high == (int32_t)r.count) high--;
    return motion < 0 ? (run){high, high - low + 1, -1} : (run){low, high - low + 1, 1};
}

// Narrows the span to when the shape is over the cells at `index`.
static bool time_over(double span[2], ruler r, int32_t index, double center, double reach, double motion) {
    return narrow_span(span, edge_of(r, index) - center - reach, edge_of(r, index + 1) - center + reach,
                       motion);
}

static void walk_column(walk *w, int32_t x, const double span[2]) {
    const nfi_probe *p = &w->probe;
    run cells = cells_covered(w->z, p->center.z, p->reach.z, p->motion.z, span);
    for (int32_t i = 0, z = cells.first; i < cells.count; i++, z += cells.step) {
        double over[2] = {span[0], span[1]};
        bool is_over = time_over(over, w->z, z, p->center.z, p->reach.z, p->motion.z);
        if (over[0] > latest_useful_time(&w->best)) return;
        uint32_t part = (w->z.count - 1 - (uint32_t)z) * w->x.count + (uint32_t)x;
        double top = w->grid->heights[part];
        if (is_over && narrow_span(over, -INFINITY, top - p->center.y + p->reach.y, p->motion.y))
            try_solid(w, (dvec){edge_of(w->x, x), 0, edge_of(w->z, z)},
                      (dvec){edge_of(w->x, x + 1), top, edge_of(w->z, z + 1)}, part);
    }
}

static void walk_cells(walk *w) {
    const nfi_probe *p = &w->probe;
    run columns = cells_covered(w->x, p->center.x, p->reach.x, p->motion.x, (double[]){0, 1});
    for (int32_t i = 0, x = columns.first; i < columns.count; i++, x += columns.step) {
        double span[2] = {0, 1};
        bool is_over = time_over(span, w->x, x, p->center.x, p->reach.x, p->motion.x);
        if (span[0] > latest_useful_time(&w->best)) return;
        if (is_over) walk_column(w, x, span);
    }
}

static void try_outside(walk *w) {
    const nfi_probe *p = &w->probe;
    double top = w->grid->outside_height, until = latest_useful_time(&w->best);
    double left = w->x.start, right = edge_of(w->x, w->x.count), front = w->z.start,
           back = edge_of(w->z, w->z.count);
    const dvec lows[] = {
        {-far_away, 0, -far_away}, {right, 0, -far_away}, {-far_away, 0, -far_away}, {-far_away, 0, back}};
    const dvec highs[] = {
        {left, top, far_away}, {far_away, top, far_away}, {far_away, top, front}, {far_away, top, far_away}};
    for (size_t i = 0; i < NF_COUNT(lows); i++) {
        dvec low = dvec_sub(dvec_sub(lows[i], p->center), p->reach),
             high = dvec_add(dvec_sub(highs[i], p->center), p->reach);
        double span[2] = {0, until};
        if (narrow_span(span, low.x, high.x, p->motion.x) && narrow_span(span, low.z, high.z, p->motion.z))
            try_solid(w, lows[i], highs[i], UINT32_MAX);
    }
}

static nf_hit sweep_world(const void *context, nf_sweep sweep) {
    const nf_height_grid *grid = context;
    walk w = {grid, make_ruler(grid, grid->origin.x, grid->columns),
              make_ruler(grid, grid->origin.y, grid->rows)};
    if (nfi_probe_prepare(&w.probe, sweep)) {
        walk_cells(&w);
        try_outside(&w);
    }
    return nfi_probe_finish(&w.probe, w.best);
}

nf_world nf_height_grid_world(const nf_height_grid *grid) {
    return (nf_world){grid ? sweep_world : NULL, grid};
}
