#include "math/matrix.h"

#include <float.h>

static nf_mat4 from_rows(nf_vec3 x, nf_vec3 y, nf_vec3 z, nf_vec3 offset) {
    return (nf_mat4){
        {{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {z.x, z.y, z.z, 0}, {offset.x, offset.y, offset.z, 1}}};
}

static nf_mat4 scale_then_move(nf_vec3 scale, nf_vec3 offset) {
    return from_rows((nf_vec3){.x = scale.x}, (nf_vec3){.y = scale.y}, (nf_vec3){.z = scale.z}, offset);
}

// Turns the axis `from` towards the axis `to`.
static nf_mat4 rotation_between(size_t from, size_t to, float radians) {
    nf_mat4 out = nf_mat4_identity();
    out.m[from][from] = out.m[to][to] = nf_cosf(radians);
    out.m[from][to] = nf_sinf(radians);
    out.m[to][from] = -out.m[from][to];
    return out;
}

nf_mat4 nf_mat4_identity(void) { return nf_mat4_scaling((nf_vec3){1, 1, 1}); }
nf_mat4 nf_mat4_translation(nf_vec3 offset) { return scale_then_move((nf_vec3){1, 1, 1}, offset); }
nf_mat4 nf_mat4_scaling(nf_vec3 scale) { return scale_then_move(scale, (nf_vec3){0}); }
nf_mat4 nf_mat4_rotation_x(float radians) { return rotation_between(1, 2, radians); }
nf_mat4 nf_mat4_rotation_y(float radians) { return rotation_between(2, 0, radians); }
nf_mat4 nf_mat4_rotation_z(float radians) { return rotation_between(0, 1, radians); }

nf_mat4 nf_mat4_rotation_axis(nf_vec3 axis, float radians) {
    return nf_mat4_from_quat(nf_quat_rotation_axis(axis, radians));
}

nf_mat4 nf_mat4_rotation_yaw_pitch_roll(float yaw, float pitch, float roll) {
    return nf_mat4_from_quat(nf_quat_rotation_yaw_pitch_roll(yaw, pitch, roll));
}

nf_mat4 nf_mat4_compose(nf_vec3 scale, nf_quat rotation, nf_vec3 translation) {
    nf_mat4 turn = nf_mat4_from_quat(rotation);
    return from_rows(nf_vec3_scale(nfi_mat4_row(&turn, 0), scale.x),
                     nf_vec3_scale(nfi_mat4_row(&turn, 1), scale.y),
                     nf_vec3_scale(nfi_mat4_row(&turn, 2), scale.z), translation);
}

bool nf_mat4_decompose(nf_mat4 m, nf_vec3 *scale, nf_quat *rotation, nf_vec3 *translation) {
    dvec x = dvec_from(nfi_mat4_row(&m, 0)), y = dvec_from(nfi_mat4_row(&m, 1)),
         z = dvec_from(nfi_mat4_row(&m, 2));
    double mirror = dvec_dot(dvec_cross(x, y), z) < 0 ? -1 : 1;
    *scale = dvec_round((dvec){mirror * dvec_length(x), dvec_length(y), dvec_length(z)});
    *translation = nfi_mat4_row(&m, 3);
    *rotation = nf_quat_identity();
    if (scale->x == 0 || scale->y == 0 || scale->z == 0) return false;
    nf_mat4 turn = from_rows(dvec_round(dvec_unit(dvec_scale(x, mirror))), dvec_round(dvec_unit(y)),
                             dvec_round(dvec_unit(z)), (nf_vec3){0});
    *rotation = nf_quat_normalize(nf_quat_from_matrix(turn));
    return true;
}

nf_mat4 nf_mat4_multiply(nf_mat4 first, nf_mat4 second) {
    nf_mat4 out;
    for (size_t row = 0; row < 4; row++)
        for (size_t i = 0; i < 4; i++)
            out.m[row][i] = first.m[row][0] * second.m[0][i] + first.m[row][1] * second.m[1][i] +
                            first.m[row][2] * second.m[2][i] + first.m[row][3] * second.m[3][i];
    return out;
}

nf_mat4 nf_mat4_transpose(nf_mat4 m) {
    nf_mat4 out;
    for (size_t row = 0; row < 4; row++)
        for (size_t column = 0; column < 4; column++) out.m[row][column] = m.m[column][row];
    return out;
}

static double cofactor(const nf_mat4 *m, size_t row, size_t column) {
    dvec rest[3];
    for (size_t i = 0; i < 3; i++) {
        const float *from = m->m[i + (i >= row)];
        rest[i] = (dvec){from[column == 0], from[1 + (column <= 1)], from[2 + (column <= 2)]};
    }
    double minor = dvec_dot(dvec_cross(rest[0], rest[1]), rest[2]);
    return (row + column) % 2 ? -minor : minor;
}

double nfi_mat4_adjugate(const nf_mat4 *m, double adjugate[4][4]) {
    double determinant = 0;
    for (size_t row = 0; row < 4; row++) {
        for (size_t column = 0; column < 4; column++) adjugate[column][row] = cofactor(m, row, column);
        determinant += m->m[row][3] * adjugate[3][row];
    }
    return determinant;
}

float nf_mat4_determinant(nf_mat4 m) {
    double determinant = 0;
    for (size_t row = 0; row < 4; row++) determinant += m.m[row][3] * cofactor(&m, row, 3);
    return (float)determinant;
}

bool nf_mat4_inverse(nf_mat4 m, nf_mat4 *inverse) {
    double adjugate[4][4], determinant = nfi_mat4_adjugate(&m, adjugate);
    if (determinant == 0) return false;
    nf_mat4 out;
    for (size_t row = 0; row < 4; row++) {
        for (size_t column = 0; column < 4; column++) {
            double value = adjugate[row][column] / determinant;
            if (!(fabs(value) <= FLT_MAX)) return false;
            out.m[row][column] = (float)value;
        }
    }
    *inverse = out;
    return true;
}

nf_mat4 nfi_mat4_look_along(dvec eye, dvec direction, dvec up) {
    dvec z = dvec_unit(direction), x = dvec_unit(dvec_cross(up, z)), y = dvec_cross(z, x);
    return from_rows(dvec_round((dvec){x.x, y.x, z.x}), dvec_round((dvec){x.y, y.y, z.y}),
                     dvec_round((dvec){x.z, y.z, z.z}),
                     dvec_round((dvec){-dvec_dot(x, eye), -dvec_dot(y, eye), -dvec_dot(z, eye)}));
}

nf_mat4 nf_mat4_look_at(nf_vec3 eye, nf_vec3 at, nf_vec3 up) {
    return nfi_mat4_look_along(dvec_from(eye), dvec_between(eye, at), dvec_from(up));
}

nf_mat4 nf_mat4_perspective(float fov_y_radians, float aspect, float near_z, float far_z) {
    float zoom = (float)(1 / nf_tan(fov_y_radians / 2.0)), depth = far_z / (far_z - near_z);
    return (nf_mat4){
        {{zoom / aspect, 0, 0, 0}, {0, zoom, 0, 0}, {0, 0, depth, 1}, {0, 0, -near_z * depth, 0}}};
}

nf_mat4 nf_mat4_ortho(float width, float height, float near_z, float far_z) {
    return nf_mat4_ortho_off_center(-width / 2, width / 2, -height / 2, height / 2, near_z, far_z);
}

nf_mat4 nf_mat4_ortho_off_center(float left, float right, float bottom, float top, float near_z,
                                 float far_z) {
    nf_vec3 size = {right - left, top - bottom, far_z - near_z};
    return scale_then_move((nf_vec3){2 / size.x, 2 / size.y, 1 / size.z},
                           (nf_vec3){-(left + right) / size.x, -(bottom + top) / size.y, -near_z / size.z});
}
