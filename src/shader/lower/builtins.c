// The built-in functions that work on each component alone.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <math.h>

static nfi_value extreme(nfi_builder *b, bool is_least, nfi_base base, nfi_value x, nfi_value y) {
    if (base == NFI_FLOAT) return nfi_op2(b, is_least ? OP_MIN : OP_MAX, x, y);
    uint32_t bias = base == NFI_UINT ? SIGN_BIT : 0;
    x = with_word(b, OP_XOR, x, bias);
    y = with_word(b, OP_XOR, y, bias);
    return with_word(b, OP_XOR, nfi_op2(b, is_least ? OP_INT_MIN : OP_INT_MAX, x, y), bias);
}

static nfi_value truncate_towards_zero(nfi_builder *b, nfi_value x) {
    return nfi_op2(b, OP_OR, nfi_op1(b, OP_FLOOR, magnitude(b, x)), with_word(b, OP_AND, x, SIGN_BIT));
}

static nfi_value smooth_step(nfi_builder *b, nfi_value low, nfi_value high, nfi_value x) {
    nfi_value from_low = subtract(b, x, low);
    nfi_value t = limit(b, divide(b, from_low, subtract(b, high, low)), 0, 1);
    nfi_value square = multiply(b, t, t);
    return multiply(b, square, subtract(b, nfi_float(b, 3), with_float(b, OP_MUL, t, 2)));
}

static nfi_value sign_of(nfi_builder *b, nfi_base base, nfi_value x) {
    if (base == NFI_INT) return with_word(b, OP_INT_MIN, with_word(b, OP_INT_MAX, x, UINT32_MAX), 1);
    nfi_value above = with_float(b, OP_AND, less(b, VALUE_ZERO, x), 1);
    return nfi_op2(b, OP_OR, above, with_float(b, OP_AND, less(b, x, VALUE_ZERO), -1));
}

static nfi_value lower_component(nfi_builder *b, const nfi_expr *expr, nfi_value x, nfi_value y,
                                 nfi_value z) {
    static const nfi_token_kind comparisons[] = {TOKEN_LESS,     TOKEN_AT_MOST, TOKEN_GREATER,
                                                 TOKEN_AT_LEAST, TOKEN_EQUAL,   TOKEN_NOT_EQUAL};
    nfi_base base = expr->operands[0]->type.base;
    nfi_builtin builtin = expr->builtin;
    if (builtin <= BUILTIN_INVERSE_SQRT) return nfi_elementary(b, builtin, x, y);
    if (builtin >= BUILTIN_LESS && builtin <= BUILTIN_NOT_EQUAL)
        return nfi_scalar_operator(b, comparisons[builtin - BUILTIN_LESS], base, x, y);
    switch (builtin) {
    case BUILTIN_ABS:
        return base == NFI_FLOAT ? magnitude(b, x)
                                 : nfi_op2(b, OP_INT_MAX, x, nfi_op2(b, OP_INT_SUB, VALUE_ZERO, x));
    case BUILTIN_SIGN: return sign_of(b, base, x);
    case BUILTIN_FLOOR: return nfi_op1(b, OP_FLOOR, x);
    case BUILTIN_TRUNC: return truncate_towards_zero(b, x);
    case BUILTIN_ROUND:
    case BUILTIN_ROUND_EVEN: return nfi_round_even(b, x);
    case BUILTIN_CEIL: return negate(b, nfi_op1(b, OP_FLOOR, negate(b, x)));
    case BUILTIN_FRACT: return subtract(b, x, nfi_op1(b, OP_FLOOR, x));
    case BUILTIN_MOD: return subtract(b, x, multiply(b, y, nfi_op1(b, OP_FLOOR, divide(b, x, y))));
    case BUILTIN_MIN:
    case BUILTIN_MAX: return extreme(b, builtin == BUILTIN_MIN, base, x, y);
    case BUILTIN_CLAMP: return extreme(b, true, base, extreme(b, false, base, x, y), z);
    case BUILTIN_MIX:
        if (expr->operands[2]->type.base == NFI_BOOL) return choose(b, z, y, x);
        x = multiply(b, x, subtract(b, nfi_float(b, 1), z));
        return add(b, x, multiply(b, y, z));
    case BUILTIN_STEP: return with_float(b, OP_AND, nfi_op2(b, OP_AT_MOST, x, y), 1);
    case BUILTIN_SMOOTHSTEP: return smooth_step(b, x, y, z);
    case BUILTIN_IS_NAN: return invert(b, nfi_op2(b, OP_EQUAL, x, x));
    case BUILTIN_IS_INF: return with_float(b, OP_EQUAL, magnitude(b, x), INFINITY);
    case BUILTIN_FLOAT_TO_INT_BITS:
    case BUILTIN_FLOAT_TO_UINT_BITS: return choose(b, nfi_op2(b, OP_EQUAL, x, x), x, nfi_word(b, 0x7fc00000));
    case BUILTIN_NOT: return invert(b, x);
    case BUILTIN_COMPONENT_PRODUCT: return multiply(b, x, y);
    case BUILTIN_DFDX: return derivative(b, x, NFI_NEXT_X);
    case BUILTIN_DFDY: return derivative(b, x, NFI_NEXT_Y);
    case BUILTIN_FWIDTH:
        y = magnitude(b, derivative(b, x, NFI_NEXT_X));
        return add(b, y, magnitude(b, derivative(b, x, NFI_NEXT_Y)));
    default: return x; // An integer's bits as a float.
    }
}

nfi_value *nfi_lower_modf(nfi_lowering *l, nfi_value *x, const nfi_reference *target) {
    nfi_value whole[4];
    for (uint32_t i = 0; i < target->type.rows; i++) {
        whole[i] = truncate_towards_zero(&l->b, x[i]);
        x[i] = subtract(&l->b, x[i], whole[i]);
    }
    nfi_write(l, target, whole);
    return x;
}

nfi_value *nfi_lower_builtin(nfi_lowering *l, const nfi_expr *expr, nfi_value *const *arguments) {
    uint32_t words = nfi_type_words(expr->type);
    nfi_value *result = nfi_words(l, words);
    if (l->task->failed) return result;
    if (expr->builtin >= BUILTIN_TEXTURE_SIZE) {
        nfi_lower_texture(l, expr, arguments, result);
    } else if (expr->builtin >= BUILTIN_ANY) {
        nfi_lower_geometry(&l->b, expr, arguments, result);
    } else {
        for (uint32_t i = 0; i < words; i++) {
            nfi_value parts[3] = {NFI_NO_VALUE, NFI_NO_VALUE, NFI_NO_VALUE};
            for (uint32_t j = 0; j < expr->count; j++)
                parts[j] = arguments[j][expr->operands[j]->type.rows > 1 ? i : 0];
            result[i] = lower_component(&l->b, expr, parts[0], parts[1], parts[2]);
        }
    }
    return result;
}
