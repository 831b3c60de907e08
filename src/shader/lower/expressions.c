#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

static nfi_value *lower_constant(nfi_lowering *l, const nfi_expr *expr) {
    uint32_t count = nfi_type_words(expr->type);
    nfi_value *result = nfi_words(l, count);
    for (uint32_t i = 0; i < count; i++) result[i] = nfi_word(&l->b, expr->value[i]);
    return result;
}

static nfi_value *lower_unary(nfi_lowering *l, const nfi_expr *expr) {
    nfi_value *words = nfi_lower_expression(l, expr->operands[0]);
    for (uint32_t i = 0; i < nfi_type_words(expr->type) && expr->op != TOKEN_PLUS; i++) {
        if (expr->op != TOKEN_MINUS)
            words[i] = invert(&l->b, words[i]);
        else
            words[i] = expr->type.base == NFI_FLOAT ? negate(&l->b, words[i])
                                                    : nfi_op2(&l->b, OP_INT_SUB, VALUE_ZERO, words[i]);
    }
    return words;
}

static nfi_value *lower_binary(nfi_lowering *l, const nfi_expr *expr) {
    const nfi_value *left = nfi_lower_expression(l, expr->operands[0]);
    if ((expr->op != TOKEN_AND && expr->op != TOKEN_OR) || !expr->operands[1]->has_effects)
        return nfi_lower_operator(l, expr, left, nfi_lower_expression(l, expr->operands[1]));
    nfi_branch branch = nfi_begin_branch(l, expr->op == TOKEN_AND ? *left : invert(&l->b, *left));
    const nfi_value *right = nfi_lower_expression(l, expr->operands[1]);
    nfi_begin_other_arm(l, &branch);
    nfi_end_branch(l, &branch);
    return nfi_lower_operator(l, expr, left, right);
}

static nfi_value *lower_choice(nfi_lowering *l, const nfi_expr *expr) {
    nfi_value condition = *nfi_lower_expression(l, expr->operands[0]);
    if (condition == VALUE_TRUE || condition == VALUE_ZERO)
        return nfi_lower_expression(l, expr->operands[condition == VALUE_TRUE ? 1 : 2]);
    nfi_branch branch = nfi_begin_branch(l, condition);
    nfi_value *yes = nfi_lower_expression(l, expr->operands[1]);
    nfi_begin_other_arm(l, &branch);
    const nfi_value *no = nfi_lower_expression(l, expr->operands[2]);
    nfi_op join = nfi_end_branch(l, &branch);
    for (uint32_t i = 0; i < nfi_type_words(expr->type); i++)
        yes[i] = nfi_op3(&l->b, join, condition, yes[i], no[i]);
    return yes;
}

static nfi_value *lower_assignment(nfi_lowering *l, const nfi_expr *expr) {
    nfi_reference target = nfi_refer(l, expr->operands[0]);
    nfi_value *words = nfi_lower_expression(l, expr->operands[1]);
    if (expr->op != TOKEN_ASSIGN) words = nfi_lower_operator(l, expr, nfi_read(l, &target), words);
    nfi_write(l, &target, words);
    return words;
}

static nfi_value *lower_step(nfi_lowering *l, const nfi_expr *expr) {
    nfi_reference target = nfi_refer(l, expr->operands[0]);
    uint32_t count = nfi_type_words(expr->type);
    nfi_value *before = nfi_read(l, &target), *after = nfi_words(l, count);
    nfi_value one = expr->type.base == NFI_FLOAT ? nfi_float(&l->b, 1) : nfi_word(&l->b, 1);
    for (uint32_t i = 0; i < count; i++)
        after[i] = nfi_scalar_operator(&l->b, expr->op, expr->type.base, before[i], one);
    nfi_write(l, &target, after);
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

static nfi_value *lower_constructor(nfi_lowering *l, const nfi_expr *expr) {
    nfi_type type = expr->type;
    uint32_t count = nfi_type_words(type), filled = 0;
    nfi_value *result = nfi_words(l, count);
    for (uint32_t i = 0; i < expr->count; i++) {
        nfi_type given = expr->operands[i]->type;
        const nfi_value *words = nfi_lower_expression(l, expr->operands[i]);
        if (nfi_type_is_matrix(type) && expr->count == 1 && !nfi_type_is_vector(given)) {
            fill_matrix(&l->b, type, given, words, result);
            return result;
        }
        for (uint32_t j = 0; j < nfi_type_words(given) && filled < count; j++)
            result[filled++] =
                nfi_type_is_basic(type) ? nfi_convert(&l->b, words[j], given.base, type.base) : words[j];
    }
    while (filled < count) result[filled++] = result[0];
    return result;
}

static nfi_value *lower_call(nfi_lowering *l, const nfi_expr *expr) {
    nfi_value **arguments = NFI_ARENA_NEW(&l->scratch, nfi_value *, expr->count);
    nfi_reference *targets = NFI_ARENA_NEW(&l->scratch, nfi_reference, expr->count);
    if (!arguments || !targets) nfi_out_of_memory(l->task);
    if (!nfi_spend(l, expr->count * sizeof *targets / sizeof(nfi_value)) || !arguments || !targets)
        return l->spare;
    const nfi_variable *parameter = expr->function->parameters;
    for (uint32_t i = 0; i < expr->count; i++, parameter = parameter->next) {
        targets[i] = nfi_refer(l, expr->operands[i]);
        arguments[i] =
            parameter->copies_in ? nfi_read(l, &targets[i]) : nfi_words(l, nfi_type_words(parameter->type));
    }
    nfi_value *result = nfi_inline(l, expr->function, arguments);
    parameter = expr->function->parameters;
    for (uint32_t i = 0; i < expr->count; i++, parameter = parameter->next)
        if (parameter->copies_out) nfi_write(l, &targets[i], arguments[i]);
    return result;
}

static nfi_value *lower_by_kind(nfi_lowering *l, const nfi_expr *expr) {
    if (expr->value) return lower_constant(l, expr);
    switch (expr->kind) {
    case EXPR_UNARY: return lower_unary(l, expr);
    case EXPR_BINARY: return lower_binary(l, expr);
    case EXPR_ASSIGN: return lower_assignment(l, expr);
    case EXPR_PRE_STEP:
    case EXPR_POST_STEP: return lower_step(l, expr);
    case EXPR_CHOICE: return lower_choice(l, expr);
    case EXPR_SEQUENCE:
        nfi_lower_expression(l, expr->operands[0]);
        return nfi_lower_expression(l, expr->operands[1]);
    case EXPR_CONSTRUCT: return lower_constructor(l, expr);
    case EXPR_CALL: return lower_call(l, expr);
    case EXPR_BUILTIN: return nfi_lower_builtin(l, expr);
    default: {
        nfi_reference reference = nfi_refer(l, expr);
        return nfi_read(l, &reference);
    }
    }
}

nfi_value *nfi_lower_expression(nfi_lowering *l, const nfi_expr *expr) {
    if (!nfi_go_deeper(l)) return l->spare;
    nfi_value *words = lower_by_kind(l, expr);
    l->depth--;
    return words;
}
