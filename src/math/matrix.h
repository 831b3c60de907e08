// Parts of matrices, and steps of the matrix functions before any rounding to float.
#ifndef NFI_MATH_MATRIX_H
#define NFI_MATH_MATRIX_H

#include "math/precise.h"

#include <ninefold/matrix.h>

static inline nf_vec3 nfi_mat4_row(const nf_mat4 *m, size_t row) {
    return (nf_vec3){m->m[row][0], m->m[row][1], m->m[row][2]};
}

static inline nf_vec3 nfi_mat4_column(const nf_mat4 *m, size_t column) {
    return (nf_vec3){m->m[0][column], m->m[1][column], m->m[2][column]};
}

// Writes the inverse times the determinant, and returns the determinant.
double nfi_mat4_adjugate(const nf_mat4 *m, double adjugate[4][4]);
nf_mat4 nfi_mat4_look_along(dvec eye, dvec direction, dvec up);

static inline bool nfi_mat4_equal(const nf_mat4 *a, const nf_mat4 *b) {
    for (size_t i = 0; i < 16; i++)
        if (a->m[i / 4][i % 4] != b->m[i / 4][i % 4]) return false;
    return true;
}

#endif
