#include "view/sounds.h"

#include <ninefold/asset.h>

#define MUFFLED 0.45f // The volume of what a wall hides.

typedef enum {
    DIE,
    DOOR,
    EMPTY,
    EXPLOSION,
    HIT_MARKER,
    HURT,
    IMPACT,
    JUMP,
    LAND,
    LOCKED,
    AMMO,
    ARMOUR,
    HEALTH,
    KEY,
    WEAPON,
    PLASMA,
    LEFT_STEP,
    RIGHT_STEP,
    SWITCH,
    WAVE,
    WIN,
    LOSE,
    CUES
} cue;
typedef enum { ALERT, WINDUP, ATTACK, PAIN, DEATH } cry;

_Static_assert((int)CUES <= OP_MAX_CUES, "op_sounds has room for every cue");

static const char *const cue_names[CUES] = {
    "die",           "door",       "empty",         "explosion", "hit_marker",  "hurt",
    "impact",        "jump",       "land",          "locked",    "pickup_ammo", "pickup_armor",
    "pickup_health", "pickup_key", "pickup_weapon", "plasma",    "step1",       "step2",
    "switch",        "wave",       "win",           "lose"};
static const char *const cry_names[OP_CRIES] = {"_alert", "_windup", "_attack", "_pain", "_death"};

static nf_sound load(const nf_game *game, const char *name, const char *suffix) {
    nf_error err;
    nf_sound sound =
        nf_sound_load(game->audio, nf_asset_path("outpost/sounds/%s%s.wav", name, suffix).text, &err);
    if (!NF_HANDLE_SET(sound)) nf_warn(game->log, err.file, 0, "%s", err.cause);
    return sound;
}

void op_sounds_prepare(op_sounds *sounds, const nf_game *game) {
    sounds->is_boss_music_on = false;
    if (sounds->audio || !game->audio) return;
    sounds->audio = game->audio;
    nf_error err;
    sounds->boss_music = nf_music_load(game->audio, nf_asset_path("outpost/boss.ogg").text, &err);
    if (!NF_HANDLE_SET(sounds->boss_music)) nf_warn(game->log, err.file, 0, "%s", err.cause);
    for (cue i = 0; i < CUES; i++) sounds->cues[i] = load(game, cue_names[i], "");
    for (op_weapon i = 0; i < OP_WEAPONS; i++) sounds->weapons[i] = load(game, op_weapon_specs[i].name, "");
    for (op_enemy_kind kind = 0; kind < OP_ENEMY_KINDS; kind++)
        for (uint32_t i = 0; i < OP_CRIES; i++)
            sounds->cries[kind][i] = load(game, op_enemy_specs[kind].name, cry_names[i]);
}

void op_sounds_free(op_sounds *sounds) {
    for (cue i = 0; i < CUES; i++) nf_sound_destroy(sounds->audio, sounds->cues[i]);
    for (op_weapon i = 0; i < OP_WEAPONS; i++) nf_sound_destroy(sounds->audio, sounds->weapons[i]);
    for (op_enemy_kind kind = 0; kind < OP_ENEMY_KINDS; kind++)
        for (uint32_t i = 0; i < OP_CRIES; i++) nf_sound_destroy(sounds->audio, sounds->cries[kind][i]);
    nf_music_destroy(sounds->audio, sounds->boss_music);
}

typedef struct {
    op_sounds *sounds;
    nf_audio *audio;
    const op_world *world;
    uint32_t cues_played; // A bit for each, so that ten pellets in one tick make one sound.
} tick_mix;

// A little change of pitch keeps a sound that repeats from wearying the ear.
static float any_pitch(op_sounds *sounds) { return nf_random_between(&sounds->random, 0.95f, 1.05f); }

static bool is_first_time(tick_mix *mix, cue which) {
    bool is_first = !(mix->cues_played >> which & 1);
    mix->cues_played |= 1u << which;
    return is_first;
}

static void play(tick_mix *mix, cue which, float pitch) {
    if (is_first_time(mix, which))
        nf_sound_play(mix->audio, mix->sounds->cues[which], &(nf_sound_play_desc){.pitch = pitch});
}

static void play_at(tick_mix *mix, nf_sound sound, nf_vec3 position, float near_distance) {
    nf_vec3 ear = op_player_view(&mix->world->player).eye;
    bool is_clear =
        nf_world_line_of_sight(op_world_solids(mix->world), ear, nf_vec3_lerp(position, ear, 0.05f));
    nf_sound_play(mix->audio, sound,
                  &(nf_sound_play_desc){.gain = nf_given(is_clear ? 1 : MUFFLED),
                                        .pitch = any_pitch(mix->sounds),
                                        .has_position = true,
                                        .position = position,
                                        .near_distance = near_distance,
                                        .far_distance = 80});
}

static void play_cue_at(tick_mix *mix, cue which, nf_vec3 position, float near_distance) {
    if (is_first_time(mix, which)) play_at(mix, mix->sounds->cues[which], position, near_distance);
}

static void cry_out(tick_mix *mix, const op_event *event, cry which) {
    op_enemy_kind kind = mix->world->enemies[event->which].kind;
    play_at(mix, mix->sounds->cries[kind][which], event->at, kind == OP_BOSS ? 18 : 8);
}

static cue pickup_cue(op_pickup_kind kind) {
    if (op_pickup_specs[kind].key) return KEY;
    if (op_is_weapon_pickup(kind)) return WEAPON;
    if (kind == OP_HEALTH) return HEALTH;
    return kind == OP_ARMOUR ? ARMOUR : AMMO;
}

static void hear(tick_mix *mix, const op_event *event) {
    switch (event->kind) {
    case OP_EVENT_FIRED:
        nf_sound_play(mix->audio, mix->sounds->weapons[event->which],
                      &(nf_sound_play_desc){.pitch = any_pitch(mix->sounds)});
        break;
    case OP_EVENT_DRY_FIRED: play(mix, EMPTY, 1); break;
    case OP_EVENT_SWITCHED: play(mix, SWITCH, 1); break;
    case OP_EVENT_TRACER: break;
    case OP_EVENT_RICOCHET: play_cue_at(mix, IMPACT, event->at, 3); break;
    case OP_EVENT_MISSILE_HIT:
        play_cue_at(mix, event->which == OP_PLASMA ? PLASMA : IMPACT, event->at, 3);
        break;
    case OP_EVENT_EXPLOSION: play_cue_at(mix, EXPLOSION, event->at, 14); break;
    case OP_EVENT_PLAYER_HURT: play(mix, mix->world->player.kit.health > 0 ? HURT : DIE, 1); break;
    case OP_EVENT_PICKED_UP: play(mix, pickup_cue(event->which), 1); break;
    case OP_EVENT_OPENED:
        play_cue_at(mix, DOOR, event->at, mix->world->fixtures[event->which].role == OP_AMBUSH ? 25 : 6);
        if (mix->world->fixtures[event->which].role == OP_SECRET) play(mix, KEY, 1.5f);
        break;
    case OP_EVENT_LOCKED:
    case OP_EVENT_JAMMED: play(mix, LOCKED, 1); break;
    case OP_EVENT_WAVE: play(mix, WAVE, 1); break;
    case OP_EVENT_ENEMY_ARRIVED: play_cue_at(mix, PLASMA, event->at, 10); break;
    case OP_EVENT_ENEMY_ALERTED: cry_out(mix, event, ALERT); break;
    case OP_EVENT_ENEMY_WINDS_UP: cry_out(mix, event, WINDUP); break;
    case OP_EVENT_ENEMY_STRIKES: cry_out(mix, event, ATTACK); break;
    case OP_EVENT_ENEMY_HIT: play(mix, HIT_MARKER, 1); break;
    case OP_EVENT_ENEMY_HEADSHOT: play(mix, HIT_MARKER, 1.5f); break;
    case OP_EVENT_ENEMY_FLINCHED: cry_out(mix, event, PAIN); break;
    case OP_EVENT_ENEMY_DIED: cry_out(mix, event, DEATH); break;
    }
}

void op_sounds_react(op_sounds *sounds, nf_audio *audio, const op_world *world) {
    if (!audio) return;
    tick_mix mix = {sounds, audio, world};
    for (uint32_t i = 0; i < world->event_count; i++) hear(&mix, &world->events[i]);
    if (world->player.body.jumped) play(&mix, JUMP, 1);
    if (world->player.body.landing_speed > 4) play(&mix, LAND, 1);
    if (world->outcome != NF_UNFINISHED) play(&mix, world->outcome == NF_WON ? WIN : LOSE, 1);
    if (sounds->is_boss_music_on || !op_boss_at_war(world)) return;
    sounds->is_boss_music_on = true;
    nf_music_play(audio, sounds->boss_music, &(nf_music_play_desc){.fade_seconds = 0.6f});
}

void op_sounds_step(op_sounds *sounds, nf_audio *audio, bool left_foot) {
    nf_sound_play(audio, sounds->cues[left_foot ? LEFT_STEP : RIGHT_STEP],
                  &(nf_sound_play_desc){.gain = nf_given(0.6f), .pitch = any_pitch(sounds)});
}
