// What the player walks over and takes.
#include "rules/steps.h"

#define PICKUP_REACH 1.4f
#define AMBUSH_RADIUS (17 * OP_CELL) // Round a key, when it is taken.

bool op_player_wants(const op_player *player, op_pickup_kind kind) {
    const op_pickup_spec *spec = &op_pickup_specs[kind];
    if (kind == OP_HEALTH) return player->kit.health < OP_MAX_HEALTH;
    if (kind == OP_ARMOUR) return player->kit.armour < OP_MAX_ARMOUR;
    if (spec->key || (op_is_weapon_pickup(kind) && !(player->kit.weapons >> spec->weapon & 1))) return true;
    return player->kit.ammo[spec->weapon] < op_weapon_specs[spec->weapon].max_ammo;
}

static float topped_up(float has, float more, float most) { return nf_min(has + ceilf(more), most); }

static void take(op_world *world, op_pickup *pickup) {
    const op_pickup_spec *spec = &op_pickup_specs[pickup->kind];
    op_player *player = &world->player;
    op_kit *kit = &player->kit;
    float amount = (float)pickup->amount;
    if (pickup->kind == OP_HEALTH) {
        kit->health = (int32_t)topped_up((float)kit->health, amount, OP_MAX_HEALTH);
    } else if (pickup->kind == OP_ARMOUR) {
        kit->armour = (int32_t)topped_up((float)kit->armour, amount, OP_MAX_ARMOUR);
    } else if (spec->key) {
        player->keys |= 1u << spec->key;
        op_fixtures_spring_ambush(world, pickup->position, AMBUSH_RADIUS);
    } else {
        kit->ammo[spec->weapon] =
            (uint32_t)topped_up((float)kit->ammo[spec->weapon], amount * world->difficulty->ammo,
                                (float)op_weapon_specs[spec->weapon].max_ammo);
    }
    if (op_is_weapon_pickup(pickup->kind) && !(kit->weapons >> spec->weapon & 1)) {
        kit->weapons |= 1u << spec->weapon;
        player->wanted_weapon = spec->weapon;
    }
    pickup->is_present = false;
    op_announce(world, (op_event){OP_EVENT_PICKED_UP, pickup->kind, pickup->position});
}

void op_pickups_tick(op_world *world) {
    const op_player *player = &world->player;
    for (op_pickup *pickup = world->pickups; pickup < world->pickups + world->pickup_count; pickup++)
        if (pickup->is_present && nf_vec3_distance(pickup->position, player->body.position) < PICKUP_REACH &&
            op_player_wants(player, pickup->kind))
            take(world, pickup);
}
