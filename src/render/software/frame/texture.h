// The software back end's textures and targets.
#ifndef NFI_RENDER_SOFTWARE_FRAME_TEXTURE_H
#define NFI_RENDER_SOFTWARE_FRAME_TEXTURE_H

#include "render/backend.h"

enum {
    SW_MAX_LEVELS = 16,
    SW_TEXEL_STEPS = 128, // Filter weights have seven bits, so that two of them fit a byte each.
    SW_OVERRUN = 32,      // Words to spare after pixels and indices, so that no vector load needs a tail.
};

// A texel and the one below it, as bytes b b r r g g a a, each less 128. Two neighbours are then a
// whole bilinear footprint in one 16-byte load, in the order that a multiply-add of bytes wants.
typedef uint64_t sw_texel_pair;

typedef struct {
    uint32_t first, end;
} sw_rows;

typedef struct {
    nfi_backend_texture base;
    uint64_t last_use; // The recording that last refers to it.
    uint32_t level_count;
    int32_t widths[SW_MAX_LEVELS], heights[SW_MAX_LEVELS];

    uint32_t *pixels; // 0xAARRGGBB, level after level. NULL for a shadow map.
    size_t first_pixel[SW_MAX_LEVELS];
    float *depths; // A shadow map's.

    // Made from `pixels` when it is first filtered. Each level has a border, as if it repeated: one
    // pair to the left, one to the right and one row above.
    sw_texel_pair *pairs;
    int32_t first_pair[SW_MAX_LEVELS + 1];
    sw_rows stale[SW_MAX_LEVELS];
} sw_texture;

static inline uint32_t sw_pack_pixel(nf_rgba pixel) {
    return (uint32_t)pixel.a << 24 | (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

sw_texture *nfi_sw_texture_create(nf_texture_kind kind, const nf_image *image, nf_error *err);
void nfi_sw_texture_destroy(sw_texture *texture);
void nfi_sw_texture_write(sw_texture *texture, uint32_t level, uint32_t x, uint32_t y, const nf_image *patch);
void nfi_sw_texture_read(const sw_texture *texture, bool opaque, nf_rgba *pixels);
// Notes that a pass has drawn to it.
void nfi_sw_texture_touch(sw_texture *texture);
// Brings `pairs` up to date. False if memory runs out.
bool nfi_sw_texture_prepare_filtering(sw_texture *texture);

#endif
