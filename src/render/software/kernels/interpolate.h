// Carries the corners' values to a batch's pixels, with perspective.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_INTERPOLATE_H
#define NFI_RENDER_SOFTWARE_KERNELS_INTERPOLATE_H

#include "sample.h"

// Only what the draw needs is filled in.
typedef struct {
    texture_places places[NF_MAX_STAGES];
    colors diffuse[BATCH_VECTORS];
    colors specular[BATCH_VECTORS];
    quads position[BATCH_VECTORS], normal[BATCH_VECTORS]; // As SW_CELL_POSITION and SW_CELL_NORMAL.
    floats distance[BATCH_VECTORS];                       // From the eye, as the fog measures it.
} pixel_values;

void KERNEL(interpolate)(const sw_tile *tile, const sw_batch *batch, pixel_values *values);

#endif
