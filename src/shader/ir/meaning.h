// What each arithmetic operation means, written once for any number of lanes.
//
// The includer supplies the vocabulary of the software renderer's lanes.h: evaluate.c for one lane, to fold
// constants, and the interpreter for each instruction set. Processors disagree about the sign and payload of
// a NaN, so nothing here lets those decide any result but another NaN.
#ifndef NFI_SHADER_IR_MEANING_H
#define NFI_SHADER_IR_MEANING_H

#include "shader/ir/ir.h"
#include "shader/ir/series.h"

INLINE ints truth(lane_mask mask) { return pick(mask, splat_int(-1), splat_int(0)); }

INLINE floats linear(floats x, const float terms[2]) { return x * terms[0] + terms[1]; }
INLINE floats cubic(floats x, const float terms[4]) {
    return (linear(x, terms) * x + terms[2]) * x + terms[3];
}

// The sine of `angle - halves * pi`, negated if the low bit of `flips` is set.
INLINE floats reduced_sine(floats angle, floats halves, uints flips) {
    floats r = angle - halves * PI_PARTS[0] - halves * PI_PARTS[1] - halves * PI_PARTS[2];
    r = (floats)((uints)r ^ flips << 31);
    floats s = r * r;
    return clamp(r + r * s * cubic(s, SINE_TERMS), -1, 1);
}

INLINE floats sine(floats angle) {
    floats biased = angle * INVERSE_PI + ROUNDING_BIAS;
    return reduced_sine(angle, biased - ROUNDING_BIAS, (uints)biased);
}

INLINE floats cosine(floats angle) {
    floats biased = (angle * INVERSE_PI + 0.5f) + ROUNDING_BIAS;
    return reduced_sine(angle, (biased - ROUNDING_BIAS) - 0.5f, (uints)biased);
}

// NaN, and anything below -126.5, gives zero.
INLINE floats power_of_two(floats x) {
    x = clamp(x, -127, 128);
    floats biased = x + (ROUNDING_BIAS + 127), f = x - (biased - (ROUNDING_BIAS + 127)), s = f * f;
    floats high = linear(f, POWER_TERMS) * s + linear(f, POWER_TERMS + 2);
    floats series = (high * s + linear(f, POWER_TERMS + 4)) * f + 1.0f;
    return series * (floats)((uints)biased << 23);
}

// Zero and the denormals give minus infinity, and a negative number or NaN gives NaN.
INLINE floats logarithm(floats x) {
    ints exponent =
        (ints)((uints)x - ROOT_OF_HALF_BITS) >> 23; // So that what is left is from 0.707 to 1.414.
    floats m = (floats)((uints)x - ((uints)exponent << 23)), r = (m - 1.0f) / (m + 1.0f), s = r * r;
    floats series = cubic(s, LOGARITHM_TERMS);
    floats usual =
        pick_floats(below(x, splat(0x1p-126f)), splat(-INFINITY), to_floats(exponent) + r * series);
    usual = pick_floats(below(x, splat(INFINITY)), usual, x);
    return pick_floats(below(x, splat(0)), splat(NAN), usual);
}

// Towards zero, and to the nearest that fits. NaN gives zero.
INLINE ints truncated(floats x) {
    ints whole = to_ints(clamp(x, -0x1p31f, 0x1.fffffep30f));
    return pick(equal(x, x), whole, splat_int(0));
}

// Division by zero gives zero, and the least int over -1 gives itself.
INLINE ints quotient(ints a, ints b, bool is_signed) {
    ints result = splat_int(0);
    for (size_t i = 0; i < LANES; i++) {
        if (!b[i]) continue;
        if (!is_signed)
            result[i] = (int32_t)((uint32_t)a[i] / (uint32_t)b[i]);
        else
            result[i] = b[i] == -1 ? (int32_t)(0 - (uint32_t)a[i]) : a[i] / b[i];
    }
    return result;
}

INLINE ints apply(nfi_op op, ints a, ints b, ints c) {
    floats x = (floats)a, y = (floats)b;
    switch (op) {
    case OP_ADD: return (ints)(x + y);
    case OP_SUB: return (ints)(x - y);
    case OP_MUL: return (ints)(x * y);
    case OP_DIV: return (ints)(x / y);
    case OP_MIN: return (ints)least(x, y); // The second, if they are equal or either is NaN.
    case OP_MAX: return (ints)most(x, y);
    case OP_SQRT: return (ints)square_root(x);
    case OP_FLOOR: return (ints)round_down(x) | (a & INT32_MIN); // Not every round_down keeps minus zero.
    case OP_SIN: return (ints)sine(x);
    case OP_COS: return (ints)cosine(x);
    case OP_EXP2: return (ints)power_of_two(x);
    case OP_LOG2: return (ints)logarithm(x);
    case OP_LESS: return truth(below(x, y));
    case OP_AT_MOST: return truth(at_most(x, y));
    case OP_EQUAL: return truth(equal(x, y));
    case OP_TO_INT: return truncated(x);
    case OP_TO_FLOAT: return (ints)to_floats(a);
    case OP_INT_ADD: return (ints)((uints)a + (uints)b);
    case OP_INT_SUB: return (ints)((uints)a - (uints)b);
    case OP_INT_MUL: return (ints)((uints)a * (uints)b);
    case OP_INT_DIV: return quotient(a, b, true);
    case OP_UINT_DIV: return quotient(a, b, false);
    case OP_INT_MIN: return ints_least(a, b);
    case OP_INT_MAX: return ints_most(a, b);
    case OP_INT_LESS: return truth(ints_below(a, b));
    case OP_INT_EQUAL: return truth(ints_equal(a, b));
    case OP_AND: return a & b;
    case OP_OR: return a | b;
    case OP_XOR: return a ^ b;
    case OP_SHIFT_LEFT: return (ints)((uints)a << ((uints)b & 31));
    case OP_SHIFT_RIGHT: return (ints)((uints)a >> ((uints)b & 31));
    case OP_SHIFT_SIGNED: return a >> (b & 31);
    case OP_SELECT: return pick(negative(a), b, c);
    default: return a;
    }
}

#endif
