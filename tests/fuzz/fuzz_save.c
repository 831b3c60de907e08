// Any bytes, as the body of a replay or as a level that a save holds, are read or give an error with a cause.
#include "fuzzer.h"

#include "core/bytes.h"
#include "round/recording.h"
#include "rules/campaign.h"
#include "rules/rules.h"
#include "support/testing.h"

#include <stdlib.h>
#include <zlib.h>

enum { HEADER_SIZE = 20, LONGEST = 4096 };

// Packed here, since no change by chance would get past the checksum.
static bool read_replay(nf_bytes body, uint32_t format, nf_error *err) {
    static const nf_game_desc game = {.name = "", .version = 1, .has_oldest_version = true};
    uint8_t file[HEADER_SIZE + 2 * LONGEST] = "NFREPLAY";
    uLongf size = sizeof file - HEADER_SIZE;
    if (compress(file + HEADER_SIZE, &size, body.data, (uLong)body.size) != Z_OK) abort();
    nfi_put_le32(file + 8, format);
    nfi_put_le32(file + 12, (uint32_t)size);
    nfi_put_le32(file + 16, (uint32_t)body.size);
    nfi_recording replay;
    bool done = nfi_recording_read(&replay, NFI_RECORDING_REPLAY, &game,
                                   scratch_file("any.replay", file, HEADER_SIZE + size).text, err);
    nfi_recording_free(&replay);
    return done;
}

static bool play_maze(nf_bytes stored, nf_error *err) {
    maze_plan plan;
    maze_round round = {0};
    bool done = maze_plan_restore(&plan, stored, err) && maze_round_start(&round, &plan, err);
    if (done) maze_round_tick(&round, &(nf_player_input){.pressed = 1u << MAZE_SWITCH_VIEW});
    maze_round_free(&round);
    return done;
}

typedef struct {
    maze_rush rush;
    maze_round round;
} rush_state;

static void serialize_rush(void *data, nf_archive *archive) {
    rush_state *state = data;
    maze_rush_serialize(&state->rush, &state->round, archive);
}

static bool load_rush(nf_bytes saved, nf_error *err) {
    rush_state state = {0};
    bool done = maze_rush_start(&state.rush, &state.round, 1, err) &&
                nf_archive_load(serialize_rush, &state, saved.data, saved.size, err);
    maze_round_free(&state.round);
    return done;
}

static bool play_arena(nf_bytes layout, nf_error *err) {
    static op_round round;
    bool done = op_round_open_on(&round, &(nf_game_setup){.mode = OP_ENDLESS}, layout, (nf_log){0}, err);
    if (done) round.world.wave_timer = 1;
    for (uint32_t i = 0; done && i < 4; i++) op_world_tick(&round.world, &(nf_player_input){0});
    op_round_close(&round);
    return done;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size || size > LONGEST) return -1;
    nf_bytes rest = {.data = (uint8_t *)data + 1, .size = size - 1};
    nf_error err = {0};
    bool done;
    switch (data[0]) {
    case 1:
    case 2: done = read_replay(rest, data[0], &err); break;
    case 'm': done = play_maze(rest, &err); break;
    case 'r': done = load_rush(rest, &err); break;
    case 'a': done = play_arena(rest, &err); break;
    default: return -1;
    }
    if (!done && !err.cause[0]) abort();
    return 0;
}
