// Reads the pieces and the files that they include, line by line.
#include "shader/preprocess/state.h"

#include <stdlib.h>

// The next token that is neither skipped nor in a directive.
static nfi_token next_from_source(nfi_preprocessor *pp) {
    for (;;) {
        nfi_open_file *file = pp->file;
        nfi_token token = nfi_lex(&file->lexer);
        if (token.kind == TOKEN_END) {
            if (pp->condition_count > file->outer_conditions)
                nfi_reject(pp->task, pp->conditions[pp->condition_count - 1].place, "this #if has no #endif");
            if (file == pp->files || pp->task->failed) return token;
            pp->file--;
        } else if (token.kind == TOKEN_NEWLINE) {
            file->in_line = false;
        } else if (token.kind == TOKEN_HASH && !file->in_line) {
            nfi_obey_directive(pp, token.place);
            file->has_begun = true;
        } else {
            token.spaced |= !file->in_line;
            file->in_line = file->has_begun = true;
            if (!nfi_is_skipping(pp) && nfi_count_tokens(pp, 1, token.place)) return token;
        }
    }
}

static void reject_stray(nfi_preprocessor *pp, const nfi_token *token) {
    const char *text = token->name->text;
    uint32_t code = text[0] ? nf_utf8_next(&text) : 0;
    if (code > ' ' && code < 127)
        nfi_reject(pp->task, token->place, "the character %c is no part of GLSL", (int)code);
    else
        nfi_reject(pp->task, token->place, "the character U+%04X may stand only in a comment", code);
}

static nfi_token read_piece(nfi_preprocessor *pp, nfi_tokens *tokens) {
    for (;;) {
        nfi_token token = nfi_next_expanded(pp);
        if (!pp->has_version && !pp->desc->lenient)
            nfi_reject(pp->task, token.place, "a shader starts with #version 300 es");
        if (token.kind == TOKEN_STRAY) reject_stray(pp, &token);
        if (token.kind == TOKEN_END || pp->task->failed || !NFI_PUSH(pp->task, tokens, token)) return token;
        pp->has_code = true;
    }
}

bool nfi_preprocess(nfi_task *task, nfi_names *names, const nfi_shader_desc *desc, nfi_tokens *tokens) {
    nfi_preprocessor pp = {.task = task, .names = names, .desc = desc, .supply = next_from_source};
    nfi_define_standard_macros(&pp);
    nfi_token end = {0};
    for (size_t i = 0; i < desc->piece_count && !task->failed; i++) {
        pp.file = NULL;
        if (nfi_open_source(&pp, &desc->pieces[i], (nfi_place){0}) && pp.file) end = read_piece(&pp, tokens);
    }
    if (tokens->count) end.place = tokens->items[tokens->count - 1].place;
    free(pp.read_once.items);
    free(pp.pending.items);
    free(pp.line.items);
    nfi_arena_free(&pp.scratch);
    return !task->failed && NFI_PUSH(task, tokens, end);
}
