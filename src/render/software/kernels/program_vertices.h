// A program's vertex stage, for one job.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_VERTICES_H
#define NFI_RENDER_SOFTWARE_KERNELS_PROGRAM_VERTICES_H

#include "render/software/frame/frame.h"
#include "render/software/lanes/lanes.h"

// Runs it on the first `count` of the scratch's `sources`, `vertex_ids` and `instance_ids`. Fills `places`,
// `positions`, `varyings`, for points `point_sizes`, and the job's `nearest`. False if the program has
// stopped.
bool KERNEL(run_vertex_stage)(sw_worker *worker, const sw_draw *draw, const nf_vertex *vertices,
                              uint32_t count);
// Writes the cells of the first `count` of `used`.
void KERNEL(keep_varyings)(const sw_draw *draw, const sw_scratch *scratch, uint32_t count, sw_cell *cells);

#endif
