// An enemy's body and state, which all its parts build on.
#include "rules/steps.h"

op_enemy op_enemy_make(op_world *world, op_enemy_kind kind, nf_cell cell) {
    op_enemy enemy = {.kind = kind,
                      .state = OP_PATROLLING,
                      .body.position = op_cell_floor(world->level, cell),
                      .health = op_enemy_specs[kind].health,
                      .home = cell,
                      .goal = cell,
                      .waypoint = cell};
    enemy.yaw = nf_random_between(&world->random, -NF_PIF, NF_PIF);
    enemy.side = nf_random_below(&world->random, 2) ? 1 : -1;
    return enemy;
}

nf_vec3 op_enemy_eye(const op_enemy *enemy) {
    return op_above(enemy->body.position, op_enemy_specs[enemy->kind].height * 0.85f);
}

nf_vec3 op_enemy_chest(const op_enemy *enemy) {
    return op_above(enemy->body.position, op_enemy_specs[enemy->kind].height * 0.65f);
}

nf_cell op_enemy_cell(const op_world *world, const op_enemy *enemy) {
    return op_cell_at(world->level, enemy->body.position);
}

void op_enemy_enter(op_enemy *enemy, op_enemy_state state) {
    enemy->state = state;
    enemy->state_ticks = 0;
}

void op_enemy_announce(op_world *world, const op_enemy *enemy, op_event_kind kind) {
    op_announce(world, (op_event){kind, (uint32_t)(enemy - world->enemies), op_enemy_chest(enemy)});
}
