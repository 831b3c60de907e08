// Names every field of the state, for saving, loading and hashing.
#include "rules/steps.h"

static void archive_cell(nf_archive *archive, const op_level *level, nf_cell *cell) {
    uint32_t column = (uint32_t)cell->column, row = (uint32_t)cell->row;
    nf_archive_below(archive, &column, level->terrain.columns);
    nf_archive_below(archive, &row, level->terrain.rows);
    *cell = (nf_cell){(int32_t)column, (int32_t)row};
}

static void archive_body(nf_archive *archive, nf_mover *body) {
    nf_archive_vec3(archive, &body->position);
    nf_archive_vec3(archive, &body->velocity);
    nf_archive_bool(archive, &body->on_ground);
    nf_archive_bool(archive, &body->crouched);
    nf_archive_bool(archive, &body->blocked);
}

static void archive_player(nf_archive *archive, const op_level *level, op_player *player) {
    archive_body(archive, &player->body);
    nf_archive_float(archive, &player->yaw);
    nf_archive_float(archive, &player->pitch);
    NF_ARCHIVE_ENUM(archive, player->kit.health, OP_MAX_HEALTH + 1);
    NF_ARCHIVE_ENUM(archive, player->kit.armour, OP_MAX_ARMOUR + 1);
    nf_archive_below(archive, &player->kit.weapons, 1u << OP_WEAPONS);
    if (!(player->kit.weapons >> OP_PISTOL & 1)) nf_archive_reject(archive, "the player has no pistol");
    for (op_weapon weapon = 0; weapon < OP_WEAPONS; weapon++)
        nf_archive_below(archive, &player->kit.ammo[weapon], op_weapon_specs[weapon].max_ammo + 1);
    nf_archive_below(archive, &player->keys, 1u << OP_KEYS);
    NF_ARCHIVE_ENUM(archive, player->weapon, OP_WEAPONS);
    NF_ARCHIVE_ENUM(archive, player->wanted_weapon, OP_WEAPONS);
    nf_archive_below(archive, &player->switching, OP_SWITCH_TICKS + 1);
    nf_archive_u32(archive, &player->reloading);
    nf_archive_float(archive, &player->bloom);
    archive_cell(archive, level, &player->trail);
}

static void archive_enemy(nf_archive *archive, const op_level *level, op_enemy *enemy) {
    NF_ARCHIVE_ENUM(archive, enemy->kind, OP_ENEMY_KINDS);
    NF_ARCHIVE_ENUM(archive, enemy->state, OP_ENEMY_STATES);
    nf_archive_u32(archive, &enemy->state_ticks);
    archive_body(archive, &enemy->body);
    nf_archive_float(archive, &enemy->yaw);
    nf_archive_i32(archive, &enemy->health);
    nf_archive_bool(archive, &enemy->is_guard);
    nf_archive_bool(archive, &enemy->sees_player);
    nf_archive_u32(archive, &enemy->unseen_ticks);
    nf_archive_u32(archive, &enemy->cooldown);
    NF_ARCHIVE_ENUM(archive, enemy->attack, OP_ATTACKS);
    nf_archive_vec3(archive, &enemy->aim);
    archive_cell(archive, level, &enemy->home);
    archive_cell(archive, level, &enemy->goal);
    archive_cell(archive, level, &enemy->waypoint);
    nf_archive_float(archive, &enemy->side);
    nf_archive_u32(archive, &enemy->detour_ticks);
}

static void archive_pickup(nf_archive *archive, op_pickup *pickup) {
    NF_ARCHIVE_ENUM(archive, pickup->kind, OP_PICKUP_KINDS);
    nf_archive_vec3(archive, &pickup->position);
    nf_archive_u32(archive, &pickup->amount);
    nf_archive_bool(archive, &pickup->is_present);
}

static void archive_missile(nf_archive *archive, op_missile *missile) {
    NF_ARCHIVE_ENUM(archive, missile->kind, OP_MISSILE_KINDS);
    nf_archive_vec3(archive, &missile->position);
    nf_archive_vec3(archive, &missile->velocity);
}

static void archive_progress(nf_archive *archive, op_world *world) {
    nf_archive_u64(archive, &world->random.state);
    NF_ARCHIVE_ENUM(archive, world->outcome, NF_LOST + 1);
    op_tally *tally = &world->tally;
    uint32_t *counters[] = {&world->ticks,      &world->ending_ticks, &world->wave,    &world->wave_left,
                            &world->wave_timer, &tally->kills,        &tally->secrets, &tally->shots,
                            &tally->hits,       &tally->score};
    for (size_t i = 0; i < NF_COUNT(counters); i++) nf_archive_u32(archive, counters[i]);
}

static void name_level(void *data, nf_archive *archive) {
    op_level *level = data;
    nf_archive_u32(archive, &level->terrain.columns);
    for (uint32_t i = 0; i < op_cell_count(level); i++) nf_archive_float(archive, &level->heights[i]);
    for (op_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        NF_ARCHIVE_ENUM(archive, thing->role, OP_EXIT + 1);
        nf_archive_u32(archive, &thing->kind);
        archive_cell(archive, level, &thing->cell);
    }
}

// The state means nothing on another level, which a save of version 1 meets if its user's file was edited.
static void archive_level(nf_archive *archive, op_level level) {
    uint64_t hash = nf_archive_hash(name_level, &level), saved = hash;
    nf_archive_u64(archive, &saved);
    if (saved != hash) nf_archive_reject(archive, "the level has changed since the game was saved");
}

void op_world_serialize(op_world *world, nf_archive *archive) {
    const op_level *level = world->level;
    archive_level(archive, *level);
    archive_progress(archive, world);
    archive_player(archive, level, &world->player);
    for (uint32_t i = 0; i < world->enemy_count; i++) archive_enemy(archive, level, &world->enemies[i]);
    for (uint32_t i = 0; i < world->pickup_count; i++) archive_pickup(archive, &world->pickups[i]);
    for (uint32_t i = 0; i < world->fixture_count; i++) {
        nf_archive_bool(archive, &world->fixtures[i].is_opened);
        nf_archive_float(archive, &world->fixtures[i].opening);
    }
    nf_archive_below(archive, &world->missile_count, OP_MAX_MISSILES + 1);
    for (uint32_t i = 0; i < world->missile_count; i++) archive_missile(archive, &world->missiles[i]);
    nf_archive_bytes(archive, world->explored, op_cell_count(level));
    if (!nf_archive_loading(archive)) return;
    op_world_write_tolls(world, 1u << OP_NO_KEY, world->tolls);
    world->field_is_stale = true;
}
