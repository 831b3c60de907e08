#include "rules/rules.h"

// Into each branch with a gem that is not yet walked, and otherwise towards the exit.
static maze_side next_side(const maze_round *round, uint32_t cell) {
    const maze_grid *grid = &round->grid;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
        if (maze_feeds(grid, cell, side) && !(round->marks[cell] >> side & 1) &&
            round->marks[maze_neighbor(grid, cell, side)] & MAZE_LEADS_TO_GEM)
            return side;
    return cell == maze_exit(grid) ? MAZE_NO_SIDE : maze_way(grid, cell);
}

static void steer_inside(const maze_runner *runner, maze_side side, nf_player_input *input) {
    const float doorway = 0.7f, eagerness = 3.5f, widest_stride = 1.3f;
    nf_vec2 to = nf_vec2_sub(nf_vec2_scale(maze_side_vector(side), doorway), runner->offset);
    float turn = nf_wrap_angle(nf_atan2f(to.x, -to.y) - runner->yaw);
    nf_action_push(input, turn < 0 ? MAZE_TURN_LEFT : MAZE_TURN_RIGHT, fabsf(turn) * eagerness);
    nf_action_push(input, MAZE_UP, 1.2f - fabsf(turn) / widest_stride);
}

void maze_bot_play(const maze_round *round, nf_player_input *input) {
    if (round->carving || round->failed) return;
    const maze_runner *runner = &round->runner;
    maze_side side = next_side(round, runner->cell);
    if (round->first_person)
        steer_inside(runner, side, input);
    else if (side != MAZE_NO_SIDE)
        nf_action_push(input, side, 1);
}
