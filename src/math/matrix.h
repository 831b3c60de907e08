// Parts of the matrix functions that their neighbours need before any rounding to float.
#ifndef NFI_MATH_MATRIX_H
#define NFI_MATH_MATRIX_H

#include "math/precise.h"

#include <ninefold/matrix.h>

static inline nf_vec3 matrix_row(const nf_mat4 *m, size_t row) {
    return (nf_vec3){m->m[row][0], m->m[row][1], m->m[row][2]};
}

static inline nf_vec3 matrix_column(const nf_mat4 *m, size_t column) {
    return (nf_vec3){m->m[0][column], m->m[1][column], m->m[2][column]};
}

// Writes the inverse times the determinant, and returns the determinant.
double nfi_mat4_adjugate(const nf_mat4 *m, double adjugate[4][4]);
nf_mat4 nfi_mat4_look_along(dvec eye, dvec direction, dvec up);

#endif
