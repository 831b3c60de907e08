// make_samples FOLDER: plays each game, and leaves its settings, scores, saves and replays there.
#include "samples.h"
#include "shell/play/rounds.h"

enum { LONGEST_ROUND_TICKS = 20 * 60 * NF_TICKS_PER_SECOND };

// Bots earn no scores or saves, so here a person copies the bot.
static bool start(nf_shell *shell, uint32_t mode) {
    nf_error err;
    if (!nfi_play_start_new(&shell->play, nfi_play_setup(&shell->play, mode), &err)) return false;
    nfi_menu_reset(&shell->menu, NF_SCREEN_PLAY);
    return true;
}

static const nf_game_desc *copied;
static uint32_t held[NF_MAX_PLAYERS];

static void copy_the_bot(const nf_game *game, uint32_t player, nf_player_input *input) {
    *input = (nf_player_input){0};
    if (game->ticks == 0) held[player] = 0;
    // Then the hands come off, which ends a round that has no goal.
    if (game->ticks < LONGEST_ROUND_TICKS / 2) copied->bot(game->data, player, input);
    input->pressed |= input->held & ~held[player];
    input->released |= held[player] & ~input->held;
    held[player] = input->held;
}

static nf_shell *open_game(const nf_game_desc *game, const char *folder, const char *replay, nf_error *err) {
    nf_options options = {.has_seed = true, .seed = SAMPLE_SEED, .record = replay};
    return sample_open(game, folder, options, nf_program_log("make_samples"), err);
}

static bool make_scores(const nf_game_desc *game, const char *folder, nf_error *err) {
    nf_shell *shell = open_game(game, folder, NULL, err);
    if (!shell) return false;
    shell->play.difficulty = NF_EASY;
    for (uint32_t mode = 0; mode < nfi_mode_count(game) && !shell->play.scores.count; mode++)
        if (start(shell, mode)) sample_play(shell, LONGEST_ROUND_TICKS);
    bool scored = shell->play.scores.count > 0;
    return nf_shell_close(shell, NULL, err) &&
           (scored || nf_fail(err, NF_ERR_ARGUMENT, "%s gave no score", game->name));
}

static bool make_save_and_replay(const nf_game_desc *game, const char *folder, uint32_t mode, nf_error *err) {
    nf_path replay = sample_replay_path(folder, game, mode);
    nf_shell *shell = open_game(game, folder, replay.text, err);
    if (!shell) return false;
    if (start(shell, mode)) sample_play(shell, SAMPLE_TICKS);
    return nf_shell_close(shell, NULL, err);
}

static bool make_settings(const nf_game_desc *game, const char *folder, nf_error *err) {
    nf_shell *shell = open_game(game, folder, NULL, err);
    if (!shell) return false;
    shell->play.preferences.volumes[NFI_VOLUME_MUSIC] = SAMPLE_MUSIC_VOLUME;
    shell->play.preferences.controls.bindings[0][0][0] = (nf_binding){NF_BINDING_KEY, SAMPLE_KEY};
    shell->play.preferences_changed = true;
    return nf_shell_close(shell, NULL, err);
}

int main(int argc, char **argv) {
    nf_options_desc usage = {
        .program = "make_samples", .operands = "FOLDER", .min_operands = 1, .max_operands = 1};
    nf_options options = {0};
    nf_exit status;
    nf_error err;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;
    const char *folder = options.operands[0];
    for (size_t i = 0; (copied = sample_games[i]); i++) {
        nf_game_desc game = *copied;
        game.read_input = copy_the_bot;
        bool made = make_scores(&game, folder, &err);
        for (uint32_t mode = 0; made && mode < nfi_mode_count(&game); mode++)
            made = make_save_and_replay(&game, folder, mode, &err);
        if (!made || !make_settings(&game, folder, &err)) return nf_program_fail(usage.program, &err);
    }
    return NF_EXIT_DONE;
}
