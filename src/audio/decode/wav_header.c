#include "audio/decode/wav_header.h"

#include "core/assert.h"
#include "core/bytes.h"

#include <string.h>

enum { ID_BYTES = 4, CHUNK_HEADER = 8, FILE_HEADER = 12, LONGEST_TAGS = 4096 };

static size_t size_of_chunk(const uint8_t *chunk) { return nfi_get_le32(chunk + ID_BYTES); }

static void set_size_of_chunk(uint8_t *chunk, size_t size) { nfi_put_le32(chunk + ID_BYTES, (uint32_t)size); }

static bool is_chunk(const uint8_t *bytes, size_t left) {
    if (left < CHUNK_HEADER || size_of_chunk(bytes) > left - CHUNK_HEADER) return false;
    for (uint32_t i = 0; i < ID_BYTES; i++)
        if (bytes[i] < ' ' || bytes[i] > '~') return false;
    return true;
}

// Whether what follows the declared samples is more of them, and not a chunk, a tag or padding.
static bool holds_samples(const uint8_t *bytes, size_t left) {
    if (left <= CHUNK_HEADER || is_chunk(bytes, left) || is_chunk(bytes + 1, left - 1)) return false;
    if (!memcmp(bytes, "ID3", 3) || !memcmp(bytes, "TAG", 3) || !memcmp(bytes, "APETAGEX", 8) ||
        !memcmp(bytes, "LIST", ID_BYTES))
        return false;
    return bytes[0] != 0 || memcmp(bytes, bytes + 1, left - 1) != 0;
}

// GStreamer puts its tags after the samples, even when it has not said how many there are.
static size_t length_before_tags(const uint8_t *bytes, size_t length) {
    for (size_t tags = CHUNK_HEADER; tags <= length && tags <= LONGEST_TAGS; tags++) {
        const uint8_t *chunk = bytes + length - tags;
        if (!memcmp(chunk, "LIST", ID_BYTES) && size_of_chunk(chunk) == tags - CHUNK_HEADER)
            return length - tags;
    }
    return length;
}

static void mend_data(uint8_t *chunk, size_t room) {
    const uint8_t *samples = chunk + CHUNK_HEADER;
    size_t declared = size_of_chunk(chunk);
    bool unfilled = declared == 0 && !is_chunk(samples, room);
    if (unfilled || declared > room || holds_samples(samples + declared, room - declared))
        set_size_of_chunk(chunk, length_before_tags(samples, room));
}

// The first of that name, or NULL. Its own size may be wrong.
static uint8_t *find_chunk(nf_bytes file, const char *name) {
    if (file.size < FILE_HEADER || memcmp(file.data, "RIFF", ID_BYTES) != 0 ||
        memcmp(file.data + CHUNK_HEADER, "WAVE", ID_BYTES) != 0)
        return NULL;
    for (size_t at = FILE_HEADER; at + CHUNK_HEADER <= file.size;) {
        uint8_t *chunk = file.data + at;
        size_t size = size_of_chunk(chunk);
        if (!memcmp(chunk, name, ID_BYTES)) return chunk;
        if (size > file.size - at - CHUNK_HEADER) break;
        at += CHUNK_HEADER + size + size % 2;
    }
    return NULL;
}

static size_t room_in(nf_bytes file, const uint8_t *chunk) {
    NFI_ASSERT((size_t)(chunk - file.data) + CHUNK_HEADER <= file.size); // find_chunk gives whole headers.
    return file.size - (size_t)(chunk - file.data) - CHUNK_HEADER;
}

void nfi_wav_mend_sizes(nf_bytes file) {
    uint8_t *data = find_chunk(file, "data");
    if (!data) return;
    set_size_of_chunk(file.data, file.size - CHUNK_HEADER);
    mend_data(data, room_in(file, data));
}

size_t nfi_wav_stated_frames(nf_bytes file) {
    const uint8_t *fact = find_chunk(file, "fact");
    return fact && room_in(file, fact) >= sizeof(uint32_t) ? nfi_get_le32(fact + CHUNK_HEADER) : 0;
}
