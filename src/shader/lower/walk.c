// Walks the tree. Expressions hold calls, whose statements hold expressions, so all of that recursion is
// here; what to do with a node once its parts are lowered is in the other files.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <string.h>

enum { NOT_UNROLLED = -1 };

static void lower_statements(nfi_lowering *l, const nfi_statement *first);
static const nfi_statement *lower_run(nfi_lowering *l, const nfi_statement *statement, bool in_switch);

// Expressions.

static nfi_reference refer(nfi_lowering *l, const nfi_expr *expr) {
    bool is_part = expr->kind == EXPR_FIELD || expr->kind == EXPR_SWIZZLE || expr->kind == EXPR_INDEX;
    if (expr->value || (!is_part && expr->kind != EXPR_VARIABLE))
        return nfi_refer_to_words(expr->type, nfi_lower_expression(l, expr));
    if (!is_part) return nfi_refer_to_variable(l, expr->variable);
    if (!nfi_go_deeper(l)) return nfi_refer_to_words(expr->type, l->spare);
    nfi_reference it = refer(l, expr->operands[0]);
    nfi_value index = expr->kind == EXPR_INDEX ? *nfi_lower_expression(l, expr->operands[1]) : VALUE_ZERO;
    if (!l->task->failed) nfi_enter_part(l, &it, expr, index);
    l->depth--;
    return l->task->failed ? nfi_refer_to_words(expr->type, l->spare) : it;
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
    nfi_reference target = refer(l, expr->operands[0]);
    nfi_value *words = nfi_lower_expression(l, expr->operands[1]);
    if (expr->op != TOKEN_ASSIGN) words = nfi_lower_operator(l, expr, nfi_read(l, &target), words);
    nfi_write(l, &target, words);
    return words;
}

static nfi_value *lower_modf(nfi_lowering *l, const nfi_expr *expr) {
    nfi_value *x = nfi_lower_expression(l, expr->operands[0]);
    nfi_reference target = refer(l, expr->operands[1]);
    return l->task->failed ? x : nfi_lower_modf(l, x, &target);
}

// A constructor, or a built-in function that changes no argument.
static nfi_value *lower_with_arguments(nfi_lowering *l, const nfi_expr *expr) {
    nfi_value **arguments = NFI_ARENA_NEW(&l->scratch, nfi_value *, expr->count);
    if (!arguments) nfi_out_of_memory(l->task);
    for (uint32_t i = 0; arguments && i < expr->count; i++)
        arguments[i] = nfi_lower_expression(l, expr->operands[i]);
    if (l->task->failed) return l->spare;
    if (expr->kind == EXPR_CONSTRUCT) return nfi_lower_constructor(l, expr, arguments);
    return nfi_lower_builtin(l, expr, arguments);
}

nfi_value *nfi_inline(nfi_lowering *l, const nfi_function *function, nfi_value **arguments) {
    nfi_frame frame;
    nfi_begin_call(l, &frame, function, arguments);
    lower_statements(l, function->body);
    return nfi_end_call(l, &frame, arguments);
}

static nfi_value *lower_call(nfi_lowering *l, const nfi_expr *expr) {
    nfi_value **arguments = NFI_ARENA_NEW(&l->scratch, nfi_value *, expr->count);
    nfi_reference *targets = NFI_ARENA_NEW(&l->scratch, nfi_reference, expr->count);
    if (!arguments || !targets) nfi_out_of_memory(l->task);
    if (!nfi_spend(l, expr->count * sizeof *targets / sizeof(nfi_value)) || !arguments || !targets)
        return l->spare;
    const nfi_variable *parameter = expr->function->parameters;
    for (uint32_t i = 0; i < expr->count; i++, parameter = parameter->next) {
        targets[i] = refer(l, expr->operands[i]);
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
    if (expr->value) return nfi_lower_constant(l, expr);
    switch (expr->kind) {
    case EXPR_UNARY: return nfi_lower_unary(&l->b, expr, nfi_lower_expression(l, expr->operands[0]));
    case EXPR_BINARY: return lower_binary(l, expr);
    case EXPR_ASSIGN: return lower_assignment(l, expr);
    case EXPR_PRE_STEP:
    case EXPR_POST_STEP: {
        nfi_reference target = refer(l, expr->operands[0]);
        return nfi_lower_step(l, expr, &target);
    }
    case EXPR_CHOICE: return lower_choice(l, expr);
    case EXPR_SEQUENCE:
        nfi_lower_expression(l, expr->operands[0]);
        return nfi_lower_expression(l, expr->operands[1]);
    case EXPR_CONSTRUCT: return lower_with_arguments(l, expr);
    case EXPR_CALL: return lower_call(l, expr);
    case EXPR_BUILTIN:
        return expr->builtin == BUILTIN_MODF ? lower_modf(l, expr) : lower_with_arguments(l, expr);
    default: {
        nfi_reference reference = refer(l, expr);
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

// Loops: unrolled if they are short and their count is known, and otherwise a region that tests at its end.

static nfi_value test(nfi_lowering *l, const nfi_statement *loop) {
    return loop->expr ? *nfi_lower_expression(l, loop->expr) : VALUE_TRUE;
}

// The body and the step.
static void lower_turn(nfi_lowering *l, const nfi_statement *loop) {
    const nfi_meeting end = nfi_open_meeting(l), *outer = l->on_continue;
    l->on_continue = &end;
    lower_statements(l, loop->body);
    nfi_meet(l, &end);
    l->on_continue = outer;
    if (loop->step && l->live != VALUE_ZERO) nfi_lower_expression(l, loop->step);
}

// Runs the test and the step alone, with nothing known of what the body changes.
static int count_turns(nfi_lowering *l, const nfi_statement *loop, uint32_t most) {
    if (!loop->expr || loop->expr->has_calls || (loop->step && loop->step->has_calls)) return NOT_UNROLLED;
    const nfi_value *before = nfi_copy_words(l, l->cells, l->cell_count);
    nfi_cell_list changed = nfi_changed_cells(l);
    nfi_value unknown = nfi_emit(&l->b, (nfi_instruction){.op = OP_INPUT}), goes_on = VALUE_TRUE;
    uint32_t turns = 0;
    for (; turns <= most && nfi_spend(l, changed.count); turns++) {
        if (turns || !loop->tests_last) goes_on = test(l, loop);
        if (goes_on != VALUE_TRUE) break;
        for (uint32_t i = 0; i < changed.count; i++) l->cells[changed.cells[i]] = unknown;
        if (loop->step) nfi_lower_expression(l, loop->step);
    }
    memcpy(l->cells, before, l->cell_count * sizeof *l->cells);
    return goes_on == VALUE_ZERO ? (int)turns : NOT_UNROLLED;
}

static void unroll(nfi_lowering *l, const nfi_statement *loop, uint32_t turns) {
    uint32_t copies = l->copies, guards = 0;
    nfi_value live = l->live;
    if (turns) l->copies *= turns;
    if (!loop->tests_last) test(l, loop);
    for (uint32_t i = 0; i < turns && l->live != VALUE_ZERO; i++) {
        if (l->live != live) guards += nfi_begin_guard(l);
        live = l->live;
        lower_turn(l, loop);
        test(l, loop);
    }
    while (guards--) nfi_end_guard(l, true);
    l->copies = copies;
}

static void lower_as_region(nfi_lowering *l, const nfi_statement *loop) {
    nfi_cell_list changed = nfi_changed_cells(l);
    if (!loop->tests_last) nfi_break_unless(l, test(l, loop));
    nfi_loop region;
    if (!nfi_begin_loop(l, &region, loop->place, changed)) return;
    lower_turn(l, loop);
    if (l->live != VALUE_ZERO) nfi_break_unless(l, test(l, loop));
    nfi_end_loop(l, &region);
}

static void lower_loop(nfi_lowering *l, const nfi_statement *loop) {
    const nfi_meeting end = nfi_open_meeting(l), *outer = l->on_break;
    nfi_survey survey = {0};
    l->on_break = &end;
    l->stamp++;
    nfi_survey_statements(l, loop->body, &survey);
    int turns = count_turns(l, loop, nfi_most_unrolled_turns(l, survey));
    if (turns == NOT_UNROLLED) {
        nfi_survey_expression(l, loop->expr, &survey);
        nfi_survey_expression(l, loop->step, &survey);
        lower_as_region(l, loop);
    } else {
        unroll(l, loop, (uint32_t)turns);
    }
    nfi_meet(l, &end);
    l->on_break = outer;
}

// Other statements.

static void declare(nfi_lowering *l, const nfi_variable *variable, bool has_cells) {
    if (variable->value) return;
    uint32_t count = nfi_type_words(variable->type);
    const nfi_value *words =
        variable->initial ? nfi_lower_expression(l, variable->initial) : nfi_words(l, count);
    if (!has_cells)
        nfi_add_cells(l, variable, words, count);
    else if (!l->task->failed)
        memcpy(l->cells + l->variables[variable->number].cell, words, count * sizeof *words);
}

static void lower_if(nfi_lowering *l, const nfi_statement *statement) {
    nfi_value condition = *nfi_lower_expression(l, statement->expr);
    if (condition == VALUE_TRUE || condition == VALUE_ZERO) {
        lower_statements(l, condition == VALUE_TRUE ? statement->body : statement->otherwise);
        return;
    }
    nfi_branch branch = nfi_begin_branch(l, condition);
    lower_statements(l, statement->body);
    nfi_begin_other_arm(l, &branch);
    lower_statements(l, statement->otherwise);
    nfi_end_branch(l, &branch);
}

static void lower_return(nfi_lowering *l, const nfi_expr *result) {
    const nfi_value *words = result ? nfi_lower_expression(l, result) : NULL;
    if (words && !l->task->failed)
        memcpy(l->cells + l->result_cell, words, nfi_type_words(result->type) * sizeof *words);
    nfi_jump(l, l->on_return);
}

static void lower_switch(nfi_lowering *l, const nfi_statement *statement) {
    nfi_switch cases;
    nfi_begin_switch(l, &cases, statement->body, *nfi_lower_expression(l, statement->expr));
    for (const nfi_statement *each = statement->body; each && !l->task->failed;) {
        each = nfi_enter_cases(l, &cases, each);
        bool is_guarded = nfi_begin_guard(l);
        each = lower_run(l, each, true);
        nfi_end_guard(l, is_guarded);
    }
    nfi_end_switch(l, &cases);
}

static void lower_statement(nfi_lowering *l, const nfi_statement *statement, bool in_switch) {
    l->b.place = statement->place;
    switch (statement->kind) {
    case STATEMENT_BLOCK: lower_statements(l, statement->body); break;
    case STATEMENT_DECLARE: declare(l, statement->variable, in_switch); break;
    case STATEMENT_EXPRESSION: nfi_lower_expression(l, statement->expr); break;
    case STATEMENT_IF: lower_if(l, statement); break;
    case STATEMENT_LOOP: lower_loop(l, statement); break;
    case STATEMENT_SWITCH: lower_switch(l, statement); break;
    case STATEMENT_BREAK: nfi_jump(l, l->on_break); break;
    case STATEMENT_CONTINUE: nfi_jump(l, l->on_continue); break;
    case STATEMENT_RETURN: lower_return(l, statement->expr); break;
    case STATEMENT_DISCARD: nfi_jump(l, l->on_discard); break;
    case STATEMENT_CASE: break;
    }
}

// Up to the next case, which it returns. Once some lanes have jumped away, the rest is a region for the
// others.
static const nfi_statement *lower_run(nfi_lowering *l, const nfi_statement *statement, bool in_switch) {
    if (!nfi_go_deeper(l)) return NULL;
    uint32_t guards = 0;
    for (nfi_value live = l->live; statement && statement->kind != STATEMENT_CASE && nfi_spend(l, 1);
         statement = statement->next) {
        if (l->live != live) guards += nfi_begin_guard(l);
        live = l->live;
        if (live != VALUE_ZERO) lower_statement(l, statement, in_switch);
    }
    while (guards--) nfi_end_guard(l, true);
    l->depth--;
    return statement;
}

static void lower_statements(nfi_lowering *l, const nfi_statement *first) {
    nfi_scope_mark scope = nfi_mark_scope(l);
    lower_run(l, first, false);
    nfi_leave_scope(l, scope);
}
