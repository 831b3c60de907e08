// An attack is a wind-up that the player can see and hear, then its strikes, then a recovery.
#include "rules/steps.h"

#define CHARGE_PACE 4.4f
#define LEAD_SHARE 0.6f // Of the player's motion that a shot allows for. Below 1, running sideways dodges.
#define KNOCKBACK 0.45f // Metres a second, for each point of a blow's damage.

enum { COMMIT_TICKS = 10 }; // For the end of a wind-up it no longer turns, so a sidestep beats a charge.

bool op_enemy_is_attacking(const op_enemy *enemy) {
    return enemy->state == OP_WINDING_UP || enemy->state == OP_STRIKING;
}

static bool suits(const op_world *world, const op_enemy *enemy, op_attack attack) {
    const op_attack_spec *spec = &op_attack_specs[attack];
    nf_vec3 here = enemy->body.position, there = world->player.body.position;
    float distance = nf_vec3_distance(here, there);
    if (!attack || distance < spec->min_range || distance > spec->max_range) return false;
    return attack != OP_CHARGE || op_in_sight(world, op_above(here, OP_STEP), op_above(there, OP_STEP));
}

bool op_enemy_begin_attack(op_world *world, op_enemy *enemy) {
    const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
    if (enemy->cooldown || (world->attackers >= world->difficulty->max_attackers && enemy->kind != OP_BOSS))
        return false;
    uint32_t choices = 0;
    for (size_t i = 0; i < NF_COUNT(spec->attacks); i++)
        if (suits(world, enemy, spec->attacks[i]) && nf_random_below(&world->random, ++choices) == 0)
            enemy->attack = spec->attacks[i];
    if (!choices) return false;
    world->attackers++;
    op_enemy_enter(enemy, OP_WINDING_UP);
    op_enemy_announce(world, enemy, OP_EVENT_ENEMY_WINDS_UP);
    return true;
}

// Keeps its aim on the player for as long as it can see it.
static bool track(op_world *world, op_enemy *enemy) {
    bool is_in_sight = op_in_sight(world, op_enemy_eye(enemy), op_player_view(&world->player).eye);
    if (is_in_sight) enemy->aim = op_above(op_player_view(&world->player).eye, -0.3f);
    op_enemy_face(enemy, op_level_offset(enemy->body.position, enemy->aim));
    return is_in_sight;
}

static void shoot(op_world *world, op_enemy *enemy, const op_attack_spec *spec) {
    bool is_in_sight = track(world, enemy);
    nf_vec3 from = op_above(enemy->body.position, op_enemy_specs[enemy->kind].height * 0.75f),
            target = enemy->aim;
    float flight = nf_vec3_distance(from, target) / op_missile_specs[spec->missile].speed;
    nf_vec3 drift = op_flat(world->player.body.velocity);
    if (is_in_sight) target = nf_vec3_add_scaled(target, drift, flight * LEAD_SHARE);
    if (spec->missile == OP_BOSS_ROCKET) target.y -= 1; // At the feet, for the splash.
    nf_vec3 line = nf_vec3_sub(target, from);
    float error = world->difficulty->aim_error;
    float yaw = op_yaw_of(line) + nf_random_between(&world->random, -error, error);
    for (uint32_t i = 0; i < spec->fan; i++) {
        float off = ((float)i - (float)(spec->fan - 1) / 2) * spec->fan_radians;
        op_missile_launch(world, spec->missile, from, op_direction(yaw + off, op_pitch_of(line)));
    }
}

static bool land_blow(op_world *world, const op_enemy *enemy, const op_attack_spec *spec) {
    nf_mover *victim = &world->player.body;
    if (nf_vec3_distance(enemy->body.position, victim->position) > spec->reach ||
        !op_in_sight(world, op_enemy_eye(enemy), op_player_view(&world->player).eye))
        return false;
    nf_vec3 away = nf_vec3_normalize(op_level_offset(enemy->body.position, victim->position));
    victim->velocity = nf_vec3_add_scaled(victim->velocity, away, (float)spec->damage * KNOCKBACK);
    op_player_hurt(world, spec->damage, enemy->body.position);
    return true;
}

// Returns whether the attack goes on.
static bool strike(op_world *world, op_enemy *enemy, const op_attack_spec *spec) {
    uint32_t tick = enemy->state_ticks;
    if (enemy->attack == OP_CHARGE) {
        op_enemy_move(world, enemy, op_direction(enemy->yaw, 0), CHARGE_PACE);
        if (tick < spec->strikes && !enemy->body.blocked && !land_blow(world, enemy, spec)) return true;
        enemy->body.velocity = (nf_vec3){0};
        op_enemy_announce(world, enemy, OP_EVENT_ENEMY_STRIKES);
        return false;
    }
    op_enemy_move(world, enemy, (nf_vec3){0}, 1);
    if (spec->interval && tick % spec->interval) return true;
    op_enemy_announce(world, enemy, OP_EVENT_ENEMY_STRIKES);
    if (spec->missile)
        shoot(world, enemy, spec);
    else
        land_blow(world, enemy, spec);
    return tick < (spec->strikes - 1) * spec->interval;
}

static void wind_up(op_world *world, op_enemy *enemy, const op_attack_spec *spec) {
    if (enemy->state_ticks + COMMIT_TICKS < spec->windup) track(world, enemy);
    // It stops as far off as it can reach, or a low one would strike from below the player's view.
    bool has_room = op_level_distance(op_enemy_halt(enemy), enemy->aim) > spec->reach * 0.85f;
    op_enemy_move(world, enemy, nf_vec3_scale(op_direction(enemy->yaw, 0), has_room ? spec->advance : 0), 1);
}

static void recover(op_world *world, op_enemy *enemy, const op_attack_spec *spec) {
    op_enemy_move(world, enemy, (nf_vec3){0}, 1);
    if (enemy->state_ticks < spec->recovery) return;
    float rest = (float)op_enemy_specs[enemy->kind].cooldown * world->difficulty->cooldown;
    enemy->cooldown = (uint32_t)(rest * nf_random_between(&world->random, 0.7f, 1.3f));
    op_enemy_enter(enemy, OP_FIGHTING);
}

void op_enemy_carry_on_attack(op_world *world, op_enemy *enemy) {
    const op_attack_spec *spec = &op_attack_specs[enemy->attack];
    if (enemy->state == OP_WINDING_UP && enemy->state_ticks >= spec->windup)
        op_enemy_enter(enemy, OP_STRIKING);
    if (enemy->state == OP_WINDING_UP)
        wind_up(world, enemy, spec);
    else if (enemy->state == OP_RECOVERING)
        recover(world, enemy, spec);
    else if (!strike(world, enemy, spec))
        op_enemy_enter(enemy, OP_RECOVERING);
}
