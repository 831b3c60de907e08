// Where the bot goes: to supplies that are worth the walk, then to the keys, the guards and the exit.
#include "bot/bot.h"

enum {
    DETOUR_CELLS = 7,
    WEAPON_DETOUR_CELLS = 24,
    LOW_HEALTH = 45,
    HEALTH_DETOUR_CELLS = 30,
    LOOK_AHEAD = 4
};

static nf_route route_to(op_bot *bot, nf_vec3 place) {
    const op_level *level = bot->world->level;
    nf_cell goal = op_cell_at(level, place);
    if (!op_level_contains(level, goal)) return (nf_route){.cost = INFINITY};
    // What lies beside a prop is in the prop's cell, which is otherwise no place to walk.
    uint8_t *toll = &bot->tolls[op_cell_index(level, goal)], usual_toll = *toll;
    *toll = 0;
    nf_route route =
        nf_pathfinder_find(bot->finder, op_cell_at(level, bot->world->player.body.position), goal);
    *toll = usual_toll;
    return route;
}

// How many cells it will go out of its way for a pickup.
static float worth_of(const op_player *player, op_pickup_kind kind) {
    const op_pickup_spec *spec = &op_pickup_specs[kind];
    if (!op_player_wants(player, kind)) return 0;
    if (kind == OP_HEALTH)
        return player->kit.health < LOW_HEALTH ? HEALTH_DETOUR_CELLS
               : player->kit.health <= 75      ? DETOUR_CELLS
                                               : 0;
    if (op_is_weapon_pickup(kind) && !(player->kit.weapons >> spec->weapon & 1)) return WEAPON_DETOUR_CELLS;
    return DETOUR_CELLS;
}

static void choose_pickup(op_bot *bot, bool keys) {
    const op_world *world = bot->world;
    float best = INFINITY;
    for (const op_pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++) {
        if (!pickup->is_present || (op_pickup_specs[pickup->kind].key != OP_NO_KEY) != keys) continue;
        float most = keys ? best : nf_min(worth_of(&world->player, pickup->kind), best);
        if (op_level_distance(pickup->position, world->player.body.position) >= most * OP_CELL) continue;
        bool is_out_of_reach = pickup->position.y >
                               op_cell_floor(world->level, op_cell_at(world->level, pickup->position)).y + 1;
        float cost = is_out_of_reach ? INFINITY : route_to(bot, pickup->position).cost;
        if (cost >= most) continue;
        best = cost;
        bot->has_goal = true;
        bot->goal = pickup->position;
    }
}

// The farthest of the route's first cells that it can run straight to.
static void choose_waypoint(op_bot *bot) {
    const op_world *world = bot->world;
    nf_route route = route_to(bot, bot->goal);
    nf_vec3 from = op_above(world->player.body.position, 1);
    bot->waypoint = route.count > 1 ? route.cells[1] : op_cell_at(world->level, bot->goal);
    for (size_t i = 2; i < route.count && i <= LOOK_AHEAD; i++) {
        nf_vec3 to = op_above(op_cell_floor(world->level, route.cells[i]), 1);
        nf_sweep run = {{from, {0.7f, 0.9f, 0.7f}}, op_level_offset(from, to)};
        bool is_plain = fabsf(to.y - from.y) < 0.1f && route.cost < (float)route.count * 1.5f;
        if (!is_plain || nf_world_sweep(op_world_solids(world), run).found) break;
        bot->waypoint = route.cells[i];
    }
}

void op_bot_plan(op_bot *bot) {
    const op_world *world = bot->world;
    op_world_write_tolls(world, world->player.keys, bot->tolls);
    // A door that opens is no obstacle.
    for (const op_fixture *door = world->fixtures; door < world->fixtures + world->fixture_count; door++)
        if (door->role == OP_DOOR && world->player.keys >> door->kind & 1)
            bot->tolls[op_cell_index(world->level, door->cell)] = 0;
    bot->has_goal = false;
    choose_pickup(bot, false);
    if (!bot->has_goal) choose_pickup(bot, true);
    if (!bot->has_goal) {
        op_objective objective = op_world_objective(world);
        bool runs_for_exit = !op_is_endless(world) && (bot->holds_fire || objective.goal == OP_FIND_KEY);
        bot->has_goal = objective.has_place;
        bot->goal = runs_for_exit ? op_cell_floor(world->level, world->level->exit) : objective.place;
    }
    if (bot->has_goal) choose_waypoint(bot);
}

nf_vec3 op_bot_follow_route(op_bot *bot) {
    const op_level *level = bot->world->level;
    nf_vec3 position = bot->world->player.body.position;
    if (!bot->has_goal) return (nf_vec3){0};
    nf_cell here = op_cell_at(level, position), last = op_cell_at(level, bot->goal);
    if (op_same_cell(here, bot->waypoint) && !op_same_cell(here, last)) choose_waypoint(bot);
    nf_vec3 next = op_same_cell(bot->waypoint, last) ? bot->goal : op_cell_floor(level, bot->waypoint);
    nf_vec3 offset = op_level_offset(position, next);
    return nf_vec3_length(offset) > 0.4f ? nf_vec3_normalize(offset) : (nf_vec3){0};
}
