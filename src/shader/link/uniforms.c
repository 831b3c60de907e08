// Lays out the uniforms of both stages, and lists them.
#include "shader/link/linker.h"

#include "shader/link/std140.h"
#include "shader/safe_names.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    nfi_task *task;
    nfi_program *program;
    NFI_ARRAY(nfi_uniform) uniforms;
    uint32_t loose_words, vectors_beside_samplers, vertex_samplers;
} uniform_linker;

// `item` has the names, the type, the buffer and the offset.
static void list(uniform_linker *linker, nfi_uniform item) {
    nfi_task *task = linker->task;
    nfi_type type = item.type;
    if (task->failed) return;
    if (type.length && (type.structure || type.base == NFI_SAMPLER)) {
        uint32_t stride = 4 * nfi_std140_stride(type, item.row_major);
        for (uint32_t i = 0; i < type.length; i++) {
            nfi_uniform element = item;
            element.name = nfi_format(task, "%s[%u]", item.name, i);
            element.glsl_name = nfi_format(task, "%s[%u]", item.glsl_name, i);
            element.type = nfi_type_part(type);
            element.offset += i * stride;
            list(linker, element);
        }
    } else if (type.structure) {
        const char *dot = item.name[0] ? "." : "";
        for (uint32_t i = 0, end = 0; i < type.structure->field_count; i++) {
            const nfi_field *field = &type.structure->fields[i];
            nfi_uniform member = item;
            member.name = nfi_format(task, "%s%s%s", item.name, dot, field->name);
            member.glsl_name =
                nfi_format(task, "%s%s%s", item.glsl_name, dot, nfi_glsl_name(field->name).text);
            member.type = field->type;
            member.row_major |= field->row_major;
            member.offset += 4 * nfi_std140_append(field->type, member.row_major, &end);
            list(linker, member);
        }
    } else if (type.base == NFI_SAMPLER) {
        linker->program->samplers[linker->program->sampler_count++] = (nfi_sampler){
            .name = item.name, .glsl_name = item.glsl_name, .type = type, .is_used = item.is_used};
    } else {
        item.array_stride = type.length ? 4 * nfi_std140_stride(type, item.row_major) : 0;
        item.matrix_stride = type.columns > 1 ? 4 * NFI_STD140_MATRIX_STRIDE : 0;
        item.row_major &= type.columns > 1;
        if (item.beside_sampler)
            linker->vectors_beside_samplers += (type.length ? type.length : 1) * type.columns;
        (void)NFI_PUSH(task, &linker->uniforms, item);
    }
}

static nfi_binding add_loose(uniform_linker *linker, const nfi_variable *variable, bool is_used) {
    nfi_program *program = linker->program;
    nfi_binding binding = {.word = nfi_std140_append(variable->type, false, &linker->loose_words),
                           .sampler = program->sampler_count};
    if (4 * linker->loose_words > NFI_MAX_BUFFER_BYTES)
        nfi_exceed(linker->task, variable->place, "the uniforms take too many bytes", NFI_MAX_BUFFER_BYTES);
    if (program->sampler_count + nfi_type_samplers(variable->type) > NFI_MAX_SAMPLERS)
        nfi_exceed(linker->task, variable->place, "there are too many samplers", NFI_MAX_SAMPLERS);
    list(linker,
         (nfi_uniform){.name = variable->name,
                       .glsl_name = nfi_format(linker->task, "%s", nfi_glsl_name(variable->name).text),
                       .type = variable->type,
                       .offset = 4 * binding.word,
                       .is_used = is_used,
                       .beside_sampler = nfi_type_holds(variable->type, NFI_SAMPLER)});
    if (linker->vectors_beside_samplers > NFI_MAX_VECTORS_BESIDE_SAMPLERS)
        nfi_exceed(linker->task, variable->place, "structs with samplers hold too many other values",
                   NFI_MAX_VECTORS_BESIDE_SAMPLERS);
    return binding;
}

static nfi_binding add_block(uniform_linker *linker, const nfi_variable *variable, bool is_used) {
    nfi_task *task = linker->task;
    nfi_program *program = linker->program;
    nfi_binding binding = {.buffer = program->buffer_count};
    nfi_type type = variable->type.length ? nfi_type_part(variable->type) : variable->type;
    uint32_t count = variable->type.length ? variable->type.length : 1,
             size = 4 * nfi_std140_size(type, false);
    if (size > NFI_MAX_BUFFER_BYTES)
        nfi_exceed(task, variable->place, "the block takes too many bytes", NFI_MAX_BUFFER_BYTES);
    if (program->buffer_count + count > 1 + NFI_MAX_BLOCKS)
        nfi_exceed(task, variable->place, "there are too many uniform blocks", NFI_MAX_BLOCKS);
    for (uint32_t i = 0; i < count && !task->failed; i++) {
        const char *index = variable->type.length ? nfi_format(task, "[%u]", i) : "";
        nfi_buffer buffer = {.name = nfi_format(task, "%s%s", type.structure->name, index),
                             .glsl_name =
                                 nfi_format(task, "%s%s", nfi_glsl_name(type.structure->name).text, index),
                             .size = size};
        list(linker, (nfi_uniform){.name = variable->name[0] ? buffer.name : "",
                                   .glsl_name = variable->name[0] ? buffer.glsl_name : "",
                                   .type = type,
                                   .buffer = program->buffer_count,
                                   .is_used = is_used});
        program->buffers[program->buffer_count++] = buffer;
    }
    return binding;
}

static const char *shared_name(const nfi_variable *variable) {
    return nfi_is_block(variable) ? variable->type.structure->name : variable->name;
}

// The same uniform as the other stage declares it.
static const nfi_variable *find_twin(nfi_task *task, const nfi_shader *other, const nfi_variable *variable) {
    const nfi_variable *twin = other ? other->globals : NULL;
    while (twin &&
           (twin->storage != STORAGE_UNIFORM || strcmp(shared_name(twin), shared_name(variable)) != 0))
        twin = twin->next;
    if (!twin) return NULL;
    if (nfi_is_block(twin) != nfi_is_block(variable) || twin->packing != variable->packing ||
        !twin->name[0] != !variable->name[0] || !nfi_types_match(twin->type, variable->type, false))
        nfi_reject(task, twin->place, "the two stages declare %s differently", shared_name(variable));
    else if (twin->is_used && variable->is_used && !nfi_is_block(twin) &&
             (twin->precision != variable->precision || !nfi_types_match(twin->type, variable->type, true)))
        nfi_reject(task, twin->place, "the two stages give %s different precisions", shared_name(variable));
    return twin;
}

void nfi_link_uniforms(nfi_task *task, nfi_program *program) {
    uniform_linker linker = {.task = task, .program = program};
    program->buffer_count = 1;
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++) {
        const nfi_shader *shader = program->shaders[stage];
        for (const nfi_variable *each = shader ? shader->globals : NULL; each && !task->failed;
             each = each->next) {
            if (each->storage != STORAGE_UNIFORM) continue;
            const nfi_variable *twin = find_twin(task, program->shaders[!stage], each);
            nfi_binding *binding = &program->bindings[stage][each->number];
            bool is_used = each->is_used || (twin && twin->is_used);
            if (stage == NFI_STAGE_VERTEX && each->is_used)
                linker.vertex_samplers += nfi_type_samplers(each->type);
            if (linker.vertex_samplers > NFI_MAX_VERTEX_SAMPLERS)
                nfi_exceed(task, each->place, "the vertex shader reads too many samplers",
                           NFI_MAX_VERTEX_SAMPLERS);
            if (twin && stage == NFI_STAGE_FRAGMENT)
                *binding = program->bindings[NFI_STAGE_VERTEX][twin->number];
            else
                *binding = nfi_is_block(each) ? add_block(&linker, each, is_used)
                                              : add_loose(&linker, each, is_used);
        }
    }
    program->buffers[0] = (nfi_buffer){.name = "", .glsl_name = "", .size = 4 * linker.loose_words};
    program->uniforms =
        nfi_arena_copy(task->arena, linker.uniforms.items, linker.uniforms.count, sizeof(nfi_uniform));
    program->uniform_count = (uint32_t)linker.uniforms.count;
    if (!program->uniforms) nfi_out_of_memory(task);
    free(linker.uniforms.items);
}
