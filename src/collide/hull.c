// A ray from the origin against one hull: by separating planes if it is sharp, by advancing if it is round.
#include "collide/hull.h"

enum { MAX_ADVANCES = 48 };

// What the planes round a core have shown so far.
typedef struct {
    dvec motion;
    double gap;
    bool is_thin;
    double enter, stop, leave, depth;
    dvec enter_normal, depth_normal;
    bool is_parting; // It is outside some plane and comes no nearer to it.
} clipping;

static double larger(double a, double b) { return a > b ? a : b; }
static double smaller(double a, double b) { return a < b ? a : b; }

static double extent_along(const nfi_hull *hull, dvec way) {
    double extent = way.x * (way.x > 0 ? hull->high.x : hull->low.x) +
                    way.y * (way.y > 0 ? hull->high.y : hull->low.y) +
                    way.z * (way.z > 0 ? hull->high.z : hull->low.z) +
                    fabs(dvec_dot(way, hull->half_axes[0])) + fabs(dvec_dot(way, hull->half_axes[1]));
    if (!hull->has_triangle) return extent;
    const dvec *c = hull->corners;
    return extent + larger(dvec_dot(way, c[0]), larger(dvec_dot(way, c[1]), dvec_dot(way, c[2])));
}

// False if the planes so far show a miss. A hit is a way that comes within half of the gap, and the stop is
// at the whole gap: that slack lets a shape then slide past seams, whatever the rounding.
static bool clip_to_plane(clipping *clip, const nfi_hull *hull, dvec normal) {
    double height = -extent_along(hull, normal), rate = dvec_dot(normal, clip->motion);
    // As if the shape had grown along the axes, so that no triangle within a wall sticks out of its gap.
    double half_gap = clip->gap / 2 * (fabs(normal.x) + fabs(normal.y) + fabs(normal.z));
    bool is_outside = height > 0 || (height == 0 && (rate != 0 || !clip->is_thin));
    if (is_outside && height >= half_gap && height + rate >= half_gap) return false;
    if (rate > 0) clip->leave = smaller(clip->leave, (half_gap - height) / rate);
    if (!is_outside && -height < clip->depth) {
        clip->depth = -height;
        clip->depth_normal = normal;
    }
    if (is_outside && rate >= 0) clip->is_parting = true;
    if (is_outside && rate < 0 && (half_gap - height) / rate > clip->enter) {
        clip->enter = (half_gap - height) / rate;
        clip->stop = (2 * half_gap - height) / rate;
        clip->enter_normal = normal;
    }
    return clip->enter <= clip->leave;
}

static bool clip_to_axis(clipping *clip, const nfi_hull *hull, dvec axis) {
    if (dvec_dot(axis, axis) == 0) return true;
    axis = dvec_unit(axis);
    return clip_to_plane(clip, hull, axis) && clip_to_plane(clip, hull, dvec_sub((dvec){0}, axis));
}

// Each face of a sum of shapes lies along two of their edges.
static bool clip_to_core(clipping *clip, const nfi_hull *hull) {
    dvec edges[8] = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
    size_t count = 3;
    for (size_t i = 0; i < 3; i++)
        if (!clip_to_axis(clip, hull, edges[i])) return false;
    for (size_t i = 0; i < NF_COUNT(hull->half_axes); i++)
        if (dvec_dot(hull->half_axes[i], hull->half_axes[i]) > 0) edges[count++] = hull->half_axes[i];
    size_t first_of_triangle = count;
    if (hull->has_triangle) {
        for (size_t i = 0; i < 3; i++)
            edges[count++] = dvec_sub(hull->corners[(i + 1) % 3], hull->corners[i]);
        if (!clip_to_axis(clip, hull, dvec_cross(edges[count - 2], edges[count - 1]))) return false;
    }
    for (size_t i = 3; i < count; i++)
        for (size_t j = 0; j < i && j < first_of_triangle; j++)
            if (!clip_to_axis(clip, hull, dvec_cross(edges[i], edges[j]))) return false;
    return true;
}

static nf_hit hit_at(double order, double stop, dvec normal) {
    return (nf_hit){
        .found = true, .fraction = (float)stop, .order = (float)order, .normal = dvec_round(normal)};
}

static nf_hit hit_inside(double depth, dvec normal) {
    return (nf_hit){.found = true,
                    .inside = true,
                    .order = -INFINITY,
                    .normal = dvec_round(normal),
                    .depth = (float)depth};
}

static clipping begin_clipping(dvec motion, double gap, bool is_thin) {
    return (clipping){
        .motion = motion, .gap = gap, .is_thin = is_thin, .enter = -INFINITY, .leave = 1, .depth = INFINITY};
}

static nf_hit sweep_sharp(const nfi_probe *probe, const nfi_hull *hull) {
    clipping clip = begin_clipping(probe->motion, probe->gap, probe->is_thin);
    // One that starts within the half gap is free to leave it, or to stay as near.
    if (!clip_to_core(&clip, hull) || (clip.is_parting && clip.enter < 0)) return (nf_hit){0};
    return clip.enter > -INFINITY ? hit_at(clip.enter, clip.stop, clip.enter_normal)
                                  : hit_inside(clip.depth, clip.depth_normal);
}

// Cuts off the part of the box that is too far to be nearest, since a grid's boxes have no ends.
static nfi_hull trim_to_surroundings(nfi_hull hull, dvec point) {
    double reach = dvec_length(hull.half_axes[0]) + dvec_length(hull.half_axes[1]) + hull.radius;
    if (hull.has_triangle) return hull;
    dvec low = hull.low, high = hull.high;
    hull.low = (dvec){larger(low.x, smaller(high.x, point.x - reach)),
                      larger(low.y, smaller(high.y, point.y - reach)),
                      larger(low.z, smaller(high.z, point.z - reach))};
    hull.high = (dvec){smaller(high.x, larger(low.x, point.x + reach)),
                       smaller(high.y, larger(low.y, point.y + reach)),
                       smaller(high.z, larger(low.z, point.z + reach))};
    return hull;
}

static dvec offset_to(const nfi_hull *hull, dvec point) {
    nfi_hull near = trim_to_surroundings(*hull, point);
    return nfi_hull_offset_to(&near, point);
}

static nf_hit overlap_round(const nfi_hull *hull, dvec offset) {
    static const double least_usable_offset = 1e-6; // In radii. A shorter one has no trustworthy direction.
    double distance = dvec_length(offset);
    clipping clip = begin_clipping((dvec){0}, 0, true);
    if (distance < hull->radius * least_usable_offset && clip_to_core(&clip, hull))
        return hit_inside(clip.depth + hull->radius, clip.depth_normal);
    return hit_inside(hull->radius - distance, distance > 0 ? dvec_unit(offset) : (dvec){0, 1, 0});
}

// Steps to the tangent plane at the nearest point. The hull is convex, so that never passes into it.
static nf_hit sweep_round(const nfi_probe *probe, const nfi_hull *hull) {
    double time = 0, close_enough = hull->radius * 1e-9;
    dvec offset = offset_to(hull, (dvec){0});
    if (dvec_length(offset) < hull->radius - close_enough) return overlap_round(hull, offset);
    for (uint32_t advance = 0;; advance++) {
        dvec normal = dvec_unit(offset);
        double height = dvec_length(offset) - hull->radius, rate = dvec_dot(normal, probe->motion);
        // Only rounding can have brought it this deep, and that must not count as having passed.
        if (height < -hull->radius / 2) return hit_at(time, time, dvec_unit(dvec_scale(probe->motion, -1)));
        if (rate >= 0 || height + rate * (1 - time) >= probe->gap / 2 - close_enough) return (nf_hit){0};
        time += (probe->gap / 2 - height) / rate;
        if (height - probe->gap / 2 <= close_enough || advance == MAX_ADVANCES)
            return hit_at(time, time + probe->gap / 2 / rate, normal);
        offset = offset_to(hull, dvec_scale(probe->motion, time));
    }
}

nf_hit nfi_probe_hull(const nfi_probe *probe, const nfi_hull *hull) {
    return hull->radius > 0 ? sweep_round(probe, hull) : sweep_sharp(probe, hull);
}

static nf_hit ray_to_triangle(const nfi_probe *probe, const nf_vec3 corners[3]) {
    nf_ray ray = {dvec_round(probe->center), dvec_round(probe->motion)};
    float time;
    if (!nf_ray_hits_triangle(ray, corners[0], corners[1], corners[2], &time, NULL) || time > 1)
        return (nf_hit){0};
    dvec normal =
        dvec_unit(dvec_cross(dvec_between(corners[0], corners[1]), dvec_between(corners[0], corners[2])));
    return hit_at(time, time, dvec_dot(normal, probe->motion) > 0 ? dvec_sub((dvec){0}, normal) : normal);
}

nf_hit nfi_probe_triangle(const nfi_probe *probe, const nf_vec3 corners[3]) {
    if (probe->is_ray) return ray_to_triangle(probe, corners);
    nfi_hull hull = probe->shape;
    hull.has_triangle = true;
    for (size_t i = 0; i < 3; i++) hull.corners[i] = dvec_sub(dvec_from(corners[i]), probe->center);
    return nfi_probe_hull(probe, &hull);
}
