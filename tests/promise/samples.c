#include "samples.h"

#include <leapman.h>
#include <maze.h>
#include <outpost.h>
#include <pool.h>

const nf_game_desc *const sample_games[] = {&maze_game, &leapman_game, &pool_game, &outpost_game, NULL};

nf_shell *sample_open(const nf_game_desc *game, const char *data_folder, nf_options options, nf_log log,
                      nf_error *err) {
    options.headless = options.no_draw = true;
    return nf_shell_open(&(nf_shell_desc){.game = game, .menus = true, .data_folder = data_folder},
                         &(nf_frame){.options = &options, .log = log}, err);
}

void sample_play(nf_shell *shell, uint32_t ticks) {
    static const nf_input at_rest;
    nf_frame frame = {.input = &at_rest, .delta = 1.0f / NF_TICKS_PER_SECOND};
    while (ticks-- && nf_shell_screen(shell) == NF_SCREEN_PLAY) nf_shell_tick(shell, &frame);
}

nf_path sample_replay_path(const char *data_folder, const nf_game_desc *game, uint32_t mode) {
    nf_path path;
    snprintf(path.text, sizeof path.text, "%s/%s/%s.replay", data_folder, game->name,
             nfi_mode_of(game, mode).name);
    return path;
}
