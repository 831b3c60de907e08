// The system's way from a Windows code page to UTF-8.
#ifndef NFI_MODEL_X_X_RECODE_H
#define NFI_MODEL_X_X_RECODE_H

#include <ninefold/core.h>

enum {
    X_UTF16_CODE_PAGE = 1200, // In the byte order that its first character marks.
    X_UTF8_CODE_PAGE = 65001,
    X_MOST_UTF8_PER_BYTE = 3,
};

// Each system uses one of these.
typedef union {
    void *converter;
    uint32_t codepage;
} x_recoder;

// False if the system lacks the code page.
bool nfi_x_recoder_open(x_recoder *recoder, uint32_t codepage);
void nfi_x_recoder_close(x_recoder *recoder);
// `*out` has room for the worst case, and moves to the end of the result. Fails with NF_ERR_FORMAT or
// NF_ERR_MEMORY.
nf_status nfi_x_recode(x_recoder *recoder, const uint8_t *text, size_t length, char **out);

#endif
