// Reads the pieces and the files that they include, line by line.
#include "shader/preprocess/state.h"

#include <stdlib.h>
#include <string.h>

bool nfi_count_tokens(nfi_preprocessor *pp, size_t count, nfi_place place) {
    pp->token_count += count;
    if (pp->token_count <= NFI_MAX_TOKENS) return !pp->task->failed;
    return nfi_exceed(pp->task, place, "the source and its macros make too many tokens", NFI_MAX_TOKENS);
}

bool nfi_open_source(nfi_preprocessor *pp, const nfi_shader_source *source, nfi_place from) {
    const char *name = source->name ? source->name : "shader", *text = source->text ? source->text : "";
    name = nfi_intern(pp->names, name, strlen(name))->text;
    if (!from.file) from.file = name;
    for (size_t i = 0; i < pp->read_once.count; i++)
        if (pp->read_once.items[i] == name) return true;
    size_t size = source->size ? source->size : strlen(text);
    if (size > NFI_MAX_SOURCE_BYTES - pp->source_bytes)
        return nfi_exceed(pp->task, from, "the source has too many bytes", NFI_MAX_SOURCE_BYTES);
    pp->source_bytes += size;
    if (pp->file == pp->files + NFI_MAX_INCLUDE_DEPTH)
        return nfi_exceed(pp->task, from, "#include is nested too deeply", NFI_MAX_INCLUDE_DEPTH);
    nfi_open_file file = {.name = name, .outer_conditions = pp->condition_count};
    if (!nfi_lexer_open(&file.lexer, pp->names, &pp->scratch, name, text, size)) return false;
    pp->file = pp->file ? pp->file + 1 : pp->files;
    *pp->file = file;
    return true;
}

bool nfi_is_skipping(const nfi_preprocessor *pp) {
    return pp->condition_count && !pp->conditions[pp->condition_count - 1].is_active;
}

nfi_token nfi_next_from_source(nfi_preprocessor *pp) {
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
    nfi_preprocessor pp = {.task = task, .names = names, .desc = desc};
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
