// Functions of one number that give the same bits on every system, as the C library's need not.
// sqrt, floor, fabs, fmod and remainder are exact everywhere, so take those from <math.h>.
#ifndef NINEFOLD_SCALAR_H
#define NINEFOLD_SCALAR_H

#include <ninefold/core.h>

#include <math.h>

#define NF_PI 3.14159265358979323846
#define NF_ALMOST_ZERO 1e-9f
#define NF_PIF 3.14159265358979323846f

// Angles are in radians. Infinities and NaN give what the C library gives.
NF_API double nf_sin(double angle);
NF_API double nf_cos(double angle);
NF_API double nf_tan(double angle);
NF_API double nf_atan2(double y, double x);
NF_API double nf_asin(double x);
NF_API double nf_acos(double x);
NF_API double nf_exp(double x);
NF_API double nf_log_e(double x);
NF_API double nf_pow(double base, double exponent);

static inline float nf_sinf(float angle) { return (float)nf_sin(angle); }
static inline float nf_cosf(float angle) { return (float)nf_cos(angle); }
static inline float nf_tanf(float angle) { return (float)nf_tan(angle); }
static inline float nf_atan2f(float y, float x) { return (float)nf_atan2(y, x); }
static inline float nf_asinf(float x) { return (float)nf_asin(x); }
static inline float nf_acosf(float x) { return (float)nf_acos(x); }
static inline float nf_expf(float x) { return (float)nf_exp(x); }
static inline float nf_log_ef(float x) { return (float)nf_log_e(x); }
static inline float nf_powf(float base, float exponent) { return (float)nf_pow(base, exponent); }

static inline float nf_radians(float degrees) { return degrees * (NF_PIF / 180); }
static inline float nf_min(float a, float b) { return a < b ? a : b; }
static inline float nf_max(float a, float b) { return a > b ? a : b; }
// NaN gives `low`.
static inline float nf_clamp(float x, float low, float high) { return nf_min(nf_max(x, low), high); }
// For a field in which zero asks for the default, such as a text's size or a light's range: `x`, or for
// zero a number too small to notice.
static inline float nf_nonzero(float x) { return x != 0 ? x : NF_ALMOST_ZERO; }
static inline float nf_lerp(float from, float to, float t) { return from + (to - from) * t; }
// From 0 to 1 as `t` goes from 0 to 1, with no kink at either end, and level beyond them.
static inline float nf_ease(float t) {
    t = nf_clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}
// Eases from 0 at `from` to 1 at `to`, which may be the lower.
static inline float nf_smoothstep(float from, float to, float x) { return nf_ease((x - from) / (to - from)); }
// The share of the way to its goal that a follower goes in `seconds`, for nf_lerp: alike at any frame rate.
// What is left shrinks by the factor exp(-rate) each second.
static inline float nf_approach_share(float rate, float seconds) { return 1 - nf_expf(-rate * seconds); }
// The same direction, from -pi to pi. Of a difference of angles, the shorter turn.
static inline float nf_wrap_angle(float radians) { return remainderf(radians, 2 * NF_PIF); }

#endif
