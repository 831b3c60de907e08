// Cuts a source's tokens into its functions and declarations, without parsing them.
#ifndef NFI_SHADER_COMPOSE_OUTLINE_H
#define NFI_SHADER_COMPOSE_OUTLINE_H

#include "shader/tokens.h"

typedef enum {
    NFI_ITEM_OTHER,
    NFI_ITEM_UNIFORM,
    NFI_ITEM_IN,
    NFI_ITEM_OUT,
    NFI_ITEM_VARYING
} nfi_item_storage;

typedef struct {
    nfi_token *first, *end;
    const nfi_token *name; // The function's, or the first that is declared. NULL if there is none.
    nfi_token *qualifier;  // The word that gives `storage`.
    nfi_item_storage storage;
    bool is_function, has_braces, is_engines;
} nfi_item;

typedef NFI_ARRAY(nfi_item) nfi_outline;

// `tokens` ends with TOKEN_END. It fails if braces do not pair, or the last item does not end.
bool nfi_outline_make(nfi_task *task, nfi_token *tokens, nfi_outline *outline);
bool nfi_token_is(const nfi_token *token, const char *word);

#endif
