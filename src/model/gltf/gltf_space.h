// Between the engine's conventions and glTF's. Each mirror is its own inverse.
#ifndef NFI_MODEL_GLTF_GLTF_SPACE_H
#define NFI_MODEL_GLTF_GLTF_SPACE_H

#include <ninefold/color.h>
#include <ninefold/matrix.h>

// glTF is right-handed, so z changes its sign.
static inline nf_vec3 nfi_mirror_vec3(nf_vec3 v) { return (nf_vec3){v.x, v.y, -v.z}; }
static inline nf_quat nfi_mirror_quat(nf_quat q) { return (nf_quat){-q.x, -q.y, q.z, q.w}; }
static inline nf_mat4 nfi_mirror_mat4(nf_mat4 matrix) {
    for (size_t i = 0; i < 4; i++) {
        matrix.m[i][2] = -matrix.m[i][2];
        matrix.m[2][i] = -matrix.m[2][i];
    }
    return matrix;
}

// glTF's colours are linear, where the engine's are as they are shown: sRGB.
static inline float nfi_srgb_to_linear(float shown) {
    shown = nf_clamp(shown, 0, 1);
    return shown <= 0.04045f ? shown / 12.92f : (float)nf_pow((shown + 0.055) / 1.055, 2.4);
}
static inline float nfi_linear_to_srgb(float linear) {
    linear = nf_clamp(linear, 0, 1);
    return linear <= 0.0031308f ? linear * 12.92f : (float)(1.055 * nf_pow(linear, 1 / 2.4) - 0.055);
}

// The usual match between a highlight's power and a roughness.
static inline float nfi_power_to_roughness(float power) { return sqrtf(sqrtf(2 / (nf_max(power, 0) + 2))); }
static inline float nfi_roughness_to_power(float roughness) {
    float squared =
        nf_max(roughness * roughness, 0.04f); // Any smaller highlight would fall between vertices.
    return 2 / (squared * squared) - 2;
}

#endif
