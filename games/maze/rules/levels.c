// The mazes of each mode's levels.
#include "rules/rules.h"

enum { ICE_LOOPS = 20, SEED_LIMIT = 1000000 };

static maze_plan level_plan(uint32_t level, uint64_t seed, nf_size size, uint32_t levels_per_world) {
    // Long corridors come first, and the generators with many false turns follow.
    static const maze_algorithm algorithms[] = {MAZE_BACKTRACKER, MAZE_WILSON, MAZE_KRUSKAL,
                                                MAZE_BACKTRACKER, MAZE_PRIM,   MAZE_WILSON};
    maze_world world = (maze_world)((level - 1) / levels_per_world % MAZE_WORLD_COUNT);
    maze_algorithm algorithm = algorithms[(level - 1) % NF_COUNT(algorithms)];
    return (maze_plan){{size, algorithm, world == MAZE_GLACIER ? ICE_LOOPS : 0, seed}, world, level};
}

maze_plan maze_journey_plan(uint32_t level, uint64_t seed) {
    return level_plan(level, seed, (nf_size){9 + 2 * level, 5 + level}, 3);
}

maze_plan maze_explorer_plan(uint32_t level, uint64_t seed) {
    maze_plan plan = level_plan(level, seed, (nf_size){5 + level, 4 + level * 2 / 3}, 2);
    plan.first_person = plan.fog = true;
    return plan;
}

maze_plan maze_rush_plan(uint32_t level, uint64_t seed) {
    return level_plan(level, seed, (nf_size){6 + level, 4 + level / 2}, 3);
}

uint64_t maze_next_seed(uint64_t seed) {
    nf_random random = nf_random_seeded(seed);
    return nf_random_below(&random, SEED_LIMIT);
}
