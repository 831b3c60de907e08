#include "rules/rules.h"

#include <stdlib.h>

enum { FIRST_TICKS = 25 * NF_TICKS_PER_SECOND, REST_TICKS = 40 };

static maze_plan current_plan(const maze_rush *rush) {
    uint64_t seed = rush->seed;
    for (uint32_t i = 0; i < rush->escapes; i++) seed = maze_next_seed(seed);
    return maze_rush_plan(rush->escapes + 1, seed);
}

static bool start_maze(maze_plan plan, maze_round *round, nf_error *err) {
    plan.first_person = round->first_person;
    round->failed = !maze_round_start(round, &plan, err);
    round->events = MAZE_BEGAN;
    return !round->failed;
}

bool maze_rush_start(maze_rush *rush, maze_round *round, uint64_t seed, nf_error *err) {
    *rush = (maze_rush){.seed = seed, .ticks_left = FIRST_TICKS};
    round->first_person = false;
    return start_maze(current_plan(rush), round, err);
}

uint32_t maze_rush_reward(const maze_round *round) {
    // Running takes about 7 ticks a step, so in the end even a faultless player loses time.
    enum { FIRST_TICKS_PER_STEP = 16, LEAST_TICKS_PER_STEP = 3 };
    uint32_t loss = round->plan.level / 2, most = FIRST_TICKS_PER_STEP - LEAST_TICKS_PER_STEP;
    uint32_t ticks = round->shortest_steps * (FIRST_TICKS_PER_STEP - (loss < most ? loss : most));
    return (ticks / NF_TICKS_PER_SECOND + 1) * NF_TICKS_PER_SECOND;
}

void maze_rush_tick(maze_rush *rush, maze_round *round, const nf_player_input *input) {
    maze_round_tick(round, input);
    if (round->events & MAZE_TOOK_GEM) {
        rush->gems++;
        rush->ticks_left += MAZE_RUSH_GEM_TICKS;
    }
    if (round->events & MAZE_ESCAPED) rush->ticks_left += maze_rush_reward(round);
    if (!round->escaped) {
        uint32_t spent = 1 + (round->events & MAZE_HINTED ? MAZE_HINT_PRICE : 0);
        rush->ticks_left -= spent < rush->ticks_left ? spent : rush->ticks_left;
    } else if (++rush->rest_ticks == REST_TICKS) {
        rush->rest_ticks = 0;
        rush->saw_solution |= round->saw_solution;
        rush->escapes++;
        start_maze(current_plan(rush), round, NULL);
    }
}

int64_t maze_rush_score(const maze_rush *rush) {
    return 500 * (int64_t)rush->escapes + 100 * (int64_t)rush->gems;
}

// Two steps are allowed for, since the runner and its goal may each be anywhere in their cells.
static bool is_within_reach(uint32_t steps, uint32_t ticks) {
    return (float)steps - 2 <= (float)ticks * MAZE_TOP_SPEED;
}

bool maze_rush_is_doomed(const maze_rush *rush, const maze_round *round) {
    if (round->escaped || round->failed) return false;
    const maze_grid *grid = &round->grid;
    uint32_t cell = round->runner.cell, bonus = 0;
    bool gem_is_near = false;
    for (const maze_gem *gem = round->gems; gem < round->gems + round->gem_count; gem++) {
        if (gem->taken) continue;
        int32_t steps = abs(maze_column(grid, gem->cell) - maze_column(grid, cell)) +
                        abs(maze_row(grid, gem->cell) - maze_row(grid, cell));
        gem_is_near |= is_within_reach((uint32_t)steps, rush->ticks_left);
        bonus += MAZE_RUSH_GEM_TICKS;
    }
    return !is_within_reach(maze_distance_to_exit(grid, cell), rush->ticks_left + (gem_is_near ? bonus : 0));
}

static void load_maze(maze_plan plan, maze_round *round, nf_archive *archive) {
    enum { LONGEST_SIDE = 2048 };
    nf_size *size = &plan.recipe.size;
    nf_archive_below(archive, &size->width, LONGEST_SIDE + 1);
    nf_archive_below(archive, &size->height, LONGEST_SIDE + 1);
    uint8_t *cells = malloc(maze_packed_size(*size) + 1);
    round->failed = !cells;
    if (!cells) return;
    nf_archive_bytes(archive, cells, maze_packed_size(*size));
    plan.cells = cells;
    start_maze(plan, round, NULL);
    free(cells);
}

static void store_maze(maze_round *round, nf_archive *archive) {
    nf_archive_u32(archive, &round->grid.width);
    nf_archive_u32(archive, &round->grid.height);
    size_t size = maze_packed_size((nf_size){round->grid.width, round->grid.height});
    for (size_t i = 0; i < size; i++)
        nf_archive_bytes(archive, &(uint8_t){maze_packed_byte(&round->grid, i)}, 1);
}

// A rush makes its mazes as it goes, so the one in play is a part of its state. Version 1 had only the seed.
static void serialize_maze(const maze_rush *rush, maze_round *round, nf_archive *archive) {
    bool has_cells = nf_archive_version(archive) >= 2;
    if (!nf_archive_loading(archive)) {
        if (has_cells && !round->failed) store_maze(round, archive);
    } else if (has_cells) {
        load_maze(current_plan(rush), round, archive);
    } else {
        start_maze(current_plan(rush), round, NULL);
    }
}

void maze_rush_serialize(maze_rush *rush, maze_round *round, nf_archive *archive) {
    nf_archive_below(archive, &rush->escapes, MAZE_MAX_LEVEL);
    nf_archive_u32(archive, &rush->gems);
    nf_archive_u32(archive, &rush->ticks_left);
    nf_archive_below(archive, &rush->rest_ticks, REST_TICKS);
    nf_archive_bool(archive, &rush->saw_solution);
    serialize_maze(rush, round, archive);
    if (round->failed)
        nf_archive_reject(archive, "the maze could not be made");
    else
        maze_round_serialize(round, archive);
}
