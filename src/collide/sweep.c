// Shapes, and the beginning and end of every sweep.
#include "collide/hull.h"

static dvec absolute(nf_vec3 v) { return (dvec){fabsf(v.x), fabsf(v.y), fabsf(v.z)}; }

nf_shape nf_shape_sphere(nf_vec3 center, float radius) {
    return (nf_shape){.center = center, .radius = radius};
}

nf_shape nf_shape_box(nf_box box) {
    return (nf_shape){.center = nf_box_center(box), .half_size = nf_vec3_scale(nf_box_size(box), 0.5f)};
}

nf_shape nf_shape_capsule(nf_vec3 a, nf_vec3 b, float radius) {
    return (nf_shape){.center = nf_vec3_lerp(a, b, 0.5f),
                      .half_axis = nf_vec3_scale(nf_vec3_sub(b, a), 0.5f),
                      .radius = radius};
}

bool nf_shapes_overlap(nf_shape a, nf_shape b) { return nf_sweep_shape((nf_sweep){.shape = a}, b).inside; }

nf_sweep nf_sweep_from_ray(nf_ray ray, float max_distance) {
    static const float endless = 0x1p60f; // Its square still fits a float.
    return (nf_sweep){
        .shape.center = ray.origin,
        .motion = nf_vec3_scale(nf_vec3_normalize(ray.direction), nf_clamp(max_distance, 0, endless))};
}

bool nfi_probe_prepare(nfi_probe *probe, nf_sweep sweep) {
    dvec half = absolute(sweep.shape.half_size), core = dvec_add(half, absolute(sweep.shape.half_axis));
    double radius = fabsf(sweep.shape.radius), gap = fabsf(sweep.gap), margin = radius + gap;
    *probe = (nfi_probe){.center = dvec_from(sweep.shape.center),
                         .motion = dvec_from(sweep.motion),
                         .reach = dvec_add(core, (dvec){margin, margin, margin}),
                         .gap = gap,
                         .shape = {.low = dvec_scale(half, -1),
                                   .high = half,
                                   .half_axes = {dvec_from(sweep.shape.half_axis)},
                                   .radius = radius},
                         .is_thin = half.x == 0 || half.y == 0 || half.z == 0};
    double size = probe->reach.x + probe->reach.y + probe->reach.z;
    probe->is_ray = size == 0;
    return isfinite(size + dvec_dot(probe->center, probe->center) + dvec_dot(probe->motion, probe->motion));
}

nf_hit nfi_probe_finish(const nfi_probe *probe, nf_hit hit) {
    hit.fraction = hit.found ? nf_clamp(hit.fraction, 0, 1) : 1;
    hit.distance = (float)(dvec_length(probe->motion) * hit.fraction);
    hit.position = dvec_round(dvec_add_scaled(probe->center, probe->motion, hit.fraction));
    return hit;
}

nf_box nf_sweep_bounds(nf_sweep sweep) {
    nfi_probe probe;
    if (!nfi_probe_prepare(&probe, sweep)) return nf_box_empty();
    dvec low = dvec_sub(probe.center, probe.reach), high = dvec_add(probe.center, probe.reach);
    return (nf_box){nf_vec3_min(dvec_round(low), dvec_round(dvec_add(low, probe.motion))),
                    nf_vec3_max(dvec_round(high), dvec_round(dvec_add(high, probe.motion)))};
}

nf_hit nf_sweep_shape(nf_sweep sweep, nf_shape obstacle) {
    nfi_probe probe, other;
    if (!nfi_probe_prepare(&probe, sweep) || !nfi_probe_prepare(&other, (nf_sweep){.shape = obstacle}))
        return nfi_probe_finish(&probe, (nf_hit){0});
    nfi_hull hull = probe_box_hull(&probe, dvec_add(other.center, other.shape.low),
                                   dvec_add(other.center, other.shape.high));
    hull.half_axes[1] = other.shape.half_axes[0];
    hull.radius += other.shape.radius;
    return nfi_probe_finish(&probe, nfi_probe_hull(&probe, &hull));
}

nf_hit nf_hit_first(nf_hit a, nf_hit b) {
    if (!a.found || !b.found) return b.found ? b : a;
    if (a.inside && b.inside) return b.depth > a.depth ? b : a;
    return b.order < a.order ? b : a;
}

nf_hit nf_world_sweep(nf_world world, nf_sweep sweep) {
    nfi_probe probe;
    nf_hit hit =
        nfi_probe_prepare(&probe, sweep) && world.sweep ? world.sweep(world.context, sweep) : (nf_hit){0};
    return hit.found ? hit : nfi_probe_finish(&probe, (nf_hit){0});
}

bool nf_world_line_of_sight(nf_world world, nf_vec3 from, nf_vec3 to) {
    return !nf_world_sweep(world, (nf_sweep){.shape.center = from, .motion = nf_vec3_sub(to, from)}).found;
}
