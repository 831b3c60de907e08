// Tokens, and the table that keeps one record for each spelling.
#ifndef NFI_SHADER_TOKENS_H
#define NFI_SHADER_TOKENS_H

#include "core/array.h"
#include "shader/task.h"

// X(name, spelling, how tightly it binds as a binary operator). Longer spellings come first.
// clang-format off
#define NFI_PUNCTUATION(X) \
    X(SHIFT_LEFT_ASSIGN, "<<=", 0) X(SHIFT_RIGHT_ASSIGN, ">>=", 0) X(PLUS_ASSIGN, "+=", 0) \
    X(MINUS_ASSIGN, "-=", 0) X(STAR_ASSIGN, "*=", 0) X(SLASH_ASSIGN, "/=", 0) X(PERCENT_ASSIGN, "%=", 0) \
    X(AMPERSAND_ASSIGN, "&=", 0) X(BAR_ASSIGN, "|=", 0) X(CARET_ASSIGN, "^=", 0) X(INCREMENT, "++", 0) \
    X(DECREMENT, "--", 0) X(PASTE, "##", 0) X(OR, "||", 1) X(XOR, "^^", 2) X(AND, "&&", 3) X(EQUAL, "==", 7) \
    X(NOT_EQUAL, "!=", 7) X(AT_MOST, "<=", 8) X(AT_LEAST, ">=", 8) X(SHIFT_LEFT, "<<", 9) \
    X(SHIFT_RIGHT, ">>", 9) X(BAR, "|", 4) X(CARET, "^", 5) X(AMPERSAND, "&", 6) X(LESS, "<", 8) \
    X(GREATER, ">", 8) X(PLUS, "+", 10) X(MINUS, "-", 10) X(STAR, "*", 11) X(SLASH, "/", 11) \
    X(PERCENT, "%", 11) X(ASSIGN, "=", 0) X(BANG, "!", 0) X(TILDE, "~", 0) X(OPEN, "(", 0) X(CLOSE, ")", 0) \
    X(OPEN_SQUARE, "[", 0) X(CLOSE_SQUARE, "]", 0) X(OPEN_BRACE, "{", 0) X(CLOSE_BRACE, "}", 0) \
    X(DOT, ".", 0) X(COMMA, ",", 0) X(COLON, ":", 0) X(SEMICOLON, ";", 0) X(QUESTION, "?", 0) \
    X(HASH, "#", 0)
// clang-format on

typedef enum {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRAY,     // A character that GLSL does not have. It may stand in text that is skipped.
    TOKEN_MACRO_END, // Follows a macro's replacement; from there on the macro may be used again.
#define X(name, spelling, binding) TOKEN_##name,
    NFI_PUNCTUATION(X)
#undef X
        TOKEN_KIND_COUNT
} nfi_token_kind;

typedef struct nfi_macro nfi_macro;
typedef struct nfi_symbol nfi_symbol;

// Equal spellings share one record, which also holds what the spelling means at present.
typedef struct nfi_name {
    const char *text;
    uint32_t length, hash;
    nfi_macro *macro;
    nfi_symbol *symbol;
    uint32_t parameter;       // While a macro is being defined: one more than its place among the parameters.
    uint8_t keyword, builtin; // An nfi_keyword and an nfi_builtin, or zero.
    uint8_t type;             // For a keyword that names a type: which.
} nfi_name;

typedef struct {
    nfi_token_kind kind : 8;
    bool spaced;        // White space comes before it.
    bool is_final;      // A name met within its own macro, which is never replaced.
    uint32_t parameter; // In a macro's body: one more than the number of the parameter that it names.
    nfi_name *name;     // Of a name, a number or a stray character.
    nfi_place place;
} nfi_token;

typedef NFI_ARRAY(nfi_token) nfi_tokens;

typedef struct {
    nfi_task *task;
    nfi_name **slots;
    uint32_t count, capacity;
    nfi_name spare; // Stands in when memory runs out.
} nfi_names;

// Never NULL.
nfi_name *nfi_intern(nfi_names *names, const char *text, size_t length);
void nfi_names_free(nfi_names *names);

const char *nfi_punctuation_text(nfi_token_kind kind);
const char *nfi_token_text(const nfi_token *token);
// Zero if it is no binary operator.
uint32_t nfi_binding_power(nfi_token_kind kind);
// Reads a decimal, octal or hexadecimal number of up to 32 bits. False if the text is none.
bool nfi_read_integer(const char *text, uint32_t *value, bool *is_unsigned);
bool nfi_read_float(const char *text, float *value);

#endif
