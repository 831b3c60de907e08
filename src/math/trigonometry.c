// Circular functions from +, -, *, / and sqrt alone, which IEEE 754 rounds alike everywhere.
#include "math/series.h"

#include <ninefold/scalar.h>

#include <math.h>

// An angle as whole quarter turns and a rest of at most an eighth of a turn either way.
typedef struct {
    uint32_t quarters;
    double rest;
} reduced_angle;

enum { WINDOW_WORDS = 6, LEADING_ZERO_BITS = 64 };

// The bits of 2 / pi, after two words of zeros.
static const uint32_t two_over_pi[] = {
    0,          0,          0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041,
    0xFE5163AB, 0xDEBBC561, 0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E,
    0xE88235F5, 0x2EBB4484, 0xE99C7026, 0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B,
    0x1FF897FF, 0xDE05980F, 0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D,
    0x7527BAC7, 0xEBE5F17B, 0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046, 0xFC7B6BAB};

static uint32_t two_over_pi_word(uint32_t first_bit) {
    const uint32_t *words = two_over_pi + first_bit / 32;
    return (uint32_t)(((uint64_t)words[0] << 32 | words[1]) >> (32 - first_bit % 32));
}

// Payne and Hanek's method: earlier bits of 2 / pi than the window's only add whole turns.
static reduced_angle reduce_large(double angle) {
    int exponent;
    uint64_t mantissa = (uint64_t)ldexp(frexp(angle, &exponent), 53);
    uint32_t first_bit = (uint32_t)(exponent - 53 - 2 + LEADING_ZERO_BITS);
    uint32_t turns[WINDOW_WORDS] = {0}; // A binary fraction, least word first.
    for (uint32_t half = 0; half < 2; half++) {
        uint64_t factor = (uint32_t)(mantissa >> (32 * half)), carry = 0;
        for (uint32_t i = 0; i + half < WINDOW_WORDS; i++) {
            carry += factor * two_over_pi_word(first_bit + 32 * (WINDOW_WORDS - 1 - i)) + turns[i + half];
            turns[i + half] = (uint32_t)carry;
            carry >>= 32;
        }
    }
    uint32_t top = turns[WINDOW_WORDS - 1], rounds_up = top >> 29 & 1;
    double rest = 0;
    for (uint32_t i = 0; i < WINDOW_WORDS; i++) {
        uint32_t word = rounds_up ? ~turns[i] : turns[i];
        rest = rest * 0x1p-32 + (i == WINDOW_WORDS - 1 ? word & 0x3FFFFFFF : word);
    }
    rest *= 0x1p-30 * (NF_PI / 2);
    return (reduced_angle){(top >> 30) + rounds_up, rounds_up ? -rest : rest};
}

// `angle` is finite and not negative.
static reduced_angle reduce(double angle) {
    // Parts of pi / 2 with 33 bits each, so that their products with a count of 20 bits are exact.
    static const double quarter_turn[] = {0x1.921fb54400000p+0, 0x1.0b4611a600000p-34, 0x1.3198a2e000000p-69,
                                          0x1.b839a252049c1p-104};
    if (angle > 0x1p20) return reduce_large(angle);
    reduced_angle reduced = {(uint32_t)(angle * (2 / NF_PI) + 0.5), angle};
    for (size_t i = 0; i < NF_COUNT(quarter_turn); i++) reduced.rest -= reduced.quarters * quarter_turn[i];
    return reduced;
}

static double sine(uint32_t quarters, double rest) {
    static const double sin_terms[] = {
        -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
    static const double cos_terms[] = {
        -1.0 / 2,       1.0 / 24,        -1.0 / 720,         1.0 / 40320,
        -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000};
    double square = rest * rest;
    double value = quarters & 1 ? 1 + square * sum_series(cos_terms, NF_COUNT(cos_terms), square)
                                : rest + rest * square * sum_series(sin_terms, NF_COUNT(sin_terms), square);
    return quarters & 2 ? -value : value;
}

double nf_sin(double angle) {
    if (!isfinite(angle)) return NAN;
    reduced_angle reduced = reduce(fabs(angle));
    return copysign(1, angle) * sine(reduced.quarters, reduced.rest);
}

double nf_cos(double angle) {
    if (!isfinite(angle)) return NAN;
    reduced_angle reduced = reduce(fabs(angle));
    return sine(reduced.quarters + 1, reduced.rest);
}

double nf_tan(double angle) {
    if (!isfinite(angle)) return NAN;
    reduced_angle reduced = reduce(fabs(angle));
    return copysign(1, angle) * sine(reduced.quarters, reduced.rest) /
           sine(reduced.quarters + 1, reduced.rest);
}

// `slope` is from 0 to 1. The series runs from the nearest quarter, whose angle is known.
static double arc_tangent(double slope) {
    static const double at_quarters[] = {0.0, 0.24497866312686414, 0.4636476090008061, 0.6435011087932844,
                                         0.7853981633974483};
    static const double terms[] = {-1.0 / 3, 1.0 / 5,   -1.0 / 7, 1.0 / 9,  -1.0 / 11,
                                   1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19};
    uint32_t quarter = (uint32_t)(slope * 4 + 0.5);
    double known = quarter * 0.25, rest = (slope - known) / (1 + slope * known), square = rest * rest;
    return at_quarters[quarter] + (rest + rest * square * sum_series(terms, NF_COUNT(terms), square));
}

double nf_atan2(double y, double x) {
    static const double pi_tail = 1.2246467991473532e-16; // What NF_PI lacks as a double.
    if (isnan(x) || isnan(y)) return NAN;
    double rise = fabs(y), run = fabs(x), angle;
    if (rise > run) {
        angle = NF_PI / 2 - (copysign(arc_tangent(run / rise), x) - pi_tail / 2);
    } else {
        angle = rise == 0 ? 0 : arc_tangent(rise == run ? 1 : rise / run);
        if (signbit(x)) angle = NF_PI - (angle - pi_tail);
    }
    return copysign(angle, y);
}

double nf_asin(double x) { return nf_atan2(x, sqrt((1 - x) * (1 + x))); }

double nf_acos(double x) { return nf_atan2(sqrt((1 - x) * (1 + x)), x); }
