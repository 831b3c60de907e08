#include "model/x/lexer/x_lexer_binary.h"
#include "core/assert.h"
#include "core/bytes.h"
#include "model/x/lexer/x_number.h"

#include "model/x/x_tokens.h"

#include <string.h>

enum { TOKEN_SIZE = 2, COUNT_SIZE = 4, GUID_SIZE = 16 };

static size_t bytes_left(const x_lexer *lexer) { return (size_t)(lexer->body.end - lexer->at); }

// NULL, with a failure, if the file runs short.
static const uint8_t *take(x_lexer *lexer, size_t size) {
    if (size > bytes_left(lexer)) {
        nfi_x_fail(lexer, NF_ERR_TRUNCATED, "the file ends inside a token");
        return NULL;
    }
    lexer->at += size;
    return lexer->at - size;
}

static uint32_t take_count(x_lexer *lexer) {
    const uint8_t *bytes = take(lexer, COUNT_SIZE);
    return bytes ? nfi_get_le32(bytes) : 0;
}

static x_span take_text(x_lexer *lexer) {
    uint32_t length = take_count(lexer);
    const uint8_t *bytes = take(lexer, length);
    return bytes ? (x_span){bytes, length} : (x_span){lexer->at, 0};
}

// The next token that means something, which is left to be taken.
static x_token peek(x_lexer *lexer) {
    NFI_ASSERT(!lexer->list_left); // Values are not tokens.
    while (bytes_left(lexer) >= TOKEN_SIZE) {
        x_token token = (x_token)nfi_get_le16(lexer->at);
        if (token != X_TOKEN_PADDING && token != X_TOKEN_COMMA && token != X_TOKEN_SEMICOLON &&
            token != X_TOKEN_GUID)
            return token;
        take(lexer, TOKEN_SIZE);
        if (token == X_TOKEN_GUID && take(lexer, GUID_SIZE))
            lexer->guid = (x_span){lexer->at - GUID_SIZE, GUID_SIZE};
    }
    lexer->at = lexer->body.end;
    return X_TOKEN_END;
}

static bool accept(x_lexer *lexer, x_token token) { return peek(lexer) == token && take(lexer, TOKEN_SIZE); }

static size_t value_size(const x_lexer *lexer) {
    return lexer->list_of_floats && lexer->body.float64 ? sizeof(double) : sizeof(uint32_t);
}

bool nfi_x_binary_has_number(x_lexer *lexer) {
    while (!lexer->list_left) {
        x_token token = peek(lexer);
        if (token != X_TOKEN_INTEGER && token != X_TOKEN_INTEGER_LIST && token != X_TOKEN_FLOAT_LIST)
            return false;
        lexer->at += TOKEN_SIZE;
        lexer->list_of_floats = token == X_TOKEN_FLOAT_LIST;
        uint32_t count = token == X_TOKEN_INTEGER ? 1 : take_count(lexer);
        if (count > bytes_left(lexer) / value_size(lexer))
            return nfi_x_fail(lexer, NF_ERR_TRUNCATED,
                              "a count of %u values is more than the %zu bytes left can hold", count,
                              bytes_left(lexer));
        lexer->list_left = count;
    }
    return true;
}

double nfi_x_binary_number(x_lexer *lexer) {
    if (!lexer->list_left && !nfi_x_binary_has_number(lexer)) return nfi_x_fail_no_number(lexer);
    const uint8_t *bytes = lexer->at;
    lexer->at += value_size(lexer);
    lexer->list_left--;
    if (!lexer->list_of_floats) return nfi_get_le32(bytes);
    if (!lexer->body.float64) return nfi_x_float_from_bits(nfi_get_le32(bytes));
    uint64_t bits = nfi_get_le64(bytes);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

x_span nfi_x_binary_string(x_lexer *lexer) {
    return !lexer->list_left && accept(lexer, X_TOKEN_STRING) ? take_text(lexer) : (x_span){lexer->at, 0};
}

static x_span take_name(x_lexer *lexer) {
    return accept(lexer, X_TOKEN_NAME) ? take_text(lexer) : (x_span){lexer->at, 0};
}

static void skip_values(x_lexer *lexer) {
    while (nfi_x_binary_has_number(lexer)) {
        NFI_ASSERT(lexer->list_left <= bytes_left(lexer) / value_size(lexer)); // Checked as it opened.
        lexer->at += lexer->list_left * value_size(lexer);
        lexer->list_left = 0;
    }
}

// Punctuation and the names of types, which declarations use.
static bool has_no_data(x_token token) {
    return (token > X_TOKEN_CLOSE && token < X_TOKEN_COMMA) ||
           (token >= X_TOKEN_WORD && token <= X_TOKEN_ARRAY);
}

static void pass_unknown_token(x_lexer *lexer, x_token token) {
    if (lexer->depth)
        nfi_x_fail(lexer, NF_ERR_FORMAT, "%u is not a token of the binary form", (unsigned)token);
    nfi_x_warn(lexer, "%zu bytes after the last object are not tokens, and are left out", bytes_left(lexer));
    lexer->passed_junk = true;
    lexer->at = lexer->body.end;
}

x_item nfi_x_binary_item(x_lexer *lexer) {
    for (;;) {
        skip_values(lexer);
        x_token token = peek(lexer);
        lexer->guid = (x_span){0};
        if (token == X_TOKEN_END) return (x_item){X_END};
        if (accept(lexer, X_TOKEN_CLOSE)) return (x_item){X_CLOSE};
        if (accept(lexer, X_TOKEN_OPEN)) {
            x_span name = take_name(lexer);
            x_kind kind = accept(lexer, X_TOKEN_CLOSE) ? X_REFERENCE : X_UNKNOWN;
            return (x_item){kind, name, lexer->guid};
        }
        if (token == X_TOKEN_NAME || token == X_TOKEN_TEMPLATE) {
            x_kind kind = accept(lexer, X_TOKEN_TEMPLATE) ? X_DECLARATION : nfi_x_kind_of(take_name(lexer));
            x_span name = take_name(lexer);
            if (accept(lexer, X_TOKEN_OPEN)) {
                peek(lexer); // Passes the object's GUID.
                return (x_item){kind, name, lexer->guid};
            }
        } else if (token == X_TOKEN_STRING) {
            nfi_x_binary_string(lexer);
        } else if (has_no_data(token)) {
            take(lexer, TOKEN_SIZE);
        } else {
            pass_unknown_token(lexer, token);
        }
    }
}
