// Exporters that run in most of Europe's locales print 1,5 for 1.5, and still separate with commas too.
// Their semicolons stand where the format wants them, so the count of a group's numbers tells which is which.
#include "model/x/lexer/x_decimal_commas.h"

#include "core/assert.h"
#include "model/x/lexer/x_lexer_text.h"
#include "model/x/lexer/x_number.h"

#include <string.h>

enum { LONGEST_NUMBER = 64 };

typedef struct {
    const uint8_t *end;
    uint32_t semicolons, commas;
    bool is_tight; // One comma, and no white space.
} gap;

// What a group looks like if every comma that can be decimal is.
typedef struct {
    const uint8_t *end;
    gap before, after;
    uint32_t paired, semicolon_gaps, comma_gaps;
    bool is_certain;  // No list of whole numbers would be written so.
    bool is_doubtful; // As in 0,1,5: the commas could be paired otherwise.
} group;

static gap read_gap(const uint8_t *at, const uint8_t *end) {
    gap found = {.end = at};
    for (; found.end < end && (*found.end <= ' ' || *found.end == ';' || *found.end == ','); found.end++) {
        found.semicolons += *found.end == ';';
        found.commas += *found.end == ',';
    }
    found.is_tight = found.commas == 1 && found.end == at + 1;
    return found;
}

static const uint8_t *past_digits(const uint8_t *at, const uint8_t *end) {
    while (at < end && nfi_x_is_digit(*at)) at++;
    return at;
}

typedef struct {
    const uint8_t *start, *end;
    const uint8_t *comma; // NULL if it can have none.
    bool is_whole;
} number;

// `end` is `start` if there is no number.
static number scan_number(const uint8_t *at, const uint8_t *end) {
    const uint8_t *digits = at + (at < end && (*at == '-' || *at == '+')), *past = past_digits(digits, end);
    if (past == digits) return (number){.start = at, .end = at};
    number found = {.start = at, .end = past};
    if (end - past > 1 && *past == ',' && nfi_x_is_digit(past[1])) {
        const uint8_t *after = past_digits(past + 1, end);
        if (after == end || *after != '.') found = (number){.start = at, .end = after, .comma = past};
    }
    while (found.end<end && * found.end> ' ' && !strchr(",;{}/", *found.end)) found.end++;
    found.is_whole = found.end == past;
    return found;
}

// As in 1,05 and -0,5.
static bool is_no_pair_of_wholes(number n) {
    return n.comma && ((n.comma[1] == '0' && n.end > n.comma + 2) || memcmp(n.start, "-0,", 3) == 0);
}

static bool scan_group(const uint8_t *at, const uint8_t *end, uint32_t count, group *g) {
    *g = (group){.before = read_gap(at, end)};
    gap between = g->before;
    for (uint32_t i = 0; i < count; i++) {
        number n = scan_number(between.end, end);
        if (n.end == n.start || n.end - n.start >= LONGEST_NUMBER) return false;
        if (i > 0) {
            g->semicolon_gaps += between.semicolons == 1 && !between.commas;
            g->comma_gaps += between.commas == 1 && !between.semicolons;
            g->is_doubtful |= n.is_whole && between.is_tight && nfi_x_is_digit(*n.start);
        }
        g->paired += n.comma != NULL;
        g->is_certain |= is_no_pair_of_wholes(n);
        g->end = n.end;
        between = read_gap(n.end, end);
    }
    g->after = between;
    return g->paired > 0;
}

static bool starts_list(gap before) { return before.semicolons || !before.commas; }

static bool has_decimal_commas(const group *g, uint32_t count, bool found_before) {
    bool is_expected = found_before || g->is_certain;
    if (g->paired == count && (g->is_certain || (found_before && g->after.semicolons))) return true;
    if (count == 1 || !g->after.semicolons || !starts_list(g->before)) return false;
    if (g->comma_gaps == count - 1) return !g->is_doubtful;
    if (g->semicolon_gaps != count - 1) return false;
    // "0;1;0,1;0;0" is two vectors that lack a semicolon, and "0,1;1,0;;" can be a whole list of two uv.
    bool ends_item = g->after.commas || g->after.semicolons > 1;
    bool may_be_two_items = count == 2 && g->paired == 2 && !g->after.commas && !g->before.commas;
    return is_expected || (ends_item && !may_be_two_items);
}

static float value_of(number n) {
    uint8_t text[LONGEST_NUMBER];
    size_t length = (size_t)(n.end - n.start);
    NFI_ASSERT(length < sizeof text); // scan_group refuses longer ones.
    memcpy(text, n.start, length);
    if (n.comma) text[n.comma - n.start] = '.';
    x_lexer alone = {.body = {.origin = text, .start = text, .end = text + length}, .at = text};
    return nfi_x_finite_float(nfi_x_text_number(&alone));
}

// Whether the group is one list of whole numbers, too long, but not so long that it could be two groups.
static bool has_spare_numbers(const x_lexer *lexer, const uint8_t *start, uint32_t count) {
    const uint8_t *end = lexer->body.end;
    gap between = read_gap(start, end);
    if (!starts_list(between)) return false;
    for (uint64_t seen = 1; seen <= 2 * (uint64_t)count; seen++) {
        const uint8_t *digits = between.end + (between.end < end && *between.end == '-'),
                      *past = past_digits(digits, end);
        if (past == digits) return false;
        between = read_gap(past, end);
        if (between.semicolons) return seen > count && (between.semicolons > 1 || lexer->has_decimal_commas);
        if (!between.commas || (count <= 4 && !between.is_tight)) return false; // As in "0,0,1, 0,1,0".
    }
    return false;
}

void nfi_x_reread_with_commas(x_lexer *lexer, const uint8_t *start, float *values, uint32_t count) {
    const uint8_t *end = lexer->body.end;
    group g;
    if (scan_group(start, end, count, &g) && has_decimal_commas(&g, count, lexer->has_decimal_commas)) {
        lexer->has_decimal_commas = true;
        lexer->at = start;
        for (uint32_t i = 0; i < count; i++) {
            number n = scan_number(read_gap(lexer->at, end).end, end);
            values[i] = value_of(n);
            lexer->at = n.end;
        }
    } else if (count > 1 && has_spare_numbers(lexer, start, count)) {
        nfi_x_fail(lexer, NF_ERR_FORMAT,
                   "a list of %u numbers has more: if it has decimal commas, they cannot be told from those "
                   "that separate",
                   count);
    }
}
