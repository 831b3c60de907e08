// The binary form. Lists ignore the borders of fields, so a value opens the next list when one runs out.
#ifndef NFI_MODEL_X_LEXER_X_LEXER_BINARY_H
#define NFI_MODEL_X_LEXER_X_LEXER_BINARY_H

#include "model/x/lexer/x_state.h"

x_item nfi_x_binary_item(x_lexer *lexer);
bool nfi_x_binary_has_number(x_lexer *lexer);
double nfi_x_binary_number(x_lexer *lexer);
x_span nfi_x_binary_string(x_lexer *lexer);

#endif
