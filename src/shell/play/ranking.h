// A round's place among the best scores.
#ifndef NFI_SHELL_PLAY_RANKING_H
#define NFI_SHELL_PLAY_RANKING_H

#include "shell/play/play.h"

// On the board of the round that is running, or zero.
int64_t nfi_play_best_score(const nfi_play *play);
// Enters the finished round, if it has earned that, and notes its board and its place.
void nfi_play_enter_score(nfi_play *play);
// What it cannot write stays in memory, and is tried again at the close.
void nfi_play_keep_scores(nfi_play *play);

#endif
