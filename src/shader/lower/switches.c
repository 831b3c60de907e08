// Which lanes take each case of a switch.
#include "shader/lower/formulas.h"
#include "shader/lower/lowering.h"

#include <string.h>

static nfi_value matches(nfi_lowering *l, nfi_value selector, const nfi_statement *label) {
    return with_word(&l->b, OP_INT_EQUAL, selector, *label->expr->value);
}

void nfi_begin_switch(nfi_lowering *l, nfi_switch *it, const nfi_statement *first, nfi_value selector) {
    *it = (nfi_switch){.selector = selector, .scope = nfi_mark_scope(l), .outer_end = l->on_break};
    nfi_value any = VALUE_ZERO;
    // A variable of one case can be seen in the later ones, so all have their cells from the start.
    for (const nfi_statement *each = first; each && nfi_spend(l, 1); each = each->next) {
        if (each->kind == STATEMENT_DECLARE && !each->variable->value)
            nfi_add_cells(l, each->variable, NULL, nfi_type_words(each->variable->type));
        if (each->kind == STATEMENT_CASE && each->expr)
            any = nfi_op2(&l->b, OP_OR, any, matches(l, selector, each));
    }
    it->end = nfi_open_meeting(l);
    it->cells = nfi_copy_words(l, l->cells, l->cell_count);
    it->unmatched = invert(&l->b, any);
    l->on_break = &it->end;
    l->live = VALUE_ZERO;
}

const nfi_statement *nfi_enter_cases(nfi_lowering *l, nfi_switch *it, const nfi_statement *label) {
    nfi_value mask = VALUE_ZERO;
    for (; label && label->kind == STATEMENT_CASE; label = label->next) {
        mask = nfi_op2(&l->b, OP_OR, mask, label->expr ? matches(l, it->selector, label) : it->unmatched);
        if (!label->expr) it->unmatched = VALUE_ZERO;
    }
    mask = nfi_op2(&l->b, OP_AND, it->end.entry, mask);
    // These lanes join the ones that fall through from the case above.
    for (uint32_t i = 0; i < it->end.cell_count; i++)
        l->cells[i] =
            l->live == VALUE_ZERO ? it->cells[i] : nfi_op3(&l->b, OP_JOIN, mask, it->cells[i], l->cells[i]);
    nfi_spend(l, it->end.cell_count);
    l->live = nfi_op2(&l->b, OP_OR, l->live, mask);
    return label;
}

void nfi_end_switch(nfi_lowering *l, const nfi_switch *it) {
    nfi_jump(l, &it->end);
    memcpy(l->cells, it->cells, it->end.cell_count * sizeof *l->cells);
    l->live = nfi_op2(&l->b, OP_AND, it->end.entry, it->unmatched);
    nfi_meet(l, &it->end);
    l->on_break = it->outer_end;
    nfi_leave_scope(l, it->scope);
}
