// Expressions whose operands are lowered already: constants, unary operators and constructors.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

nfi_value *nfi_lower_constant(nfi_lowering *l, const nfi_expr *expr) {
    uint32_t count = nfi_type_words(expr->type);
    nfi_value *result = nfi_words(l, count);
    for (uint32_t i = 0; i < count; i++) result[i] = nfi_word(&l->b, expr->value[i]);
    return result;
}

nfi_value *nfi_lower_unary(nfi_builder *b, const nfi_expr *expr, nfi_value *words) {
    for (uint32_t i = 0; i < nfi_type_words(expr->type) && expr->op != TOKEN_PLUS; i++) {
        if (expr->op != TOKEN_MINUS)
            words[i] = invert(b, words[i]);
        else if (expr->type.base == NFI_FLOAT)
            words[i] = negate(b, words[i]);
        else
            words[i] = nfi_op2(b, OP_INT_SUB, VALUE_ZERO, words[i]);
    }
    return words;
}

nfi_value *nfi_lower_step(nfi_lowering *l, const nfi_expr *expr, const nfi_reference *target) {
    uint32_t count = nfi_type_words(expr->type);
    nfi_value *before = nfi_read(l, target), *after = nfi_words(l, count);
    nfi_value one = expr->type.base == NFI_FLOAT ? nfi_float(&l->b, 1) : nfi_word(&l->b, 1);
    for (uint32_t i = 0; i < count; i++)
        after[i] = nfi_scalar_operator(&l->b, expr->op, expr->type.base, before[i], one);
    nfi_write(l, target, after);
    return expr->kind == EXPR_PRE_STEP ? after : before;
}

// From one scalar, or from another matrix.
static void fill_matrix(nfi_builder *b, nfi_type type, nfi_type given, const nfi_value *words,
                        nfi_value *result) {
    nfi_value diagonal = given.rows == 1 ? nfi_convert(b, *words, given.base, NFI_FLOAT) : nfi_float(b, 1);
    for (uint32_t column = 0; column < type.columns; column++)
        for (uint32_t row = 0; row < type.rows; row++, result++) {
            if (given.rows > 1 && column < given.columns && row < given.rows)
                *result = words[column * given.rows + row];
            else
                *result = row == column ? diagonal : VALUE_ZERO;
        }
}

nfi_value *nfi_lower_constructor(nfi_lowering *l, const nfi_expr *expr, nfi_value *const *arguments) {
    nfi_type type = expr->type, first = expr->operands[0]->type;
    uint32_t count = nfi_type_words(type), filled = 0;
    nfi_value *result = nfi_words(l, count);
    if (nfi_type_is_matrix(type) && expr->count == 1 && !nfi_type_is_vector(first)) {
        fill_matrix(&l->b, type, first, arguments[0], result);
        return result;
    }
    for (uint32_t i = 0; i < expr->count; i++) {
        nfi_type given = expr->operands[i]->type;
        for (uint32_t j = 0; j < nfi_type_words(given) && filled < count; j++) {
            nfi_value word = arguments[i][j];
            result[filled++] =
                nfi_type_is_basic(type) ? nfi_convert(&l->b, word, given.base, type.base) : word;
        }
    }
    while (filled < count) result[filled++] = result[0];
    return result;
}
