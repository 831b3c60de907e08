// Gems lie down branches that leave the solution, spread along it, so each is a detour to weigh.
#include "rules/rules.h"

enum { LONGEST_DETOUR = 14, USUAL_GEMS = 3, CELLS_PER_EXTRA_GEM = 140 };

typedef struct {
    uint32_t end, length;
} detour;

// Follows branches away from the exit at random, to a dead end, or else halfway along a long one.
static detour explore(const maze_round *round, uint32_t cell, nf_random *random) {
    const maze_grid *grid = &round->grid;
    detour halfway = {0};
    for (uint32_t length = 0; length <= LONGEST_DETOUR; length++) {
        uint32_t branches = 0;
        for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
            if (maze_feeds(grid, cell, side) && !maze_route_crosses(grid, cell, side)) branches |= 1u << side;
        if (!branches) return (detour){cell, length};
        if (length == LONGEST_DETOUR / 2) halfway = (detour){cell, length};
        cell = maze_neighbor(grid, cell, maze_pick_side(branches, random));
    }
    return halfway;
}

static void hide_gem(maze_round *round, detour at) {
    round->gems[round->gem_count++] = (maze_gem){at.end};
    round->tour_steps += 2 * at.length;
    for (uint32_t cell = at.end; at.length--; cell = maze_follow(&round->grid, cell))
        round->marks[cell] |= MAZE_LEADS_TO_GEM;
}

void maze_hide_gems(maze_round *round) {
    const maze_grid *grid = &round->grid;
    nf_random random = nf_random_seeded(~round->plan.recipe.seed);
    uint32_t length = round->shortest_steps = round->tour_steps = maze_distance_to_exit(grid, 0);
    uint32_t wanted = USUAL_GEMS + maze_cell_count(grid) / CELLS_PER_EXTRA_GEM, cell = 0;
    if (wanted > MAZE_MAX_GEMS) wanted = MAZE_MAX_GEMS;
    // Each stretch of the route gives its longest detour.
    for (uint32_t stretch = 1, step = 0; stretch <= wanted; stretch++) {
        detour best = {0};
        for (; step < length * stretch / wanted; step++, cell = maze_follow(grid, cell)) {
            detour found = explore(round, cell, &random);
            if (found.length > best.length) best = found;
        }
        if (best.length) hide_gem(round, best);
    }
}
