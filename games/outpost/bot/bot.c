#include "bot/bot.h"

#include <stdlib.h>

#define WALKING_TURN 0.09f // The share of the angle that it turns in a tick, when it is only walking.

enum { PLAN_TICKS = 40, LOOK_TICKS = 10, CHECK_TICKS = 90, STRUGGLE_TICKS = 25 };

bool op_bot_open(op_bot *bot, const op_world *world, nf_error *err) {
    *bot = (op_bot){.world = world,
                    .random = world->random,
                    .tolls = calloc(op_cell_count(world->level), 1),
                    .target = OP_NONE,
                    .side = 1};
    if (!bot->tolls) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    nf_route_desc walking = {.grid = &world->level->grid, .max_climb = OP_STEP, .tolls = bot->tolls};
    bot->finder = nf_pathfinder_create(&walking, err);
    walking.max_drop = OP_STEP; // So that a way from a place is a way to it as well.
    return bot->finder && (bot->surroundings = nf_flow_field_create(&walking, err));
}

void op_bot_close(op_bot *bot) {
    nf_flow_field_destroy(bot->surroundings);
    nf_pathfinder_destroy(bot->finder);
    free(bot->tolls);
    *bot = (op_bot){0};
}

// If it has got nowhere for a while, it jumps and steps aside.
static nf_vec3 struggle(op_bot *bot, nf_vec3 way, nf_player_input *input) {
    nf_vec3 position = bot->world->player.body.position;
    if (bot->world->ticks % CHECK_TICKS == 0) {
        if (bot->has_goal && op_level_distance(position, bot->checkpoint) < 0.5f) {
            bot->struggle_ticks = STRUGGLE_TICKS;
            bot->side = nf_random_below(&bot->random, 2) ? 1 : -1;
        }
        bot->checkpoint = position;
    }
    if (!bot->struggle_ticks) return way;
    nf_action_push(input, OP_JUMP, bot->struggle_ticks-- == STRUGGLE_TICKS);
    return nf_vec3_add_scaled(way, op_right_of(way), 2 * bot->side);
}

static void push_axis(nf_player_input *input, uint32_t negative, uint32_t positive, float amount) {
    nf_action_push(input, amount < 0 ? negative : positive, fabsf(amount));
}

// Pushes against any slide to the side, which matters on ice.
static void run(const op_bot *bot, nf_vec3 way, nf_player_input *input) {
    const op_player *player = &bot->world->player;
    nf_vec3 across = op_right_of(nf_vec3_normalize(way)),
            ahead = op_direction(player->yaw + input->look.x, 0);
    way = nf_vec3_normalize(
        nf_vec3_add_scaled(way, across, -0.15f * nf_vec3_dot(player->body.velocity, across)));
    push_axis(input, OP_BACK, OP_FORWARD, nf_vec3_dot(way, ahead));
    push_axis(input, OP_LEFT, OP_RIGHT, nf_vec3_dot(way, op_right_of(ahead)));
}

void op_bot_play(op_bot *bot, nf_player_input *input) {
    const op_world *world = bot->world;
    if (world->ticks % PLAN_TICKS == 0) op_bot_plan(bot);
    if (world->ticks % LOOK_TICKS == 0 && !bot->holds_fire) op_bot_pick_target(bot);
    nf_vec3 way = op_bot_follow_route(bot);
    if (bot->target != OP_NONE && op_is_alive(&world->enemies[bot->target]))
        way = op_bot_fight(bot, way, input);
    else if (nf_vec3_length(way) > 0)
        op_bot_turn(bot, way, WALKING_TURN, input);
    run(bot, struggle(bot, way, input), input);
}
