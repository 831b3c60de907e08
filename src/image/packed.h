// Pixels whose channels are bit fields, as BMP, TGA and DDS files store them.
#ifndef NFI_IMAGE_PACKED_H
#define NFI_IMAGE_PACKED_H

#include <ninefold/image.h>

typedef struct {
    uint32_t pixel_bytes; // From 1 to 4, least significant first.
    uint32_t masks[4];    // Of red, green, blue and alpha. A channel with no mask is 255.
} nfi_packing;

void nfi_unpack_pixels(const nfi_packing *packing, const uint8_t *from, size_t count, nf_rgba *to);
// Many programs write BMP and TGA files whose alpha bits are unused, and zero.
void nfi_make_unused_alpha_opaque(const nf_image *image);
// For files that store colour times alpha.
void nfi_unpremultiply(nf_rgba *pixels, size_t count);

#endif
