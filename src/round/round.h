// A round with no screen, menus or store. Each tick is three calls: gather, advance, react. Only the second
// changes the rules' state, so after a load it alone can run ticks again, in silence.
#ifndef NFI_ROUND_ROUND_H
#define NFI_ROUND_ROUND_H

#include "round/recording.h"

enum { NFI_USUAL_WIDTH = 1280, NFI_USUAL_HEIGHT = 720 };

typedef enum { NFI_ROUND_NONE, NFI_ROUND_BACKDROP, NFI_ROUND_PLAYED, NFI_ROUND_REPLAYED } nfi_round_kind;

typedef struct {
    nf_player_input seats[NF_MAX_PLAYERS];
} nfi_tick_inputs;

// Give it `desc` and `game`, and leave the rest zero. One round after another runs in it.
typedef struct {
    const nf_game_desc *desc;
    nf_game *game; // Borrowed. The round keeps its setup, level, ticks and seats.
    nfi_round_kind kind;
    nf_game_status status;

    nfi_recording replay; // A copy of the one that is played back, with its memory borrowed.
    bool is_recorded;
    nfi_recording record; // Its level is the game's.

    nf_player_input people[NF_MAX_PLAYERS]; // As the controls last gave it.
    uint32_t bots_held[NF_MAX_PLAYERS];
    uint32_t muted[NF_MAX_PLAYERS]; // Actions that count only once they have been let go.
} nfi_round;

typedef struct {
    nfi_round_kind kind;
    const nfi_recording *from; // The setup, and perhaps a level and a state. A replay must outlast the round.
    bool autoplay;             // Bots take every seat.
    bool record;
} nfi_round_desc;

// The last round must have ended. A failure leaves no round, and *state_at_fault, if given, tells whether the
// game refused the state rather than the setup.
bool nfi_round_start(nfi_round *round, const nfi_round_desc *desc, bool *state_at_fault, nf_error *err);
// The game keeps its level until the next start, or until its owner frees it.
void nfi_round_end(nfi_round *round);
// The rules say so, or a replay has run out.
bool nfi_round_is_over(const nfi_round *round);

// The next tick's inputs, from the replay or else from people and bots. Each tick's are gathered once.
nfi_tick_inputs nfi_round_gather(nfi_round *round, const nf_controls *controls, const nf_input *raw);
// One tick of the rules. False if it ran but could not be recorded.
bool nfi_round_advance(nfi_round *round, const nfi_tick_inputs *inputs, nf_error *err);
// Lets the view turn the last tick's events into sounds and sparks.
void nfi_round_react(const nfi_round *round);

// A round between two ticks. nf_bytes_free(&moment.state) ends it.
typedef struct {
    nf_bytes state;
    uint64_t ticks;
    size_t recorded_bytes;
    nf_player_input last_recorded[NF_MAX_PLAYERS];
} nfi_round_moment;

bool nfi_round_save(const nfi_round *round, nfi_round_moment *moment, nf_error *err);
// Goes back to an earlier moment of the same round, and forgets what was recorded since.
bool nfi_round_load(nfi_round *round, const nfi_round_moment *moment, nf_error *err);

// Of the state. In a replay, as its own version serialises that.
uint64_t nfi_round_hash(const nfi_round *round);
bool nfi_round_write_replay(const nfi_round *round, const char *path, nf_error *err);

#endif
