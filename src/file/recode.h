// The system's way from a Windows code page to UTF-8.
#ifndef NFI_FILE_RECODE_H
#define NFI_FILE_RECODE_H

#include <ninefold/core.h>

enum {
    NFI_UTF16_CODE_PAGE = 1200, // In the byte order that its first character marks.
    NFI_UTF8_CODE_PAGE = 65001,
    NFI_MOST_UTF8_PER_BYTE = 3,
};

// Each system uses one of these.
typedef union {
    void *converter;
    uint32_t codepage;
} nfi_recoder;

// False if the system lacks the code page.
bool nfi_recoder_open(nfi_recoder *recoder, uint32_t codepage);
void nfi_recoder_close(nfi_recoder *recoder);
// `*out` has room for the worst case, and moves to the end of the result. Fails with NF_ERR_FORMAT or
// NF_ERR_MEMORY.
nf_status nfi_recode(nfi_recoder *recoder, const uint8_t *text, size_t length, char **out);

#endif
