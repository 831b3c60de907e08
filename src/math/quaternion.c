#include <ninefold/matrix.h>

static double dot(nf_quat a, nf_quat b) {
    return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z + (double)a.w * b.w;
}

nf_quat nf_quat_identity(void) { return (nf_quat){0, 0, 0, 1}; }

nf_quat nf_quat_rotation_axis(nf_vec3 axis, float radians) {
    if (axis.x == 0 && axis.y == 0 && axis.z == 0) return nf_quat_identity();
    nf_vec3 v = nf_vec3_scale(nf_vec3_normalize(axis), nf_sinf(radians / 2));
    return (nf_quat){v.x, v.y, v.z, nf_cosf(radians / 2)};
}

nf_quat nf_quat_rotation_yaw_pitch_roll(float yaw, float pitch, float roll) {
    nf_quat about_x = {.x = nf_sinf(pitch / 2), .w = nf_cosf(pitch / 2)};
    nf_quat about_y = {.y = nf_sinf(yaw / 2), .w = nf_cosf(yaw / 2)};
    nf_quat about_z = {.z = nf_sinf(roll / 2), .w = nf_cosf(roll / 2)};
    return nf_quat_multiply(nf_quat_multiply(about_z, about_x), about_y);
}

nf_quat nf_quat_from_matrix(nf_mat4 rotation) {
    float(*m)[4] = rotation.m;
    float trace = m[0][0] + m[1][1] + m[2][2];
    if (trace > 0) {
        float four_w = 2 * sqrtf(1 + trace);
        return (nf_quat){(m[1][2] - m[2][1]) / four_w, (m[2][0] - m[0][2]) / four_w,
                         (m[0][1] - m[1][0]) / four_w, four_w / 4};
    }
    // Near a half turn w is too small to divide by, so start from the axis's largest part.
    size_t i = m[1][1] > m[0][0] ? 1 : 0;
    if (m[2][2] > m[i][i]) i = 2;
    size_t j = (i + 1) % 3, k = (i + 2) % 3;
    float axis[3], four_largest = 2 * sqrtf(1 + m[i][i] - m[j][j] - m[k][k]);
    axis[i] = four_largest / 4;
    axis[j] = (m[i][j] + m[j][i]) / four_largest;
    axis[k] = (m[i][k] + m[k][i]) / four_largest;
    return (nf_quat){axis[0], axis[1], axis[2], (m[j][k] - m[k][j]) / four_largest};
}

nf_quat nf_quat_multiply(nf_quat first, nf_quat second) {
    nf_quat a = second, b = first;
    return (nf_quat){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

nf_quat nf_quat_normalize(nf_quat q) {
    double length = sqrt(dot(q, q));
    if (!(length > 0)) return nf_quat_identity();
    return (nf_quat){(float)(q.x / length), (float)(q.y / length), (float)(q.z / length),
                     (float)(q.w / length)};
}

nf_quat nf_quat_slerp(nf_quat from, nf_quat to, float t) {
    // Any closer, and the chord differs from the arc by less than a float can show.
    static const double straight_cosine = 1 - 1e-7;
    double cosine = dot(from, to), a = 1.0 - t, b = t;
    if (fabs(cosine) < straight_cosine) {
        double sine = sqrt(1 - cosine * cosine), angle = nf_atan2(sine, fabs(cosine));
        a = nf_sin(a * angle) / sine;
        b = nf_sin(b * angle) / sine;
    }
    if (cosine < 0) b = -b;
    return (nf_quat){(float)(a * from.x + b * to.x), (float)(a * from.y + b * to.y),
                     (float)(a * from.z + b * to.z), (float)(a * from.w + b * to.w)};
}

nf_mat4 nf_mat4_from_quat(nf_quat rotation) {
    float x = rotation.x, y = rotation.y, z = rotation.z, w = rotation.w;
    return (nf_mat4){{{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0},
                      {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0},
                      {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0},
                      {0, 0, 0, 1}}};
}
