// All that the shell keeps for Maze: nf_game.data.
#ifndef MAZE_GAME_H
#define MAZE_GAME_H

#include "view/view.h"

typedef struct {
    maze_mode mode;
    uint32_t earlier_stars; // Of the levels before this one.
    uint32_t backdrops;     // How many have been played behind the title.
    maze_round round;
    maze_rush rush;
    maze_view view;
} maze_data;

#endif
