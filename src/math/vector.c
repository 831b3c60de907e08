#include "math/precise.h"

#include <ninefold/matrix.h>

nf_vec3 nf_vec3_normalize(nf_vec3 v) { return dvec_round(dvec_unit(dvec_from(v))); }

nf_vec3 nf_vec3_catmull_rom(nf_vec3 a, nf_vec3 b, nf_vec3 c, nf_vec3 d, float t) {
    nf_vec3 sum = nf_vec3_scale(a, ((2 - t) * t - 1) * t);
    sum = nf_vec3_add_scaled(sum, b, (3 * t - 5) * t * t + 2);
    sum = nf_vec3_add_scaled(sum, c, ((4 - 3 * t) * t + 1) * t);
    return nf_vec3_scale(nf_vec3_add_scaled(sum, d, (t - 1) * t * t), 0.5f);
}

nf_vec4 nf_vec4_transform(nf_vec4 v, nf_mat4 m) {
    float out[4];
    for (size_t i = 0; i < 4; i++)
        out[i] = v.x * m.m[0][i] + v.y * m.m[1][i] + v.z * m.m[2][i] + v.w * m.m[3][i];
    return (nf_vec4){out[0], out[1], out[2], out[3]};
}

nf_vec3 nf_vec3_transform_point(nf_vec3 v, nf_mat4 m) {
    nf_vec4 out = nf_vec4_transform((nf_vec4){v.x, v.y, v.z, 1}, m);
    return (nf_vec3){out.x / out.w, out.y / out.w, out.z / out.w};
}

nf_vec3 nf_vec3_transform_direction(nf_vec3 v, nf_mat4 m) {
    nf_vec4 out = nf_vec4_transform((nf_vec4){v.x, v.y, v.z, 0}, m);
    return (nf_vec3){out.x, out.y, out.z};
}

nf_vec3 nf_vec3_rotate(nf_vec3 v, nf_quat rotation) {
    nf_vec3 axis = {rotation.x, rotation.y, rotation.z}, across = nf_vec3_scale(nf_vec3_cross(axis, v), 2);
    return nf_vec3_add(nf_vec3_add_scaled(v, across, rotation.w), nf_vec3_cross(axis, across));
}
