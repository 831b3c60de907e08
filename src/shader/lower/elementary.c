// Angles, powers and logarithms, from the few that are operations.
#include "shader/lower/formulas.h"

#include <math.h>
#include <string.h>

static const float PI = 3.14159265359f, LOG2_OF_E = 1.44269504089f, LOG_OF_2 = 0.69314718056f;

// x + x^3 (c[0] x^(2n - 2) + ... + c[n - 1])
static nfi_value odd_series(nfi_builder *b, nfi_value x, const float *coefficients, size_t count) {
    nfi_value square = multiply(b, x, x), sum = nfi_float(b, coefficients[0]);
    for (size_t i = 1; i < count; i++) sum = with_float(b, OP_ADD, multiply(b, sum, square), coefficients[i]);
    return add(b, multiply(b, multiply(b, sum, square), x), x);
}

static nfi_value negated_if(nfi_builder *b, nfi_value condition, nfi_value x) {
    return nfi_op2(b, OP_XOR, x, with_word(b, OP_AND, condition, SIGN_BIT));
}

// Zero at the origin.
static nfi_value arc_tangent(nfi_builder *b, nfi_value y, nfi_value x) {
    static const float series[] = {0.00282363896f, -0.0159569029f, 0.0425049886f, -0.0748900920f,
                                   0.106347933f,   -0.142027363f,  0.199926957f,  -0.333331019f};
    nfi_value across = magnitude(b, x), up = magnitude(b, y);
    nfi_value slope = divide(b, nfi_op2(b, OP_MIN, across, up), nfi_op2(b, OP_MAX, across, up));
    nfi_value angle = odd_series(b, with_float(b, OP_MAX, slope, 0), series, NF_COUNT(series));
    angle = choose(b, less(b, across, up), subtract(b, nfi_float(b, PI / 2), angle), angle);
    angle = choose(b, less(b, x, VALUE_ZERO), subtract(b, nfi_float(b, PI), angle), angle);
    return negated_if(b, less(b, y, VALUE_ZERO), angle);
}

// The square root of 1 - x^2, or zero just outside its range, where rounding often leaves a cosine.
static nfi_value other_side(nfi_builder *b, nfi_value x) {
    nfi_value one = nfi_float(b, 1), square = multiply(b, subtract(b, one, x), add(b, one, x));
    return nfi_op1(b, OP_SQRT, with_float(b, OP_MAX, square, 0));
}

static nfi_value exponential(nfi_builder *b, nfi_value x) {
    return nfi_op1(b, OP_EXP2, with_float(b, OP_MUL, x, LOG2_OF_E));
}
static nfi_value natural_log(nfi_builder *b, nfi_value x) {
    return with_float(b, OP_MUL, nfi_op1(b, OP_LOG2, x), LOG_OF_2);
}

static nfi_value power(nfi_builder *b, nfi_value x, nfi_value y) {
    uint32_t word;
    float exponent = 0;
    if (nfi_is_constant(b, y, &word)) memcpy(&exponent, &word, sizeof exponent);
    if (exponent == 0.5f) return nfi_op1(b, OP_SQRT, x);
    if (!(exponent >= 1 && exponent <= 8) || exponent != floorf(exponent))
        return nfi_op1(b, OP_EXP2, multiply(b, nfi_op1(b, OP_LOG2, x), y));
    nfi_value product = nfi_float(b, 1);
    for (uint32_t bits = (uint32_t)exponent; bits; bits >>= 1, x = multiply(b, x, x))
        if (bits & 1) product = multiply(b, product, x);
    return product;
}

// Near zero the usual formulas cancel, and a short series takes over.
static nfi_value near_zero(nfi_builder *b, nfi_value x, float seventh, float fifth, float third,
                           nfi_value usual) {
    return choose(b, with_float(b, OP_LESS, magnitude(b, x), 0.125f),
                  odd_series(b, x, (float[]){seventh, fifth, third}, 3), usual);
}

static nfi_value hyperbolic(nfi_builder *b, nfi_builtin builtin, nfi_value x) {
    nfi_value one = nfi_float(b, 1), size = magnitude(b, x);
    switch (builtin) {
    case BUILTIN_SINH: {
        nfi_value gap = subtract(b, exponential(b, x), exponential(b, negate(b, x)));
        return near_zero(b, x, 1 / 5040.0f, 1 / 120.0f, 1 / 6.0f, with_float(b, OP_MUL, gap, 0.5f));
    }
    case BUILTIN_COSH:
        return with_float(b, OP_MUL, add(b, exponential(b, x), exponential(b, negate(b, x))), 0.5f);
    case BUILTIN_TANH: {
        nfi_value grown = exponential(b, with_float(b, OP_MUL, limit(b, x, -20, 20), 2));
        return near_zero(b, x, -17 / 315.0f, 2 / 15.0f, -1 / 3.0f,
                         divide(b, subtract(b, grown, one), add(b, grown, one)));
    }
    case BUILTIN_ASINH: {
        nfi_value log = natural_log(b, add(b, size, nfi_op1(b, OP_SQRT, add(b, multiply(b, x, x), one))));
        return near_zero(b, x, -15 / 336.0f, 3 / 40.0f, -1 / 6.0f,
                         negated_if(b, less(b, x, VALUE_ZERO), log));
    }
    case BUILTIN_ACOSH:
        return natural_log(b,
                           add(b, x, nfi_op1(b, OP_SQRT, multiply(b, subtract(b, x, one), add(b, x, one)))));
    default: {
        nfi_value log = natural_log(b, divide(b, add(b, one, x), subtract(b, one, x)));
        return near_zero(b, x, 1 / 7.0f, 1 / 5.0f, 1 / 3.0f, with_float(b, OP_MUL, log, 0.5f));
    }
    }
}

nfi_value nfi_elementary(nfi_builder *b, nfi_builtin builtin, nfi_value x, nfi_value y) {
    switch (builtin) {
    case BUILTIN_RADIANS: return with_float(b, OP_MUL, x, 0.01745329252f);
    case BUILTIN_DEGREES: return with_float(b, OP_MUL, x, 57.295779513f);
    case BUILTIN_SIN: return nfi_op1(b, OP_SIN, x);
    case BUILTIN_COS: return nfi_op1(b, OP_COS, x);
    case BUILTIN_TAN: return divide(b, nfi_op1(b, OP_SIN, x), nfi_op1(b, OP_COS, x));
    case BUILTIN_ASIN: return arc_tangent(b, x, other_side(b, x));
    case BUILTIN_ACOS: return arc_tangent(b, other_side(b, x), x);
    case BUILTIN_ATAN: return arc_tangent(b, x, y == NFI_NO_VALUE ? nfi_float(b, 1) : y);
    case BUILTIN_POW: return power(b, x, y);
    case BUILTIN_EXP: return exponential(b, x);
    case BUILTIN_LOG: return natural_log(b, x);
    case BUILTIN_EXP2: return nfi_op1(b, OP_EXP2, x);
    case BUILTIN_LOG2: return nfi_op1(b, OP_LOG2, x);
    case BUILTIN_SQRT: return nfi_op1(b, OP_SQRT, x);
    case BUILTIN_INVERSE_SQRT: return reciprocal(b, nfi_op1(b, OP_SQRT, x));
    default: return hyperbolic(b, builtin, x);
    }
}
