#include "shader/link/linker.h"

#include "core/assert.h"
#include "core/error.h"

#include <stdlib.h>
#include <string.h>

static void check_functions(nfi_task *task, const nfi_shader *shader) {
    if (!shader->main) nfi_reject(task, shader->end, "there is no main function");
    for (const nfi_function *function = shader->functions; function; function = function->next)
        if (function->is_reached && !function->body)
            nfi_reject(task, function->place, "%s is called but never defined", function->name);
}

nfi_program *nfi_program_link(const nfi_shader *vertex, const nfi_shader *fragment, nf_error *err) {
    nfi_program *program = calloc(1, sizeof *program);
    if (!program) {
        nfi_fail_memory(err);
        return NULL;
    }
    program->shaders[NFI_STAGE_VERTEX] = vertex;
    program->shaders[NFI_STAGE_FRAGMENT] = fragment;
    nfi_task task = {.arena = &program->arena, .err = err};
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++) {
        const nfi_shader *shader = program->shaders[stage];
        if (!shader) continue;
        NFI_ASSERT(shader->stage == stage);
        check_functions(&task, shader);
        program->bindings[stage] = NFI_NEW(&task, nfi_binding, shader->variable_count);
    }
    if (!task.failed) nfi_link_ports(&task, program);
    if (!task.failed) nfi_link_uniforms(&task, program);
    if (!task.failed) return program;
    nfi_program_destroy(program);
    return NULL;
}

void nfi_program_destroy(nfi_program *program) {
    if (!program) return;
    nfi_arena_free(&program->arena);
    free(program);
}

const nfi_uniform *nfi_program_find_uniform(const nfi_program *program, const char *name) {
    for (uint32_t i = 0; i < program->uniform_count; i++)
        if (strcmp(program->uniforms[i].name, name) == 0) return &program->uniforms[i];
    return NULL;
}

void nfi_uniform_store(const nfi_uniform *uniform, const void *values, uint32_t elements, uint32_t *buffer) {
    NFI_ASSERT(elements <= 1 || elements <= uniform->type.length);
    const uint8_t *from = values;
    uint32_t across = uniform->row_major ? 4 : uniform->matrix_stride;
    uint32_t down = uniform->row_major ? uniform->matrix_stride : 4;
    for (uint32_t i = 0; i < elements; i++)
        for (uint32_t column = 0; column < uniform->type.columns; column++)
            for (uint32_t row = 0; row < uniform->type.rows; row++, from += 4)
                memcpy(buffer +
                           (uniform->offset + i * uniform->array_stride + column * across + row * down) / 4,
                       from, 4);
}
