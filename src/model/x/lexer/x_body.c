#include "model/x/lexer/x_body.h"

#include "core/bytes.h"
#include "core/error.h"
#include "file/text_file.h"
#include "model/name_table.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    HEADER_SIZE = 16,
    FORM_AT = 8,
    FLOAT_SIZE_AT = 12,
    FIRST_BLOCK_AT = 20,
    BLOCK_HEADER_SIZE = 6, // The two sizes and "CK".
    HISTORY_SIZE = 32768,
    DEFLATE_BEST_RATIO = 1032,
};

static bool starts_with(const uint8_t *at, const uint8_t *end, const char *lower) {
    for (; *lower; lower++, at++)
        if (at == end || nfi_ascii_lower(*at) != (uint8_t)*lower) return false;
    return true;
}

// Past what a text editor or an author may have put above the header.
static const uint8_t *find_header(const uint8_t *at, const uint8_t *end) {
    if (starts_with(at, end, "\xef\xbb\xbf")) at += 3;
    for (bool comment = false; at < end; at++) {
        comment = *at != '\n' && *at != '\r' && (comment || *at == '#' || starts_with(at, end, "//"));
        if (!comment && (*at > ' ' || *at == 0)) break;
    }
    return at;
}

bool nfi_x_recognize(const uint8_t *data, size_t size) {
    uint8_t narrowed[2048];
    if (nfi_text_is_utf16(data, size)) {
        size_t count = 0;
        for (size_t at = 2; at + 1 < size && count < sizeof narrowed; at += 2)
            narrowed[count++] = data[at] && data[at + 1] ? '?' : data[at] | data[at + 1];
        data = narrowed;
        size = count;
    }
    return starts_with(find_header(data, data + size), data + size, "xof");
}

static bool fail_at(nf_error *err, nf_status code, size_t offset, const char *cause) {
    nf_fail(err, code, "%s", cause);
    return nf_error_locate(err, NULL, 0, offset);
}

static bool fail_too_large(nf_error *err, size_t offset) {
    return fail_at(err, NF_ERR_LIMIT, offset, "unpacked, the file is past the limit of 1 GiB");
}

typedef struct {
    uint32_t unpacked_size, packed_size;
    const uint8_t *packed;
} block;

// False if no whole block lies at the offset.
static bool block_at(const uint8_t *file, size_t size, size_t offset, block *found) {
    const uint8_t *at = file + offset;
    if (size - offset < BLOCK_HEADER_SIZE || at[4] != 'C' || at[5] != 'K' || nfi_get_le16(at + 2) < 2)
        return false;
    *found = (block){nfi_get_le16(at), nfi_get_le16(at + 2) - 2, at + BLOCK_HEADER_SIZE};
    return found->packed_size <= size - offset - BLOCK_HEADER_SIZE;
}

// Adds up the blocks' sizes before any memory is taken for them.
static bool measure_blocks(const uint8_t *file, size_t size, size_t *total, nf_error *err) {
    if (size < FIRST_BLOCK_AT) return fail_at(err, NF_ERR_TRUNCATED, size, "the file ends in its header");
    size_t declared = nfi_get_le32(file + HEADER_SIZE), offset = FIRST_BLOCK_AT;
    if (declared > NF_MAX_FILE_BYTES) return fail_too_large(err, HEADER_SIZE);
    *total = HEADER_SIZE;
    for (block b; block_at(file, size, offset, &b); offset += BLOCK_HEADER_SIZE + b.packed_size) {
        if (b.unpacked_size > b.packed_size * DEFLATE_BEST_RATIO)
            return fail_at(err, NF_ERR_FORMAT, offset, "a compressed block claims more than it can hold");
        *total += b.unpacked_size;
        if (*total > NF_MAX_FILE_BYTES) return fail_too_large(err, offset);
    }
    return *total >= declared ||
           fail_at(err, NF_ERR_TRUNCATED, offset, "a compressed block is cut short or missing");
}

static bool inflate_blocks(z_stream *stream, const uint8_t *file, size_t size, uint8_t *out, nf_error *err) {
    size_t done = 0, offset = FIRST_BLOCK_AT;
    for (block b; block_at(file, size, offset, &b); offset += BLOCK_HEADER_SIZE + b.packed_size) {
        if (!b.unpacked_size) continue;
        uInt history = done < HISTORY_SIZE ? (uInt)done : HISTORY_SIZE;
        inflateReset(stream);
        if (inflateSetDictionary(stream, out + done - history, history) != Z_OK) return nfi_fail_memory(err);
        stream->next_in = b.packed;
        stream->avail_in = b.packed_size;
        stream->next_out = out + done;
        stream->avail_out = b.unpacked_size;
        // Some writers flush a block where they should finish it.
        int status = inflate(stream, Z_SYNC_FLUSH);
        bool ended = status == Z_STREAM_END || (status == Z_OK && stream->avail_in == 0);
        if (!ended || stream->avail_out)
            return fail_at(err, NF_ERR_FORMAT, offset, "a compressed block is damaged");
        done += b.unpacked_size;
    }
    return true;
}

static bool unpack(x_body *body, const uint8_t *file, size_t size, nf_error *err) {
    size_t total = 0;
    if (!measure_blocks(file, size, &total, err)) return false;
    nf_bytes unpacked = {malloc(total + 1), total};
    z_stream stream = {0};
    bool done = unpacked.data && inflateInit2(&stream, -MAX_WBITS) == Z_OK;
    done =
        done ? inflate_blocks(&stream, file, size, unpacked.data + HEADER_SIZE, err) : nfi_fail_memory(err);
    inflateEnd(&stream);
    if (done) {
        // With the header before it, lines and offsets are those of the same file uncompressed.
        memcpy(unpacked.data, file, HEADER_SIZE);
        body->origin = unpacked.data;
        body->start = unpacked.data + HEADER_SIZE;
        body->end = unpacked.data + total;
    }
    nf_bytes_free(&body->unpacked);
    body->unpacked = unpacked;
    return done;
}

bool nfi_x_open_body(x_body *body, const uint8_t *data, size_t size, uint32_t codepage, nf_error *err) {
    *body = (x_body){.codepage = codepage};
    if (nfi_text_is_utf16(data, size)) {
        body->unpacked = nfi_text_from_utf16(data, size, err);
        if (!body->unpacked.data) return false;
        data = body->unpacked.data;
        size = body->unpacked.size;
        body->codepage = 0;
    }
    const uint8_t *end = data + size, *header = find_header(data, end);
    if (!starts_with(header, end, "xof"))
        return nf_fail(err, NF_ERR_FORMAT, "not a .x file: it does not start with \"xof\"");
    if (end - header < HEADER_SIZE)
        return fail_at(err, NF_ERR_TRUNCATED, size, "the file ends in its header");
    const uint8_t *form = header + FORM_AT;
    body->origin = data;
    body->start = header + HEADER_SIZE;
    body->end = end;
    body->binary = starts_with(form, end, "bin") || starts_with(form, end, "bzip");
    body->float64 = starts_with(header + FLOAT_SIZE_AT, end, "0064");
    if (starts_with(form, end, "tzip") || starts_with(form, end, "bzip"))
        return unpack(body, header, (size_t)(end - header), err);
    if (body->binary) return true;
    // A header that was typed by hand may be spaced otherwise, or have no float size.
    for (const uint8_t *at = header; at < header + HEADER_SIZE; at++) {
        if (!starts_with(at, end, "txt")) continue;
        for (at += 3; at < end && (*at == ' ' || (*at >= '0' && *at <= '9'));) at++;
        body->start = at;
        return true;
    }
    return fail_at(err, NF_ERR_FORMAT, (size_t)(form - data),
                   "the header's form is not txt, bin, tzip or bzip");
}
