// The text form. Commas and semicolons count as white space, because files misplace them freely.
#ifndef NFI_MODEL_X_LEXER_X_LEXER_TEXT_H
#define NFI_MODEL_X_LEXER_X_LEXER_TEXT_H

#include "model/x/lexer/x_state.h"

static inline bool nfi_x_is_digit(uint8_t c) { return c >= '0' && c <= '9'; }

x_item nfi_x_text_item(x_lexer *lexer);
bool nfi_x_text_has_number(x_lexer *lexer);
uint32_t nfi_x_text_integer(x_lexer *lexer);
double nfi_x_text_number(x_lexer *lexer);
x_span nfi_x_text_string(x_lexer *lexer);

#endif
