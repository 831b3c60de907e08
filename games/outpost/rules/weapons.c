// Choosing a weapon and firing it.
#include "rules/steps.h"

#define RANGE 120.0f
#define HEAD_SHARE 0.8f    // Of an enemy's height: a bullet above it does double damage.
#define BLOOM_KEPT 0.95f   // From one tick to the next.
#define CROUCH_SPREAD 0.6f // A crouch steadies the aim.
#define GOLDEN_ANGLE 2.4f  // Pellets this far apart round the aim cover it evenly.

enum { SHOT_NOISE = 11, DRY_TICKS = 20 };

// The pistol never runs out, so this ends.
static op_weapon cycle(const op_player *player, uint32_t step) {
    op_weapon weapon = player->wanted_weapon;
    do weapon = (weapon + step) % OP_WEAPONS;
    while (!op_player_can_fire(player, weapon));
    return weapon;
}

static void choose(op_player *player, const nf_player_input *input) {
    if (nf_action_pressed(input, OP_NEXT_WEAPON)) player->wanted_weapon = cycle(player, 1);
    if (nf_action_pressed(input, OP_PREVIOUS_WEAPON)) player->wanted_weapon = cycle(player, OP_WEAPONS - 1);
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++)
        if (nf_action_held(input, OP_CHOOSE_WEAPON + weapon) && player->kit.weapons >> weapon & 1)
            player->wanted_weapon = weapon;
}

// One weapon goes down for the first half of a switch, and the other comes up for the second.
static void carry_on_switch(op_world *world) {
    op_player *player = &world->player;
    if (!player->switching && player->wanted_weapon != player->weapon) player->switching = OP_SWITCH_TICKS;
    if (!player->switching || --player->switching != OP_SWITCH_TICKS / 2) return;
    player->weapon = player->wanted_weapon;
    op_announce(world, (op_event){OP_EVENT_SWITCHED, player->weapon});
}

// Returns whether it hit an enemy.
static bool fire_bullet(op_world *world, nf_vec3 eye, nf_vec3 direction, int32_t damage) {
    nf_vec3 motion = nf_vec3_scale(direction, RANGE);
    op_shot shot = op_trace(world, eye, motion);
    nf_vec3 end = shot.hit.found ? shot.hit.position : nf_vec3_add(eye, motion);
    op_announce(world, (op_event){OP_EVENT_TRACER, world->player.weapon, end});
    if (shot.enemy) {
        const op_enemy_spec *spec = &op_enemy_specs[shot.enemy->kind];
        bool in_the_head = end.y > shot.enemy->body.position.y + spec->height * HEAD_SHARE &&
                           world->player.weapon != OP_SHOTGUN;
        op_enemy_hurt(world, shot.enemy, in_the_head ? 2 * damage : damage, end, in_the_head);
        return true;
    }
    if (!op_hit_shows(shot.hit)) return false;
    op_fixture *fixture = op_fixture_hit(world, shot.hit);
    if (fixture && (fixture->role == OP_SECRET || (fixture->role == OP_PROP && fixture->kind == OP_BARREL)))
        op_fixture_open(world, fixture);
    op_announce(world, (op_event){OP_EVENT_RICOCHET, 0, end, shot.hit.normal, !fixture});
    return false;
}

static void fire_pellets(op_world *world, const op_weapon_spec *spec, nf_first_person view) {
    float spread = (spec->spread + world->player.bloom) * (world->player.body.crouched ? CROUCH_SPREAD : 1);
    float first_angle = nf_random_between(&world->random, 0, 2 * NF_PIF);
    bool has_hit = false;
    for (uint32_t i = 0; i < spec->pellets; i++) {
        float share = ((float)i + nf_random_between(&world->random, 0, 1)) / (float)spec->pellets;
        float angle = first_angle + (float)i * GOLDEN_ANGLE, off = spread * sqrtf(share);
        nf_vec3 direction = op_direction(view.yaw + off * nf_cosf(angle), view.pitch + off * nf_sinf(angle));
        has_hit |= fire_bullet(world, view.eye, direction, spec->damage);
    }
    world->tally.shots++;
    world->tally.hits += has_hit;
}

static void pull_trigger(op_world *world) {
    op_player *player = &world->player;
    const op_weapon_spec *spec = &op_weapon_specs[player->weapon];
    if (!op_player_can_fire(player, player->weapon)) {
        player->reloading = DRY_TICKS;
        player->wanted_weapon = cycle(player, OP_WEAPONS - 1);
        op_announce(world, (op_event){OP_EVENT_DRY_FIRED});
        return;
    }
    nf_first_person view = op_player_view(player);
    op_announce(world, (op_event){OP_EVENT_FIRED, player->weapon, view.eye});
    if (spec->missile)
        op_missile_launch(world, spec->missile, view.eye, nf_first_person_forward(view));
    else
        fire_pellets(world, spec, view);
    if (spec->max_ammo) player->kit.ammo[player->weapon]--;
    player->reloading = spec->refire;
    player->bloom += spec->bloom;
    op_make_noise(world, SHOT_NOISE);
}

void op_weapons_tick(op_world *world, const nf_player_input *input) {
    op_player *player = &world->player;
    choose(player, input);
    carry_on_switch(world);
    player->bloom = player->bloom > 1e-4f ? player->bloom * BLOOM_KEPT : 0;
    if (player->reloading) player->reloading--;
    if (nf_action_held(input, OP_FIRE) && !player->reloading && !player->switching) pull_trigger(world);
}
