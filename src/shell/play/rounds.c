#include "shell/play/rounds.h"

#include "shell/play/choices.h"
#include "shell/play/notices.h"
#include "shell/play/ranking.h"

enum { SEED_LIMIT = 1000000 }; // Short enough to tell a friend.
enum { BACKDROP_REST_TICKS = NF_TICKS_PER_SECOND };

static const nf_music_play_desc music_change = {.fade_seconds = 0.5f};

uint64_t nfi_draw_seed(nf_random *seeds) { return nf_random_below(seeds, SEED_LIMIT); }

static void copy_rule_settings(const nfi_play *play, nf_game_setup *setup, bool as_chosen) {
    memset(setup->settings, 0, sizeof setup->settings);
    for (size_t i = 0; i < play->desc->setting_count; i++) {
        nf_game_setting setting = nfi_setting_of(play->desc, i);
        if (setting.for_rules) setup->settings[i] = as_chosen ? play->settings[i] : setting.initial;
    }
}

nf_game_setup nfi_play_setup(nfi_play *play, uint32_t mode) {
    nf_game_setup setup = play->plan.setup;
    if (!play->plan.has_seed) setup.seed = nfi_draw_seed(&play->seeds);
    setup.mode = mode;
    setup.difficulty = nfi_mode_of(play->desc, mode).no_difficulty ? NF_NORMAL : play->difficulty;
    copy_rule_settings(play, &setup, true);
    return setup;
}

void nfi_play_end_round(nfi_play *play) {
    nfi_round *round = &play->round;
    if (round->kind >= NFI_ROUND_PLAYED) {
        play->result = (nf_game_result){.seed = play->game.setup.seed,
                                        .ticks = play->game.ticks,
                                        .state_hash = nfi_round_hash(round),
                                        .outcome = round->status.outcome,
                                        .score = round->status.score};
        nf_error problem;
        if (round->is_recorded && !play->failed &&
            !nfi_round_write_replay(round, play->options.record, &problem))
            nfi_play_fail(play, &problem);
        nf_audio_stop_effects(play->audio);
    }
    nfi_round_end(round);
}

bool nfi_play_start(nfi_play *play, nfi_round_kind kind, const nfi_recording *from, bool *state_at_fault,
                    nf_error *err) {
    bool is_backdrop = kind == NFI_ROUND_BACKDROP;
    nfi_play_end_round(play);
    play->game.audio = is_backdrop ? NULL : play->audio;
    if (!is_backdrop && NF_HANDLE_SET(play->music)) nf_music_play(play->audio, play->music, &music_change);
    nfi_round_desc desc = {.kind = kind,
                           .from = from,
                           .autoplay = play->options.autoplay,
                           .record = play->options.record && !is_backdrop};
    if (!nfi_round_start(&play->round, &desc, state_at_fault, err)) return false;
    // Only now has the level's file been read, which the replay must not replace.
    if (desc.record && !nf_file_check_output(play->options.record, err)) {
        nfi_round_end(&play->round);
        return false;
    }
    play->idle_ticks = play->place = 0;
    play->has_next = false;
    play->game.best_score = is_backdrop ? 0 : nfi_play_best_score(play);
    if (!is_backdrop) nfi_play_keep_preferences(play);
    return true;
}

bool nfi_play_start_new(nfi_play *play, nf_game_setup setup, nf_error *err) {
    return nfi_play_start(play, NFI_ROUND_PLAYED, &(nfi_recording){.setup = setup}, NULL, err);
}

bool nfi_play_restart(nfi_play *play, nf_error *err) {
    nfi_recording fresh = {.setup = play->game.setup};
    nf_game_mode mode = nfi_mode_of(play->desc, fresh.setup.mode);
    if (!mode.keep_seed && !play->plan.has_seed) fresh.setup.seed = nfi_draw_seed(&play->seeds);
    nf_error problem = {.cause = "the level could not be made"};
    bool is_made = !play->desc->make_level || play->desc->make_level(&fresh.setup, &fresh.level, &problem);
    if (!is_made && problem.code != NF_ERR_NOT_FOUND) nfi_play_report(play, &problem);
    const nfi_recording in_hand = {.setup = play->game.setup, .level = play->game.level};
    bool started = nfi_play_start(play, NFI_ROUND_PLAYED, is_made ? &fresh : &in_hand, NULL, err);
    nfi_recording_free(&fresh);
    return started;
}

// With the usual settings: the player's own may make a round that is slow to start.
static void start_backdrop(nfi_play *play) {
    nfi_play_end_round(play);
    play->game.is_backdrop = true;
    play->game.audio = NULL;
    if (!play->desc->bot || play->desc->draw_backdrop) return;
    nfi_recording from = {.setup = {.seed = nfi_draw_seed(&play->seeds), .difficulty = NF_NORMAL}};
    copy_rule_settings(play, &from.setup, false);
    nf_error problem;
    if (!nfi_play_start(play, NFI_ROUND_BACKDROP, &from, NULL, &problem)) nfi_play_report(play, &problem);
}

void nfi_play_start_title(nfi_play *play) {
    start_backdrop(play);
    nf_music music = NF_HANDLE_SET(play->title_music) ? play->title_music : play->music;
    if (NF_HANDLE_SET(music))
        nf_music_play(play->audio, music, &music_change);
    else
        nf_music_stop(play->audio, music_change.fade_seconds);
}

static void finish(nfi_play *play) {
    const nfi_round *round = &play->round;
    if (round->kind == NFI_ROUND_REPLAYED && nfi_round_hash(round) != round->replay.final_hash)
        nf_warn(play->store.log, play->options.replay, 0,
                "the replay ended in another state than was recorded: the game has changed");
    if (!play->has_menus) return;
    nfi_play_enter_score(play);
    play->next = play->game.setup;
    play->has_next = round->status.over && play->desc->next && play->desc->next(play->game.data, &play->next);
}

bool nfi_play_tick(nfi_play *play, const nf_input *raw) {
    nfi_round *round = &play->round;
    if (round->kind == NFI_ROUND_NONE) return false;
    if (!nfi_round_is_over(round)) {
        nf_error problem;
        nfi_tick_inputs inputs = nfi_round_gather(round, &play->preferences.controls, raw);
        if (!nfi_round_advance(round, &inputs, &problem)) nfi_play_fail(play, &problem);
        nfi_round_react(round);
    }
    if (!nfi_round_is_over(round)) return false;
    if (round->kind == NFI_ROUND_BACKDROP) {
        if (++play->idle_ticks > BACKDROP_REST_TICKS) start_backdrop(play);
        return false;
    }
    finish(play);
    return true;
}
