// The text of a grid map, cut into the stretches that may be rows, and those into cells.
#ifndef NFI_SCENE_GRID_GRID_TEXT_H
#define NFI_SCENE_GRID_GRID_TEXT_H

#include "core/array.h"

#include <ninefold/grid_map.h>

// What a byte means as a cell: the symbol that is stored, ' ' for a blank, or zero if it is unknown.
typedef struct {
    char of[256];
} nfi_grid_symbols;

// A line, or the inside of a pair of braces or quotes.
typedef struct {
    const char *start, *end;
    size_t line;
    bool blank; // Only spaces and separators: a row of floors, or else padding.
} nfi_grid_stretch;

typedef struct {
    NFI_ARRAY(nfi_grid_stretch) stretches;
    uint32_t declared_rows, declared_columns; // From a C declaration. Zero: there is none.
} nfi_grid_text;

// A stretch read as cells. Places count cells from its start, blank ones too.
typedef struct {
    uint32_t first, end; // Of the cells that are not blank.
    uint32_t total;
    uint32_t known, unknown, plain; // Plain ones are walls and floors, which titles seldom hold.
    uint32_t floors;                // Written as 0 or a dot.
    uint32_t bad_place;             // The first unknown cell, and its text.
    const char *bad_start, *bad_end;
} nfi_grid_row;

// Beside the characters themselves: cells that stand side by side, and cells between runs of spaces.
enum { NFI_GRID_UNSEPARATED = 0, NFI_GRID_SPACED = ' ' };

nfi_grid_symbols nfi_grid_symbols_make(const char *further);
// The caller frees the stretches. A failure has its line but no file.
bool nfi_grid_text_split(const char *text, size_t size, const nfi_grid_symbols *symbols, nfi_grid_text *split,
                         nf_error *err);
// The character that parts the stretch's cells, or NFI_GRID_UNSEPARATED if it shows none.
char nfi_grid_separator(nfi_grid_stretch stretch, const nfi_grid_symbols *symbols);
// Whether the stretch holds a word that is no run of cells, as a title does.
bool nfi_grid_has_word(nfi_grid_stretch stretch, const nfi_grid_symbols *symbols);
// Stores the `count` cells from place `from` on in `cells`, which may be NULL if `count` is zero.
nfi_grid_row nfi_grid_row_read(nfi_grid_stretch stretch, char separator, const nfi_grid_symbols *symbols,
                               char *cells, uint32_t from, uint32_t count);

#endif
