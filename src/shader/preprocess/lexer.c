#include "shader/preprocess/lexer.h"

#include <string.h>

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_'; }
static bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\v' || c == '\f'; }

static size_t line_end_length(const char *at, const char *end) {
    if (at == end || (*at != '\r' && *at != '\n')) return 0;
    return *at == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
}

bool nfi_lexer_open(nfi_lexer *lexer, nfi_names *names, nfi_arena *scratch, const char *file,
                    const char *text, size_t size) {
    nfi_place place = {.file = file, .line = 1};
    const char *end = text + size;
    if (size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0))
        return nfi_reject(names->task, place, "the file is UTF-16; save it as UTF-8");
    if (size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) text += 3;
    size_t backslashes = 0;
    for (const char *at = text; at < end; at++) backslashes += *at == '\\';
    char *copy = nfi_arena_take(scratch, size + 1, 1), *to = copy;
    const char **splices = NFI_ARENA_NEW(scratch, const char *, backslashes + 1), **splice = splices;
    if (!copy || !splices) return nfi_out_of_memory(names->task);
    while (text < end) {
        size_t line_end = line_end_length(text, end);
        if (line_end) {
            *to++ = '\n';
            text += line_end;
        } else if (*text == '\\' && line_end_length(text + 1, end)) {
            *splice++ = to;
            text += 1 + line_end_length(text + 1, end);
        } else {
            *to++ = *text++;
        }
    }
    *to = '\0';
    *lexer = (nfi_lexer){.names = names, .at = copy, .end = to, .splices = splices, .place = place};
    return true;
}

static void skip_block_comment(nfi_lexer *lexer) {
    nfi_place start = lexer->place;
    for (lexer->at += 2; lexer->at < lexer->end; lexer->at++) {
        if (lexer->at[0] == '*' && lexer->at[1] == '/') {
            lexer->at += 2;
            return;
        }
        lexer->place.line += *lexer->at == '\n';
    }
    nfi_reject(lexer->names->task, start, "this comment never ends");
}

static bool skip_space(nfi_lexer *lexer) {
    const char *start = lexer->at;
    for (;;) {
        for (; *lexer->splices && *lexer->splices <= lexer->at; lexer->splices++) lexer->place.line++;
        if (is_blank(*lexer->at))
            lexer->at++;
        else if (lexer->at[0] == '/' && lexer->at[1] == '*')
            skip_block_comment(lexer);
        else if (lexer->at[0] == '/' && lexer->at[1] == '/')
            while (lexer->at < lexer->end && *lexer->at != '\n') lexer->at++;
        else
            return lexer->at != start;
    }
}

// Takes letters too, so that `1x` is one bad number.
static const char *number_end(const char *at) {
    bool is_hexadecimal = at[0] == '0' && (at[1] | 32) == 'x';
    for (at++;; at++) {
        bool is_exponent_sign = (*at == '+' || *at == '-') && (at[-1] | 32) == 'e' && !is_hexadecimal;
        if (!is_digit(*at) && !is_letter(*at) && *at != '.' && !is_exponent_sign) return at;
    }
}

static nfi_token_kind take_punctuation(nfi_lexer *lexer) {
    static const char spellings[][4] = {
#define X(name, spelling, binding) spelling,
        NFI_PUNCTUATION(X)
#undef X
    };
    for (size_t i = 0; i < NF_COUNT(spellings); i++) {
        if (spellings[i][0] != *lexer->at || strncmp(spellings[i], lexer->at, strlen(spellings[i])) != 0)
            continue;
        lexer->at += strlen(spellings[i]);
        return (nfi_token_kind)(TOKEN_MACRO_END + 1 + i);
    }
    return TOKEN_STRAY;
}

nfi_token nfi_lex(nfi_lexer *lexer) {
    nfi_token token = {.spaced = skip_space(lexer)};
    token.place = lexer->place;
    const char *start = lexer->at;
    if (start == lexer->end || lexer->names->task->failed) return token;
    if (*start == '\n') {
        lexer->at++;
        lexer->place.line++;
        token.kind = TOKEN_NEWLINE;
        return token;
    }
    if (is_letter(*start)) {
        while (is_letter(*lexer->at) || is_digit(*lexer->at)) lexer->at++;
        token.kind = TOKEN_NAME;
    } else if (is_digit(*start) || (*start == '.' && is_digit(start[1]))) {
        lexer->at = number_end(start);
        token.kind = TOKEN_NUMBER;
    } else {
        token.kind = take_punctuation(lexer);
        if (token.kind != TOKEN_STRAY) return token;
        nf_utf8_next(&lexer->at);
        if (lexer->at == start) lexer->at++;
    }
    if (lexer->at - start > NFI_MAX_NAME_BYTES) {
        nfi_exceed(lexer->names->task, token.place, "a name or number has too many characters",
                   NFI_MAX_NAME_BYTES);
        return (nfi_token){.place = token.place};
    }
    token.name = nfi_intern(lexer->names, start, (size_t)(lexer->at - start));
    return token;
}

const char *nfi_lex_quoted(nfi_lexer *lexer) {
    skip_space(lexer);
    if (*lexer->at != '"' && *lexer->at != '<') return NULL;
    const char *start = lexer->at + 1;
    size_t length = strcspn(start, *lexer->at == '"' ? "\"\n" : ">\n");
    if (start[length] == '\n' || !start[length]) return NULL;
    lexer->at = start + length + 1;
    return nfi_intern(lexer->names, start, length)->text;
}
