// Who calls whom: refuses recursion, and finds the functions that are reached.
#include "shader/parse/parser.h"

static void measure(nfi_parser *p, nfi_function *function, uint32_t depth) {
    function->is_being_checked = true;
    function->height = 1;
    for (const nfi_call *call = function->calls; call && !p->task->failed; call = call->next) {
        nfi_function *callee = call->callee;
        if (callee->is_being_checked)
            nfi_reject(p->task, call->place, "%s calls itself, which GLSL does not allow", callee->name);
        else if (!callee->height && depth < NFI_MAX_CALL_DEPTH)
            measure(p, callee, depth + 1);
        if (callee->height >= function->height) function->height = callee->height + 1;
        if (!callee->height || function->height > NFI_MAX_CALL_DEPTH)
            nfi_exceed(p->task, call->place, "calls are nested too deeply", NFI_MAX_CALL_DEPTH);
    }
    function->is_being_checked = false;
}

static void reach(nfi_function *function) {
    if (function->is_reached) return;
    function->is_reached = true;
    for (const nfi_call *call = function->calls; call; call = call->next) reach(call->callee);
}

static void reach_from(const nfi_expr *expr) {
    if (!expr || !expr->has_calls) return;
    if (expr->kind == EXPR_CALL) reach(expr->function);
    for (uint32_t i = 0; i < expr->count; i++) reach_from(expr->operands[i]);
}

void nfi_check_call_graph(nfi_parser *p) {
    for (nfi_function *function = p->shader->functions; function; function = function->next)
        if (!function->height) measure(p, function, 1);
    if (p->task->failed) return;
    if (p->shader->main) reach(p->shader->main);
    for (const nfi_variable *global = p->shader->globals; global; global = global->next)
        reach_from(global->initial);
}
