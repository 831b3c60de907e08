// Boxes made from points, and points taken from boxes.
#ifndef NFI_MATH_BOX_H
#define NFI_MATH_BOX_H

#include <ninefold/geometry.h>

static inline nf_box nfi_box_around(nf_vec3 center, float reach) {
    nf_vec3 corner = {reach, reach, reach};
    return (nf_box){nf_vec3_sub(center, corner), nf_vec3_add(center, corner)};
}

static inline nf_box nfi_box_grown(nf_box box, float by) {
    return (nf_box){nfi_box_around(box.min, by).min, nfi_box_around(box.max, by).max};
}

// Bits 0, 1 and 2 of `corner` choose the high side in x, y and z.
static inline nf_vec3 nfi_box_corner(nf_box box, uint32_t corner) {
    return (nf_vec3){corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                     corner & 4 ? box.max.z : box.min.z};
}

// Zero from inside.
static inline float nfi_box_distance(nf_box box, nf_vec3 point) {
    return nf_vec3_distance(point, nf_vec3_min(nf_vec3_max(point, box.min), box.max));
}

#endif
