// Rotations and transforms, with D3DX's results. Vectors are rows: v * world * view * projection.
#ifndef NINEFOLD_MATRIX_H
#define NINEFOLD_MATRIX_H

#include <ninefold/vector.h>

typedef struct {
    float x, y, z, w;
} nf_quat;

// m[row][column]; the translation is m[3][0] to m[3][2].
typedef struct {
    float m[4][4];
} nf_mat4;

NF_API nf_quat nf_quat_identity(void);
// The axis need not be of unit length.
NF_API nf_quat nf_quat_rotation_axis(nf_vec3 axis, float radians);
// Roll about z, then pitch about x, then yaw about y.
NF_API nf_quat nf_quat_rotation_yaw_pitch_roll(float yaw, float pitch, float roll);
// The matrix must hold a rotation and no scale.
NF_API nf_quat nf_quat_from_matrix(nf_mat4 rotation);
// The rotation `first`, then `second`.
NF_API nf_quat nf_quat_multiply(nf_quat first, nf_quat second);
// The zero quaternion gives the identity.
NF_API nf_quat nf_quat_normalize(nf_quat q);
// Along the shorter arc.
NF_API nf_quat nf_quat_slerp(nf_quat from, nf_quat to, float t);
NF_API nf_vec3 nf_vec3_rotate(nf_vec3 v, nf_quat rotation);

NF_API nf_mat4 nf_mat4_identity(void);
NF_API nf_mat4 nf_mat4_translation(nf_vec3 offset);
NF_API nf_mat4 nf_mat4_scaling(nf_vec3 scale);
NF_API nf_mat4 nf_mat4_rotation_x(float radians);
NF_API nf_mat4 nf_mat4_rotation_y(float radians);
NF_API nf_mat4 nf_mat4_rotation_z(float radians);
NF_API nf_mat4 nf_mat4_rotation_axis(nf_vec3 axis, float radians);
NF_API nf_mat4 nf_mat4_rotation_yaw_pitch_roll(float yaw, float pitch, float roll);
NF_API nf_mat4 nf_mat4_from_quat(nf_quat rotation);
// Scale, then rotate, then translate.
NF_API nf_mat4 nf_mat4_compose(nf_vec3 scale, nf_quat rotation, nf_vec3 translation);
// The reverse of nf_mat4_compose; a mirror comes back as a negative scale. False if a scale is zero.
NF_API bool nf_mat4_decompose(nf_mat4 m, nf_vec3 *scale, nf_quat *rotation, nf_vec3 *translation);
// The transform `first`, then `second`.
NF_API nf_mat4 nf_mat4_multiply(nf_mat4 first, nf_mat4 second);
NF_API nf_mat4 nf_mat4_transpose(nf_mat4 m);
NF_API float nf_mat4_determinant(nf_mat4 m);
// False, with *inverse untouched, if there is none.
NF_API bool nf_mat4_inverse(nf_mat4 m, nf_mat4 *inverse);

// A view that looks along +z.
NF_API nf_mat4 nf_mat4_look_at(nf_vec3 eye, nf_vec3 at, nf_vec3 up);
// Projections give depth 0 at `near_z` and 1 at `far_z`. `aspect` is width over height.
NF_API nf_mat4 nf_mat4_perspective(float fov_y_radians, float aspect, float near_z, float far_z);
NF_API nf_mat4 nf_mat4_ortho(float width, float height, float near_z, float far_z);
NF_API nf_mat4 nf_mat4_ortho_off_center(float left, float right, float bottom, float top, float near_z,
                                        float far_z);

// (v, 1) * m, divided by its w.
NF_API nf_vec3 nf_vec3_transform_point(nf_vec3 v, nf_mat4 m);
// (v, 0) * m.
NF_API nf_vec3 nf_vec3_transform_direction(nf_vec3 v, nf_mat4 m);
NF_API nf_vec4 nf_vec4_transform(nf_vec4 v, nf_mat4 m);

#endif
