// What the maker of the games' samples and their test agree on.
#ifndef TESTS_SAMPLES_H
#define TESTS_SAMPLES_H

#include "shell/shell.h"

enum { SAMPLE_TICKS = 600, SAMPLE_SEED = 9, SAMPLE_MUSIC_VOLUME = 30 };
#define SAMPLE_KEY NF_KEY_KEYPAD_DIVIDE // The first action's first binding.

// NULL follows the last.
extern const nf_game_desc *const sample_games[];

// With the menus and the files, and no device. NULL on failure.
nf_shell *sample_open(const nf_game_desc *game, const char *data_folder, nf_options options, nf_log log,
                      nf_error *err);
// Until the round is over, or for this many ticks at most.
void sample_play(nf_shell *shell, uint32_t ticks);
nf_path sample_replay_path(const char *data_folder, const nf_game_desc *game, uint32_t mode);

#endif
