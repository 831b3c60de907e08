// Fixed function in float lanes, for a draw that reads or writes half floats. Nothing is clamped at white.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_FLOAT_SHADE_H
#define NFI_RENDER_SOFTWARE_KERNELS_FLOAT_SHADE_H

#include "float_colors.h"
#include "interpolate.h"

// The stages, the specular colour and the fog, once the pixels are lit.
void KERNEL(combine_floats)(const sw_draw *draw, pixel_values *values, uint32_t vectors,
                            float_colors *result);
// Into a first target of half floats.
void KERNEL(write_float_blocks)(sw_tile *tile, const sw_batch *batch, const float_colors *result);
void KERNEL(draw_float_sprite)(sw_tile *tile, const sw_draw *draw, const nf_sprite_quad *quad,
                               sw_bounds pixels);

#endif
