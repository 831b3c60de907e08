// The few shapes that everything in the room is made of.
#include "room.h"

nf_mesh_part coat(nf_mesh_part part, finish with) {
    static const float tiles_per_metre[SURFACE_COUNT] = {
        [WOOD] = 1.3f, [CLOTH] = 5, [BOARDS] = 0.55f, [WALLPAPER] = 2.5f, [BRICK] = 1.5f};
    float tiles = tiles_per_metre[with.surface];
    if (tiles > 0) nf_mesh_map_uv(part, &(nf_uv_desc){.mapping = NF_MAP_BOX, .scale = {tiles, tiles}});
    return nf_mesh_set_color(nf_mesh_set_material(part, with.surface), nf_color_hex(with.rgb));
}

nf_mesh_part rounded_block(nf_mesh *mesh, nf_vec3 min, nf_vec3 max, float radius, finish with) {
    const float smallest_seen_round = 0.04f;
    nf_box box = {nf_vec3_min(min, max), nf_vec3_max(min, max)};
    nf_mesh_shape shape = {
        .at = nf_box_center(box), .bevel = radius, .rings = radius < smallest_seen_round ? 1 : 2};
    return coat(nf_mesh_add_box(mesh, nf_box_size(box), &shape), with);
}

nf_mesh_part block(nf_mesh *mesh, nf_vec3 min, nf_vec3 max, finish with) {
    return rounded_block(mesh, min, max, 0, with);
}

static float towards_one(float x) { return copysignf(nf_powf(fabsf(x), 0.42f), x); }

static void square_off(void *user, nf_vertex *vertex, nf_vertex_skin *skin) {
    (void)user, (void)skin;
    nf_vec3 p = vertex->position;
    // Rounding errors would be blown up by the root.
    const float tiny = 1e-4f;
    vertex->position =
        (nf_vec3){fabsf(p.x) < tiny ? 0 : towards_one(p.x), fabsf(p.y) < tiny ? 0 : towards_one(p.y),
                  fabsf(p.z) < tiny ? 0 : towards_one(p.z)};
}

nf_mesh_part cushion(nf_mesh *mesh, nf_vec3 at, nf_vec3 size, nf_vec3 turn, finish with) {
    nf_mesh_part part = nf_mesh_add_sphere(mesh, 1, &(nf_mesh_shape){.segments = 16, .rings = 10});
    nf_mesh_transform(nf_mesh_edit(part, square_off, NULL), nf_mat4_scaling(nf_vec3_scale(size, 0.5f)));
    coat(nf_mesh_smooth(part, NF_PIF), with);
    return nf_mesh_transform(
        part,
        nf_mat4_compose((nf_vec3){1, 1, 1}, nf_quat_rotation_yaw_pitch_roll(turn.y, turn.x, turn.z), at));
}

// Enough for its outline to look round from a step away.
static uint32_t sides_for(float radius) { return (uint32_t)nf_clamp(5 + radius * 90, 6, 24); }

nf_mesh_part ball(nf_mesh *mesh, nf_vec3 at, float radius, finish with) {
    uint32_t sides = sides_for(radius);
    return coat(nf_mesh_add_sphere(mesh, radius,
                                   &(nf_mesh_shape){.at = at, .segments = sides, .rings = sides * 2 / 3}),
                with);
}

nf_mesh_part rod(nf_mesh *mesh, nf_vec3 from, nf_vec3 to, float radius, finish with) {
    nf_vec3 way = nf_vec3_sub(to, from);
    float length = nf_vec3_length(way);
    nf_mesh_shape shape = {.at = nf_vec3_lerp(from, to, 0.5f),
                           .turn = {nf_acosf(way.y / length), nf_atan2f(way.x, way.z), 0},
                           .segments = sides_for(radius)};
    return coat(nf_mesh_add_cylinder(mesh, radius, radius, length, &shape), with);
}

nf_mesh_part turned(nf_mesh *mesh, nf_vec3 at, const nf_vec2 *profile, uint32_t count, finish with) {
    float widest = 0;
    for (uint32_t i = 0; i < count; i++) widest = nf_max(widest, profile[i].x);
    nf_mesh_shape shape = {.at = at, .segments = sides_for(widest), .crease_radians = nf_radians(55)};
    return coat(nf_mesh_add_lathe(mesh, profile, count, &shape), with);
}

nf_mesh_part baluster(nf_mesh *mesh, nf_vec3 foot, float height, float radius, finish with) {
    nf_vec2 profile[] = {{0.6f, 0},     {0.5f, 0.1f},  {1, 0.3f}, {0.5f, 0.72f},
                         {0.85f, 0.8f}, {0.6f, 0.88f}, {0.9f, 1}};
    for (size_t i = 0; i < NF_COUNT(profile); i++)
        profile[i] = (nf_vec2){profile[i].x * radius, profile[i].y * height};
    return TURNED(mesh, foot, profile, with);
}

nf_mesh_part surround(nf_mesh *mesh, nf_vec3 min, nf_vec3 max, float width, finish with) {
    nf_mesh_part first = mark(mesh);
    block(mesh, (nf_vec3){min.x - width, min.y, min.z}, (nf_vec3){min.x, max.y, max.z}, with);
    block(mesh, (nf_vec3){max.x, min.y, min.z}, (nf_vec3){max.x + width, max.y, max.z}, with);
    block(mesh, (nf_vec3){min.x - width, min.y - width, min.z}, (nf_vec3){max.x + width, min.y, max.z}, with);
    block(mesh, (nf_vec3){min.x - width, max.y, min.z}, (nf_vec3){max.x + width, max.y + width, max.z}, with);
    return nf_mesh_since(first);
}

nf_mesh_part sheet(nf_mesh *mesh, nf_vec3 center, nf_vec2 size, uint32_t across, uint32_t down) {
    return nf_mesh_add_plane(
        mesh, size,
        &(nf_mesh_shape){.at = center, .turn = {-NF_PIF / 2, 0, 0}, .segments = across, .rings = down});
}

nf_mesh_part show_picture(nf_mesh_part part, picture which) {
    const float margin = 0.01f, span = 0.5f - 2 * margin; // Keeps the neighbours out of the mipmaps.
    nf_vec2 corner = {(which & 1 ? 0.5f : 0) + margin, (which & 2 ? 0.5f : 0) + margin};
    nf_mesh_map_uv(part, &(nf_uv_desc){.mapping = NF_MAP_KEEP, .scale = {span, span}, .offset = corner});
    return coat(part, (finish){PICTURES, 0xffffff});
}

nf_mesh_part mark(nf_mesh *mesh) { return (nf_mesh_part){mesh, nf_mesh_all(mesh).count, 0}; }

void place_since(nf_mesh_part first, nf_vec3 at, float degrees) {
    nf_mesh_transform(nf_mesh_since(first),
                      nf_mat4_multiply(nf_mat4_rotation_y(nf_radians(degrees)), nf_mat4_translation(at)));
}
