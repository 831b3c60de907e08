// Gives each value its place in the workspace, and writes the blocks.
#include "plan.h"

#include "core/assert.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    nfi_task *task;
    const nfi_plan *plan;
    const nfi_ir *ir;
    nfi_node *nodes;
    nfi_executable *out;
    NFI_ARRAY(nfi_block) blocks;
    NFI_ARRAY(nfi_step) steps;
    NFI_ARRAY(nfi_run) runs;
    NFI_ARRAY(nfi_load) loads;
    NFI_ARRAY(nfi_texture_read) texture_reads;
    NFI_ARRAY(nfi_move) moves;
    NFI_ARRAY(uint32_t) free_registers; // The latest is taken first, as it is likeliest to be in the cache.
    nfi_masked *masked;                 // By region.
    uint32_t register_count;
    bool is_in_run;
} emitter;

static nfi_place place_of(const emitter *e) { return (nfi_place){.file = e->ir->regions->file}; }

static uint32_t take_register(emitter *e) {
    if (e->free_registers.count) return e->free_registers.items[--e->free_registers.count];
    if (e->register_count == NFI_MAX_REGISTERS)
        nfi_exceed(e->task, place_of(e), "the shader needs too many values at once", NFI_MAX_REGISTERS);
    return e->out->shared_bytes + e->register_count++ * NFI_REGISTER_BYTES;
}

static uint32_t define(emitter *e, uint32_t value) {
    nfi_node *node = &e->nodes[value];
    if (node->it.rate == RATE_LANE) node->offset = take_register(e);
    return node->offset;
}

static void release_dying(emitter *e, uint32_t position) {
    for (uint32_t value = e->nodes[position].first_dying; value; value = e->nodes[value].next_dying)
        (void)NFI_PUSH(e->task, &e->free_registers, e->nodes[value].offset);
}

static uint32_t operand_offset(const emitter *e, uint32_t value, uint32_t operand) {
    return e->nodes[e->nodes[value].it.operands[operand]].offset;
}

static void add_move(emitter *e, nfi_range *range, uint32_t to, uint32_t from) {
    if (!range->count++) range->first = (uint32_t)e->moves.count;
    (void)NFI_PUSH(e->task, &e->moves, (nfi_move){.to = to, .from = from});
}

static void add_block(emitter *e, nfi_block_kind kind, size_t index) {
    e->is_in_run = false;
    (void)NFI_PUSH(e->task, &e->blocks, (nfi_block){.kind = kind, .index = (uint32_t)index});
}

// A shared carry has a second line, to hold its next value while the others change.
static void place_shared_lines(emitter *e) {
    uint32_t lines = 0;
    for (uint32_t i = 0; i < e->ir->count; i++) {
        nfi_node *node = &e->nodes[i];
        if (node->it.rate == RATE_LANE || (i && !node->uses)) continue;
        node->offset = lines * NFI_CHUNK_BYTES;
        lines += node->it.op == OP_CARRY ? 2 : 1;
        if (node->it.rate == RATE_DRAW) add_move(e, &e->out->bindings, node->offset, i);
    }
    if (lines > NFI_MAX_SHARED_LINES)
        nfi_exceed(e->task, place_of(e), "the shader reads too many constants and uniforms",
                   NFI_MAX_SHARED_LINES);
    e->out->shared_bytes = lines * NFI_CHUNK_BYTES;
}

static bool continues_run(const emitter *e, const nfi_step *step, bool is_shared) {
    if (!e->is_in_run || e->task->failed) return false;
    const nfi_run *run = &e->runs.items[e->runs.count - 1];
    return run->is_shared == is_shared &&
           nfi_step_divides_ints(&e->steps.items[run->first]) == nfi_step_divides_ints(step);
}

static void emit_step(emitter *e, uint32_t value) {
    const nfi_node *node = &e->nodes[value];
    bool is_shared = node->it.rate != RATE_LANE;
    nfi_step step = {.code = node->code, .count = node->it.count};
    for (uint32_t i = 0; i < step.count; i++) {
        const nfi_node *operand = &e->nodes[node->it.operands[i]];
        step.from[i] = operand->offset;
        step.strides[i] = operand->it.rate == RATE_LANE ? NFI_CHUNK_BYTES : 0;
        if (operand->last_use == value) step.last_uses |= (uint8_t)(1 << i);
    }
    release_dying(e, value);
    step.to = define(e, value);
    if (!continues_run(e, &step, is_shared)) {
        add_block(e, BLOCK_RUN, e->runs.count);
        e->is_in_run =
            NFI_PUSH(e->task, &e->runs, (nfi_run){.first = (uint32_t)e->steps.count, .is_shared = is_shared});
    }
    if (e->is_in_run && NFI_PUSH(e->task, &e->steps, step)) e->runs.items[e->runs.count - 1].count++;
}

static void emit_load(emitter *e, uint32_t value) {
    uint32_t detail = e->nodes[value].it.detail;
    nfi_load load = {.offset = operand_offset(e, value, 0),
                     .buffer = detail >> 24,
                     .first_word = detail & 0xffffff,
                     .last_word = e->ir->buffer_words[detail >> 24] - 1};
    release_dying(e, value);
    load.to = define(e, value);
    add_block(e, BLOCK_LOAD, e->loads.count);
    (void)NFI_PUSH(e->task, &e->loads, load);
}

static bool is_at(const emitter *e, uint32_t position, nfi_op op) {
    return position < e->ir->count && e->nodes[position].it.op == op;
}

static void emit_texture_read(emitter *e, uint32_t value) {
    nfi_texture_read read = {.how = e->ir->look_ups[e->nodes[value].it.detail]};
    memset(read.texels, 0xff, sizeof read.texels);
    for (uint32_t i = 0; i < NFI_LOOK_UP_OPERANDS; i++) read.operands[i] = operand_offset(e, value, i);
    for (uint32_t i = value + 1; is_at(e, i, OP_TEXEL); i++)
        read.texels[e->nodes[i].it.detail] = define(e, i);
    release_dying(e, value);
    add_block(e, BLOCK_TEXTURE_READ, e->texture_reads.count);
    (void)NFI_PUSH(e->task, &e->texture_reads, read);
}

static void begin_masked(emitter *e, uint32_t position) {
    uint32_t number = e->nodes[position].it.detail;
    const nfi_region *region = &e->ir->regions[number];
    nfi_masked *masked = &e->masked[number];
    *masked = (nfi_masked){.mask = operand_offset(e, position, 0),
                           .loops = region->loops,
                           .packs = e->plan->packs[number],
                           .file = region->file,
                           .line = region->line};
    for (uint32_t i = e->nodes[position].next_import; i; i = e->nodes[i].next_import)
        add_move(e, &masked->entries, define(e, i), operand_offset(e, i, 0));
    for (uint32_t i = position + 1; is_at(e, i, OP_CARRY); i++)
        add_move(e, &masked->entries, define(e, i), operand_offset(e, i, 0));
    // Lanes leave in any turn, so the results need their registers from the start.
    for (uint32_t i = region->end + 1; is_at(e, i, OP_RESULT); i++) define(e, i);
    release_dying(e, position);
    add_block(e, BLOCK_MASKED, number);
}

static void end_masked(emitter *e, uint32_t position) {
    uint32_t number = e->nodes[position].it.detail, first_carry = e->ir->regions[number].begin + 1;
    nfi_masked *masked = &e->masked[number];
    masked->again = operand_offset(e, position, 0);
    masked->end_block = (uint32_t)e->blocks.count;
    e->is_in_run = false;
    for (uint32_t i = position + 1; is_at(e, i, OP_RESULT); i++)
        add_move(e, &masked->results, e->nodes[i].offset, operand_offset(e, i, 0));
    // A carry that takes another's value has it put aside first, as the other may be overwritten before its
    // turn.
    for (uint32_t i = first_carry; is_at(e, i, OP_CARRY); i++) {
        uint32_t next = e->nodes[i].it.operands[1];
        if (next == i || e->nodes[next].it.op != OP_CARRY) continue;
        add_move(e, &masked->turns,
                 e->nodes[i].it.rate == RATE_LANE ? take_register(e) : e->nodes[i].offset + NFI_CHUNK_BYTES,
                 e->nodes[next].offset);
    }
    for (uint32_t i = first_carry, aside = masked->turns.first; is_at(e, i, OP_CARRY) && !e->task->failed;
         i++) {
        uint32_t next = e->nodes[i].it.operands[1];
        if (next == i) continue;
        bool is_aside = e->nodes[next].it.op == OP_CARRY;
        uint32_t from = is_aside ? e->moves.items[aside++].to : e->nodes[next].offset;
        add_move(e, &masked->turns, e->nodes[i].offset, from);
        if (is_aside && from >= e->out->shared_bytes) (void)NFI_PUSH(e->task, &e->free_registers, from);
    }
    release_dying(e, position);
}

static void emit_values(emitter *e, uint32_t first, uint32_t end, nfi_rate rate) {
    for (uint32_t i = first; i < end && !e->task->failed; i++) {
        const nfi_instruction *it = &e->nodes[i].it;
        if (it->rate != rate || e->nodes[i].is_absorbed) continue;
        if (it->op == OP_INPUT)
            e->out->inputs[it->detail / NFI_SLOT_COUNT][it->detail % NFI_SLOT_COUNT] = define(e, i);
        else if (it->op == OP_LOAD)
            emit_load(e, i);
        else if (it->op == OP_LOOK_UP)
            emit_texture_read(e, i);
        else if (it->op < OP_CONSTANT)
            emit_step(e, i);
    }
}

static void emit_code(emitter *e) {
    for (uint32_t first = e->ir->draw_count; first < e->ir->count && !e->task->failed;) {
        uint32_t end = first;
        while (end < e->ir->count && !is_at(e, end, OP_BEGIN) && !is_at(e, end, OP_END)) end++;
        // Shared values need no others, so they go first and leave the lanes' steps in long runs.
        emit_values(e, first, end, RATE_BATCH);
        emit_values(e, first, end, RATE_LANE);
        if (is_at(e, end, OP_BEGIN)) begin_masked(e, end);
        if (is_at(e, end, OP_END)) end_masked(e, end);
        first = end + 1;
    }
    for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++) {
        if (e->ir->outputs[slot] == NFI_NO_VALUE) continue;
        const nfi_node *node = &e->nodes[e->ir->outputs[slot]];
        e->out->outputs[slot] = node->it.rate == RATE_LANE ? node->offset : take_register(e);
        if (node->it.rate != RATE_LANE) add_move(e, &e->out->finals, e->out->outputs[slot], node->offset);
    }
}

// By the lowered code, so that the limit on loops is the same with fusing and without.
static void weigh(emitter *e) {
    enum { TURN_WEIGHT = 4, LOOK_UP_WEIGHT = 16 };
    for (uint32_t i = e->ir->draw_count; i < e->ir->count; i++) {
        nfi_op op = e->ir->code[i].op;
        bool is_slow = op == OP_LOOK_UP || op == OP_LOAD || op == OP_INT_DIV || op == OP_UINT_DIV;
        e->masked[e->ir->code[i].region].weight += is_slow ? LOOK_UP_WEIGHT : 1;
    }
    for (uint32_t i = e->ir->region_count; i-- > 1;) {
        e->masked[i].weight += TURN_WEIGHT + e->masked[i].entries.count;
        if (!e->masked[i].loops) e->masked[e->ir->regions[i].parent].weight += e->masked[i].weight;
    }
}

// Moves an array's items into the executable.
static void *keep(emitter *e, void *items, size_t count, size_t item_size) {
    void *copy = nfi_arena_copy(e->task->arena, items, count, item_size);
    if (!copy) nfi_out_of_memory(e->task);
    free(items);
    return copy;
}

void nfi_plan_emit(nfi_plan *plan, nfi_executable *executable) {
    emitter e = {.task = &plan->task,
                 .plan = plan,
                 .ir = plan->ir,
                 .nodes = plan->nodes.items,
                 .out = executable,
                 .masked = NFI_NEW(&plan->task, nfi_masked, plan->ir->region_count)};
    if (!e.masked) return;
    memset(executable->inputs, 0xff, sizeof executable->inputs);
    memset(executable->outputs, 0xff, sizeof executable->outputs);
    place_shared_lines(&e);
    emit_code(&e);
    weigh(&e);
    NFI_ASSERT(plan->task.failed || e.free_registers.count <= e.register_count);
    executable->workspace_bytes = executable->shared_bytes + (size_t)e.register_count * NFI_REGISTER_BYTES;
    executable->block_count = (uint32_t)e.blocks.count;
    executable->run_count = (uint32_t)e.runs.count;
    executable->masked = e.masked;
    executable->blocks = keep(&e, e.blocks.items, e.blocks.count, sizeof(nfi_block));
    executable->steps = keep(&e, e.steps.items, e.steps.count, sizeof(nfi_step));
    executable->runs = keep(&e, e.runs.items, e.runs.count, sizeof(nfi_run));
    executable->loads = keep(&e, e.loads.items, e.loads.count, sizeof(nfi_load));
    executable->texture_reads =
        keep(&e, e.texture_reads.items, e.texture_reads.count, sizeof(nfi_texture_read));
    executable->moves = keep(&e, e.moves.items, e.moves.count, sizeof(nfi_move));
    free(e.free_registers.items);
}
