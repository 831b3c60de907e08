#include "model/x/lexer/x_lexer_text.h"

#include "model/name_table.h"
#include "model/x/lexer/x_number.h"

#include <string.h>

// A table, because this is asked of nearly every byte. Control characters count too.
static inline bool is_blank(uint8_t c) {
    static const bool blanks[UINT8_MAX + 1] = {1, 1, 1, 1, 1, 1, 1, 1, 1,         1,         1,        1,
                                               1, 1, 1, 1, 1, 1, 1, 1, 1,         1,         1,        1,
                                               1, 1, 1, 1, 1, 1, 1, 1, [' '] = 1, [','] = 1, [';'] = 1};
    return blanks[c];
}

static bool is_line_end(uint8_t c) { return c == '\n' || c == '\r'; }
static bool is_letter(uint8_t c) { return nfi_ascii_lower(c) >= 'a' && nfi_ascii_lower(c) <= 'z'; }

static bool is_comment(const uint8_t *at, const uint8_t *end) {
    return *at == '#' || (*at == '/' && end - at > 1 && (at[1] == '/' || at[1] == '*'));
}

static const uint8_t *past_comment(const uint8_t *at, const uint8_t *end) {
    if (*at == '/' && at[1] == '*') {
        for (at += 2; end - at > 1; at++)
            if (at[0] == '*' && at[1] == '/') return at + 2;
        return end;
    }
    while (at < end && !is_line_end(*at)) at++;
    return at;
}

static inline const uint8_t *past_blanks(const uint8_t *at, const uint8_t *end) {
    while (at < end && is_blank(*at)) at++;
    return at;
}

// A GUID may stand before an object's values, or in a reference.
static const uint8_t *past_guid(x_lexer *lexer, const uint8_t *at) {
    const uint8_t *start = ++at, *end = lexer->body.end;
    while (at < end && (nfi_x_is_digit(*at) || is_letter(*at) || *at == '-' || *at == ' ')) at++;
    lexer->guid = (x_span){start, (size_t)(at - start)};
    return at + (at < end && *at == '>');
}

// The length of a space that a Japanese keyboard types, or that a web page pastes. Otherwise zero.
static size_t wide_space_length(const x_lexer *lexer, const uint8_t *at) {
    size_t left = (size_t)(lexer->body.end - at);
    uint32_t page = lexer->body.codepage;
    if (*at < 0x80 || left < 2) return 0;
    if (at[0] == 0x81 && at[1] == 0x40) return page == 0 || page == 932 ? 2 : 0;
    if (page != 0 && page != 65001) return 0;
    if (at[0] == 0xc2 && at[1] == 0xa0) return 2;
    return left > 2 && memcmp(at, "\xe3\x80\x80", 3) == 0 ? 3 : 0;
}

static void skip_filler(x_lexer *lexer) {
    const uint8_t *at = lexer->at, *end = lexer->body.end;
    while ((at = past_blanks(at, end)) < end) {
        size_t space = wide_space_length(lexer, at);
        if (!space && *at != '<' && !is_comment(at, end)) break;
        if (space)
            at += space;
        else
            at = *at == '<' ? past_guid(lexer, at) : past_comment(at, end);
    }
    lexer->at = at;
}

// The second byte of a character in the East Asian code pages can look like a brace.
static const uint8_t *past_character(const x_lexer *lexer, const uint8_t *at) {
    const uint8_t *end = lexer->body.end;
    uint8_t lead = *at++;
    if (lead <= 0x80 || at == end || *at < '@') return at;
    switch (lexer->body.codepage) {
    case 932: return at + (lead < 0xa0 || lead >= 0xe0);
    case 936:
    case 949:
    case 950: return at + 1;
    case 0:
    case 65001: break;
    default: return at;
    }
    // These bytes start no character in UTF-8 and hardly any in Latin text, but do in Shift-JIS.
    if (lead < 0xa0) return at + 1;
    while (lead >= 0xc0 && at < end && (*at & 0xc0) == 0x80) at++;
    return at;
}

static x_span take_word(x_lexer *lexer) {
    const uint8_t *start = lexer->at, *at = start, *end = lexer->body.end;
    while (at < end && !is_blank(*at) && *at != '{' && *at != '}' && *at != '"' &&
           (at == start ||
            (*at != '<' && !wide_space_length(lexer, at) && (*at != '/' || !is_comment(at, end)))))
        at = past_character(lexer, at);
    lexer->at = at;
    return (x_span){start, (size_t)(at - start)};
}

// It ends with its line too, so that one lost quote does not swallow the objects after it.
static x_span take_quoted(x_lexer *lexer) {
    const uint8_t *start = lexer->at + 1, *at = start, *end = lexer->body.end;
    while (at < end && *at != '"' && !is_line_end(*at)) at++;
    lexer->at = at + (at < end);
    if (at == end && lexer->depth) nfi_x_fail(lexer, NF_ERR_TRUNCATED, "the file ends inside a string");
    return (x_span){start, (size_t)(at - start)};
}

static bool has_line_end(const uint8_t *at, const uint8_t *end) {
    for (; at < end; at++)
        if (is_line_end(*at)) return true;
    return false;
}

// Reads up to the next brace. A name may hold spaces, and "#" as in "Material #12", but lies on one line.
// With `one_line`, stops at the first word on a later line.
static x_span take_name(x_lexer *lexer, bool one_line) {
    x_span name = {lexer->at, 0};
    for (const uint8_t *end = lexer->body.end;;) {
        const uint8_t *before = lexer->at, *next = past_blanks(before, end);
        bool numbered =
            end - next > 1 && *next == '#' && nfi_x_is_digit(next[1]) && !has_line_end(before, next);
        lexer->at = next;
        if (!numbered) skip_filler(lexer);
        if (lexer->at == end || *lexer->at == '{' || *lexer->at == '}') return name;
        if ((one_line || name.length) && has_line_end(before, lexer->at)) return name;
        x_span word = *lexer->at == '"' ? take_quoted(lexer) : take_word(lexer);
        if (!name.length) name.bytes = word.bytes;
        name.length = (size_t)(word.bytes + word.length - name.bytes);
    }
}

static bool take_brace(x_lexer *lexer, uint8_t brace) {
    bool there = lexer->at < lexer->body.end && *lexer->at == brace;
    lexer->at += there;
    return there;
}

static bool starts_number(uint8_t c) { return nfi_x_is_digit(c) || c == '-' || c == '+' || c == '.'; }

// For an object whose brace has just been taken.
static x_span own_guid(x_lexer *lexer) {
    const uint8_t *inside = lexer->at;
    skip_filler(lexer);
    lexer->at = inside;
    return lexer->guid;
}

x_item nfi_x_text_item(x_lexer *lexer) {
    for (skip_filler(lexer); lexer->at < lexer->body.end; skip_filler(lexer)) {
        lexer->guid = (x_span){0};
        if (take_brace(lexer, '}')) return (x_item){X_CLOSE};
        if (take_brace(lexer, '{')) {
            x_span name = take_name(lexer, false);
            return (x_item){take_brace(lexer, '}') ? X_REFERENCE : X_UNKNOWN, name, lexer->guid};
        }
        if (*lexer->at == '"') {
            take_quoted(lexer);
        } else if (starts_number(*lexer->at)) {
            take_word(lexer);
        } else {
            x_kind kind = nfi_x_kind_of(take_word(lexer));
            x_span name = take_name(lexer, kind == X_UNKNOWN);
            if (take_brace(lexer, '{')) return (x_item){kind, name, own_guid(lexer)};
        }
        if (lexer->depth == 0) lexer->passed_junk = true;
    }
    return (x_item){X_END};
}

// The length of what C libraries print for a number that is not finite, or zero.
static size_t special_length(const uint8_t *at, const uint8_t *end) {
    static const char *const spellings[] = {"nan", "nan(ind)", "nan(snan)", "inf", "infinity"};
    char word[16];
    size_t length = 0;
    for (; length < sizeof word - 1 && at + length < end && !is_blank(at[length]) && at[length] != '}';
         length++)
        word[length] = (char)at[length];
    word[length] = '\0';
    for (size_t i = 0; i < NF_COUNT(spellings); i++)
        if (nfi_names_match(word, spellings[i])) return length;
    return 0;
}

bool nfi_x_text_has_number(x_lexer *lexer) {
    const uint8_t *end = lexer->body.end;
    lexer->at = past_blanks(lexer->at, end);
    if (lexer->at < end && starts_number(*lexer->at)) return true;
    skip_filler(lexer);
    return lexer->at < end && (starts_number(*lexer->at) || special_length(lexer->at, end));
}

// All exact in a double, so one operation with them rounds correctly.
static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static double scale_by_ten(double value, int64_t exponent) {
    enum { LARGEST = NF_COUNT(powers) - 1, PAST_ANY_FLOAT = 80 };
    if (exponent < -PAST_ANY_FLOAT || exponent > PAST_ANY_FLOAT) return 0;
    for (; exponent < -LARGEST; exponent += LARGEST) value /= powers[LARGEST];
    for (; exponent > LARGEST; exponent -= LARGEST) value *= powers[LARGEST];
    return exponent < 0 ? value / powers[-exponent] : value * powers[exponent];
}

// Reads an exponent, a C suffix, or the "#IND00" of Microsoft's library, which makes the number zero.
static double finish_number(x_lexer *lexer, double digits, int64_t exponent) {
    const uint8_t *at = lexer->at, *end = lexer->body.end;
    if (*at == '#' && at[-1] == '.') {
        take_word(lexer);
        return 0;
    }
    if (nfi_ascii_lower(*at) == 'e' && end - at > 1 && starts_number(at[1])) {
        bool negative = *++at == '-';
        int64_t written = 0;
        for (at += !nfi_x_is_digit(*at); at < end && nfi_x_is_digit(*at); at++)
            if (written < INT32_MAX) written = written * 10 + (*at - '0');
        exponent += negative ? -written : written;
    }
    lexer->at = at + (at < end && *at == 'f');
    return scale_by_ten(digits, exponent);
}

// Kept apart from the usual case, which it would slow down with its registers.
__attribute__((noinline)) static double read_any_number(x_lexer *lexer) {
    if (!nfi_x_text_has_number(lexer)) return nfi_x_fail_no_number(lexer);
    const int64_t room_for_a_digit = INT64_MAX / 10 - 1;
    const uint8_t *at = lexer->at, *end = lexer->body.end;
    bool negative = *at == '-';
    at += negative || *at == '+';
    const uint8_t *first = at;
    int64_t digits = 0, exponent = 0;
    for (; at < end && nfi_x_is_digit(*at); at++) {
        if (digits < room_for_a_digit)
            digits = digits * 10 + (*at - '0');
        else
            exponent++;
    }
    if (at < end && *at == '.') {
        for (at++; at < end && nfi_x_is_digit(*at); at++) {
            if (digits >= room_for_a_digit) continue;
            digits = digits * 10 + (*at - '0');
            exponent--;
        }
    }
    if (at == first) {
        lexer->at = at + special_length(at, end);
        return lexer->at > at ? 0 : nfi_x_fail_no_number(lexer);
    }
    lexer->at = at;
    if (at < end && *at == ',') lexer->may_be_decimal_comma = true;
    double value =
        at == end ? scale_by_ten((double)digits, exponent) : finish_number(lexer, (double)digits, exponent);
    return negative ? -value : value;
}

static inline const uint8_t *add_digits(const uint8_t *at, const uint8_t *end, uint64_t *digits) {
    uint64_t sum = *digits;
    for (; at < end && nfi_x_is_digit(*at); at++) sum = sum * 10 + (uint64_t)(*at - '0');
    *digits = sum;
    return at;
}

// The usual number is a few digits, a point and a few more.
double nfi_x_text_number(x_lexer *lexer) {
    enum { SAFE_LENGTH = 18 };
    const uint8_t *end = lexer->body.end, *first = past_blanks(lexer->at, end);
    bool negative = first < end && *first == '-';
    first += negative;
    uint64_t digits = 0;
    const uint8_t *point = add_digits(first, end, &digits);
    const uint8_t *fraction = point + (point < end && *point == '.'),
                  *at = add_digits(fraction, end, &digits);
    if (point == first || at - first > SAFE_LENGTH || at == end || !is_blank(*at))
        return read_any_number(lexer);
    if (at == point && *at == ',') lexer->may_be_decimal_comma = true;
    lexer->at = at;
    return copysign((double)(int64_t)digits / powers[at - fraction], negative ? -1 : 1);
}

uint32_t nfi_x_text_integer(x_lexer *lexer) {
    enum { SAFE_DIGITS = 9 };
    const uint8_t *end = lexer->body.end, *first = past_blanks(lexer->at, end);
    uint64_t value = 0;
    const uint8_t *at = add_digits(first, end, &value);
    if (at == first || at - first > SAFE_DIGITS || at == end || !is_blank(*at))
        return nfi_x_integer_from(nfi_x_text_number(lexer));
    lexer->at = at;
    return (uint32_t)value;
}

x_span nfi_x_text_string(x_lexer *lexer) {
    skip_filler(lexer);
    return lexer->at < lexer->body.end && *lexer->at == '"' ? take_quoted(lexer) : take_word(lexer);
}
