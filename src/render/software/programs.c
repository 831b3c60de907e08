#include "programs.h"

#include "core/assert.h"
#include "core/error.h"
#include "render/software/jit/jit.h"

#include <stdlib.h>

struct sw_variant {
    sw_variant *next;
    nfi_stage stage;
    nfi_ir_options options;
    nfi_ir *ir;
    nfi_executable *executable;
    sw_code code;
};

static bool reads_slot(const nfi_executable *executable, uint32_t slot) {
    for (nfi_neighbour side = NFI_HERE; side < NFI_NEIGHBOUR_COUNT; side++)
        if (executable->inputs[side][slot] != NFI_NO_OFFSET) return true;
    return false;
}

static void list_if_read(sw_code *code, uint32_t first_slot, uint32_t count) {
    for (uint32_t slot = first_slot; slot < first_slot + count; slot++) {
        if (!reads_slot(code->executable, slot)) continue;
        NFI_ASSERT(code->varyings.count < SW_MAX_VARYINGS);
        code->varyings.slots[code->varyings.count++] = (uint8_t)slot;
    }
}

static void list_varyings(sw_code *code, const nfi_program *linked, bool flat) {
    for (const nfi_port *port = linked->varyings; port < linked->varyings + linked->varying_count; port++)
        if (port->is_flat == flat) list_if_read(code, port->slot, nfi_type_words(port->type));
}

static void describe_fragment_stage(sw_code *code, const nfi_program *linked) {
    const nfi_executable *executable = code->executable;
    list_if_read(code, NFI_SLOT_POINT_COORD, 2);
    list_varyings(code, linked, false);
    code->varyings.smooth_count = code->varyings.count;
    list_varyings(code, linked, true);
    // Value zero is the constant zero, which is left where every `discard` has been folded away.
    nfi_value discarded = executable->ir->outputs[NFI_SLOT_DISCARDED];
    code->discards = discarded != NFI_NO_VALUE && discarded != 0;
    code->writes_depth = executable->outputs[NFI_SLOT_FRAG_DEPTH] != NFI_NO_OFFSET;
    for (uint32_t i = 0; i < 4 * NF_MAX_TARGETS; i++)
        if (executable->outputs[NFI_SLOT_USER + i] != NFI_NO_OFFSET) code->written_targets |= 1U << i / 4;
    code->needs_corners = code->varyings.count || reads_slot(executable, NFI_SLOT_FRAG_COORD + 2) ||
                          reads_slot(executable, NFI_SLOT_FRAG_COORD + 3) ||
                          reads_slot(executable, NFI_SLOT_FRONT_FACING);
    for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++)
        code->needs_neighbours |= executable->inputs[NFI_NEXT_X][slot] != NFI_NO_OFFSET ||
                                  executable->inputs[NFI_NEXT_Y][slot] != NFI_NO_OFFSET;
}

static uint32_t loaded_buffers(const nfi_ir *ir) {
    uint32_t bits = 0;
    for (const nfi_instruction *it = ir->code + ir->draw_count; it < ir->code + ir->count; it++)
        if (it->op == OP_LOAD && it->detail >> 24 != NFI_TABLE_BUFFER) bits |= 1U << (it->detail >> 24);
    return bits;
}

static void destroy_variant(sw_variant *variant) {
    nfi_executable_destroy(variant->executable);
    nfi_ir_destroy(variant->ir);
    free(variant);
}

static sw_variant *make_variant(const sw_program *program, nfi_stage stage, nfi_ir_options options,
                                nf_error *err) {
    const nfi_program *linked = program->base.linked;
    sw_variant *variant = malloc(sizeof *variant);
    if (!variant) {
        nfi_fail_memory(err);
        return NULL;
    }
    *variant =
        (sw_variant){.stage = stage, .options = options, .ir = nfi_ir_lower(linked, stage, options, err)};
    if (variant->ir) variant->executable = nfi_best_executable(variant->ir, program->wants_jit, err);
    if (!variant->executable) {
        destroy_variant(variant);
        return NULL;
    }
    variant->code =
        (sw_code){.executable = variant->executable, .loaded_buffers = loaded_buffers(variant->ir)};
    if (stage == NFI_STAGE_FRAGMENT) describe_fragment_stage(&variant->code, linked);
    return variant;
}

const sw_code *nfi_sw_program_code(sw_program *program, nfi_stage stage, nfi_ir_options options,
                                   nf_error *err) {
    for (const sw_variant *each = program->variants; each; each = each->next)
        if (each->stage == stage && each->options.needs_footprint == options.needs_footprint &&
            each->options.only_coverage == options.only_coverage)
            return &each->code;
    sw_variant *made = make_variant(program, stage, options, err);
    if (!made) return NULL;
    made->next = program->variants;
    program->variants = made;
    return &made->code;
}

sw_program *nfi_sw_program_create(const nfi_program *linked, bool wants_jit, nf_error *err) {
    sw_program *program = calloc(1, sizeof *program);
    if (!program) {
        nfi_fail_memory(err);
        return NULL;
    }
    program->base.linked = linked;
    program->wants_jit = wants_jit;
    if (nfi_sw_program_code(program, NFI_STAGE_VERTEX, (nfi_ir_options){0}, err) &&
        nfi_sw_program_code(program, NFI_STAGE_FRAGMENT, (nfi_ir_options){0}, err))
        return program;
    nfi_sw_program_destroy(program);
    return NULL;
}

void nfi_sw_program_destroy(sw_program *program) {
    for (sw_variant *each = program->variants, *next; each; each = next) {
        next = each->next;
        destroy_variant(each);
    }
    free(program);
}
