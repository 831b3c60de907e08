// Reads textures and shadow maps.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_SAMPLE_H
#define NFI_RENDER_SOFTWARE_KERNELS_SAMPLE_H

#include "tile.h"

typedef struct {
    floats u[BATCH_VECTORS], v[BATCH_VECTORS];
    floats footprint[BATCH_VECTORS]; // Trilinear only: the most texels that one step of a pixel crosses.
} texture_places;

// Any coordinates are safe, NaN too.
void KERNEL(sample)(const sw_sampler *sampler, const texture_places *places, uint32_t vectors,
                    colors *texels);
// The share of the light that arrives, from the map's u, v and depth, each times w, and w.
void KERNEL(sample_shadow)(const sw_texture *map, const quads *places, uint32_t vectors, floats *visibility);

#endif
