#include "scene/grid/grid_text.h"

#include "core/assert.h"
#include "core/error.h"

#include <stdlib.h>
#include <string.h>

// Beyond these a text cannot be a map within the limit, whatever its titles and its way with numbers.
enum {
    MAX_STRETCHES = 4 * NF_MAX_GRID_SIDE,
    MAX_PLACES = 2 * NF_MAX_GRID_SIDE,
    MAX_LINE_BYTES = 4 * NF_MAX_GRID_SIDE * NF_MAX_GRID_SIDE // A whole array may stand on one line.
};

static const char NO_BREAK_SPACE[] = "\xC2\xA0";

nfi_grid_symbols nfi_grid_symbols_make(const char *further) {
    nfi_grid_symbols symbols = {{['0'] = '.',
                                 ['.'] = '.',
                                 ['1'] = '#',
                                 ['#'] = '#',
                                 ['S'] = 'S',
                                 ['s'] = 'S',
                                 ['E'] = 'E',
                                 ['e'] = 'E',
                                 [' '] = ' '}};
    for (const char *c = further; c && *c; c++)
        if (*c > ' ' && *c <= '~' && !strchr("01,;\"'{}[]", *c)) symbols.of[(uint8_t)*c] = *c;
    return symbols;
}

static bool is_one_of(char c, const char *set) { return c && strchr(set, c); }

static bool starts_with(const char *at, const char *end, const char *prefix) {
    return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

static const char *find(const char *at, const char *end, char c) { return memchr(at, c, (size_t)(end - at)); }

static const char *skip(const char *at, const char *end, const char *set) {
    while (at < end && is_one_of(*at, set)) at++;
    return at;
}

// Takes off the spaces and quotes round a cell.
static void trim(const char **start, const char **end) {
    for (;;) {
        if (*start < *end && is_one_of(**start, " \t\"'"))
            ++*start;
        else if (*start < *end && is_one_of((*end)[-1], " \t\"'"))
            --*end;
        else if (starts_with(*start, *end, NO_BREAK_SPACE))
            *start += 2;
        else if (*end - *start >= 2 && starts_with(*end - 2, *end, NO_BREAK_SPACE))
            *end -= 2;
        else
            return;
    }
}

// A digit as spreadsheets and numpy write it: 1.0, 1,00, 1E+00 or 1.000e+00.
static bool is_long_digit(const char *start, const char *end) {
    if (end - start < 3 || *start < '0' || *start > '9') return false;
    bool has_fraction = is_one_of(start[1], ".,") && start[2] == '0';
    if (!has_fraction && !(is_one_of(start[1], "eE") && is_one_of(start[2], "+-"))) return false;
    const char *rest = has_fraction ? skip(start + 2, end, "0") : start + 1;
    if (rest < end && is_one_of(*rest, "eEf")) rest = skip(skip(rest + 1, end, "+-"), end, "0");
    return rest == end;
}

// The ASCII for a full-width character, as a Chinese or Japanese input method types it. Zero for any other.
static uint8_t narrowed(const char *start, const char *end) {
    enum { FIRST = 0xFF01, LAST = 0xFF5E, SPACE = 0x3000 };
    if (end - start != 3 || (start[0] & 0xF0) != 0xE0) return 0;
    int code = (start[0] & 0x0F) << 12 | (start[1] & 0x3F) << 6 | (start[2] & 0x3F);
    if (code == SPACE) return ' ';
    return code >= FIRST && code <= LAST ? (uint8_t)(code - FIRST + '!') : 0;
}

static char read_cell(const char *start, const char *end, const nfi_grid_symbols *symbols) {
    if (end - start == 1 && symbols->of[(uint8_t)*start]) return symbols->of[(uint8_t)*start];
    trim(&start, &end);
    if (start == end) return ' ';
    if (end - start == 1 || is_long_digit(start, end)) return symbols->of[(uint8_t)*start];
    return symbols->of[narrowed(start, end)];
}

// ---- Stretches ----

typedef struct {
    const char *end;
    const nfi_grid_symbols *symbols;
    nfi_grid_text *split;
    size_t line;
    size_t blanks; // Stretches since the last one that was not blank.
    bool in_code;  // The last line had brackets or strings, so a blank line is only layout.
    nf_error *err;
} splitter;

static bool fail_limit(const splitter *s, const char *what) {
    nf_fail(s->err, NF_ERR_LIMIT, "the map has too many %s: the limit is 4,096 cells a side", what);
    return nf_error_locate(s->err, NULL, s->line, 0);
}

static bool is_blank(const char *start, const char *end) { return skip(start, end, " \t,;\"") == end; }

// A whole line or string, which may be a row even if it is blank.
static bool add_row(splitter *s, const char *start, const char *end) {
    NFI_ASSERT(start <= end && end <= s->end);
    nfi_grid_stretch stretch = {.start = start, .end = end, .line = s->line, .blank = is_blank(start, end)};
    // A spreadsheet may end in any number of empty rows.
    if (stretch.blank && (start == end || !s->split->stretches.count || s->blanks++ >= NF_MAX_GRID_SIDE))
        return true;
    if (!stretch.blank) s->blanks = 0;
    if (s->split->stretches.count == MAX_STRETCHES) return fail_limit(s, "rows");
    return NFI_ARRAY_PUSH(&s->split->stretches, stretch) || nfi_fail_memory(s->err);
}

static bool add_stretch(splitter *s, const char *start, const char *end) {
    return is_blank(start, end) || add_row(s, start, end);
}

// The number in the "[20]" that starts at `open`. Zero if there is no plain number.
static uint32_t read_declared_size(const char *open, const char *end) {
    if (!open) return 0;
    uint32_t size = 0;
    const char *at = open + 1;
    for (; at < end && *at >= '0' && *at <= '9' && size <= NF_MAX_GRID_SIDE; at++)
        size = size * 10 + (uint32_t)(*at - '0');
    return at < end && *at == ']' ? size : 0;
}

// Returns where the line goes on after a declaration such as "int map[20][20] =".
static const char *skip_declaration(splitter *s, const char *at, const char *end) {
    const char *equals = find(at, end, '=');
    if (!equals || (!find(at, end, '[') && !find(at, end, '{'))) return at;
    const char *open = find(at, equals, '[');
    s->split->declared_rows = read_declared_size(open, equals);
    s->split->declared_columns = open ? read_declared_size(find(open + 1, equals, '['), equals) : 0;
    return equals + 1;
}

// The closing quote of a string that holds a whole row, or NULL if it holds one cell.
static const char *quoted_row_end(const splitter *s, const char *open, const char *end) {
    const char *close = find(open + 1, end, *open);
    bool is_cell = !close || close - open <= 2 || is_long_digit(open + 1, close);
    // Round a single symbol, spaces are a cell's padding if more cells follow, and else floor.
    if (!is_cell && read_cell(open + 1, close, s->symbols)) is_cell = skip(close + 1, end, " \t,;}]") < end;
    return is_cell ? NULL : close;
}

// Splits a line, or the part of one between comments, at its brackets and strings.
static bool split_code(splitter *s, const char *at, const char *end) {
    const char *start = at = skip_declaration(s, at, end);
    const char *whole = start;
    for (; at < end; at++) {
        if (*at == '{' || *at == '[') {
            start = skip(at + 1, end, " \t");
        } else if (*at == '}' || *at == ']') {
            if (!add_stretch(s, start, at)) return false;
            start = skip(at + 1, end, " \t,;)");
        } else if (*at == '"' || *at == '\'') {
            const char *close = quoted_row_end(s, at, end), *cell_end = find(at + 1, end, *at);
            if (close && !add_row(s, at + 1, starts_with(close - 2, end, "\\n") ? close - 2 : close))
                return false;
            if (close) start = close + 1;
            if (cell_end) at = cell_end;
        }
    }
    if (!is_blank(whole, end)) s->in_code = start != whole;
    return start >= end || add_stretch(s, start, end);
}

static const char *find_pair(const char *at, const char *end, char first, const char *seconds) {
    while ((at = find(at, end, first)) && at + 1 < end && !is_one_of(at[1], seconds)) at++;
    return at && at + 1 < end ? at : NULL;
}

static bool split_line(splitter *s, const char *at, const char *end, bool *in_comment) {
    if (!*in_comment && !s->in_code && is_blank(at, end)) return add_row(s, at, end);
    while (at < end) {
        if (*in_comment) {
            const char *close = find_pair(at, end, '*', "/");
            if (!close) return true;
            at = close + 2;
        }
        const char *comment = s->symbols->of['/'] ? NULL : find_pair(at, end, '/', "/*");
        *in_comment = comment && comment[1] == '*';
        if (!split_code(s, at, comment ? comment : end)) return false;
        if (!*in_comment) return true;
        at = comment + 2;
    }
    return true;
}

bool nfi_grid_text_split(const char *text, size_t size, const nfi_grid_symbols *symbols, nfi_grid_text *split,
                         nf_error *err) {
    splitter s = {.end = text + size, .symbols = symbols, .split = split, .line = 1, .err = err};
    if (starts_with(text, s.end, "\xEF\xBB\xBF")) text += 3;
    if (size && s.end[-1] == '\x1A') s.end--; // DOS ends a text so.
    bool in_comment = false;
    for (const char *at = text; at < s.end; s.line++) {
        const char *end = at;
        for (; end < s.end && *end != '\n' && *end != '\r'; end++) {
            if (!*end) return nf_fail(err, NF_ERR_FORMAT, "this is not plain text: save the map as UTF-8");
            if (end - at > MAX_LINE_BYTES) return fail_limit(&s, "columns");
        }
        NFI_ASSERT(!in_comment || !symbols->of['/']); // Where a slash is a cell, there are no comments.
        if (!split_line(&s, at, end, &in_comment)) return false;
        at = end + (starts_with(end, s.end, "\r\n") ? 2 : end < s.end);
    }
    return true;
}

// ---- Cells ----

char nfi_grid_separator(nfi_grid_stretch stretch, const nfi_grid_symbols *symbols) {
    const char *start = skip(stretch.start, stretch.end, " \t"), *end = stretch.end;
    while (end > start && is_one_of(end[-1], " \t,;")) end--;
    // Commas come last, because beside another separator they are decimal marks.
    for (const char *c = ";|\t,"; *c; c++) {
        const char *found = find(start, end, *c);
        if (found && !symbols->of[(uint8_t)*c] && (*c != '\t' || found[-1] != ',')) return *c;
    }
    // One cell, then empty ones.
    const char *after = skip(end, stretch.end, " ");
    return after < stretch.end && read_cell(start, end, symbols) ? *after : NFI_GRID_UNSEPARATED;
}

static const char *cell_end(const char *at, const char *end, char separator) {
    if (separator == NFI_GRID_UNSEPARATED) {
        // One character, however many bytes it takes.
        for (at++; at < end && ((uint8_t)*at & 0xC0) == 0x80;) at++;
        return at;
    }
    for (bool quoted = false; at < end && (quoted || *at != separator); at++) quoted ^= *at == '"';
    return at;
}

static bool is_letter(char c) { return (uint8_t)c >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

bool nfi_grid_has_word(nfi_grid_stretch stretch, const nfi_grid_symbols *symbols) {
    // Three letters in a row that differ, in a run of letters of which one is no symbol.
    bool varied = false, unknown = false;
    size_t length = 0;
    char last = 0, before_last = 0;
    for (const char *at = stretch.start, *next; at < stretch.end; at = next) {
        next = cell_end(at, stretch.end, NFI_GRID_UNSEPARATED);
        char letter = next[-1]; // The last byte tells most characters of one script apart.
        length = is_letter(letter) ? length + 1 : 0;
        varied = length >= 3 && (varied || (letter != last && letter != before_last && last != before_last));
        unknown = length && (unknown || !read_cell(at, next, symbols));
        before_last = last;
        last = letter;
        if (varied && unknown) return true;
    }
    return false;
}

nfi_grid_row nfi_grid_row_read(nfi_grid_stretch stretch, char separator, const nfi_grid_symbols *symbols,
                               char *cells, uint32_t from, uint32_t count) {
    nfi_grid_row row = {0};
    const char *at = stretch.start, *end = stretch.end;
    if (separator == NFI_GRID_UNSEPARATED || separator == NFI_GRID_SPACED)
        while (end > at && is_one_of(end[-1], ",;")) end--;
    for (; row.end <= MAX_PLACES; row.total++) {
        if (separator == NFI_GRID_SPACED) at = skip(at, end, " ");
        if (at >= end && (separator == NFI_GRID_UNSEPARATED || separator == NFI_GRID_SPACED)) break;
        const char *stop = cell_end(at, end, separator);
        char cell = read_cell(at, stop, symbols);
        if (row.total - from < count) cells[row.total - from] = cell == ' ' ? (char)'.' : cell;
        if (cell != ' ') {
            if (!row.end) row.first = row.total;
            row.end = row.total + 1;
            row.known += cell != 0;
            row.floors += cell == '.';
            row.plain += cell == '#' || cell == '.';
        }
        if (!cell && !row.unknown++) {
            row.bad_place = row.total;
            row.bad_start = at;
            row.bad_end = stop;
            trim(&row.bad_start, &row.bad_end);
        }
        if (stop == end) {
            row.total++;
            break;
        }
        at = stop + (separator != NFI_GRID_UNSEPARATED);
    }
    NFI_ASSERT(row.first <= row.end && row.end <= row.total);
    NFI_ASSERT(row.known + row.unknown <= row.end - row.first);
    NFI_ASSERT(row.floors <= row.plain && row.plain <= row.known);
    return row;
}
