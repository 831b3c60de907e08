#include "render/texels.h"

#include "core/assert.h"
#include "image/mipmap.h"
#include "render/half.h"

nfi_texels nfi_texels_of_image(const nf_image *image) {
    return (nfi_texels){.size = {image->width, image->height},
                        .mipmap_count = image->mipmap_count,
                        .bytes = (uint8_t *)image->pixels};
}

nf_image nfi_texels_as_image(const nfi_texels *texels) {
    NFI_ASSERT(texels->format == NF_FORMAT_RGBA8 && !texels->is_cube);
    return (nf_image){.width = texels->size.width,
                      .height = texels->size.height,
                      .pixels = (nf_rgba *)texels->bytes,
                      .mipmap_count = texels->mipmap_count};
}

static size_t bytes_in_levels(const nfi_texels *texels, uint32_t count) {
    if (!count) return 0;
    return nfi_mipmap_pixel_count(texels->size.width, texels->size.height, count - 1) *
           nfi_texel_size(texels->format);
}

size_t nfi_texels_byte_count(const nfi_texels *texels) {
    return nfi_face_count(texels->is_cube) * bytes_in_levels(texels, texels->mipmap_count + 1);
}

nfi_texels nfi_texels_level(const nfi_texels *texels, uint32_t face, uint32_t level) {
    NFI_ASSERT(face < nfi_face_count(texels->is_cube) && level <= texels->mipmap_count);
    uint32_t width = texels->size.width >> level, height = texels->size.height >> level;
    size_t start = face * bytes_in_levels(texels, texels->mipmap_count + 1) + bytes_in_levels(texels, level);
    return (nfi_texels){.size = {width ? width : 1, height ? height : 1},
                        .format = texels->format,
                        .bytes = texels->bytes ? texels->bytes + start : NULL};
}

static float get_channel(nf_texture_format format, const uint8_t *bytes, size_t index) {
    if (!nfi_is_half_float(format)) return bytes[index] / 255.0f;
    uint16_t half;
    memcpy(&half, bytes + index * sizeof half, sizeof half);
    return nfi_float_from_half(half);
}

static void put_channel(nf_texture_format format, uint8_t *bytes, size_t index, float value) {
    if (nfi_is_half_float(format)) {
        uint16_t half = nfi_half_from_float(value);
        memcpy(bytes + index * sizeof half, &half, sizeof half);
    } else {
        bytes[index] = nf_rgba_from_color((nf_color){.r = value}).r;
    }
}

void nfi_texels_convert(nfi_texel_source source, size_t count, nf_texture_format format, uint8_t *bytes) {
    uint32_t channels = nfi_channel_count(format);
    NFI_ASSERT(source.channels >= channels);
    if (source.bytes && source.channels == channels && !nfi_is_half_float(format)) {
        memcpy(bytes, source.bytes, count * channels);
        return;
    }
    for (size_t i = 0, step = source.channels / channels; i < count * channels; i++)
        put_channel(format, bytes, i,
                    source.bytes ? source.bytes[i * step] / 255.0f : source.floats[i * step]);
}

static void halve_texel(const nfi_texels *larger, nfi_mipmap_taps across, nfi_mipmap_taps down,
                        uint8_t *out) {
    uint32_t channels = nfi_channel_count(larger->format);
    double sums[4] = {0}, total = (double)across.total * down.total;
    for (uint32_t y = 0; y < down.count; y++)
        for (uint32_t x = 0; x < across.count; x++) {
            const uint8_t *texel = nfi_texel_at(larger, across.first + x, down.first + y);
            double weight = (double)down.weights[y] * across.weights[x];
            for (uint32_t i = 0; i < channels; i++) sums[i] += weight * get_channel(larger->format, texel, i);
        }
    for (uint32_t i = 0; i < channels; i++) put_channel(larger->format, out, i, (float)(sums[i] / total));
}

nf_region nfi_texels_halve(const nfi_texels *larger, const nfi_texels *smaller, nf_region changed) {
    if (larger->format == NF_FORMAT_RGBA8) {
        nf_image from = nfi_texels_as_image(larger), to = nfi_texels_as_image(smaller);
        return nfi_mipmap_halve(&from, &to, changed);
    }
    nf_region over = nfi_mipmap_region_over(larger->size, changed);
    for (uint32_t y = (uint32_t)over.y; y < (uint32_t)over.y + over.height; y++) {
        nfi_mipmap_taps down = nfi_mipmap_taps_of(larger->size.height, y);
        for (uint32_t x = (uint32_t)over.x; x < (uint32_t)over.x + over.width; x++)
            halve_texel(larger, nfi_mipmap_taps_of(larger->size.width, x), down, nfi_texel_at(smaller, x, y));
    }
    return over;
}
