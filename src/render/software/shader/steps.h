// The interpreter's arithmetic, for the instruction set being compiled.
#ifndef NFI_RENDER_SOFTWARE_SHADER_STEPS_H
#define NFI_RENDER_SOFTWARE_SHADER_STEPS_H

#include "executable.h"
#include "render/software/lanes/lanes.h"

// As an nfi_native_run.
void KERNEL(run_steps)(const nfi_step *steps, uint32_t count, uint8_t *workspace, size_t bytes);

#endif
