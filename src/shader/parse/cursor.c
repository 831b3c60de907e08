// The parser's reading of tokens.
#include "shader/parse/parser.h"

#include <string.h>

const nfi_token *nfi_peek(const nfi_parser *p, size_t ahead) {
    static const nfi_token end = {.kind = TOKEN_END};
    if (p->task->failed) return &end;
    const nfi_token *token = p->token;
    for (; ahead && token->kind != TOKEN_END; ahead--) token++;
    return token;
}

const nfi_token *nfi_advance(nfi_parser *p) {
    const nfi_token *token = nfi_peek(p, 0);
    if (token->kind == TOKEN_END) return token;
    p->shader->end = token->place;
    p->token++;
    return token;
}

nfi_place nfi_here(const nfi_parser *p) { return p->shader->end; }

nfi_keyword nfi_peek_keyword(const nfi_parser *p, size_t ahead) {
    const nfi_token *token = nfi_peek(p, ahead);
    return token->kind == TOKEN_NAME ? (nfi_keyword)token->name->keyword : KEYWORD_NONE;
}

bool nfi_accept(nfi_parser *p, nfi_token_kind kind) { return nfi_peek(p, 0)->kind == kind && nfi_advance(p); }

bool nfi_accept_keyword(nfi_parser *p, nfi_keyword keyword) {
    return nfi_peek_keyword(p, 0) == keyword && nfi_advance(p);
}

bool nfi_expected(nfi_parser *p, const char *what) {
    const nfi_token *token = nfi_peek(p, 0);
    if (nfi_peek_keyword(p, 0) == KEYWORD_RESERVED)
        return nfi_reject(p->task, token->place, "%s is a reserved word in GLSL ES 3.00", token->name->text);
    return nfi_reject(p->task, token->place, "expected %s, not %s", what, nfi_token_text(token));
}

bool nfi_expect(nfi_parser *p, nfi_token_kind kind) {
    // What is missing belongs after the last token, which may be lines before the next.
    return nfi_accept(p, kind) || nfi_reject(p->task, nfi_here(p), "expected %s before %s",
                                             nfi_punctuation_text(kind), nfi_token_text(nfi_peek(p, 0)));
}

nfi_name *nfi_expect_name(nfi_parser *p) {
    if (nfi_peek(p, 0)->kind != TOKEN_NAME || nfi_peek_keyword(p, 0)) {
        nfi_expected(p, "a name");
        return &p->names->spare;
    }
    nfi_name *name = nfi_advance(p)->name;
    if (strncmp(name->text, "gl_", 3) == 0)
        nfi_reject(p->task, nfi_here(p), "%s cannot be declared: names that start with gl_ are reserved",
                   name->text);
    return name;
}

bool nfi_descend(nfi_parser *p) {
    if (p->nesting == NFI_MAX_NESTING)
        return nfi_exceed(p->task, nfi_here(p), "the code is nested too deeply", NFI_MAX_NESTING);
    p->nesting++;
    return true;
}
