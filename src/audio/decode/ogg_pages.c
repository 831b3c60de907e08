#include "audio/decode/ogg_pages.h"

#include "core/assert.h"
#include "core/bytes.h"

#include <string.h>

enum { FLAGS_AT = 5, POSITION_AT = 6, PAGE_HEADER = 27, BEGINS_STREAM = 2 };

// Zero if no whole page starts there.
static size_t page_size(nf_bytes file, size_t at) {
    NFI_ASSERT(at <= file.size);
    const uint8_t *page = file.data + at;
    size_t left = file.size - at;
    if (left < PAGE_HEADER || memcmp(page, "OggS", 4) != 0) return 0;
    size_t table_end = PAGE_HEADER + (size_t)page[PAGE_HEADER - 1], size = table_end;
    for (size_t i = PAGE_HEADER; i < table_end && i < left; i++) size += page[i];
    return size <= left ? size : 0;
}

size_t nfi_ogg_link_length(nf_bytes file) {
    bool under_way = false;
    for (size_t at = 0, size; (size = page_size(file, at)); at += size) {
        bool begins = file.data[at + FLAGS_AT] & BEGINS_STREAM;
        if (begins && under_way) return at;
        under_way = !begins;
    }
    return file.size;
}

bool nfi_ogg_ends_in_headers(nf_bytes file) {
    if (file.size < 4 || memcmp(file.data, "OggS", 4) != 0) return false;
    for (size_t at = 0, size; (size = page_size(file, at)); at += size) {
        // Zero in headers, and all ones where no packet ends.
        uint64_t position = nfi_get_le64(file.data + at + POSITION_AT);
        if (position != 0 && position != UINT64_MAX) return false;
    }
    return true;
}
