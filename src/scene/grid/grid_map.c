// Decides which stretches of a text are the map's rows, and how wide it is.
#include "core/assert.h"
#include "scene/grid/grid_text.h"

#include "core/error.h"
#include "file/text_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    nfi_grid_stretch text;
    char separator;
    nfi_grid_row cells;
    bool has_word;
} candidate;

typedef struct {
    const nf_grid_map_desc *desc;
    nfi_grid_symbols symbols;
    nfi_grid_text text;
    candidate *rows; // Narrows to the map's own as titles are skipped.
    size_t count;
    uint32_t indent, end; // The places that the map's cells take in each row.
    bool blank_floors;    // Floors are written as spaces or empty cells.
    nf_error *err;
} map_reader;

static void read_as(const map_reader *r, candidate *row, char separator) {
    row->separator = separator;
    row->cells = nfi_grid_row_read(row->text, separator, &r->symbols, NULL, 0, 0);
    row->has_word = row->cells.unknown && nfi_grid_has_word(row->text, &r->symbols);
}

static bool is_separated(const candidate *row) {
    return row->separator != NFI_GRID_UNSEPARATED && row->separator != NFI_GRID_SPACED;
}

// Reads up to `most` whole numbers that make up the stretch. Zero if it holds anything else.
static uint32_t read_numbers(nfi_grid_stretch text, uint32_t *numbers, uint32_t most) {
    uint32_t count = 0;
    for (const char *at = text.start; at < text.end;) {
        if (strchr(" \t,;x\"", *at)) {
            at++;
            continue;
        }
        if (*at < '0' || *at > '9' || count == most) return 0;
        for (numbers[count] = 0; at < text.end && *at >= '0' && *at <= '9'; at++)
            numbers[count] = numbers[count] * 10 + (uint32_t)(*at - '0');
        count++;
    }
    return count;
}

// Spaces part the cells unless some row has cells that touch: then they are floor, as in a maze.
static void read_candidates(map_reader *r) {
    ptrdiff_t longest_spaced = 0, longest_touching = 0;
    for (candidate *row = r->rows; row < r->rows + r->count; row++) {
        if (row->text.blank) continue;
        char separator = nfi_grid_separator(row->text, &r->symbols);
        ptrdiff_t length = row->text.end - row->text.start;
        bool has_space = memchr(row->text.start, ' ', (size_t)length) != NULL;
        if (!separator && has_space) read_as(r, row, NFI_GRID_SPACED);
        if (!separator && has_space && !row->cells.unknown) {
            if (length > longest_spaced) longest_spaced = length;
            continue;
        }
        read_as(r, row, separator);
        if (!separator && !row->cells.unknown && length > longest_touching) longest_touching = length;
    }
    char separator = longest_touching * 2 >= longest_spaced ? NFI_GRID_UNSEPARATED : NFI_GRID_SPACED;
    for (candidate *row = r->rows; row < r->rows + r->count; row++)
        if (!row->text.blank && !is_separated(row) && row->separator != separator) read_as(r, row, separator);
}

static bool is_mostly_known(const nfi_grid_row *row) { return row->known > row->unknown; }

static bool fail_no_rows(const map_reader *r) {
    return nf_fail(
        r->err, NF_ERR_FORMAT,
        "no rows of cells were found: a map has 1 or # for a wall, and 0, a space or . for a floor");
}

// Where most rows end. A row's vote weighs as much as its cells, so that short titles lose.
static bool vote_on_end(map_reader *r) {
    uint32_t *votes = calloc(2 * NF_MAX_GRID_SIDE + 2, sizeof *votes), best = 0;
    if (!votes) return nfi_fail_memory(r->err);
    for (const candidate *row = r->rows; row < r->rows + r->count; row++) {
        uint32_t end = row->cells.end > 2 * NF_MAX_GRID_SIDE ? 2 * NF_MAX_GRID_SIDE + 1 : row->cells.end;
        if (is_mostly_known(&row->cells)) votes[end] += row->has_word ? 1 : end;
        if (votes[end] > votes[best]) best = end;
    }
    free(votes);
    r->end = best;
    return best || fail_no_rows(r);
}

// A line of the map's own size, such as "20 20", or of its columns' numbers.
static bool is_size_or_numbering(const map_reader *r, const candidate *row) {
    uint32_t numbers[NF_MAX_GRID_SIDE], count = read_numbers(row->text, numbers, NF_MAX_GRID_SIDE);
    uint32_t width = r->end, height = 0;
    for (size_t i = 1; i < r->count; i++) height += !r->rows[i].text.blank;
    if (count == 2 &&
        ((numbers[0] == width && numbers[1] == height) || (numbers[0] == height && numbers[1] == width)))
        return row->cells.end != width || row->cells.unknown;
    for (uint32_t i = 1; i < count; i++)
        if (numbers[i] != numbers[0] + i) return false;
    return count >= 3 && numbers[0] <= 1 && row->cells.unknown;
}

// Whether a stretch above or below the map is a title or a note. A row with a slip in it is not.
static bool is_title(const map_reader *r, const candidate *row) {
    const nfi_grid_row *cells = &row->cells;
    uint32_t gap = cells->end > r->end ? cells->end - r->end : r->end - cells->end;
    // A spreadsheet's row may end in empty cells, and a slip there may be a word, such as #REF!.
    bool fills_row = is_separated(row) && (!gap || (r->blank_floors && cells->total >= r->end));
    bool looks_like_row = fills_row && cells->known && cells->known >= cells->unknown;
    if (looks_like_row && (!gap || !cells->unknown)) return false;
    if (!looks_like_row && !is_mostly_known(cells)) return true;
    if (!gap && !row->has_word) return false;
    if (!cells->unknown && (gap <= 2 || cells->plain * 2 > cells->known)) return false;
    if (looks_like_row || cells->plain * 2 > cells->known + cells->unknown)
        nf_warn(r->desc->log, r->desc->path, row->text.line, "this line is taken for a title, not a row");
    return true;
}

static void skip_titles(map_reader *r) {
    NFI_ASSERT(r->count > 0); // Some row won the vote.
    while (r->count > 1 && is_title(r, &r->rows[r->count - 1])) r->count--;
    while (r->count > 1 && (is_size_or_numbering(r, r->rows) || is_title(r, r->rows))) {
        r->rows++;
        r->count--;
    }
}

// Floors are blank if some row has a blank between its cells, or if no row writes a floor in another way.
static bool has_blank_floors(const map_reader *r) {
    bool written = false;
    for (const candidate *row = r->rows; row < r->rows + r->count; row++) {
        if (row->cells.unknown) continue;
        if (row->cells.known < row->cells.end - row->cells.first) return true;
        written |= row->cells.floors > 0;
    }
    return !written;
}

// A blank line is a row of floors where floors are blank, and it has the map's separator and width.
static void settle_blank_rows(map_reader *r) {
    size_t kept = 0;
    for (candidate *row = r->rows; row < r->rows + r->count; row++) {
        if (row->text.blank && kept) read_as(r, row, r->rows[kept - 1].separator);
        if (!row->text.blank || (r->blank_floors && !row->cells.end && row->cells.total >= r->end))
            r->rows[kept++] = *row;
    }
    r->count = kept;
}

static bool at_row(const map_reader *r, size_t row) {
    return nf_error_locate(r->err, NULL, r->rows[row].text.line, 0);
}

static bool check_symbols(const map_reader *r) {
    for (size_t i = 0; i < r->count; i++) {
        const nfi_grid_row *row = &r->rows[i].cells;
        if (!row->unknown) continue;
        enum { MOST_SHOWN = 24 };
        ptrdiff_t length = row->bad_end - row->bad_start;
        nf_fail(r->err, NF_ERR_FORMAT,
                "row %zu, column %u: unknown symbol '%.*s'; expected one of 0 1 # . S E%s%s", i + 1,
                row->bad_place - r->indent + 1, length < MOST_SHOWN ? (int)length : MOST_SHOWN,
                row->bad_start, r->desc->symbols ? " " : "", r->desc->symbols ? r->desc->symbols : "");
        return at_row(r, i);
    }
    return true;
}

// Blanks at a row's end are cells only in a map that has blank floors; elsewhere they are padding.
static bool check_widths(map_reader *r) {
    bool blank_floors = false;
    uint32_t farthest = 0, shortest = UINT32_MAX;
    for (const candidate *row = r->rows; row < r->rows + r->count; row++) {
        blank_floors |= row->cells.known < row->cells.end - row->cells.first || row->text.blank;
        if (row->cells.end > farthest) farthest = row->cells.end;
        if (row->cells.total < shortest) shortest = row->cells.total;
    }
    if (blank_floors && shortest >= farthest) r->end = farthest;
    for (size_t i = 0; i < r->count; i++) {
        const nfi_grid_row *row = &r->rows[i].cells;
        if (row->end == r->end || (blank_floors && row->end < r->end && row->total >= r->end)) continue;
        nf_fail(r->err, NF_ERR_FORMAT, "row %zu has %u cells, but the other rows have %u%s", i + 1,
                row->end - r->indent, r->end - r->indent,
                blank_floors && row->end < r->end ? "; write a floor at a row's end as ." : "");
        return at_row(r, i);
    }
    return true;
}

// The blanks that every row starts with are no part of the map.
static bool find_indent(map_reader *r) {
    r->indent = UINT32_MAX;
    for (const candidate *row = r->rows; row < r->rows + r->count; row++)
        if (row->cells.end && row->cells.first < r->indent) r->indent = row->cells.first;
    return r->indent < r->end || fail_no_rows(r);
}

// A C array may break its lines anywhere; its declaration gives the shape.
static bool has_declared_shape(const map_reader *r) {
    size_t cells = 0;
    for (size_t i = 0; i < r->count; i++) cells += r->rows[i].cells.end - r->rows[i].cells.first;
    return r->count != r->text.declared_rows &&
           cells == (size_t)r->text.declared_rows * r->text.declared_columns;
}

static nf_grid_map build_map(map_reader *r) {
    nf_grid_map map = {0};
    read_candidates(r);
    if (!vote_on_end(r)) return map;
    r->blank_floors = has_blank_floors(r);
    skip_titles(r);
    r->blank_floors = has_blank_floors(r);
    settle_blank_rows(r);
    if (!find_indent(r)) return map;
    bool reshaped = has_declared_shape(r);
    if (!check_symbols(r)) return map;
    if (!reshaped && r->end - r->indent <= NF_MAX_GRID_SIDE && !check_widths(r)) return map;
    map.rows = reshaped ? r->text.declared_rows : (uint32_t)r->count;
    map.columns = reshaped ? r->text.declared_columns : r->end - r->indent;
    if (map.rows > NF_MAX_GRID_SIDE || map.columns > NF_MAX_GRID_SIDE) {
        nf_fail(r->err, NF_ERR_LIMIT, "the map has too many %s: the limit is 4,096 cells a side",
                map.rows > NF_MAX_GRID_SIDE ? "rows" : "columns");
        return (nf_grid_map){0};
    }
    char *cells = map.cells = malloc((size_t)map.rows * map.columns);
    if (!cells) nfi_fail_memory(r->err);
    for (const candidate *row = r->rows; cells && row < r->rows + r->count; row++) {
        uint32_t count = reshaped ? row->cells.end - row->cells.first : map.columns;
        NFI_ASSERT(!row->cells.unknown);
        NFI_ASSERT((reshaped ? row->cells.first : r->indent) + count <=
                   row->cells.total); // No cell stays unset.
        nfi_grid_row_read(row->text, row->separator, &r->symbols, cells,
                          reshaped ? row->cells.first : r->indent, count);
        cells += count;
    }
    NFI_ASSERT(!cells || cells == map.cells + (size_t)map.rows * map.columns);
    return map;
}

static nf_grid_map parse_map(const nf_grid_map_desc *desc, const char *text, size_t size, nf_error *err) {
    map_reader r = {.desc = desc, .symbols = nfi_grid_symbols_make(desc->symbols), .err = err};
    nf_grid_map map = {0};
    candidate *rows = NULL;
    if (nfi_grid_text_split(text, size, &r.symbols, &r.text, err)) {
        r.count = r.text.stretches.count;
        r.rows = rows = calloc(r.count + 1, sizeof *rows);
        for (size_t i = 0; rows && i < r.count; i++) rows[i].text = r.text.stretches.items[i];
        if (rows)
            map = build_map(&r);
        else
            nfi_fail_memory(err);
    }
    free(rows);
    free(r.text.stretches.items);
    if (!map.cells && err) nf_error_locate(err, desc->path, err->line, 0);
    return map.cells ? map : (nf_grid_map){0};
}

nf_grid_map nf_grid_map_load(const nf_grid_map_desc *desc, nf_error *err) {
    if (!desc || (!desc->path && !desc->text)) {
        nf_fail(err, NF_ERR_ARGUMENT, "a grid map needs a path or a text");
        return (nf_grid_map){0};
    }
    if (desc->text) return parse_map(desc, desc->text, desc->size ? desc->size : strlen(desc->text), err);
    nf_bytes file = nfi_text_file_read(desc->path, err);
    nf_grid_map map = file.data ? parse_map(desc, (const char *)file.data, file.size, err) : (nf_grid_map){0};
    nf_bytes_free(&file);
    return map;
}

void nf_grid_map_free(nf_grid_map *map) {
    if (!map) return;
    free(map->cells);
    *map = (nf_grid_map){0};
}

bool nf_grid_map_find(const nf_grid_map *map, char symbol, nf_cell *cell) {
    if (!map) return false;
    const char *found = map->cells ? memchr(map->cells, symbol, (size_t)map->rows * map->columns) : NULL;
    if (!found) return false;
    uint32_t index = (uint32_t)(found - map->cells);
    *cell = (nf_cell){(int32_t)(index % map->columns), (int32_t)(index / map->columns)};
    return true;
}

nf_vec3 nf_grid_map_center(const nf_grid_map *map, nf_cell cell, float cell_size) {
    if (!map) return (nf_vec3){0};
    return (nf_vec3){cell_size * (float)cell.column, 0, cell_size * ((float)map->rows - (float)cell.row - 1)};
}

bool nf_grid_map_cell_at(const nf_grid_map *map, nf_vec3 point, float cell_size, nf_cell *cell) {
    if (!map) return false;
    float x = point.x / cell_size + 0.5f, z = point.z / cell_size + 0.5f;
    if (!(x >= 0 && x < (float)map->columns && z >= 0 && z < (float)map->rows)) return false;
    *cell = (nf_cell){(int32_t)x, (int32_t)map->rows - 1 - (int32_t)z};
    return true;
}
