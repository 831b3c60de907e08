// Lowers a whole stage, or one constant expression.
#include "shader/lower/lowering.h"

#include "core/assert.h"
#include "core/error.h"

#include <stdlib.h>
#include <string.h>

nfi_folder *nfi_folder_create(nfi_task *task) {
    nfi_folder *folder = NFI_NEW(task, nfi_folder, 1);
    if (folder) nfi_lowering_open(folder, task);
    return folder;
}

void nfi_folder_destroy(nfi_folder *folder) {
    if (folder) nfi_lowering_close(folder);
}

const uint32_t *nfi_fold(nfi_folder *folder, const nfi_expr *expr) {
    folder->b.place = expr->place;
    const nfi_value *words = nfi_lower_expression(folder, expr);
    uint32_t count = nfi_type_words(expr->type), *value = NFI_NEW(folder->task, uint32_t, count);
    for (uint32_t i = 0; value && i < count; i++) {
        bool is_constant = nfi_is_constant(&folder->b, words[i], &value[i]);
        NFI_ASSERT(is_constant);
    }
    nfi_arena_reset(&folder->scratch);
    return value;
}

// Varyings are packed; each column or element of an attribute or a fragment output has four slots.
static uint32_t slot_of(const nfi_lowering *l, const nfi_variable *variable, uint32_t word) {
    uint32_t first = l->program->bindings[l->stage][variable->number].slot, rows = variable->type.rows;
    bool is_varying = variable->storage == (l->stage == NFI_STAGE_VERTEX ? STORAGE_OUT : STORAGE_IN);
    if (first == NFI_NO_SLOT) return first;
    return first + (is_varying ? word : word / rows * 4 + word % rows);
}

static void declare_global(nfi_lowering *l, const nfi_variable *variable) {
    uint32_t count = nfi_type_words(variable->type);
    if (variable->value || variable->storage == STORAGE_UNIFORM ||
        (variable->storage == STORAGE_IN && !variable->is_used))
        return;
    l->b.place = variable->place;
    nfi_value *words = nfi_words(l, count);
    for (uint32_t i = 0; variable->storage == STORAGE_IN && i < count; i++) {
        uint32_t slot = slot_of(l, variable, i);
        words[i] = nfi_emit(&l->b, (nfi_instruction){.op = OP_INPUT, .detail = slot});
        l->b.is_flat[slot] = variable->is_flat || variable->type.base == NFI_BOOL;
    }
    nfi_add_cells(l, variable, words, count);
}

static void keep_outputs(nfi_lowering *l, const nfi_variable *variable) {
    bool is_position = l->stage == NFI_STAGE_VERTEX && variable->location == NFI_SLOT_POSITION;
    if (variable->is_builtin ? !variable->is_used && !is_position : l->options.only_coverage) return;
    for (uint32_t i = 0; i < nfi_type_words(variable->type); i++) {
        uint32_t slot = slot_of(l, variable, i);
        if (slot != NFI_NO_SLOT)
            l->b.outputs[slot] = nfi_visible(&l->b, l->cells[l->variables[variable->number].cell + i]);
    }
}

static void lower_stage(nfi_lowering *l, const nfi_shader *shader) {
    const nfi_meeting discarded = nfi_open_meeting(l);
    l->on_discard = &discarded;
    // All have cells first, because one's initialiser may call a function that names a later one.
    for (const nfi_variable *each = shader->globals; each; each = each->next) declare_global(l, each);
    for (const nfi_variable *each = shader->globals; each && !l->task->failed; each = each->next) {
        if (!each->initial || each->value) continue;
        l->b.place = each->place;
        const nfi_value *words = nfi_lower_expression(l, each->initial);
        memcpy(l->cells + l->variables[each->number].cell, words, nfi_type_words(each->type) * sizeof *words);
    }
    l->b.place = shader->main->place;
    nfi_inline(l, shader->main, NULL);
    for (const nfi_variable *each = shader->globals; each && !l->task->failed; each = each->next)
        if (each->storage == STORAGE_OUT) keep_outputs(l, each);
    l->on_discard = NULL;
    if (!l->arrivals.count) return;
    nfi_value mask = VALUE_ZERO;
    for (size_t i = 0; i < l->arrivals.count; i++)
        mask = nfi_op2(&l->b, OP_OR, mask, l->arrivals.items[i].mask);
    l->b.outputs[NFI_SLOT_DISCARDED] = mask;
}

static void keep_tables(nfi_lowering *l, nfi_ir *ir) {
    ir->tables = nfi_arena_copy(&ir->arena, l->table_words.items, l->table_words.count, sizeof *ir->tables);
    ir->look_ups = nfi_arena_copy(&ir->arena, l->look_ups.items, l->look_ups.count, sizeof *ir->look_ups);
    if (!ir->tables || !ir->look_ups) nfi_out_of_memory(l->task);
    ir->buffer_words[NFI_TABLE_BUFFER] = (uint32_t)l->table_words.count;
    for (uint32_t i = 0; i < l->program->buffer_count; i++)
        ir->buffer_words[i] = l->program->buffers[i].size / 4;
}

nfi_ir *nfi_ir_lower(const nfi_program *program, nfi_stage stage, nfi_ir_options options, nf_error *err) {
    const nfi_shader *shader = program->shaders[stage];
    NFI_ASSERT(shader);
    nfi_ir *ir = calloc(1, sizeof *ir);
    if (!ir) {
        nfi_fail_memory(err);
        return NULL;
    }
    nfi_lowering l;
    nfi_task task = {.arena = &l.scratch, .err = err};
    nfi_lowering_open(&l, &task);
    l.program = program;
    l.stage = stage;
    l.options = options;
    l.variables = NFI_NEW(&task, nfi_variable_state, shader->variable_count);
    l.functions = NFI_NEW(&task, nfi_function_state, shader->function_count);
    if (!task.failed) lower_stage(&l, shader);
    if (!task.failed && l.b.has_derivatives) nfi_expand_derivatives(&l.b);
    if (!task.failed) nfi_finish(&l.b, !options.only_coverage, ir);
    if (!task.failed) keep_tables(&l, ir);
    nfi_lowering_close(&l);
    if (!task.failed) return ir;
    nfi_ir_destroy(ir);
    return NULL;
}

void nfi_ir_destroy(nfi_ir *ir) {
    if (!ir) return;
    nfi_arena_free(&ir->arena);
    free(ir);
}
