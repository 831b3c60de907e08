#include "harness.h"

#include <stdlib.h>
#include <string.h>

size_t list_instruction_sets(instruction_set sets[3]) {
    size_t count = 0;
    sets[count++] = (instruction_set){.name = "portable", .run = nfi_portable_run_shader};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        sets[count++] = (instruction_set){.name = "AVX2", .run = nfi_avx2_run_shader};
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl"))
        sets[count++] = (instruction_set){.name = "AVX-512", .run = nfi_avx512_run_shader};
#elif defined(__aarch64__)
    sets[count++] = (instruction_set){.name = "NEON", .run = nfi_neon_run_shader};
#endif
    return count;
}

static void echo_place(const void *textures, const nfi_texture_request *request) {
    (void)textures;
    for (size_t channel = 0; channel < 4; channel++) {
        const float *from = channel < 3 ? request->place[channel] : request->level;
        for (size_t i = 0; request->texel[channel] && i < request->count; i++)
            request->texel[channel][i] = from ? from[i] : 0;
    }
}

static bool open_stage(rig *it, nfi_stage number, const rig_desc *desc, nf_error *err) {
    rig_stage *stage = &it->stages[number];
    stage->ir = nfi_ir_lower(it->program, number, desc->lowering, err);
    if (!stage->ir) return false;
    if (desc->form == RIG_UNFUSED)
        stage->executable = nfi_executable_create(stage->ir, (nfi_executable_options){.unfused = true}, err);
    else
        stage->executable = nfi_best_executable(
            stage->ir, nfi_jit_is_wanted(&(nf_device_desc){.no_jit = desc->form == RIG_FUSED}), err);
    if (!stage->executable) return false;
    stage->memory = malloc(stage->executable->workspace_bytes + NFI_WORKSPACE_ALIGNMENT);
    stage->prepared = calloc(stage->executable->prepared_words, sizeof *stage->prepared);
    if (!stage->memory || !stage->prepared) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    stage->workspace = stage->memory + (0 - (uintptr_t)stage->memory) % NFI_WORKSPACE_ALIGNMENT;
    // No result may depend on what a workspace held before.
    memset(stage->workspace, 0xcd, stage->executable->workspace_bytes);
    return true;
}

bool rig_open(rig *it, const rig_desc *desc, nf_error *err) {
    static const char *const names[] = {"test.vert", "test.frag"};
    memset(it, 0, sizeof *it);
    it->read_texture = echo_place;
    for (size_t i = 0; i < NF_COUNT(it->buffers); i++) it->uniforms.buffers[i] = it->buffers[i];
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++) {
        if (!desc->sources[stage]) continue;
        nfi_shader_source source = {.name = names[stage], .text = desc->sources[stage]};
        it->shaders[stage] = nfi_shader_compile(
            &(nfi_shader_desc){.stage = stage, .pieces = &source, .piece_count = 1, .lenient = !desc->strict},
            err);
        if (!it->shaders[stage]) return false;
    }
    it->program = nfi_program_link(it->shaders[NFI_STAGE_VERTEX], it->shaders[NFI_STAGE_FRAGMENT], err);
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT && it->program; stage++)
        if (it->shaders[stage] && !open_stage(it, stage, desc, err)) return false;
    return it->program != NULL;
}

void rig_close(rig *it) {
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++) {
        free(it->stages[stage].memory);
        free(it->stages[stage].prepared);
        nfi_executable_destroy(it->stages[stage].executable);
        nfi_ir_destroy(it->stages[stage].ir);
    }
    nfi_program_destroy(it->program);
    for (nfi_stage stage = 0; stage < NFI_STAGE_COUNT; stage++) nfi_shader_destroy(it->shaders[stage]);
}

bool rig_set(rig *it, const char *name, const void *values, uint32_t elements) {
    const nfi_uniform *uniform = nfi_program_find_uniform(it->program, name);
    if (uniform) nfi_uniform_store(uniform, values, elements, it->buffers[uniform->buffer]);
    return uniform != NULL;
}

uint32_t *rig_input(rig *it, nfi_stage stage, nfi_neighbour side, uint32_t slot) {
    uint32_t offset = it->stages[stage].executable->inputs[side][slot];
    return offset == NFI_NO_OFFSET ? it->spare : (uint32_t *)(void *)(it->stages[stage].workspace + offset);
}

const uint32_t *rig_output(const rig *it, nfi_stage stage, uint32_t slot) {
    uint32_t offset = it->stages[stage].executable->outputs[slot];
    return offset == NFI_NO_OFFSET ? NULL : (const uint32_t *)(void *)(it->stages[stage].workspace + offset);
}

bool rig_run(rig *it, nfi_stage stage, nfi_shader_runner *run, uint32_t count, nf_error *err) {
    instruction_set sets[3];
    const rig_stage *own = &it->stages[stage];
    if (!run) run = sets[list_instruction_sets(sets) - 1].run;
    nfi_executable_prepare(own->executable, &it->uniforms, own->prepared);
    nfi_executable_bind(own->executable, own->prepared, own->workspace);
    return run(&(nfi_batch){.executable = own->executable,
                            .workspace = own->workspace,
                            .uniforms = &it->uniforms,
                            .read_texture = it->read_texture,
                            .textures = it->textures,
                            .count = count,
                            .loop_work = it->loop_work},
               err);
}

const char *plain_host(nfi_stage stage) {
    if (stage == NFI_STAGE_FRAGMENT)
        return "#define _gl_FragCoord gl_FragCoord\n#define _gl_PointCoord gl_PointCoord\n#define _dFdy "
               "dFdy\n"
               "#define _finish";
    return "in vec4 whole; vec4 _attributes[16];\n#define _gl_VertexID gl_VertexID\n"
           "void _begin() { _attributes[0] = whole; }\nvoid _end() {}";
}

uint32_t word_of(float number) {
    uint32_t word;
    memcpy(&word, &number, sizeof word);
    return word;
}

float float_of(uint32_t word) {
    float number;
    memcpy(&number, &word, sizeof number);
    return number;
}
