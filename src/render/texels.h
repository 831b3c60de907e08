// A texture's texels in memory, in any of its formats, as a graphics card takes them.
#ifndef NFI_RENDER_TEXELS_H
#define NFI_RENDER_TEXELS_H

#include <ninefold/resource.h>

// Face after face, each with its levels, whose rows run from the top with no padding. A channel is a byte, or
// a finite half float in the processor's byte order.
typedef struct {
    nf_size size;
    nf_texture_format format;
    bool is_cube;
    uint32_t mipmap_count;
    uint8_t *bytes;
} nfi_texels;

// What a caller gives: one of the two, with 1 or 4 channels for each texel.
typedef struct {
    const uint8_t *bytes;
    const float *floats;
    uint32_t channels;
} nfi_texel_source;

static inline bool nfi_is_half_float(nf_texture_format format) {
    return format == NF_FORMAT_RGBA16F || format == NF_FORMAT_R16F;
}

static inline uint32_t nfi_channel_count(nf_texture_format format) {
    return format == NF_FORMAT_R8 || format == NF_FORMAT_R16F ? 1 : 4;
}

// In bytes.
static inline size_t nfi_texel_size(nf_texture_format format) {
    return nfi_channel_count(format) * (nfi_is_half_float(format) ? sizeof(uint16_t) : sizeof(uint8_t));
}

static inline uint32_t nfi_face_count(bool is_cube) { return is_cube ? NF_CUBE_FACES : 1; }

// In the first level of the first face.
static inline uint8_t *nfi_texel_at(const nfi_texels *texels, uint32_t x, uint32_t y) {
    return texels->bytes + ((size_t)y * texels->size.width + x) * nfi_texel_size(texels->format);
}

// Each of these two borrows the other's memory. They are for RGBA8 that is no cube.
nfi_texels nfi_texels_of_image(const nf_image *image);
nf_image nfi_texels_as_image(const nfi_texels *texels);

size_t nfi_texels_byte_count(const nfi_texels *texels);
// One level of one face, borrowed. Its `bytes` is NULL if the whole's is.
nfi_texels nfi_texels_level(const nfi_texels *texels, uint32_t face, uint32_t level);
// Writes `count` texels of that format. The source has at least the format's channels.
void nfi_texels_convert(nfi_texel_source source, size_t count, nf_texture_format format, uint8_t *bytes);
// As nfi_mipmap_halve, for one level of any format and the next.
nf_region nfi_texels_halve(const nfi_texels *larger, const nfi_texels *smaller, nf_region changed);

#endif
