// The smallest game with every feature: walk right to a goal, level after level. And a seat to play it from.
#ifndef TESTS_WALKER_H
#define TESTS_WALKER_H

#include "support/testing.h"

#include <ninefold/shell.h>

enum { WALK_LEFT, WALK_RIGHT, JUMP };
enum { STRIDE, BOB }; // The settings.
enum { GOAL = 100, PIT = -20 };

typedef struct {
    int32_t places[NF_MAX_PLAYERS], stride;
    uint32_t jumps, level;
    uint64_t mixed; // Of every input so far.
    nf_vec2 pointer;
    uint32_t bot_calls, reactions;
} walker;

extern const nf_game_desc walker_game;

typedef struct {
    nf_shell *shell;
    nf_audio *audio;
    nf_options options;
    nf_frame frame;
    nf_input input;
    test_path folder;
    char warnings[8192];
} seat;

// Gathers warnings as lines of seat.warnings.
nf_log seat_log(seat *s);
// With the menus, and a scratch data folder of this name.
void seat_open(seat *s, const nf_game_desc *game, const char *folder);
nf_game_result seat_close(seat *s);
void seat_wait(seat *s, uint32_t ticks);
void seat_hold(seat *s, nf_key key, uint32_t ticks);
// Taps keys, one a tick and each shorter than it: "Down Down Enter".
void seat_tap(seat *s, const char *keys);
// Goes down to the row with this label, and taps the keys there.
void seat_choose(seat *s, const char *label, const char *keys);
const walker *seat_state(const seat *s);
// The path of one of the game's files.
test_path seat_file(const seat *s, const char *name);

#endif
