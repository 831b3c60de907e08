// The faces of one cell that are not hidden by its neighbours.
#include "math/color.h"
#include "scene/grid/grid.h"

// How bright a wall's foot is, and a floor's corner with none to three higher cells round it.
#define FOOT_SHADE 0.66f
static const float CORNER_SHADES[] = {1, 0.8f, 0.72f, 0.64f};

// A cell's corners, clockwise from above. A corner's number is that of the cell on its +x, +z side.
static const struct { int32_t x, z; } CORNERS[4] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};

typedef struct {
    nfi_batch_builder *builder;
    const nfi_scene_grid *grid;
    int32_t x, z;
} site;

static nf_material finished(const nfi_scene_grid *grid, nf_material material) {
    if (material.shading == NF_SHADING_VERTEX) material.shading = grid->shading;
    if (!grid->no_corner_shade) material.vertex_color |= NF_VERTEX_COLOR_DIFFUSE;
    return material;
}

static nf_vertex corner_vertex(const site *s, uint32_t corner, float y, const nf_material *material,
                               float shade) {
    float size = s->grid->cell_size;
    return (nf_vertex){
        .position = {((float)(s->x + CORNERS[corner].x) - 0.5f) * size, y,
                     ((float)(s->z + CORNERS[corner].z) - 0.5f) * size},
        .color = nf_rgba_from_color(nfi_color_dimmed(nf_color_or(material->diffuse, NFI_WHITE), shade))};
}

// The level of one of the four cells round a corner.
static float level_beside(const site *s, uint32_t corner, uint32_t which) {
    return nfi_grid_level(s->grid, s->x + CORNERS[corner].x - CORNERS[which].x,
                          s->z + CORNERS[corner].z - CORNERS[which].z);
}

static void add_top(const site *s, const nf_material *given, float y) {
    nf_material material = finished(s->grid, *given);
    nf_vertex vertices[4];
    for (uint32_t corner = 0; corner < 4; corner++) {
        uint32_t higher = 0;
        for (uint32_t which = 0; which < 4; which++) higher += level_beside(s, corner, which) > y;
        vertices[corner] = corner_vertex(s, corner, y, &material, CORNER_SHADES[higher]);
        vertices[corner].normal.y = 1;
        vertices[corner].uv2 = vertices[corner].uv =
            (nf_vec2){(float)CORNERS[corner].x, 1 - (float)CORNERS[corner].z};
    }
    // The diagonal runs through the corner that differs, so that shade spreads evenly round it.
    static const uint32_t splits[2][6] = {{0, 1, 2, 0, 2, 3}, {1, 2, 3, 1, 3, 0}};
    bool other = vertices[0].color.g + vertices[2].color.g < vertices[1].color.g + vertices[3].color.g;
    nfi_batch_add(s->builder, &material, y > s->grid->lowest_level, vertices, 4, splits[other], 6);
}

enum { MAX_RUNGS = 4 };

// The heights at which an upright edge needs a vertex: its ends, and each level that another face
// round that corner ends at. Without those, rounding would open pinholes along the seam.
static uint32_t find_rungs(const site *s, uint32_t corner, float bottom, float top, float rungs[MAX_RUNGS]) {
    uint32_t count = 0;
    for (float y = bottom; y < top && count < MAX_RUNGS - 1;) {
        rungs[count++] = y;
        y = top;
        for (uint32_t which = 0; which < 4; which++) {
            float level = level_beside(s, corner, which);
            if (level > rungs[count - 1] && level < y) y = level;
        }
    }
    rungs[count++] = top;
    return count;
}

// The side that runs from corner `right` to the next, which is its left as seen from outside.
static void add_side(const site *s, const nf_material *given, uint32_t right, nf_vec3 normal, float bottom,
                     float top) {
    nf_material material = finished(s->grid, *given);
    nf_vertex vertices[2 * MAX_RUNGS];
    uint32_t ends[2], count = 0;
    for (uint32_t edge = 0; edge < 2; edge++) {
        float rungs[MAX_RUNGS];
        uint32_t corner = (right + 1 - edge) % 4, rung_count = find_rungs(s, corner, bottom, top, rungs);
        for (uint32_t i = 0; i < rung_count; i++, count++) {
            float shade =
                nf_lerp(FOOT_SHADE, 1, (rungs[i] - bottom) / nf_max(top - bottom, s->grid->cell_size));
            vertices[count] = corner_vertex(s, corner, rungs[i], &material, shade);
            vertices[count].normal = normal;
            vertices[count].uv2 = vertices[count].uv =
                (nf_vec2){(float)edge, 1 - rungs[i] / s->grid->cell_size};
        }
        ends[edge] = count - 1;
    }
    uint32_t indices[6 * MAX_RUNGS], index_count = 0;
    for (uint32_t left = 0, across = ends[0] + 1; left < ends[0] || across < ends[1];) {
        bool climbs_left =
            left < ends[0] && (across == ends[1] || vertices[left].position.y <= vertices[across].position.y);
        indices[index_count++] = across;
        indices[index_count++] = left;
        indices[index_count++] = climbs_left ? ++left : ++across;
    }
    nfi_batch_add(s->builder, &material, true, vertices, count, indices, index_count);
}

void nfi_grid_build_cell(nfi_batch_builder *builder, const nfi_scene_grid *grid, int32_t x, int32_t z) {
    static const struct { int32_t x, z; } outwards[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    site s = {builder, grid, x, z};
    const nfi_cell_kind *kind = nfi_grid_kind_at(grid, x, z);
    add_top(&s, &kind->ground, kind->level);
    if (kind->see_through) add_top(&s, &kind->top, kind->height);
    for (uint32_t side = 0; side < 4; side++) {
        int32_t next_x = x + outwards[side].x, next_z = z + outwards[side].z;
        nf_vec3 normal = {(float)outwards[side].x, 0, (float)outwards[side].z};
        float beyond = nfi_grid_level(grid, next_x, next_z);
        if (beyond < kind->level)
            add_side(&s, kind->see_through ? &kind->ground : &kind->side, side, normal, beyond, kind->level);
        if (kind->see_through && beyond < kind->height && nfi_grid_kind_at(grid, next_x, next_z) != kind)
            add_side(&s, &kind->side, side, normal, nf_max(beyond, 0), kind->height);
    }
}
