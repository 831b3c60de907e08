// Vectors for the tests of math and of collision.
#ifndef TESTS_MATH_VECTORS_H
#define TESTS_MATH_VECTORS_H

#include "support/testing.h"

#include <ninefold/geometry.h>
#include <ninefold/random.h>

#define assert_at(got, x, y, z, tolerance) \
    assert_near(nf_vec3_distance(got, nf_vec3_make(x, y, z)), 0, tolerance)

// Drawn one by one, since the order within an initialiser is up to the compiler.
static inline nf_vec3 random_vector(nf_random *random, float reach) {
    nf_vec3 v;
    v.x = nf_random_between(random, -reach, reach);
    v.y = nf_random_between(random, -reach, reach);
    v.z = nf_random_between(random, -reach, reach);
    return v;
}

static inline nf_vec3 box_corner(nf_box box, uint32_t corner) {
    return (nf_vec3){corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                     corner & 4 ? box.max.z : box.min.z};
}

static inline nf_box random_box(nf_random *random, float reach) {
    nf_box box = nf_box_add_point(nf_box_empty(), random_vector(random, reach));
    return nf_box_add_point(box, random_vector(random, reach));
}

#endif
