// Replaces macros. A replacement goes back in front of the input, where it is read again.
// It knows nothing of lines: a directive may stand among a macro's arguments, and the supplier deals with it.
#include "shader/preprocess/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t first, count;
} span;

// The tokens of one use of a macro: its arguments as written and as expanded, and then its replacement.
typedef struct {
    nfi_tokens tokens;
    span *written, *expanded;
} macro_use;

static void push_back(nfi_preprocessor *pp, const nfi_token *tokens, size_t count, nfi_token last) {
    if (!nfi_count_tokens(pp, count + 1, last.place) || !NFI_PUSH(pp->task, &pp->pending, last)) return;
    while (count && NFI_PUSH(pp->task, &pp->pending, tokens[count - 1])) count--;
}

void nfi_read_next(nfi_preprocessor *pp, const nfi_token *tokens, size_t count, nfi_place place) {
    push_back(pp, tokens, count, (nfi_token){.kind = TOKEN_END, .place = place});
}

nfi_token nfi_next_unexpanded(nfi_preprocessor *pp) {
    while (!pp->task->failed) {
        if (!pp->pending.count) return pp->supply(pp);
        nfi_token token = pp->pending.items[--pp->pending.count];
        if (token.kind == TOKEN_NAME && token.name->macro && token.name->macro->is_expanding)
            token.is_final = true;
        if (token.kind != TOKEN_MACRO_END) return token;
        if (token.name->macro) token.name->macro->is_expanding = false;
    }
    return (nfi_token){.kind = TOKEN_END};
}

// Reads up to the closing bracket, and moves *place there.
static bool read_arguments(nfi_preprocessor *pp, const nfi_name *name, const nfi_macro *macro, macro_use *use,
                           nfi_place *place) {
    size_t given = 0, first = 0, depth = 0;
    for (;;) {
        nfi_token token = nfi_next_unexpanded(pp);
        if (token.kind == TOKEN_END)
            return nfi_reject(pp->task, *place, "the arguments of %s never end", name->text);
        if (depth || (token.kind != TOKEN_COMMA && token.kind != TOKEN_CLOSE)) {
            depth += token.kind == TOKEN_OPEN;
            depth -= token.kind == TOKEN_CLOSE;
            if (!NFI_PUSH(pp->task, &use->tokens, token)) return false;
            continue;
        }
        if (given < macro->parameter_count) use->written[given] = (span){first, use->tokens.count - first};
        given++;
        first = use->tokens.count;
        if (token.kind == TOKEN_COMMA) continue;
        if (given == 1 && !first && !macro->parameter_count) given = 0;
        *place = token.place;
        return given == macro->parameter_count ||
               nfi_reject(pp->task, *place, "the macro %s takes %zu arguments, not %zu", name->text,
                          macro->parameter_count, given);
    }
}

static span expand_argument(nfi_preprocessor *pp, macro_use *use, span written, nfi_place place) {
    size_t first = use->tokens.count;
    if (!written.count) return written;
    if (++pp->depth > NFI_MAX_NESTING)
        nfi_exceed(pp->task, place, "macros are nested too deeply", NFI_MAX_NESTING);
    nfi_read_next(pp, use->tokens.items + written.first, written.count, place);
    for (nfi_token token = nfi_next_expanded(pp); token.kind != TOKEN_END; token = nfi_next_expanded(pp))
        (void)NFI_PUSH(pp->task, &use->tokens, token);
    pp->depth--;
    return (span){first, use->tokens.count - first};
}

static void paste(nfi_preprocessor *pp, nfi_token *left, const nfi_token *right) {
    char text[2 * NFI_MAX_NAME_BYTES + 1];
    int length = snprintf(text, sizeof text, "%s%s", nfi_token_text(left), nfi_token_text(right));
    const char *no_splices = NULL;
    nfi_lexer lexer = {
        .names = pp->names, .at = text, .end = text + length, .splices = &no_splices, .place = left->place};
    nfi_count_tokens(pp, (size_t)length / 16, left->place);
    nfi_token joined = nfi_lex(&lexer);
    if (lexer.at != lexer.end || joined.kind == TOKEN_END)
        nfi_reject(pp->task, left->place, "## makes %s, which is not one token", text);
    *left = joined;
}

static void substitute(nfi_preprocessor *pp, const nfi_macro *macro, macro_use *use, nfi_place place) {
    nfi_tokens *tokens = &use->tokens;
    size_t operand_start = tokens->count; // Of what a ## has on its left, which may be empty.
    for (size_t i = 0; i < macro->body_count && nfi_count_tokens(pp, 1, place); i++) {
        nfi_token token = macro->body[i];
        if (token.kind == TOKEN_PASTE) continue;
        bool joins = i && macro->body[i - 1].kind == TOKEN_PASTE;
        bool is_operand = joins || (i + 1 < macro->body_count && macro->body[i + 1].kind == TOKEN_PASTE);
        if (!joins) operand_start = tokens->count;
        span source = {.count = 1};
        if (token.parameter) source = (is_operand ? use->written : use->expanded)[token.parameter - 1];
        token.place = place;
        for (size_t j = 0; j < source.count && nfi_count_tokens(pp, j > 0, place); j++) {
            nfi_token next = token.parameter ? tokens->items[source.first + j] : token;
            if (joins && !j && tokens->count > operand_start)
                paste(pp, &tokens->items[tokens->count - 1], &next);
            else
                (void)NFI_PUSH(pp->task, tokens, next);
        }
    }
}

static void replace(nfi_preprocessor *pp, nfi_name *name, nfi_macro *macro, nfi_place place) {
    macro_use use = {.written = calloc(2 * macro->parameter_count + 1, sizeof(span))};
    if (!use.written) {
        nfi_out_of_memory(pp->task);
        return;
    }
    use.expanded = use.written + macro->parameter_count;
    if (!macro->takes_arguments || read_arguments(pp, name, macro, &use, &place)) {
        for (size_t i = 0; i < macro->parameter_count; i++)
            use.expanded[i] = expand_argument(pp, &use, use.written[i], place);
        size_t first = use.tokens.count;
        substitute(pp, macro, &use, place);
        push_back(pp, use.tokens.items ? use.tokens.items + first : NULL, use.tokens.count - first,
                  (nfi_token){.kind = TOKEN_MACRO_END, .name = name, .place = place});
        if (name->macro) name->macro->is_expanding = true;
    }
    free(use.tokens.items);
    free(use.written);
}

static nfi_token number_token(nfi_preprocessor *pp, uint32_t value, nfi_place place) {
    char text[16];
    size_t length = (size_t)snprintf(text, sizeof text, "%u", value);
    return (nfi_token){.kind = TOKEN_NUMBER, .name = nfi_intern(pp->names, text, length), .place = place};
}

nfi_token nfi_next_expanded(nfi_preprocessor *pp) {
    for (;;) {
        nfi_token token = nfi_next_unexpanded(pp);
        if (token.kind != TOKEN_NAME || !token.name->macro || token.is_final) return token;
        if (pp->in_condition && token.name == pp->defined) return token;
        nfi_macro *macro = token.name->macro;
        if (macro->kind == MACRO_LINE) return number_token(pp, token.place.line, token.place);
        if (macro->kind == MACRO_FILE) return number_token(pp, pp->file->number, token.place);
        if (macro->takes_arguments) {
            nfi_token next = nfi_next_unexpanded(pp);
            if (next.kind != TOKEN_OPEN) {
                push_back(pp, NULL, 0, next);
                return token;
            }
        }
        replace(pp, token.name, macro, token.place);
    }
}
