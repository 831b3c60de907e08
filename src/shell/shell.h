// A game in play, under its menus.
#ifndef NFI_SHELL_SHELL_H
#define NFI_SHELL_SHELL_H

#include "shell/screens/menu.h"

enum { NFI_MAX_GAME_FLAGS = 32 };

struct nf_shell {
    nfi_play play;
    nfi_menu menu;
    bool ticked; // Since the last draw.
    bool mouse_captured;
};

// shell.c
// The plan of a run with no flags of the game's own.
nfi_launch_plan nfi_shell_plan(const nf_game_desc *game, const nf_options *options);
bool nfi_shell_check(const nf_game_desc *game, nf_error *err);
nf_shell *nfi_shell_launch(const nf_shell_desc *desc, const nfi_launch_plan *plan, const nf_frame *frame,
                           nf_error *err);

// command_line.c
// Gives NF_LAUNCH_PLAY, with *options and *plan filled, if the game should open; and with NF_LAUNCH_DONE
// perhaps some *output to print.
nf_launch nfi_game_read_flags(const nf_game_desc *game, const char *program, int argc, char **argv,
                              nf_options *options, nfi_launch_plan *plan, nf_bytes *output, nf_error *err);

#endif
