// Grid maps: rows of cells, one symbol each, read as people write them (docs/scene-files.md).
#ifndef NINEFOLD_GRID_MAP_H
#define NINEFOLD_GRID_MAP_H

#include <ninefold/height_grid.h>

enum { NF_MAX_GRID_SIDE = 4096 };

// The side of a cell and the height of a wall, unless a scene says otherwise.
#define NF_GRID_CELL_SIZE 20.0f

// A failed call returns one whose `cells` is NULL. You may fill one in over cells of your own, as
// long as you do not free it.
typedef struct {
    uint32_t rows, columns;
    char *cells; // Row by row. Read from text, 1 becomes '#', and 0 and a space become '.'.
} nf_grid_map;

typedef struct {
    const char *path; // With `text`, only the name in errors.
    const char *text; // Borrowed for the call. NULL: read `path`.
    size_t size;      // Of `text`. Zero: up to its terminator.
    // The printable ASCII characters that may stand for a cell, beside 0 1 # . S E and the space.
    // Separators and C's punctuation cannot: , ; " ' { } [ ].
    const char *symbols;
    nf_log log; // Told of a line beside the map that was skipped though it looks like a row.
} nf_grid_map_desc;

// The caller frees it. An error gives the file's line, and the row and the column counted from 1.
NF_API nf_grid_map nf_grid_map_load(const nf_grid_map_desc *desc, nf_error *err);
// Frees the cells and zeroes *map.
NF_API void nf_grid_map_free(nf_grid_map *map);
// The first cell, row by row, that holds the symbol. False if none does.
NF_API bool nf_grid_map_find(const nf_grid_map *map, char symbol, nf_cell *cell);
// The middle of a cell's floor: (size * column, 0, size * (rows - row - 1)).
NF_API nf_vec3 nf_grid_map_center(const nf_grid_map *map, nf_cell cell, float cell_size);
// The cell that a point lies over. False beyond the map's edge.
NF_API bool nf_grid_map_cell_at(const nf_grid_map *map, nf_vec3 point, float cell_size, nf_cell *cell);

#endif
