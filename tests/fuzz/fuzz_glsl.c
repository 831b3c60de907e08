// Any text gives an error with a cause, or a program that runs with the same bits on each instruction set,
// with the JIT and without, and whose written GLSL compiles again.
#include "fuzzer.h"

#include "shader/glsl/glsl.h"
#include "shader/harness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LANES_RUN = 70 };

static rig program;

static void run_everywhere(nfi_stage stage, bool is_first) {
    static uint32_t first[NFI_SLOT_COUNT][LANES_RUN];
    instruction_set sets[3];
    for (size_t set = 0, count = list_instruction_sets(sets); set < count; set++) {
        for (uint32_t i = 0; i < NFI_NEIGHBOUR_COUNT * NFI_SLOT_COUNT; i++) {
            uint32_t *lanes =
                rig_input(&program, stage, (nfi_neighbour)(i / NFI_SLOT_COUNT), i % NFI_SLOT_COUNT);
            for (uint32_t lane = 0; lanes != program.spare && lane < LANES_RUN; lane++)
                lanes[lane] = i % NFI_SLOT_COUNT == NFI_SLOT_FRONT_FACING
                                  ? 0 - lane % 2
                                  : word_of((float)((lane + i) % 23) / 4 - 1);
        }
        if (!rig_run(&program, stage, sets[set].run, LANES_RUN, NULL)) return;
        for (uint32_t slot = 0; slot < NFI_SLOT_COUNT; slot++) {
            const uint32_t *lanes = rig_output(&program, stage, slot);
            for (uint32_t lane = 0; lanes && lane < LANES_RUN; lane++) {
                uint32_t word = isnan(float_of(lanes[lane])) ? UINT32_MAX : lanes[lane];
                if ((set || !is_first) && word != first[slot][lane]) abort();
                first[slot][lane] = word;
            }
        }
    }
}

static void check_written(nfi_stage stage) {
    nf_error err;
    char *text = nfi_glsl_write(
        program.program,
        &(nfi_glsl_desc){.stage = stage, .dialect = NFI_GLSL_300_ES, .host = plain_host(stage)}, &err);
    if (!text) return;
    nfi_shader *again = nfi_shader_compile(
        &(nfi_shader_desc){.stage = stage, .pieces = &(nfi_shader_source){.text = text}, .piece_count = 1},
        &err);
    if (!again && err.code != NF_ERR_LIMIT) abort();
    nfi_shader_destroy(again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    if (!text) return 0;
    if (size) memcpy(text, data, size);
    nfi_stage stage = strstr(text, "gl_Position") ? NFI_STAGE_VERTEX : NFI_STAGE_FRAGMENT;
    rig_desc desc = {.strict = text[0] == '#', .lowering = {.needs_footprint = 0x5555}};
    desc.sources[stage] = text;
    nf_error err;
    err.cause[0] = '\0';
    if (rig_open(&program, &desc, &err)) {
        program.loop_work = 1 << 14;
        check_written(stage);
        run_everywhere(stage, true);
        rig_close(&program);
        desc.form = RIG_FUSED;
        if (rig_open(&program, &desc, &err)) {
            program.loop_work = 1 << 14;
            run_everywhere(stage, false);
        }
    } else if (!err.cause[0]) {
        abort();
    }
    rig_close(&program);
    free(text);
    return 0;
}
