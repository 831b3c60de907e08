// The integer expressions of #if, #elif and #line. Arithmetic wraps at 32 bits.
#include "shader/preprocess/state.h"

typedef struct {
    nfi_preprocessor *pp;
    nfi_place place;
    nfi_token token;
    uint32_t depth;
} reader;

static void advance(reader *r) { r->token = nfi_next_expanded(r->pp); }

static int32_t read_binary(reader *r, uint32_t weakest, bool counts);

static int32_t read_defined(reader *r) {
    nfi_token name = nfi_next_unexpanded(r->pp);
    bool has_brackets = name.kind == TOKEN_OPEN;
    if (has_brackets) name = nfi_next_unexpanded(r->pp);
    if (name.kind != TOKEN_NAME || (has_brackets && nfi_next_unexpanded(r->pp).kind != TOKEN_CLOSE))
        return nfi_reject(r->pp->task, r->place, "defined takes one name");
    return name.name->macro != NULL;
}

// `counts` is false on the side of && or || that is not needed, where anything of the right form will do.
static int32_t read_operand(reader *r, bool counts) {
    nfi_task *task = r->pp->task;
    nfi_token token = r->token;
    uint32_t value = 0;
    bool is_unsigned;
    if (token.kind == TOKEN_OPEN) {
        advance(r);
        value = (uint32_t)read_binary(r, 1, counts);
        if (r->token.kind != TOKEN_CLOSE)
            nfi_reject(task, r->place, "expected ) before %s", nfi_token_text(&r->token));
    } else if (token.kind == TOKEN_NAME && token.name == r->pp->defined) {
        value = (uint32_t)read_defined(r);
    } else if (token.kind == TOKEN_NAME) {
        if (counts && !r->pp->desc->lenient)
            nfi_reject(task, r->place, "%s is not defined", token.name->text);
    } else if (token.kind != TOKEN_NUMBER || !nfi_read_integer(token.name->text, &value, &is_unsigned)) {
        nfi_reject(task, r->place, "expected a whole number, not %s", nfi_token_text(&token));
    }
    advance(r);
    return (int32_t)value;
}

static int32_t read_unary(reader *r, bool counts) {
    if (r->depth == NFI_MAX_NESTING)
        return nfi_exceed(r->pp->task, r->place, "the expression is nested too deeply", NFI_MAX_NESTING);
    nfi_token_kind kind = r->token.kind;
    bool is_operator = kind == TOKEN_PLUS || kind == TOKEN_MINUS || kind == TOKEN_TILDE || kind == TOKEN_BANG;
    if (is_operator) advance(r);
    r->depth++;
    int32_t value = is_operator ? read_unary(r, counts) : read_operand(r, counts);
    r->depth--;
    if (kind == TOKEN_MINUS) return (int32_t)(0 - (uint32_t)value);
    if (kind == TOKEN_TILDE) return ~value;
    return kind == TOKEN_BANG ? !value : value;
}

static int64_t apply(nfi_token_kind kind, int64_t a, int64_t b) {
    switch (kind) {
    case TOKEN_OR: return a || b;
    case TOKEN_AND: return a && b;
    case TOKEN_BAR: return a | b;
    case TOKEN_CARET: return a ^ b;
    case TOKEN_AMPERSAND: return a & b;
    case TOKEN_EQUAL: return a == b;
    case TOKEN_NOT_EQUAL: return a != b;
    case TOKEN_LESS: return a < b;
    case TOKEN_GREATER: return a > b;
    case TOKEN_AT_MOST: return a <= b;
    case TOKEN_AT_LEAST: return a >= b;
    case TOKEN_SHIFT_LEFT: return (uint32_t)a << (b & 31);
    case TOKEN_SHIFT_RIGHT: return a >> (b & 31);
    case TOKEN_PLUS: return a + b;
    case TOKEN_MINUS: return a - b;
    case TOKEN_STAR: return a * b;
    case TOKEN_SLASH: return b ? a / b : 0;
    default: return b ? a % b : 0;
    }
}

static int32_t read_binary(reader *r, uint32_t weakest, bool counts) {
    int32_t left = read_unary(r, counts);
    while (nfi_binding_power(r->token.kind) >= weakest && r->token.kind != TOKEN_XOR &&
           !r->pp->task->failed) {
        nfi_token_kind kind = r->token.kind;
        bool is_settled = (kind == TOKEN_OR && left) || (kind == TOKEN_AND && !left);
        advance(r);
        int32_t right = read_binary(r, nfi_binding_power(kind) + 1, counts && !is_settled);
        if (counts && !right && (kind == TOKEN_SLASH || kind == TOKEN_PERCENT))
            nfi_reject(r->pp->task, r->place, "division by zero");
        left = (int32_t)(uint32_t)apply(kind, left, right);
    }
    return left;
}

size_t nfi_evaluate_line(nfi_preprocessor *pp, nfi_place place, int32_t *values, size_t most) {
    reader r = {.pp = pp, .place = place};
    nfi_read_next(pp, pp->line.items, pp->line.count, place);
    advance(&r);
    size_t count = 0;
    do values[count++] = read_binary(&r, 1, true);
    while (count < most && r.token.kind != TOKEN_END);
    if (r.token.kind != TOKEN_END)
        nfi_reject(pp->task, place, "%s has no place here", nfi_token_text(&r.token));
    return count;
}
