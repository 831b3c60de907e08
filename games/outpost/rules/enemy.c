// An enemy's life: it acts on every tick and thinks on every fifteenth, until it is destroyed.
#include "rules/steps.h"

#define PATROL_PACE 0.4f
#define WAKING_DISTANCE 50.0f // Farther from the player than this, a patrol stands still.

enum { THINK_TICKS = 15, FLINCH_TICKS = 22, HEADSHOT_SCORE = 25 };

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

void op_enemy_enter(op_enemy *enemy, op_enemy_state state) {
    enemy->state = state;
    enemy->state_ticks = 0;
}

void op_enemy_announce(op_world *world, const op_enemy *enemy, op_event_kind kind) {
    op_announce(world, (op_event){kind, (uint32_t)(enemy - world->enemies), op_enemy_chest(enemy)});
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

static void walk(op_world *world, op_enemy *enemy, float pace) {
    nf_vec3 way = op_enemy_follow_path(world, enemy);
    op_enemy_face(enemy, way);
    op_enemy_move(world, enemy, way, pace);
}

static void act(op_world *world, op_enemy *enemy) {
    switch (enemy->state) {
    case OP_PATROLLING: walk(world, enemy, PATROL_PACE); break;
    case OP_HIDING:
    case OP_SEARCHING: walk(world, enemy, 1); break;
    case OP_FIGHTING: op_enemy_move(world, enemy, op_enemy_manoeuvre(world, enemy), 1); break;
    case OP_WINDING_UP:
    case OP_STRIKING:
    case OP_RECOVERING: op_enemy_carry_on_attack(world, enemy); break;
    case OP_FLINCHING:
        if (enemy->state_ticks >= FLINCH_TICKS) op_enemy_enter(enemy, OP_FIGHTING);
        op_enemy_move(world, enemy, (nf_vec3){0}, 1);
        break;
    default: op_enemy_move(world, enemy, (nf_vec3){0}, 1);
    }
}

static void take_turn(op_world *world, op_enemy *enemy, uint32_t index) {
    enemy->is_walking = false;
    bool is_far = op_level_distance(enemy->body.position, world->player.body.position) > WAKING_DISTANCE;
    if (enemy->state == OP_ABSENT || (enemy->state == OP_PATROLLING && is_far)) return;
    enemy->state_ticks++;
    enemy->unseen_ticks++;
    if (enemy->cooldown) enemy->cooldown--;
    if (op_is_alive(enemy) && (world->ticks + index) % THINK_TICKS == 0) op_enemy_think(world, enemy);
    act(world, enemy);
}

// Lists the living by cell, so that each finds its neighbours without looking at all the others.
static void take_roll(op_world *world) {
    world->attackers = 0;
    for (uint32_t i = 0; i < world->enemy_count; i++) {
        op_enemy *enemy = &world->enemies[i];
        nf_cell cell = op_cell_at(world->level, enemy->body.position);
        op_listing *listing = &world->roll[i];
        if (listing->cell != OP_NONE) world->first_in_cell[listing->cell] = OP_NONE;
        listing->cell = op_is_alive(enemy) && op_level_contains(world->level, cell)
                            ? op_cell_index(world->level, cell)
                            : OP_NONE;
        world->attackers += op_enemy_is_attacking(enemy);
    }
    for (uint32_t i = 0; i < world->enemy_count; i++) {
        op_listing *listing = &world->roll[i];
        if (listing->cell == OP_NONE) continue;
        listing->next = world->first_in_cell[listing->cell];
        world->first_in_cell[listing->cell] = i;
    }
}

void op_enemies_tick(op_world *world) {
    take_roll(world);
    for (uint32_t i = 0; i < world->enemy_count; i++) take_turn(world, &world->enemies[i], i);
}
