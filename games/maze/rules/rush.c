#include "rules/rules.h"

enum { FIRST_TICKS = 25 * NF_TICKS_PER_SECOND, REST_TICKS = 40 };

static bool start_maze(const maze_rush *rush, maze_round *round, nf_error *err) {
    uint64_t seed = rush->seed;
    for (uint32_t i = 0; i < rush->escapes; i++) seed = maze_next_seed(seed);
    maze_plan plan = maze_rush_plan(rush->escapes + 1, seed);
    plan.first_person = round->first_person;
    round->failed = !maze_round_start(round, &plan, err);
    round->events = MAZE_BEGAN;
    return !round->failed;
}

bool maze_rush_start(maze_rush *rush, maze_round *round, uint64_t seed, nf_error *err) {
    *rush = (maze_rush){seed, .ticks_left = FIRST_TICKS};
    round->first_person = false;
    return start_maze(rush, round, err);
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
        start_maze(rush, round, NULL);
    }
}

int64_t maze_rush_score(const maze_rush *rush) {
    return 500 * (int64_t)rush->escapes + 100 * (int64_t)rush->gems;
}

void maze_rush_serialize(maze_rush *rush, maze_round *round, nf_archive *archive) {
    nf_archive_below(archive, &rush->escapes, MAZE_MAX_LEVEL);
    nf_archive_u32(archive, &rush->gems);
    nf_archive_u32(archive, &rush->ticks_left);
    nf_archive_below(archive, &rush->rest_ticks, REST_TICKS);
    nf_archive_bool(archive, &rush->saw_solution);
    if (nf_archive_loading(archive)) start_maze(rush, round, NULL);
    if (round->failed)
        nf_archive_reject(archive, "out of memory for the maze");
    else
        maze_round_serialize(round, archive);
}
