#include "outpost/referee.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SKIN 0.02f       // How far into a solid counts as inside it.
#define SAMPLE_STEP 0.2f // Along a line. Less than a door's thickness.

enum { STUCK_TICKS = 5 * OP_SECOND, BODY_CHECK_TICKS = 4 };

typedef struct {
    nf_vec3 anchor; // Where it was when it last got somewhere.
    uint32_t walking_ticks;
    nf_vec3 eye;
} enemy_record;

void open_campaign_level(op_round *round, int32_t level, nf_difficulty difficulty, uint64_t seed) {
    nf_error err;
    nf_game_setup setup = {
        .seed = seed, .mode = OP_CAMPAIGN, .difficulty = difficulty, .settings[OP_SET_LEVEL] = level - 1};
    assert_ok(op_round_open(round, &setup, (nf_log){0}, &err), &err);
}

void open_level_text(op_round *round, const char *text) {
    nf_error err;
    nf_game_setup setup = {.seed = 1, .difficulty = NF_NORMAL};
    memcpy(setup.text, scratch_file("level.txt", text, strlen(text)).text, sizeof setup.text);
    assert_ok(op_round_open(round, &setup, (nf_log){0}, &err), &err);
}

void serialize_world(void *world, nf_archive *archive) { op_world_serialize(world, archive); }

uint64_t hash_world(op_world *world) { return nf_archive_hash(serialize_world, world); }

static bool is_solid_at(const op_world *world, nf_vec3 point) {
    const op_level *level = world->level;
    nf_cell cell = {(int32_t)floorf(point.x / OP_CELL + 0.5f),
                    (int32_t)level->terrain.rows - 1 - (int32_t)floorf(point.z / OP_CELL + 0.5f)};
    if (point.y < op_terrain_at(level, cell).height - SKIN) return true;
    uint32_t index = world->fixture_at[op_cell_index(level, cell)];
    if (index == OP_NONE || world->fixtures[index].is_opened) return false;
    nf_box box = world->fixtures[index].box;
    return point.x > box.min.x + SKIN && point.x < box.max.x - SKIN && point.z > box.min.z + SKIN &&
           point.z < box.max.z - SKIN && point.y < box.max.y - SKIN;
}

// A line that only grazes a corner is let off: both sides of it must be solid too.
static bool is_blocked(const op_world *world, nf_vec3 from, nf_vec3 to) {
    uint32_t steps = 1 + (uint32_t)(nf_vec3_distance(from, to) / SAMPLE_STEP);
    nf_vec3 side = nf_vec3_scale(op_right_of(nf_vec3_normalize(op_level_offset(from, to))), SKIN);
    for (uint32_t i = 0; i <= steps; i++) {
        nf_vec3 point = nf_vec3_lerp(from, to, (float)i / (float)steps);
        if (is_solid_at(world, nf_vec3_add(point, side)) && is_solid_at(world, nf_vec3_sub(point, side)))
            return true;
    }
    return false;
}

static void blow_whistle(const op_round *round, const char *who, const char *what, nf_vec3 at) {
    nf_cell cell = op_cell_at(&round->level, at);
    fail_msg("%s, seed %" PRIu64 ", tick %u: a %s %s at row %d, column %d", round->level.name,
             round->setup.seed, round->world.ticks, who, what, cell.row + 1, cell.column + 1);
}

static void check_body(const op_round *round, const char *who, nf_mover body, float radius) {
    for (uint32_t corner = 0; corner < 4; corner++) {
        nf_vec3 offset = {corner & 1 ? radius : -radius, 0, corner & 2 ? radius : -radius};
        if (body.stuck || is_solid_at(&round->world, nf_vec3_add(body.position, offset)))
            blow_whistle(round, who, "is inside a solid", body.position);
    }
}

static void check_enemy(const op_round *round, const op_enemy *enemy, enemy_record *record) {
    const op_world *world = &round->world;
    const char *name = op_enemy_specs[enemy->kind].name;
    if (world->ticks % BODY_CHECK_TICKS == 0) check_body(round, name, enemy->body, 0.4f);
    bool has_just_looked = enemy->sees_player && enemy->unseen_ticks == 0;
    if (has_just_looked && is_blocked(world, record->eye, op_player_view(&world->player).eye))
        blow_whistle(round, name, "sees through a solid", enemy->body.position);
    record->eye = op_enemy_eye(enemy);
    if (!enemy->is_walking || op_level_distance(record->anchor, enemy->body.position) > 1) {
        record->anchor = enemy->body.position;
        record->walking_ticks = 0;
    }
    if (++record->walking_ticks > STUCK_TICKS) blow_whistle(round, name, "is stuck", enemy->body.position);
}

static void check_tick(const op_round *round, enemy_record *records) {
    const op_world *world = &round->world;
    check_body(round, "player", world->player.body, 0.45f);
    for (uint32_t i = 0; i < world->enemy_count; i++)
        if (world->enemies[i].state != OP_ABSENT) check_enemy(round, &world->enemies[i], &records[i]);
    for (const op_missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++)
        if (is_blocked(world, nf_vec3_add_scaled(missile->position, missile->velocity, -OP_TICK),
                       missile->position))
            blow_whistle(round, "missile", "has passed through a solid", missile->position);
}

nf_outcome play_refereed(op_round *round, play_style style, uint32_t ticks) {
    op_world *world = &round->world;
    op_bot bot;
    nf_error err;
    assert_ok(op_bot_open(&bot, world, &err), &err);
    bot.holds_fire = style == HOLDS_FIRE;
    enemy_record *records = calloc(world->enemy_count + 1, sizeof *records);
    assert_non_null(records);
    for (uint32_t i = 0; i < world->enemy_count; i++) records[i].eye = op_enemy_eye(&world->enemies[i]);
    while (world->outcome == NF_UNFINISHED && world->ticks < ticks) {
        nf_player_input input = {0};
        if (style != STANDS_STILL) op_bot_play(&bot, &input);
        op_world_tick(world, &input);
        check_tick(round, records);
    }
    free(records);
    op_bot_close(&bot);
    return world->outcome;
}
