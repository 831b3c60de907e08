// Keeps the cells, and joins the paths that branches and jumps make.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <string.h>

uint32_t nfi_add_cells(nfi_lowering *l, const nfi_variable *variable, const nfi_value *words,
                       uint32_t count) {
    if (count > NFI_MAX_VARIABLE_WORDS - l->cell_count)
        nfi_exceed(l->task, variable ? variable->place : l->b.place, "the variables hold too many numbers",
                   NFI_MAX_VARIABLE_WORDS);
    if (!nfi_spend(l, count)) return 0;
    uint32_t first = l->cell_count;
    for (uint32_t i = 0; i < count; i++) l->cells[l->cell_count++] = words ? words[i] : VALUE_ZERO;
    if (variable && NFI_PUSH(l->task, &l->scope, (nfi_in_scope){variable}))
        l->variables[variable->number].cell = first;
    return first;
}

nfi_scope_mark nfi_mark_scope(const nfi_lowering *l) {
    return (nfi_scope_mark){.cell_count = l->cell_count, .variable_count = l->scope.count};
}

void nfi_leave_scope(nfi_lowering *l, nfi_scope_mark mark) {
    l->cell_count = mark.cell_count;
    l->scope.count = mark.variable_count;
}

// A neighbouring pixel may take its own side of a choice only if both sides were computed for this lane.
static nfi_op join_since(const nfi_lowering *l, uint32_t closed_count) {
    return l->b.closed_count == closed_count ? OP_SELECT : OP_JOIN;
}

// The lanes in `mask` take their cells from `cells`.
static void join_cells(nfi_lowering *l, nfi_op join, nfi_value mask, const nfi_value *cells, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (cells[i] != l->cells[i]) l->cells[i] = nfi_op3(&l->b, join, mask, cells[i], l->cells[i]);
}

nfi_meeting nfi_open_meeting(const nfi_lowering *l) {
    return (nfi_meeting){.cell_count = l->cell_count,
                         .closed_count = l->b.closed_count,
                         .first_arrival = l->arrivals.count,
                         .entry = l->live};
}

void nfi_arrive(nfi_lowering *l, const nfi_meeting *meeting, nfi_value mask) {
    if (mask == VALUE_ZERO) return;
    nfi_arrival arrival = {
        .meeting = meeting, .mask = mask, .cells = nfi_copy_words(l, l->cells, meeting->cell_count)};
    (void)NFI_PUSH(l->task, &l->arrivals, arrival);
}

void nfi_jump(nfi_lowering *l, const nfi_meeting *meeting) {
    nfi_arrive(l, meeting, l->live);
    l->live = VALUE_ZERO;
}

bool nfi_meet(nfi_lowering *l, const nfi_meeting *meeting) {
    nfi_spend(l, l->arrivals.count - meeting->first_arrival);
    // The last has the longest mask, which is not needed if its cells are what the others are chosen over.
    for (size_t i = l->arrivals.count; i-- > meeting->first_arrival;) {
        const nfi_arrival *arrival = &l->arrivals.items[i];
        if (arrival->meeting != meeting) continue;
        if (l->live == VALUE_ZERO)
            memcpy(l->cells, arrival->cells, meeting->cell_count * sizeof *l->cells);
        else
            join_cells(l, join_since(l, meeting->closed_count), arrival->mask, arrival->cells,
                       meeting->cell_count);
        l->live = nfi_op2(&l->b, OP_OR, l->live, arrival->mask);
    }
    size_t kept = meeting->first_arrival;
    for (size_t i = kept; i < l->arrivals.count; i++)
        if (l->arrivals.items[i].meeting != meeting) l->arrivals.items[kept++] = l->arrivals.items[i];
    l->arrivals.count = kept;
    if (kept == meeting->first_arrival) l->live = meeting->entry;
    return kept == meeting->first_arrival;
}

bool nfi_begin_guard(nfi_lowering *l) {
    if (l->live == VALUE_TRUE || l->live == VALUE_ZERO ||
        l->b.depth - l->loop_depth >= NFI_MAX_REGION_DEPTH - NFI_MAX_LOOP_DEPTH)
        return false;
    nfi_begin_region(&l->b, l->live, false);
    return true;
}

void nfi_end_guard(nfi_lowering *l, bool is_guarded) {
    if (is_guarded) nfi_end_region(&l->b, VALUE_ZERO, true);
}

static void begin_arm(nfi_lowering *l, nfi_branch *branch, nfi_value condition) {
    l->live = branch->arm_entry = nfi_op2(&l->b, OP_AND, branch->entry, condition);
    branch->is_guarded = condition != VALUE_TRUE && nfi_begin_guard(l);
}

nfi_branch nfi_begin_branch(nfi_lowering *l, nfi_value condition) {
    nfi_branch branch = {.condition = condition,
                         .entry = l->live,
                         .closed_count = l->b.closed_count,
                         .cells = nfi_copy_words(l, l->cells, l->cell_count)};
    begin_arm(l, &branch, condition);
    return branch;
}

void nfi_begin_other_arm(nfi_lowering *l, nfi_branch *branch) {
    nfi_end_guard(l, branch->is_guarded);
    const nfi_value *before = branch->cells;
    branch->first_live = l->live;
    branch->first_is_whole = l->live == branch->arm_entry;
    branch->cells = nfi_copy_words(l, l->cells, l->cell_count);
    memcpy(l->cells, before, l->cell_count * sizeof *l->cells);
    begin_arm(l, branch, invert(&l->b, branch->condition));
}

nfi_op nfi_end_branch(nfi_lowering *l, const nfi_branch *branch) {
    nfi_end_guard(l, branch->is_guarded);
    nfi_op join = join_since(l, branch->closed_count);
    if (l->live == VALUE_ZERO)
        memcpy(l->cells, branch->cells, l->cell_count * sizeof *l->cells);
    else if (branch->first_live != VALUE_ZERO)
        join_cells(l, join, branch->condition, branch->cells, l->cell_count);
    bool is_whole = branch->first_is_whole && l->live == branch->arm_entry;
    l->live = is_whole ? branch->entry : nfi_op2(&l->b, OP_OR, branch->first_live, l->live);
    return join;
}
