// Which level a round plays, and what the player brings to it, as the shell's setup records them.
#ifndef OUTPOST_CAMPAIGN_H
#define OUTPOST_CAMPAIGN_H

#include "rules/world.h"

enum { OP_LEVELS = 6 };
enum { OP_CAMPAIGN, OP_ENDLESS }; // The modes.

// The settings. Only the first is for the rules.
enum {
    OP_SET_LEVEL,
    OP_SET_SENSITIVITY,
    OP_SET_INVERT,
    OP_SET_FIELD_OF_VIEW,
    OP_SET_HEAD_BOB,
    OP_SET_MINIMAP,
    OP_SET_SHADOWS,
    OP_SET_SMOOTH_EDGES,
    OP_SETTINGS
};

// A level and its world. It must not move while it is open.
typedef struct {
    op_level level;
    op_world world;
    nf_game_setup setup;
} op_round;

// The level's text, or the arena's layout, which the caller frees. `setup->text` is a user's level, or empty.
bool op_round_make_level(const nf_game_setup *setup, nf_bytes *level, nf_error *err);
// Gives a save or a replay of version 1, which only named its level, the campaign's as it then was.
bool op_round_upgrade(uint32_t version, nf_game_setup *setup, nf_bytes *level, nf_error *err);
// These two borrow nothing. The caller closes the round even after a failure.
bool op_round_open_on(op_round *round, const nf_game_setup *setup, nf_bytes level, nf_log log, nf_error *err);
// On a level that is made afresh.
bool op_round_open(op_round *round, const nf_game_setup *setup, nf_log log, nf_error *err);
void op_round_close(op_round *round);
void op_round_status(const op_round *round, nf_game_status *status);
// After a win, makes *setup the next level's. False if there is none.
bool op_round_next(const op_round *round, nf_game_setup *setup);

#endif
