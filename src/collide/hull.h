// An obstacle grown by the moving shape, so that a sweep becomes a ray from the origin.
#ifndef NFI_COLLIDE_HULL_H
#define NFI_COLLIDE_HULL_H

#include "math/precise.h"

#include <ninefold/collide.h>

// The sum of a box, a triangle, up to two lines and a ball. Without the ball it is the "core".
typedef struct {
    dvec low, high;
    dvec corners[3]; // All zero unless `has_triangle`.
    dvec half_axes[2];
    double radius;
    bool has_triangle;
} nfi_hull;

// A sweep, prepared for meeting many obstacles.
typedef struct {
    dvec center, motion;
    dvec reach; // From the centre to the sides of a box that holds the shape and its gap.
    double gap;
    nfi_hull shape; // About its own centre.
    bool is_thin;   // It could pass along the seam between two solids while only touching each.
    bool is_ray;
} nfi_probe;

// False if the sweep is not finite.
bool nfi_probe_prepare(nfi_probe *probe, nf_sweep sweep);
// These leave `fraction` unclamped, and `distance` and `position` unset, for nfi_probe_finish.
nf_hit nfi_probe_hull(const nfi_probe *probe, const nfi_hull *hull);
nf_hit nfi_probe_triangle(const nfi_probe *probe, const nf_vec3 corners[3]);
nf_hit nfi_probe_finish(const nfi_probe *probe, nf_hit hit);

static inline nfi_hull probe_box_hull(const nfi_probe *probe, dvec low, dvec high) {
    nfi_hull hull = probe->shape;
    hull.low = dvec_add(dvec_sub(low, probe->center), hull.low);
    hull.high = dvec_add(dvec_sub(high, probe->center), hull.high);
    return hull;
}

// Nothing that is first reached after this share of the motion can come before `best`.
static inline double latest_useful_time(const nf_hit *best) {
    static const double float_rounding = 1 + 1e-6;
    if (!best->found) return 1;
    return best->order > 0 ? best->order * float_rounding : 0;
}

// Narrows a span of time to when `rate` * time is between `low` and `high`. False if none is left.
static inline bool narrow_span(double span[2], double low, double high, double rate) {
    static const double double_rounding = 1 + 1e-12;
    if (rate == 0) return low <= 0 && 0 <= high;
    double enter = (rate > 0 ? low : high) / rate, leave = (rate > 0 ? high : low) / rate * double_rounding;
    if (enter > span[0]) span[0] = enter;
    if (leave < span[1]) span[1] = leave;
    return span[0] <= span[1];
}

// The shortest way from the core to a point: zero if the point is within it.
dvec nfi_hull_offset_to(const nfi_hull *hull, dvec point);

#endif
