#include "plan.h"

#include "core/error.h"

#include <stdlib.h>
#include <string.h>

nfi_executable *nfi_executable_create(const nfi_ir *ir, nfi_executable_options options, nf_error *err) {
    nfi_executable *executable = calloc(1, sizeof *executable);
    if (!executable) {
        nfi_fail_memory(err);
        return NULL;
    }
    executable->ir = ir;
    executable->prepared_words = ir->draw_count;
    nfi_plan plan = {.task = {.arena = &executable->arena, .err = err}, .ir = ir};
    nfi_plan_imports(&plan);
    if (!plan.task.failed) {
        if (!options.unfused) nfi_plan_fusion(&plan);
        nfi_plan_lifetimes(&plan);
        nfi_plan_emit(&plan, executable);
    }
    free(plan.nodes.items);
    if (!plan.task.failed) return executable;
    nfi_executable_destroy(executable);
    return NULL;
}

void nfi_executable_destroy(nfi_executable *executable) {
    if (!executable) return;
    nfi_pages_destroy(executable->machine_code);
    nfi_arena_free(&executable->arena);
    free(executable);
}

void nfi_executable_prepare(const nfi_executable *executable, const nfi_uniform_data *data,
                            uint32_t *prepared) {
    nfi_ir_evaluate_draw(executable->ir, data, prepared);
}

void nfi_executable_bind(const nfi_executable *executable, const uint32_t *prepared, uint8_t *workspace) {
    for (uint32_t i = 0; i < executable->bindings.count; i++) {
        nfi_move move = executable->moves[executable->bindings.first + i];
        uint32_t line[NFI_CHUNK_LANES];
        for (size_t lane = 0; lane < NFI_CHUNK_LANES; lane++) line[lane] = prepared[move.from];
        memcpy(workspace + move.to, line, sizeof line);
    }
}
