#include "rules/rules.h"

#include <stdlib.h>

enum { HINT_TICKS = 4 * NF_TICKS_PER_SECOND, SIGHT_CELLS = 12 };

static void see_cell(maze_round *round, uint32_t cell) {
    round->marks[cell] |= MAZE_SEEN;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
        if (maze_is_open(&round->grid, cell, side))
            round->marks[maze_neighbor(&round->grid, cell, side)] |= MAZE_SEEN;
}

// Down each corridor, and a glimpse into its side openings.
static void look_around(maze_round *round) {
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
        uint32_t cell = round->runner.cell;
        for (uint32_t far = 0; far < SIGHT_CELLS; far++, cell = maze_neighbor(&round->grid, cell, side)) {
            see_cell(round, cell);
            if (!maze_is_open(&round->grid, cell, side)) break;
        }
    }
}

static void face(maze_runner *runner, maze_side side) {
    runner->facing = side;
    runner->yaw = nf_wrap_angle((float)side * NF_PIF / 2);
}

static bool finish_carving(maze_round *round, nf_error *err) {
    if (round->plan.cells)
        maze_unpack(&round->grid, round->plan.cells);
    else
        maze_carver_run(&round->carver, &round->grid, UINT64_MAX);
    round->plan.cells = NULL;
    maze_carver_free(&round->carver);
    round->carving = false;
    round->failed = !maze_solve(&round->grid, err);
    if (round->failed) return false;
    maze_hide_gems(round);
    face(&round->runner, maze_is_open(&round->grid, 0, MAZE_SOUTH) ? MAZE_SOUTH : MAZE_EAST);
    look_around(round);
    return true;
}

// About ten seconds at any size. It quickens, since Wilson's first walks have no fixed length.
static void carve_a_little(maze_round *round) {
    enum { CELLS_PER_STEP = 300, QUICKENING_TICKS = 150 };
    uint64_t steps = 1 + maze_cell_count(&round->grid) / CELLS_PER_STEP,
             age = round->carve_ticks++ / QUICKENING_TICKS;
    steps *= round->carver.walking ? 3 + 6 * age * age : 1 + age / 3;
    uint32_t left = round->carver.left;
    if (maze_carver_run(&round->carver, &round->grid, steps))
        finish_carving(round, NULL);
    else if (round->carver.left != left)
        round->events |= MAZE_CARVED;
}

bool maze_round_start(maze_round *round, const maze_plan *plan, nf_error *err) {
    maze_round_free(round);
    *round = (maze_round){
        .plan = *plan, .carving = true, .first_person = plan->first_person, .runner.turn = MAZE_NO_SIDE};
    round->shows_solution = round->saw_solution = plan->shows_solution;
    if (plan->cells && !plan->shows_carving)
        round->grid = maze_grid_create(plan->recipe.size, err);
    else
        maze_carver_begin(&round->carver, &round->grid, &plan->recipe, err);
    if (!round->grid.cells) return false;
    round->marks = calloc(maze_cell_count(&round->grid), 1);
    if (!round->marks) return nf_fail(err, NF_ERR_MEMORY, "out of memory for the maze's trail");
    return plan->shows_carving || finish_carving(round, err);
}

void maze_round_free(maze_round *round) {
    maze_carver_free(&round->carver);
    maze_grid_free(&round->grid);
    free(round->marks);
    *round = (maze_round){0};
}

static void cross_into_next_cell(maze_round *round) {
    maze_runner *runner = &round->runner;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
        nf_vec2 way = maze_side_vector(side);
        if (nf_vec2_dot(runner->offset, way) <= 0.5f || !maze_is_open(&round->grid, runner->cell, side))
            continue;
        uint32_t next = maze_neighbor(&round->grid, runner->cell, side);
        round->marks[runner->cell] |= (uint8_t)(1 << side);
        round->marks[next] |= (uint8_t)(1 << maze_opposite(side));
        maze_move_route(&round->grid, runner->cell, next);
        runner->cell = next;
        runner->offset = nf_vec2_sub(runner->offset, way);
        round->steps++;
        round->events |= MAZE_STEPPED;
        look_around(round);
    }
}

static void take_what_is_here(maze_round *round) {
    const float exit_reach = 0.33f;
    for (maze_gem *gem = round->gems; gem < round->gems + round->gem_count; gem++)
        if (!gem->taken && gem->cell == round->runner.cell) {
            gem->taken = true;
            round->events |= MAZE_TOOK_GEM;
        }
    if (round->runner.cell == maze_exit(&round->grid) && nf_vec2_length(round->runner.offset) < exit_reach) {
        round->escaped = true;
        round->events |= MAZE_ESCAPED;
    }
}

static void switch_view(maze_round *round) {
    maze_runner *runner = &round->runner;
    round->first_person = !round->first_person;
    *runner = (maze_runner){
        .cell = runner->cell, .offset = runner->offset, .facing = runner->facing, .turn = MAZE_NO_SIDE};
    // Nobody wants to arrive with their nose against a wall.
    for (uint32_t turns = 0; turns < 4 && !maze_is_open(&round->grid, runner->cell, runner->facing); turns++)
        runner->facing = (maze_side)((runner->facing + 1) % 4);
    face(runner, runner->facing);
    round->events |= MAZE_SWITCHED;
}

static void answer_requests(maze_round *round, const nf_player_input *input) {
    if (nf_action_pressed(input, MAZE_SWITCH_VIEW)) switch_view(round);
    if (round->hint_ticks) round->hint_ticks--;
    if (nf_action_pressed(input, MAZE_HINT)) {
        round->hints++;
        round->hint_ticks = HINT_TICKS;
        round->events |= MAZE_HINTED;
    }
    if (nf_action_pressed(input, MAZE_SOLUTION)) {
        round->shows_solution = !round->shows_solution;
        round->saw_solution = true;
        round->events |= MAZE_HINTED;
    }
}

void maze_round_tick(maze_round *round, const nf_player_input *input) {
    round->events = 0;
    if (round->escaped || round->failed) return;
    if (round->carving) {
        if (nf_action_pressed(input, MAZE_SWITCH_VIEW) || nf_action_pressed(input, MAZE_POINT))
            finish_carving(round, NULL);
        else
            carve_a_little(round);
        return;
    }
    round->ticks++;
    answer_requests(round, input);
    if ((round->first_person ? maze_walk_inside : maze_run_from_above)(&round->runner, &round->grid, input))
        round->events |= MAZE_BUMPED;
    cross_into_next_cell(round);
    take_what_is_here(round);
}

uint32_t maze_gems_taken(const maze_round *round) {
    uint32_t taken = 0;
    for (uint32_t i = 0; i < round->gem_count; i++) taken += round->gems[i].taken;
    return taken;
}

uint64_t maze_par_ticks(const maze_round *round) {
    // Running takes about 8 ticks a step. The rest is for reading the maze, or for exploring it.
    uint64_t ticks_per_step = round->plan.fog || round->plan.first_person ? 60 : 17, start_seconds = 4;
    uint64_t par =
        (round->tour_steps * ticks_per_step / NF_TICKS_PER_SECOND + start_seconds) * NF_TICKS_PER_SECOND;
    uint64_t price = (uint64_t)round->hints * MAZE_HINT_PRICE;
    return par > price ? par - price : 0;
}

uint32_t maze_stars(const maze_round *round) {
    if (!round->escaped || round->saw_solution) return round->escaped;
    return 1u + (maze_gems_taken(round) == round->gem_count) + (round->ticks <= maze_par_ticks(round));
}

int64_t maze_score(const maze_round *round) {
    return 1000 * maze_stars(round) + 100 * maze_gems_taken(round);
}

static void serialize_runner(maze_runner *runner, const maze_grid *grid, nf_archive *archive) {
    nf_archive_below(archive, &runner->cell, maze_cell_count(grid));
    nf_archive_vec2(archive, &runner->offset);
    nf_archive_vec2(archive, &runner->velocity);
    nf_archive_float(archive, &runner->yaw);
    nf_archive_float(archive, &runner->pitch);
    nf_archive_float(archive, &runner->spin);
    nf_archive_float(archive, &runner->pace);
    NF_ARCHIVE_ENUM(archive, runner->facing, MAZE_NO_SIDE + 1); // None after turning about into a wall.
    nf_archive_bool(archive, &runner->running);
    NF_ARCHIVE_ENUM(archive, runner->turn, MAZE_NO_SIDE + 1);
    nf_archive_u32(archive, &runner->turn_ticks);
    nf_archive_bool(archive, &runner->has_goal);
    nf_archive_below(archive, &runner->goal, maze_cell_count(grid));
    bool is_sane = nf_vec2_length(runner->offset) < 1 && nf_vec2_length(runner->velocity) < 1 &&
                   fabsf(runner->yaw) < 2 * NF_PIF && fabsf(runner->pitch) <= MAZE_MAX_PITCH &&
                   fabsf(runner->spin) < 1 && runner->pace >= 0 && runner->pace <= 1;
    if (nf_archive_loading(archive) && !is_sane)
        nf_archive_reject(archive, "the runner's place makes no sense");
}

// The maze itself is the plan's.
static void serialize_carving(maze_round *round, nf_archive *archive) {
    uint32_t ticks = round->carve_ticks;
    bool carving = round->carving;
    nf_archive_u32(archive, &ticks);
    nf_archive_bool(archive, &carving);
    while (round->carving && round->carve_ticks < ticks) carve_a_little(round);
    if (round->carving && !carving) finish_carving(round, NULL);
}

void maze_round_serialize(maze_round *round, nf_archive *archive) {
    maze_recipe recipe = round->plan.recipe;
    nf_archive_u64(archive, &recipe.seed);
    nf_archive_u32(archive, &recipe.size.width);
    nf_archive_u32(archive, &recipe.size.height);
    NF_ARCHIVE_ENUM(archive, recipe.algorithm, MAZE_ALGORITHM_COUNT);
    nf_archive_u32(archive, &recipe.loops);
    serialize_carving(round, archive);
    uint32_t route_start = round->runner.cell;
    serialize_runner(&round->runner, &round->grid, archive);
    if (!round->carving && !round->failed) maze_move_route(&round->grid, route_start, round->runner.cell);
    bool *flags[] = {&round->first_person, &round->shows_solution, &round->saw_solution, &round->escaped};
    uint32_t *counts[] = {&round->ticks, &round->steps, &round->hints, &round->hint_ticks};
    for (size_t i = 0; i < NF_COUNT(flags); i++) nf_archive_bool(archive, flags[i]);
    for (size_t i = 0; i < NF_COUNT(counts); i++) nf_archive_u32(archive, counts[i]);
    for (uint32_t i = 0; i < round->gem_count; i++) nf_archive_bool(archive, &round->gems[i].taken);
    nf_archive_bytes(archive, round->marks, maze_cell_count(&round->grid));
}
