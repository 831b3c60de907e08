// The sizes and the filtering of mipmap chains.
#ifndef NF_IMAGE_MIPMAP_H
#define NF_IMAGE_MIPMAP_H

#include <ninefold/image.h>

// The `mipmap_count` of a chain that ends at 1 by 1.
uint32_t nf_mipmap_full_count(uint32_t width, uint32_t height);
// The pixels in the first level and the `mipmap_count` that follow it.
size_t nf_mipmap_pixel_count(uint32_t width, uint32_t height, uint32_t mipmap_count);
// Filters into `smaller`, the level after `larger`, the pixels that lie under `changed`, a region
// within `larger`. Returns the region of `smaller` that it wrote, which may be empty.
nf_region nf_mipmap_halve(const nf_image *larger, const nf_image *smaller, nf_region changed);
// Brings every later level up to date with `changed`, a region within the first. Allocates nothing.
void nf_mipmap_refresh(const nf_image *image, nf_region changed);

#endif
