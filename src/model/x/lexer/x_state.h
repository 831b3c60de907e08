// Where the lexer is in a file, and what it has found wrong there.
// The first failure sticks: from then on there are no more items, and values are zero.
#ifndef NFI_MODEL_X_LEXER_X_STATE_H
#define NFI_MODEL_X_LEXER_X_STATE_H

#include <ninefold/model.h>

#include "model/x/lexer/x_body.h"
#include "model/x/lexer/x_item.h"

typedef struct {
    x_body body;
    const uint8_t *at;
    uint32_t list_left;  // Binary: the values left in the open list,
    bool list_of_floats; // and their type.
    uint32_t depth;
    bool failed, unclosed, passed_junk;
    bool may_be_decimal_comma; // Text: a whole number was read that a comma follows.
    bool has_decimal_commas;   // Some were found.
    x_span guid;               // The latest that was passed over.
    nf_error *err;
    nf_log log;
    const char *path;
    uint32_t warning_count;
    const uint8_t *counted_to; // The lines before this place have been counted,
    size_t counted_lines;      // and are this many.
} x_lexer;

// Each returns false.
bool nfi_x_fail(x_lexer *lexer, nf_status code, const char *format, ...) NF_PRINTF(3, 4);
bool nfi_x_fail_memory(x_lexer *lexer);
bool nfi_x_fail_no_number(x_lexer *lexer);
// For an error that something else has filled.
bool nfi_x_fail_here(x_lexer *lexer);
void nfi_x_warn(x_lexer *lexer, const char *format, ...) NF_PRINTF(2, 3);

#endif
