// What the player chooses, in the menus or with flags, and the maze that follows from it.
#ifndef MAZE_SETUP_H
#define MAZE_SETUP_H

#include "rules/rules.h"

#include <ninefold/game.h>

typedef enum { MAZE_JOURNEY, MAZE_EXPLORER, MAZE_RUSH, MAZE_CUSTOM, MAZE_MODE_COUNT } maze_mode;

enum {
    MAZE_SET_WIDTH,
    MAZE_SET_HEIGHT,
    MAZE_SET_ALGORITHM,
    MAZE_SET_LOOPS,
    MAZE_SET_WORLD,
    MAZE_SET_VIEW,
    MAZE_SET_FOG,
    MAZE_SET_CARVING,
    MAZE_SET_TRAIL,
    MAZE_SET_SENSITIVITY,
    MAZE_SET_FIELD_OF_VIEW,
    MAZE_SET_MOTION,
    MAZE_SET_FINE_LIGHT,
    MAZE_SETTING_COUNT,
};

// nf_game_setup.values. With a width, the flags' recipe takes the place of the settings'.
enum {
    MAZE_VALUE_LEVELS_DONE,
    MAZE_VALUE_STARS, // Of the levels so far.
    MAZE_VALUE_SOLUTION,
    MAZE_VALUE_WIDTH,
    MAZE_VALUE_HEIGHT,
    MAZE_VALUE_ALGORITHM,
    MAZE_VALUE_LOOPS,
};

enum { MAZE_FLAG_COUNT = 8 };

extern const nf_game_mode MAZE_MODES[MAZE_MODE_COUNT];
extern const nf_game_setting MAZE_SETTINGS[MAZE_SETTING_COUNT];
extern const nf_flag MAZE_FLAGS[MAZE_FLAG_COUNT];

// Carries the flags into the setup, or does the export that they ask for.
nf_launch maze_configure(const nf_options *options, nf_game_setup *setup, nf_error *err);
// Fails for values that no flag could give, as a damaged replay may hold.
bool maze_plan_from_setup(const nf_game_setup *setup, maze_plan *plan, nf_error *err);

#endif
