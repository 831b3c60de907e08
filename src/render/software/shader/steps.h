// The interpreter's arithmetic, for the instruction set being compiled.
#ifndef NF_SOFTWARE_SHADER_STEPS_H
#define NF_SOFTWARE_SHADER_STEPS_H

#include "../kernels/lanes.h"
#include "executable.h"

// As an nfi_native_run.
void KERNEL(run_steps)(const nfi_step *steps, uint32_t count, uint8_t *workspace, size_t bytes);

#endif
