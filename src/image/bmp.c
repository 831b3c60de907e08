// Windows bitmaps, with every header from OS/2's to version 5.
#include "core/assert.h"
#include "core/bytes.h"
#include "image/codec.h"

#include "core/error.h"
#include "image/packed.h"

#include <string.h>

enum { AT_PIXELS_OFFSET = 10, AT_INFO = 14, AT_COMPRESSION = 30, AT_COLOR_COUNT = 46, AT_MASKS = 54 };
enum { CORE_BYTES = 12, SHORT_OS2_BYTES = 16, INFO_BYTES = 40, INFO_WITH_ALPHA_BYTES = 56 };
enum { PLAIN, RLE8, RLE4, BIT_FIELDS, HOLDS_JPEG, HOLDS_PNG, ALPHA_BIT_FIELDS };
enum { END_OF_ROW, END_OF_PICTURE, MOVE };

typedef struct {
    const uint8_t *data;
    size_t size, pixels_at, row_bytes;
    uint32_t info_bytes, bits, compression;
    nf_size side;
    bool from_top;
    nfi_packing packing;
    nf_rgba palette[256];
    nf_error *err;
} bmp_reader;

static bool is_run_length(const bmp_reader *r) { return r->compression == RLE8 || r->compression == RLE4; }

static bool check_coding(const bmp_reader *r) {
    bool is_indexed = r->bits == 1 || r->bits == 2 || r->bits == 4 || r->bits == 8;
    bool is_packed = r->bits == 16 || r->bits == 24 || r->bits == 32;
    bool has_masks = r->compression == BIT_FIELDS || r->compression == ALPHA_BIT_FIELDS;
    if ((r->compression == PLAIN && (is_indexed || is_packed)) || (r->compression == RLE8 && r->bits == 8) ||
        (r->compression == RLE4 && r->bits == 4) || (has_masks && is_packed))
        return true;
    if (r->compression == HOLDS_JPEG || r->compression == HOLDS_PNG)
        return nf_fail(r->err, NF_ERR_UNSUPPORTED, "the BMP file wraps a JPEG or PNG file, as for a printer");
    return nf_fail(r->err, NF_ERR_UNSUPPORTED, "BMP pixels of %u bits with compression %u are not read",
                   r->bits, r->compression);
}

static bool read_header(bmp_reader *r) {
    if (r->size < AT_INFO + CORE_BYTES) return nfi_image_fail_cut("BMP", r->err);
    const uint8_t *info = r->data + AT_INFO;
    r->info_bytes = nfi_get_le32(info);
    bool is_core = r->info_bytes == CORE_BYTES;
    if (!is_core && r->info_bytes < SHORT_OS2_BYTES)
        return nf_fail(r->err, NF_ERR_FORMAT, "the BMP file has a header of %u bytes", r->info_bytes);
    if (r->info_bytes > r->size - AT_INFO) return nfi_image_fail_cut("BMP", r->err);
    size_t side_bytes = is_core ? 2 : 4;
    r->side.width = (uint32_t)nfi_get_le(info + 4, side_bytes);
    r->side.height = (uint32_t)nfi_get_le(info + 4 + side_bytes, side_bytes);
    r->bits = nfi_get_le16(info + 6 + 2 * side_bytes);
    r->from_top = r->side.height > INT32_MAX;
    if (r->from_top) r->side.height = 0 - r->side.height;
    r->compression = r->info_bytes >= INFO_BYTES ? nfi_get_le32(r->data + AT_COMPRESSION) : PLAIN;
    r->pixels_at = nfi_get_le32(r->data + AT_PIXELS_OFFSET);
    if (!nfi_image_check_size(r->side.width, r->side.height, NF_ERR_FORMAT, r->err) || !check_coding(r))
        return false;
    r->row_bytes = ((size_t)r->side.width * r->bits + 31) / 32 * 4;
    return true;
}

// Where the header and its masks end.
static size_t read_masks(bmp_reader *r) {
    NFI_ASSERT(r->bits == 16 || r->bits == 24 || r->bits == 32);
    static const nfi_packing plain[] = {{.pixel_bytes = 2, .masks = {0x7c00, 0x3e0, 0x1f}},
                                        {.pixel_bytes = 3, .masks = {0xff0000, 0xff00, 0xff}},
                                        {.pixel_bytes = 4, .masks = {0xff0000, 0xff00, 0xff, 0xff000000}}};
    size_t end = (size_t)AT_INFO + r->info_bytes;
    r->packing = plain[r->bits / 8 - 2];
    if (r->compression == PLAIN) return end;
    size_t count = r->compression == ALPHA_BIT_FIELDS || r->info_bytes >= INFO_WITH_ALPHA_BYTES ? 4 : 3;
    if (end < AT_MASKS + 4 * count) end = AT_MASKS + 4 * count;
    r->packing.masks[3] = 0;
    for (size_t i = 0; end <= r->size && i < count; i++)
        r->packing.masks[i] = nfi_get_le32(r->data + AT_MASKS + 4 * i);
    return end;
}

// Where the palette ends. An index past it is black, as Windows shows it.
static size_t read_palette(bmp_reader *r) {
    NFI_ASSERT(r->bits >= 1 && r->bits <= 8);
    size_t at = (size_t)AT_INFO + r->info_bytes, entry_bytes = r->info_bytes == CORE_BYTES ? 3 : 4;
    size_t count = r->info_bytes >= INFO_BYTES ? nfi_get_le32(r->data + AT_COLOR_COUNT) : 0;
    if (!count || count > 1u << r->bits) count = 1u << r->bits;
    size_t end = r->pixels_at && r->pixels_at < r->size ? r->pixels_at : r->size;
    for (size_t i = 0; i < NF_COUNT(r->palette); i++) r->palette[i] = (nf_rgba){.a = UINT8_MAX};
    for (size_t i = 0; i < count && at + entry_bytes <= end; i++, at += entry_bytes)
        r->palette[i] = (nf_rgba){r->data[at + 2], r->data[at + 1], r->data[at], UINT8_MAX};
    return at;
}

static bool find_pixels(bmp_reader *r) {
    size_t tables_end = r->bits > 8 ? read_masks(r) : read_palette(r);
    if (r->pixels_at < tables_end) r->pixels_at = tables_end; // Some writers leave the offset zero.
    size_t rows = is_run_length(r) ? 0 : r->side.height;
    return (r->pixels_at <= r->size && rows <= (r->size - r->pixels_at) / r->row_bytes) ||
           nfi_image_fail_cut("BMP", r->err);
}

static nf_rgba *row_of(const bmp_reader *r, const nf_image *image, size_t stored_row) {
    return image->pixels + (r->from_top ? stored_row : image->height - 1 - stored_row) * image->width;
}

static nf_rgba color_at(const bmp_reader *r, const uint8_t *indices, size_t place) {
    size_t bit = place * r->bits;
    return r->palette[(uint32_t)indices[bit / 8] >> (8 - r->bits - bit % 8) & ((1u << r->bits) - 1)];
}

static void read_rows(const bmp_reader *r, const nf_image *image) {
    NFI_ASSERT(r->pixels_at + image->height * r->row_bytes <= r->size); // find_pixels checked.
    for (size_t y = 0; y < image->height; y++) {
        const uint8_t *from = r->data + r->pixels_at + y * r->row_bytes;
        nf_rgba *to = row_of(r, image, y);
        if (r->bits > 8) nfi_unpack_pixels(&r->packing, from, image->width, to);
        for (size_t x = 0; r->bits <= 8 && x < image->width; x++) to[x] = color_at(r, from, x);
    }
    if (r->packing.masks[3]) nfi_make_unused_alpha_opaque(image);
}

// With no image it only tells whether the runs are all there. Writers pad rows, so excess is dropped.
static bool read_runs(const bmp_reader *r, const nf_image *image) {
    NFI_ASSERT(r->pixels_at <= r->size && (r->bits == 4 || r->bits == 8));
    size_t x = 0, y = 0, per_byte = 8 / r->bits;
    for (size_t at = r->pixels_at; y < r->side.height;) {
        if (r->size - at < 2) return y + 1 == r->side.height && x >= r->side.width;
        const uint8_t *code = r->data + at;
        at += 2;
        if (!code[0] && code[1] == END_OF_PICTURE) return true;
        if (!code[0] && code[1] == END_OF_ROW) {
            x = 0;
            y++;
            continue;
        }
        bool repeats = code[0], moves = !repeats && code[1] == MOVE;
        size_t count = repeats ? code[0] : code[1];
        size_t further = repeats ? 0 : (count + 2 * per_byte - 1) / (2 * per_byte) * 2;
        if (further > r->size - at) return false;
        at += further;
        if (moves) {
            x += code[2];
            y += code[3];
            continue;
        }
        for (size_t i = 0; image && i < count && x + i < image->width; i++)
            row_of(r, image, y)[x + i] =
                repeats ? color_at(r, code + 1, i % per_byte) : color_at(r, code + 2, i);
        x += count;
    }
    return true;
}

nf_image nfi_bmp_decode(const uint8_t *data, size_t size, nf_error *err) {
    bmp_reader r = {.data = data, .size = size, .err = err};
    if (!read_header(&r) || !find_pixels(&r)) return (nf_image){0};
    if (is_run_length(&r) && !read_runs(&r, NULL)) {
        nfi_image_fail_cut("BMP", err);
        return (nf_image){0};
    }
    nf_image image = nf_image_create(r.side.width, r.side.height, err);
    if (image.pixels && is_run_length(&r)) {
        // What the runs pass over has the first colour.
        for (size_t i = 0; i < (size_t)image.width * image.height; i++) image.pixels[i] = r.palette[0];
        read_runs(&r, &image);
    } else if (image.pixels) {
        read_rows(&r, &image);
    }
    return image;
}
