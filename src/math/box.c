#include "math/matrix.h"

#include <ninefold/geometry.h>

#include <float.h>

nf_box nf_box_empty(void) { return (nf_box){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}}; }

bool nf_box_is_empty(nf_box box) {
    return !(box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z);
}

nf_box nf_box_add_point(nf_box box, nf_vec3 point) { return nf_box_union(box, (nf_box){point, point}); }

nf_box nf_box_union(nf_box a, nf_box b) {
    if (nf_box_is_empty(b)) return a;
    if (nf_box_is_empty(a)) return b;
    return (nf_box){nf_vec3_min(a.min, b.min), nf_vec3_max(a.max, b.max)};
}

nf_vec3 nf_box_center(nf_box box) { return nf_vec3_add_scaled(nf_vec3_scale(box.min, 0.5f), box.max, 0.5f); }

nf_vec3 nf_box_size(nf_box box) {
    return nf_box_is_empty(box) ? (nf_vec3){0} : nf_vec3_sub(box.max, box.min);
}

bool nf_box_overlaps(nf_box a, nf_box b) {
    return !nf_box_is_empty((nf_box){nf_vec3_max(a.min, b.min), nf_vec3_min(a.max, b.max)}) &&
           !nf_box_is_empty(a) && !nf_box_is_empty(b);
}

static nf_box transform_corners(nf_box box, nf_mat4 m) {
    nf_box out = nf_box_empty();
    for (uint32_t i = 0; i < 8; i++) {
        nf_vec3 corner = {i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y,
                          i & 4 ? box.max.z : box.min.z};
        out = nf_box_add_point(out, nf_vec3_transform_point(corner, m));
    }
    return out;
}

nf_box nf_box_transform(nf_box box, nf_mat4 m) {
    if (nf_box_is_empty(box)) return nf_box_empty();
    if (m.m[0][3] != 0 || m.m[1][3] != 0 || m.m[2][3] != 0 || m.m[3][3] != 1)
        return transform_corners(box, m);
    // Summed in nf_vec3_transform_point's order, so that rounding leaves no transformed point outside.
    const float low[] = {box.min.x, box.min.y, box.min.z, 1}, high[] = {box.max.x, box.max.y, box.max.z, 1};
    nf_box out = {0};
    for (size_t i = 0; i < 4; i++) {
        nf_vec3 a = nf_vec3_scale(nfi_mat4_row(&m, i), low[i]),
                b = nf_vec3_scale(nfi_mat4_row(&m, i), high[i]);
        out = (nf_box){nf_vec3_add(out.min, nf_vec3_min(a, b)), nf_vec3_add(out.max, nf_vec3_max(a, b))};
    }
    return out;
}
