// The text of a grid map, cut into the stretches that may be rows, and those into cells.
#ifndef NF_SCENE_GRID_TEXT_H
#define NF_SCENE_GRID_TEXT_H

#include "core/array.h"

#include <ninefold/grid_map.h>

// What a byte means as a cell: the symbol that is stored, ' ' for a blank, or zero if it is unknown.
typedef struct {
    char of[256];
} nf_grid_symbols;

// A line, or the inside of a pair of braces or quotes.
typedef struct {
    const char *start, *end;
    size_t line;
    bool blank; // Only spaces and separators: a row of floors, or else padding.
} nf_grid_stretch;

typedef struct {
    NF_ARRAY(nf_grid_stretch) stretches;
    uint32_t declared_rows, declared_columns; // From a C declaration. Zero: there is none.
} nf_grid_text;

// A stretch read as cells. Places count cells from its start, blank ones too.
typedef struct {
    uint32_t first, end; // Of the cells that are not blank.
    uint32_t total;
    uint32_t known, unknown, plain; // Plain ones are walls and floors, which titles seldom hold.
    uint32_t floors;                // Written as 0 or a dot.
    uint32_t bad_place;             // The first unknown cell, and its text.
    const char *bad_start, *bad_end;
} nf_grid_row;

// Beside the characters themselves: cells that stand side by side, and cells between runs of spaces.
enum { NF_GRID_UNSEPARATED = 0, NF_GRID_SPACED = ' ' };

nf_grid_symbols nf_grid_symbols_make(const char *further);
// The caller frees the stretches. A failure has its line but no file.
bool nf_grid_text_split(const char *text, size_t size, const nf_grid_symbols *symbols, nf_grid_text *split,
                        nf_error *err);
// The character that parts the stretch's cells, or NF_GRID_UNSEPARATED if it shows none.
char nf_grid_separator(nf_grid_stretch stretch, const nf_grid_symbols *symbols);
// Whether the stretch holds a word that is no run of cells, as a title does.
bool nfi_grid_has_word(nf_grid_stretch stretch, const nf_grid_symbols *symbols);
// Stores the `count` cells from place `from` on in `cells`, which may be NULL if `count` is zero.
nf_grid_row nf_grid_row_read(nf_grid_stretch stretch, char separator, const nf_grid_symbols *symbols,
                             char *cells, uint32_t from, uint32_t count);

#endif
