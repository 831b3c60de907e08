// Runs one stage of a draw's program on a thread.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_PROGRAMS_H
#define NFI_RENDER_SOFTWARE_KERNELS_PROGRAMS_H

#include "render/software/frame/shading.h"
#include "render/software/lanes/lanes.h"
#include "render/software/shader/interpreter.h"

// Its `textures` is an sw_shading's `samplers`.
nfi_texture_reader KERNEL(read_textures);

// Where a stage's inputs and outputs are, on one thread.
typedef struct {
    const nfi_executable *executable;
    uint8_t *workspace;
} stage_registers;

// NULL for a slot that the stage does not read.
INLINE float *input_of(stage_registers registers, nfi_neighbour side, uint32_t slot) {
    uint32_t offset = registers.executable->inputs[side][slot];
    return offset == NFI_NO_OFFSET ? NULL : (float *)(void *)(registers.workspace + offset);
}

// NULL for a slot that the stage does not write.
INLINE float *output_of(stage_registers registers, uint32_t slot) {
    uint32_t offset = registers.executable->outputs[slot];
    return offset == NFI_NO_OFFSET ? NULL : (float *)(void *)(registers.workspace + offset);
}

// Makes the worker's workspace the stage's, unless it is already.
stage_registers KERNEL(bind_stage)(sw_worker *worker, const sw_stage *stage);
// Runs the bound stage on `count` lanes. False if a loop does not end, which stops the program on every
// thread.
bool KERNEL(run_stage)(sw_worker *worker, const sw_shading *shading, uint32_t count);
// As output_of, but a slot that is not written holds `otherwise`, 0 or 1, in every lane.
const float *KERNEL(output_or)(stage_registers registers, uint32_t slot, bool otherwise);

#endif
