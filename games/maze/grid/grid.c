#include "grid/grid.h"

#include <stdlib.h>

bool maze_check_size(nf_size size, nf_error *err) {
    if (!size.width || !size.height)
        return nf_fail(err, NF_ERR_ARGUMENT, "a maze of %ux%u has no cells", size.width, size.height);
    return (uint64_t)size.width * size.height <= MAZE_MAX_CELLS ||
           nf_fail(err, NF_ERR_LIMIT, "a maze of %ux%u is past the limit of 100 million cells", size.width,
                   size.height);
}

maze_grid maze_grid_create(nf_size size, nf_error *err) {
    if (!maze_check_size(size, err)) return (maze_grid){0};
    maze_grid grid = {size.width, size.height, calloc(size.width, size.height)};
    if (!grid.cells) nf_fail(err, NF_ERR_MEMORY, "out of memory for the maze");
    return grid;
}

void maze_grid_free(maze_grid *grid) {
    free(grid->cells);
    *grid = (maze_grid){0};
}

maze_side maze_pick_side(uint32_t sides, nf_random *random) {
    // Each row lists its set bits over and over; twelve is a multiple of every count. It takes no branch.
    static const char choices[16][13] = {"",
                                         "000000000000",
                                         "111111111111",
                                         "010101010101",
                                         "222222222222",
                                         "020202020202",
                                         "121212121212",
                                         "012012012012",
                                         "333333333333",
                                         "030303030303",
                                         "131313131313",
                                         "013013013013",
                                         "232323232323",
                                         "023023023023",
                                         "123123123123",
                                         "012301230123"};
    return (maze_side)(choices[sides][nf_random_below(random, 12)] & 3);
}

uint32_t maze_walls_at_post(const maze_grid *grid, int32_t x, int32_t y) {
    // The four cells round the post, clockwise from the north-west, and the side of each that faces the next.
    static const int32_t round[5][2] = {{-1, -1}, {0, -1}, {0, 0}, {-1, 0}, {-1, -1}};
    uint32_t walls = 0;
    for (uint32_t arm = 0; arm < 4; arm++) {
        int32_t at_x = x + round[arm][0], at_y = y + round[arm][1];
        bool stands = maze_contains(grid, at_x, at_y)
                          ? !maze_is_open(grid, maze_cell_at(grid, at_x, at_y), (maze_side)((arm + 1) % 4))
                          : maze_contains(grid, x + round[arm + 1][0], y + round[arm + 1][1]);
        walls |= (uint32_t)stands << arm;
    }
    return walls;
}

void maze_add_loops(maze_grid *grid, uint32_t percent, nf_random *random) {
    for (uint32_t cell = 0; percent && cell < maze_cell_count(grid); cell++) {
        if (!maze_is_dead_end(grid, cell) || nf_random_below(random, 100) >= percent) continue;
        uint32_t walls = maze_inner_sides(grid, cell) & ~(uint32_t)grid->cells[cell];
        if (walls) maze_open_wall(grid, cell, maze_pick_side(walls, random));
    }
}

// The cells at one distance from the exit.
typedef struct {
    uint32_t *cells;
    size_t count, capacity;
} wave;

static bool make_room(wave *w, size_t count) {
    if (count <= w->capacity) return true;
    uint32_t *grown = realloc(w->cells, 2 * count * sizeof *grown);
    if (grown) *w = (wave){grown, w->count, 2 * count};
    return grown;
}

static bool spread(maze_grid *grid, const wave *from, wave *to) {
    to->count = 0;
    if (!make_room(to, 4 * from->count)) return false;
    for (size_t i = 0; i < from->count; i++)
        for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
            uint32_t next = maze_neighbor(grid, from->cells[i], side);
            if (!maze_is_open(grid, from->cells[i], side) || grid->cells[next] & MAZE_REACHED) continue;
            grid->cells[next] |= (uint8_t)(MAZE_REACHED | maze_opposite(side) << MAZE_WAY_SHIFT);
            to->cells[to->count++] = next;
        }
    return true;
}

enum { PACKED_SIDES = 1 << MAZE_EAST | 1 << MAZE_SOUTH };

uint8_t maze_packed_byte(const maze_grid *grid, size_t index) {
    uint32_t byte = 0;
    for (uint32_t i = 0; i < 4 && 4 * index + i < maze_cell_count(grid); i++)
        byte |= (uint32_t)(grid->cells[4 * index + i] & PACKED_SIDES) >> MAZE_EAST << 2 * i;
    return (uint8_t)byte;
}

void maze_unpack(maze_grid *grid, const uint8_t *packed) {
    for (uint32_t y = 0, cell = 0; y < grid->height; y++)
        for (uint32_t x = 0; x < grid->width; x++, cell++) {
            uint32_t open = (uint32_t)packed[cell / 4] >> cell % 4 * 2 << MAZE_EAST & PACKED_SIDES;
            if (x + 1 == grid->width) open &= ~(1u << MAZE_EAST);
            if (y + 1 == grid->height) open &= ~(1u << MAZE_SOUTH);
            if (x) open |= (uint32_t)maze_is_open(grid, cell - 1, MAZE_EAST) << MAZE_WEST;
            if (y) open |= (uint32_t)maze_is_open(grid, cell - grid->width, MAZE_SOUTH) << MAZE_NORTH;
            grid->cells[cell] = (uint8_t)open;
        }
}

bool maze_solve(maze_grid *grid, nf_error *err) {
    uint32_t exit = maze_exit(grid);
    for (uint32_t cell = 0; cell <= exit; cell++) grid->cells[cell] &= MAZE_OPENINGS;
    grid->cells[exit] |= MAZE_REACHED | MAZE_ON_ROUTE;
    wave waves[2] = {0};
    bool fits = make_room(&waves[0], 1);
    if (fits) waves[0].cells[waves[0].count++] = exit;
    size_t reached = 0;
    for (uint32_t now = 0; fits && waves[now].count; now ^= 1) {
        reached += waves[now].count;
        fits = spread(grid, &waves[now], &waves[now ^ 1]);
    }
    free(waves[0].cells);
    free(waves[1].cells);
    if (!fits) return nf_fail(err, NF_ERR_MEMORY, "out of memory for solving the maze");
    if (reached <= exit) return nf_fail(err, NF_ERR_FORMAT, "a part of the maze has no way out");
    maze_move_route(grid, exit, 0);
    return true;
}

void maze_move_route(maze_grid *grid, uint32_t from, uint32_t to) {
    for (; !(grid->cells[to] & MAZE_ON_ROUTE); to = maze_follow(grid, to)) grid->cells[to] |= MAZE_ON_ROUTE;
    for (; from != to; from = maze_follow(grid, from)) grid->cells[from] &= (uint8_t)~MAZE_ON_ROUTE;
}

uint32_t maze_distance_to_exit(const maze_grid *grid, uint32_t cell) {
    uint32_t steps = 0;
    for (; cell != maze_exit(grid); cell = maze_follow(grid, cell)) steps++;
    return steps;
}
