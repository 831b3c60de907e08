// What an enemy notices, and what it decides to do.
#include "rules/steps.h"

#define SIGHT_RANGE 34.0f
#define SENSING_RANGE 5.0f // A patrol notices the player this near, even from behind.

enum {
    PURSUIT_TICKS = 90, // For this long after losing sight, it still guesses right where the player goes.
    HIDING_TICKS = 3 * OP_SECOND,
    SEARCH_TICKS = 20 * OP_SECOND,
    ALARM_CELLS = 4,
    PATROL_CELLS = 2,
    COVER_CELLS = 3,
    COVER_TRIES = 6,
    WANDER_ODDS = 6, // One thought in this many sets a standing enemy walking.
};

static bool has_arrived(const op_world *world, const op_enemy *enemy) {
    return op_same_cell(enemy->waypoint, op_enemy_cell(world, enemy));
}

static bool can_see_player(const op_world *world, const op_enemy *enemy) {
    nf_vec3 eye = op_enemy_eye(enemy), target = op_player_view(&world->player).eye;
    float distance = nf_vec3_distance(eye, target);
    if (distance > SIGHT_RANGE || world->player.kit.health <= 0) return false;
    bool is_behind = nf_vec3_dot(nf_vec3_sub(target, eye), op_direction(enemy->yaw, 0)) < 0;
    if (enemy->state == OP_PATROLLING && is_behind && distance > SENSING_RANGE) return false;
    return op_in_sight(world, eye, target);
}

// One that spots the player calls to those beside it.
static void raise_alarm(op_world *world, const op_enemy *spotter) {
    for (op_enemy *other = world->enemies; other < world->enemies + world->enemy_count; other++)
        if (other->state == OP_PATROLLING &&
            op_level_distance(other->body.position, spotter->body.position) < ALARM_CELLS * OP_CELL &&
            op_in_sight(world, op_enemy_eye(other), op_enemy_eye(spotter)))
            op_enemy_alert(world, other);
}

// Where two straight walks of up to `reach` cells end.
static nf_cell random_cell_near(op_world *world, nf_cell middle, int32_t reach) {
    const op_level *level = world->level;
    nf_cell cell = middle;
    for (uint32_t leg = 0; leg < 2; leg++) {
        nf_cell step = op_sides[nf_random_below(&world->random, NF_COUNT(op_sides))];
        for (int32_t i = 0; i < reach; i++) {
            nf_cell next = op_cell_add(cell, step);
            float rise = op_terrain_at(level, next).height - op_terrain_at(level, cell).height;
            if (!(fabsf(rise) <= OP_STEP) || world->tolls[op_cell_index(level, next)]) break;
            cell = next;
        }
    }
    return cell;
}

static void wander(op_world *world, op_enemy *enemy, nf_cell middle) {
    if (has_arrived(world, enemy) && nf_random_below(&world->random, WANDER_ODDS) == 0)
        op_enemy_head_for(world, enemy, random_cell_near(world, middle, PATROL_CELLS));
}

static bool take_cover(op_world *world, op_enemy *enemy) {
    const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
    if (!spec->takes_cover || enemy->health == spec->health || enemy->cooldown < spec->cooldown / 2)
        return false;
    nf_vec3 threat = op_player_view(&world->player).eye;
    for (uint32_t i = 0; i < COVER_TRIES; i++) {
        nf_cell cell = random_cell_near(world, op_enemy_cell(world, enemy), COVER_CELLS);
        if (op_in_sight(world, threat, op_above(op_cell_floor(world->level, cell), spec->height / 2)))
            continue;
        op_enemy_enter(enemy, OP_HIDING);
        op_enemy_head_for(world, enemy, cell);
        return true;
    }
    return false;
}

static void fight(op_world *world, op_enemy *enemy) {
    if (enemy->sees_player && (op_enemy_begin_attack(world, enemy) || take_cover(world, enemy))) return;
    if (enemy->unseen_ticks > PURSUIT_TICKS) op_enemy_enter(enemy, OP_SEARCHING);
    if (nf_random_below(&world->random, 8) == 0) enemy->side = -enemy->side;
    op_enemy_head_for(world, enemy, world->player.trail);
}

// It goes to where the player last was, looks about, and in the end takes up a patrol there.
static void search(op_world *world, op_enemy *enemy) {
    if (op_is_endless(world)) {
        op_enemy_head_for(world, enemy, world->player.trail);
    } else if (enemy->state_ticks > SEARCH_TICKS && has_arrived(world, enemy)) {
        op_enemy_enter(enemy, OP_PATROLLING);
        enemy->home = op_enemy_cell(world, enemy);
    } else {
        wander(world, enemy, op_enemy_cell(world, enemy));
    }
}

void op_enemy_think(op_world *world, op_enemy *enemy) {
    enemy->sees_player = can_see_player(world, enemy);
    if (enemy->sees_player) {
        enemy->unseen_ticks = 0;
        enemy->aim = nf_box_center(op_player_box(&world->player));
        bool was_patrolling = enemy->state == OP_PATROLLING;
        if (was_patrolling || enemy->state == OP_SEARCHING) op_enemy_wake(world, enemy, OP_FIGHTING);
        if (was_patrolling) raise_alarm(world, enemy);
    }
    switch (enemy->state) {
    case OP_PATROLLING: wander(world, enemy, enemy->home); break;
    case OP_FIGHTING: fight(world, enemy); break;
    case OP_SEARCHING: search(world, enemy); break;
    case OP_HIDING:
        if (enemy->state_ticks > HIDING_TICKS) op_enemy_enter(enemy, OP_FIGHTING);
        break;
    default: break;
    }
}
