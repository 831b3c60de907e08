// Numbers that are written as 1,5 for 1.5.
#ifndef NFI_MODEL_X_LEXER_X_DECIMAL_COMMAS_H
#define NFI_MODEL_X_LEXER_X_DECIMAL_COMMAS_H

#include "model/x/lexer/x_state.h"

// For `values` that were just read from `start`: reads them again if their commas turn out to be decimal.
void nfi_x_reread_with_commas(x_lexer *lexer, const uint8_t *start, float *values, uint32_t count);

#endif
