#include "math/precise.h"

#include <ninefold/geometry.h>

bool nf_ray_hits_triangle(nf_ray ray, nf_vec3 a, nf_vec3 b, nf_vec3 c, float *distance, nf_vec2 *weights) {
    dvec direction = dvec_from(ray.direction);
    dvec to_a = dvec_between(ray.origin, a), to_b = dvec_between(ray.origin, b),
         to_c = dvec_between(ray.origin, c);
    // Two triangles get exactly opposite values for the edge they share, so no ray slips between them.
    double of_a = dvec_dot(direction, dvec_cross(to_b, to_c)),
           of_b = dvec_dot(direction, dvec_cross(to_c, to_a));
    double of_c = dvec_dot(direction, dvec_cross(to_a, to_b)), sum = of_a + of_b + of_c;
    if (!(of_a >= 0 && of_b >= 0 && of_c >= 0) && !(of_a <= 0 && of_b <= 0 && of_c <= 0)) return false;
    dvec normal = dvec_cross(dvec_between(a, b), dvec_between(a, c));
    double rate = dvec_dot(normal, direction);
    if (sum == 0 || rate == 0) return false;
    double along = dvec_dot(normal, to_a) / rate;
    if (!(along >= 0)) return false;
    if (distance) *distance = (float)along;
    if (weights) *weights = (nf_vec2){(float)(of_b / sum), (float)(of_c / sum)};
    return true;
}

// Narrows the span of distances to those between two planes. False if none is left.
static bool clip_to_slab(double origin, double direction, double low, double high, double span[2]) {
    if (direction == 0) return low <= origin && origin <= high;
    double enter = ((direction > 0 ? low : high) - origin) / direction;
    double leave = ((direction > 0 ? high : low) - origin) / direction;
    if (enter > span[0]) span[0] = enter;
    if (leave < span[1]) span[1] = leave;
    return enter <= leave && span[0] <= span[1];
}

bool nf_ray_hits_box(nf_ray ray, nf_box box, float *distance) {
    double span[2] = {0, INFINITY};
    bool hit = clip_to_slab(ray.origin.x, ray.direction.x, box.min.x, box.max.x, span) &&
               clip_to_slab(ray.origin.y, ray.direction.y, box.min.y, box.max.y, span) &&
               clip_to_slab(ray.origin.z, ray.direction.z, box.min.z, box.max.z, span);
    if (hit && distance) *distance = (float)span[0];
    return hit;
}

bool nf_ray_hits_sphere(nf_ray ray, nf_vec3 center, float radius, float *distance) {
    dvec to_center = dvec_between(ray.origin, center), direction = dvec_from(ray.direction);
    double square = (double)radius * radius, outside = dvec_dot(to_center, to_center) - square, along = 0;
    if (!(outside <= 0)) {
        dvec miss = dvec_cross(to_center, direction);
        double closing = dvec_dot(to_center, direction);
        double chord = square * dvec_dot(direction, direction) - dvec_dot(miss, miss);
        if (!(closing > 0 && chord >= 0)) return false;
        along = outside / (closing + sqrt(chord));
    }
    if (distance) *distance = (float)along;
    return true;
}
