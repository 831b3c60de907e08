// The grammar of expressions, with the names of types: a constructor starts with one, which may hold a size.
#include "shader/parse/parser.h"

#include <stdlib.h>
#include <string.h>

static nfi_expr *nothing(nfi_parser *p) { return nfi_new_expr(p, EXPR_LITERAL, (nfi_type){0}, NULL, 0); }

static nfi_expr *parse_number(nfi_parser *p) {
    const char *text = nfi_advance(p)->name->text;
    uint32_t word;
    bool is_unsigned;
    float number;
    if (nfi_read_integer(text, &word, &is_unsigned))
        return nfi_make_literal(p, is_unsigned ? NFI_UINT : NFI_INT, word);
    if (!nfi_read_float(text, &number)) {
        nfi_reject(p->task, nfi_here(p), "%s is not a float, or a whole number of 32 bits", text);
        return nothing(p);
    }
    memcpy(&word, &number, sizeof word);
    return nfi_make_literal(p, NFI_FLOAT, word);
}

// A constructor if `name` is NULL.
static nfi_expr *parse_call(nfi_parser *p, const nfi_name *name, nfi_specifier specifier) {
    nfi_place place = nfi_here(p);
    nfi_expr **arguments = NULL;
    size_t count = 0, capacity = 0;
    nfi_expect(p, TOKEN_OPEN);
    bool says_void =
        nfi_peek_keyword(p, 0) == KEYWORD_TYPE && !p->keyword_types[nfi_peek(p, 0)->name->type].base;
    if (says_void) nfi_advance(p);
    if (!says_void && nfi_peek(p, 0)->kind != TOKEN_CLOSE) do {
            nfi_expr *next = nfi_parse_assignment(p);
            if (nfi_array_reserve(&arguments, &capacity, count + 1, sizeof(nfi_expr *)))
                arguments[count++] = next;
            else
                nfi_out_of_memory(p->task);
        } while (nfi_accept(p, TOKEN_COMMA));
    nfi_expr *call = nothing(p);
    if (nfi_expect(p, TOKEN_CLOSE)) {
        p->shader->end = place; // A fault in the call is reported where the call starts.
        call = name ? nfi_make_call(p, name, arguments, (uint32_t)count)
                    : nfi_make_constructor(p, specifier, arguments, (uint32_t)count);
        p->shader->end = p->token[-1].place;
    }
    free(arguments);
    return call;
}

static nfi_expr *parse_name(nfi_parser *p) {
    const nfi_name *name = nfi_advance(p)->name;
    if (nfi_peek(p, 0)->kind == TOKEN_OPEN) return parse_call(p, name, (nfi_specifier){0});
    const nfi_symbol *symbol = name->symbol;
    if (!symbol || !symbol->variable) {
        nfi_reject(p->task, nfi_here(p), "%s is not %s", name->text,
                   symbol || name->builtin ? "a variable" : "declared");
        return nothing(p);
    }
    nfi_expr *variable = nfi_make_variable(p, symbol->variable);
    return symbol->is_member ? nfi_make_field(p, variable, symbol->field) : variable;
}

static nfi_expr *parse_primary(nfi_parser *p) {
    const nfi_token *token = nfi_peek(p, 0);
    if (token->kind == TOKEN_NUMBER) return parse_number(p);
    if (nfi_names_type(token)) return parse_call(p, NULL, nfi_parse_named_type(p));
    if (token->kind == TOKEN_NAME && !token->name->keyword) return parse_name(p);
    if (nfi_accept_keyword(p, KEYWORD_TRUE)) return nfi_make_literal(p, NFI_BOOL, UINT32_MAX);
    if (nfi_accept_keyword(p, KEYWORD_FALSE)) return nfi_make_literal(p, NFI_BOOL, 0);
    if (!nfi_accept(p, TOKEN_OPEN)) {
        nfi_expected(p, "a value");
        return nothing(p);
    }
    nfi_expr *inner = nfi_parse_expression(p);
    nfi_expect(p, TOKEN_CLOSE);
    return inner;
}

static nfi_expr *parse_member(nfi_parser *p, nfi_expr *whole) {
    const char *name = nfi_expect_name(p)->text;
    if (strcmp(name, "length") != 0 || !nfi_accept(p, TOKEN_OPEN)) return nfi_make_member(p, whole, name);
    nfi_expect(p, TOKEN_CLOSE);
    if (!whole->type.length) nfi_reject(p->task, nfi_here(p), "only an array has a length()");
    nfi_expr *length = nfi_make_literal(p, NFI_INT, whole->type.length);
    return whole->has_effects ? nfi_new_expr(p, EXPR_SEQUENCE, length->type, (nfi_expr *[]){whole, length}, 2)
                              : length;
}

static nfi_expr *parse_postfix(nfi_parser *p) {
    nfi_expr *expr = parse_primary(p);
    for (;;) {
        if (nfi_accept(p, TOKEN_OPEN_SQUARE)) {
            expr = nfi_make_index(p, expr, nfi_parse_expression(p));
            nfi_expect(p, TOKEN_CLOSE_SQUARE);
        } else if (nfi_accept(p, TOKEN_DOT)) {
            expr = parse_member(p, expr);
        } else if (nfi_accept(p, TOKEN_INCREMENT)) {
            expr = nfi_make_step(p, EXPR_POST_STEP, TOKEN_PLUS, expr);
        } else if (nfi_accept(p, TOKEN_DECREMENT)) {
            expr = nfi_make_step(p, EXPR_POST_STEP, TOKEN_MINUS, expr);
        } else {
            break;
        }
    }
    if (expr->type.structure && expr->type.structure->is_block)
        nfi_reject(p->task, expr->place, "a uniform block is not a value; name one of its members");
    return expr;
}

static nfi_expr *parse_unary(nfi_parser *p) {
    if (!nfi_descend(p)) return nothing(p);
    nfi_token_kind op = nfi_peek(p, 0)->kind;
    nfi_expr *expr;
    if (op == TOKEN_INCREMENT || op == TOKEN_DECREMENT) {
        nfi_advance(p);
        expr =
            nfi_make_step(p, EXPR_PRE_STEP, op == TOKEN_INCREMENT ? TOKEN_PLUS : TOKEN_MINUS, parse_unary(p));
    } else if (op == TOKEN_PLUS || op == TOKEN_MINUS || op == TOKEN_BANG || op == TOKEN_TILDE) {
        nfi_advance(p);
        expr = nfi_make_unary(p, op, parse_unary(p));
    } else {
        expr = parse_postfix(p);
    }
    p->nesting--;
    return expr;
}

static nfi_expr *parse_binary(nfi_parser *p, uint32_t weakest) {
    nfi_expr *left = parse_unary(p);
    while (nfi_binding_power(nfi_peek(p, 0)->kind) >= weakest) {
        nfi_token_kind op = nfi_advance(p)->kind;
        left = nfi_make_binary(p, op, left, parse_binary(p, nfi_binding_power(op) + 1));
    }
    return left;
}

static nfi_expr *parse_choice(nfi_parser *p) {
    nfi_expr *condition = parse_binary(p, 1);
    if (!nfi_accept(p, TOKEN_QUESTION) || !nfi_descend(p)) return condition;
    nfi_expr *yes = nfi_parse_expression(p);
    nfi_expect(p, TOKEN_COLON);
    nfi_expr *no = nfi_parse_assignment(p);
    p->nesting--;
    return nfi_make_choice(p, condition, yes, no);
}

nfi_expr *nfi_parse_assignment(nfi_parser *p) {
    static const nfi_token_kind operators[TOKEN_KIND_COUNT] = {[TOKEN_ASSIGN] = TOKEN_ASSIGN,
                                                               [TOKEN_PLUS_ASSIGN] = TOKEN_PLUS,
                                                               [TOKEN_MINUS_ASSIGN] = TOKEN_MINUS,
                                                               [TOKEN_STAR_ASSIGN] = TOKEN_STAR,
                                                               [TOKEN_SLASH_ASSIGN] = TOKEN_SLASH,
                                                               [TOKEN_PERCENT_ASSIGN] = TOKEN_PERCENT,
                                                               [TOKEN_AMPERSAND_ASSIGN] = TOKEN_AMPERSAND,
                                                               [TOKEN_BAR_ASSIGN] = TOKEN_BAR,
                                                               [TOKEN_CARET_ASSIGN] = TOKEN_CARET,
                                                               [TOKEN_SHIFT_LEFT_ASSIGN] = TOKEN_SHIFT_LEFT,
                                                               [TOKEN_SHIFT_RIGHT_ASSIGN] =
                                                                   TOKEN_SHIFT_RIGHT};
    nfi_expr *left = parse_choice(p);
    nfi_token_kind op = operators[nfi_peek(p, 0)->kind];
    if (!op || !nfi_descend(p)) return left;
    nfi_advance(p);
    nfi_expr *right = nfi_parse_assignment(p);
    p->nesting--;
    return nfi_make_assignment(p, op, left, right);
}

nfi_expr *nfi_parse_expression(nfi_parser *p) {
    nfi_expr *expr = nfi_parse_assignment(p);
    while (nfi_accept(p, TOKEN_COMMA)) {
        nfi_expr *next = nfi_parse_assignment(p);
        if (nfi_type_holds(next->type, NFI_SAMPLER))
            nfi_reject(p->task, next->place, "a sampler cannot follow a comma");
        expr = nfi_new_expr(p, EXPR_SEQUENCE, next->type, (nfi_expr *[]){expr, next}, 2);
    }
    return expr;
}

nfi_expr *nfi_parse_constant_integer(nfi_parser *p, const char *what) {
    nfi_expr *expr = parse_choice(p);
    if (!expr->value || !nfi_type_is_scalar(expr->type) ||
        (expr->type.base != NFI_INT && expr->type.base != NFI_UINT))
        nfi_reject(p->task, nfi_here(p), "%s must be a constant int or uint", what);
    return expr;
}

nfi_specifier nfi_parse_array_suffix(nfi_parser *p, nfi_specifier specifier) {
    while (nfi_accept(p, TOKEN_OPEN_SQUARE)) {
        if (specifier.type.length || specifier.is_unsized)
            nfi_reject(p->task, nfi_here(p), "GLSL ES 3.00 has no arrays of arrays");
        specifier.is_unsized = nfi_accept(p, TOKEN_CLOSE_SQUARE);
        if (specifier.is_unsized) continue;
        const nfi_expr *size = nfi_parse_constant_integer(p, "an array's size");
        if (p->task->failed) break;
        if ((int32_t)*size->value <= 0)
            nfi_reject(p->task, size->place, "an array's size must be above zero");
        specifier.type = nfi_array_of(p, specifier.type, *size->value);
        nfi_expect(p, TOKEN_CLOSE_SQUARE);
    }
    return specifier;
}

nfi_specifier nfi_parse_named_type(nfi_parser *p) {
    if (!nfi_names_type(nfi_peek(p, 0))) {
        nfi_expected(p, "a type");
        return (nfi_specifier){0};
    }
    const nfi_name *name = nfi_advance(p)->name;
    nfi_type type = name->keyword ? p->keyword_types[name->type] : nfi_struct_type(name->symbol->structure);
    return nfi_parse_array_suffix(p, (nfi_specifier){.type = type});
}
