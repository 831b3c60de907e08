// Gives the fragment stage its inputs, from each queued pixel's own triangle.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_INPUTS_H
#define NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_INPUTS_H

#include "programs.h"
#include "tile.h"

void KERNEL(fill_fragment_inputs)(sw_tile *tile, stage_registers registers);

#endif
