// Shapes that are turned round the y axis.
#include "model/build/mesh_data.h"

#include <stdlib.h>

enum { SEGMENTS = 24, LEAST_SEGMENTS = 3, CAPSULE_RINGS = 4 };

// In the plane of (radius, y).
typedef struct {
    nf_vec2 at, normal;
} ring;

typedef struct {
    nf_mesh *mesh;
    uint32_t segments;
    NFI_ARRAY(ring) rings; // From the bottom.
    float *lengths;        // Along the profile, up to each ring.
    float cap_radius;      // Above zero for a flat cap, which takes its uv from x and z.
} lathe;

static lathe begin_lathe(nf_mesh *mesh, const nf_mesh_shape *shape) {
    uint32_t segments = nfi_steps_or(nfi_shape_or_default(shape).segments, SEGMENTS);
    if (segments < LEAST_SEGMENTS)
        nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a round shape needs at least 3 segments");
    return (lathe){mesh, segments};
}

// False once the mesh has failed.
static bool add_ring(lathe *l, nf_vec2 at, nf_vec2 normal) {
    if (!nfi_mesh_reserve(l->mesh, (uint64_t)l->rings.count * l->segments)) return false;
    if (!NFI_ARRAY_PUSH(&l->rings, (ring){at, normal})) nfi_mesh_fail_memory(l->mesh);
    return nfi_mesh_is_sound(l->mesh);
}

static nf_vertex lathe_corner(const void *context, uint32_t column, uint32_t row) {
    const lathe *l = context;
    size_t last = l->rings.count - 1;
    ring r = l->rings.items[last - row];
    // The last column is the first again, to the bit, so that the seam has no crack.
    double angle = 2 * NF_PI * (column % l->segments) / l->segments;
    float x = (float)-nf_sin(angle), z = (float)nf_cos(angle);
    nf_vertex v = {.position = {x * r.at.x, r.at.y, z * r.at.x},
                   .normal = {x * r.normal.x, r.normal.y, z * r.normal.x},
                   .uv = {(float)column / (float)l->segments, 1 - l->lengths[last - row] / l->lengths[last]}};
    if (l->cap_radius > 0)
        v.uv = (nf_vec2){0.5f + v.position.x / (2 * l->cap_radius),
                         0.5f - r.normal.y * v.position.z / (2 * l->cap_radius)};
    return v;
}

// Turns the rings that were added, and forgets them.
static void turn(lathe *l) {
    size_t count = l->rings.count;
    l->lengths = count ? calloc(count, sizeof *l->lengths) : NULL;
    if (count && !l->lengths) nfi_mesh_fail_memory(l->mesh);
    for (size_t i = 1; l->lengths && i < count; i++)
        l->lengths[i] =
            l->lengths[i - 1] + nf_vec2_length(nf_vec2_sub(l->rings.items[i].at, l->rings.items[i - 1].at));
    if (l->lengths) nfi_mesh_add_grid(l->mesh, l->segments, (uint32_t)count - 1, lathe_corner, l);
    free(l->lengths);
    free(l->rings.items);
    *l = (lathe){l->mesh, l->segments};
}

static nf_vec2 unit(nf_vec2 v) {
    nf_vec3 normalized = nf_vec3_normalize((nf_vec3){v.x, v.y, 0});
    return (nf_vec2){normalized.x, normalized.y};
}

static nf_vec2 outward(nf_vec2 from, nf_vec2 to) { return unit((nf_vec2){to.y - from.y, from.x - to.x}); }

// Part of a ball about (0, y), between two latitudes. The poles lie exactly on the axis.
static void add_arc(lathe *l, float y, float radius, double from, double to, uint32_t steps) {
    for (uint32_t i = 0; i <= steps; i++) {
        double latitude = i == steps ? to : from + (to - from) * i / steps;
        nf_vec2 normal = {fabs(latitude) == NF_PI / 2 ? 0 : (float)nf_cos(latitude), (float)nf_sin(latitude)};
        if (!add_ring(l, (nf_vec2){normal.x * radius, y + normal.y * radius}, normal)) return;
    }
}

nf_mesh_part nf_mesh_add_sphere(nf_mesh *mesh, float radius, const nf_mesh_shape *shape) {
    if (!(radius > 0))
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a sphere cannot have a radius of %g", radius);
    nf_mesh_part start = nfi_mesh_end(mesh);
    lathe l = begin_lathe(mesh, shape);
    uint32_t rings = nfi_steps_or(nfi_shape_or_default(shape).rings, (l.segments + 1) / 2);
    add_arc(&l, 0, radius, -NF_PI / 2, NF_PI / 2, rings < 2 ? 2 : rings);
    turn(&l);
    return nfi_mesh_finish_shape(start, shape);
}

static void add_cap(lathe *l, float radius, float y, float facing) {
    if (radius == 0) return;
    l->cap_radius = radius;
    add_ring(l, (nf_vec2){facing > 0 ? radius : 0, y}, (nf_vec2){0, facing});
    add_ring(l, (nf_vec2){facing > 0 ? 0 : radius, y}, (nf_vec2){0, facing});
    turn(l);
}

// The rings between two others.
static void add_steps(lathe *l, nf_vec2 from, nf_vec2 to, uint32_t steps) {
    for (uint32_t i = 1; i < steps; i++)
        if (!add_ring(l, nf_vec2_lerp(from, to, (float)i / (float)steps), outward(from, to))) return;
}

nf_mesh_part nf_mesh_add_cylinder(nf_mesh *mesh, float bottom_radius, float top_radius, float height,
                                  const nf_mesh_shape *shape) {
    if (!(bottom_radius >= 0 && top_radius >= 0 && height >= 0))
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT,
                             "a cylinder cannot have radii of %g and %g, and a height of %g", bottom_radius,
                             top_radius, height);
    nf_mesh_part start = nfi_mesh_end(mesh);
    nf_mesh_shape form = nfi_shape_or_default(shape);
    nf_vec2 bottom = {bottom_radius, -height / 2}, top = {top_radius, height / 2};
    lathe l = begin_lathe(mesh, shape);
    add_ring(&l, bottom, outward(bottom, top));
    add_steps(&l, bottom, top, form.rings);
    add_ring(&l, top, outward(bottom, top));
    turn(&l);
    if (!form.open) {
        add_cap(&l, bottom.x, bottom.y, -1);
        add_cap(&l, top.x, top.y, 1);
    }
    return nfi_mesh_finish_shape(start, shape);
}

static nf_quat turn_y_towards(nf_vec3 way) {
    nf_vec3 axis = way.x == 0 && way.z == 0 ? (nf_vec3){0, 0, 1} : (nf_vec3){way.z, 0, -way.x};
    return nf_quat_rotation_axis(axis, nf_atan2f(nf_vec2_length((nf_vec2){way.x, way.z}), way.y));
}

nf_mesh_part nf_mesh_add_capsule(nf_mesh *mesh, nf_vec3 from, float from_radius, nf_vec3 to, float to_radius,
                                 const nf_mesh_shape *shape) {
    if (!(from_radius >= 0 && to_radius >= 0))
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a capsule cannot have radii of %g and %g", from_radius,
                             to_radius);
    nf_mesh_part start = nfi_mesh_end(mesh);
    lathe l = begin_lathe(mesh, shape);
    float length = nf_vec3_distance(from, to);
    uint32_t steps = (l.segments + 3) / 4;
    if (length <= fabsf(from_radius - to_radius)) { // One ball holds the other.
        add_arc(&l, from_radius > to_radius ? 0 : length, nf_max(from_radius, to_radius), -NF_PI / 2,
                NF_PI / 2, 2 * steps);
    } else {
        double touch =
            nf_asin((from_radius - to_radius) / length); // The latitude where the skin meets each ball.
        nf_vec2 normal = {(float)nf_cos(touch), (float)nf_sin(touch)};
        add_arc(&l, 0, from_radius, -NF_PI / 2, touch, steps);
        add_steps(&l, nf_vec2_scale(normal, from_radius),
                  (nf_vec2){normal.x * to_radius, length + normal.y * to_radius},
                  nfi_steps_or(nfi_shape_or_default(shape).rings, CAPSULE_RINGS));
        add_arc(&l, length, to_radius, touch, NF_PI / 2, steps);
    }
    turn(&l);
    nf_mesh_transform(nf_mesh_since(start),
                      nf_mat4_compose((nf_vec3){1, 1, 1}, turn_y_towards(nf_vec3_sub(to, from)), from));
    return nfi_mesh_finish_shape(start, shape);
}

nf_mesh_part nf_mesh_add_torus(nf_mesh *mesh, float radius, float tube_radius, const nf_mesh_shape *shape) {
    if (!(radius > 0 && tube_radius > 0))
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a torus cannot have radii of %g and %g", radius,
                             tube_radius);
    nf_mesh_part start = nfi_mesh_end(mesh);
    lathe l = begin_lathe(mesh, shape);
    uint32_t rings = nfi_steps_or(nfi_shape_or_default(shape).rings, (l.segments + 1) / 2);
    if (rings < LEAST_SEGMENTS) rings = LEAST_SEGMENTS;
    for (uint32_t i = 0; i <= rings; i++) {
        double angle = 2 * NF_PI * (i % rings) / rings; // From the inside, where the seam shows least.
        nf_vec2 normal = {(float)-nf_cos(angle), (float)-nf_sin(angle)};
        if (!add_ring(&l, (nf_vec2){radius + normal.x * tube_radius, normal.y * tube_radius}, normal)) break;
    }
    turn(&l);
    return nfi_mesh_finish_shape(start, shape);
}

// The normal of what lies beyond an end of the profile: its other end, its own mirror image, or nothing.
static nf_vec2 beyond_end(nf_vec2 at, nf_vec2 own, bool closed, nf_vec2 other_end) {
    if (closed) return other_end;
    return at.x == 0 ? (nf_vec2){-own.x, own.y} : own;
}

nf_mesh_part nf_mesh_add_lathe(nf_mesh *mesh, const nf_vec2 *profile, uint32_t count,
                               const nf_mesh_shape *shape) {
    if (!profile || count < 2)
        return nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "a profile needs at least 2 points");
    nf_mesh_part start = nfi_mesh_end(mesh);
    lathe l = begin_lathe(mesh, shape);
    float least_cosine = nf_cosf(nf_min(nfi_shape_crease(nfi_shape_or_default(shape)), NF_PIF));
    uint32_t last = count - 1;
    bool closed = profile[0].x == profile[last].x && profile[0].y == profile[last].y;
    nf_vec2 first_normal = outward(profile[0], profile[1]),
            last_normal = outward(profile[last - 1], profile[last]);
    for (uint32_t i = 0; i <= last && nfi_mesh_is_sound(mesh); i++) {
        nf_vec2 at = profile[i];
        if (!(at.x >= 0))
            nfi_mesh_fail(mesh, NF_ERR_ARGUMENT, "point %u of a profile has a radius of %g", i, at.x);
        nf_vec2 before = i ? outward(profile[i - 1], at) : beyond_end(at, first_normal, closed, last_normal);
        nf_vec2 after =
            i < last ? outward(at, profile[i + 1]) : beyond_end(at, last_normal, closed, first_normal);
        if (nf_vec2_dot(before, after) >= least_cosine) {
            add_ring(&l, at, unit(nf_vec2_add(before, after)));
            continue;
        }
        if (i) add_ring(&l, at, before);
        if (i < last) add_ring(&l, at, after);
    }
    turn(&l);
    return nfi_mesh_finish_shape(start, shape);
}
