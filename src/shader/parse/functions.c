// The heads of functions, and their overloads.
#include "shader/parse/parser.h"

#include <string.h>

enum { MAX_PARAMETERS = 255 };

static nfi_variable *parse_parameter(nfi_parser *p) {
    bool is_const = nfi_accept_keyword(p, KEYWORD_CONST);
    nfi_qualifiers q = nfi_parse_qualifiers(p);
    bool copies_out = q.storage == STORAGE_OUT || q.is_inout;
    if (nfi_has_interface_qualifiers(&q) || q.storage == STORAGE_UNIFORM || q.storage == STORAGE_CONST ||
        (is_const && copies_out))
        nfi_reject(p->task, q.place,
                   "a parameter is const, in, const in, out or inout, and then has its precision");
    nfi_specifier specifier = nfi_parse_specifier(p);
    if (specifier.defined) nfi_reject(p->task, q.place, "a struct cannot be defined in a parameter");
    nfi_name *name = nfi_peek(p, 0)->kind == TOKEN_NAME ? nfi_expect_name(p) : NULL;
    nfi_type type = nfi_complete_type(p, nfi_parse_array_suffix(p, specifier));
    if (copies_out && nfi_type_holds(type, NFI_SAMPLER))
        nfi_reject(p->task, q.place, "a sampler cannot be out or inout");
    nfi_variable *parameter = nfi_new_variable(p, name ? name->text : "", type);
    parameter->storage = is_const ? STORAGE_CONST : STORAGE_PLAIN;
    parameter->precision = nfi_settle_precision(p, type, q.precision);
    parameter->copies_in = q.storage != STORAGE_OUT;
    parameter->copies_out = copies_out;
    return parameter;
}

static void parse_parameters(nfi_parser *p, nfi_function *function) {
    bool says_void =
        nfi_peek_keyword(p, 0) == KEYWORD_TYPE && !p->keyword_types[nfi_peek(p, 0)->name->type].base;
    if (says_void && nfi_peek(p, 1)->kind == TOKEN_CLOSE) nfi_advance(p);
    if (nfi_accept(p, TOKEN_CLOSE)) return;
    nfi_variable **last = &function->parameters;
    do {
        *last = parse_parameter(p);
        last = &(*last)->next;
        if (++function->parameter_count > MAX_PARAMETERS)
            nfi_exceed(p->task, nfi_here(p), "the function has too many parameters", MAX_PARAMETERS);
    } while (nfi_accept(p, TOKEN_COMMA));
    nfi_expect(p, TOKEN_CLOSE);
}

static bool take_the_same_types(const nfi_function *a, const nfi_function *b) {
    if (a->parameter_count != b->parameter_count) return false;
    for (const nfi_variable *x = a->parameters, *y = b->parameters; x; x = x->next, y = y->next)
        if (!nfi_type_equal(x->type, y->type)) return false;
    return true;
}

static bool agree(const nfi_function *a, const nfi_function *b) {
    for (const nfi_variable *x = a->parameters, *y = b->parameters; x; x = x->next, y = y->next)
        if (x->storage != y->storage || x->copies_in != y->copies_in || x->copies_out != y->copies_out)
            return false;
    return nfi_type_equal(a->result, b->result);
}

// Returns the earlier declaration if there is one. NULL on failure.
static nfi_function *declare(nfi_parser *p, nfi_name *name, const nfi_function *read) {
    nfi_symbol *symbol = name->symbol && name->symbol->function ? name->symbol : nfi_declare(p, name);
    uint32_t overloads = 0;
    for (nfi_function *other = symbol->function; other; other = other->next_overload, overloads++) {
        if (!take_the_same_types(other, read)) continue;
        if (agree(other, read)) return other;
        nfi_reject(p->task, read->place, "%s was declared with another result or other qualifiers",
                   read->name);
    }
    if (overloads == NFI_MAX_OVERLOADS)
        nfi_exceed(p->task, read->place, "the function has too many overloads", overloads);
    nfi_function *function = NFI_NEW(p->task, nfi_function, 1);
    if (p->task->failed) return NULL;
    *function = *read;
    function->number = p->shader->function_count++;
    function->next_overload = symbol->function;
    symbol->function = *p->last_function = function;
    p->last_function = &function->next;
    return function;
}

nfi_function *nfi_parse_function_head(nfi_parser *p, const nfi_qualifiers *q, nfi_specifier result,
                                      nfi_name *name) {
    nfi_function read = {.name = name->text, .result = result.type, .place = nfi_here(p)};
    bool is_main = strcmp(name->text, "main") == 0;
    if (p->function) nfi_reject(p->task, read.place, "a function cannot be declared inside another");
    if (name->builtin && !p->lenient)
        nfi_reject(p->task, read.place, "%s is a built-in function, and cannot be declared", name->text);
    if (q->storage || q->is_inout || nfi_has_interface_qualifiers(q))
        nfi_reject(p->task, read.place, "a function's result can only have a precision");
    if (result.is_unsized) nfi_complete_type(p, result);
    if (nfi_type_holds(result.type, NFI_SAMPLER))
        nfi_reject(p->task, read.place, "a function cannot return a sampler");
    nfi_settle_precision(p, result.type, q->precision);
    parse_parameters(p, &read);
    if (is_main && (read.parameter_count || read.result.base))
        nfi_reject(p->task, read.place, "main takes nothing and returns void");
    nfi_function *function = p->task->failed ? NULL : declare(p, name, &read);
    if (!function || nfi_accept(p, TOKEN_SEMICOLON)) return NULL;
    if (function->body) nfi_reject(p->task, read.place, "%s is already defined", name->text);
    function->parameters = read.parameters;
    function->place = read.place;
    if (is_main) p->shader->main = function;
    return p->task->failed ? NULL : function;
}
