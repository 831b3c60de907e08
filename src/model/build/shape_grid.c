// Shapes that are made of rectangular grids: boxes, planes and height fields.
#include "model/build/mesh_data.h"

enum { BEVEL_STEPS = 2, MOST_BEVEL_STEPS = 1024 };

typedef struct {
    nf_vec3 facing, right, down;
    nf_vec3 core; // Half the size of the box that the bevel is wrapped round.
    float bevel;
    uint32_t steps; // In each face's half of a rounded edge.
} box_face;

static nf_vec3 times(nf_vec3 a, nf_vec3 b) { return (nf_vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }

// For a line of the grid: which end of the core it lies at, and how far its normal leans that way.
static float lean_of(const box_face *face, uint32_t line, float *end) {
    bool low = line <= face->steps;
    uint32_t step = low ? face->steps - line : line - face->steps - 1;
    *end = low ? -1 : 1;
    if (!step) return 0;
    return *end * (step == face->steps ? 1 : nf_tanf(NF_PIF / 4 * (float)step / (float)face->steps));
}

static float share_along(const box_face *face, nf_vec3 axis, float end, float lean) {
    float core = nf_vec3_length(times(axis, face->core)), half = core + face->bevel;
    return half > 0 ? 0.5f + (end * core + lean * face->bevel) / (2 * half) : 0;
}

static nf_vertex box_corner(const void *context, uint32_t column, uint32_t row) {
    const box_face *face = context;
    float end_u, end_v, lean_u = lean_of(face, column, &end_u), lean_v = lean_of(face, row, &end_v);
    nf_vec3 ends =
        nf_vec3_add_scaled(nf_vec3_add_scaled(face->facing, face->right, end_u), face->down, end_v);
    nf_vec3 normal = nf_vec3_normalize(
        nf_vec3_add_scaled(nf_vec3_add_scaled(face->facing, face->right, lean_u), face->down, lean_v));
    return (nf_vertex){
        .position = nf_vec3_add_scaled(times(ends, face->core), normal, face->bevel),
        .normal = normal,
        .uv = {share_along(face, face->right, end_u, lean_u), share_along(face, face->down, end_v, lean_v)}};
}

nf_mesh_part nf_mesh_add_box(nf_mesh *mesh, nf_vec3 size, const nf_mesh_shape *shape) {
    static const box_face faces[] = {
        {{0, 0, -1}, {1, 0, 0}, {0, -1, 0}}, {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        {{0, 0, 1}, {-1, 0, 0}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
        {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},  {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}};
    if (!(size.x >= 0 && size.y >= 0 && size.z >= 0))
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a box cannot be %g by %g by %g", size.x, size.y, size.z);
    nf_mesh_shape form = nfi_shape_or_default(shape);
    nf_vec3 half = nf_vec3_scale(size, 0.5f);
    float bevel = nf_clamp(form.bevel, 0, nf_min(half.x, nf_min(half.y, half.z)));
    uint32_t steps = bevel > 0 ? nfi_steps_or(form.rings, BEVEL_STEPS) : 0;
    if (steps > MOST_BEVEL_STEPS)
        return nfi_mesh_fail(mesh, NF_ERR_LIMIT, "a bevel is past the limit of %d steps", MOST_BEVEL_STEPS);
    nf_mesh_part start = nfi_mesh_end(mesh);
    for (size_t i = 0; i < NF_COUNT(faces); i++) {
        box_face face = faces[i];
        face.core = nf_vec3_sub(half, (nf_vec3){bevel, bevel, bevel});
        face.bevel = bevel;
        face.steps = steps;
        nfi_mesh_add_grid(mesh, 2 * steps + 1, 2 * steps + 1, box_corner, &face);
    }
    return nfi_mesh_finish_shape(start, shape);
}

typedef struct {
    const float *heights; // NULL: level.
    uint32_t columns, rows;
    nf_vec2 size;
} field;

static float height_at(const field *f, uint32_t x, uint32_t z) {
    return f->heights ? f->heights[(size_t)z * (f->columns + 1) + x] : 0;
}

static nf_vertex field_corner(const void *context, uint32_t x, uint32_t row) {
    const field *f = context;
    uint32_t z = f->rows - row;
    uint32_t west = x - (x > 0), east = x + (x < f->columns), south = z - (z > 0), north = z + (z < f->rows);
    float run_x = f->size.x * (float)(east - west) / (float)f->columns;
    float run_z = f->size.y * (float)(north - south) / (float)f->rows;
    nf_vec3 normal = {(height_at(f, west, z) - height_at(f, east, z)) / run_x, 1,
                      (height_at(f, x, south) - height_at(f, x, north)) / run_z};
    nf_vec2 uv = {(float)x / (float)f->columns, (float)row / (float)f->rows};
    return (nf_vertex){.position = {(uv.x - 0.5f) * f->size.x, height_at(f, x, z), (0.5f - uv.y) * f->size.y},
                       .normal = nf_vec3_normalize(normal),
                       .uv = uv};
}

static nf_mesh_part add_field(nf_mesh *mesh, field f, const nf_mesh_shape *shape) {
    if (!(f.size.x > 0 && f.size.y > 0))
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a plane cannot be %g by %g", f.size.x, f.size.y);
    nf_mesh_part start = nfi_mesh_end(mesh);
    nfi_mesh_add_grid(mesh, f.columns, f.rows, field_corner, &f);
    return nfi_mesh_finish_shape(start, shape);
}

nf_mesh_part nf_mesh_add_plane(nf_mesh *mesh, nf_vec2 size, const nf_mesh_shape *shape) {
    nf_mesh_shape form = nfi_shape_or_default(shape);
    return add_field(mesh, (field){NULL, nfi_steps_or(form.segments, 1), nfi_steps_or(form.rings, 1), size},
                     shape);
}

nf_mesh_part nf_mesh_add_height_field(nf_mesh *mesh, const float *heights, nf_size samples, nf_vec2 size,
                                      const nf_mesh_shape *shape) {
    if (!heights || samples.width < 2 || samples.height < 2)
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a height field needs at least 2 by 2 heights");
    return add_field(mesh, (field){heights, samples.width - 1, samples.height - 1, size}, shape);
}
