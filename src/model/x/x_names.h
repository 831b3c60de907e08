// Turns the names in a .x file into UTF-8.
#ifndef NFI_MODEL_X_X_NAMES_H
#define NFI_MODEL_X_X_NAMES_H

#include "core/arena.h"
#include "file/recode.h"

// Bytes of the file, with no terminator.
typedef struct {
    const uint8_t *bytes;
    size_t length;
} x_span;

// All zero is closed.
typedef struct {
    nfi_recoder recoder;
    bool open;
} x_decoder;

// Code page zero is UTF-8.
bool nfi_x_decoder_open(x_decoder *decoder, uint32_t codepage, nf_error *err);
void nfi_x_decoder_close(x_decoder *decoder);
// A name that is not valid in the code page is read as Latin-1, which keeps different names apart, and sets
// *invalid. NULL if memory runs out.
const char *nfi_x_decode(x_decoder *decoder, x_span name, nfi_arena *arena, bool *invalid);

#endif
