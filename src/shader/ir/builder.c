#include "shader/ir/builder.h"

#include "core/assert.h"

#include <stdlib.h>
#include <string.h>

// In additions. Below it, running a branch for every lane costs less than finding out whether any lane takes
// it.
enum { SMALLEST_REGION = 24 };

bool nfi_builder_open(nfi_builder *b, nfi_task *task) {
    *b = (nfi_builder){.task = task};
    memset(b->outputs, 0xff, sizeof b->outputs);
    (void)NFI_PUSH(task, &b->regions, (nfi_growing_region){0});
    nfi_word(b, 0);
    nfi_word(b, UINT32_MAX);
    return !task->failed;
}

void nfi_builder_close(nfi_builder *b) {
    free(b->code.items);
    free(b->regions.items);
    free(b->seen);
}

bool nfi_is_constant(const nfi_builder *b, nfi_value value, uint32_t *word) {
    *word = 0;
    if (b->task->failed) return true;
    if (b->code.items[value].op != OP_CONSTANT) return false;
    *word = b->code.items[value].detail;
    return true;
}

static uint32_t standing_region(const nfi_builder *b, uint32_t region) {
    while (b->regions.items[region].state == REGION_DISSOLVED)
        region = b->regions.items[region].region.parent;
    return region;
}

uint32_t nfi_region_of(const nfi_builder *b, nfi_value value) {
    return standing_region(b, b->code.items[value].region);
}

static uint32_t cost_of(nfi_op op) {
    switch (op) {
    case OP_SIN:
    case OP_COS:
    case OP_EXP2:
    case OP_LOG2:
    case OP_LOAD: return 6;
    case OP_INT_DIV:
    case OP_UINT_DIV:
    case OP_LOOK_UP: return SMALLEST_REGION;
    default: return 1;
    }
}

static nfi_value append(nfi_builder *b, const nfi_instruction *it) {
    if (b->code.count == NFI_MAX_OPERATIONS)
        nfi_exceed(b->task, b->place, "with its calls inlined, the shader has too many operations",
                   NFI_MAX_OPERATIONS);
    if (b->task->failed || !NFI_PUSH(b->task, &b->code, *it)) return VALUE_ZERO;
    if (it->rate != RATE_DRAW) b->cost += cost_of(it->op);
    return (nfi_value)b->code.count - 1;
}

static nfi_value *find_entry(const nfi_builder *b, const nfi_instruction *it) {
    uint32_t hash = (it->op * 0x01000193u + it->detail) * 0x9e3779b1u;
    for (uint32_t i = 0; i < it->count; i++) hash = ((hash ^ hash >> 15) + it->operands[i]) * 0x9e3779b1u;
    for (uint32_t at = hash ^ hash >> 16;; at++) {
        nfi_value *entry = &b->seen[at & (b->seen_capacity - 1)];
        if (!*entry) return entry;
        const nfi_instruction *other = &b->code.items[*entry - 1];
        if (other->op == it->op && other->detail == it->detail &&
            memcmp(other->operands, it->operands, sizeof it->operands) == 0)
            return entry;
    }
}

static bool grow_table(nfi_builder *b) {
    nfi_value *old = b->seen;
    uint32_t old_capacity = b->seen_capacity, capacity = old ? old_capacity * 4 : 1024;
    nfi_value *table = calloc(capacity, sizeof *table);
    if (!table) return nfi_out_of_memory(b->task);
    b->seen = table;
    b->seen_capacity = capacity;
    for (uint32_t i = 0; i < old_capacity; i++)
        if (old[i]) *find_entry(b, &b->code.items[old[i] - 1]) = old[i];
    free(old);
    return true;
}

static nfi_value share(nfi_builder *b, const nfi_instruction *it) {
    if (b->task->failed || (b->seen_count * 2 >= b->seen_capacity && !grow_table(b))) return VALUE_ZERO;
    nfi_value *entry = find_entry(b, it);
    // What a region has computed is right only for the lanes that entered it.
    if (*entry &&
        (it->op == OP_RESULT || b->regions.items[nfi_region_of(b, *entry - 1)].state == REGION_OPEN))
        return *entry - 1;
    nfi_value value = append(b, it);
    if (b->task->failed) return VALUE_ZERO;
    b->seen_count += !*entry;
    *entry = value + 1;
    return value;
}

nfi_value nfi_word(nfi_builder *b, uint32_t word) {
    return share(b, &(nfi_instruction){.op = OP_CONSTANT, .detail = word});
}

nfi_value nfi_float(nfi_builder *b, float number) {
    uint32_t word;
    memcpy(&word, &number, sizeof word);
    return nfi_word(b, word);
}

nfi_value nfi_visible(nfi_builder *b, nfi_value value) {
    while (!b->task->failed) {
        uint32_t region = nfi_region_of(b, value);
        if (b->regions.items[region].state == REGION_OPEN) return value;
        value = share(b, &(nfi_instruction){.op = OP_RESULT,
                                            .rate = RATE_LANE,
                                            .count = 1,
                                            .detail = region,
                                            .region = b->regions.items[region].region.parent,
                                            .operands = {value}});
    }
    return VALUE_ZERO;
}

nfi_value nfi_add_instruction(nfi_builder *b, nfi_instruction *it) {
    it->rate = it->op == OP_INPUT || it->op == OP_LOOK_UP ? RATE_LANE : RATE_DRAW;
    for (uint32_t i = 0; i < it->count; i++)
        if (b->code.items[it->operands[i]].rate != RATE_DRAW) it->rate = RATE_LANE;
    it->region = it->rate == RATE_DRAW || it->op == OP_INPUT ? 0 : b->region;
    if (it->op == OP_TEXEL) it->region = b->code.items[it->operands[0]].region;
    b->has_derivatives |= it->op == OP_DERIVATIVE;
    return share(b, it);
}

uint32_t nfi_begin_region(nfi_builder *b, nfi_value mask, bool loops) {
    uint32_t region = (uint32_t)b->regions.count;
    nfi_instruction begin = {.op = OP_BEGIN,
                             .rate = RATE_LANE,
                             .count = 1,
                             .region = b->region,
                             .detail = region,
                             .operands = {nfi_visible(b, mask)}};
    nfi_growing_region added = {.region = {.parent = b->region,
                                           .begin = append(b, &begin),
                                           .loops = loops,
                                           .file = b->place.file,
                                           .line = b->place.line}};
    added.cost_before = b->cost;
    if (b->task->failed || !NFI_PUSH(b->task, &b->regions, added)) return 0;
    b->depth++;
    NFI_ASSERT(b->depth <= NFI_MAX_REGION_DEPTH);
    return b->region = region;
}

void nfi_end_region(nfi_builder *b, nfi_value again, bool may_dissolve) {
    if (b->task->failed) return;
    NFI_ASSERT(b->region != 0);
    nfi_growing_region *it = &b->regions.items[b->region];
    if (may_dissolve && b->cost - it->cost_before < SMALLEST_REGION) {
        b->code.items[it->region.begin] = (nfi_instruction){.op = OP_NOTHING};
        it->state = REGION_DISSOLVED;
    } else {
        it->region.end = append(b, &(nfi_instruction){.op = OP_END,
                                                      .rate = RATE_LANE,
                                                      .count = 1,
                                                      .region = b->region,
                                                      .detail = b->region,
                                                      .operands = {nfi_visible(b, again)}});
        it->state = REGION_CLOSED;
        b->closed_count++;
    }
    b->region = it->region.parent;
    b->depth--;
}

nfi_value nfi_begin_carry(nfi_builder *b, nfi_value first) {
    return append(b, &(nfi_instruction){.op = OP_CARRY,
                                        .rate = RATE_LANE,
                                        .count = 2,
                                        .region = b->region,
                                        .operands = {nfi_visible(b, first)}});
}

void nfi_end_carry(nfi_builder *b, nfi_value carry, nfi_value next) {
    next = nfi_visible(b, next);
    if (!b->task->failed) b->code.items[carry].operands[1] = next;
}
