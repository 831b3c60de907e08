// Outpost, a first-person shooter. rules/ is the game itself, bot/ plays it and view/ shows it;
// outpost.c ties them to the engine's shell.
#ifndef OUTPOST_H
#define OUTPOST_H

#include <ninefold/shell.h>

extern const nf_game_desc outpost_game;

nf_exit outpost_main(int argc, char **argv);

#endif
