// Where the bot goes: to supplies that are worth the walk, and otherwise where the compass points.
#include "bot/bot.h"

enum { DETOUR_CELLS = 7, PRIZE_DETOUR_CELLS = 24, LONGEST_DETOUR_CELLS = 30, LOOK_AHEAD = 4 };
enum { LOW_HEALTH = 45, FAIR_HEALTH = 75 };

static nf_cell cell_of(const op_bot *bot) {
    return op_cell_at(bot->world->level, bot->world->player.body.position);
}

// How many cells it will go out of its way for a pickup.
static float worth_of(const op_player *player, op_pickup_kind kind) {
    const op_pickup_spec *spec = &op_pickup_specs[kind];
    if (!op_player_wants(player, kind) || (kind == OP_HEALTH && player->kit.health > FAIR_HEALTH)) return 0;
    if (kind == OP_HEALTH && player->kit.health < LOW_HEALTH) return LONGEST_DETOUR_CELLS;
    bool is_new_weapon = op_is_weapon_pickup(kind) && !(player->kit.weapons >> spec->weapon & 1);
    return is_new_weapon || spec->key ? PRIZE_DETOUR_CELLS : DETOUR_CELLS;
}

// The nearest that is worth its walk, or NULL.
static const op_pickup *choose_pickup(op_bot *bot) {
    const op_world *world = bot->world;
    const op_pickup *best = NULL;
    float least_cost = INFINITY;
    nf_flow_field_build(bot->surroundings, cell_of(bot), LONGEST_DETOUR_CELLS);
    for (const op_pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++) {
        nf_cell cell = op_cell_at(world->level, pickup->position);
        if (!pickup->is_present || pickup->position.y > op_cell_floor(world->level, cell).y + 1) continue;
        float cost = nf_flow_field_cost(bot->surroundings, cell);
        if (cost >= nf_min(worth_of(&world->player, pickup->kind), least_cost)) continue;
        least_cost = cost;
        best = pickup;
    }
    return best;
}

// Drops the cells that lie behind the bot. False if it has left the route, or the goal has.
static bool keep_route(op_bot *bot, nf_cell goal) {
    nf_route *route = &bot->route;
    if (!route->count || !op_same_cell(route->cells[route->count - 1], goal)) return false;
    for (size_t i = 0; i < route->count && i <= LOOK_AHEAD; i++) {
        if (!op_same_cell(route->cells[i], cell_of(bot))) continue;
        route->cells += i;
        route->count -= i;
        return true;
    }
    return false;
}

static void find_route(op_bot *bot, nf_cell goal) {
    // What stands beside a prop is in the prop's cell, which is otherwise no place to walk.
    uint8_t *toll = &bot->tolls[op_cell_index(bot->world->level, goal)], usual_toll = *toll;
    *toll = 0;
    bot->route = nf_pathfinder_find(bot->finder, cell_of(bot), goal);
    *toll = usual_toll;
}

// The farthest of the route's first cells that it can run straight to.
static void choose_waypoint(op_bot *bot) {
    const op_world *world = bot->world;
    nf_cell goal = op_cell_at(world->level, bot->goal);
    if (!keep_route(bot, goal) && op_level_contains(world->level, goal)) find_route(bot, goal);
    nf_route route = bot->route;
    nf_vec3 from = op_above(world->player.body.position, 1);
    bot->waypoint = route.count > 1 ? route.cells[1] : goal;
    for (size_t i = 2; i < route.count && i <= LOOK_AHEAD; i++) {
        nf_vec3 to = op_above(op_cell_floor(world->level, route.cells[i]), 1);
        nf_sweep run = {{from, {0.7f, 0.9f, 0.7f}}, op_level_offset(from, to)};
        if (fabsf(to.y - from.y) > 0.1f || nf_world_sweep(op_world_solids(world), run).found) break;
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
    const op_pickup *pickup = choose_pickup(bot);
    op_objective objective = op_world_objective(world);
    bot->has_goal = pickup || objective.has_place;
    bot->goal = pickup ? pickup->position : objective.place;
    if (bot->has_goal) choose_waypoint(bot);
}

nf_vec3 op_bot_follow_route(op_bot *bot) {
    const op_level *level = bot->world->level;
    if (!bot->has_goal) return (nf_vec3){0};
    nf_cell here = cell_of(bot), last = op_cell_at(level, bot->goal);
    if (op_same_cell(here, bot->waypoint) && !op_same_cell(here, last)) choose_waypoint(bot);
    nf_vec3 next = op_same_cell(bot->waypoint, last) ? bot->goal : op_cell_floor(level, bot->waypoint);
    nf_vec3 offset = op_level_offset(bot->world->player.body.position, next);
    return nf_vec3_length(offset) > 0.4f ? nf_vec3_normalize(offset) : (nf_vec3){0};
}
