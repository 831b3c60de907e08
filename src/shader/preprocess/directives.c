// The lines that start with #.
#include "shader/preprocess/state.h"

#include <stdio.h>
#include <string.h>

// Returns quoted text at the line's end if `quoted` allows it.
static const char *read_line(nfi_preprocessor *pp, bool quoted) {
    const char *text = NULL;
    pp->line.count = 0;
    for (;;) {
        if (quoted && !text) text = nfi_lex_quoted(&pp->file->lexer);
        nfi_token token = nfi_lex(&pp->file->lexer);
        if (token.kind == TOKEN_END || token.kind == TOKEN_NEWLINE) return text;
        if (!nfi_count_tokens(pp, 1, token.place) || !NFI_PUSH(pp->task, &pp->line, token)) return text;
    }
}

static bool word_is(const nfi_preprocessor *pp, size_t index, const char *text) {
    return index < pp->line.count && strcmp(nfi_token_text(&pp->line.items[index]), text) == 0;
}

static bool is_true(nfi_preprocessor *pp, const char *directive, nfi_place place) {
    if (strcmp(directive, "if") == 0 || strcmp(directive, "elif") == 0) {
        int32_t value = 0;
        pp->in_condition = true;
        nfi_evaluate_line(pp, place, &value, 1);
        pp->in_condition = false;
        return value != 0;
    }
    if (pp->line.count != 1 || pp->line.items[0].kind != TOKEN_NAME)
        return nfi_reject(pp->task, place, "#%s takes one name", directive);
    return (pp->line.items[0].name->macro != NULL) == (strcmp(directive, "ifdef") == 0);
}

static void open_condition(nfi_preprocessor *pp, const char *directive, nfi_place place) {
    if (pp->condition_count == NFI_MAX_NESTING) {
        nfi_exceed(pp->task, place, "#if is nested too deeply", NFI_MAX_NESTING);
        return;
    }
    bool is_skipped = nfi_is_skipping(pp), is_active = !is_skipped && is_true(pp, directive, place);
    pp->conditions[pp->condition_count++] =
        (nfi_condition){.place = place, .is_active = is_active, .was_taken = is_active || is_skipped};
}

static bool continue_condition(nfi_preprocessor *pp, const char *directive, nfi_place place) {
    if (pp->condition_count == pp->file->outer_conditions)
        return nfi_reject(pp->task, place, "this #%s has no #if", directive);
    nfi_condition *condition = &pp->conditions[pp->condition_count - 1];
    bool is_elif = strcmp(directive, "elif") == 0;
    bool is_read = pp->condition_count == 1 || condition[-1].is_active;
    if (!is_elif && pp->line.count && is_read && !pp->desc->lenient)
        return nfi_reject(pp->task, place, "nothing may follow #%s on its line", directive);
    if (strcmp(directive, "endif") == 0) {
        pp->condition_count--;
        return true;
    }
    if (condition->has_else) return nfi_reject(pp->task, place, "#%s comes after #else", directive);
    condition->has_else = !is_elif;
    condition->is_active = !condition->was_taken && (!is_elif || is_true(pp, directive, place));
    condition->was_taken |= condition->is_active;
    return true;
}

static void include(nfi_preprocessor *pp, const char *name, nfi_place place) {
    if (!name || pp->line.count) {
        nfi_reject(pp->task, place, "#include takes one \"name\"");
        return;
    }
    if (!pp->desc->resolve) {
        nfi_reject(pp->task, place, "there is nowhere to include \"%s\" from", name);
        return;
    }
    nfi_shader_source found = {.name = name};
    nf_error why = {.code = NF_ERR_NOT_FOUND, .cause = "there is no such file"};
    if (pp->desc->resolve(pp->desc->user, name, pp->file->name, &found, &why)) {
        nfi_open_source(pp, &found, place);
        return;
    }
    nfi_reject(pp->task, place, "cannot include \"%s\": %s", name, why.cause);
    if (pp->task->err) pp->task->err->code = why.code;
}

static void check_version(nfi_preprocessor *pp, nfi_place place) {
    if (pp->line.count != 2 || !word_is(pp, 0, "300") || !word_is(pp, 1, "es"))
        nfi_reject(pp->task, place, "the only version is #version 300 es");
    if (!pp->desc->lenient && (pp->file->has_begun || pp->has_version))
        nfi_reject(pp->task, place, "#version must come first");
    pp->has_version = true;
}

static void check_extension(nfi_preprocessor *pp, nfi_place place) {
    bool is_optional = word_is(pp, 2, "warn") || word_is(pp, 2, "disable");
    if (pp->line.count != 3 || pp->line.items[0].kind != TOKEN_NAME || !word_is(pp, 1, ":") ||
        !(is_optional || word_is(pp, 2, "enable") || word_is(pp, 2, "require")))
        nfi_reject(pp->task, place, "#extension takes a name, a colon, and require, enable, warn or disable");
    else if (word_is(pp, 0, "all") && !is_optional)
        nfi_reject(pp->task, place, "all extensions can only be warned of or disabled");
    else if (word_is(pp, 2, "require"))
        nfi_reject(pp->task, place, "the extension %s is not supported", nfi_token_text(pp->line.items));
    else if (pp->has_code && !pp->desc->lenient)
        nfi_reject(pp->task, place, "#extension must come before any code");
}

static void set_line(nfi_preprocessor *pp, const char *file, nfi_place place) {
    int32_t values[2] = {0};
    if (nfi_evaluate_line(pp, place, values, 2) == 2) pp->file->number = (uint32_t)values[1];
    if (values[0] < 0) nfi_reject(pp->task, place, "a line's number cannot be negative");
    pp->file->lexer.place.line = (uint32_t)values[0];
    if (file) pp->file->lexer.place.file = file;
}

static void report_error(nfi_preprocessor *pp, nfi_place place) {
    char text[400] = "";
    size_t used = 0;
    for (size_t i = 0; i < pp->line.count && used < sizeof text; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", pp->line.items[i].spaced ? " " : "",
                                 nfi_token_text(&pp->line.items[i]));
    nfi_reject(pp->task, place, "#error%s", text);
}

static void obey_pragma(nfi_preprocessor *pp, nfi_place place) {
    if (pp->line.count != 1 || !word_is(pp, 0, "once")) return;
    // Each later #include looks through the list, so the list's length counts as work.
    if (nfi_count_tokens(pp, NFI_MAX_TOKENS / 1024, place))
        (void)NFI_PUSH(pp->task, &pp->read_once, pp->file->name);
}

void nfi_obey_directive(nfi_preprocessor *pp, nfi_place place) {
    nfi_token word = nfi_lex(&pp->file->lexer);
    if (word.kind == TOKEN_NEWLINE || word.kind == TOKEN_END) return;
    const char *name = nfi_token_text(&word);
    const char *quoted = read_line(pp, strcmp(name, "include") == 0 || strcmp(name, "line") == 0);
    if (pp->task->failed) return;
    if (strcmp(name, "if") == 0 || strcmp(name, "ifdef") == 0 || strcmp(name, "ifndef") == 0)
        open_condition(pp, name, place);
    else if (strcmp(name, "elif") == 0 || strcmp(name, "else") == 0 || strcmp(name, "endif") == 0)
        continue_condition(pp, name, place);
    else if (nfi_is_skipping(pp))
        return;
    else if (strcmp(name, "define") == 0)
        nfi_define_macro(pp, place);
    else if (strcmp(name, "undef") == 0)
        nfi_undefine_macro(pp, place);
    else if (strcmp(name, "include") == 0)
        include(pp, quoted, place);
    else if (strcmp(name, "version") == 0)
        check_version(pp, place);
    else if (strcmp(name, "extension") == 0)
        check_extension(pp, place);
    else if (strcmp(name, "line") == 0)
        set_line(pp, quoted, place);
    else if (strcmp(name, "error") == 0)
        report_error(pp, place);
    else if (strcmp(name, "pragma") == 0)
        obey_pragma(pp, place);
    else
        nfi_reject(pp->task, place, "#%s is not a directive", name);
}
