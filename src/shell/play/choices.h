// Puts the player's choices into effect, and into the store.
#ifndef NFI_SHELL_PLAY_CHOICES_H
#define NFI_SHELL_PLAY_CHOICES_H

#include "shell/play/play.h"

void nfi_play_apply_volumes(nfi_play *play);
void nfi_play_apply_display(nfi_play *play);
// What it cannot write stays in memory, and is tried again at the close.
void nfi_play_keep_preferences(nfi_play *play);

#endif
