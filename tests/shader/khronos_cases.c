#include "khronos_cases.h"

#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void malformed(const case_reader *reader, const char *what) {
    fprintf(stderr, "%s: %s before: %.60s\n", reader->groups[0], what, reader->at);
    exit(2);
}

static char *keep(case_reader *reader, const char *text, size_t length) {
    char *copy = nfi_arena_string(&reader->arena, text, length);
    if (!copy) malformed(reader, "out of memory");
    return copy;
}

// A shader's lines lose the first one's indent, and a backslash keeps the character after it.
static const char *read_shader(case_reader *reader) {
    const char *start = strchr(reader->at, '\n'), *end = start ? strstr(start, "\"\"") : NULL;
    if (!end) malformed(reader, "a shader with no end");
    char *text = keep(reader, start + 1, (size_t)(end - start - 1)), *to = text;
    size_t indent = strspn(text, " \t");
    for (const char *from = text; *from; from++) {
        if (to == text || to[-1] == '\n') from += strspn(from, " \t") < indent ? strspn(from, " \t") : indent;
        if (!*from) break;
        if (*from != '\\' || !from[1]) {
            *to++ = *from;
            continue;
        }
        from++;
        if (*from == 'n')
            *to++ = '\n';
        else
            *to++ = *from == 't' ? '\t' : *from;
    }
    *to = '\0';
    reader->at = end + 2;
    return text;
}

// Empty at the end.
static const char *next_word(case_reader *reader) {
    for (reader->at += strspn(reader->at, " \t\r\n"); *reader->at == '#';
         reader->at += strspn(reader->at, " \t\r\n"))
        reader->at += strcspn(reader->at, "\n");
    const char *start = reader->at;
    if (strncmp(start, "\"\"", 2) == 0 && strchr("\r\n", start[2 + strspn(start + 2, " \t")]))
        return read_shader(reader);
    size_t length = *start == '"' ? strcspn(start + 1, "\"") + 2 : strcspn(start, " \t\r\n{}[]()|,;=");
    if (!length && *start) length = 1;
    reader->at += length;
    return keep(reader, start, length);
}

static bool is(const char *word, const char *text) { return strcmp(word, text) == 0; }

static nfi_type read_type(case_reader *reader) {
    const char *word = next_word(reader);
    for (uint32_t rows = 1; rows <= 4; rows++) {
        for (nfi_base base = NFI_FLOAT; base <= NFI_BOOL; base++)
            if (is(word, nfi_type_describe(nfi_vector_type(base, rows)).text))
                return nfi_vector_type(base, rows);
        for (uint32_t columns = 2; columns <= 4; columns++)
            if (is(word, nfi_type_describe(nfi_matrix_type(columns, rows)).text))
                return nfi_matrix_type(columns, rows);
    }
    malformed(reader, "an unknown type");
}

static void read_value(case_reader *reader, case_value *value) {
    value->type = read_type(reader);
    value->name = next_word(reader);
    uint32_t words = nfi_type_words(value->type), count = 0;
    for (const char *word = next_word(reader); !is(word, ";"); word = next_word(reader)) {
        if (!*word || count / words == MOST_ROWS) malformed(reader, "a value with no end");
        if (!strchr("-+.0123456789", *word) && !is(word, "true") && !is(word, "false")) continue;
        uint32_t *to = &value->rows[count / words][count % words];
        if (value->type.base == NFI_FLOAT)
            *to = word_of(strtof(word, NULL));
        else
            *to = value->type.base == NFI_BOOL ? is(word, "true") : (uint32_t)strtoll(word, NULL, 0);
        count++;
    }
    value->row_count = count / words;
}

static void read_values(case_reader *reader, khronos_case *found) {
    next_word(reader);
    for (const char *word = next_word(reader); !is(word, "}"); word = next_word(reader)) {
        if (found->value_count == MOST_VALUES) malformed(reader, "too many values");
        case_value *value = &found->values[found->value_count++];
        value->role = is(word, "input") ? VALUE_INPUT : VALUE_UNIFORM;
        if (is(word, "output")) value->role = VALUE_OUTPUT;
        read_value(reader, value);
    }
}

static expectation read_expectation(case_reader *reader) {
    static const char *const words[] = {"pass", "compile_fail", "link_fail", "build_successful",
                                        "compile_or_link_fail"};
    const char *word = next_word(reader);
    for (size_t i = 0; i < NF_COUNT(words); i++)
        if (is(word, words[i])) return (expectation)i;
    malformed(reader, "an unknown expectation");
}

static void read_body(case_reader *reader, khronos_case *found) {
    found->expect = EXPECT_PASS;
    found->both = found->vertex = found->fragment = NULL;
    found->value_count = 0;
    size_t used = 0;
    for (uint32_t i = 0; i <= reader->depth && used < sizeof found->name; i++)
        used += (size_t)snprintf(found->name + used, sizeof found->name - used, "%s%s", i ? "." : "",
                                 i < reader->depth ? reader->groups[i] : next_word(reader));
    for (const char *word = next_word(reader); !is(word, "end"); word = next_word(reader)) {
        if (!*word) malformed(reader, "a case with no end");
        if (is(word, "expect")) found->expect = read_expectation(reader);
        if (is(word, "values")) read_values(reader, found);
        if (is(word, "both")) found->both = next_word(reader);
        if (is(word, "vertex")) found->vertex = next_word(reader);
        if (is(word, "fragment")) found->fragment = next_word(reader);
    }
}

bool read_case(case_reader *reader, khronos_case *found) {
    for (const char *word = next_word(reader); *word; word = next_word(reader)) {
        if (is(word, "group") && reader->depth < NF_COUNT(reader->groups))
            reader->groups[reader->depth++] = next_word(reader);
        if (is(word, "end") && reader->depth > 1) reader->depth--;
        if (!is(word, "case")) continue;
        read_body(reader, found);
        return true;
    }
    return false;
}
