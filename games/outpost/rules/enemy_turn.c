// The enemies' turn: each acts on every tick and thinks on every fifteenth.
#include "rules/steps.h"

#define PATROL_PACE 0.4f
#define WAKING_DISTANCE 50.0f // Farther from the player than this, a patrol stands still.

enum { THINK_TICKS = 15, FLINCH_TICKS = 22 };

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
