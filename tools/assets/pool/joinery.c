// The shapes that the furniture is made from.
#include "workshop.h"

#define CREASE 0.8f

nf_mesh_shape shape_of(finish look, nf_vec3 at) {
    return (nf_mesh_shape){
        .at = at, .material = look.material, .color = nf_color_hex(look.tint ? look.tint : 0xffffff)};
}

static float tiles_a_metre(material which) {
    if (which == CLOTH) return 5;
    return which == WALLPAPER ? 2.4f : 1.6f;
}

static void cross_grain(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user, (void)skin;
    vertex->uv = (nf_vec2){vertex->uv.y, vertex->uv.x};
}

nf_mesh_part turn_grain(nf_mesh_part part) { return nf_mesh_edit(part, cross_grain, NULL); }

// The grain runs along u, so an upright piece has it turned.
static nf_mesh_part textured(nf_mesh_part part, finish look, bool upright) {
    float scale = tiles_a_metre(look.material);
    bool wood = look.material == RAILS || look.material == MAHOGANY || look.material == WALNUT;
    nf_mesh_map_uv(part, &(nf_uv_desc){.mapping = NF_MAP_BOX, .scale = {scale, scale}});
    return wood && upright ? turn_grain(part) : part;
}

nf_mesh_part add_box(nf_mesh *mesh, finish look, nf_vec3 at, nf_vec3 size, float bevel) {
    nf_mesh_shape shape = shape_of(look, at);
    shape.bevel = bevel;
    shape.rings = bevel > 0.04f ? 2 : 1;
    return textured(nf_mesh_add_box(mesh, size, &shape), look, size.y > size.x);
}

nf_mesh_part add_ball(nf_mesh *mesh, finish look, nf_vec3 at, float radius) {
    nf_mesh_shape shape = shape_of(look, at);
    shape.segments = radius > 0.04f ? 12 : 6;
    shape.rings = shape.segments * 2 / 3;
    return nf_mesh_add_sphere(mesh, radius, &shape);
}

nf_mesh_part add_rod(nf_mesh *mesh, finish look, nf_vec3 from, nf_vec3 to, float radius) {
    nf_vec3 span = nf_vec3_sub(to, from);
    nf_mesh_shape shape = shape_of(look, nf_vec3_lerp(from, to, 0.5f));
    shape.turn = (nf_vec3){nf_acosf(nf_vec3_normalize(span).y), nf_atan2f(span.x, span.z), 0};
    shape.segments = 8;
    shape.open = true;
    return nf_mesh_add_cylinder(mesh, radius, radius, nf_vec3_length(span), &shape);
}

nf_mesh_part add_turned(nf_mesh *mesh, finish look, nf_vec3 at, const nf_vec2 *profile, uint32_t count,
                        uint32_t segments) {
    nf_mesh_shape shape = shape_of(look, at);
    shape.segments = segments;
    shape.crease_radians = 1.1f;
    return turn_grain(nf_mesh_add_lathe(mesh, profile, count, &shape));
}

nf_mesh_part add_face(nf_mesh *mesh, finish look, const nf_vec3 *corners, uint32_t count, nf_vec3 facing) {
    nf_vec3 normal = {0};
    for (uint32_t i = 0; i < count; i++)
        normal = nf_vec3_add(normal, nf_vec3_cross(corners[i], corners[(i + 1) % count]));
    nf_mesh_shape shape = shape_of(look, (nf_vec3){0});
    nf_mesh_part part = nf_mesh_add_polygon(mesh, corners, count, &shape);
    return textured(nf_vec3_dot(normal, facing) < 0 ? nf_mesh_flip(part) : part, look, false);
}

nf_mesh_part add_sheet(nf_mesh *mesh, finish look, nf_vec3 at, nf_vec2 size) {
    nf_mesh_shape shape = shape_of(look, at);
    shape.turn.x = -NF_PIF / 2;
    return nf_mesh_add_plane(mesh, size, &shape);
}

static nf_vertex on_moulding(station where, nf_vec2 point, nf_vec2 uv) {
    nf_vec2 plan = nf_vec2_add(where.at, nf_vec2_scale(where.outward, point.x));
    return (nf_vertex){.position = {plan.x, point.y, plan.y}, .uv = uv};
}

nf_mesh_part add_moulding(nf_mesh *mesh, finish look, const station *path, uint32_t stations,
                          const nf_vec2 *profile, uint32_t count) {
    static const uint32_t windings[2][6] = {{0, 1, 2, 0, 2, 3}, {0, 2, 1, 0, 3, 2}};
    nf_mesh_shape shape = shape_of(look, (nf_vec3){0});
    nf_mesh_part all = {mesh, nf_mesh_all(mesh).count};
    float scale = tiles_a_metre(look.material), u = 0;
    for (const station *a = path, *b = a + 1; b < path + stations; a++, b++) {
        nf_vec2 step = nf_vec2_sub(b->at, a->at);
        float next_u = u + scale * nf_vec2_length(step), v = 0;
        bool outward_is_right = step.x * a->outward.y - step.y * a->outward.x < 0;
        for (uint32_t i = 0; i + 1 < count; i++) {
            float next_v = v + scale * nf_vec2_length(nf_vec2_sub(profile[i + 1], profile[i]));
            nf_vertex quad[] = {on_moulding(*a, profile[i], (nf_vec2){u, v}),
                                on_moulding(*b, profile[i], (nf_vec2){next_u, v}),
                                on_moulding(*b, profile[i + 1], (nf_vec2){next_u, next_v}),
                                on_moulding(*a, profile[i + 1], (nf_vec2){u, next_v})};
            nf_mesh_add_triangles(mesh, quad, 4, windings[!outward_is_right], 6, &shape);
            v = next_v;
        }
        u = next_u;
    }
    return nf_mesh_smooth(nf_mesh_since(all), CREASE);
}

nf_mesh_part add_frame(nf_mesh *mesh, finish look, nf_vec3 at, nf_vec2 size, const nf_vec2 *profile,
                       uint32_t count) {
    static const nf_vec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
    station path[NF_COUNT(corners)];
    for (size_t i = 0; i < NF_COUNT(corners); i++)
        path[i] = (station){{corners[i].x * size.x / 2, corners[i].y * size.y / 2}, corners[i]};
    return nf_mesh_transform(add_moulding(mesh, look, path, NF_COUNT(path), profile, count),
                             nf_mat4_multiply(nf_mat4_rotation_x(-NF_PIF / 2), nf_mat4_translation(at)));
}

nf_mesh_part put(nf_mesh_part first, nf_vec3 at, float degrees) {
    return nf_mesh_transform(nf_mesh_since(first), nf_mat4_multiply(nf_mat4_rotation_y(nf_radians(degrees)),
                                                                    nf_mat4_translation(at)));
}
