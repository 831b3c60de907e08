// How an enemy answers what is done to it: noise, a call, or harm.
#include "rules/steps.h"

enum { REACTION_TICKS = 24, HEADSHOT_SCORE = 25 };

void op_enemy_wake(op_world *world, op_enemy *enemy, op_enemy_state state) {
    if (enemy->state == OP_PATROLLING) {
        enemy->cooldown = REACTION_TICKS;
        op_enemy_announce(world, enemy, OP_EVENT_ENEMY_ALERTED);
    }
    op_enemy_enter(enemy, state);
}

void op_enemy_alert(op_world *world, op_enemy *enemy) {
    if (enemy->state != OP_PATROLLING && enemy->state != OP_SEARCHING) return;
    op_enemy_wake(world, enemy, OP_SEARCHING);
    enemy->aim = nf_box_center(op_player_box(&world->player));
    op_enemy_head_for(world, enemy, world->player.trail);
}

void op_make_noise(op_world *world, float reach) {
    for (op_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        bool may_hear =
            op_is_alive(enemy) &&
            op_level_distance(enemy->body.position, world->player.body.position) < (reach + 2) * OP_CELL;
        if (may_hear && nf_flow_field_cost(op_player_field(world), op_enemy_cell(world, enemy)) <= reach)
            op_enemy_alert(world, enemy);
    }
}

static void die(op_world *world, op_enemy *enemy) {
    const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
    op_enemy_enter(enemy, OP_DEAD);
    enemy->sees_player = enemy->is_walking = false;
    world->tally.kills++;
    world->tally.score += spec->score;
    op_pickup *loot =
        &world->pickups[world->pickup_count - world->enemy_count + (uint32_t)(enemy - world->enemies)];
    if (spec->loot_amount) *loot = (op_pickup){spec->loot, enemy->body.position, spec->loot_amount, true};
    op_enemy_announce(world, enemy, OP_EVENT_ENEMY_DIED);
}

void op_enemy_hurt(op_world *world, op_enemy *enemy, int32_t damage, nf_vec3 at, bool in_the_head) {
    const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
    enemy->health -= damage;
    op_announce(world, (op_event){in_the_head ? OP_EVENT_ENEMY_HEADSHOT : OP_EVENT_ENEMY_HIT,
                                  (uint32_t)(enemy - world->enemies), at});
    if (enemy->kind == OP_BOSS && enemy->health <= spec->health / 2)
        op_fixtures_spring_ambush(world, enemy->body.position, INFINITY);
    if (enemy->health <= 0) {
        world->tally.score += in_the_head ? HEADSHOT_SCORE : 0;
        die(world, enemy);
        return;
    }
    op_enemy_alert(world, enemy);
    if (enemy->state == OP_FLINCHING || nf_random_unit(&world->random) >= spec->flinch) return;
    op_enemy_enter(enemy, OP_FLINCHING);
    op_enemy_announce(world, enemy, OP_EVENT_ENEMY_FLINCHED);
}
