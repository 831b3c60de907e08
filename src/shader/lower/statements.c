#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <string.h>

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
        nfi_lower_statements(l, condition == VALUE_TRUE ? statement->body : statement->otherwise);
        return;
    }
    nfi_branch branch = nfi_begin_branch(l, condition);
    nfi_lower_statements(l, statement->body);
    nfi_begin_other_arm(l, &branch);
    nfi_lower_statements(l, statement->otherwise);
    nfi_end_branch(l, &branch);
}

static void jump(nfi_lowering *l, const nfi_meeting *meeting) {
    nfi_arrive(l, meeting, l->live);
    l->live = VALUE_ZERO;
}

static void lower_return(nfi_lowering *l, const nfi_expr *result) {
    const nfi_value *words = result ? nfi_lower_expression(l, result) : NULL;
    if (words && !l->task->failed)
        memcpy(l->cells + l->result_cell, words, nfi_type_words(result->type) * sizeof *words);
    jump(l, l->on_return);
}

static const nfi_statement *lower_run(nfi_lowering *l, const nfi_statement *statement, bool in_switch);

static nfi_value matches(nfi_lowering *l, nfi_value selector, const nfi_statement *label) {
    return with_word(&l->b, OP_INT_EQUAL, selector, *label->expr->value);
}

static void lower_switch(nfi_lowering *l, const nfi_statement *statement) {
    nfi_value selector = *nfi_lower_expression(l, statement->expr), any = VALUE_ZERO;
    nfi_scope_mark scope = nfi_mark_scope(l);
    // A variable of one case can be seen in the later ones, so all have their cells from the start.
    for (const nfi_statement *each = statement->body; each && nfi_spend(l, 1); each = each->next) {
        if (each->kind == STATEMENT_DECLARE && !each->variable->value)
            nfi_add_cells(l, each->variable, NULL, nfi_type_words(each->variable->type));
        if (each->kind == STATEMENT_CASE && each->expr)
            any = nfi_op2(&l->b, OP_OR, any, matches(l, selector, each));
    }
    const nfi_meeting end = nfi_open_meeting(l), *outer = l->on_break;
    const nfi_value *before = nfi_copy_words(l, l->cells, l->cell_count);
    nfi_value unmatched = invert(&l->b, any);
    l->on_break = &end;
    l->live = VALUE_ZERO;
    for (const nfi_statement *each = statement->body; each && !l->task->failed;) {
        nfi_value mask = VALUE_ZERO;
        for (; each && each->kind == STATEMENT_CASE; each = each->next) {
            mask = nfi_op2(&l->b, OP_OR, mask, each->expr ? matches(l, selector, each) : unmatched);
            if (!each->expr) unmatched = VALUE_ZERO;
        }
        mask = nfi_op2(&l->b, OP_AND, end.entry, mask);
        // These lanes join the ones that fall through from the case above.
        for (uint32_t i = 0; i < end.cell_count; i++)
            l->cells[i] =
                l->live == VALUE_ZERO ? before[i] : nfi_op3(&l->b, OP_JOIN, mask, before[i], l->cells[i]);
        nfi_spend(l, end.cell_count);
        l->live = nfi_op2(&l->b, OP_OR, l->live, mask);
        bool is_guarded = nfi_begin_guard(l);
        each = lower_run(l, each, true);
        nfi_end_guard(l, is_guarded);
    }
    jump(l, &end);
    memcpy(l->cells, before, end.cell_count * sizeof *l->cells);
    l->live = nfi_op2(&l->b, OP_AND, end.entry, unmatched);
    nfi_meet(l, &end);
    l->on_break = outer;
    nfi_leave_scope(l, scope);
}

static void lower_statement(nfi_lowering *l, const nfi_statement *statement, bool in_switch) {
    l->b.place = statement->place;
    switch (statement->kind) {
    case STATEMENT_BLOCK: nfi_lower_statements(l, statement->body); break;
    case STATEMENT_DECLARE: declare(l, statement->variable, in_switch); break;
    case STATEMENT_EXPRESSION: nfi_lower_expression(l, statement->expr); break;
    case STATEMENT_IF: lower_if(l, statement); break;
    case STATEMENT_LOOP: nfi_lower_loop(l, statement); break;
    case STATEMENT_SWITCH: lower_switch(l, statement); break;
    case STATEMENT_BREAK: jump(l, l->on_break); break;
    case STATEMENT_CONTINUE: jump(l, l->on_continue); break;
    case STATEMENT_RETURN: lower_return(l, statement->expr); break;
    case STATEMENT_DISCARD: jump(l, l->on_discard); break;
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

void nfi_lower_statements(nfi_lowering *l, const nfi_statement *first) {
    nfi_scope_mark scope = nfi_mark_scope(l);
    lower_run(l, first, false);
    nfi_leave_scope(l, scope);
}

nfi_value *nfi_inline(nfi_lowering *l, const nfi_function *function, nfi_value **arguments) {
    nfi_scope_mark scope = nfi_mark_scope(l);
    nfi_place place = l->b.place;
    uint32_t outer_result = l->result_cell, result_words = nfi_type_words(function->result), i = 0;
    l->result_cell = nfi_add_cells(l, NULL, NULL, result_words);
    for (const nfi_variable *each = function->parameters; each; each = each->next)
        nfi_add_cells(l, each, arguments[i++], nfi_type_words(each->type));
    const nfi_meeting end = nfi_open_meeting(l), *outer = l->on_return;
    l->on_return = &end;
    nfi_lower_statements(l, function->body);
    nfi_meet(l, &end);
    l->on_return = outer;
    i = 0;
    for (const nfi_variable *each = function->parameters; each; each = each->next, i++)
        if (each->copies_out)
            arguments[i] =
                nfi_copy_words(l, l->cells + l->variables[each->number].cell, nfi_type_words(each->type));
    nfi_value *result = nfi_copy_words(l, l->cells + l->result_cell, result_words);
    l->result_cell = outer_result;
    l->b.place = place;
    nfi_leave_scope(l, scope);
    return result;
}
