// Opens a world, and runs the parts of a tick in order.
#include "rules/steps.h"

#include <stdlib.h>
#include <string.h>

enum { DYING_TICKS = 90, FIRST_WAVE_TICKS = 4 * OP_SECOND };

static bool is_fixture(op_role role) {
    return role == OP_DOOR || role == OP_SECRET || role == OP_AMBUSH || role == OP_PROP;
}

static bool allocate(op_world *world, nf_error *err) {
    const op_level *level = world->level;
    size_t cells = op_cell_count(level), most = level->thing_count + OP_WAVE_SLOTS;
    world->enemies = calloc(most, sizeof *world->enemies);
    world->fixtures = calloc(most, sizeof *world->fixtures);
    world->pickups = calloc(most, sizeof *world->pickups);
    world->roll = calloc(most, sizeof *world->roll);
    world->first_in_cell = malloc(cells * sizeof *world->first_in_cell);
    world->fixture_at = malloc(cells * sizeof *world->fixture_at);
    world->explored = calloc(cells, 1);
    world->tolls = calloc(cells, 1);
    if (!world->enemies || !world->fixtures || !world->pickups || !world->roll || !world->first_in_cell ||
        !world->fixture_at || !world->explored || !world->tolls)
        return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    for (size_t i = 0; i < cells; i++) world->first_in_cell[i] = world->fixture_at[i] = OP_NONE;
    nf_route_desc walking = {.grid = &level->grid, .max_climb = OP_STEP, .tolls = world->tolls};
    return (world->field = nf_flow_field_create(&walking, err)) &&
           (world->finder = nf_pathfinder_create(&walking, err));
}

static void place(op_world *world, const op_thing *thing) {
    const op_level *level = world->level;
    if (is_fixture(thing->role)) {
        world->fixture_at[op_cell_index(level, thing->cell)] = world->fixture_count;
        world->fixtures[world->fixture_count++] = op_fixture_make(level, thing);
        world->secret_count += thing->role == OP_SECRET;
    } else if (thing->role == OP_PICKUP) {
        world->pickups[world->pickup_count++] = (op_pickup){thing->kind, op_cell_floor(level, thing->cell),
                                                            op_pickup_specs[thing->kind].amount, true};
    } else if (thing->role == OP_ENEMY) {
        world->enemies[world->enemy_count] = op_enemy_make(world, thing->kind, thing->cell);
        world->enemies[world->enemy_count++].is_guard = thing->is_guard;
    }
}

bool op_world_open(op_world *world, const op_world_desc *desc, nf_error *err) {
    const op_level *level = desc->level;
    *world = (op_world){.level = level,
                        .difficulty = &op_difficulty_specs[desc->difficulty],
                        .random = nf_random_seeded(desc->seed),
                        .player = op_player_make(level, desc->kit),
                        .wave_timer = FIRST_WAVE_TICKS,
                        .field_is_stale = true};
    if (!allocate(world, err)) return false;
    for (uint32_t i = 0; i < level->thing_count; i++) place(world, &level->things[i]);
    if (op_is_endless(world)) world->enemy_count += OP_WAVE_SLOTS;
    world->pickup_count += world->enemy_count;
    op_world_write_tolls(world, 1u << OP_NO_KEY, world->tolls);
    return true;
}

void op_world_close(op_world *world) {
    free(world->enemies);
    free(world->fixtures);
    free(world->pickups);
    free(world->roll);
    free(world->first_in_cell);
    free(world->fixture_at);
    free(world->explored);
    free(world->tolls);
    nf_flow_field_destroy(world->field);
    nf_pathfinder_destroy(world->finder);
    memset(world, 0, sizeof *world);
}

void op_world_tick(op_world *world, const nf_player_input *input) {
    world->event_count = 0;
    if (world->outcome != NF_UNFINISHED) return;
    world->ticks++;
    bool is_alive = world->player.kit.health > 0;
    op_player_tick(world, is_alive ? input : &(nf_player_input){0});
    if (is_alive) {
        op_weapons_tick(world, input);
        op_pickups_tick(world);
    }
    op_fixtures_tick(world);
    op_enemies_tick(world);
    op_missiles_tick(world);
    if (world->player.kit.health <= 0) {
        if (++world->ending_ticks == DYING_TICKS) world->outcome = NF_LOST;
    } else if (op_is_endless(world)) {
        op_waves_tick(world);
    } else {
        op_objective_tick(world);
    }
}
