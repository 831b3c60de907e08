// The smallest game with every feature: walk right to a goal, level after level.
#ifndef TESTS_WALKER_H
#define TESTS_WALKER_H

#include "support/seat.h"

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

const walker *seat_state(const seat *s);
// The path of one of the game's files.
test_path seat_file(const seat *s, const char *name);
void write_file(const seat *s, const char *name, const char *text);
void assert_file_has(const seat *s, const char *name, const char *part);

typedef struct {
    nf_exit status;
    nf_game_result result;
    nf_error err;
    char output[8192];
    seat log;
} run;

// With no window and a fixed seed: the words of `flags`, and then `last` if there is one.
run run_game(const nf_game_desc *game, const char *flags, const char *last);

#endif
