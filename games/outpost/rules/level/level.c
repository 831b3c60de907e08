// Turns a map of symbols into terrain, heights and a list of things.
#include "rules/level/level.h"

#include <stdlib.h>

#define FARTHEST_LOOK 60.0f

enum { LIFTED = '\0' }; // A thing's cell, until it is given a floor.
enum { WALL_REACH = 8 };
enum { FLOOR_REACH = 4 }; // How many cells a floor spreads under a crowd of things.

const nf_cell op_sides[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

char op_level_neighbour(const op_level *level, nf_cell cell, op_role role) {
    char best = 0;
    uint8_t votes[OP_SYMBOLS] = {0};
    for (size_t i = 0; i < NF_COUNT(op_sides); i++) {
        nf_cell side = op_cell_add(cell, op_sides[i]);
        if (!op_level_contains(level, side) || op_terrain_at(level, side).role != role) continue;
        char symbol = level->terrain.cells[op_cell_index(level, side)];
        uint8_t count = ++votes[(uint8_t)symbol], most = votes[(uint8_t)best];
        bool higher = level->legend.of[(uint8_t)symbol].height > level->legend.of[(uint8_t)best].height;
        if (count > most || (count == most && higher)) best = symbol;
    }
    return best;
}

op_meaning op_level_nearest_wall(const op_level *level, nf_cell cell) {
    char symbol = op_level_neighbour(level, cell, OP_WALL);
    for (int32_t reach = 2; !symbol && reach <= WALL_REACH; reach++)
        for (size_t i = 0; !symbol && i < NF_COUNT(op_sides); i++) {
            nf_cell other = {cell.column + reach * op_sides[i].column, cell.row + reach * op_sides[i].row};
            if (op_level_contains(level, other) && op_terrain_at(level, other).role == OP_WALL)
                symbol = level->terrain.cells[op_cell_index(level, other)];
        }
    return level->legend.of[symbol ? (uint8_t)symbol : '#'];
}

float op_level_open_yaw(const op_level *level, nf_cell cell, uint32_t ways) {
    nf_vec3 eye = nf_vec3_add(op_cell_floor(level, cell), (nf_vec3){0, 1.6f, 0});
    float best_yaw = 0, longest = 0;
    for (uint32_t i = 0; i < ways; i++) {
        float yaw = 2 * NF_PIF * (float)i / (float)ways;
        nf_sweep look = {nf_shape_sphere(eye, 1),
                         {FARTHEST_LOOK * nf_sinf(yaw), 0, FARTHEST_LOOK * nf_cosf(yaw)}};
        nf_hit hit = nf_world_sweep(nf_height_grid_world(&level->grid), look);
        float length = hit.found ? hit.distance : FARTHEST_LOOK;
        if (length <= longest) continue;
        longest = length;
        best_yaw = yaw;
    }
    return best_yaw;
}

static bool lift_things(op_level *level, nf_error *err) {
    for (uint32_t i = 0; i < op_cell_count(level); i++) {
        nf_cell cell = op_cell_of_index(level, i);
        op_meaning meaning = op_terrain_at(level, cell);
        if (meaning.role == OP_FLOOR || meaning.role == OP_WALL) continue;
        if (level->thing_count == OP_MAX_THINGS)
            return nf_fail(err, NF_ERR_LIMIT, "the level is past the limit of %d things", OP_MAX_THINGS);
        level->things[level->thing_count++] = (op_thing){meaning.role, meaning.kind, cell};
        level->terrain.cells[i] = LIFTED;
    }
    return true;
}

static void lay_floors(op_level *level) {
    for (uint32_t pass = 0; pass <= FLOOR_REACH; pass++)
        for (const op_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
            char *symbol = &level->terrain.cells[op_cell_index(level, thing->cell)];
            if (*symbol == LIFTED) *symbol = op_level_neighbour(level, thing->cell, OP_FLOOR);
            if (*symbol == LIFTED && pass == FLOOR_REACH) *symbol = '.';
        }
}

static bool find_only(const op_level *level, op_role role, const char *what, nf_cell *cell, nf_error *err) {
    *cell = OP_NOWHERE;
    for (const op_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->role != role) continue;
        if (op_level_contains(level, *cell))
            return nf_fail(
                err, NF_ERR_FORMAT, "row %d, column %d: a second %s; the first is at row %d, column %d",
                thing->cell.row + 1, thing->cell.column + 1, what, cell->row + 1, cell->column + 1);
        *cell = thing->cell;
    }
    return true;
}

bool op_level_sort_cells(op_level *level, nf_error *err) {
    const nf_grid_map *map = &level->terrain;
    if (map->rows > OP_MAX_SIDE || map->columns > OP_MAX_SIDE)
        return nf_fail(err, NF_ERR_LIMIT, "the map is %u by %u: a level's limit is %d cells a side",
                       map->columns, map->rows, OP_MAX_SIDE);
    level->things = calloc(OP_MAX_THINGS, sizeof *level->things);
    level->heights = calloc(op_cell_count(level), sizeof *level->heights);
    if (!level->things || !level->heights) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    if (!lift_things(level, err)) return false;
    lay_floors(level);
    for (uint32_t i = 0; i < op_cell_count(level); i++)
        level->heights[i] = level->legend.of[(uint8_t)map->cells[i]].height;
    level->grid = (nf_height_grid){.heights = level->heights,
                                   .columns = map->columns,
                                   .rows = map->rows,
                                   .cell_size = OP_CELL,
                                   .outside_height = INFINITY};
    return find_only(level, OP_START, "start", &level->start, err) &&
           find_only(level, OP_EXIT, "exit", &level->exit, err);
}

void op_level_free(op_level *level) {
    nf_grid_map_free(&level->terrain);
    free(level->heights);
    free(level->things);
    *level = (op_level){0};
}
