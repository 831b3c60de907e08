#include "shader/compose/outline.h"

#include "shader/compose/engine_files.h"

bool nfi_token_is(const nfi_token *token, const char *word) {
    return token->kind == TOKEN_NAME && strcmp(token->name->text, word) == 0;
}

static void note_storage(nfi_item *item, nfi_token *word) {
    static const char *const words[] = {[NFI_ITEM_UNIFORM] = "uniform",
                                        [NFI_ITEM_IN] = "in",
                                        [NFI_ITEM_OUT] = "out",
                                        [NFI_ITEM_VARYING] = "varying"};
    for (nfi_item_storage storage = NFI_ITEM_UNIFORM; storage <= NFI_ITEM_VARYING; storage++) {
        if (item->storage || !nfi_token_is(word, words[storage])) continue;
        item->storage = storage;
        item->qualifier = word;
    }
}

// A function starts with perhaps a precision, then a type and a name. Whatever has more words before its
// bracket lacks a semicolon, which is for the parser to say.
static void read_head(nfi_item *item) {
    uint32_t words = 0, depth = 0;
    for (nfi_token *token = item->first;; token++) {
        switch (token->kind) {
        case TOKEN_NAME:
            if (depth) break;
            words++;
            item->name = token;
            note_storage(item, token);
            break;
        case TOKEN_OPEN:
            if (!depth && item->name && !nfi_token_is(item->name, "layout")) {
                item->is_function = item->name == token - 1 && !item->storage && (words == 2 || words == 3);
                return;
            }
            depth++;
            break;
        case TOKEN_OPEN_SQUARE: depth++; break;
        case TOKEN_CLOSE:
        case TOKEN_CLOSE_SQUARE: depth -= depth > 0; break;
        case TOKEN_ASSIGN:
        case TOKEN_COMMA:
            if (depth) break;
            return;
        case TOKEN_OPEN_BRACE:
        case TOKEN_CLOSE_BRACE:
        case TOKEN_SEMICOLON:
        case TOKEN_END: return;
        default: break;
        }
    }
}

static bool find_end(nfi_task *task, nfi_item *item) {
    const nfi_token *opening = NULL;
    uint32_t depth = 0;
    nfi_token *token = item->first;
    for (; token->kind != TOKEN_END; token++) {
        bool closes = token->kind == TOKEN_CLOSE_BRACE;
        if (closes && !depth) return nfi_reject(task, token->place, "this } has no {");
        if (token->kind == TOKEN_OPEN_BRACE && !depth++) opening = token;
        depth -= closes;
        bool is_body =
            item->is_function || (opening && opening > item->first && opening[-1].kind == TOKEN_CLOSE);
        if (depth || !(token->kind == TOKEN_SEMICOLON || (closes && is_body))) continue;
        item->end = token + 1;
        item->has_braces = opening;
        return true;
    }
    return depth ? nfi_reject(task, opening->place, "this { has no }")
                 : nfi_reject(task, token->place, "expected ; before the end");
}

bool nfi_outline_make(nfi_task *task, nfi_token *tokens, nfi_outline *outline) {
    while (tokens->kind != TOKEN_END) {
        nfi_item item = {.first = tokens, .is_engines = nfi_is_engine_file(tokens->place.file)};
        read_head(&item);
        if (!find_end(task, &item) || !NFI_PUSH(task, outline, item)) return false;
        tokens = item.end;
    }
    return true;
}
