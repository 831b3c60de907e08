// DirectDraw surfaces. Writers fill in the flags, the pitch and the structure sizes carelessly, so
// those are not read.
#include "core/assert.h"
#include "core/bytes.h"
#include "image/codec.h"

#include "core/error.h"
#include "image/mipmap.h"
#include "image/packed.h"

#include <stdlib.h>
#include <string.h>

enum { AT_HEIGHT = 12, AT_WIDTH = 16, AT_LEVELS = 28, AT_FLAGS = 80, AT_FOURCC = 84, AT_BITS = 88 };
enum { AT_MASKS = 92, AT_CAPS2 = 112, HEADER_BYTES = 128, DX10_BYTES = 20, PALETTE_BYTES = 256 * 4 };
enum { HAS_ALPHA = 1, ALPHA_ONLY = 2, FOURCC = 4, PALETTED = 0x20, LUMINANCE = 0x20000, VOLUME = 0x200000 };

typedef struct {
    uint32_t dxt;        // 1 to 5. Zero: uncompressed.
    nfi_packing packing; // Of uncompressed pixels.
    bool paletted;
    size_t pixels_at;
} layout;

static bool fail_at(nf_error *err, size_t offset) { return nf_error_locate(err, NULL, 0, offset); }

static bool fail_cut(nf_error *err, const char *part, size_t size) {
    nf_fail(err, NF_ERR_TRUNCATED, "the DDS file ends inside its %s", part);
    return fail_at(err, size);
}

// Newer programs name even the classic formats by a DXGI number, in a second header.
static bool read_dx10_layout(const uint8_t *data, size_t size, layout *out, nf_error *err) {
    static const struct {
        uint32_t first, last;
        layout is;
    } rows[] = {{27, 29, {.packing = {4, {0xff, 0xff00, 0xff0000, 0xff000000}}}},
                {70, 72, {.dxt = 1}},
                {73, 75, {.dxt = 3}},
                {76, 78, {.dxt = 5}},
                {87, 87, {.packing = {4, {0xff0000, 0xff00, 0xff, 0xff000000}}}},
                {88, 88, {.packing = {4, {0xff0000, 0xff00, 0xff}}}},
                {90, 91, {.packing = {4, {0xff0000, 0xff00, 0xff, 0xff000000}}}},
                {92, 93, {.packing = {4, {0xff0000, 0xff00, 0xff}}}}};
    if (size < HEADER_BYTES + DX10_BYTES) return fail_cut(err, "header", size);
    uint32_t format = nfi_get_le32(data + HEADER_BYTES);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        if (format < rows[i].first || format > rows[i].last) continue;
        *out = rows[i].is;
        out->pixels_at = HEADER_BYTES + DX10_BYTES;
        return true;
    }
    nf_fail(err, NF_ERR_UNSUPPORTED, "DXGI format %u is neither DXT nor 8-bit RGBA", format);
    return fail_at(err, HEADER_BYTES);
}

static bool fail_fourcc(const uint8_t *code, nf_error *err) {
    bool is_text = true;
    for (size_t i = 0; i < 4; i++) is_text = is_text && code[i] >= ' ' && code[i] <= '~';
    if (is_text)
        nf_fail(err, NF_ERR_UNSUPPORTED, "DDS format %.4s is not one of DXT1 to DXT5", (const char *)code);
    else
        nf_fail(err, NF_ERR_UNSUPPORTED, "DDS format %u is not one of DXT1 to DXT5", nfi_get_le32(code));
    return fail_at(err, AT_FOURCC);
}

static bool read_layout(const uint8_t *data, size_t size, layout *out, nf_error *err) {
    const uint8_t *code = data + AT_FOURCC;
    uint32_t flags = nfi_get_le32(data + AT_FLAGS), bits = nfi_get_le32(data + AT_BITS);
    *out = (layout){.pixels_at = HEADER_BYTES};
    if (flags & FOURCC || !bits) {
        if (memcmp(code, "DX10", 4) == 0) return read_dx10_layout(data, size, out, err);
        out->dxt = code[3] - (uint32_t)'0';
        return (memcmp(code, "DXT", 3) == 0 && out->dxt >= 1 && out->dxt <= 5) || fail_fourcc(code, err);
    }
    if (bits % 8 || bits > 32) {
        nf_fail(err, NF_ERR_UNSUPPORTED, "DDS pixels of %u bits; 8, 16, 24 and 32 are read", bits);
        return fail_at(err, AT_BITS);
    }
    out->packing.pixel_bytes = bits / 8;
    out->paletted = flags & PALETTED;
    if (out->paletted) out->pixels_at += PALETTE_BYTES;
    for (size_t i = 0; i < 4; i++) out->packing.masks[i] = nfi_get_le32(data + AT_MASKS + 4 * i);
    if (!(flags & (HAS_ALPHA | ALPHA_ONLY))) out->packing.masks[3] = 0;
    if (flags & LUMINANCE || (bits == 8 && !out->packing.masks[1] && !out->packing.masks[2]))
        out->packing.masks[1] = out->packing.masks[2] = out->packing.masks[0];
    return true;
}

static size_t level_bytes(const layout *format, uint32_t width, uint32_t height) {
    if (!format->dxt) return (size_t)width * height * format->packing.pixel_bytes;
    return (size_t)((width + 3) / 4) * ((height + 3) / 4) * (format->dxt == 1 ? 8 : 16);
}

// The levels that the file both declares and holds. Mipmaps that are missing can be made again.
static uint32_t count_levels(const uint8_t *data, size_t size, const layout *format, nf_size side) {
    uint32_t declared = nfi_get_le32(data + AT_LEVELS),
             most = nfi_mipmap_full_count(side.width, side.height) + 1;
    // A volume's other slices come before its mipmaps; a cube's other faces come after.
    if (!declared || nfi_get_le32(data + AT_CAPS2) & VOLUME) declared = 1;
    uint32_t count = 0;
    for (size_t end = format->pixels_at; count < declared && count < most; count++) {
        uint32_t width = side.width >> count, height = side.height >> count;
        end += level_bytes(format, width ? width : 1, height ? height : 1);
        if (end > size) break;
    }
    return count;
}

static void decode_paletted(const layout *format, const uint8_t *palette, const uint8_t *from,
                            const nf_image *level) {
    for (size_t i = 0; i < (size_t)level->width * level->height; i++, from += format->packing.pixel_bytes) {
        const uint8_t *entry = palette + 4 * from[0];
        level->pixels[i] =
            (nf_rgba){entry[0], entry[1], entry[2], format->packing.pixel_bytes > 1 ? from[1] : UINT8_MAX};
    }
}

static bool decode(const uint8_t *data, size_t size, nf_image *image, nf_error *err) {
    if (size < HEADER_BYTES) return fail_cut(err, "header", size);
    nf_size side = {nfi_get_le32(data + AT_WIDTH), nfi_get_le32(data + AT_HEIGHT)};
    if (!nfi_image_check_size(side.width, side.height, NF_ERR_FORMAT, err)) return fail_at(err, AT_HEIGHT);
    layout format;
    if (!read_layout(data, size, &format, err)) return false;
    uint32_t levels = count_levels(data, size, &format, side);
    if (!levels) return fail_cut(err, "pixels", size);
    nf_rgba *pixels = malloc(nfi_mipmap_pixel_count(side.width, side.height, levels - 1) * sizeof *pixels);
    if (!pixels) return nfi_fail_memory(err);
    *image = (nf_image){side.width, side.height, pixels, levels - 1};
    const uint8_t *from = data + format.pixels_at;
    for (uint32_t i = 0; i < levels; i++) {
        nf_image level = nf_image_level(image, i);
        NFI_ASSERT((size_t)(from - data) + level_bytes(&format, level.width, level.height) <= size);
        if (format.dxt)
            nfi_dxt_decode(format.dxt, from, &level);
        else if (format.paletted)
            decode_paletted(&format, data + HEADER_BYTES, from, &level);
        else
            nfi_unpack_pixels(&format.packing, from, (size_t)level.width * level.height, level.pixels);
        from += level_bytes(&format, level.width, level.height);
    }
    return true;
}

nf_image nfi_dds_decode(const uint8_t *data, size_t size, nf_error *err) {
    nf_image image = {0};
    decode(data, size, &image, err);
    return image;
}
