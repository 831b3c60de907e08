// Cuts one source into tokens.
#ifndef NFI_SHADER_PREPROCESS_LEXER_H
#define NFI_SHADER_PREPROCESS_LEXER_H

#include "shader/tokens.h"

typedef struct {
    nfi_names *names;
    const char *at, *end;
    const char **splices; // Where a backslash joined two lines, ending with NULL.
    nfi_place place;
} nfi_lexer;

// Copies the text into `scratch`.
bool nfi_lexer_open(nfi_lexer *lexer, nfi_names *names, nfi_arena *scratch, const char *file,
                    const char *text, size_t size);
// TOKEN_END at the end, and after any error.
nfi_token nfi_lex(nfi_lexer *lexer);
// Takes "text" or <text> if that comes next on the line. Otherwise NULL.
const char *nfi_lex_quoted(nfi_lexer *lexer);

#endif
