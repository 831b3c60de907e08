// Scalar formulas, spelled out in operations.
#ifndef NFI_SHADER_LOWER_FORMULAS_H
#define NFI_SHADER_LOWER_FORMULAS_H

#include "shader/builtins.h"
#include "shader/ir/builder.h"

static inline nfi_value add(nfi_builder *b, nfi_value x, nfi_value y) { return nfi_op2(b, OP_ADD, x, y); }
static inline nfi_value subtract(nfi_builder *b, nfi_value x, nfi_value y) {
    return nfi_op2(b, OP_SUB, x, y);
}
static inline nfi_value multiply(nfi_builder *b, nfi_value x, nfi_value y) {
    return nfi_op2(b, OP_MUL, x, y);
}
static inline nfi_value divide(nfi_builder *b, nfi_value x, nfi_value y) { return nfi_op2(b, OP_DIV, x, y); }
static inline nfi_value less(nfi_builder *b, nfi_value x, nfi_value y) { return nfi_op2(b, OP_LESS, x, y); }
static inline nfi_value choose(nfi_builder *b, nfi_value condition, nfi_value yes, nfi_value no) {
    return nfi_op3(b, OP_SELECT, condition, yes, no);
}
// An operation whose second operand is a constant.
static inline nfi_value with_float(nfi_builder *b, nfi_op op, nfi_value x, float y) {
    return nfi_op2(b, op, x, nfi_float(b, y));
}
static inline nfi_value with_word(nfi_builder *b, nfi_op op, nfi_value x, uint32_t y) {
    return nfi_op2(b, op, x, nfi_word(b, y));
}
static inline nfi_value negate(nfi_builder *b, nfi_value x) { return with_word(b, OP_XOR, x, SIGN_BIT); }
static inline nfi_value magnitude(nfi_builder *b, nfi_value x) { return with_word(b, OP_AND, x, ~SIGN_BIT); }
static inline nfi_value invert(nfi_builder *b, nfi_value x) { return nfi_op2(b, OP_XOR, x, VALUE_TRUE); }
static inline nfi_value reciprocal(nfi_builder *b, nfi_value x) { return divide(b, nfi_float(b, 1), x); }
static inline nfi_value limit(nfi_builder *b, nfi_value x, float low, float high) {
    return with_float(b, OP_MIN, with_float(b, OP_MAX, x, low), high);
}
static inline nfi_value derivative(nfi_builder *b, nfi_value x, nfi_neighbour side) {
    return nfi_emit(b, (nfi_instruction){.op = OP_DERIVATIVE, .count = 1, .detail = side, .operands = {x}});
}

// The sum of x[i * x_step] * y[i], from left to right.
nfi_value nfi_dot(nfi_builder *b, const nfi_value *x, uint32_t x_step, const nfi_value *y, uint32_t count);
// The functions from `radians` to `inversesqrt`. `y` is NFI_NO_VALUE if there is one argument.
nfi_value nfi_elementary(nfi_builder *b, nfi_builtin builtin, nfi_value x, nfi_value y);
nfi_value nfi_round_even(nfi_builder *b, nfi_value x);
// One number to its 16 bits, and back from the low 16 of a word.
nfi_value nfi_pack(nfi_builder *b, nfi_builtin builtin, nfi_value x);
nfi_value nfi_unpack(nfi_builder *b, nfi_builtin builtin, nfi_value bits);

#endif
