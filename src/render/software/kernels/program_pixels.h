// A program's fragment stage. Pixels wait in their tile's queue until they fill a batch, whichever triangles
// they belong to.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_PIXELS_H
#define NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_PIXELS_H

#include "programs.h"
#include "tile.h"

// Queues a batch of one triangle's blocks, and empties it.
void KERNEL(queue_batch)(sw_tile *tile, sw_batch *batch);
// Shades and writes what is in the queue, which is not empty.
void KERNEL(shade_queue)(sw_tile *tile);
// Shades the pixels of `visible` that have a program, each once. If others are there too, it leaves only
// those.
void KERNEL(shade_visible_programs)(sw_tile *tile);

#endif
