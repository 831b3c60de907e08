// The distance from a convex hull to a point, by the method of Gilbert, Johnson and Keerthi.
#include "collide/hull.h"

enum { MAX_ROUNDS = 32 };

typedef struct {
    dvec points[4];
    size_t count;
    dvec nearest; // Its point nearest the origin.
} simplex;

static dvec farthest_along(const nfi_hull *hull, dvec way) {
    dvec corner = hull->corners[0];
    for (size_t i = 1; i < 3; i++)
        if (dvec_dot(hull->corners[i], way) > dvec_dot(corner, way)) corner = hull->corners[i];
    dvec point = dvec_add(corner, (dvec){way.x > 0 ? hull->high.x : hull->low.x,
                                         way.y > 0 ? hull->high.y : hull->low.y,
                                         way.z > 0 ? hull->high.z : hull->low.z});
    for (size_t i = 0; i < NF_COUNT(hull->half_axes); i++)
        point = dvec_add_scaled(point, hull->half_axes[i], dvec_dot(hull->half_axes[i], way) > 0 ? 1 : -1);
    return point;
}

static void keep_nearer(simplex *best, simplex other) {
    if (dvec_dot(other.nearest, other.nearest) < dvec_dot(best->nearest, best->nearest)) *best = other;
}

static void try_edge(simplex *best, dvec a, dvec b) {
    dvec edge = dvec_sub(b, a);
    double along = -dvec_dot(a, edge), square = dvec_dot(edge, edge);
    if (along > 0 && along < square)
        keep_nearer(best, (simplex){{a, b}, 2, dvec_add_scaled(a, edge, along / square)});
}

static double volume(dvec a, dvec b, dvec c) { return dvec_dot(a, dvec_cross(b, c)); }

static void try_face(simplex *best, dvec a, dvec b, dvec c) {
    dvec normal = dvec_cross(dvec_sub(b, a), dvec_sub(c, a));
    if (volume(normal, a, b) > 0 && volume(normal, b, c) > 0 && volume(normal, c, a) > 0)
        keep_nearer(
            best,
            (simplex){{a, b, c}, 3, dvec_scale(normal, dvec_dot(normal, a) / dvec_dot(normal, normal))});
}

static bool surrounds_origin(dvec a, dvec b, dvec c, dvec d) {
    double first = volume(b, c, d);
    return first * volume(a, d, c) > 0 && first * volume(a, b, d) > 0 && first * volume(a, c, b) > 0;
}

// The part nearest the origin, of those that hold the new point.
static simplex add_point(const simplex *old, dvec point) {
    const dvec *p = old->points;
    if (old->count == 3 && surrounds_origin(p[0], p[1], p[2], point)) return (simplex){.count = 4};
    simplex best = {{point}, 1, point};
    for (size_t i = 0; i < old->count; i++) {
        try_edge(&best, point, p[i]);
        for (size_t j = 0; j < i; j++) try_face(&best, point, p[i], p[j]);
    }
    return best;
}

dvec nfi_hull_offset_to(const nfi_hull *hull, dvec point) {
    static const double converged = 1 - 1e-10;
    dvec first = dvec_sub(farthest_along(hull, point), point);
    simplex now = {{first}, 1, first};
    for (uint32_t round = 0; round < MAX_ROUNDS; round++) {
        double square = dvec_dot(now.nearest, now.nearest);
        dvec next = dvec_sub(farthest_along(hull, dvec_scale(now.nearest, -1)), point);
        if (dvec_dot(next, now.nearest) >= square * converged) break;
        simplex grown = add_point(&now, next);
        if (!(dvec_dot(grown.nearest, grown.nearest) < square)) break;
        now = grown;
    }
    return dvec_scale(now.nearest, -1);
}
