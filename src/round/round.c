#include "round/round.h"

#include "core/assert.h"
#include "core/error.h"
#include "round/archive.h"

#include <stdlib.h>

static void read_status(nfi_round *round) {
    round->status = (nf_game_status){0};
    round->desc->status(round->game->data, &round->status);
    round->status.over |= round->status.outcome != NF_UNFINISHED;
}

static uint64_t hash_state(const nfi_round *round, uint32_t version) {
    return nfi_archive_hash(version, round->desc->serialize, round->game->data);
}

// The recording's own, or else a new one.
static bool take_level(nfi_round *round, const nfi_recording *from, nf_error *err) {
    nf_bytes *level = &round->game->level;
    if (!from->level.size)
        return round->game->is_backdrop || !round->desc->make_level ||
               round->desc->make_level(&from->setup, level, err);
    level->data = calloc(from->level.size + 1, 1);
    if (!level->data) return nfi_fail_memory(err);
    level->size = from->level.size;
    memcpy(level->data, from->level.data, level->size);
    return true;
}

static nf_bytes save_state(const nfi_round *round, nf_error *err) {
    return nfi_archive_save(round->desc->version, round->desc->serialize, round->game->data, err);
}

static bool load_state(nfi_round *round, uint32_t version, nf_bytes state, nf_error *err) {
    return nfi_archive_load(version, round->desc->serialize, round->game->data, state.data, state.size, err);
}

static void seat_players(nfi_round *round, bool all_are_bots) {
    nf_game *game = round->game;
    nf_game_mode mode = nfi_mode_of(round->desc, game->setup.mode);
    NFI_ASSERT(mode.players >= 1 && mode.players <= NF_MAX_PLAYERS);
    game->players = mode.players;
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++) {
        game->is_bot[player] = player < mode.players && (all_are_bots || (player == 1 && mode.second_is_bot));
        round->people[player] = (nf_player_input){0};
        round->bots_held[player] = 0;
    }
}

static bool begin_record(nfi_round *round, const nfi_recording *from, nf_error *err) {
    round->record = (nfi_recording){.version = round->desc->version,
                                    .setup = from->setup,
                                    .seats = round->game->players,
                                    .first_tick = from->first_tick};
    if (from->state.size) round->record.state = save_state(round, err);
    round->is_recorded = !from->state.size || round->record.state.data;
    return round->is_recorded;
}

bool nfi_round_start(nfi_round *round, const nfi_round_desc *desc, bool *state_at_fault, nf_error *err) {
    NFI_ASSERT(round->kind == NFI_ROUND_NONE && desc->kind != NFI_ROUND_NONE);
    const nfi_recording *from = desc->from;
    nf_game *game = round->game;
    game->setup = from->setup;
    game->ticks = from->first_tick;
    game->is_backdrop = desc->kind == NFI_ROUND_BACKDROP;
    seat_players(round, game->is_backdrop || desc->autoplay);
    nf_fail(err, NF_ERR_ARGUMENT, "the round could not start"); // For a game that gives no cause.
    nf_bytes last_level = game->level;                          // `from` may borrow it.
    game->level = (nf_bytes){0};
    bool started = take_level(round, from, err) && round->desc->start(game, err);
    nf_bytes_free(&last_level);
    bool restored = started && (!from->state.size || load_state(round, from->version, from->state, err));
    if (state_at_fault) *state_at_fault = started && !restored;
    if (!restored || (desc->record && !begin_record(round, from, err))) return false;
    if (desc->kind == NFI_ROUND_REPLAYED) {
        NFI_ASSERT(!from->played && from->seats <= game->players);
        round->replay = *from;
    }
    round->kind = desc->kind;
    read_status(round);
    return true;
}

void nfi_round_end(nfi_round *round) {
    nfi_recording_free(&round->record);
    round->is_recorded = false;
    round->kind = NFI_ROUND_NONE;
}

bool nfi_round_is_over(const nfi_round *round) {
    return round->status.over ||
           (round->kind == NFI_ROUND_REPLAYED && round->replay.played == round->replay.inputs.count);
}

bool nfi_round_advance(nfi_round *round, const nfi_tick_inputs *inputs, nf_error *err) {
    NFI_ASSERT(round->kind != NFI_ROUND_NONE && !round->status.over);
    round->desc->tick(round->game->data, inputs->seats);
    round->game->ticks++;
    read_status(round);
    return !round->is_recorded || nfi_recording_add(&round->record, inputs->seats) || nfi_fail_memory(err);
}

void nfi_round_react(const nfi_round *round) {
    NFI_ASSERT(round->kind != NFI_ROUND_NONE);
    if (round->game->device && round->desc->react) round->desc->react(round->game);
}

bool nfi_round_save(const nfi_round *round, nfi_round_moment *moment, nf_error *err) {
    NFI_ASSERT(round->kind != NFI_ROUND_NONE);
    *moment = (nfi_round_moment){.state = save_state(round, err),
                                 .ticks = round->game->ticks,
                                 .recorded_bytes = round->record.inputs.count};
    memcpy(moment->last_recorded, round->record.last, sizeof moment->last_recorded);
    return moment->state.data != NULL;
}

bool nfi_round_load(nfi_round *round, const nfi_round_moment *moment, nf_error *err) {
    NFI_ASSERT(round->kind != NFI_ROUND_NONE && moment->state.data);
    NFI_ASSERT(moment->ticks <= round->game->ticks && moment->recorded_bytes <= round->record.inputs.count);
    if (!load_state(round, round->desc->version, moment->state, err)) return false;
    round->game->ticks = moment->ticks;
    round->record.inputs.count = moment->recorded_bytes;
    memcpy(round->record.last, moment->last_recorded, sizeof round->record.last);
    read_status(round);
    return true;
}

uint64_t nfi_round_hash(const nfi_round *round) {
    NFI_ASSERT(round->kind != NFI_ROUND_NONE);
    return hash_state(round,
                      round->kind == NFI_ROUND_REPLAYED ? round->replay.version : round->desc->version);
}

bool nfi_round_write_replay(const nfi_round *round, const char *path, nf_error *err) {
    NFI_ASSERT(round->is_recorded);
    nfi_recording whole = round->record;
    whole.level = round->game->level;
    whole.final_hash = hash_state(round, whole.version);
    return nf_file_check_output(path, err) &&
           nfi_recording_write(&whole, NFI_RECORDING_REPLAY, round->desc, path, err);
}
