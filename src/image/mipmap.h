// The sizes and the filtering of mipmap chains.
#ifndef NFI_IMAGE_MIPMAP_H
#define NFI_IMAGE_MIPMAP_H

#include <ninefold/image.h>

// The `mipmap_count` of a chain that ends at 1 by 1.
uint32_t nfi_mipmap_full_count(uint32_t width, uint32_t height);
// The pixels in the first level and the `mipmap_count` that follow it.
size_t nfi_mipmap_pixel_count(uint32_t width, uint32_t height, uint32_t mipmap_count);

// The pixels along one side that lie under a pixel of the next level. An odd side shares some between two.
typedef struct {
    uint32_t first, count;
    uint32_t weights[3], total; // How much of each lies under it, and their sum.
} nfi_mipmap_taps;

static inline nfi_mipmap_taps nfi_mipmap_taps_of(uint32_t side, uint32_t place) {
    if (side == 1) return (nfi_mipmap_taps){.count = 1, .weights = {1}, .total = 1};
    if (side % 2 == 0)
        return (nfi_mipmap_taps){.first = 2 * place, .count = 2, .weights = {1, 1}, .total = 2};
    return (nfi_mipmap_taps){
        .first = 2 * place, .count = 3, .weights = {side / 2 - place, side / 2, place + 1}, .total = side};
}

// The region of the next level that `changed` lies under. It may be empty.
nf_region nfi_mipmap_region_over(nf_size larger, nf_region changed);
// Filters into `smaller`, the level after `larger`, the pixels that lie under `changed`, a region
// within `larger`. Returns the region of `smaller` that it wrote, which may be empty.
nf_region nfi_mipmap_halve(const nf_image *larger, const nf_image *smaller, nf_region changed);
// Brings every later level up to date with `changed`, a region within the first. Allocates nothing.
void nfi_mipmap_refresh(const nf_image *image, nf_region changed);

#endif
