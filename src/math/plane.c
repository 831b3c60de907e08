#include "math/precise.h"

#include <ninefold/geometry.h>

nf_plane nf_plane_from_points(nf_vec3 a, nf_vec3 b, nf_vec3 c) {
    dvec normal = dvec_unit(dvec_cross(dvec_between(a, b), dvec_between(a, c)));
    return (nf_plane){dvec_round(normal), (float)-dvec_dot(normal, dvec_from(a))};
}

nf_plane nf_plane_normalize(nf_plane plane) {
    double length = dvec_length(dvec_from(plane.normal));
    if (length == 0) return (nf_plane){0};
    return (nf_plane){nf_vec3_normalize(plane.normal), (float)(plane.d / length)};
}

bool nf_plane_intersect_line(nf_plane plane, nf_vec3 a, nf_vec3 b, nf_vec3 *point) {
    dvec normal = dvec_from(plane.normal), start = dvec_from(a), along = dvec_between(a, b);
    double rate = dvec_dot(normal, along);
    if (rate == 0) return false;
    *point = dvec_round(dvec_add_scaled(start, along, -(dvec_dot(normal, start) + plane.d) / rate));
    return true;
}

// Scales a point by `keep`, then moves it by `shift` for each unit of its height above the plane.
static nf_mat4 shift_by_height(nf_plane plane, nf_vec4 shift, float keep) {
    const float height[] = {plane.normal.x, plane.normal.y, plane.normal.z, plane.d};
    const float way[] = {shift.x, shift.y, shift.z, shift.w};
    nf_mat4 out;
    for (size_t row = 0; row < 4; row++)
        for (size_t column = 0; column < 4; column++)
            out.m[row][column] = (row == column ? keep : 0) + height[row] * way[column];
    return out;
}

nf_mat4 nf_mat4_reflect(nf_plane plane) {
    plane = nf_plane_normalize(plane);
    return shift_by_height(plane, (nf_vec4){-2 * plane.normal.x, -2 * plane.normal.y, -2 * plane.normal.z, 0},
                           1);
}

nf_mat4 nf_mat4_shadow(nf_vec4 light, nf_plane plane) {
    plane = nf_plane_normalize(plane);
    float light_height = nf_vec3_dot(plane.normal, (nf_vec3){light.x, light.y, light.z}) + plane.d * light.w;
    return shift_by_height(plane, (nf_vec4){-light.x, -light.y, -light.z, -light.w}, light_height);
}
