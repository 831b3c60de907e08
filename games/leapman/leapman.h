// LeapMan, for the command line and the launcher. rules/ is the game itself, bot/ plays it and view/ shows
// it.
#ifndef LEAPMAN_H
#define LEAPMAN_H

#include <ninefold/shell.h>

extern const nf_game_desc leapman_game;

// `ninefold leapman`. argv[0] is the command's name.
nf_exit leapman_main(int argc, char **argv);

#endif
