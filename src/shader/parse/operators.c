// Which types each operator takes and gives. GLSL ES converts nothing by itself.
#include "shader/parse/parser.h"

static bool is_number(nfi_type type) { return nfi_type_is_basic(type) && type.base != NFI_BOOL; }
static bool is_integer(nfi_type type) { return is_number(type) && type.base != NFI_FLOAT; }
static bool is_truth(nfi_type type) { return nfi_type_equal(type, nfi_scalar_type(NFI_BOOL)); }
static bool is_value(nfi_type type) { return type.base && !nfi_type_holds(type, NFI_SAMPLER); }

static nfi_expr *with_operator(nfi_expr *expr, nfi_token_kind op) {
    expr->op = op;
    return expr;
}

nfi_expr *nfi_make_unary(nfi_parser *p, nfi_token_kind op, nfi_expr *operand) {
    nfi_type type = operand->type;
    bool fits = is_number(type);
    if (op == TOKEN_BANG) fits = is_truth(type);
    if (op == TOKEN_TILDE) fits = is_integer(type);
    if (!fits)
        nfi_reject(p->task, nfi_here(p), "%s does not take %s", nfi_punctuation_text(op),
                   nfi_type_describe(type).text);
    return nfi_try_folding(p, with_operator(nfi_new_expr(p, EXPR_UNARY, type, &operand, 1), op));
}

nfi_expr *nfi_make_step(nfi_parser *p, nfi_expr_kind kind, nfi_token_kind op, nfi_expr *operand) {
    if (!is_number(operand->type))
        nfi_reject(p->task, nfi_here(p), "++ and -- do not take %s", nfi_type_describe(operand->type).text);
    nfi_check_writable(p, operand);
    return with_operator(nfi_new_expr(p, kind, operand->type, &operand, 1), op);
}

static nfi_type arithmetic_result(nfi_token_kind op, nfi_type a, nfi_type b) {
    const nfi_type none = {0};
    if (!is_number(a) || !is_number(b) || a.base != b.base) return none;
    if (nfi_type_is_scalar(a)) return b;
    if (nfi_type_is_scalar(b)) return a;
    if (op != TOKEN_STAR || (a.columns == 1 && b.columns == 1)) return nfi_type_equal(a, b) ? a : none;
    if (a.columns == 1) return a.rows == b.rows ? nfi_vector_type(NFI_FLOAT, b.columns) : none;
    return a.columns == b.rows ? nfi_matrix_type(b.columns, a.rows) : none;
}

// Void if the operator does not take these.
static nfi_type binary_result(nfi_token_kind op, nfi_type a, nfi_type b) {
    const nfi_type none = {0}, truth = nfi_scalar_type(NFI_BOOL);
    switch (op) {
    case TOKEN_OR:
    case TOKEN_XOR:
    case TOKEN_AND: return is_truth(a) && is_truth(b) ? truth : none;
    case TOKEN_EQUAL:
    case TOKEN_NOT_EQUAL: return is_value(a) && nfi_type_equal(a, b) ? truth : none;
    case TOKEN_LESS:
    case TOKEN_GREATER:
    case TOKEN_AT_MOST:
    case TOKEN_AT_LEAST: return is_number(a) && a.rows == 1 && nfi_type_equal(a, b) ? truth : none;
    case TOKEN_SHIFT_LEFT:
    case TOKEN_SHIFT_RIGHT:
        return is_integer(a) && is_integer(b) && (b.rows == 1 || b.rows == a.rows) ? a : none;
    case TOKEN_PERCENT:
    case TOKEN_AMPERSAND:
    case TOKEN_BAR:
    case TOKEN_CARET: return is_integer(a) ? arithmetic_result(op, a, b) : none;
    default: return arithmetic_result(op, a, b);
    }
}

static void reject_operands(nfi_parser *p, nfi_token_kind op, const char *suffix, nfi_type a, nfi_type b) {
    nfi_reject(p->task, nfi_here(p), "%s%s does not take %s and %s", nfi_punctuation_text(op), suffix,
               nfi_type_describe(a).text, nfi_type_describe(b).text);
}

nfi_expr *nfi_make_binary(nfi_parser *p, nfi_token_kind op, nfi_expr *left, nfi_expr *right) {
    nfi_type type = binary_result(op, left->type, right->type);
    if (!type.base) reject_operands(p, op, "", left->type, right->type);
    return nfi_try_folding(
        p, with_operator(nfi_new_expr(p, EXPR_BINARY, type, (nfi_expr *[]){left, right}, 2), op));
}

nfi_expr *nfi_make_assignment(nfi_parser *p, nfi_token_kind op, nfi_expr *left, nfi_expr *right) {
    nfi_check_writable(p, left);
    if (op == TOKEN_ASSIGN)
        nfi_check_type(p, right, left->type, "the value assigned");
    else if (!nfi_type_equal(binary_result(op, left->type, right->type), left->type))
        reject_operands(p, op, "=", left->type, right->type);
    return with_operator(nfi_new_expr(p, EXPR_ASSIGN, left->type, (nfi_expr *[]){left, right}, 2), op);
}

nfi_expr *nfi_make_choice(nfi_parser *p, nfi_expr *condition, nfi_expr *yes, nfi_expr *no) {
    nfi_check_type(p, condition, nfi_scalar_type(NFI_BOOL), "a condition");
    if (!nfi_type_equal(yes->type, no->type) || !is_value(yes->type))
        reject_operands(p, TOKEN_QUESTION, ":", yes->type, no->type);
    return nfi_try_folding(p, nfi_new_expr(p, EXPR_CHOICE, yes->type, (nfi_expr *[]){condition, yes, no}, 3));
}
