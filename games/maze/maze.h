// Maze, for the command line and the launcher.
#ifndef MAZE_H
#define MAZE_H

#include <ninefold/shell.h>

extern const nf_game_desc maze_game;

nf_exit maze_main(int argc, char **argv);

#endif
