// What is left to do, and the exit that ends it.
#include "rules/steps.h"

#define EXIT_REACH 1.3f

enum { EXIT_SCORE = 1000, BONUS_SECONDS = 600, SCORE_A_SECOND = 2, JAMMED_TICKS = 30 };

// The nearest of those that must be destroyed, and how many they are.
static op_objective find_guards(const op_world *world) {
    op_objective guards = {.goal = op_is_endless(world) ? OP_SURVIVE : OP_DESTROY_GUARDS,
                           .count = world->wave_left};
    float nearest = INFINITY;
    for (const op_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        if (!op_is_alive(enemy) || !(enemy->is_guard || op_is_endless(world))) continue;
        guards.count++;
        bool is_boss = enemy->is_guard && enemy->kind == OP_BOSS;
        float distance = is_boss ? 0 : op_level_distance(enemy->body.position, world->player.body.position);
        if (is_boss) guards.goal = OP_DESTROY_BOSS;
        if (distance >= nearest) continue;
        nearest = distance;
        guards.has_place = true;
        guards.place = enemy->body.position;
    }
    return guards;
}

static op_objective find_key(const op_world *world, op_key key) {
    for (const op_pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++)
        if (pickup->is_present && op_pickup_specs[pickup->kind].key == key)
            return (op_objective){
                .goal = OP_FIND_KEY, .key = key, .has_place = true, .place = pickup->position};
    return (op_objective){OP_FIND_KEY, key};
}

op_objective op_world_objective(const op_world *world) {
    for (const op_key *key = world->level->quest; *key; key++)
        if (!(world->player.keys >> *key & 1)) return find_key(world, *key);
    op_objective guards = find_guards(world);
    if (guards.goal != OP_DESTROY_GUARDS) return guards;
    if (guards.count && world->explored[op_cell_index(world->level, world->level->exit)]) return guards;
    return (op_objective){.goal = OP_REACH_EXIT,
                          .count = guards.count,
                          .has_place = true,
                          .place = op_cell_floor(world->level, world->level->exit)};
}

void op_objective_tick(op_world *world) {
    nf_vec3 exit = op_cell_floor(world->level, world->level->exit);
    if (nf_vec3_distance(world->player.body.position, exit) > EXIT_REACH) return;
    if (find_guards(world).count) {
        if (world->ticks % JAMMED_TICKS) return;
        op_announce(world, (op_event){.kind = OP_EVENT_JAMMED, .at = exit});
        for (op_enemy *guard = world->enemies; guard < world->enemies + world->enemy_count; guard++)
            if (guard->is_guard) op_enemy_alert(world, guard);
        return;
    }
    uint32_t seconds = world->ticks / OP_SECOND;
    world->tally.score +=
        EXIT_SCORE + (seconds < BONUS_SECONDS ? (BONUS_SECONDS - seconds) * SCORE_A_SECOND : 0);
    world->outcome = NF_WON;
}

const op_enemy *op_boss_at_war(const op_world *world) {
    for (const op_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        if (enemy->kind == OP_BOSS && op_is_alive(enemy) && enemy->state != OP_PATROLLING) return enemy;
    return NULL;
}
