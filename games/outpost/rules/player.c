// The player's body: looking, moving, what it bumps into and what hurts it.
#include "rules/steps.h"

#define RUN_SPEED 7.8f
#define EYE_SHARE 0.9f    // Of the body's height.
#define ARMOUR_SHARE 0.6f // Of the damage that armour takes, while it lasts.
#define BODY_RADIUS 0.45f

enum { ACID_DAMAGE = 6, ACID_TICKS = 30, EXPLORED_CELLS = 7, LOCKED_TICKS = 30, ISSUED_PICKUPS = 2 };

static const nf_mover_desc on_land = {.run_speed = RUN_SPEED, .air_acceleration = 2};
static const nf_mover_desc wading = {.run_speed = RUN_SPEED * 0.62f, .air_acceleration = 2};
static const nf_mover_desc skating = {.run_speed = RUN_SPEED * 1.15f, .friction = 0.7f, .acceleration = 1.6f};

nf_box op_player_box(const op_player *player) { return nf_mover_box(player->body, &on_land); }

nf_first_person op_player_view(const op_player *player) {
    nf_vec3 eye = op_above(player->body.position, nf_box_size(op_player_box(player)).y * EYE_SHARE);
    return (nf_first_person){eye, player->yaw, player->pitch};
}

bool op_player_can_fire(const op_player *player, op_weapon weapon) {
    return player->kit.weapons >> weapon & 1 &&
           (player->kit.ammo[weapon] || !op_weapon_specs[weapon].max_ammo);
}

op_player op_player_make(const op_level *level, op_kit kit) {
    op_player player = {.body.position = op_cell_floor(level, level->start),
                        .kit = kit,
                        .keys = 1u << OP_NO_KEY,
                        .trail = level->start};
    player.kit.health = OP_MAX_HEALTH;
    player.kit.weapons |= 1u << OP_PISTOL | level->weapons;
    for (op_pickup_kind kind = OP_SHELLS; kind <= OP_ROCKETS; kind++) {
        const op_pickup_spec *ammo = &op_pickup_specs[kind];
        uint32_t issued = level->weapons >> ammo->weapon & 1 ? ISSUED_PICKUPS * ammo->amount : 0;
        if (player.kit.ammo[ammo->weapon] < issued) player.kit.ammo[ammo->weapon] = issued;
    }
    for (op_weapon weapon = 0; weapon < OP_LAUNCHER; weapon++)
        if (op_player_can_fire(&player, weapon)) player.weapon = player.wanted_weapon = weapon;
    player.yaw = nf_wrap_angle(level->has_facing ? level->facing : op_level_open_yaw(level, level->start, 8));
    return player;
}

void op_player_hurt(op_world *world, int32_t damage, nf_vec3 from) {
    op_kit *kit = &world->player.kit;
    if (kit->health <= 0 || damage <= 0) return;
    damage = (int32_t)ceilf((float)damage * world->difficulty->damage);
    int32_t absorbed = (int32_t)nf_min(roundf((float)damage * ARMOUR_SHARE), (float)kit->armour);
    kit->armour -= absorbed;
    kit->health = damage - absorbed < kit->health ? kit->health - (damage - absorbed) : 0;
    op_announce(world, (op_event){OP_EVENT_PLAYER_HURT, (uint32_t)damage, from});
}

// What its feet are in or on.
static op_surface surface_under(const op_world *world) {
    const nf_mover *body = &world->player.body;
    op_meaning terrain = op_terrain_at(world->level, op_cell_at(world->level, body->position));
    return terrain.role == OP_FLOOR && body->position.y < terrain.height + 0.1f ? terrain.kind : OP_GROUND;
}

// Enemies are soft: they turn the player aside, so that a crowd can never wedge it into a wall.
static nf_vec3 yield_to_enemies(op_world *world, nf_vec3 move) {
    nf_mover *body = &world->player.body;
    for (const op_enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        const op_enemy_spec *spec = &op_enemy_specs[enemy->kind];
        nf_vec3 offset = op_level_offset(enemy->body.position, body->position);
        float overlap = spec->radius + BODY_RADIUS - nf_vec3_length(offset);
        if (!op_is_alive(enemy) || overlap <= 0 ||
            fabsf(body->position.y - enemy->body.position.y) > spec->height)
            continue;
        nf_vec3 away = nf_vec3_normalize(offset);
        float escape_speed = overlap * RUN_SPEED;
        body->velocity = nf_vec3_add_scaled(body->velocity, away,
                                            nf_max(escape_speed - nf_vec3_dot(body->velocity, away), 0));
        move = nf_vec3_add_scaled(move, away, nf_max(-nf_vec3_dot(move, away), 0));
    }
    return move;
}

// A secret wall gives way to a push; a locked door says what it wants.
static void push_ahead(op_world *world, nf_vec3 move) {
    nf_sweep push = {{op_player_view(&world->player).eye}, nf_vec3_normalize(move)};
    op_fixture *fixture = op_fixture_hit(world, nf_world_sweep(op_world_solids(world), push));
    if (!fixture || fixture->is_opened) return;
    if (fixture->role == OP_SECRET) op_fixture_open(world, fixture);
    if (fixture->role == OP_DOOR && world->ticks % LOCKED_TICKS == 0)
        op_announce(world, (op_event){OP_EVENT_LOCKED, fixture->kind, nf_box_center(fixture->box)});
}

static void explore(op_world *world, nf_cell middle) {
    for (nf_cell step = {.row = -EXPLORED_CELLS}; step.row <= EXPLORED_CELLS; step.row++)
        for (step.column = -EXPLORED_CELLS; step.column <= EXPLORED_CELLS; step.column++) {
            nf_cell cell = op_cell_add(middle, step);
            bool is_near =
                step.row * step.row + step.column * step.column <= EXPLORED_CELLS * (EXPLORED_CELLS + 1);
            if (is_near && op_level_contains(world->level, cell))
                world->explored[op_cell_index(world->level, cell)] = 1;
        }
}

static void leave_trail(op_world *world) {
    nf_cell cell = op_cell_at(world->level, world->player.body.position);
    if (op_same_cell(cell, world->player.trail) && world->ticks > 1) return;
    explore(world, cell);
    if (!op_level_contains(world->level, cell) ||
        world->tolls[op_cell_index(world->level, cell)] == NF_TOLL_BLOCKED)
        return;
    world->player.trail = cell;
    world->field_is_stale = true;
}

static void look(op_player *player, nf_vec2 radians) {
    if (!isfinite(radians.x) || !isfinite(radians.y)) return;
    nf_first_person view = op_player_view(player);
    nf_first_person_turn(&view, radians.x, -radians.y);
    player->yaw = nf_wrap_angle(view.yaw);
    player->pitch = view.pitch;
}

static const nf_mover_desc *gait_on(op_surface surface) {
    if (surface == OP_ICE) return &skating;
    return surface >= OP_WATER ? &wading : &on_land;
}

void op_player_tick(op_world *world, const nf_player_input *input) {
    op_player *player = &world->player;
    look(player, input->look);
    nf_vec2 stick = {nf_action_axis(input, OP_LEFT, OP_RIGHT), nf_action_axis(input, OP_BACK, OP_FORWARD)};
    nf_vec3 move = yield_to_enemies(world, nf_first_person_heading(op_player_view(player), stick));
    op_surface surface = surface_under(world);
    nf_mover_input wish = {move, nf_action_held(input, OP_JUMP), nf_action_held(input, OP_CROUCH)};
    player->body = nf_mover_step(player->body, gait_on(surface), wish, op_world_solids(world), OP_TICK);

    if (player->body.blocked) push_ahead(world, move);
    if (surface == OP_ACID && world->ticks % ACID_TICKS == 0)
        op_player_hurt(world, ACID_DAMAGE, player->body.position);
    op_fixtures_approach(world, player->body.position, player->keys);
    leave_trail(world);
}
