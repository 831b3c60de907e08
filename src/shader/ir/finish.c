// Drops dead code, finds what is the same in every lane, and puts the instructions in their final order.
#include "shader/ir/builder.h"

#include "core/assert.h"

#include <stdlib.h>

// Each pass carries a lane's rate through one more of a loop's variables. Past this, all are taken to differ.
enum { MAX_RATE_PASSES = 16 };

typedef struct {
    bool is_live;
    nfi_value number;    // In the final code.
    nfi_value following; // The next of those that must follow one leader.
} mark;

typedef struct {
    nfi_builder *b;
    nfi_instruction *code;
    mark *marks;
    nfi_value *list; // The values still to visit, and later the final order.
    uint32_t count;
} finisher;

static const nfi_region *region_at(const finisher *f, uint32_t region) {
    return &f->b->regions.items[region].region;
}

static void keep(finisher *f, nfi_value value) {
    if (f->marks[value].is_live) return;
    f->marks[value].is_live = true;
    f->list[f->count++] = value;
}

static void mark_live(finisher *f, bool keeps_loops) {
    keep(f, VALUE_ZERO);
    for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++)
        if (f->b->outputs[slot] != NFI_NO_VALUE) keep(f, f->b->outputs[slot]);
    // A loop that changes nothing may still never end, which its author should hear of.
    for (uint32_t region = 1; keeps_loops && region < f->b->regions.count; region++)
        if (region_at(f, region)->loops) keep(f, region_at(f, region)->end);
    while (f->count) {
        nfi_value value = f->list[--f->count];
        nfi_instruction *it = &f->code[value];
        it->region = nfi_region_of(f->b, value);
        if (it->op == OP_JOIN) it->op = OP_SELECT;
        NFI_ASSERT(it->op < OP_JOIN);
        for (uint32_t i = 0; i < it->count; i++) keep(f, it->operands[i]);
        if (!it->region) continue;
        keep(f, region_at(f, it->region)->begin);
        keep(f, region_at(f, it->region)->end);
    }
}

static bool differs_by_lane(const finisher *f, const nfi_instruction *it) {
    if (it->op == OP_INPUT || it->op == OP_LOOK_UP) return true;
    for (uint32_t i = 0; i < it->count; i++)
        if (f->code[it->operands[i]].rate == RATE_LANE) return true;
    // Lanes that leave a loop at different times take different values with them.
    return it->op == OP_RESULT && f->code[region_at(f, it->detail)->end].rate == RATE_LANE;
}

static void find_rates(finisher *f) {
    size_t count = f->b->code.count;
    for (size_t i = 0; i < count; i++)
        if (f->code[i].rate == RATE_LANE) f->code[i].rate = RATE_BATCH;
    for (uint32_t pass = 0, changes = 1; changes; pass++) {
        changes = 0;
        for (size_t i = 0; i < count; i++) {
            nfi_instruction *it = &f->code[i];
            if (!f->marks[i].is_live || it->rate != RATE_BATCH) continue;
            if (!differs_by_lane(f, it) && !(it->op == OP_CARRY && pass == MAX_RATE_PASSES)) continue;
            it->rate = RATE_LANE;
            changes++;
        }
    }
}

static void put(finisher *f, nfi_value value) {
    f->marks[value].number = f->count;
    f->list[f->count++] = value;
}

// The instruction that this one must follow at once. Zero if there is none.
static nfi_value leader_of(const finisher *f, const nfi_instruction *it) {
    if (it->op == OP_CARRY) return region_at(f, it->region)->begin;
    if (it->op == OP_RESULT) return region_at(f, it->detail)->end;
    return it->op == OP_TEXEL ? it->operands[0] : 0;
}

// Returns how many are of RATE_DRAW.
static uint32_t put_in_order(finisher *f) {
    nfi_value count = (nfi_value)f->b->code.count;
    for (nfi_value i = count; i-- > 0;) {
        const nfi_instruction *it = &f->code[i];
        if (!f->marks[i].is_live || !leader_of(f, it)) continue;
        mark *owner = &f->marks[leader_of(f, it)];
        f->marks[i].following = owner->following;
        owner->following = i;
    }
    for (nfi_value i = 0; i < count; i++)
        if (f->marks[i].is_live && f->code[i].rate == RATE_DRAW) put(f, i);
    uint32_t draw_count = f->count;
    for (nfi_value i = 0; i < count; i++)
        if (f->marks[i].is_live && f->code[i].op == OP_INPUT) put(f, i);
    for (nfi_value i = 0; i < count; i++) {
        nfi_op op = f->code[i].op;
        if (!f->marks[i].is_live || f->code[i].rate == RATE_DRAW || op == OP_INPUT ||
            leader_of(f, &f->code[i]))
            continue;
        for (nfi_value next = i; next; next = f->marks[next].following) put(f, next);
    }
    return draw_count;
}

// A region's new number is kept in its OP_BEGIN.
static uint32_t new_region(const finisher *f, uint32_t region) {
    return region ? f->code[region_at(f, region)->begin].detail : 0;
}

static void copy_out(finisher *f, nfi_ir *ir) {
    nfi_instruction *code = NFI_ARENA_NEW(&ir->arena, nfi_instruction, f->count);
    nfi_region *regions = NFI_ARENA_NEW(&ir->arena, nfi_region, f->b->closed_count + 1);
    if (!code || !regions) {
        nfi_out_of_memory(f->b->task);
        return;
    }
    ir->region_count = 1;
    regions[0] = (nfi_region){.end = f->count, .file = f->b->place.file};
    for (uint32_t i = 0; i < f->count; i++) {
        nfi_instruction *old = &f->code[f->list[i]], *it = &code[i];
        if (old->op == OP_BEGIN) {
            nfi_region *region = &regions[ir->region_count];
            *region = *region_at(f, old->detail);
            region->parent = new_region(f, old->region);
            region->begin = i;
            region->end = f->marks[region->end].number;
            old->detail = ir->region_count++;
        }
        *it = *old;
        it->region = new_region(f, old->region);
        if (it->op == OP_END || it->op == OP_RESULT) it->detail = new_region(f, old->detail);
        for (uint32_t j = 0; j < it->count; j++) it->operands[j] = f->marks[it->operands[j]].number;
    }
    for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++)
        ir->outputs[slot] =
            f->b->outputs[slot] == NFI_NO_VALUE ? NFI_NO_VALUE : f->marks[f->b->outputs[slot]].number;
    ir->code = code;
    ir->count = f->count;
    ir->regions = regions;
}

void nfi_finish(nfi_builder *b, bool keeps_loops, nfi_ir *ir) {
    finisher f = {.b = b,
                  .code = b->code.items,
                  .marks = calloc(b->code.count, sizeof(mark)),
                  .list = calloc(b->code.count, sizeof(nfi_value))};
    if (f.marks && f.list) {
        mark_live(&f, keeps_loops);
        find_rates(&f);
        ir->draw_count = put_in_order(&f);
        copy_out(&f, ir);
    } else {
        nfi_out_of_memory(b->task);
    }
    free(f.marks);
    free(f.list);
}
