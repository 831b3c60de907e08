// Conversions and binary operators.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

static nfi_value uint_to_float(nfi_builder *b, nfi_value x) {
    nfi_value high =
        with_float(b, OP_MUL, nfi_op1(b, OP_TO_FLOAT, with_word(b, OP_SHIFT_RIGHT, x, 16)), 65536);
    return add(b, high, nfi_op1(b, OP_TO_FLOAT, with_word(b, OP_AND, x, 0xffff)));
}

// A negative number goes by way of int, which hashes rely on.
static nfi_value float_to_uint(nfi_builder *b, nfi_value x) {
    nfi_value large =
        with_word(b, OP_XOR, nfi_op1(b, OP_TO_INT, with_float(b, OP_SUB, x, 0x1p31f)), SIGN_BIT);
    nfi_value is_large = nfi_op2(b, OP_AT_MOST, nfi_float(b, 0x1p31f), x);
    return choose(b, is_large, large, nfi_op1(b, OP_TO_INT, x));
}

nfi_value nfi_convert(nfi_builder *b, nfi_value value, nfi_base from, nfi_base to) {
    if (from == to) return value;
    if (to == NFI_BOOL) return nfi_scalar_operator(b, TOKEN_NOT_EQUAL, from, value, VALUE_ZERO);
    if (from == NFI_BOOL)
        return to == NFI_FLOAT ? with_float(b, OP_AND, value, 1) : with_word(b, OP_AND, value, 1);
    if (to == NFI_FLOAT) return from == NFI_INT ? nfi_op1(b, OP_TO_FLOAT, value) : uint_to_float(b, value);
    if (from == NFI_FLOAT) return to == NFI_INT ? nfi_op1(b, OP_TO_INT, value) : float_to_uint(b, value);
    return value;
}

static nfi_value is_less(nfi_builder *b, nfi_base base, nfi_value x, nfi_value y) {
    if (base == NFI_FLOAT) return less(b, x, y);
    uint32_t bias = base == NFI_UINT ? SIGN_BIT : 0;
    x = with_word(b, OP_XOR, x, bias);
    return nfi_op2(b, OP_INT_LESS, x, with_word(b, OP_XOR, y, bias));
}

static nfi_value is_at_most(nfi_builder *b, nfi_base base, nfi_value x, nfi_value y) {
    return base == NFI_FLOAT ? nfi_op2(b, OP_AT_MOST, x, y) : invert(b, is_less(b, base, y, x));
}

nfi_value nfi_scalar_operator(nfi_builder *b, nfi_token_kind op, nfi_base base, nfi_value x, nfi_value y) {
    bool is_float = base == NFI_FLOAT;
    nfi_op whole_division = base == NFI_INT ? OP_INT_DIV : OP_UINT_DIV;
    switch (op) {
    case TOKEN_PLUS: return nfi_op2(b, is_float ? OP_ADD : OP_INT_ADD, x, y);
    case TOKEN_MINUS: return nfi_op2(b, is_float ? OP_SUB : OP_INT_SUB, x, y);
    case TOKEN_STAR: return nfi_op2(b, is_float ? OP_MUL : OP_INT_MUL, x, y);
    case TOKEN_SLASH: return nfi_op2(b, is_float ? OP_DIV : whole_division, x, y);
    case TOKEN_PERCENT:
        return nfi_op2(b, OP_INT_SUB, x, nfi_op2(b, OP_INT_MUL, nfi_op2(b, whole_division, x, y), y));
    case TOKEN_AND:
    case TOKEN_AMPERSAND: return nfi_op2(b, OP_AND, x, y);
    case TOKEN_OR:
    case TOKEN_BAR: return nfi_op2(b, OP_OR, x, y);
    case TOKEN_XOR:
    case TOKEN_CARET: return nfi_op2(b, OP_XOR, x, y);
    case TOKEN_SHIFT_LEFT: return nfi_op2(b, OP_SHIFT_LEFT, x, y);
    case TOKEN_SHIFT_RIGHT: return nfi_op2(b, base == NFI_INT ? OP_SHIFT_SIGNED : OP_SHIFT_RIGHT, x, y);
    case TOKEN_LESS: return is_less(b, base, x, y);
    case TOKEN_GREATER: return is_less(b, base, y, x);
    case TOKEN_AT_MOST: return is_at_most(b, base, x, y);
    case TOKEN_AT_LEAST: return is_at_most(b, base, y, x);
    case TOKEN_EQUAL: return nfi_op2(b, is_float ? OP_EQUAL : OP_INT_EQUAL, x, y);
    default: return invert(b, nfi_scalar_operator(b, TOKEN_EQUAL, base, x, y));
    }
}

static nfi_value are_equal(nfi_builder *b, nfi_type type, const nfi_value *x, const nfi_value *y) {
    if (nfi_type_is_scalar(type)) return nfi_scalar_operator(b, TOKEN_EQUAL, type.base, *x, *y);
    bool is_struct = type.structure && !type.length;
    nfi_value all = VALUE_TRUE;
    for (uint32_t i = 0, at = 0; i < (is_struct ? type.structure->field_count : nfi_type_part_count(type));
         i++) {
        nfi_type part = is_struct ? type.structure->fields[i].type : nfi_type_part(type);
        all = nfi_op2(b, OP_AND, all, are_equal(b, part, x + at, y + at));
        at += nfi_type_words(part);
    }
    return all;
}

nfi_value *nfi_lower_operator(nfi_lowering *l, const nfi_expr *expr, const nfi_value *left,
                              const nfi_value *right) {
    nfi_type a = expr->operands[0]->type, b = expr->operands[1]->type;
    uint32_t words = nfi_type_words(expr->type);
    nfi_value *result = nfi_words(l, words);
    if (expr->op == TOKEN_EQUAL || expr->op == TOKEN_NOT_EQUAL) {
        *result = are_equal(&l->b, a, left, right);
        if (expr->op == TOKEN_NOT_EQUAL) *result = invert(&l->b, *result);
    } else if (expr->op == TOKEN_STAR && a.rows > 1 && b.rows > 1 && (a.columns > 1 || b.columns > 1)) {
        uint32_t rows = a.columns > 1 ? a.rows : 1; // A vector on the left is one row.
        for (uint32_t i = 0; i < words; i++)
            result[i] = nfi_dot(&l->b, left + i % rows, rows, right + i / rows * b.rows, b.rows);
    } else {
        for (uint32_t i = 0; i < words; i++)
            result[i] = nfi_scalar_operator(&l->b, expr->op, a.base, left[a.rows > 1 ? i : 0],
                                            right[b.rows > 1 ? i : 0]);
    }
    return result;
}
