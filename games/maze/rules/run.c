// Movement from above: along the middles of corridors, choosing a side at the middle of each cell.
#include "rules/rules.h"

enum { TURN_MEMORY_TICKS = 16, CLICK_REACH = 12, UNREACHABLE = CLICK_REACH + 1 };

// In cells a tick.
#define START_SPEED 0.095f
#define PACE_PER_TICK 0.012f

static uint32_t sides_of(uint32_t actions) {
    return (actions & MAZE_OPENINGS) | (actions >> MAZE_TURN_LEFT & 1) << MAZE_WEST |
           (actions >> MAZE_TURN_RIGHT & 1) << MAZE_EAST;
}

// The steps to the goal if there are at most `reach`, never turning back. *first gets the first of them.
static uint32_t search(const maze_grid *grid, uint32_t cell, uint32_t goal, uint32_t reach, maze_side back,
                       maze_side *first) {
    if (cell == goal) return 0;
    uint32_t best = UNREACHABLE;
    for (maze_side side = MAZE_NORTH; reach && side < MAZE_NO_SIDE; side++) {
        if (side == back || !maze_is_open(grid, cell, side)) continue;
        uint32_t steps =
            1 + search(grid, maze_neighbor(grid, cell, side), goal, reach - 1, maze_opposite(side), NULL);
        if (steps >= best) continue;
        best = steps;
        if (first) *first = side;
    }
    return best;
}

static maze_side side_towards(const maze_grid *grid, uint32_t cell, uint32_t goal) {
    maze_side side = MAZE_NO_SIDE;
    search(grid, cell, goal, CLICK_REACH, MAZE_NO_SIDE, &side);
    return side;
}

// A cell near enough becomes the goal. Pointing farther off steers as a key would: it returns that side's
// bit.
static uint32_t read_pointer(maze_runner *runner, const maze_grid *grid, const nf_player_input *input) {
    if (!nf_action_held(input, MAZE_POINT)) return 0;
    nf_vec2 at = {input->values[MAZE_POINTER_X], input->values[MAZE_POINTER_Y]};
    int32_t x = maze_column(grid, runner->cell) + (int32_t)roundf(nf_clamp(at.x, -UNREACHABLE, UNREACHABLE));
    int32_t y = maze_row(grid, runner->cell) + (int32_t)roundf(nf_clamp(at.y, -UNREACHABLE, UNREACHABLE));
    uint32_t goal = maze_cell_at(grid, x, y);
    if (maze_contains(grid, x, y) &&
        (goal == runner->cell || side_towards(grid, runner->cell, goal) != MAZE_NO_SIDE)) {
        runner->goal = goal;
        runner->has_goal = true;
    }
    if (runner->has_goal) return 0;
    if (fabsf(at.x) > fabsf(at.y)) return 1u << (at.x > 0 ? MAZE_EAST : MAZE_WEST);
    return 1u << (at.y > 0 ? MAZE_SOUTH : MAZE_NORTH);
}

static void remember_turn(maze_runner *runner, uint32_t pressed, uint32_t held) {
    if (runner->turn_ticks) runner->turn_ticks--;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
        if (pressed >> side & 1) {
            runner->turn = side;
            runner->turn_ticks = TURN_MEMORY_TICKS;
            runner->has_goal = false;
        }
    if (!runner->turn_ticks && !(held >> runner->turn & 1)) runner->turn = MAZE_NO_SIDE;
}

static maze_side choose_side(maze_runner *runner, const maze_grid *grid, uint32_t held) {
    maze_side side = runner->has_goal ? side_towards(grid, runner->cell, runner->goal) : runner->turn;
    runner->has_goal &= side != MAZE_NO_SIDE;
    if (maze_is_open(grid, runner->cell, side)) {
        runner->turn = MAZE_NO_SIDE;
        return side;
    }
    uint32_t open = grid->cells[runner->cell] & MAZE_OPENINGS, ahead = 1u << runner->facing;
    uint32_t wanted = held & open;
    if (runner->running) wanted &= ~(1u << maze_opposite(runner->facing));
    if (wanted & ahead) return runner->facing;
    for (side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
        if (wanted >> side & 1) return side;
    // A turn that is asked for early carries the runner on, to where it can be taken.
    bool early = runner->turn != MAZE_NO_SIDE && runner->turn % 2 != runner->facing % 2;
    return runner->running && early && open & ahead ? runner->facing : MAZE_NO_SIDE;
}

// After first person the runner may be anywhere in its cell.
static void drift_to_middle(maze_runner *runner, float speed) {
    nf_vec2 along = maze_side_vector(runner->facing);
    nf_vec2 rail = nf_vec2_scale(along, runner->running ? nf_vec2_dot(runner->offset, along) : 0);
    float gap = nf_vec2_length(nf_vec2_sub(runner->offset, rail));
    runner->offset = gap <= speed ? rail : nf_vec2_lerp(runner->offset, rail, speed / gap);
}

bool maze_run_from_above(maze_runner *runner, const maze_grid *grid, const nf_player_input *input) {
    uint32_t pressed = sides_of(input->pressed),
             held = sides_of(input->held) | read_pointer(runner, grid, input);
    remember_turn(runner, pressed, held);
    nf_vec2 before = runner->offset;
    float speed = nf_lerp(START_SPEED, MAZE_TOP_SPEED, runner->pace);
    drift_to_middle(runner, speed);
    if (runner->running && runner->turn == maze_opposite(runner->facing)) {
        runner->facing = runner->turn;
        runner->turn = MAZE_NO_SIDE;
    }
    float to_middle = -nf_vec2_dot(runner->offset, maze_side_vector(runner->facing));
    bool bumped = false;
    if (runner->running ? to_middle >= 0 && to_middle < speed
                        : runner->offset.x == 0 && runner->offset.y == 0) {
        maze_side side = choose_side(runner, grid, held);
        bumped = side == MAZE_NO_SIDE && (pressed || (runner->running && held >> runner->facing & 1));
        runner->running = side != MAZE_NO_SIDE;
        if (runner->running || pressed) runner->facing = runner->running ? side : runner->turn;
        runner->offset = (nf_vec2){0};
        speed -= to_middle;
    }
    if (runner->running)
        runner->offset = nf_vec2_add(runner->offset, nf_vec2_scale(maze_side_vector(runner->facing), speed));
    runner->pace = nf_clamp(runner->pace + (runner->running ? PACE_PER_TICK : -4 * PACE_PER_TICK), 0, 1);
    runner->velocity = nf_vec2_sub(runner->offset, before);
    return bumped;
}
