// The generators. Each can be run a few steps at a time, and gives the same maze however it is paced.
#ifndef MAZE_CARVE_H
#define MAZE_CARVE_H

#include "grid/grid.h"

typedef enum { MAZE_BACKTRACKER, MAZE_WILSON, MAZE_KRUSKAL, MAZE_PRIM, MAZE_ALGORITHM_COUNT } maze_algorithm;
#define MAZE_ALGORITHM_WORDS "backtracker|wilson|kruskal|prim"

// A random walk needs the square of a distance to cover it, so Wilson's cannot finish a longer strip.
enum { MAZE_MAX_WILSON_SIDE = 30000 };

// All that decides a maze.
typedef struct {
    nf_size size;
    maze_algorithm algorithm;
    uint32_t loops; // The share of dead ends that are opened, in percent.
    uint64_t seed;
} maze_recipe;

typedef struct {
    maze_algorithm algorithm;
    uint32_t loops;
    nf_random random;
    uint32_t left;  // Passages still to open.
    uint32_t root;  // The cell where the carving began.
    uint32_t head;  // The cell being worked on.
    uint32_t start; // Where Wilson's walk began. Ways lead from there to the head.
    bool walking;
    uint32_t *walls, wall_count; // Kruskal's and Prim's candidates: a cell times four, plus a side.
    uint32_t *sets;              // Kruskal's: each cell's parent.
} maze_carver;

bool maze_check_recipe(const maze_recipe *recipe, nf_error *err);
// "backtracker".
const char *maze_algorithm_name(maze_algorithm algorithm);
// Fills *grid with an uncarved maze. On failure nothing is left to free.
bool maze_carver_begin(maze_carver *carver, maze_grid *grid, const maze_recipe *recipe, nf_error *err);
// Returns true once the maze is finished, its loops too.
bool maze_carver_run(maze_carver *carver, maze_grid *grid, uint64_t steps);
void maze_carver_free(maze_carver *carver);
// A finished maze, which the caller frees. On failure `cells` is NULL.
maze_grid maze_generate(const maze_recipe *recipe, nf_error *err);

#endif
