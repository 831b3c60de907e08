#include "shader/tree.h"

bool nfi_writes_operand(const nfi_expr *expr, uint32_t index) {
    if (expr->kind == EXPR_BUILTIN) return expr->builtin == BUILTIN_MODF && index == 1;
    if (expr->kind != EXPR_CALL)
        return !index &&
               (expr->kind == EXPR_ASSIGN || expr->kind == EXPR_PRE_STEP || expr->kind == EXPR_POST_STEP);
    const nfi_variable *parameter = expr->function->parameters;
    while (index--) parameter = parameter->next;
    return parameter->copies_out;
}

nfi_variable *nfi_root_variable(const nfi_expr *expr) {
    while (expr->kind == EXPR_FIELD || expr->kind == EXPR_SWIZZLE || expr->kind == EXPR_INDEX)
        expr = expr->operands[0];
    return expr->kind == EXPR_VARIABLE ? expr->variable : NULL;
}
