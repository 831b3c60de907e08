// How an enemy gets about: along paths, round the player, and past its fellows.
#include "rules/steps.h"

#include <stdlib.h>

#define TURN_SPEED 7.0f   // Radians a second.
#define WIDEST_BODY 1.6f  // So that even the boss fits a passage of one cell.
#define DIRECT_RANGE 4.0f // This near the player, it needs no path.
#define CIRCLING_PACE 0.6f
#define BRAKING_SECONDS 0.15f
#define SHOVE_SHARE 0.7f // Below 1, so that a crowd slows a walker but never stops it.

enum { FIELD_REACH = 30, DETOUR_TICKS = 24, CONTRARY_ODDS = 8 };

const nf_flow_field *op_player_field(op_world *world) {
    if (world->field_is_stale) nf_flow_field_build(world->field, world->player.trail, FIELD_REACH);
    world->field_is_stale = false;
    return world->field;
}

// All who are bound for the player share one flow field; each of the others searches for its own way.
static nf_cell next_step(op_world *world, nf_cell from, nf_cell goal) {
    if (op_same_cell(from, goal)) return from;
    if (op_same_cell(goal, world->player.trail) && isfinite(nf_flow_field_cost(op_player_field(world), from)))
        return nf_flow_field_next(world->field, from);
    nf_route route = nf_pathfinder_find(world->finder, from, goal);
    return route.count > 1 ? route.cells[1] : from;
}

void op_enemy_head_for(op_world *world, op_enemy *enemy, nf_cell goal) {
    nf_cell here = op_cell_at(world->level, enemy->body.position);
    enemy->waypoint = next_step(world, here, goal);
    enemy->goal = op_same_cell(enemy->waypoint, here) ? here : goal;
}

static bool is_beside(nf_cell a, nf_cell b) {
    return abs(a.column - b.column) <= 1 && abs(a.row - b.row) <= 1;
}

nf_vec3 op_enemy_follow_path(op_world *world, op_enemy *enemy) {
    nf_cell here = op_cell_at(world->level, enemy->body.position);
    bool is_off_path = !is_beside(here, enemy->waypoint) || enemy->detour_ticks == 1;
    if (op_same_cell(here, enemy->waypoint) || is_off_path) op_enemy_head_for(world, enemy, enemy->goal);
    if (op_same_cell(here, enemy->waypoint)) return (nf_vec3){0};
    enemy->is_walking = true;
    return nf_vec3_normalize(
        op_level_offset(enemy->body.position, op_cell_floor(world->level, enemy->waypoint)));
}

// Whether a stride that way stays on plain, level ground.
static bool is_safe_step(const op_world *world, const op_enemy *enemy, nf_vec3 direction) {
    float stride = op_enemy_specs[enemy->kind].radius + 0.6f;
    nf_cell cell = op_cell_at(world->level, nf_vec3_add_scaled(enemy->body.position, direction, stride));
    return fabsf(op_terrain_at(world->level, cell).height - enemy->body.position.y) <= OP_STEP &&
           world->tolls[op_cell_index(world->level, cell)] <= 1;
}

nf_vec3 op_enemy_halt(const op_enemy *enemy) {
    return nf_vec3_add_scaled(enemy->body.position, enemy->body.velocity, BRAKING_SECONDS);
}

nf_vec3 op_enemy_manoeuvre(op_world *world, op_enemy *enemy) {
    const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
    nf_vec3 offset = op_level_offset(op_enemy_halt(enemy), world->player.body.position);
    nf_vec3 toward = nf_vec3_normalize(offset);
    float distance = nf_vec3_length(offset);
    if (!enemy->sees_player || distance > spec->far_range) {
        bool is_direct = enemy->sees_player && distance < DIRECT_RANGE && is_safe_step(world, enemy, toward);
        nf_vec3 way = is_direct ? toward : op_enemy_follow_path(world, enemy);
        nf_vec3 gaze = enemy->sees_player ? toward : (nf_vec3){0};
        op_enemy_face(enemy, enemy->is_walking ? way : gaze);
        return way;
    }
    op_enemy_face(enemy, toward);
    if (spec->near_range == 0) return (nf_vec3){0};
    nf_vec3 away = nf_vec3_scale(toward, -1), round = nf_vec3_scale(op_right_of(toward), enemy->side);
    if (distance < spec->near_range && is_safe_step(world, enemy, away)) return away;
    return is_safe_step(world, enemy, round) ? nf_vec3_scale(round, CIRCLING_PACE) : (nf_vec3){0};
}

void op_enemy_face(op_enemy *enemy, nf_vec3 direction) {
    if (direction.x == 0 && direction.z == 0) return;
    float turn = nf_wrap_angle(op_yaw_of(direction) - enemy->yaw), most = TURN_SPEED * OP_TICK;
    enemy->yaw = nf_wrap_angle(enemy->yaw + nf_clamp(turn, -most, most));
}

// Away from the fellows that it overlaps, and a little to the right, so that two who meet head on pass.
static nf_vec3 shove(const op_world *world, const op_enemy *enemy) {
    nf_vec3 sum = {0};
    nf_cell middle = op_cell_at(world->level, enemy->body.position);
    for (int32_t i = 0; i < 9; i++) {
        nf_cell cell = op_cell_add(middle, (nf_cell){i % 3 - 1, i / 3 - 1});
        if (!op_level_contains(world->level, cell)) continue;
        for (uint32_t index = world->first_in_cell[op_cell_index(world->level, cell)]; index != OP_NONE;
             index = world->roll[index].next) {
            const op_enemy *other = &world->enemies[index];
            nf_vec3 away = op_level_offset(other->body.position, enemy->body.position);
            float room = op_enemy_specs[enemy->kind].radius + op_enemy_specs[other->kind].radius + 0.3f;
            float distance = nf_vec3_length(away);
            if (distance == 0 || distance >= room) continue;
            away = nf_vec3_add_scaled(away, op_right_of(away), -0.5f);
            sum = nf_vec3_add_scaled(sum, away, 3 * (1 - distance / room) / distance);
        }
    }
    return nf_vec3_scale(sum, SHOVE_SHARE / nf_max(nf_vec3_length(sum), 1));
}

// The way on is clear from the middle of a free cell, and from the rim of a prop's. Now and then it tries
// the other side, in case that gap is too narrow.
static float side_with_room(op_world *world, const op_enemy *enemy, nf_vec3 direction) {
    nf_cell here = op_cell_at(world->level, enemy->body.position);
    nf_vec3 inwards = op_level_offset(enemy->body.position, op_cell_floor(world->level, here));
    float side = nf_vec3_dot(inwards, op_right_of(direction)) > 0 ? 1 : -1;
    if (!op_level_contains(world->level, here) ||
        world->tolls[op_cell_index(world->level, here)] == NF_TOLL_BLOCKED)
        side = -side;
    return nf_random_below(&world->random, CONTRARY_ODDS) ? side : -side;
}

// One that walks squarely into a prop or a corner steps aside for a moment.
static nf_vec3 detour(op_world *world, op_enemy *enemy, nf_vec3 direction, float speed) {
    if (enemy->detour_ticks) {
        enemy->detour_ticks--;
        return nf_vec3_add_scaled(nf_vec3_scale(op_right_of(direction), enemy->side), direction, 0.3f);
    }
    if (enemy->body.blocked && nf_vec3_dot(enemy->body.velocity, direction) < speed * 0.03f) {
        enemy->detour_ticks = DETOUR_TICKS + nf_random_below(&world->random, DETOUR_TICKS);
        enemy->side = side_with_room(world, enemy, direction);
    }
    return direction;
}

void op_enemy_move(op_world *world, op_enemy *enemy, nf_vec3 direction, float pace) {
    const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
    nf_mover_desc body = {.height = spec->height,
                          .width = nf_min(2 * spec->radius, WIDEST_BODY),
                          .step_height = OP_STEP,
                          .run_speed = spec->speed * pace,
                          .gravity = 25,
                          .stop_speed = 1};
    if (enemy->is_walking) direction = detour(world, enemy, direction, body.run_speed);
    if (op_is_alive(enemy)) direction = nf_vec3_add(direction, shove(world, enemy));
    bool is_at_rest = enemy->body.on_ground && nf_vec3_length(enemy->body.velocity) == 0;
    if (is_at_rest && nf_vec3_length(direction) == 0) return;
    enemy->body =
        nf_mover_step(enemy->body, &body, (nf_mover_input){direction}, op_world_solids(world), OP_TICK);
    // It opens a door only to go through, so one that patrols behind a door stays hidden.
    if (enemy->is_walking && world->tolls[op_cell_index(world->level, enemy->waypoint)])
        op_fixtures_approach(world, enemy->body.position, 1u << OP_NO_KEY);
}
