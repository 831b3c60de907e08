// What the preprocessor's files share. Each calls only those above it here; preprocess.c stands on all.
#ifndef NFI_SHADER_PREPROCESS_STATE_H
#define NFI_SHADER_PREPROCESS_STATE_H

#include "shader/preprocess/lexer.h"
#include "shader/preprocess/preprocess.h"

typedef enum { MACRO_USERS, MACRO_FIXED, MACRO_LINE, MACRO_FILE } nfi_macro_kind;

struct nfi_macro {
    nfi_macro_kind kind;
    bool takes_arguments, is_expanding;
    nfi_name **parameters;
    const nfi_token *body;
    size_t parameter_count, body_count;
};

typedef struct {
    nfi_lexer lexer;
    const char *name;        // As it was opened, whatever #line says later.
    uint32_t number;         // For __FILE__.
    size_t outer_conditions; // Those that were open when it began.
    bool in_line, has_begun; // A token has been read on this line; in this file.
} nfi_open_file;

typedef struct {
    nfi_place place;
    bool is_active, was_taken, has_else;
} nfi_condition;

typedef struct nfi_preprocessor nfi_preprocessor;

struct nfi_preprocessor {
    nfi_task *task;
    nfi_names *names;
    const nfi_shader_desc *desc;
    nfi_arena scratch;
    nfi_open_file files[NFI_MAX_INCLUDE_DEPTH + 1], *file;
    nfi_condition conditions[NFI_MAX_NESTING];
    size_t condition_count, source_bytes, token_count;
    NFI_ARRAY(const char *) read_once;         // Files that said `#pragma once`.
    nfi_tokens pending;                        // To be read before the source, the last first.
    nfi_token (*supply)(nfi_preprocessor *pp); // Gives the expander its input when none is pending.
    nfi_tokens line;                           // The rest of the directive in hand.
    nfi_name *defined;
    uint32_t depth;
    bool has_version, has_code, in_condition;
};

// sources.c
bool nfi_open_source(nfi_preprocessor *pp, const nfi_shader_source *source, nfi_place from);
bool nfi_count_tokens(nfi_preprocessor *pp, size_t count, nfi_place place);
bool nfi_is_skipping(const nfi_preprocessor *pp);

// macros.c. The first two work on pp->line.
void nfi_define_macro(nfi_preprocessor *pp, nfi_place place);
void nfi_undefine_macro(nfi_preprocessor *pp, nfi_place place);
void nfi_define_standard_macros(nfi_preprocessor *pp);

// expand.c
nfi_token nfi_next_unexpanded(nfi_preprocessor *pp);
nfi_token nfi_next_expanded(nfi_preprocessor *pp);
// Makes these the next tokens, followed by a TOKEN_END that the caller must read.
void nfi_read_next(nfi_preprocessor *pp, const nfi_token *tokens, size_t count, nfi_place place);

// condition.c: evaluates pp->line, which holds up to `most` integer expressions. Returns how many.
size_t nfi_evaluate_line(nfi_preprocessor *pp, nfi_place place, int32_t *values, size_t most);

// directives.c: obeys the line whose # has just been read.
void nfi_obey_directive(nfi_preprocessor *pp, nfi_place place);

#endif
