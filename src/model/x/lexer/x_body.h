// The header of a .x file, and the plain text or tokens behind it.
#ifndef NFI_MODEL_X_LEXER_X_BODY_H
#define NFI_MODEL_X_LEXER_X_BODY_H

#include <ninefold/file.h>

typedef struct {
    const uint8_t *origin; // Where lines and offsets count from.
    const uint8_t *start, *end;
    bool binary, float64;
    uint32_t codepage; // Of its names. Zero: UTF-8.
    nf_bytes unpacked; // The caller frees it, even after a failure.
} x_body;

// Whether the bytes start as a .x file's do.
bool nfi_x_recognize(const uint8_t *data, size_t size);
bool nfi_x_open_body(x_body *body, const uint8_t *data, size_t size, uint32_t codepage, nf_error *err);

#endif
