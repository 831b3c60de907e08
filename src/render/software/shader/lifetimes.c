// Finds which values each region must bring in, and how long each value lives.
#include "plan.h"

// In instructions. A shorter branch is skipped if no lane takes it, and otherwise run where its lanes lie.
enum { SHORTEST_PACKED_BRANCH = 64 };

static uint32_t packing_region(const nfi_plan *plan, uint32_t region) {
    while (region && !plan->packs[region]) region = plan->ir->regions[region].parent;
    return region;
}

static uint32_t as_seen_in(nfi_plan *plan, uint32_t value, uint32_t region) {
    const nfi_instruction *it = &plan->nodes.items[value].it;
    region = packing_region(plan, region);
    if (it->rate != RATE_LANE || packing_region(plan, it->region) == region) return value;
    uint32_t source = as_seen_in(plan, value, plan->ir->regions[region].parent);
    uint32_t latest = plan->nodes.items[source].import, begin = plan->ir->regions[region].begin;
    if (latest && plan->nodes.items[latest].it.region == region) return latest;
    nfi_node import = {
        .it = {.op = OP_COPY, .rate = RATE_LANE, .count = 1, .region = region, .operands = {source}},
        .next_import = plan->nodes.items[begin].next_import};
    if (!NFI_PUSH(&plan->task, &plan->nodes, import)) return value;
    plan->nodes.items[source].uses++;
    return plan->nodes.items[source].import = plan->nodes.items[begin].next_import =
               (uint32_t)plan->nodes.count - 1;
}

// The region in which an instruction reads that operand.
static uint32_t reading_region(const nfi_ir *ir, const nfi_instruction *it, uint32_t operand) {
    if (it->op == OP_RESULT) return it->detail;
    return it->op == OP_CARRY && operand == 0 ? ir->regions[it->region].parent : it->region;
}

void nfi_plan_imports(nfi_plan *plan) {
    const nfi_ir *ir = plan->ir;
    plan->packs = NFI_NEW(&plan->task, bool, ir->region_count);
    if (!NFI_ARRAY_RESERVE(&plan->nodes, ir->count + ir->count / 8)) nfi_out_of_memory(&plan->task);
    if (plan->task.failed) return;
    for (uint32_t i = 1; i < ir->region_count; i++) {
        const nfi_region *region = &ir->regions[i];
        bool splits = ir->code[region->begin].rate == RATE_LANE || ir->code[region->end].rate == RATE_LANE;
        plan->packs[i] = splits && (region->loops || region->end - region->begin >= SHORTEST_PACKED_BRANCH);
    }
    for (uint32_t i = 0; i < ir->count; i++)
        plan->nodes.items[plan->nodes.count++] = (nfi_node){.it = ir->code[i], .code = ir->code[i].op};
    for (uint32_t i = ir->draw_count; i < ir->count && !plan->task.failed; i++) {
        for (uint32_t j = 0; j < ir->code[i].count; j++) {
            uint32_t value = as_seen_in(plan, ir->code[i].operands[j], reading_region(ir, &ir->code[i], j));
            plan->nodes.items[i].it.operands[j] = value;
            plan->nodes.items[value].uses++;
        }
        if (plan->nodes.count > 2 * NFI_MAX_OPERATIONS)
            nfi_exceed(&plan->task, (nfi_place){.file = ir->regions->file},
                       "the shader has too many operations", NFI_MAX_OPERATIONS);
    }
    for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++)
        if (ir->outputs[slot] != NFI_NO_VALUE) plan->nodes.items[ir->outputs[slot]].uses++;
}

// A value that a loop reads from outside must last through every turn.
static void read_at(nfi_plan *plan, uint32_t value, uint32_t position, uint32_t region) {
    nfi_node *node = &plan->nodes.items[value];
    if (node->it.rate != RATE_LANE) return;
    for (; region != node->it.region; region = plan->ir->regions[region].parent)
        if (plan->ir->regions[region].loops) position = plan->ir->regions[region].end;
    if (position > node->last_use) node->last_use = position;
}

void nfi_plan_lifetimes(nfi_plan *plan) {
    const nfi_ir *ir = plan->ir;
    nfi_node *nodes = plan->nodes.items;
    for (uint32_t i = ir->draw_count; i < plan->nodes.count; i++) {
        const nfi_instruction *it = &nodes[i].it;
        const nfi_region *own = &ir->regions[it->region];
        if (i >= ir->count || it->op == OP_CARRY) {
            read_at(plan, it->operands[0], own->begin, own->parent);
            if (own->loops) read_at(plan, i, own->end, it->region);
            if (it->op == OP_CARRY) read_at(plan, it->operands[1], own->end, it->region);
        } else if (it->op == OP_RESULT) {
            read_at(plan, it->operands[0], ir->regions[it->detail].end, it->detail);
        } else if (!nodes[i].is_absorbed && it->op != OP_TEXEL) {
            for (uint32_t j = 0; j < it->count; j++) read_at(plan, it->operands[j], i, it->region);
        }
    }
    for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++)
        if (ir->outputs[slot] != NFI_NO_VALUE) read_at(plan, ir->outputs[slot], ir->count, 0);
    for (uint32_t i = ir->draw_count; i < plan->nodes.count; i++) {
        if (!nodes[i].last_use || nodes[i].last_use == ir->count) continue;
        nodes[i].next_dying = nodes[nodes[i].last_use].first_dying;
        nodes[nodes[i].last_use].first_dying = i;
    }
}
