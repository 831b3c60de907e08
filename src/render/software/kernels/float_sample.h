// Reads any texture into float lanes.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_FLOAT_SAMPLE_H
#define NFI_RENDER_SOFTWARE_KERNELS_FLOAT_SAMPLE_H

#include "float_colors.h"
#include "sample.h"

// What a shader's look-up has beyond a stage's.
typedef struct {
    const ints *faces;       // For a cube, whose places are then within each lane's face.
    const float *references; // Only for a sampler that compares.
    int32_t offset[2];       // In texels of each level that is read.
} look_up_extras;

// Any coordinates and footprints are safe, NaN too. A sampler that compares gives only red.
void KERNEL(sample_floats)(const sw_sampler *sampler, const texture_places *places,
                           const look_up_extras *extras, uint32_t vectors, float_colors *texels);
// One texel, by its column, row and level. Outside the texture all four channels are zero.
float_colors KERNEL(fetch)(const sw_texture *texture, ints x, ints y, ints level);

#endif
