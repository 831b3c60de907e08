// Vectors of doubles, for work whose squares would overflow a float or whose differences would cancel.
#ifndef NFI_MATH_PRECISE_H
#define NFI_MATH_PRECISE_H

#include <ninefold/vector.h>

typedef struct {
    double x, y, z;
} dvec;

static inline dvec dvec_from(nf_vec3 v) { return (dvec){v.x, v.y, v.z}; }
static inline nf_vec3 dvec_round(dvec v) { return (nf_vec3){(float)v.x, (float)v.y, (float)v.z}; }
static inline dvec dvec_add(dvec a, dvec b) { return (dvec){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline dvec dvec_sub(dvec a, dvec b) { return (dvec){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline dvec dvec_scale(dvec v, double by) { return (dvec){v.x * by, v.y * by, v.z * by}; }
static inline dvec dvec_add_scaled(dvec a, dvec b, double by) { return dvec_add(a, dvec_scale(b, by)); }
static inline dvec dvec_between(nf_vec3 from, nf_vec3 to) { return dvec_sub(dvec_from(to), dvec_from(from)); }
static inline double dvec_dot(dvec a, dvec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double dvec_length(dvec v) { return sqrt(dvec_dot(v, v)); }
static inline dvec dvec_cross(dvec a, dvec b) {
    return (dvec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
// The zero vector stays zero.
static inline dvec dvec_unit(dvec v) {
    double length = dvec_length(v);
    return length > 0 ? (dvec){v.x / length, v.y / length, v.z / length} : (dvec){0, 0, 0};
}

#endif
