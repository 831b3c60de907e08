// Which round is played, and what follows its end.
#ifndef NFI_SHELL_PLAY_ROUNDS_H
#define NFI_SHELL_PLAY_ROUNDS_H

#include "shell/play/play.h"

uint64_t nfi_draw_seed(nf_random *seeds);
// With the difficulty and the settings as they are now.
nf_game_setup nfi_play_setup(nfi_play *play, uint32_t mode);
// Ends any round, and then is as nfi_round_start.
bool nfi_play_start(nfi_play *play, nfi_round_kind kind, const nfi_recording *from, bool *state_at_fault,
                    nf_error *err);
bool nfi_play_start_new(nfi_play *play, nf_game_setup setup, nf_error *err);
// The level is made afresh, so that an edit shows. If that fails, the one in hand is played again.
bool nfi_play_restart(nfi_play *play, nf_error *err);
// The backdrop and the music of the title.
void nfi_play_start_title(nfi_play *play);
// One tick of any round. True if that has finished one that was played or replayed.
bool nfi_play_tick(nfi_play *play, const nf_input *raw);
// Notes the result and writes the replay.
void nfi_play_end_round(nfi_play *play);

#endif
