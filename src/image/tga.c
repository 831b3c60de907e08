// Truevision TGA files, versions 1 and 2.
#include "core/assert.h"
#include "core/bytes.h"
#include "image/codec.h"

#include "core/error.h"
#include "image/packed.h"

#include <stdlib.h>
#include <string.h>

enum { AT_ID_BYTES, AT_HAS_MAP, AT_TYPE, AT_MAP_FIRST, AT_MAP_COUNT = 5, AT_MAP_BITS = 7, AT_WIDTH = 12 };
enum { AT_HEIGHT = 14, AT_BITS = 16, AT_DESCRIPTOR, HEADER_BYTES };
enum { MAPPED = 1, TRUE_COLOR, GREY, RUN_LENGTH = 8 };
enum { ALPHA_BITS = 0x0f, FROM_RIGHT = 0x10, FROM_TOP = 0x20 };
enum { REPEAT = 0x80 };
enum { FOOTER_BYTES = 26, AT_ALPHA_USE = 494 };

// What version 2's extension area says of the alpha bits. Writers leave its zero beside real alpha.
typedef enum { ALPHA_UNSTATED, ALPHA_JUNK, ALPHA_OTHER_DATA, ALPHA_STRAIGHT, ALPHA_PREMULTIPLIED } alpha_use;

typedef struct {
    const uint8_t *data;
    size_t size, pixels_at;
    uint32_t type, pixel_bytes;
    bool run_length;
    nfi_packing packing; // Of the pixels, or of the colour map if they are indices.
    nf_rgba *map;
    uint32_t map_first, map_count;
    nf_error *err;
} tga_reader;

static alpha_use stated_alpha_use(const uint8_t *data, size_t size) {
    static const char signature[] = "TRUEVISION-XFILE.";
    if (size < HEADER_BYTES + FOOTER_BYTES + AT_ALPHA_USE ||
        memcmp(data + size - sizeof signature, signature, sizeof signature) != 0)
        return ALPHA_UNSTATED;
    size_t at = nfi_get_le32(data + size - FOOTER_BYTES);
    bool is_there = at >= HEADER_BYTES && at < size - FOOTER_BYTES - AT_ALPHA_USE;
    return is_there ? (alpha_use)data[at + AT_ALPHA_USE] : ALPHA_UNSTATED;
}

// A fourth byte is alpha whatever the header says, since many writers forget to count it.
static bool choose_packing(tga_reader *r, uint32_t bits) {
    uint32_t top_bit = r->data[AT_DESCRIPTOR] & ALPHA_BITS && bits == 16 ? 0x8000 : 0;
    if (bits == 8 && r->type != TRUE_COLOR)
        r->packing = (nfi_packing){.pixel_bytes = 1, .masks = {0xff, 0xff, 0xff}};
    else if (bits == 16 && r->type == GREY)
        r->packing = (nfi_packing){.pixel_bytes = 2, .masks = {0xff, 0xff, 0xff, 0xff00}};
    else if (bits == 15 || bits == 16)
        r->packing = (nfi_packing){.pixel_bytes = 2, .masks = {0x7c00, 0x3e0, 0x1f, top_bit}};
    else if (bits == 24)
        r->packing = (nfi_packing){.pixel_bytes = 3, .masks = {0xff0000, 0xff00, 0xff}};
    else if (bits == 32)
        r->packing = (nfi_packing){.pixel_bytes = 4, .masks = {0xff0000, 0xff00, 0xff, 0xff000000}};
    else
        return nf_fail(r->err, NF_ERR_UNSUPPORTED, "TGA colours of %u bits are not read", bits);
    alpha_use use = stated_alpha_use(r->data, r->size);
    if (use == ALPHA_JUNK || use == ALPHA_OTHER_DATA) r->packing.masks[3] = 0;
    return true;
}

static bool holds_pixels(const tga_reader *r, size_t left) {
    size_t at = r->pixels_at;
    while (r->run_length && left && at < r->size) {
        size_t count = (r->data[at] & (REPEAT - 1u)) + 1;
        if (count > left) count = left;
        at += 1 + (r->data[at] & REPEAT ? 1 : count) * r->pixel_bytes;
        left -= count;
    }
    return at <= r->size && left <= (r->size - at) / r->pixel_bytes;
}

static bool read_header(tga_reader *r, nf_size *side) {
    const uint8_t *data = r->data;
    r->type = r->size < HEADER_BYTES ? 0 : data[AT_TYPE] & ~(uint32_t)RUN_LENGTH;
    if (r->type < MAPPED || r->type > GREY || data[AT_HAS_MAP] > 1 || !data[AT_BITS] || data[AT_BITS] > 32)
        return nf_fail(r->err, NF_ERR_FORMAT, "not a BMP, PNG, JPEG, TGA or DDS image");
    *side = (nf_size){.width = nfi_get_le16(data + AT_WIDTH), .height = nfi_get_le16(data + AT_HEIGHT)};
    if (!nfi_image_check_size(side->width, side->height, NF_ERR_FORMAT, r->err)) return false;
    r->run_length = data[AT_TYPE] & RUN_LENGTH;
    r->pixel_bytes = (data[AT_BITS] + 7u) / 8;
    r->map_first = nfi_get_le16(data + AT_MAP_FIRST);
    r->map_count = data[AT_HAS_MAP] ? nfi_get_le16(data + AT_MAP_COUNT) : 0;
    r->pixels_at =
        (size_t)HEADER_BYTES + data[AT_ID_BYTES] + (size_t)r->map_count * ((data[AT_MAP_BITS] + 7u) / 8);
    if (r->type == MAPPED && !r->map_count)
        return nf_fail(r->err, NF_ERR_FORMAT, "the TGA file lacks its colour map");
    if (r->type == MAPPED && data[AT_BITS] != 8 && data[AT_BITS] != 16)
        return nf_fail(r->err, NF_ERR_UNSUPPORTED, "TGA indices of %u bits are not read", data[AT_BITS]);
    return choose_packing(r, data[r->type == MAPPED ? AT_MAP_BITS : AT_BITS]) &&
           (holds_pixels(r, (size_t)side->width * side->height) || nfi_image_fail_cut("TGA", r->err));
}

static bool read_map(tga_reader *r) {
    if (r->type != MAPPED) return true;
    NFI_ASSERT(r->map_count && r->pixels_at <= r->size); // The map lies before the pixels.
    r->map = malloc(r->map_count * sizeof *r->map);
    if (!r->map) return nfi_fail_memory(r->err);
    nfi_unpack_pixels(&r->packing, r->data + HEADER_BYTES + r->data[AT_ID_BYTES], r->map_count, r->map);
    return true;
}

static bool read_colors(const tga_reader *r, const uint8_t *from, size_t count, nf_rgba *to) {
    NFI_ASSERT((size_t)(from - r->data) + count * r->pixel_bytes <= r->size); // holds_pixels checked.
    if (!r->map) nfi_unpack_pixels(&r->packing, from, count, to);
    for (size_t i = 0; r->map && i < count; i++, from += r->pixel_bytes) {
        uint32_t index = (uint32_t)nfi_get_le(from, r->pixel_bytes);
        if (index - r->map_first >= r->map_count) {
            nf_fail(r->err, NF_ERR_FORMAT, "the TGA file's colour map has no colour %u", index);
            return nf_error_locate(r->err, NULL, 0, (size_t)(from - r->data));
        }
        to[i] = r->map[index - r->map_first];
    }
    return true;
}

// In the file's order. A packet may run on into the next row.
static bool read_pixels(const tga_reader *r, nf_rgba *to, size_t left) {
    const uint8_t *from = r->data + r->pixels_at;
    if (!r->run_length) return read_colors(r, from, left, to);
    while (left) {
        uint8_t packet = *from++;
        size_t count = (packet & (REPEAT - 1u)) + 1;
        if (count > left) count = left;
        size_t stored = packet & REPEAT ? 1 : count;
        if (!read_colors(r, from, stored, to)) return false;
        for (size_t i = stored; i < count; i++) to[i] = to[0];
        from += stored * r->pixel_bytes;
        to += count;
        left -= count;
    }
    return true;
}

static void swap_pixels(nf_rgba *a, nf_rgba *b) {
    nf_rgba kept = *a;
    *a = *b;
    *b = kept;
}

static void set_upright(const nf_image *image, uint8_t descriptor) {
    size_t width = image->width, height = image->height;
    for (size_t y = 0; !(descriptor & FROM_TOP) && y < height / 2; y++)
        for (size_t x = 0; x < width; x++)
            swap_pixels(&image->pixels[y * width + x], &image->pixels[(height - 1 - y) * width + x]);
    for (size_t y = 0; descriptor & FROM_RIGHT && y < height; y++)
        for (size_t x = 0; x < width / 2; x++)
            swap_pixels(&image->pixels[y * width + x], &image->pixels[y * width + width - 1 - x]);
}

static void settle_alpha(const nf_image *image, alpha_use use) {
    if (use != ALPHA_STRAIGHT && use != ALPHA_PREMULTIPLIED) nfi_make_unused_alpha_opaque(image);
    if (use == ALPHA_PREMULTIPLIED) nfi_unpremultiply(image->pixels, (size_t)image->width * image->height);
}

nf_image nfi_tga_decode(const uint8_t *data, size_t size, nf_error *err) {
    tga_reader r = {.data = data, .size = size, .err = err};
    nf_size side = {0};
    nf_image image = {0};
    if (read_header(&r, &side) && read_map(&r)) image = nf_image_create(side.width, side.height, err);
    if (image.pixels && !read_pixels(&r, image.pixels, (size_t)side.width * side.height))
        nf_image_free(&image);
    free(r.map);
    if (!image.pixels) return image;
    set_upright(&image, data[AT_DESCRIPTOR]);
    settle_alpha(&image, stated_alpha_use(data, size));
    return image;
}
