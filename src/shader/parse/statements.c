// The grammar of statements.
#include "shader/parse/parser.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CASES = 1024 };

static void parse_statement(nfi_parser *p, nfi_statements *list);

static nfi_statement *block_of(nfi_parser *p, nfi_statements inner) {
    nfi_statement *block = nfi_add_statement(p, &(nfi_statements){0}, STATEMENT_BLOCK);
    block->body = inner.first;
    return block;
}

// False at the closing brace, which it takes.
static bool block_goes_on(nfi_parser *p, nfi_place start) {
    if (nfi_peek(p, 0)->kind == TOKEN_END) return nfi_reject(p->task, start, "this { has no }");
    return !nfi_accept(p, TOKEN_CLOSE_BRACE);
}

static nfi_statement *parse_block(nfi_parser *p) {
    nfi_statements inner = {0};
    nfi_expect(p, TOKEN_OPEN_BRACE);
    for (nfi_place start = nfi_here(p); block_goes_on(p, start);) parse_statement(p, &inner);
    return block_of(p, inner);
}

// One statement or several, as a block in the scope that is open.
static nfi_statement *parse_body(nfi_parser *p) {
    if (nfi_peek(p, 0)->kind == TOKEN_OPEN_BRACE) return parse_block(p);
    nfi_statements inner = {0};
    parse_statement(p, &inner);
    return block_of(p, inner);
}

static nfi_statement *parse_scoped_body(nfi_parser *p) {
    nfi_scope outer = nfi_scope_begin(p);
    nfi_statement *body = parse_body(p);
    nfi_scope_end(p, outer);
    return body;
}

static nfi_expr *parse_condition(nfi_parser *p) {
    nfi_expr *condition = nfi_parse_expression(p);
    nfi_check_type(p, condition, nfi_scalar_type(NFI_BOOL), "a condition");
    return condition;
}

static void parse_if(nfi_parser *p, nfi_statement *statement) {
    nfi_expect(p, TOKEN_OPEN);
    statement->expr = parse_condition(p);
    nfi_expect(p, TOKEN_CLOSE);
    statement->body = parse_scoped_body(p);
    if (nfi_accept_keyword(p, KEYWORD_ELSE)) statement->otherwise = parse_scoped_body(p);
}

// `bool b = x` becomes a declaration before the loop, and the condition `b = x`.
static nfi_expr *parse_loop_condition(nfi_parser *p, nfi_statements *before) {
    if (!nfi_declaration_is_next(p)) return parse_condition(p);
    nfi_type type = nfi_complete_type(p, nfi_parse_specifier(p));
    nfi_name *name = nfi_expect_name(p);
    nfi_expect(p, TOKEN_ASSIGN);
    nfi_expr *value = nfi_parse_assignment(p);
    nfi_check_type(p, value, nfi_scalar_type(NFI_BOOL), "a condition");
    nfi_variable *variable = nfi_new_variable(p, name->text, type);
    nfi_declare(p, name)->variable = variable;
    nfi_add_statement(p, before, STATEMENT_DECLARE)->variable = variable;
    return nfi_make_assignment(p, TOKEN_ASSIGN, nfi_make_variable(p, variable), value);
}

static void parse_simple_statement(nfi_parser *p, nfi_statements *list) {
    if (nfi_accept(p, TOKEN_SEMICOLON)) return;
    if (nfi_declaration_is_next(p)) {
        nfi_parse_declaration(p, list);
        return;
    }
    const nfi_expr *expr = nfi_parse_expression(p);
    nfi_add_statement(p, list, STATEMENT_EXPRESSION)->expr = expr;
    nfi_expect(p, TOKEN_SEMICOLON);
}

static void parse_for_or_while(nfi_parser *p, nfi_statement *block, bool is_for) {
    nfi_scope outer = nfi_scope_begin(p);
    nfi_statements inner = {0};
    const nfi_expr *condition = NULL, *step = NULL;
    nfi_expect(p, TOKEN_OPEN);
    if (is_for) parse_simple_statement(p, &inner);
    if (!is_for || nfi_peek(p, 0)->kind != TOKEN_SEMICOLON) condition = parse_loop_condition(p, &inner);
    if (is_for && nfi_expect(p, TOKEN_SEMICOLON) && nfi_peek(p, 0)->kind != TOKEN_CLOSE)
        step = nfi_parse_expression(p);
    nfi_expect(p, TOKEN_CLOSE);
    nfi_statement *loop = nfi_add_statement(p, &inner, STATEMENT_LOOP);
    loop->expr = condition;
    loop->step = step;
    p->loops++;
    // The specification puts the body in the scope of the loop's own variables. Browsers do not.
    loop->body = p->lenient ? parse_scoped_body(p) : parse_body(p);
    p->loops--;
    block->body = inner.first;
    nfi_scope_end(p, outer);
}

static void parse_do(nfi_parser *p, nfi_statement *loop) {
    loop->tests_last = true;
    p->loops++;
    loop->body = parse_scoped_body(p);
    p->loops--;
    if (!nfi_accept_keyword(p, KEYWORD_WHILE)) nfi_expected(p, "while");
    nfi_expect(p, TOKEN_OPEN);
    loop->expr = parse_condition(p);
    nfi_expect(p, TOKEN_CLOSE);
    nfi_expect(p, TOKEN_SEMICOLON);
}

typedef NFI_ARRAY(const nfi_expr *) label_list;

static void parse_label(nfi_parser *p, nfi_type type, nfi_statements *inner, label_list *labels) {
    const nfi_expr *label = NULL;
    if (nfi_advance(p)->name->keyword == KEYWORD_CASE) {
        label = nfi_parse_constant_integer(p, "a case");
        nfi_check_type(p, label, type, "this switch's case");
    }
    nfi_expect(p, TOKEN_COLON);
    for (size_t i = 0; i < labels->count && !p->task->failed; i++) {
        const nfi_expr *other = labels->items[i];
        if (label && other ? *label->value == *other->value : label == other)
            nfi_reject(p->task, nfi_here(p), "the switch already has this case");
    }
    if (labels->count == MAX_CASES)
        nfi_exceed(p->task, nfi_here(p), "the switch has too many cases", MAX_CASES);
    if (!NFI_ARRAY_RESERVE(labels, labels->count + 1))
        nfi_out_of_memory(p->task);
    else
        labels->items[labels->count++] = label;
    nfi_add_statement(p, inner, STATEMENT_CASE)->expr = label;
    if (nfi_peek(p, 0)->kind == TOKEN_CLOSE_BRACE)
        nfi_reject(p->task, nfi_here(p), "a statement must follow the last case");
}

static void parse_switch(nfi_parser *p, nfi_statement *statement) {
    nfi_expect(p, TOKEN_OPEN);
    statement->expr = nfi_parse_expression(p);
    nfi_type type = statement->expr->type;
    if (!nfi_type_is_scalar(type) || (type.base != NFI_INT && type.base != NFI_UINT))
        nfi_reject(p->task, statement->place, "switch takes an int or a uint, not %s",
                   nfi_type_describe(type).text);
    nfi_expect(p, TOKEN_CLOSE);
    nfi_expect(p, TOKEN_OPEN_BRACE);
    nfi_scope outer = nfi_scope_begin(p);
    nfi_statements inner = {0};
    label_list labels = {0};
    p->switches++;
    while (block_goes_on(p, statement->place)) {
        if (nfi_peek_keyword(p, 0) == KEYWORD_CASE || nfi_peek_keyword(p, 0) == KEYWORD_DEFAULT)
            parse_label(p, type, &inner, &labels);
        else if (labels.count)
            parse_statement(p, &inner);
        else
            nfi_expected(p, "case or default");
    }
    p->switches--;
    free(labels.items);
    statement->body = inner.first;
    nfi_scope_end(p, outer);
}

static void parse_return(nfi_parser *p, nfi_statement *statement) {
    nfi_type result = p->function->result;
    if (nfi_peek(p, 0)->kind != TOKEN_SEMICOLON) statement->expr = nfi_parse_expression(p);
    if (!statement->expr != !result.base)
        nfi_reject(p->task, statement->place, "%s returns %s", p->function->name,
                   nfi_type_describe(result).text);
    else if (statement->expr)
        nfi_check_type(p, statement->expr, result, "the function's result");
    nfi_expect(p, TOKEN_SEMICOLON);
}

static void parse_jump(nfi_parser *p, nfi_statements *list, nfi_statement_kind kind, bool is_allowed,
                       const char *rule) {
    if (!is_allowed) nfi_reject(p->task, nfi_here(p), "%s", rule);
    nfi_add_statement(p, list, kind);
    nfi_expect(p, TOKEN_SEMICOLON);
}

static void parse_statement(nfi_parser *p, nfi_statements *list) {
    if (!nfi_descend(p)) return;
    nfi_keyword keyword = nfi_peek_keyword(p, 0);
    if (keyword >= KEYWORD_BREAK && keyword <= KEYWORD_RETURN) nfi_advance(p);
    switch (keyword) {
    case KEYWORD_IF: parse_if(p, nfi_add_statement(p, list, STATEMENT_IF)); break;
    case KEYWORD_FOR:
    case KEYWORD_WHILE:
        parse_for_or_while(p, nfi_add_statement(p, list, STATEMENT_BLOCK), keyword == KEYWORD_FOR);
        break;
    case KEYWORD_DO: parse_do(p, nfi_add_statement(p, list, STATEMENT_LOOP)); break;
    case KEYWORD_SWITCH: parse_switch(p, nfi_add_statement(p, list, STATEMENT_SWITCH)); break;
    case KEYWORD_RETURN: parse_return(p, nfi_add_statement(p, list, STATEMENT_RETURN)); break;
    case KEYWORD_BREAK:
        parse_jump(p, list, STATEMENT_BREAK, p->loops || p->switches, "break must be in a loop or a switch");
        break;
    case KEYWORD_CONTINUE:
        parse_jump(p, list, STATEMENT_CONTINUE, p->loops, "continue must be in a loop");
        break;
    case KEYWORD_DISCARD:
        parse_jump(p, list, STATEMENT_DISCARD, p->shader->stage == NFI_STAGE_FRAGMENT,
                   "only a fragment shader can discard");
        break;
    case KEYWORD_CASE:
    case KEYWORD_DEFAULT: nfi_reject(p->task, nfi_here(p), "a case must stand directly in a switch"); break;
    case KEYWORD_ELSE: nfi_reject(p->task, nfi_here(p), "this else has no if"); break;
    default:
        if (nfi_peek(p, 0)->kind == TOKEN_OPEN_BRACE) {
            nfi_statement *block = nfi_add_statement(p, list, STATEMENT_BLOCK);
            block->body = parse_scoped_body(p)->body;
        } else {
            parse_simple_statement(p, list);
        }
    }
    p->nesting--;
}

void nfi_parse_function_body(nfi_parser *p, nfi_function *function) {
    nfi_scope outer = nfi_scope_begin(p);
    for (nfi_variable *each = function->parameters; each; each = each->next)
        if (each->name[0])
            nfi_declare(p, nfi_intern(p->names, each->name, strlen(each->name)))->variable = each;
    p->function = function;
    function->body = parse_block(p);
    p->function = NULL;
    nfi_scope_end(p, outer);
}
