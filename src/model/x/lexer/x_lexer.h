// Reads objects and values from a .x file's body, alike for text and binary.
#ifndef NFI_MODEL_X_LEXER_X_LEXER_H
#define NFI_MODEL_X_LEXER_X_LEXER_H

#include "model/x/lexer/x_lexer_binary.h"
#include "model/x/lexer/x_lexer_text.h"
#include "model/x/lexer/x_number.h"

// Reads the next object's opening, or reference, within the open object. Passes over values that are left.
// False once that object has closed.
bool nfi_x_next_child(x_lexer *lexer, x_item *item);
// Passes over the rest of the item that is open. A reference has no rest.
void nfi_x_skip(x_lexer *lexer, x_item item);
// Passes over the rest of the open object.
void nfi_x_close_lexer(x_lexer *lexer);

bool nfi_x_has_number(x_lexer *lexer);
// For lists that may stop short of their count: whether item `index` is there. Warns if it should be.
bool nfi_x_has_item(x_lexer *lexer, uint32_t index, uint32_t count, const char *what);
// The count of a list with `values_each` numbers to an item. Fails if the rest of the file cannot hold them.
uint32_t nfi_x_count(x_lexer *lexer, uint32_t values_each, const char *what);
static inline uint32_t nfi_x_integer(x_lexer *lexer) {
    return lexer->body.binary ? nfi_x_integer_from(nfi_x_binary_number(lexer)) : nfi_x_text_integer(lexer);
}
// Always finite. Numbers that belong together are read together, because only their count tells a decimal
// comma from one that separates.
void nfi_x_floats(x_lexer *lexer, float *values, uint32_t count);
// Likewise, but those that are missing at the end are zero.
void nfi_x_optional_floats(x_lexer *lexer, float *values, uint32_t count);
float nfi_x_float(x_lexer *lexer);
nf_vec3 nfi_x_vec3(x_lexer *lexer);
nf_color nfi_x_color(x_lexer *lexer);
// Always affine.
nf_mat4 nfi_x_matrix(x_lexer *lexer);
// Empty if none follows.
x_span nfi_x_string(x_lexer *lexer);

#endif
