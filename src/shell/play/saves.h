// When a round is saved, and which save is resumed.
#ifndef NFI_SHELL_PLAY_SAVES_H
#define NFI_SHELL_PLAY_SAVES_H

#include "shell/play/play.h"

// Whether the round now running may be saved.
bool nfi_saves_allowed(const nfi_play *play);
// Whether it is saved unasked.
bool nfi_saves_automatic(const nfi_play *play);
void nfi_saves_survey(nfi_play *play);
// The save that Continue resumes, in that mode or in NFI_ANY_MODE, or NULL.
const nfi_save *nfi_saves_to_continue(const nfi_play *play, uint32_t mode);
// The newest quicksave of the game that is running, or the newest that it saved unasked, or NULL.
const nfi_save *nfi_saves_of_this_game(const nfi_play *play, bool is_quick);
// What F9 loads: the quicksave, or without one the other.
const nfi_save *nfi_saves_to_reload(const nfi_play *play);
bool nfi_saves_write(nfi_play *play, bool is_quick);
// Plays on from that save, or if it does not load from the one before it. A failure is reported,
// and may leave no round.
bool nfi_saves_resume(nfi_play *play, const nfi_save *chosen);

#endif
