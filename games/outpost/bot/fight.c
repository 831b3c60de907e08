// How the bot fights: the most pressing enemy in sight, with the weapon that suits the range.
#include "bot/bot.h"

#define SIGHT_RANGE 32.0f
#define AIMING_TURN 0.22f // The share of the angle to the target that it turns in a tick.
#define HAND_SHAKE 0.02f  // In radians.
#define CLOSE_RANGE 6.0f
#define FAR_RANGE 18.0f

enum { REACTION_TICKS = 14, SIDE_ODDS = 80, PATIENCE_TICKS = 8 * OP_SECOND };

static bool has_clear_shot(const op_world *world, const op_enemy *enemy, float clearance) {
    nf_vec3 eye = op_player_view(&world->player).eye;
    nf_sweep shot = {{eye, {clearance, clearance, clearance}}, nf_vec3_sub(op_enemy_chest(enemy), eye)};
    return !nf_world_sweep(op_world_solids(world), shot).found;
}

void op_bot_pick_target(op_bot *bot) {
    const op_world *world = bot->world;
    uint32_t best = OP_NONE;
    float nearest = SIGHT_RANGE;
    for (uint32_t i = 0; i < world->enemy_count; i++) {
        const op_enemy *enemy = &world->enemies[i];
        float distance = nf_vec3_distance(enemy->body.position, world->player.body.position);
        if (i == bot->target) distance *= 0.7f; // So that it does not dither between two.
        if (!op_is_alive(enemy) || distance >= nearest || !has_clear_shot(world, enemy, 0)) continue;
        nearest = distance;
        best = i;
    }
    if (best != bot->target) bot->target_ticks = 0;
    bot->target = best;
}

static op_weapon best_weapon(const op_player *player, const op_enemy *enemy, float distance) {
    // A weapon in the hand is kept a little beyond its range, which saves switching to and fro.
    float shotgun_range = player->weapon == OP_SHOTGUN ? 12 : 8,
          blast_range = player->weapon == OP_LAUNCHER ? 6 : 9;
    if (enemy->kind >= OP_BRUTE && distance > blast_range && op_player_can_fire(player, OP_LAUNCHER))
        return OP_LAUNCHER;
    if (distance < shotgun_range && op_player_can_fire(player, OP_SHOTGUN)) return OP_SHOTGUN;
    return op_player_can_fire(player, OP_RIFLE) ? OP_RIFLE : OP_PISTOL;
}

static void shoot(op_bot *bot, const op_enemy *enemy, float distance, nf_player_input *input) {
    const op_world *world = bot->world;
    op_weapon weapon = best_weapon(&world->player, enemy, distance);
    nf_action_push(input, OP_CHOOSE_WEAPON + weapon, 1);
    // Its aim trails a moving target by a few ticks, so it aims that far ahead.
    nf_vec3 drift = nf_vec3_sub(enemy->body.velocity, world->player.body.velocity);
    nf_vec3 line = nf_vec3_sub(op_enemy_chest(enemy), op_player_view(&world->player).eye);
    line = nf_vec3_add_scaled(line, drift, OP_TICK * (1 / AIMING_TURN - 1));
    float shake = HAND_SHAKE * nf_sinf((float)(world->ticks % 600) * NF_PIF / 30);
    float error = op_bot_turn(bot, nf_vec3_add_scaled(line, op_right_of(line), shake), AIMING_TURN, input);
    bool is_on_target = error * distance < op_enemy_specs[enemy->kind].radius + 0.7f;
    if (is_on_target && bot->target_ticks > REACTION_TICKS && world->player.reloading <= 1)
        nf_action_push(input, OP_FIRE,
                       has_clear_shot(world, enemy, world->player.weapon == OP_LAUNCHER ? 0.3f : 0));
}

static bool is_safe_step(const op_bot *bot, nf_vec3 direction) {
    const op_level *level = bot->world->level;
    nf_vec3 position = bot->world->player.body.position;
    nf_cell cell = op_cell_at(level, nf_vec3_add_scaled(position, nf_vec3_normalize(direction), 1.5f));
    return fabsf(op_terrain_at(level, cell).height - position.y) <= OP_STEP &&
           !bot->tolls[op_cell_index(level, cell)];
}

nf_vec3 op_bot_fight(op_bot *bot, nf_vec3 way, nf_player_input *input) {
    const op_player *player = &bot->world->player;
    const op_enemy *enemy = &bot->world->enemies[bot->target];
    nf_vec3 offset = op_level_offset(player->body.position, enemy->body.position),
            toward = nf_vec3_normalize(offset);
    float distance = nf_vec3_length(offset);
    bot->target_ticks++;
    shoot(bot, enemy, distance, input);

    bool is_dragging_on = bot->target_ticks > PATIENCE_TICKS && player->kit.health < OP_MAX_HEALTH / 2;
    if (distance > FAR_RANGE || is_dragging_on) return way;
    nf_vec3 round = nf_vec3_scale(op_right_of(toward), bot->side),
            back = nf_vec3_add_scaled(round, toward, -1.5f);
    if (distance < CLOSE_RANGE + op_enemy_specs[enemy->kind].radius * 3 && is_safe_step(bot, back))
        return back;
    bool can_circle = is_safe_step(bot, round);
    if (!can_circle || nf_random_below(&bot->random, SIDE_ODDS) == 0) bot->side = -bot->side;
    return can_circle ? round : (nf_vec3){0};
}
