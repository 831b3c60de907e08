// Turns OP_DERIVATIVE into a difference, by repeating what leads to it for the next pixel. See ir.h.
#include "shader/ir/builder.h"

#include <stdlib.h>

typedef struct {
    nfi_value at[NFI_NEIGHBOUR_COUNT]; // In the new code.
    bool is_wanted[NFI_NEIGHBOUR_COUNT];
} copies;

typedef struct {
    const nfi_builder *old;
    nfi_builder *b;
    copies *of;
} expansion;

// Whether a repeat takes this operand from the pixel itself.
static bool stays_here(const nfi_instruction *it, uint32_t operand) {
    return (it->op == OP_JOIN && operand == 0) || (it->op == OP_LOOK_UP && operand >= NFI_LOOK_UP_DX);
}

static void want(expansion *e, nfi_value root, nfi_neighbour side, nfi_value *stack) {
    if (e->of[root].is_wanted[side]) return;
    size_t count = 0;
    e->of[root].is_wanted[side] = true;
    stack[count++] = root;
    while (count) {
        const nfi_instruction *it = &e->old->code.items[stack[--count]];
        for (uint32_t i = 0; i < it->count && it->op != OP_DERIVATIVE; i++) {
            if (stays_here(it, i) || e->of[it->operands[i]].is_wanted[side]) continue;
            e->of[it->operands[i]].is_wanted[side] = true;
            stack[count++] = it->operands[i];
        }
    }
}

static nfi_value shifted_input(expansion *e, nfi_value value, nfi_neighbour side) {
    nfi_instruction it = e->old->code.items[value];
    nfi_value here = e->of[value].at[NFI_HERE];
    uint32_t slot = it.detail;
    it.detail = slot + NFI_SLOT_COUNT * side;
    if (side == NFI_HERE) return nfi_emit(e->b, it);
    if (slot == NFI_SLOT_FRAG_COORD + side - NFI_NEXT_X)
        return nfi_op2(e->b, OP_ADD, here, nfi_float(e->b, 1));
    return e->old->is_flat[slot] || slot <= NFI_SLOT_FRAG_COORD + 1 ? here : nfi_emit(e->b, it);
}

static nfi_value repeat(expansion *e, nfi_value value, nfi_neighbour side) {
    nfi_instruction it = e->old->code.items[value];
    const copies *first = &e->of[it.operands[0]];
    switch (it.op) {
    case OP_INPUT: return shifted_input(e, value, side);
    case OP_RESULT: return first->at[side];
    case OP_CARRY: return nfi_begin_carry(e->b, first->at[side]);
    case OP_DERIVATIVE:
        if (first->at[it.detail] == first->at[NFI_HERE]) return VALUE_ZERO;
        return nfi_op2(e->b, OP_SUB, first->at[it.detail], first->at[NFI_HERE]);
    default:
        for (uint32_t i = 0; i < it.count; i++)
            it.operands[i] = e->of[it.operands[i]].at[stays_here(&it, i) ? NFI_HERE : side];
        return nfi_emit(e->b, it);
    }
}

static void end_region(expansion *e, const nfi_instruction *end) {
    const nfi_region *region = &e->old->regions.items[end->detail].region;
    for (nfi_value i = region->begin; region->loops && i < region->end; i++) {
        const nfi_instruction *it = &e->old->code.items[i];
        if (it->op != OP_CARRY || it->region != end->detail) continue;
        for (nfi_neighbour side = NFI_HERE; side < NFI_NEIGHBOUR_COUNT; side++)
            if (e->of[i].is_wanted[side])
                nfi_end_carry(e->b, e->of[i].at[side], e->of[it->operands[1]].at[side]);
    }
    nfi_end_region(e->b, e->of[end->operands[0]].at[NFI_HERE], false);
}

static void rebuild(expansion *e) {
    for (nfi_value i = 0; i < e->old->code.count && !e->b->task->failed; i++) {
        const nfi_instruction *it = &e->old->code.items[i];
        e->of[i].is_wanted[NFI_HERE] = true;
        if (it->op == OP_BEGIN) {
            const nfi_region *region = &e->old->regions.items[it->detail].region;
            e->b->place = (nfi_place){.file = region->file, .line = region->line};
            nfi_begin_region(e->b, e->of[it->operands[0]].at[NFI_HERE], region->loops);
        } else if (it->op == OP_END) {
            end_region(e, it);
        } else if (it->op != OP_NOTHING) {
            for (nfi_neighbour side = NFI_HERE; side < NFI_NEIGHBOUR_COUNT; side++)
                if (e->of[i].is_wanted[side]) e->of[i].at[side] = repeat(e, i, side);
        }
    }
    for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++)
        if (e->old->outputs[slot] != NFI_NO_VALUE)
            e->b->outputs[slot] = nfi_visible(e->b, e->of[e->old->outputs[slot]].at[NFI_HERE]);
}

void nfi_expand_derivatives(nfi_builder *b) {
    nfi_builder old = *b;
    expansion e = {.old = &old, .b = b, .of = calloc(old.code.count, sizeof(copies))};
    nfi_value *stack = calloc(old.code.count, sizeof *stack);
    if (nfi_builder_open(b, old.task) && e.of && stack) {
        b->place = old.place;
        for (size_t i = 0; i < old.code.count; i++) {
            const nfi_instruction *it = &old.code.items[i];
            if (it->op == OP_DERIVATIVE) want(&e, it->operands[0], (nfi_neighbour)it->detail, stack);
        }
        rebuild(&e);
    } else {
        nfi_out_of_memory(old.task);
    }
    free(stack);
    free(e.of);
    nfi_builder_close(&old);
}
