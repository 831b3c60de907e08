// Loops: unrolled if they are short and their count is known, and otherwise a region that tests at its end.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <string.h>

enum { MOST_TURNS = 32, MOST_TURNS_IF_LEFT_EARLY = 4, MOST_WEIGHT = 2048, NOT_UNROLLED = -1 };

static nfi_value test(nfi_lowering *l, const nfi_statement *loop) {
    return loop->expr ? *nfi_lower_expression(l, loop->expr) : VALUE_TRUE;
}

// The body and the step.
static void lower_turn(nfi_lowering *l, const nfi_statement *loop) {
    const nfi_meeting end = nfi_open_meeting(l), *outer = l->on_continue;
    l->on_continue = &end;
    nfi_lower_statements(l, loop->body);
    nfi_meet(l, &end);
    l->on_continue = outer;
    if (loop->step && l->live != VALUE_ZERO) nfi_lower_expression(l, loop->step);
}

// Lists the cells of the variables that the last survey found changed.
static uint32_t *changed_cells(nfi_lowering *l, uint32_t *count) {
    uint32_t *cells = nfi_words(l, l->cell_count);
    *count = 0;
    for (size_t i = 0; i < l->scope.count && !l->task->failed; i++) {
        const nfi_variable *variable = l->scope.items[i].variable;
        const nfi_variable_state *state = &l->variables[variable->number];
        for (uint32_t j = 0; state->stamp == l->stamp && j < nfi_type_words(variable->type); j++)
            cells[(*count)++] = state->cell + j;
    }
    return cells;
}

// Runs the test and the step alone, with nothing known of what the body changes.
static int count_turns(nfi_lowering *l, const nfi_statement *loop, nfi_survey body) {
    if (!loop->expr || loop->expr->has_calls || (loop->step && loop->step->has_calls)) return NOT_UNROLLED;
    uint32_t most = MOST_WEIGHT / l->copies / (body.weight + 1), changed_count;
    if (most > (body.jumps ? MOST_TURNS_IF_LEFT_EARLY : MOST_TURNS))
        most = body.jumps ? MOST_TURNS_IF_LEFT_EARLY : MOST_TURNS;
    if (!most) most = 1;
    const nfi_value *before = nfi_copy_words(l, l->cells, l->cell_count);
    const uint32_t *changed = changed_cells(l, &changed_count);
    nfi_value unknown = nfi_emit(&l->b, (nfi_instruction){.op = OP_INPUT}), goes_on = VALUE_TRUE;
    uint32_t turns = 0;
    for (; turns <= most && nfi_spend(l, changed_count); turns++) {
        if (turns || !loop->tests_last) goes_on = test(l, loop);
        if (goes_on != VALUE_TRUE) break;
        for (uint32_t i = 0; i < changed_count; i++) l->cells[changed[i]] = unknown;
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

// Lanes that fail the test arrive at `end`.
static void leave_unless(nfi_lowering *l, const nfi_meeting *end, nfi_value goes_on) {
    nfi_arrive(l, end, nfi_op2(&l->b, OP_AND, l->live, invert(&l->b, goes_on)));
    l->live = nfi_op2(&l->b, OP_AND, l->live, goes_on);
}

static void lower_as_region(nfi_lowering *l, const nfi_statement *loop, const uint32_t *changed,
                            uint32_t changed_count) {
    if (!loop->tests_last) leave_unless(l, l->on_break, test(l, loop));
    nfi_value entry = l->live, *carries = nfi_words(l, changed_count);
    l->b.place = loop->place;
    if (l->loop_depth == NFI_MAX_LOOP_DEPTH)
        nfi_exceed(l->task, loop->place, "with its calls inlined, the shader's loops are nested too deeply",
                   NFI_MAX_LOOP_DEPTH);
    if (entry == VALUE_ZERO || l->task->failed) return;
    l->loop_depth++;
    nfi_begin_region(&l->b, entry, true);
    for (uint32_t i = 0; i < changed_count; i++)
        l->cells[changed[i]] = carries[i] = nfi_begin_carry(&l->b, l->cells[changed[i]]);
    // Within a turn, masks speak of the lanes that are still in the loop.
    l->live = VALUE_TRUE;
    nfi_meeting end = nfi_open_meeting(l);
    l->on_break = &end;
    lower_turn(l, loop);
    if (l->live != VALUE_ZERO) leave_unless(l, &end, test(l, loop));
    nfi_value again = l->live;
    for (uint32_t i = 0; i < changed_count && !l->task->failed; i++)
        nfi_end_carry(&l->b, carries[i], l->cells[changed[i]]);
    l->live = VALUE_ZERO;
    nfi_meet(l, &end);
    nfi_end_region(&l->b, again, false);
    l->loop_depth--;
    l->live = nfi_op2(&l->b, OP_AND, entry, l->live);
    for (size_t i = end.first_arrival; i < l->arrivals.count; i++)
        l->arrivals.items[i].mask = nfi_op2(&l->b, OP_AND, entry, l->arrivals.items[i].mask);
}

void nfi_lower_loop(nfi_lowering *l, const nfi_statement *loop) {
    const nfi_meeting end = nfi_open_meeting(l), *outer = l->on_break;
    nfi_survey survey = {0};
    l->on_break = &end;
    l->stamp++;
    nfi_survey_statements(l, loop->body, &survey);
    int turns = count_turns(l, loop, survey);
    if (turns == NOT_UNROLLED) {
        uint32_t changed_count;
        nfi_survey_expression(l, loop->expr, &survey);
        nfi_survey_expression(l, loop->step, &survey);
        const uint32_t *changed = changed_cells(l, &changed_count);
        lower_as_region(l, loop, changed, changed_count);
    } else {
        unroll(l, loop, (uint32_t)turns);
    }
    nfi_meet(l, &end);
    l->on_break = outer;
}
