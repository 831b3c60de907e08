// What the player and the log are told.
#ifndef NFI_SHELL_PLAY_NOTICES_H
#define NFI_SHELL_PLAY_NOTICES_H

#include "shell/play/play.h"

// Ends the game. The first cause is kept.
void nfi_play_fail(nfi_play *play, const nf_error *cause);
// Tells the player and the log.
void nfi_play_report(nfi_play *play, const nf_error *problem);
void nfi_play_report_unsaved(nfi_play *play, const char *what, const nf_error *problem);

#endif
