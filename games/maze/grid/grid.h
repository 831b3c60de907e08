// A maze's cells, at a byte each, and the shortest ways through them.
#ifndef MAZE_GRID_H
#define MAZE_GRID_H

#include <ninefold/image.h>
#include <ninefold/random.h>

enum { MAZE_MAX_CELLS = 100000000 };

// Clockwise, with north at the top.
typedef enum { MAZE_NORTH, MAZE_EAST, MAZE_SOUTH, MAZE_WEST, MAZE_NO_SIDE } maze_side;

// A cell's byte.
enum {
    MAZE_OPENINGS = 15, // A bit for each side that has no wall.
    MAZE_WAY_SHIFT = 4, // Two bits hold a side: a generator's own, and once solved the way to the exit.
    MAZE_WAY = 3 << MAZE_WAY_SHIFT,
    MAZE_REACHED = 64,   // By the generator, and then by the solver.
    MAZE_ON_ROUTE = 128, // It lies on the solution.
};

// Cells are numbered row by row. The entrance is the first and the exit the last.
typedef struct {
    uint32_t width, height;
    uint8_t *cells;
} maze_grid;

// False, naming the limit, unless a maze may have this size.
bool maze_check_size(nf_size size, nf_error *err);
// Every wall stands. The caller frees it. On failure `cells` is NULL.
maze_grid maze_grid_create(nf_size size, nf_error *err);
void maze_grid_free(maze_grid *grid);

// A maze as saves hold it: the east and south openings of four cells to a byte, from the lowest bit.
static inline size_t maze_packed_size(nf_size size) { return ((size_t)size.width * size.height + 3) / 4; }
uint8_t maze_packed_byte(const maze_grid *grid, size_t index);
// Replaces every cell. An opening in the outer wall is left shut.
void maze_unpack(maze_grid *grid, const uint8_t *packed);

// Opens a wall in that share of the dead ends, in percent.
void maze_add_loops(maze_grid *grid, uint32_t percent, nf_random *random);
// Points each cell along a shortest way to the exit, and marks the route from the entrance. It fails if
// a cell has no way there.
bool maze_solve(maze_grid *grid, nf_error *err);
// Makes the marked route, which starts at `from`, start at `to`, in time that grows with the change.
void maze_move_route(maze_grid *grid, uint32_t from, uint32_t to);
// In steps, through a solved maze.
uint32_t maze_distance_to_exit(const maze_grid *grid, uint32_t cell);

static inline uint32_t maze_cell_count(const maze_grid *grid) { return grid->width * grid->height; }
static inline uint32_t maze_exit(const maze_grid *grid) { return maze_cell_count(grid) - 1; }
static inline maze_side maze_opposite(maze_side side) { return (maze_side)(side ^ 2); }
static inline int32_t maze_side_x(maze_side side) { return (side == MAZE_EAST) - (side == MAZE_WEST); }
static inline int32_t maze_side_y(maze_side side) { return (side == MAZE_SOUTH) - (side == MAZE_NORTH); }
static inline uint32_t maze_neighbor(const maze_grid *grid, uint32_t cell, maze_side side) {
    return cell + (uint32_t)maze_side_x(side) + (uint32_t)maze_side_y(side) * grid->width;
}
static inline bool maze_contains(const maze_grid *grid, int32_t x, int32_t y) {
    return (uint32_t)x < grid->width && (uint32_t)y < grid->height;
}
static inline uint32_t maze_cell_at(const maze_grid *grid, int32_t x, int32_t y) {
    return (uint32_t)y * grid->width + (uint32_t)x;
}
static inline int32_t maze_column(const maze_grid *grid, uint32_t cell) {
    return (int32_t)(cell % grid->width);
}
static inline int32_t maze_row(const maze_grid *grid, uint32_t cell) { return (int32_t)(cell / grid->width); }
// A bit for each side on which the cell has a neighbour.
static inline uint32_t maze_inner_sides(const maze_grid *grid, uint32_t cell) {
    uint32_t x = cell % grid->width;
    return (uint32_t)((cell >= grid->width) << MAZE_NORTH | (x + 1 < grid->width) << MAZE_EAST |
                      (cell + grid->width < maze_cell_count(grid)) << MAZE_SOUTH | (x > 0) << MAZE_WEST);
}
static inline bool maze_is_open(const maze_grid *grid, uint32_t cell, maze_side side) {
    return side != MAZE_NO_SIDE && grid->cells[cell] >> side & 1;
}
static inline bool maze_is_dead_end(const maze_grid *grid, uint32_t cell) {
    uint32_t openings = grid->cells[cell] & MAZE_OPENINGS;
    return openings && !(openings & (openings - 1));
}
static inline maze_side maze_way(const maze_grid *grid, uint32_t cell) {
    return (maze_side)(grid->cells[cell] >> MAZE_WAY_SHIFT & 3);
}
static inline uint32_t maze_follow(const maze_grid *grid, uint32_t cell) {
    return maze_neighbor(grid, cell, maze_way(grid, cell));
}
// Whether the way of the neighbour on that side leads into the cell.
static inline bool maze_feeds(const maze_grid *grid, uint32_t cell, maze_side side) {
    uint32_t next = maze_neighbor(grid, cell, side);
    return maze_is_open(grid, cell, side) && next != maze_exit(grid) &&
           maze_way(grid, next) == maze_opposite(side);
}
// Whether the marked route passes through that side of the cell.
static inline bool maze_route_crosses(const maze_grid *grid, uint32_t cell, maze_side side) {
    return grid->cells[cell] & MAZE_ON_ROUTE && maze_is_open(grid, cell, side) &&
           grid->cells[maze_neighbor(grid, cell, side)] & MAZE_ON_ROUTE &&
           (maze_feeds(grid, cell, side) || (cell != maze_exit(grid) && maze_way(grid, cell) == side));
}
static inline uint32_t maze_route_sides(const maze_grid *grid, uint32_t cell) {
    uint32_t sides = 0;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
        sides |= (uint32_t)maze_route_crosses(grid, cell, side) << side;
    return sides;
}
// Returns the neighbour.
static inline uint32_t maze_open_wall(maze_grid *grid, uint32_t cell, maze_side side) {
    uint32_t next = maze_neighbor(grid, cell, side);
    grid->cells[cell] |= (uint8_t)(1 << side);
    grid->cells[next] |= (uint8_t)(1 << maze_opposite(side));
    return next;
}

// One of the sides whose bits are set, each as likely. There must be one.
maze_side maze_pick_side(uint32_t sides, nf_random *random);
// A bit for each wall that leaves the post at the top left of cell x, y. Beyond the maze there are none.
uint32_t maze_walls_at_post(const maze_grid *grid, int32_t x, int32_t y);

#endif
