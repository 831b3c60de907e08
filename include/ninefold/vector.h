// Vectors. Space is left-handed: x to the right, y up, z into the screen.
#ifndef NINEFOLD_VECTOR_H
#define NINEFOLD_VECTOR_H

#include <ninefold/scalar.h>

#include <math.h>

typedef struct {
    float x, y;
} nf_vec2;

typedef struct {
    float x, y, z;
} nf_vec3;

typedef struct {
    float x, y, z, w;
} nf_vec4;

static inline nf_vec2 nf_vec2_make(float x, float y) {
    nf_vec2 v = {x, y};
    return v;
}
static inline nf_vec2 nf_vec2_add(nf_vec2 a, nf_vec2 b) { return nf_vec2_make(a.x + b.x, a.y + b.y); }
static inline nf_vec2 nf_vec2_sub(nf_vec2 a, nf_vec2 b) { return nf_vec2_make(a.x - b.x, a.y - b.y); }
static inline nf_vec2 nf_vec2_scale(nf_vec2 v, float by) { return nf_vec2_make(v.x * by, v.y * by); }
static inline float nf_vec2_dot(nf_vec2 a, nf_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float nf_vec2_length(nf_vec2 v) { return sqrtf(nf_vec2_dot(v, v)); }
static inline nf_vec2 nf_vec2_lerp(nf_vec2 from, nf_vec2 to, float t) {
    return nf_vec2_make(nf_lerp(from.x, to.x, t), nf_lerp(from.y, to.y, t));
}

static inline nf_vec3 nf_vec3_make(float x, float y, float z) {
    nf_vec3 v = {x, y, z};
    return v;
}
static inline nf_vec3 nf_vec3_add(nf_vec3 a, nf_vec3 b) {
    return nf_vec3_make(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline nf_vec3 nf_vec3_sub(nf_vec3 a, nf_vec3 b) {
    return nf_vec3_make(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline nf_vec3 nf_vec3_scale(nf_vec3 v, float by) {
    return nf_vec3_make(v.x * by, v.y * by, v.z * by);
}
// a + b * by.
static inline nf_vec3 nf_vec3_add_scaled(nf_vec3 a, nf_vec3 b, float by) {
    return nf_vec3_add(a, nf_vec3_scale(b, by));
}
static inline float nf_vec3_dot(nf_vec3 a, nf_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline nf_vec3 nf_vec3_cross(nf_vec3 a, nf_vec3 b) {
    return nf_vec3_make(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline float nf_vec3_length(nf_vec3 v) { return sqrtf(nf_vec3_dot(v, v)); }
static inline float nf_vec3_distance(nf_vec3 a, nf_vec3 b) { return nf_vec3_length(nf_vec3_sub(a, b)); }
static inline nf_vec3 nf_vec3_lerp(nf_vec3 from, nf_vec3 to, float t) {
    return nf_vec3_add_scaled(from, nf_vec3_sub(to, from), t);
}
static inline nf_vec3 nf_vec3_min(nf_vec3 a, nf_vec3 b) {
    return nf_vec3_make(nf_min(a.x, b.x), nf_min(a.y, b.y), nf_min(a.z, b.z));
}
static inline nf_vec3 nf_vec3_max(nf_vec3 a, nf_vec3 b) {
    return nf_vec3_make(nf_max(a.x, b.x), nf_max(a.y, b.y), nf_max(a.z, b.z));
}
// The zero vector stays zero.
NF_API nf_vec3 nf_vec3_normalize(nf_vec3 v);
// The curve from b (t = 0) to c (t = 1) that also heads from a and towards d.
NF_API nf_vec3 nf_vec3_catmull_rom(nf_vec3 a, nf_vec3 b, nf_vec3 c, nf_vec3 d, float t);

#endif
