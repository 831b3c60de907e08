#include "record_shading.h"

#include "core/assert.h"
#include "core/error.h"
#include "program_samplers.h"
#include "programs.h"

static bool choose_code(sw_shading *shading, sw_program *program, uint32_t needs_footprint, bool colorless,
                        nf_error *err) {
    nfi_ir_options options = {.needs_footprint = needs_footprint, .only_coverage = colorless};
    const sw_code *fragment = nfi_sw_program_code(program, NFI_STAGE_FRAGMENT, options, err);
    if (!fragment) return false;
    if (!colorless || fragment->discards || fragment->writes_depth) {
        shading->fragment.code = fragment;
        shading->varyings = fragment->varyings;
    }
    options = (nfi_ir_options){.needs_footprint = needs_footprint,
                               .only_coverage = colorless && !shading->varyings.count};
    shading->vertex.code = nfi_sw_program_code(program, NFI_STAGE_VERTEX, options, err);
    return shading->vertex.code;
}

static bool prepare_stage(sw_renderer *sw, sw_stage *stage, const nfi_uniform_data *uniforms) {
    if (!stage->code) return true;
    const nfi_executable *executable = stage->code->executable;
    uint32_t *prepared = nfi_arena_take(&sw->recording.copies, executable->prepared_words, sizeof *prepared);
    if (!prepared) return false;
    nfi_executable_prepare(executable, uniforms, prepared);
    stage->prepared = prepared;
    if (executable->workspace_bytes > sw->recording.workspace_bytes)
        sw->recording.workspace_bytes = executable->workspace_bytes;
    return true;
}

// Most buffers have been read whole by now. Only one with an index that changes is needed again.
static bool prepare_uniforms(sw_renderer *sw, sw_shading *shading, const nfi_backend_shading *call) {
    const nfi_program *linked = call->program->linked;
    const uint32_t **buffers = shading->uniforms.buffers;
    for (uint32_t i = 0; i < linked->buffer_count; i++) buffers[i] = call->buffers[i];
    if (!prepare_stage(sw, &shading->vertex, &shading->uniforms) ||
        !prepare_stage(sw, &shading->fragment, &shading->uniforms))
        return false;
    uint32_t loaded = shading->vertex.code->loaded_buffers;
    if (shading->fragment.code) loaded |= shading->fragment.code->loaded_buffers;
    for (uint32_t i = 0; i < linked->buffer_count; i++) {
        buffers[i] = NULL;
        if (!(loaded >> i & 1)) continue;
        buffers[i] = nfi_arena_copy(&sw->recording.copies, call->buffers[i], linked->buffers[i].size, 1);
        if (!buffers[i]) return false;
    }
    return true;
}

static bool reads_instances(const sw_code *vertex) {
    const uint32_t *inputs =
        vertex->executable->inputs[NFI_HERE] + NFI_SLOT_USER + 4 * NFI_ATTRIBUTE_INSTANCE;
    for (size_t i = 0; i < NFI_INSTANCE_FLOATS; i++)
        if (inputs[i] != NFI_NO_OFFSET) return true;
    return false;
}

static bool copy_instances(sw_recording *recording, sw_shading *shading, const nfi_backend_shading *call) {
    if (!reads_instances(shading->vertex.code)) return true;
    shading->instances = nfi_arena_copy(&recording->copies, call->instances, call->instance_count,
                                        NFI_INSTANCE_FLOATS * sizeof *call->instances);
    return shading->instances;
}

static void set_choices(sw_draw *draw, const sw_shading *shading, const nfi_backend_draw *call) {
    const nf_material *from = &call->material;
    const sw_code *fragment = shading->fragment.code;
    bool is_filled = call->primitive == NF_TRIANGLES && !from->wireframe;
    draw->material = (nf_material){.blend = from->blend,
                                   .cull = from->cull,
                                   .depth_test = from->depth_test,
                                   .no_depth_write = from->no_depth_write,
                                   .slope_bias = is_filled ? from->slope_bias : 0,
                                   .wireframe = from->wireframe};
    draw->shading = shading;
    draw->vertex_tint = call->vertex_tint;
    draw->vertex_cells = 1 + sw_varying_cells(&shading->varyings);
    draw->settles_depth_late = fragment && (fragment->discards || fragment->writes_depth);
    draw->deferred = !draw->settles_depth_late && (draw->colorless || from->blend == NF_BLEND_NONE);
    // With NOT_EQUAL, a pixel that fails now may pass once those that wait before it have been written.
    draw->skips_early_test =
        draw->settles_depth_late && (fragment->writes_depth || from->depth_test == NF_DEPTH_NOT_EQUAL);
}

static bool record_shading(sw_renderer *sw, sw_draw *draw, const nfi_backend_draw *call, nf_error *err) {
    sw_recording *recording = &sw->recording;
    sw_program *program = (sw_program *)call->shading->program;
    sw_shading *shading = NFI_ARENA_NEW(&recording->copies, sw_shading, 1);
    uint32_t needs_footprint;
    if (!shading || !nfi_sw_set_program_samplers(shading, call->shading, recording->number, &needs_footprint))
        return nfi_fail_memory(err);
    if (!choose_code(shading, program, needs_footprint, draw->colorless, err)) return false;
    if (!prepare_uniforms(sw, shading, call->shading) || !copy_instances(recording, shading, call->shading))
        return nfi_fail_memory(err);
    program->last_use = recording->number;
    shading->stopped_in = &program->stopped_in;
    shading->first_vertex_id = call->vertex_buffer ? 0 : call->first;
    set_choices(draw, shading, call);
    return true;
}

bool nfi_sw_record_shading(sw_renderer *sw, sw_draw *draw, const nfi_backend_draw *call) {
    NFI_ASSERT(call->shading->instance_count >= 1);
    nf_error err;
    if (record_shading(sw, draw, call, &err)) return true;
    sw_keep_failure(&sw->frame, &err);
    return false;
}
