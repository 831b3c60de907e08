// A level as its file describes it (docs/outpost.md). It does not change during play.
#ifndef OUTPOST_LEVEL_H
#define OUTPOST_LEVEL_H

#include "rules/level/legend.h"

#include <ninefold/grid_map.h>
#include <ninefold/height_grid.h>
#include <ninefold/random.h>

enum { OP_MAX_SIDE = 512, OP_MAX_THINGS = 20000, OP_ARENA_SIDE = 32 };

// Whatever stands in a cell: a door, a prop, a pickup or an enemy.
typedef struct {
    op_role role;
    uint32_t kind;
    nf_cell cell;
    bool is_guard; // An enemy that jams the exit while it lives.
} op_thing;

typedef struct {
    char name[48], briefing[160];
    op_theme theme;
    uint32_t weapons; // A bit for each that the player is issued with.
    bool has_facing;
    float facing;          // The player's first yaw.
    op_key quest[OP_KEYS]; // The keys that the way out needs, in the order of finding, then OP_NO_KEY.
    op_legend legend;
    nf_grid_map terrain; // Floors and walls only: a thing's cell holds the floor that it stands on.
    float *heights;
    nf_height_grid grid;
    op_thing *things;
    uint32_t thing_count;
    nf_cell start, exit; // The endless mode's exit is OP_NOWHERE.
} op_level;

#define OP_NOWHERE ((nf_cell){-1, -1})

// Each of these fills *level, which the caller frees even after a failure.
// `seed` places what a plain map lacks: the start, the exit, enemies and supplies.
bool op_level_load(op_level *level, const char *path, uint64_t seed, nf_log log, nf_error *err);
// The same from a file's text. `path` is for messages.
bool op_level_read(op_level *level, nf_bytes text, const char *path, uint64_t seed, nf_log log,
                   nf_error *err);
// The same from what op_arena_lay_out gave.
bool op_arena_read(op_level *level, nf_bytes layout, nf_error *err);
// The endless mode's map, `side` cells each way.
bool op_arena_generate(op_level *level, uint64_t seed, uint32_t side, nf_error *err);
void op_level_free(op_level *level);

// That map as a byte for its theme, one for its side and a symbol for each cell. The caller frees it.
nf_bytes op_arena_lay_out(uint64_t seed, uint32_t side, nf_error *err);

// The steps of making one. Given a legend and a terrain with things in it, takes the things out.
bool op_level_sort_cells(op_level *level, nf_error *err);
// Adds what is missing, checks that the level can be won, and names the quest and the exit's guards.
bool op_level_survey(op_level *level, uint64_t seed, nf_error *err);

// The symbol of the commonest floor or wall beside a cell, or zero.
char op_level_neighbour(const op_level *level, nf_cell cell, op_role role);

// The wall that a false one passes for. In the middle of a long stretch, that is some cells away.
op_meaning op_level_nearest_wall(const op_level *level, nf_cell cell);
// Of `ways` evenly spaced from north, the yaw with the longest view from over a cell.
float op_level_open_yaw(const op_level *level, nf_cell cell, uint32_t ways);

extern const nf_cell op_sides[4];

static inline nf_cell op_cell_add(nf_cell a, nf_cell b) {
    return (nf_cell){a.column + b.column, a.row + b.row};
}
static inline bool op_same_cell(nf_cell a, nf_cell b) { return a.column == b.column && a.row == b.row; }
static inline uint32_t op_cell_count(const op_level *level) {
    return level->terrain.rows * level->terrain.columns;
}
static inline bool op_level_contains(const op_level *level, nf_cell cell) {
    return (uint32_t)cell.column < level->terrain.columns && (uint32_t)cell.row < level->terrain.rows;
}
static inline uint32_t op_cell_index(const op_level *level, nf_cell cell) {
    return (uint32_t)cell.row * level->terrain.columns + (uint32_t)cell.column;
}
static inline nf_cell op_cell_of_index(const op_level *level, uint32_t index) {
    return (nf_cell){(int32_t)(index % level->terrain.columns), (int32_t)(index / level->terrain.columns)};
}
// Beyond the edge it is a wall.
static inline op_meaning op_terrain_at(const op_level *level, nf_cell cell) {
    if (!op_level_contains(level, cell)) return (op_meaning){OP_WALL, 0, INFINITY};
    return level->legend.of[(uint8_t)level->terrain.cells[op_cell_index(level, cell)]];
}
static inline nf_cell op_cell_at(const op_level *level, nf_vec3 point) {
    return nf_height_grid_cell(&level->grid, point);
}
static inline nf_vec3 op_cell_floor(const op_level *level, nf_cell cell) {
    return nf_height_grid_top(&level->grid, cell);
}

#endif
