// Movement in first person: a disc that slides along walls and round their ends.
#include "rules/rules.h"

// In cells, ticks and radians.
#define RADIUS 0.16f
#define START_SPEED 0.028f
#define TOP_SPEED 0.038f
#define GRIP 0.2f
#define TURN_SPEED 0.055f
#define TURN_GRIP 0.35f
#define PACE_PER_TICK 0.008f

static nf_vec2 kept_clear(const maze_grid *grid, uint32_t cell, nf_vec2 at) {
    const float face = 0.5f - MAZE_WALL_THICKNESS / 2;
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
        nf_vec2 way = maze_side_vector(side);
        float depth = nf_vec2_dot(at, way) + RADIUS - face;
        if (depth > 0 && !maze_is_open(grid, cell, side)) at = nf_vec2_sub(at, nf_vec2_scale(way, depth));
    }
    // A post stands at every corner. Work in the quarter that the disc is in.
    nf_vec2 to_post = {nf_max(face - fabsf(at.x), 0), nf_max(face - fabsf(at.y), 0)};
    float gap = nf_vec2_length(to_post);
    if (gap >= RADIUS || gap == 0) return at;
    nf_vec2 push = nf_vec2_scale(to_post, RADIUS / gap - 1);
    return (nf_vec2){at.x - copysignf(push.x, at.x), at.y - copysignf(push.y, at.y)};
}

static void look(maze_runner *runner, const nf_player_input *input) {
    // A turn gathers speed, so that a tap of a key makes a fine one.
    float wanted = TURN_SPEED * nf_action_axis(input, MAZE_TURN_LEFT, MAZE_TURN_RIGHT);
    runner->spin = wanted == 0 ? 0 : nf_lerp(runner->spin, wanted, TURN_GRIP);
    float turn = nf_clamp(input->look.x * MAZE_LOOK_SPEED, -NF_PIF, NF_PIF) + runner->spin;
    runner->yaw = nf_wrap_angle(runner->yaw + turn);
    runner->pitch =
        nf_clamp(runner->pitch - input->look.y * MAZE_LOOK_SPEED, -MAZE_MAX_PITCH, MAZE_MAX_PITCH);
    runner->facing = (maze_side)((int32_t)roundf(runner->yaw / (NF_PIF / 2) + 4) % 4);
}

bool maze_walk_inside(maze_runner *runner, const maze_grid *grid, const nf_player_input *input) {
    look(runner, input);
    float ahead = nf_action_held(input, MAZE_POINT) ? 1 : nf_action_axis(input, MAZE_DOWN, MAZE_UP);
    float aside = nf_action_axis(input, MAZE_LEFT, MAZE_RIGHT);
    float sine = nf_sinf(runner->yaw), cosine = nf_cosf(runner->yaw);
    nf_vec2 wish = {ahead * sine + aside * cosine, aside * sine - ahead * cosine};
    wish =
        nf_vec2_scale(wish, nf_lerp(START_SPEED, TOP_SPEED, runner->pace) / nf_max(nf_vec2_length(wish), 1));
    nf_vec2 move = nf_vec2_lerp(runner->velocity, wish, GRIP);
    nf_vec2 to = kept_clear(grid, runner->cell, nf_vec2_add(runner->offset, move));
    runner->velocity = nf_vec2_sub(to, runner->offset);
    runner->offset = to;
    float speed = nf_vec2_length(runner->velocity);
    runner->pace =
        nf_clamp(runner->pace + (speed > START_SPEED / 2 ? PACE_PER_TICK : -4 * PACE_PER_TICK), 0, 1);
    return nf_vec2_length(move) - speed > START_SPEED / 2;
}
