// Takes shaders from text to a batch that has run, for the tests and the fuzzer.
#ifndef TESTS_SHADER_HARNESS_H
#define TESTS_SHADER_HARNESS_H

#include "render/software/jit/jit.h"
#include "render/software/shader/interpreter.h"

typedef struct {
    const char *name;
    nfi_shader_runner *run;
} instruction_set;

// Those that this processor has, the portable one first and the best last. Returns how many.
size_t list_instruction_sets(instruction_set sets[3]);

typedef struct {
    nfi_ir *ir;
    nfi_executable *executable;
    uint8_t *memory, *workspace;
    uint32_t *prepared;
} rig_stage;

typedef enum {
    RIG_BEST,
    RIG_FUSED,
    RIG_UNFUSED,
    RIG_FORMS
} rig_form; // The best is the JIT's, where it runs.

typedef struct {
    const char *sources[NFI_STAGE_COUNT]; // Called "test.vert" and "test.frag". Either may be NULL.
    bool strict;
    nfi_ir_options lowering;
    rig_form form;
} rig_desc;

// Large: keep it off the stack.
typedef struct {
    nfi_shader *shaders[NFI_STAGE_COUNT];
    nfi_program *program;
    rig_stage stages[NFI_STAGE_COUNT];
    uint32_t buffers[1 + NFI_MAX_BLOCKS][NFI_MAX_BUFFER_BYTES / 4];
    nfi_uniform_data uniforms;
    nfi_texture_reader *read_texture; // At first, one that gives back the place and the level.
    const void *textures;
    uint32_t loop_work;
    uint32_t spare[NFI_BATCH_LANES];
} rig;

// On failure, what was made so far stays in *it. Close it either way.
bool rig_open(rig *it, const rig_desc *desc, nf_error *err);
void rig_close(rig *it);
// False if there is no such uniform.
bool rig_set(rig *it, const char *name, const void *values, uint32_t elements);
// The lanes of an input. One that the shader does not read may be filled all the same.
uint32_t *rig_input(rig *it, nfi_stage stage, nfi_neighbour side, uint32_t slot);
// NULL if the shader does not write it.
const uint32_t *rig_output(const rig *it, nfi_stage stage, uint32_t slot);
// `run` may be NULL, for the best.
bool rig_run(rig *it, nfi_stage stage, nfi_shader_runner *run, uint32_t count, nf_error *err);

// A host for nfi_glsl_write that any dialect takes. Attribute 0 is `whole`, and there are no others.
const char *plain_host(nfi_stage stage);

uint32_t word_of(float number);
float float_of(uint32_t word);

#endif
