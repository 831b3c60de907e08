// Vectors in double precision. The origin is the table's centre; x runs along it, y across it and z up.
#ifndef POOL_VECTOR_H
#define POOL_VECTOR_H

#include <ninefold/scalar.h>

#include <math.h>

typedef struct {
    double x, y;
} pool_vec;

typedef struct {
    double x, y, z;
} pool_vec3;

static inline pool_vec vec_add(pool_vec a, pool_vec b) { return (pool_vec){a.x + b.x, a.y + b.y}; }
static inline pool_vec vec_sub(pool_vec a, pool_vec b) { return (pool_vec){a.x - b.x, a.y - b.y}; }
static inline pool_vec vec_scale(pool_vec a, double by) { return (pool_vec){a.x * by, a.y * by}; }
static inline pool_vec vec_add_scaled(pool_vec a, pool_vec b, double by) {
    return vec_add(a, vec_scale(b, by));
}
static inline double vec_dot(pool_vec a, pool_vec b) { return a.x * b.x + a.y * b.y; }
static inline double vec_cross(pool_vec a, pool_vec b) { return a.x * b.y - a.y * b.x; }
static inline double vec_length(pool_vec a) { return sqrt(vec_dot(a, a)); }
static inline double vec_distance(pool_vec a, pool_vec b) { return vec_length(vec_sub(a, b)); }
static inline pool_vec vec_unit(pool_vec a) {
    double length = vec_length(a);
    return length > 0 ? vec_scale(a, 1 / length) : (pool_vec){1, 0};
}
// A quarter turn anticlockwise, seen from above.
static inline pool_vec vec_left(pool_vec a) { return (pool_vec){-a.y, a.x}; }
static inline pool_vec vec_heading(double radians) { return (pool_vec){nf_cos(radians), nf_sin(radians)}; }
static inline double vec_angle(pool_vec a) { return nf_atan2(a.y, a.x); }

// The square of the distance from a point to the stretch between `from` and `from + span`.
static inline double vec_gap_squared(pool_vec point, pool_vec from, pool_vec span) {
    pool_vec offset = vec_sub(point, from);
    double along = vec_dot(offset, span), whole = vec_dot(span, span);
    if (along > 0) offset = vec_add_scaled(offset, span, along < whole ? -along / whole : -1);
    return vec_dot(offset, offset);
}

static inline pool_vec3 vec3_level(pool_vec a) { return (pool_vec3){a.x, a.y, 0}; }
static inline pool_vec vec3_flat(pool_vec3 a) { return (pool_vec){a.x, a.y}; }
static inline pool_vec3 vec3_scale(pool_vec3 a, double by) {
    return (pool_vec3){a.x * by, a.y * by, a.z * by};
}
static inline pool_vec3 vec3_add_scaled(pool_vec3 a, pool_vec3 b, double by) {
    return (pool_vec3){a.x + b.x * by, a.y + b.y * by, a.z + b.z * by};
}
static inline double vec3_dot(pool_vec3 a, pool_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline pool_vec3 vec3_cross(pool_vec3 a, pool_vec3 b) {
    return (pool_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif
