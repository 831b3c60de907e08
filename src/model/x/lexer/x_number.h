// A file's numbers as the floats and whole numbers that they stand for.
#ifndef NFI_MODEL_X_LEXER_X_NUMBER_H
#define NFI_MODEL_X_LEXER_X_NUMBER_H

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

static inline float nfi_x_finite_float(double value) { return fabs(value) <= FLT_MAX ? (float)value : 0; }

static inline float nfi_x_float_from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return nfi_x_finite_float(value);
}

// Negative numbers wrap round, as they do in the C of the programs that wrote them.
static inline uint32_t nfi_x_integer_from(double value) {
    return value > INT32_MIN && value <= UINT32_MAX ? (uint32_t)(int64_t)value : UINT32_MAX;
}

#endif
