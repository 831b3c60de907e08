// Writes the fragment stage's outputs to the tile, for the queue's pieces in their order.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_OUTPUTS_H
#define NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_OUTPUTS_H

#include "programs.h"
#include "tile.h"

// Takes the pixels that are discarded or fail the depth test out of each piece's `kept`, and writes the depth
// of the others.
void KERNEL(settle_depth)(sw_tile *tile, stage_registers registers);
// Blends each piece's `kept`.
void KERNEL(write_colors)(sw_tile *tile, stage_registers registers);

#endif
