// Small steps with vectors that the library needs, and programs do not.
#ifndef NFI_MATH_VECTOR_H
#define NFI_MATH_VECTOR_H

#include <ninefold/vector.h>

static inline bool nfi_vec3_is_zero(nf_vec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }

static inline nf_vec3 nfi_vec3_or(nf_vec3 v, nf_vec3 fallback) { return nfi_vec3_is_zero(v) ? fallback : v; }

// A unit vector at right angles to a unit vector, level wherever that can be.
static inline nf_vec3 nfi_vec3_across(nf_vec3 v) {
    return nf_vec3_normalize(nf_vec3_cross(fabsf(v.y) < 0.999f ? (nf_vec3){0, 1, 0} : (nf_vec3){0, 0, 1}, v));
}

#endif
