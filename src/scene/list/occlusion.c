#include "scene/list/occlusion.h"

#include "math/box.h"
#include "scene/graph/octree.h"
#include "scene/grid/grid.h"

// In slopes, and in shares of a box: what rounding and the snapping of corners to pixels could uncover.
#define MARGIN 0x1p-10f

// The near plane cuts a hole in a wall that comes too close, and then the wall hides nothing.
static bool is_clear_of_walls(const nfi_scene_grid *grid, nf_vec3 eye, float reach) {
    nf_box near = nfi_box_around(eye, reach);
    float size = grid->cell_size;
    if (!(near.min.x > -size / 2 && near.max.x < size * ((float)grid->map.columns - 0.5f) &&
          near.min.z > -size / 2 && near.max.z < size * ((float)grid->map.rows - 0.5f) && reach < 2 * size))
        return false;
    for (int32_t z = (int32_t)(near.min.z / size + 0.5f); z <= (int32_t)(near.max.z / size + 0.5f); z++)
        for (int32_t x = (int32_t)(near.min.x / size + 0.5f); x <= (int32_t)(near.max.x / size + 0.5f); x++)
            if (nfi_grid_level(grid, x, z) >= near.min.y) return false;
    return true;
}

void nfi_occlusion_begin(nfi_occlusion *occlusion, const nfi_scene_grid *grid, nf_vec3 eye, float near_reach,
                         float far_reach) {
    occlusion->eye = eye;
    occlusion->near_reach = near_reach;
    occlusion->far_reach = far_reach;
    occlusion->occluder_count = 0;
    occlusion->grid =
        grid && eye.y < grid->highest_level && is_clear_of_walls(grid, eye, near_reach) ? grid : NULL;
    for (size_t side = 0; occlusion->grid && side < 4; side++)
        for (size_t wedge = 0; wedge < NFI_WEDGES_PER_SIDE; wedge++)
            occlusion->horizons[side][wedge].known = false;
}

// ---- Walls ----
// The ground is cut into four sides, towards +x, -x, +z and -z. Within one, "ahead" is along its axis
// and "aside" along the other, and a wedge is a range of aside over ahead, from -1 to 1.

static bool along_z(uint32_t side) { return side >= 2; }

static float sign_of(uint32_t side) { return side & 1 ? -1 : 1; }

// The lowest top that the wedge meets on the line between two rows of cells.
static float lowest_on_line(const nfi_scene_grid *grid, uint32_t side, int32_t before, int32_t first,
                            int32_t last) {
    float lowest = INFINITY;
    for (int32_t aside = first; aside <= last; aside++) {
        float a = along_z(side) ? nfi_grid_level(grid, aside, before) : nfi_grid_level(grid, before, aside);
        float b =
            along_z(side) ? nfi_grid_level(grid, aside, before + 1) : nfi_grid_level(grid, before + 1, aside);
        lowest = nf_min(lowest, nf_max(a, b));
    }
    return lowest;
}

// Every ray of the wedge that is below that top where it crosses such a line has entered a wall.
static void trace_wedge(const nfi_occlusion *o, uint32_t side, uint32_t wedge, nfi_horizon *horizon) {
    const nfi_scene_grid *grid = o->grid;
    float size = grid->cell_size, sign = sign_of(side), slope = 0;
    float ahead = (along_z(side) ? o->eye.z : o->eye.x) / size + 0.5f;
    float aside = (along_z(side) ? o->eye.x : o->eye.z) / size + 0.5f;
    float low = (float)wedge * 2 / NFI_WEDGES_PER_SIDE - 1 - MARGIN;
    float high = low + 2.0f / NFI_WEDGES_PER_SIDE + 2 * MARGIN;
    int32_t lines = (int32_t)(along_z(side) ? grid->map.rows : grid->map.columns);
    *horizon = (nfi_horizon){.known = true};
    for (int32_t line = (int32_t)ahead + (sign > 0); line >= 0 && line <= lines; line += (int32_t)sign) {
        float cells = ((float)line - ahead) * sign, distance = cells * size;
        if (distance > o->far_reach || slope * distance >= grid->highest_level - o->eye.y) return;
        float rise = lowest_on_line(grid, side, line - 1, (int32_t)floorf(aside + low * cells),
                                    (int32_t)floorf(aside + high * cells)) -
                     o->eye.y;
        if (distance <= 0 || rise <= slope * distance) continue;
        if (horizon->count < NFI_HORIZON_STEPS) horizon->count++;
        horizon->distances[horizon->count - 1] = distance + size * MARGIN;
        horizon->slopes[horizon->count - 1] = slope = rise / distance;
    }
}

static bool wedge_hides(nfi_occlusion *o, uint32_t side, uint32_t wedge, float distance, float slope) {
    nfi_horizon *horizon = &o->horizons[side][wedge];
    if (!horizon->known) trace_wedge(o, side, wedge, horizon);
    for (uint32_t i = 0; i < horizon->count && horizon->distances[i] < distance; i++)
        if (horizon->slopes[i] > slope + MARGIN) return true;
    return false;
}

static uint32_t wedge_at(float aside_over_ahead) {
    return (uint32_t)nf_clamp((aside_over_ahead + 1) / 2 * NFI_WEDGES_PER_SIDE, 0, NFI_WEDGES_PER_SIDE - 1);
}

// `box` is measured from the eye.
static bool side_hides(nfi_occlusion *o, uint32_t side, nf_box box) {
    float a = (along_z(side) ? box.min.z : box.min.x) * sign_of(side);
    float b = (along_z(side) ? box.max.z : box.max.x) * sign_of(side);
    float left = along_z(side) ? box.min.x : box.min.z, right = along_z(side) ? box.max.x : box.max.z;
    float near = nf_max(nf_min(a, b), nf_max(nf_max(left, -right), 0)), far = nf_max(a, b);
    if (far < near) return true; // None of it lies on this side.
    if (!(near > 0)) return false;
    float slope = nf_max(box.max.y, 0) / near;
    uint32_t last = wedge_at(nf_max(right / near, right / far));
    for (uint32_t wedge = wedge_at(nf_min(left / near, left / far)); wedge <= last; wedge++)
        if (!wedge_hides(o, side, wedge, near, slope)) return false;
    return true;
}

static bool walls_hide(nfi_occlusion *o, nf_box box) {
    box = (nf_box){nf_vec3_sub(box.min, o->eye), nf_vec3_sub(box.max, o->eye)};
    for (uint32_t side = 0; side < 4; side++)
        if (!side_hides(o, side, box)) return false;
    return true;
}

// ---- Boxes ----

void nfi_occlusion_add_box(nfi_occlusion *occlusion, nf_box box, const nf_mat4 *world) {
    nfi_occluder added = {.box = box};
    if (!nf_mat4_inverse(*world, &added.from_world)) return;
    nf_box near = nf_box_transform(nfi_box_around(occlusion->eye, occlusion->near_reach), added.from_world);
    if (nf_box_overlaps(near, box)) return;
    added.eye = nf_vec3_transform_point(occlusion->eye, added.from_world);
    nf_vec3 inset = nf_vec3_scale(nf_box_size(box), 8 * MARGIN);
    added.box = (nf_box){nf_vec3_add(box.min, inset), nf_vec3_sub(box.max, inset)};
    nf_box placed = nf_box_transform(box, *world);
    added.coverage =
        nf_vec3_length(nf_box_size(placed)) / nf_vec3_distance(nf_box_center(placed), occlusion->eye);

    nfi_occluder *least = occlusion->occluders;
    for (uint32_t i = 1; i < occlusion->occluder_count; i++)
        if (occlusion->occluders[i].coverage < least->coverage) least = &occlusion->occluders[i];
    if (occlusion->occluder_count < NFI_MAX_OCCLUDERS)
        occlusion->occluders[occlusion->occluder_count++] = added;
    else if (added.coverage > least->coverage)
        *least = added;
}

// A box's shadow is convex, so what has every corner in it is hidden.
static bool occluder_hides(const nfi_occluder *occluder, nf_box box) {
    for (uint32_t i = 0; i < 8; i++) {
        nf_vec3 corner = nf_vec3_transform_point(nfi_box_corner(box, i), occluder->from_world);
        float share;
        if (!nf_ray_hits_box((nf_ray){occluder->eye, nf_vec3_sub(corner, occluder->eye)}, occluder->box,
                             &share) ||
            share > 1 - MARGIN)
            return false;
    }
    return true;
}

bool nfi_occlusion_hides(nfi_occlusion *occlusion, nf_box box) {
    if (occlusion->grid && walls_hide(occlusion, box)) return true;
    for (uint32_t i = 0; i < occlusion->occluder_count; i++)
        if (occluder_hides(&occlusion->occluders[i], box)) return true;
    return false;
}
