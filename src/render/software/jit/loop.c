// Each formula has the operations of its namesake in shader/ir/meaning.h, in the same order.
#include "loop.h"

#include "core/assert.h"
#include "shader/ir/series.h"

#include <math.h>
#include <string.h>

static loop_value add_value(jit_loop *loop, loop_entry entry) {
    NFI_ASSERT(loop->count < LOOP_MAX_VALUES);
    loop->values[loop->count] = entry;
    return loop->count++;
}

// The latest value to lie there. A shared line may have been written by this very loop.
static loop_value value_at(jit_loop *loop, x86_place place) {
    for (loop_value i = loop->count; i-- > 0;) {
        x86_place home = loop->values[i].home;
        bool is_same_kind = home.kind == place.kind || (home.kind == X86_LANES && place.kind == X86_SHARED);
        if (is_same_kind && home.at == place.at) return i;
    }
    return add_value(loop, (loop_entry){.home = place});
}

static loop_value word(jit_loop *loop, uint32_t bits) {
    return value_at(loop, (x86_place){.kind = X86_CONSTANT, .at = bits});
}

static loop_value number(jit_loop *loop, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return word(loop, bits);
}

static loop_value unary(jit_loop *loop, x86_op op, loop_value a) {
    return add_value(loop, (loop_entry){.op = op, .count = 1, .operands = {a}});
}

static loop_value binary(jit_loop *loop, x86_op op, loop_value a, loop_value b) {
    return add_value(loop, (loop_entry){.op = op, .count = 2, .operands = {b, a}});
}

static loop_value with(jit_loop *loop, x86_op op, loop_value a, float b) {
    return binary(loop, op, a, number(loop, b));
}

static loop_value with_word(jit_loop *loop, x86_op op, loop_value a, uint32_t b) {
    return binary(loop, op, a, word(loop, b));
}

static loop_value pick(jit_loop *loop, loop_value mask, loop_value a, loop_value b) {
    return add_value(loop, (loop_entry){.op = VBLENDVPS, .count = 3, .operands = {a, b, mask}});
}

static loop_value clamp(jit_loop *loop, loop_value x, float low, float high) {
    return with(loop, VMINPS, with(loop, VMAXPS, x, low), high);
}

// By Horner's rule, from the highest power down.
static loop_value polynomial(jit_loop *loop, loop_value x, const float *terms, size_t count) {
    loop_value sum = number(loop, terms[0]);
    for (size_t i = 1; i < count; i++) sum = with(loop, VADDPS, binary(loop, VMULPS, x, sum), terms[i]);
    return sum;
}

static loop_value reduced_sine(jit_loop *loop, loop_value angle, loop_value halves, loop_value flips) {
    loop_value r = angle;
    for (size_t i = 0; i < NF_COUNT(PI_PARTS); i++)
        r = binary(loop, VSUBPS, r, with(loop, VMULPS, halves, PI_PARTS[i]));
    r = binary(loop, VPXOR, r, with_word(loop, VPSLLVD, flips, 31));
    loop_value s = binary(loop, VMULPS, r, r), series = polynomial(loop, s, SINE_TERMS, NF_COUNT(SINE_TERMS));
    loop_value rest = binary(loop, VMULPS, binary(loop, VMULPS, r, s), series);
    return clamp(loop, binary(loop, VADDPS, r, rest), -1, 1);
}

static loop_value sine(jit_loop *loop, loop_value angle) {
    loop_value biased = with(loop, VADDPS, with(loop, VMULPS, angle, INVERSE_PI), ROUNDING_BIAS);
    return reduced_sine(loop, angle, with(loop, VSUBPS, biased, ROUNDING_BIAS), biased);
}

static loop_value cosine(jit_loop *loop, loop_value angle) {
    loop_value halves = with(loop, VADDPS, with(loop, VMULPS, angle, INVERSE_PI), 0.5f);
    loop_value biased = with(loop, VADDPS, halves, ROUNDING_BIAS);
    return reduced_sine(loop, angle, with(loop, VSUBPS, with(loop, VSUBPS, biased, ROUNDING_BIAS), 0.5f),
                        biased);
}

// It has more values at once than there may be seats, so one may wait where the result will go.
static loop_value power_of_two(jit_loop *loop, loop_value exponent, x86_place spare) {
    loop_value x = clamp(loop, exponent, -127, 128), biased = with(loop, VADDPS, x, ROUNDING_BIAS + 127);
    loop->values[biased].home = spare;
    loop_value f = binary(loop, VSUBPS, x, with(loop, VSUBPS, biased, ROUNDING_BIAS + 127));
    loop_value s = binary(loop, VMULPS, f, f), series = polynomial(loop, f, POWER_TERMS, 2);
    for (size_t i = 2; i < NF_COUNT(POWER_TERMS); i += 2) {
        loop_value higher = binary(loop, VMULPS, series, s);
        series = binary(loop, VADDPS, higher, polynomial(loop, f, POWER_TERMS + i, 2));
    }
    series = with(loop, VADDPS, binary(loop, VMULPS, series, f), 1);
    return binary(loop, VMULPS, series, with_word(loop, VPSLLVD, biased, 23));
}

static loop_value logarithm(jit_loop *loop, loop_value x) {
    loop_value exponent = with_word(loop, VPSRAVD, with_word(loop, VPSUBD, x, ROOT_OF_HALF_BITS), 23);
    loop_value m = binary(loop, VPSUBD, x, with_word(loop, VPSLLVD, exponent, 23));
    loop_value less_one = with(loop, VSUBPS, m, 1);
    loop_value r = binary(loop, VDIVPS, less_one, with(loop, VADDPS, m, 1));
    loop_value series =
        polynomial(loop, binary(loop, VMULPS, r, r), LOGARITHM_TERMS, NF_COUNT(LOGARITHM_TERMS));
    loop_value fraction = binary(loop, VMULPS, r, series);
    loop_value usual = binary(loop, VADDPS, unary(loop, VCVTDQ2PS, exponent), fraction);
    loop_value is_tiny = with(loop, VCMPLTPS, x, 0x1p-126f);
    usual = pick(loop, is_tiny, number(loop, -INFINITY), usual);
    usual = pick(loop, with(loop, VCMPLTPS, x, INFINITY), usual, x);
    return binary(loop, VPOR, usual, with(loop, VCMPLTPS, x, 0)); // All ones is a NaN.
}

static loop_value truncated(jit_loop *loop, loop_value x) {
    loop_value whole = unary(loop, VCVTTPS2DQ, clamp(loop, x, -0x1p31f, 0x1.fffffep30f));
    return binary(loop, VPAND, whole, binary(loop, VCMPEQPS, x, x));
}

static loop_value shift(jit_loop *loop, x86_op op, loop_value a, loop_value count) {
    return binary(loop, op, a, with_word(loop, VPAND, count, 31));
}

static loop_value apply(jit_loop *loop, nfi_op op, loop_value a, loop_value b, loop_value c, x86_place to) {
    switch (op) {
    case OP_ADD: return binary(loop, VADDPS, a, b);
    case OP_SUB: return binary(loop, VSUBPS, a, b);
    case OP_MUL: return binary(loop, VMULPS, a, b);
    case OP_DIV: return binary(loop, VDIVPS, a, b);
    case OP_MIN: return binary(loop, VMINPS, a, b);
    case OP_MAX: return binary(loop, VMAXPS, a, b);
    case OP_SQRT: return unary(loop, VSQRTPS, a);
    case OP_FLOOR: return unary(loop, VROUNDPS_DOWN, a);
    case OP_SIN: return sine(loop, a);
    case OP_COS: return cosine(loop, a);
    case OP_EXP2: return power_of_two(loop, a, to);
    case OP_LOG2: return logarithm(loop, a);
    case OP_LESS: return binary(loop, VCMPLTPS, a, b);
    case OP_AT_MOST: return binary(loop, VCMPLEPS, a, b);
    case OP_EQUAL: return binary(loop, VCMPEQPS, a, b);
    case OP_TO_INT: return truncated(loop, a);
    case OP_TO_FLOAT: return unary(loop, VCVTDQ2PS, a);
    case OP_INT_ADD: return binary(loop, VPADDD, a, b);
    case OP_INT_SUB: return binary(loop, VPSUBD, a, b);
    case OP_INT_MUL: return binary(loop, VPMULLD, a, b);
    case OP_INT_MIN: return binary(loop, VPMINSD, a, b);
    case OP_INT_MAX: return binary(loop, VPMAXSD, a, b);
    case OP_INT_LESS: return binary(loop, VPCMPGTD, b, a);
    case OP_INT_EQUAL: return binary(loop, VPCMPEQD, a, b);
    case OP_AND: return binary(loop, VPAND, a, b);
    case OP_OR: return binary(loop, VPOR, a, b);
    case OP_XOR: return binary(loop, VPXOR, a, b);
    case OP_SHIFT_LEFT: return shift(loop, VPSLLVD, a, b);
    case OP_SHIFT_RIGHT: return shift(loop, VPSRLVD, a, b);
    case OP_SHIFT_SIGNED: return shift(loop, VPSRAVD, a, b);
    case OP_SELECT: return pick(loop, a, b, c);
    default: NFI_ASSERT(op == OP_COPY); return unary(loop, VMOVAPS, a);
    }
}

uint32_t nfi_loop_cost(const nfi_step *step) {
    switch (step->code) {
    case OP_SIN:
    case OP_COS:
    case OP_EXP2:
    case OP_LOG2: return 25;
    case OP_TO_INT: return 5;
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_SHIFT_SIGNED: return 2;
    default: return 1;
    }
}

void nfi_loop_build(jit_loop *loop, const nfi_step *steps, uint32_t count) {
    loop->count = 0;
    for (const nfi_step *step = steps; step < steps + count; step++) {
        loop_value operands[3] = {0};
        NFI_ASSERT(step->count <= 3);
        for (uint32_t i = 0; i < step->count; i++) {
            x86_place_kind kind = step->strides[i] ? X86_LANES : X86_SHARED;
            operands[i] = value_at(loop, (x86_place){.kind = kind, .at = step->from[i]});
            if (step->last_uses >> i & 1) loop->values[operands[i]].is_kept = false;
        }
        x86_place to = {.kind = X86_LANES, .at = step->to};
        loop_value result = apply(loop, (nfi_op)step->code, operands[0], operands[1], operands[2], to);
        loop->values[result].home = to;
        loop->values[result].is_kept = true;
    }
}
