// The endless mode: each wave is larger and heavier than the last, and the supplies return after it.
#include "rules/steps.h"

#define ARRIVAL_DISTANCE 22.0f // The least, from the player.

enum {
    REST_TICKS = 7 * OP_SECOND,
    ARRIVAL_TICKS = 40,
    BOSS_EVERY = 8,
    WAVE_SCORE = 250,
    WRECK_TICKS = 4 * OP_SECOND
};

static op_enemy_kind draw_kind(op_world *world) {
    // Each wave reaches two places farther along.
    static const op_enemy_kind ranks[] = {OP_GRUNT, OP_GRUNT,  OP_RUNNER, OP_RUNNER, OP_GUNNER,
                                          OP_GRUNT, OP_RUNNER, OP_BRUTE,  OP_GUNNER, OP_BRUTE};
    if (world->wave % BOSS_EVERY == 0 && world->wave_left <= world->wave / BOSS_EVERY) return OP_BOSS;
    uint32_t reach = 2 * world->wave + 1;
    return ranks[nf_random_below(&world->random, reach < NF_COUNT(ranks) ? reach : NF_COUNT(ranks))];
}

static op_enemy *free_slot(op_world *world) {
    op_enemy *oldest = NULL;
    for (op_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        if (enemy->state == OP_ABSENT) return enemy;
        if (enemy->state == OP_DEAD && enemy->state_ticks > (oldest ? oldest->state_ticks : WRECK_TICKS))
            oldest = enemy;
    }
    return oldest;
}

// If there is no room or the cell drawn will not do, the next tick tries again.
static void send_one(op_world *world) {
    const op_level *level = world->level;
    op_enemy *enemy = free_slot(world);
    uint32_t index = nf_random_below(&world->random, op_cell_count(level));
    nf_cell cell = op_cell_of_index(level, index);
    if (!enemy || world->tolls[index] ||
        op_level_distance(op_cell_floor(level, cell), world->player.body.position) < ARRIVAL_DISTANCE)
        return;
    *enemy = op_enemy_make(world, draw_kind(world), cell);
    op_enemy_announce(world, enemy, OP_EVENT_ENEMY_ARRIVED);
    op_enemy_alert(world, enemy);
    world->wave_left--;
    world->wave_timer = world->wave_left ? ARRIVAL_TICKS : REST_TICKS;
}

static void restock(op_world *world) {
    for (uint32_t i = 0; i < world->pickup_count - world->enemy_count; i++)
        world->pickups[i].is_present = true;
}

void op_waves_tick(op_world *world) {
    if (world->wave_left) {
        if (world->wave_timer) world->wave_timer--;
        if (!world->wave_timer) send_one(world);
        return;
    }
    if (op_world_objective(world).count) return;
    if (world->wave_timer == REST_TICKS) {
        world->tally.score += world->wave * WAVE_SCORE;
        restock(world);
    }
    if (--world->wave_timer) return;
    world->wave++;
    world->wave_left = 3 + 2 * world->wave;
    op_announce(world, (op_event){OP_EVENT_WAVE, world->wave});
}
