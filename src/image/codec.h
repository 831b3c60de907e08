// The steps between a file's bytes and its pixels.
#ifndef NF_IMAGE_CODEC_H
#define NF_IMAGE_CODEC_H

#include "image/image.h"

typedef enum { NF_IMAGE_BMP, NF_IMAGE_PNG, NF_IMAGE_JPEG, NF_IMAGE_DDS, NF_IMAGE_TGA } nf_image_format;

// By the signature. TGA has none, so it is the answer for everything else.
nf_image_format nf_image_format_of(const uint8_t *data, size_t size);
// Refuses a BMP, JPEG or TGA file that is cut short or past the size limit, without decoding it.
bool nf_image_probe(nf_image_format format, const uint8_t *data, size_t size, nf_error *err);
// Likewise for PNG, and returns a copy that holds only the chunks that make pixels. The caller frees it.
nf_bytes nf_png_essentials(const uint8_t *data, size_t size, nf_error *err);

// Any format but DDS.
nf_image nf_image_decode_with_sdl(nf_image_format format, const uint8_t *data, size_t size, nf_error *err);
nf_image nf_dds_decode(const uint8_t *data, size_t size, nf_error *err);
// `kind` is the digit of DXT1 to DXT5. `blocks` must cover the level.
void nf_dxt_decode(uint32_t kind, const uint8_t *blocks, const nf_image *level);

// Makes the key's pixels transparent, and gives them the colours of their visible neighbours.
bool nf_image_apply_color_key(nf_image *image, nf_rgba key, nf_error *err);

// A little-endian number of up to 8 bytes.
static inline uint64_t nf_little_endian(const uint8_t *bytes, size_t count) {
    uint64_t value = 0;
    while (count) value = value << 8 | bytes[--count];
    return value;
}
static inline uint32_t nf_le16(const uint8_t *bytes) { return (uint32_t)nf_little_endian(bytes, 2); }
static inline uint32_t nf_le32(const uint8_t *bytes) { return (uint32_t)nf_little_endian(bytes, 4); }

#endif
