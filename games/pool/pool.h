// Pool's Up, for the command line and the launcher.
#ifndef POOL_H
#define POOL_H

#include <ninefold/shell.h>

extern const nf_game_desc pool_game;

// `ninefold pool` and `ninefold pool simulate`. argv[0] is the command's name.
nf_exit pool_main(int argc, char **argv);

#endif
