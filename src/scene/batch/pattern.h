// The textures that a scene paints for itself, so that it needs no files.
#ifndef NFI_SCENE_BATCH_PATTERN_H
#define NFI_SCENE_BATCH_PATTERN_H

#include <ninefold/resource.h>

typedef enum { NFI_PATTERN_SPOT, NFI_PATTERN_BRICKS, NFI_PATTERN_PAVING } nfi_pattern;

// The colour at u, v, each from 0 to 1.
typedef nf_color nfi_painter(const void *context, float u, float v);

nf_texture nfi_paint_texture(nf_device *device, uint32_t side, bool mipmaps, nfi_painter *paint,
                             const void *context, nf_error *err);
nf_texture nfi_pattern_texture(nf_device *device, nfi_pattern pattern, nf_error *err);
// From 0 to 1, in octaves of blotches that start a unit wide. It repeats every `period`, a power of two.
float nfi_fractal_noise(float x, float y, uint32_t period, uint32_t octaves, uint32_t seed);

#endif
