// The entries of sw_kernels, for the instruction set being compiled.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_KERNELS_H
#define NFI_RENDER_SOFTWARE_KERNELS_KERNELS_H

#include "render/software/frame/frame.h"
#include "render/software/lanes/lanes.h"

void KERNEL(bin_job)(sw_worker *worker);
void KERNEL(draw_tile)(sw_worker *worker, uint32_t number);
void KERNEL(smooth_rows)(const sw_texture *from, uint32_t *to, nf_region area, sw_rows rows);

#endif
