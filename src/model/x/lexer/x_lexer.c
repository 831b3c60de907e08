#include "model/x/lexer/x_lexer.h"

#include "core/assert.h"
#include "model/model_data.h"
#include "model/x/lexer/x_decimal_commas.h"

#include <string.h>

// Text that was edited by hand often lacks its last braces, but a program's binary never does.
static void note_end(x_lexer *lexer) {
    if (lexer->body.binary) nfi_x_fail(lexer, NF_ERR_TRUNCATED, "the file ends inside an object");
    if (!lexer->unclosed) nfi_x_warn(lexer, "the file ends with braces still open: it may be cut short");
    lexer->unclosed = true;
}

bool nfi_x_next_child(x_lexer *lexer, x_item *item) {
    NFI_ASSERT(lexer->body.start <= lexer->at && lexer->at <= lexer->body.end);
    do {
        *item = lexer->body.binary ? nfi_x_binary_item(lexer) : nfi_x_text_item(lexer);
    } while (item->kind == X_CLOSE && lexer->depth == 0); // A brace too many.
    if (item->kind == X_REFERENCE) return true;
    if (item->kind == X_END && lexer->depth) note_end(lexer);
    if (item->kind == X_END || item->kind == X_CLOSE) {
        if (lexer->depth) lexer->depth--;
        return false;
    }
    // The deepest frame may still hold a mesh, its materials and their parts.
    enum { LEVELS_IN_A_FRAME = 8 };
    if (++lexer->depth <= NF_MAX_MODEL_DEPTH + LEVELS_IN_A_FRAME) return true;
    nfi_fail_too_deep(lexer->err);
    return nfi_x_fail_here(lexer);
}

void nfi_x_close_lexer(x_lexer *lexer) {
    for (x_item child; nfi_x_next_child(lexer, &child);) nfi_x_skip(lexer, child);
}

void nfi_x_skip(x_lexer *lexer, x_item item) {
    if (item.kind != X_REFERENCE) nfi_x_close_lexer(lexer);
}

bool nfi_x_has_number(x_lexer *lexer) {
    return lexer->body.binary ? nfi_x_binary_has_number(lexer) : nfi_x_text_has_number(lexer);
}

bool nfi_x_has_item(x_lexer *lexer, uint32_t index, uint32_t count, const char *what) {
    if (index >= count) return false;
    if (nfi_x_has_number(lexer)) return true;
    if (lexer->at == lexer->body.end)
        return nfi_x_fail(lexer, NF_ERR_TRUNCATED, "the file ends after %u of %u %s", index, count, what);
    nfi_x_warn(lexer, "%u %s are declared, but only %u follow", count, what, index);
    return false;
}

uint32_t nfi_x_count(x_lexer *lexer, uint32_t values_each, const char *what) {
    uint32_t count = nfi_x_integer(lexer);
    NFI_ASSERT(values_each && lexer->at <= lexer->body.end);
    size_t left = (size_t)(lexer->body.end - lexer->at);
    size_t least_each = (size_t)values_each * (lexer->body.binary ? sizeof(uint32_t) : sizeof "0");
    if (count <= left / least_each) return count;
    nfi_x_fail(lexer, NF_ERR_TRUNCATED, "a count of %u %s is more than the %zu bytes left can hold", count,
               what, left);
    return 0;
}

static inline float read_float(x_lexer *lexer) {
    return nfi_x_finite_float(lexer->body.binary ? nfi_x_binary_number(lexer) : nfi_x_text_number(lexer));
}

static inline void read_floats(x_lexer *lexer, float *values, uint32_t count, bool optional) {
    const uint8_t *start = lexer->at;
    lexer->may_be_decimal_comma = false;
    for (uint32_t i = 0; i < count; i++)
        values[i] = optional && !nfi_x_has_number(lexer) ? 0 : read_float(lexer);
    if (lexer->may_be_decimal_comma && !lexer->failed) nfi_x_reread_with_commas(lexer, start, values, count);
}

void nfi_x_floats(x_lexer *lexer, float *values, uint32_t count) { read_floats(lexer, values, count, false); }

void nfi_x_optional_floats(x_lexer *lexer, float *values, uint32_t count) {
    read_floats(lexer, values, count, true);
}

float nfi_x_float(x_lexer *lexer) {
    float value;
    read_floats(lexer, &value, 1, false);
    return value;
}

nf_vec3 nfi_x_vec3(x_lexer *lexer) {
    float xyz[3];
    read_floats(lexer, xyz, NF_COUNT(xyz), false);
    return (nf_vec3){xyz[0], xyz[1], xyz[2]};
}

nf_color nfi_x_color(x_lexer *lexer) {
    float rgba[4];
    nfi_x_floats(lexer, rgba, NF_COUNT(rgba));
    return (nf_color){rgba[0], rgba[1], rgba[2], rgba[3]};
}

nf_mat4 nfi_x_matrix(x_lexer *lexer) {
    float values[16];
    nfi_x_floats(lexer, values, NF_COUNT(values));
    nf_mat4 matrix;
    memcpy(matrix.m, values, sizeof values);
    // Exporters of 4 by 3 matrices leave anything in the last column.
    for (size_t row = 0; row < 4; row++) matrix.m[row][3] = row == 3;
    return matrix;
}

x_span nfi_x_string(x_lexer *lexer) {
    return lexer->body.binary ? nfi_x_binary_string(lexer) : nfi_x_text_string(lexer);
}
