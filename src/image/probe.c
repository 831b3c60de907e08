// SDL2_image takes memory for whatever size a file claims, and pads some files that end early, so
// each is measured here first.
#include "image/codec.h"

#include "core/error.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { PNG_SIGNATURE_BYTES = 8, PNG_CHUNK_FRAME = 12, PNG_HEADER_BYTES = 13, DEFLATE_BEST_RATIO = 1032 };

static uint32_t be16(const uint8_t *bytes) { return (uint32_t)bytes[0] << 8 | bytes[1]; }
static uint32_t be32(const uint8_t *bytes) { return be16(bytes) << 16 | be16(bytes + 2); }

static bool starts_with(const uint8_t *data, size_t size, const char *signature) {
    return size >= strlen(signature) && memcmp(data, signature, strlen(signature)) == 0;
}

nf_image_format nf_image_format_of(const uint8_t *data, size_t size) {
    if (starts_with(data, size, "BM")) return NF_IMAGE_BMP;
    if (starts_with(data, size, "\x89PNG\r\n\x1a\n")) return NF_IMAGE_PNG;
    if (starts_with(data, size, "\xff\xd8\xff")) return NF_IMAGE_JPEG;
    return starts_with(data, size, "DDS ") ? NF_IMAGE_DDS : NF_IMAGE_TGA;
}

static bool fail_cut(const char *format, nf_error *err) {
    return nf_fail(err, NF_ERR_TRUNCATED, "the %s file ends before its pixels do", format);
}

static bool probe_bmp(const uint8_t *data, size_t size, nf_error *err) {
    enum { PIXELS_AT = 10, INFO_AT = 14, OS2_INFO_BYTES = 12, INFO_BYTES = 40, RLE8 = 1, RLE4 = 2 };
    if (size < INFO_AT + OS2_INFO_BYTES) return fail_cut("BMP", err);
    const uint8_t *info = data + INFO_AT;
    bool os2 = nf_le32(info) == OS2_INFO_BYTES;
    if (!os2 && size < INFO_AT + INFO_BYTES) return fail_cut("BMP", err);
    uint32_t width = os2 ? nf_le16(info + 4) : nf_le32(info + 4);
    uint32_t height = os2 ? nf_le16(info + 6) : nf_le32(info + 8);
    if (height > INT32_MAX) height = 0 - height; // Negative: the rows run from the top.
    if (!nf_image_check_size(width, height, NF_ERR_FORMAT, err)) return false;
    uint32_t compression = os2 ? 0 : nf_le32(info + 16);
    uint64_t row_bytes = ((uint64_t)width * nf_le16(info + (os2 ? 10 : 14)) + 31) / 32 * 4;
    uint64_t pixel_bytes = compression == RLE8 || compression == RLE4 ? 0 : row_bytes * height;
    return nf_le32(data + PIXELS_AT) + pixel_bytes <= size || fail_cut("BMP", err);
}

static bool is_jpeg_frame(uint8_t marker) {
    return marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

static bool probe_jpeg(const uint8_t *data, size_t size, nf_error *err) {
    enum { MARK = 0xff, SCAN = 0xda, END = 0xd9, FRAME_BYTES = 10, CMYK_CHANNELS = 4 };
    size_t at = 2;
    while (at + FRAME_BYTES <= size && !(data[at] == MARK && data[at + 1] == SCAN)) {
        const uint8_t *segment = data + at;
        bool filler = segment[0] != MARK || segment[1] == MARK || segment[1] == 0;
        at += filler ? 1 : 2 + be16(segment + 2);
        if (filler || !is_jpeg_frame(segment[1])) continue;
        if (!nf_image_check_size(be16(segment + 7), be16(segment + 5), NF_ERR_FORMAT, err)) return false;
        if (segment[9] == CMYK_CHANNELS)
            return nf_fail(err, NF_ERR_UNSUPPORTED, "the JPEG file is in CMYK; save it as RGB");
    }
    for (size_t end = size; end > at + 2; end--)
        if (data[end - 2] == MARK && data[end - 1] == END) return true;
    return fail_cut("JPEG", err);
}

static bool probe_tga(const uint8_t *data, size_t size, nf_error *err) {
    enum { HEADER_BYTES = 18, RUN_LENGTH = 8, REPEAT = 0x80 };
    uint32_t kind = size < HEADER_BYTES ? 0 : data[2] & ~(uint32_t)RUN_LENGTH;
    if (kind < 1 || kind > 3 || data[1] > 1 || !data[16] || data[16] > 32)
        return nf_fail(err, NF_ERR_FORMAT, "not a BMP, PNG, JPEG, TGA or DDS image");
    uint32_t width = nf_le16(data + 12), height = nf_le16(data + 14), pixel_bytes = (data[16] + 7u) / 8;
    if (!nf_image_check_size(width, height, NF_ERR_FORMAT, err)) return false;
    size_t palette_bytes = data[1] ? nf_le16(data + 5) * ((data[7] + 7u) / 8) : 0;
    size_t at = HEADER_BYTES + data[0] + palette_bytes, left = (size_t)width * height;
    while (data[2] & RUN_LENGTH && left && at < size) {
        size_t count = (data[at] & (REPEAT - 1u)) + 1;
        if (count > left) count = left;
        at += 1 + (data[at] & REPEAT ? 1 : count) * pixel_bytes;
        left -= count;
    }
    return at + left * pixel_bytes <= size || fail_cut("TGA", err);
}

bool nf_image_probe(nf_image_format format, const uint8_t *data, size_t size, nf_error *err) {
    if (format == NF_IMAGE_BMP) return probe_bmp(data, size, err);
    return format == NF_IMAGE_JPEG ? probe_jpeg(data, size, err) : probe_tga(data, size, err);
}

static bool is_chunk(const uint8_t *chunk, const char *name) { return memcmp(chunk + 4, name, 4) == 0; }

// libpng prints its complaints about colour profiles, text and checksums, so it is not shown those.
static bool copy_essential_chunks(const uint8_t *data, size_t size, nf_bytes *copy, nf_error *err) {
    for (size_t at = PNG_SIGNATURE_BYTES; size - at >= PNG_CHUNK_FRAME;) {
        const uint8_t *chunk = data + at;
        uint32_t length = be32(chunk);
        if (length > size - at - PNG_CHUNK_FRAME) break;
        if (is_chunk(chunk, "IHDR") || is_chunk(chunk, "PLTE") || is_chunk(chunk, "tRNS") ||
            is_chunk(chunk, "IDAT") || is_chunk(chunk, "IEND")) {
            if (crc32(0, chunk + 4, length + 4) != be32(chunk + 8 + length)) {
                nf_fail(err, NF_ERR_FORMAT, "the PNG file's %.4s chunk is damaged", (const char *)chunk + 4);
                return nf_error_locate(err, NULL, 0, at);
            }
            memcpy(copy->data + copy->size, chunk, length + PNG_CHUNK_FRAME);
            copy->size += length + PNG_CHUNK_FRAME;
        }
        if (is_chunk(chunk, "IEND")) return true;
        at += length + PNG_CHUNK_FRAME;
    }
    return fail_cut("PNG", err);
}

static bool probe_png(const uint8_t *data, size_t size, nf_error *err) {
    if (size < PNG_SIGNATURE_BYTES + PNG_CHUNK_FRAME + PNG_HEADER_BYTES) return fail_cut("PNG", err);
    const uint8_t *header = data + PNG_SIGNATURE_BYTES;
    if (!is_chunk(header, "IHDR")) return nf_fail(err, NF_ERR_FORMAT, "the PNG file has no header");
    uint32_t width = be32(header + 8), height = be32(header + 12), depth = header[16];
    if (!nf_image_check_size(width, height, NF_ERR_FORMAT, err)) return false;
    return (uint64_t)width * height * depth / 8 <= (uint64_t)size * DEFLATE_BEST_RATIO ||
           fail_cut("PNG", err);
}

nf_bytes nf_png_essentials(const uint8_t *data, size_t size, nf_error *err) {
    if (!probe_png(data, size, err)) return (nf_bytes){0};
    nf_bytes copy = {malloc(size), PNG_SIGNATURE_BYTES};
    if (copy.data) memcpy(copy.data, data, PNG_SIGNATURE_BYTES);
    if (!(copy.data ? copy_essential_chunks(data, size, &copy, err) : nf_fail_memory(err)))
        nf_bytes_free(&copy);
    return copy;
}
