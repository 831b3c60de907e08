#include "model/x/lexer/x_state.h"

#include "core/error.h"

enum { MOST_WARNINGS = 50 };

static size_t current_line(x_lexer *lexer) {
    if (lexer->body.binary) return 0;
    const uint8_t *at = lexer->counted_to ? lexer->counted_to : lexer->body.origin;
    for (; at < lexer->at; at++)
        lexer->counted_lines += *at == '\n' || (*at == '\r' && (at + 1 == lexer->body.end || at[1] != '\n'));
    lexer->counted_to = at;
    return lexer->counted_lines + 1;
}

static void locate(x_lexer *lexer, nf_error *err, const char *file) {
    nf_error_locate(err, file, current_line(lexer), (size_t)(lexer->at - lexer->body.origin));
}

bool nfi_x_fail_here(x_lexer *lexer) {
    if (!lexer->failed) locate(lexer, lexer->err, NULL);
    lexer->failed = true;
    lexer->at = lexer->body.end;
    lexer->list_left = 0;
    return false;
}

bool nfi_x_fail(x_lexer *lexer, nf_status code, const char *format, ...) {
    if (lexer->failed) return false;
    va_list arguments;
    va_start(arguments, format);
    nfi_fail_list(lexer->err, code, format, arguments);
    va_end(arguments);
    return nfi_x_fail_here(lexer);
}

bool nfi_x_fail_memory(x_lexer *lexer) {
    if (!lexer->failed) nfi_fail_memory(lexer->err);
    return nfi_x_fail_here(lexer);
}

bool nfi_x_fail_no_number(x_lexer *lexer) {
    if (lexer->at == lexer->body.end)
        return nfi_x_fail(lexer, NF_ERR_TRUNCATED, "the file ends where a number should be");
    return nfi_x_fail(lexer, NF_ERR_FORMAT, "a number is missing: a count may be larger than its list");
}

void nfi_x_warn(x_lexer *lexer, const char *format, ...) {
    if (lexer->failed || !lexer->log.warn || lexer->warning_count > MOST_WARNINGS) return;
    nf_error warning;
    va_list arguments;
    va_start(arguments, format);
    nfi_fail_list(&warning, NF_OK, format, arguments);
    va_end(arguments);
    if (lexer->warning_count++ == MOST_WARNINGS) nf_fail(&warning, NF_OK, "further warnings are left out");
    if (lexer->at < lexer->body.end)
        locate(lexer, &warning, lexer->path);
    else
        nf_error_locate(&warning, lexer->path, 0, 0);
    lexer->log.warn(lexer->log.user, &warning);
}
