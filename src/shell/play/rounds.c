// Starts, steps and ends a round, with input from people, bots or a replay.
#include "shell/shell.h"

#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED_LIMIT = 1000000 }; // Short enough to tell a friend.
enum { BACKDROP_REST_TICKS = NF_TICKS_PER_SECOND };

uint64_t nfi_round_draw_seed(nf_random *seeds) { return nf_random_below(seeds, SEED_LIMIT); }

static void copy_rule_settings(const nf_shell *shell, nf_game_setup *setup, bool as_chosen) {
    memset(setup->settings, 0, sizeof setup->settings);
    for (size_t i = 0; i < shell->desc->setting_count; i++) {
        nf_game_setting setting = nfi_setting_of(shell->desc, i);
        if (setting.for_rules) setup->settings[i] = as_chosen ? shell->settings[i] : setting.initial;
    }
}

nf_game_setup nfi_round_setup(nf_shell *shell, uint32_t mode) {
    nf_game_setup setup = shell->plan.setup;
    if (!shell->plan.has_seed) setup.seed = nfi_round_draw_seed(&shell->seeds);
    setup.mode = mode;
    setup.difficulty = nfi_mode_of(shell->desc, mode).no_difficulty ? NF_NORMAL : shell->difficulty;
    copy_rule_settings(shell, &setup, true);
    return setup;
}

static void read_status(nf_shell *shell) {
    shell->status = (nf_game_status){0};
    shell->desc->status(shell->game.data, &shell->status);
    shell->status.over |= shell->status.outcome != NF_UNFINISHED;
}

static nfi_board_name board_name(const nf_shell *shell) {
    const nf_game_setup *setup = &shell->game.setup;
    nf_game_mode mode = nfi_mode_of(shell->desc, setup->mode);
    nfi_board_name name = {0};
    snprintf(name.mode.text, sizeof name.mode.text, "%s", mode.name);
    snprintf(name.board.text, sizeof name.board.text, "%s", shell->status.board);
    if (!mode.no_difficulty) name.difficulty = nfi_word_at(NFI_DIFFICULTY_WORDS, setup->difficulty);
    return name;
}

static int64_t best_score(const nf_shell *shell) {
    nfi_board_name name = board_name(shell);
    size_t board = nfi_scores_find(&shell->scores, &name);
    return board < shell->scores.count ? shell->scores.items[board].places[0].score : 0;
}

static bool is_recorded(const nf_shell *shell) {
    return shell->options.record && shell->round >= NFI_ROUND_PLAYED;
}

static uint64_t hash_state(const nf_shell *shell, uint32_t version) {
    return nfi_archive_hash(version, shell->desc->serialize, shell->game.data);
}

static void write_replay(nf_shell *shell) {
    nfi_recording whole = shell->record;
    whole.level = shell->game.level;
    whole.final_hash = hash_state(shell, whole.version);
    nf_error problem;
    if (!nf_file_check_output(shell->options.record, &problem) ||
        !nfi_recording_write(&whole, NFI_RECORDING_REPLAY, shell->desc, shell->options.record, &problem))
        nfi_shell_fail(shell, &problem);
}

void nfi_round_end(nf_shell *shell) {
    const nf_game *game = &shell->game;
    if (shell->round >= NFI_ROUND_PLAYED) {
        uint32_t version = shell->round == NFI_ROUND_REPLAYED ? shell->replay.version : shell->desc->version;
        shell->result = (nf_game_result){.seed = game->setup.seed,
                                         .ticks = game->ticks,
                                         .state_hash = hash_state(shell, version),
                                         .outcome = shell->status.outcome,
                                         .score = shell->status.score};
        if (is_recorded(shell) && !shell->failed) write_replay(shell);
        nf_audio_stop_effects(shell->audio);
    }
    nfi_recording_free(&shell->record);
    shell->round = NFI_ROUND_NONE;
}

static void seat_players(nf_shell *shell, nfi_round_kind kind) {
    nf_game *game = &shell->game;
    nf_game_mode mode = nfi_mode_of(shell->desc, game->setup.mode);
    game->is_backdrop = kind == NFI_ROUND_BACKDROP;
    game->audio = game->is_backdrop ? NULL : shell->audio;
    game->players = mode.players;
    for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++) {
        game->is_bot[player] = player < mode.players && (game->is_backdrop || shell->options.autoplay ||
                                                         (player == 1 && mode.second_is_bot));
        shell->people[player] = (nf_player_input){0};
        shell->bots_held[player] = 0;
    }
}

static bool begin_record(nf_shell *shell, const nfi_recording *from, nf_error *err) {
    const nf_game_desc *desc = shell->desc;
    if (!nf_file_check_output(shell->options.record, err)) return false;
    shell->record = (nfi_recording){.version = desc->version,
                                    .setup = from->setup,
                                    .seats = shell->game.players,
                                    .first_tick = from->first_tick};
    if (from->state.size)
        shell->record.state = nfi_archive_save(desc->version, desc->serialize, shell->game.data, err);
    return !from->state.size || shell->record.state.data;
}

// The recording's own, or else a new one.
static bool take_level(nf_shell *shell, const nfi_recording *from, nf_error *err) {
    nf_bytes *level = &shell->game.level;
    if (!from->level.size)
        return shell->game.is_backdrop || !shell->desc->make_level ||
               shell->desc->make_level(&from->setup, level, err);
    level->data = calloc(from->level.size + 1, 1);
    if (!level->data) return nfi_fail_memory(err);
    level->size = from->level.size;
    memcpy(level->data, from->level.data, level->size);
    return true;
}

bool nfi_round_start(nf_shell *shell, nfi_round_kind kind, const nfi_recording *from, bool *state_at_fault,
                     nf_error *err) {
    nf_game *game = &shell->game;
    nfi_round_end(shell);
    game->setup = from->setup;
    game->ticks = from->first_tick;
    seat_players(shell, kind);
    if (!game->is_backdrop && NF_HANDLE_SET(shell->music))
        nf_music_play(shell->audio, shell->music, &(nf_music_play_desc){.fade_seconds = 0.5f});
    nf_fail(err, NF_ERR_ARGUMENT, "the round could not start"); // For a game that gives no cause.
    nf_bytes last_level = game->level;
    game->level = (nf_bytes){0};
    bool started = take_level(shell, from, err) && shell->desc->start(game, err);
    nf_bytes_free(&last_level);
    bool restored =
        started && (!from->state.size || nfi_archive_load(from->version, shell->desc->serialize, game->data,
                                                          from->state.data, from->state.size, err));
    if (state_at_fault) *state_at_fault = started && !restored;
    if (!restored || (shell->options.record && !game->is_backdrop && !begin_record(shell, from, err)))
        return false;
    shell->round = kind;
    shell->idle_ticks = shell->place = 0;
    shell->has_next = false;
    read_status(shell);
    game->best_score = game->is_backdrop ? 0 : best_score(shell);
    if (game->is_backdrop) return true;
    nfi_menu_reset(shell, NF_SCREEN_PLAY);
    nfi_shell_keep_preferences(shell);
    return true;
}

static bool play(nf_shell *shell, const nfi_recording *from) {
    nf_error problem;
    if (nfi_round_start(shell, NFI_ROUND_PLAYED, from, NULL, &problem)) return true;
    nfi_shell_show_title(shell);
    nfi_shell_report(shell, &problem);
    return false;
}

bool nfi_round_play(nf_shell *shell, nf_game_setup setup) {
    return play(shell, &(nfi_recording){.setup = setup});
}

// The level is made afresh, so that an edit shows. If that fails, the one in hand is played again.
void nfi_round_restart(nf_shell *shell) {
    nfi_recording from = {.setup = shell->game.setup};
    nf_game_mode mode = nfi_mode_of(shell->desc, from.setup.mode);
    if (!mode.keep_seed && !shell->plan.has_seed) from.setup.seed = nfi_round_draw_seed(&shell->seeds);
    nf_error problem = {.cause = "the level could not be made"};
    if (shell->desc->make_level && !shell->desc->make_level(&from.setup, &from.level, &problem)) {
        if (problem.code != NF_ERR_NOT_FOUND) nfi_shell_report(shell, &problem);
        nf_bytes_free(&from.level);
        play(shell, &(nfi_recording){.setup = shell->game.setup, .level = shell->game.level});
        return;
    }
    play(shell, &from);
    nfi_recording_free(&from);
}

// With the usual settings: the player's own may make a round that is slow to start.
void nfi_round_start_backdrop(nf_shell *shell) {
    nfi_round_end(shell);
    shell->game.is_backdrop = true;
    shell->game.audio = NULL;
    if (!shell->desc->bot || shell->desc->draw_backdrop) return;
    nfi_recording from = {.setup = {.seed = nfi_round_draw_seed(&shell->seeds), .difficulty = NF_NORMAL}};
    copy_rule_settings(shell, &from.setup, false);
    nf_error problem;
    if (!nfi_round_start(shell, NFI_ROUND_BACKDROP, &from, NULL, &problem)) nfi_shell_report(shell, &problem);
}

static nf_vec2 to_virtual(const nf_game_desc *desc, nf_size picture, nf_vec2 pixel) {
    nf_vec2 size =
        desc->size.x > 0 && desc->size.y > 0 ? desc->size : (nf_vec2){NFI_USUAL_WIDTH, NFI_USUAL_HEIGHT};
    nf_vec2 target = {(float)picture.width, (float)picture.height};
    float scale = nf_min(target.x / size.x, target.y / size.y);
    return nf_vec2_add(nf_vec2_scale(nf_vec2_sub(pixel, nf_vec2_scale(target, 0.5f)), 1 / scale),
                       nf_vec2_scale(size, 0.5f));
}

static nf_player_input read_person(nf_shell *shell, const nf_input *raw, uint32_t player) {
    const nf_game *game = &shell->game;
    nf_controls_read(&shell->preferences.controls, raw, player, game->is_bot[1] ? 1 : game->players,
                     &shell->people[player]);
    nf_player_input input = shell->people[player];
    uint32_t muted = shell->muted[player];
    shell->muted[player] &= input.held;
    for (uint32_t action = 0; action < NF_MAX_ACTIONS; action++)
        if (shell->muted[player] >> action & 1) nf_action_push(&input, action, 0);
    input.pressed &= ~muted;
    input.released &= ~muted;
    if (player == 0) input.pointer = to_virtual(shell->desc, game->size, input.pointer);
    if (shell->desc->read_input) shell->desc->read_input(game, player, &input);
    return input;
}

static nf_player_input ask_bot(nf_shell *shell, uint32_t player) {
    nf_player_input input = {0};
    if (shell->desc->bot) shell->desc->bot(shell->game.data, player, &input);
    input.pressed |= input.held & ~shell->bots_held[player];
    input.released |= shell->bots_held[player] & ~input.held;
    shell->bots_held[player] = input.held;
    return input;
}

static void enter_score(nf_shell *shell) {
    const nf_game *game = &shell->game;
    const nf_game_status *status = &shell->status;
    nf_game_mode mode = nfi_mode_of(shell->desc, game->setup.mode);
    nfi_board_name name = board_name(shell);
    bool earned = mode.scoring == NF_SCORES_HIGHEST ? status->score > 0 : status->outcome == NF_WON;
    if (earned && mode.scoring != NF_SCORES_NONE && !status->unranked && shell->round == NFI_ROUND_PLAYED &&
        !game->is_bot[0] && !shell->is_trial) {
        nfi_new_score fresh = {.board = name,
                               .scoring = mode.scoring,
                               .score = {.score = status->score,
                                         .ticks = game->ticks,
                                         .seed = game->setup.seed,
                                         .date = nfi_scores_today()}};
        if (NFI_ARRAY_PUSH(&shell->unsaved_scores, fresh)) nfi_shell_keep_scores(shell);
    }
    shell->board = nfi_scores_find(&shell->scores, &name);
}

static void finish(nf_shell *shell) {
    if (shell->round == NFI_ROUND_REPLAYED &&
        hash_state(shell, shell->replay.version) != shell->replay.final_hash)
        nf_warn(shell->store.log, shell->options.replay, 0,
                "the replay ended in another state than was recorded: the game has changed");
    if (!shell->has_menus) {
        nfi_menu_reset(shell, NF_SCREEN_CLOSED);
        return;
    }
    enter_score(shell);
    shell->next = shell->game.setup;
    shell->has_next =
        shell->status.over && shell->desc->next && shell->desc->next(shell->game.data, &shell->next);
    if (shell->has_next && nfi_saves_automatic(shell)) nfi_saves_write(shell, false);
    nfi_menu_reset(shell, NF_SCREEN_OVER);
}

static bool has_ended(const nf_shell *shell) {
    return shell->status.over ||
           (shell->round == NFI_ROUND_REPLAYED && shell->replay.played == shell->replay.inputs.count);
}

static void step(nf_shell *shell, const nf_input *raw) {
    nf_game *game = &shell->game;
    nf_player_input inputs[NF_MAX_PLAYERS] = {0};
    if (shell->round == NFI_ROUND_REPLAYED)
        nfi_recording_next(&shell->replay, inputs);
    else
        for (uint32_t player = 0; player < game->players; player++)
            inputs[player] = game->is_bot[player] ? ask_bot(shell, player) : read_person(shell, raw, player);
    nf_error problem;
    if (is_recorded(shell) && !nfi_recording_add(&shell->record, inputs)) {
        nfi_fail_memory(&problem);
        nfi_shell_fail(shell, &problem);
    }
    shell->desc->tick(game->data, inputs);
    game->ticks++;
    read_status(shell);
    if (game->device && shell->desc->react) shell->desc->react(game);
}

void nfi_round_tick(nf_shell *shell, const nf_frame *frame) {
    if (shell->round == NFI_ROUND_NONE) return;
    if (!has_ended(shell)) step(shell, frame->input);
    if (!has_ended(shell)) return;
    if (shell->round != NFI_ROUND_BACKDROP)
        finish(shell);
    else if (++shell->idle_ticks > BACKDROP_REST_TICKS)
        nfi_round_start_backdrop(shell);
}
