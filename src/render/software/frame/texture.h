// The software back end's textures and targets.
#ifndef NFI_RENDER_SOFTWARE_FRAME_TEXTURE_H
#define NFI_RENDER_SOFTWARE_FRAME_TEXTURE_H

#include "render/backend.h"

enum {
    SW_MAX_LEVELS = 16,
    SW_TEXEL_STEPS = 128, // Filter weights have seven bits, so that two of them fit a byte each.
    SW_OVERRUN = 32,      // Words to spare after pixels and indices, so that no vector load needs a tail.
};

#define SW_RED_BITS 0x00ff0000U
#define SW_ALPHA_BITS 0xff000000U

// A texel and the one below it, as bytes b b r r g g a a, each less 128. Two neighbours are then a
// whole bilinear footprint in one 16-byte load, in the order that a multiply-add of bytes wants.
typedef uint64_t sw_texel_pair;

typedef struct {
    uint32_t first, end;
} sw_rows;

// Texels lie face after face, and level after level within a face. Each level of a cube has a border of one
// texel from the faces round it, so that a filter never has to leave its face.
typedef struct {
    nfi_backend_texture base;
    uint64_t last_use; // The recording that last refers to it.
    uint32_t level_count;
    int32_t widths[SW_MAX_LEVELS], heights[SW_MAX_LEVELS];
    int32_t first_texel[SW_MAX_LEVELS]; // The first face's top left, within its border.
    int32_t face_texels, border;

    // It has one of these two.
    uint32_t *pixels;  // 0xAARRGGBB. R8 has its other channels too, and so shares all of RGBA8's kernels.
    float *floats;     // Depths, or half floats as the floats that they equal, which need no unpacking.
    uint32_t channels; // Words for each texel.

    // Made from `pixels` when it is first filtered. Each level has a border, as if it repeated: one
    // pair to the left, one to the right and one row above. A cube's border is its own.
    sw_texel_pair *pairs;
    int32_t first_pair[SW_MAX_LEVELS], face_pairs;
    sw_rows stale[SW_MAX_LEVELS];
} sw_texture;

// One level of one face.
typedef struct {
    const sw_texture *texture;
    int32_t width, height;
    ptrdiff_t first, stride; // In texels.
} sw_surface;

static inline sw_surface sw_surface_of(const sw_texture *texture, uint32_t face, uint32_t level) {
    ptrdiff_t face_start = texture->base.is_cube ? (ptrdiff_t)face * texture->face_texels : 0;
    return (sw_surface){.texture = texture,
                        .width = texture->widths[level],
                        .height = texture->heights[level],
                        .first = face_start + texture->first_texel[level],
                        .stride = texture->widths[level] + 2 * texture->border};
}

// In a cube, these two reach the border too.
static inline uint32_t *sw_pixel_at(const sw_surface *surface, ptrdiff_t x, ptrdiff_t y) {
    return surface->texture->pixels + (surface->first + y * surface->stride + x);
}

static inline float *sw_floats_at(const sw_surface *surface, ptrdiff_t x, ptrdiff_t y) {
    return surface->texture->floats +
           (surface->first + y * surface->stride + x) * (ptrdiff_t)surface->texture->channels;
}

static inline uint32_t sw_pack_pixel(nf_rgba pixel) {
    return (uint32_t)pixel.a << 24 | (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

static inline nf_rgba sw_unpack_pixel(uint32_t pixel) {
    return (nf_rgba){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, (uint8_t)(pixel >> 24)};
}

sw_texture *nfi_sw_texture_create(nf_texture_kind kind, const nfi_texels *texels, nf_error *err);
void nfi_sw_texture_destroy(sw_texture *texture);
void nfi_sw_texture_write(sw_texture *texture, nfi_texel_place place, const nfi_texels *patch);
void nfi_sw_texture_read(const sw_texture *texture, bool opaque, nf_rgba *pixels);
void nfi_sw_texture_read_floats(const sw_texture *texture, float *floats);
// Notes that a pass has drawn to it, and makes its mipmaps and borders again. Only a cube heeds `face`.
void nfi_sw_texture_touch(sw_texture *texture, uint32_t face);
// Brings `pairs` up to date, if it has pixels. False if memory runs out.
bool nfi_sw_texture_prepare_filtering(sw_texture *texture);

#endif
