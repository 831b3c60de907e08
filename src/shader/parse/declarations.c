// Declarations of variables and uniform blocks.
#include "shader/parse/parser.h"

#include <string.h>

bool nfi_declaration_is_next(const nfi_parser *p) {
    nfi_keyword keyword = nfi_peek_keyword(p, 0);
    if (keyword && keyword <= KEYWORD_STRUCT) return true;
    if (!nfi_names_type(nfi_peek(p, 0))) return false;
    // A type may also start a constructor, as in `float[2](a, b)`.
    const nfi_token *token = nfi_peek(p, 1);
    if (token->kind == TOKEN_OPEN_SQUARE)
        for (uint32_t depth = 0; token->kind != TOKEN_END;) {
            depth += token->kind == TOKEN_OPEN_SQUARE;
            depth -= token->kind == TOKEN_CLOSE_SQUARE;
            token++;
            if (!depth) break;
        }
    return token->kind != TOKEN_OPEN;
}

static void parse_default_precision(nfi_parser *p) {
    nfi_keyword keyword = nfi_peek_keyword(p, 0);
    if (keyword < KEYWORD_LOWP || keyword > KEYWORD_HIGHP) nfi_expected(p, "lowp, mediump or highp");
    nfi_advance(p);
    nfi_type type = nfi_complete_type(p, nfi_parse_specifier(p));
    nfi_set_default_precision(p, type, (nfi_precision)(NFI_PRECISION_LOW + keyword - KEYWORD_LOWP));
    nfi_expect(p, TOKEN_SEMICOLON);
}

static void parse_invariant_names(nfi_parser *p) {
    do {
        const nfi_token *token = nfi_advance(p);
        const nfi_symbol *symbol = token->kind == TOKEN_NAME ? token->name->symbol : NULL;
        nfi_variable *variable = symbol ? symbol->variable : NULL;
        if (p->function || !variable || variable->storage != STORAGE_OUT || variable->is_used)
            nfi_reject(p->task, nfi_here(p),
                       "only an output can be made invariant, outside functions and before its use");
        else
            variable->is_invariant = true;
    } while (nfi_accept(p, TOKEN_COMMA));
    nfi_expect(p, TOKEN_SEMICOLON);
}

// Returns the defaults, with what `q` changes.
static nfi_qualifiers block_layout(nfi_parser *p, const nfi_qualifiers *q) {
    if (p->function || q->storage != STORAGE_UNIFORM || q->is_invariant || q->has_interpolation ||
        q->precision || q->has_location)
        nfi_reject(p->task, q->place,
                   "a block stands outside functions, and can only be uniform and have a layout");
    nfi_qualifiers layout = p->block_defaults;
    if (q->has_packing) layout.packing = q->packing;
    if (q->has_order) layout.row_major = q->row_major;
    return layout;
}

static void parse_uniform_block(nfi_parser *p, const nfi_qualifiers *q) {
    nfi_qualifiers layout = block_layout(p, q);
    nfi_name *block_name = nfi_expect_name(p);
    nfi_declare(p, block_name);
    const nfi_struct *members = nfi_parse_members(p, block_name->text, &layout);
    if (!members) return;
    nfi_specifier specifier = {.type = nfi_struct_type(members)};
    nfi_name *name = nfi_peek(p, 0)->kind == TOKEN_NAME ? nfi_expect_name(p) : NULL;
    if (name) specifier = nfi_parse_array_suffix(p, specifier);
    nfi_variable *variable = nfi_new_variable(p, name ? name->text : "", nfi_complete_type(p, specifier));
    variable->storage = STORAGE_UNIFORM;
    variable->packing = layout.packing;
    nfi_add_global(p, variable);
    if (name) nfi_declare(p, name)->variable = variable;
    for (uint32_t i = 0; !name && i < members->field_count; i++) {
        const char *text = members->fields[i].name;
        nfi_symbol *symbol = nfi_declare(p, nfi_intern(p->names, text, strlen(text)));
        symbol->variable = variable;
        symbol->is_member = true;
        symbol->field = i;
    }
    nfi_expect(p, TOKEN_SEMICOLON);
}

static void check_initial(nfi_parser *p, nfi_variable *variable) {
    const nfi_expr *initial = variable->initial;
    const char *name = variable->name;
    if (!initial) {
        if (variable->storage == STORAGE_CONST)
            nfi_reject(p->task, variable->place, "the constant %s needs a value", name);
        return;
    }
    nfi_check_type(p, initial, variable->type, name);
    if (variable->storage > STORAGE_CONST)
        nfi_reject(p->task, initial->place,
                   "%s is a uniform, an input or an output, and cannot be given a value here", name);
    else if (variable->storage == STORAGE_CONST && !initial->value)
        nfi_reject(p->task, initial->place, "the value of the constant %s is not a constant expression",
                   name);
    else if (!p->function && !p->lenient && !initial->value)
        nfi_reject(p->task, initial->place, "the value of the global %s is not a constant expression", name);
    if (variable->storage == STORAGE_CONST) variable->value = initial->value;
}

static void parse_variable(nfi_parser *p, const nfi_qualifiers *q, nfi_specifier specifier, nfi_name *name,
                           nfi_statements *list) {
    nfi_variable *variable = nfi_new_variable(p, name->text, specifier.type);
    specifier = nfi_parse_array_suffix(p, specifier);
    if (nfi_accept(p, TOKEN_ASSIGN)) variable->initial = nfi_parse_assignment(p);
    if (specifier.is_unsized && variable->initial && variable->initial->type.length) {
        specifier.type = nfi_array_of(p, specifier.type, variable->initial->type.length);
        specifier.is_unsized = false;
    }
    variable->type = nfi_complete_type(p, specifier);
    variable->storage = q->storage;
    variable->precision = nfi_settle_precision(p, variable->type, q->precision);
    variable->location = q->location;
    variable->has_location = q->has_location;
    variable->is_flat = q->is_flat;
    variable->is_centroid = q->is_centroid;
    variable->is_invariant = q->is_invariant;
    nfi_check_qualified(p, q, variable->type);
    check_initial(p, variable);
    nfi_declare(p, name)->variable = variable;
    if (list)
        nfi_add_statement(p, list, STATEMENT_DECLARE)->variable = variable;
    else
        nfi_add_global(p, variable);
}

static nfi_function *parse_typed(nfi_parser *p, const nfi_qualifiers *q, nfi_statements *list) {
    nfi_specifier specifier = nfi_parse_specifier(p);
    if (nfi_accept(p, TOKEN_SEMICOLON)) {
        nfi_type type = nfi_complete_type(p, specifier);
        if (!specifier.defined || q->storage || nfi_has_interface_qualifiers(q))
            nfi_check_qualified(p, q, type);
        return NULL;
    }
    nfi_name *name = nfi_expect_name(p);
    if (nfi_accept(p, TOKEN_OPEN)) return nfi_parse_function_head(p, q, specifier, name);
    if (specifier.defined) specifier.defined->first_variable = name->text;
    parse_variable(p, q, specifier, name, list);
    while (nfi_accept(p, TOKEN_COMMA)) parse_variable(p, q, specifier, nfi_expect_name(p), list);
    nfi_expect(p, TOKEN_SEMICOLON);
    return NULL;
}

nfi_function *nfi_parse_declaration(nfi_parser *p, nfi_statements *list) {
    if (nfi_accept_keyword(p, KEYWORD_PRECISION)) {
        parse_default_precision(p);
        return NULL;
    }
    if (nfi_peek_keyword(p, 0) == KEYWORD_INVARIANT && nfi_peek(p, 1)->kind == TOKEN_NAME &&
        !nfi_peek_keyword(p, 1)) {
        nfi_advance(p);
        parse_invariant_names(p);
        return NULL;
    }
    nfi_qualifiers q = nfi_parse_qualifiers(p);
    if (q.has_layout && nfi_accept(p, TOKEN_SEMICOLON))
        p->block_defaults = block_layout(p, &q);
    else if (q.storage && !nfi_peek_keyword(p, 0) && nfi_peek(p, 1)->kind == TOKEN_OPEN_BRACE)
        parse_uniform_block(p, &q);
    else
        return parse_typed(p, &q, list);
    return NULL;
}
