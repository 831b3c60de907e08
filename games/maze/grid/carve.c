#include "grid/carve.h"

#include <stdlib.h>

// The stack is threaded through the cells: each one's way points at the cell below it.
static void run_backtracker(maze_carver *carver, maze_grid *grid, uint64_t steps) {
    uint8_t *cells = grid->cells;
    const uint32_t width = grid->width, last_row = maze_cell_count(grid) - width;
    const uint32_t strides[4] = {0 - width, 1, width, UINT32_MAX}, across[4] = {0, 1, 0, UINT32_MAX};
    uint32_t at = carver->head, x = at % width, left = carver->left;
    for (; left && steps; steps--) {
        // At an edge the cell stands in for its missing neighbour, and it has been reached.
        uint32_t reached = (uint32_t)(cells[at >= width ? at - width : at] & MAZE_REACHED) << MAZE_NORTH |
                           (uint32_t)(cells[at + (x + 1 < width)] & MAZE_REACHED) << MAZE_EAST |
                           (uint32_t)(cells[at < last_row ? at + width : at] & MAZE_REACHED) << MAZE_SOUTH |
                           (uint32_t)(cells[at - (x > 0)] & MAZE_REACHED) << MAZE_WEST;
        uint32_t fresh = reached / MAZE_REACHED ^ MAZE_OPENINGS, side = cells[at] >> MAZE_WAY_SHIFT & 3;
        if (fresh) {
            side = maze_pick_side(fresh, &carver->random);
            cells[at] |= (uint8_t)(1u << side);
            cells[at + strides[side]] =
                (uint8_t)(MAZE_REACHED | (side ^ 2) << MAZE_WAY_SHIFT | 1u << (side ^ 2));
            left--;
        }
        at += strides[side];
        x += across[side];
    }
    carver->head = at;
    carver->left = left;
}

// A walk leaves in each cell the side by which it last left, which erases its loops.
static void step_wilson(maze_carver *carver, maze_grid *grid) {
    uint8_t *cell = &grid->cells[carver->head];
    if (*cell & MAZE_REACHED) {
        while (grid->cells[carver->start] & MAZE_REACHED) carver->start++;
        carver->head = carver->start;
        carver->walking = !carver->walking;
    } else if (carver->walking) {
        maze_side side = maze_pick_side(maze_inner_sides(grid, carver->head), &carver->random);
        *cell = (uint8_t)(side << MAZE_WAY_SHIFT);
        carver->head = maze_neighbor(grid, carver->head, side);
    } else {
        *cell |= MAZE_REACHED;
        carver->head = maze_open_wall(grid, carver->head, maze_way(grid, carver->head));
        carver->left--;
    }
}

static uint32_t take_wall(maze_carver *carver) {
    uint32_t *slot = &carver->walls[nf_random_below(&carver->random, carver->wall_count)], wall = *slot;
    *slot = carver->walls[--carver->wall_count];
    return wall;
}

static void offer_walls(maze_carver *carver, const maze_grid *grid, uint32_t cell, uint32_t sides) {
    sides &= maze_inner_sides(grid, cell);
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
        if (sides >> side & 1 && !(grid->cells[maze_neighbor(grid, cell, side)] & MAZE_REACHED))
            carver->walls[carver->wall_count++] = cell * 4 + side;
}

static uint32_t find_set(uint32_t *sets, uint32_t cell) {
    for (; sets[cell] != cell; cell = sets[cell]) sets[cell] = sets[sets[cell]];
    return cell;
}

static void step_kruskal(maze_carver *carver, maze_grid *grid) {
    uint32_t wall = take_wall(carver), cell = wall / 4;
    maze_side side = (maze_side)(wall % 4);
    uint32_t a = find_set(carver->sets, cell), b = find_set(carver->sets, maze_neighbor(grid, cell, side));
    if (a == b) return;
    // Linking by a scrambled order keeps the trees as shallow as ranks would, with no memory for them.
    const uint32_t scramble = 2654435761u;
    bool a_joins = a * scramble < b * scramble;
    carver->sets[a_joins ? a : b] = a_joins ? b : a;
    carver->head = maze_open_wall(grid, cell, side);
    carver->left--;
}

static void step_prim(maze_carver *carver, maze_grid *grid) {
    uint32_t wall = take_wall(carver);
    maze_side side = (maze_side)(wall % 4);
    if (grid->cells[maze_neighbor(grid, wall / 4, side)] & MAZE_REACHED) return;
    carver->head = maze_open_wall(grid, wall / 4, side);
    grid->cells[carver->head] |= MAZE_REACHED;
    offer_walls(carver, grid, carver->head, MAZE_OPENINGS);
    carver->left--;
}

static bool is_corridor(nf_size size) { return size.width == 1 || size.height == 1; }

bool maze_check_recipe(const maze_recipe *recipe, nf_error *err) {
    nf_size size = recipe->size;
    if (recipe->algorithm >= MAZE_ALGORITHM_COUNT || recipe->loops > 100)
        return nf_fail(err, NF_ERR_ARGUMENT, "the maze's algorithm or share of loops is out of range");
    if (!maze_check_size(size, err)) return false;
    if (recipe->algorithm == MAZE_WILSON && !is_corridor(size) &&
        (size.width > MAZE_MAX_WILSON_SIDE || size.height > MAZE_MAX_WILSON_SIDE))
        return nf_fail(err, NF_ERR_LIMIT,
                       "%ux%u is past the limit of Wilson's algorithm, 30,000 cells a side: choose another",
                       size.width, size.height);
    return true;
}

const char *maze_algorithm_name(maze_algorithm algorithm) {
    static const char *const names[] = {"backtracker", "Wilson", "Kruskal", "Prim"};
    return names[algorithm];
}

static bool prepare(maze_carver *carver, maze_grid *grid) {
    uint32_t count = maze_cell_count(grid);
    if (carver->algorithm != MAZE_KRUSKAL) grid->cells[carver->head] = MAZE_REACHED;
    if (carver->algorithm == MAZE_BACKTRACKER || carver->algorithm == MAZE_WILSON) return true;
    carver->walls = malloc(2 * (size_t)count * sizeof *carver->walls);
    if (!carver->walls) return false;
    if (carver->algorithm == MAZE_PRIM) {
        offer_walls(carver, grid, carver->head, MAZE_OPENINGS);
        return true;
    }
    carver->sets = malloc(count * sizeof *carver->sets);
    for (uint32_t cell = 0; carver->sets && cell < count; cell++) {
        carver->sets[cell] = cell;
        offer_walls(carver, grid, cell, 1 << MAZE_EAST | 1 << MAZE_SOUTH);
    }
    return carver->sets;
}

bool maze_carver_begin(maze_carver *carver, maze_grid *grid, const maze_recipe *recipe, nf_error *err) {
    *carver = (maze_carver){0};
    *grid = maze_check_recipe(recipe, err) ? maze_grid_create(recipe->size, err) : (maze_grid){0};
    if (!grid->cells) return false;
    // A corridor has only one maze, which the backtracker finds soonest.
    *carver = (maze_carver){.algorithm = is_corridor(recipe->size) ? MAZE_BACKTRACKER : recipe->algorithm,
                            .loops = recipe->loops,
                            .random = nf_random_seeded(recipe->seed),
                            .left = maze_cell_count(grid) - 1};
    // Walks find the middle soonest, and Wilson's mazes are uniform from any root.
    carver->head = carver->root = carver->algorithm == MAZE_WILSON
                                      ? grid->height / 2 * grid->width + grid->width / 2
                                      : nf_random_below(&carver->random, maze_cell_count(grid));
    if (prepare(carver, grid)) return true;
    maze_carver_free(carver);
    maze_grid_free(grid);
    return nf_fail(err, NF_ERR_MEMORY, "out of memory for carving the maze");
}

bool maze_carver_run(maze_carver *carver, maze_grid *grid, uint64_t steps) {
    static void (*const step[])(maze_carver *, maze_grid *) = {
        [MAZE_WILSON] = step_wilson, [MAZE_KRUSKAL] = step_kruskal, [MAZE_PRIM] = step_prim};
    if (carver->algorithm == MAZE_BACKTRACKER)
        run_backtracker(carver, grid, steps);
    else
        for (; carver->left && steps; steps--) step[carver->algorithm](carver, grid);
    if (carver->left) return false;
    maze_add_loops(grid, carver->loops, &carver->random);
    carver->loops = 0;
    return true;
}

void maze_carver_free(maze_carver *carver) {
    free(carver->walls);
    free(carver->sets);
    *carver = (maze_carver){0};
}

maze_grid maze_generate(const maze_recipe *recipe, nf_error *err) {
    maze_carver carver;
    maze_grid grid;
    if (maze_carver_begin(&carver, &grid, recipe, err)) maze_carver_run(&carver, &grid, UINT64_MAX);
    maze_carver_free(&carver);
    return grid;
}
