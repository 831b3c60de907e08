// Reads objects and values from a .x file's body, alike for text and binary.
// The first failure sticks: from then on there are no more items, and values are zero.
#ifndef NFI_MODEL_X_LEXER_X_LEXER_H
#define NFI_MODEL_X_LEXER_X_LEXER_H

#include <ninefold/model.h>

#include "model/x/lexer/x_body.h"
#include "model/x/x_names.h"

typedef enum {
    X_UNKNOWN,
    X_DECLARATION, // template Name { ... }
    X_FRAME,
    X_FRAME_MATRIX,
    X_MESH,
    X_NORMALS,
    X_TEXTURE_COORDS,
    X_VERTEX_COLORS,
    X_MATERIAL_LIST,
    X_MATERIAL,
    X_TEXTURE_FILENAME,
    X_EFFECT,
    X_EFFECT_STRING,
    X_DECL_DATA,
    X_FVF_DATA,
    X_SKIN_WEIGHTS,
    X_ANIMATION_SET,
    X_ANIMATION,
    X_ANIMATION_KEY,
    X_TICKS_PER_SECOND,
    X_NOT_DRAWN, // Known to hold shapes or clips that the reader leaves out.
    X_REFERENCE, // { name }
    X_CLOSE,     // The brace that ends an object.
    X_END,       // Of the file.
} x_kind;

typedef struct {
    x_kind kind;
    x_span name;
    x_span guid; // The object's own, or the one referred to, as the file has it. Empty if there is none.
} x_item;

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
// For an error that something else has filled.
bool nfi_x_fail_here(x_lexer *lexer);
void nfi_x_warn(x_lexer *lexer, const char *format, ...) NF_PRINTF(2, 3);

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

// What the two forms share, and what each does in its own way.
x_kind nfi_x_kind_of(x_span word);
float nfi_x_float_from_bits(uint32_t bits);
float nfi_x_finite_float(double value);
bool nfi_x_fail_no_number(x_lexer *lexer);

x_item nfi_x_text_item(x_lexer *lexer);
bool nfi_x_text_has_number(x_lexer *lexer);
uint32_t nfi_x_text_integer(x_lexer *lexer);
double nfi_x_text_number(x_lexer *lexer);
x_span nfi_x_text_string(x_lexer *lexer);
// For `values` that were just read from `start`: reads them again if their commas turn out to be decimal.
void nfi_x_reread_with_commas(x_lexer *lexer, const uint8_t *start, float *values, uint32_t count);

x_item nfi_x_binary_item(x_lexer *lexer);
bool nfi_x_binary_has_number(x_lexer *lexer);
double nfi_x_binary_number(x_lexer *lexer);
x_span nfi_x_binary_string(x_lexer *lexer);

// Negative numbers wrap round, as they do in the C of the programs that wrote them.
static inline uint32_t x_integer_from(double value) {
    return value > INT32_MIN && value <= UINT32_MAX ? (uint32_t)(int64_t)value : UINT32_MAX;
}

static inline uint32_t nfi_x_integer(x_lexer *lexer) {
    return lexer->body.binary ? x_integer_from(nfi_x_binary_number(lexer)) : nfi_x_text_integer(lexer);
}

#endif
