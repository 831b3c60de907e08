// Checks constructors and calls.
#include "shader/parse/parser.h"

#include <stdio.h>

static const char *fault_in_basic_constructor(nfi_type type, nfi_expr *const *arguments, uint32_t count) {
    uint32_t wanted = nfi_type_words(type), given = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!nfi_type_is_basic(arguments[i]->type)) return "is made of scalars, vectors and matrices only";
        if (given >= wanted) return "is given too many arguments";
        if (type.columns > 1 && arguments[i]->type.columns > 1)
            return count == 1 ? NULL : "can be made of a matrix only if that is all it is given";
        given += nfi_type_words(arguments[i]->type);
    }
    return given >= wanted || given == 1 ? NULL : "is given too few numbers";
}

nfi_expr *nfi_make_constructor(nfi_parser *p, nfi_specifier specifier, nfi_expr *const *arguments,
                               uint32_t count) {
    nfi_type type = specifier.is_unsized ? nfi_array_of(p, specifier.type, count) : specifier.type;
    const char *fault = NULL;
    if (!type.base || nfi_type_holds(type, NFI_SAMPLER)) {
        fault = "has no constructor";
    } else if (!count) {
        fault = "is given no arguments";
    } else if (nfi_type_is_basic(type)) {
        fault = fault_in_basic_constructor(type, arguments, count);
    } else if (count != (type.length ? type.length : type.structure->field_count)) {
        fault = "needs one argument for each of its parts";
    } else {
        for (uint32_t i = 0; i < count; i++)
            if (type.length)
                nfi_check_type(p, arguments[i], nfi_type_part(type), "an element");
            else
                nfi_check_type(p, arguments[i], type.structure->fields[i].type,
                               type.structure->fields[i].name);
    }
    if (fault) nfi_reject(p->task, nfi_here(p), "%s %s", nfi_type_describe(type).text, fault);
    return nfi_try_folding(p, nfi_new_expr(p, EXPR_CONSTRUCT, type, arguments, count));
}

static void reject_arguments(nfi_parser *p, const char *name, nfi_expr *const *arguments, uint32_t count) {
    char list[300] = "";
    size_t used = 0;
    for (uint32_t i = 0; i < count && used < sizeof list; i++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "",
                                 nfi_type_describe(arguments[i]->type).text);
    nfi_reject(p->task, nfi_here(p), "there is no %s(%s)", name, list);
}

static bool takes(const nfi_function *function, nfi_expr *const *arguments, uint32_t count) {
    if (function->parameter_count != count) return false;
    for (const nfi_variable *parameter = function->parameters; parameter; parameter = parameter->next)
        if (!nfi_type_equal(parameter->type, (*arguments++)->type)) return false;
    return true;
}

static nfi_expr *call_function(nfi_parser *p, nfi_function *function, nfi_expr *const *arguments,
                               uint32_t count) {
    nfi_call *call = NFI_NEW(p->task, nfi_call, 1);
    nfi_expr *expr = nfi_new_expr(p, EXPR_CALL, function->result, arguments, count);
    expr->function = function;
    if (p->task->failed || !p->function) return expr;
    *call = (nfi_call){.callee = function, .place = expr->place, .next = p->function->calls};
    p->function->calls = call;
    return expr;
}

static nfi_expr *call_builtin(nfi_parser *p, nfi_builtin builtin, nfi_expr *const *arguments,
                              uint32_t count) {
    bool is_derivative = builtin >= BUILTIN_DFDX && builtin <= BUILTIN_FWIDTH;
    if (is_derivative && p->shader->stage != NFI_STAGE_FRAGMENT)
        nfi_reject(p->task, nfi_here(p), "only a fragment shader has %s", nfi_builtin_name(builtin));
    nfi_type type = nfi_builtin_result(p, builtin, arguments, count);
    if (!type.base) reject_arguments(p, nfi_builtin_name(builtin), arguments, count);
    nfi_expr *expr = nfi_new_expr(p, EXPR_BUILTIN, type, arguments, count);
    expr->builtin = builtin;
    p->shader->packs |= nfi_builtin_packs(builtin);
    expr->has_effects |= builtin == BUILTIN_MODF;
    return builtin == BUILTIN_MODF ? expr : nfi_try_folding(p, expr);
}

nfi_expr *nfi_make_call(nfi_parser *p, const nfi_name *name, nfi_expr *const *arguments, uint32_t count) {
    nfi_function *function = name->symbol ? name->symbol->function : NULL;
    if (name->symbol ? !function : !name->builtin)
        nfi_reject(p->task, nfi_here(p), "%s is not %s", name->text,
                   name->symbol ? "a function here" : "declared");
    while (function && !takes(function, arguments, count)) function = function->next_overload;
    if (!function && !name->builtin) reject_arguments(p, name->text, arguments, count);
    if (p->task->failed) return nfi_new_expr(p, EXPR_LITERAL, (nfi_type){0}, NULL, 0);
    nfi_expr *expr = function ? call_function(p, function, arguments, count)
                              : call_builtin(p, (nfi_builtin)name->builtin, arguments, count);
    for (uint32_t i = 0; i < count && !p->task->failed; i++)
        if (nfi_writes_operand(expr, i)) nfi_check_writable(p, arguments[i]);
    return expr;
}
