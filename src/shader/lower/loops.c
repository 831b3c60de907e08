// What a loop changes, how far it may be unrolled, and the region that it otherwise becomes.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

enum { MOST_TURNS = 32, MOST_TURNS_IF_LEFT_EARLY = 4, MOST_WEIGHT = 2048 };
// An index that is not constant costs an operation for each element, in every turn.
enum { MOST_TURNS_IF_SEARCHING = 128, MOST_WEIGHT_IF_SEARCHING = 8192 };
// In a shader that has grown past this, the room is kept for the calls that are still to be inlined.
enum { MOST_OPERATIONS_TO_UNROLL = NFI_MAX_OPERATIONS / 8 };

uint32_t nfi_most_unrolled_turns(const nfi_lowering *l, nfi_survey body) {
    uint32_t affordable =
        (body.searches ? MOST_WEIGHT_IF_SEARCHING : MOST_WEIGHT) / l->copies / (body.weight + 1);
    uint32_t useful = body.jumps ? MOST_TURNS_IF_LEFT_EARLY : MOST_TURNS;
    if (body.searches) useful = MOST_TURNS_IF_SEARCHING;
    if (!affordable || l->b.code.count > MOST_OPERATIONS_TO_UNROLL) return 1;
    return affordable < useful ? affordable : useful;
}

nfi_cell_list nfi_changed_cells(nfi_lowering *l) {
    nfi_cell_list changed = {.cells = nfi_words(l, l->cell_count)};
    for (size_t i = 0; i < l->scope.count && !l->task->failed; i++) {
        const nfi_variable *variable = l->scope.items[i].variable;
        const nfi_variable_state *state = &l->variables[variable->number];
        for (uint32_t j = 0; state->stamp == l->stamp && j < nfi_type_words(variable->type); j++)
            changed.cells[changed.count++] = state->cell + j;
    }
    return changed;
}

void nfi_break_unless(nfi_lowering *l, nfi_value goes_on) {
    nfi_arrive(l, l->on_break, nfi_op2(&l->b, OP_AND, l->live, invert(&l->b, goes_on)));
    l->live = nfi_op2(&l->b, OP_AND, l->live, goes_on);
}

bool nfi_begin_loop(nfi_lowering *l, nfi_loop *it, nfi_place place, nfi_cell_list changed) {
    *it = (nfi_loop){.entry = l->live, .changed = changed, .carries = nfi_words(l, changed.count)};
    l->b.place = place;
    if (l->loop_depth == NFI_MAX_LOOP_DEPTH)
        nfi_exceed(l->task, place, "with its calls inlined, the shader's loops are nested too deeply",
                   NFI_MAX_LOOP_DEPTH);
    if (it->entry == VALUE_ZERO || l->task->failed) return false;
    l->loop_depth++;
    nfi_begin_region(&l->b, it->entry, true);
    for (uint32_t i = 0; i < changed.count; i++)
        l->cells[changed.cells[i]] = it->carries[i] = nfi_begin_carry(&l->b, l->cells[changed.cells[i]]);
    // Within a turn, masks speak of the lanes that are still in the loop.
    l->live = VALUE_TRUE;
    it->end = nfi_open_meeting(l);
    l->on_break = &it->end;
    return true;
}

void nfi_end_loop(nfi_lowering *l, const nfi_loop *it) {
    nfi_value again = l->live;
    for (uint32_t i = 0; i < it->changed.count && !l->task->failed; i++)
        nfi_end_carry(&l->b, it->carries[i], l->cells[it->changed.cells[i]]);
    l->live = VALUE_ZERO;
    nfi_meet(l, &it->end);
    nfi_end_region(&l->b, again, false);
    l->loop_depth--;
    l->live = nfi_op2(&l->b, OP_AND, it->entry, l->live);
    for (size_t i = it->end.first_arrival; i < l->arrivals.count; i++)
        l->arrivals.items[i].mask = nfi_op2(&l->b, OP_AND, it->entry, l->arrivals.items[i].mask);
}
