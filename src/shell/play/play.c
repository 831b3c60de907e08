#include "shell/play/play.h"

#include "core/error.h"
#include "shell/play/choices.h"
#include "shell/play/notices.h"
#include "shell/play/ranking.h"
#include "shell/play/rounds.h"
#include "shell/play/saves.h"

#include <stdlib.h>

static void hear_warning(void *play, const nf_error *warning) { nfi_play_report(play, warning); }

static void read_store(nfi_play *play, const char *data_folder) {
    if (play->has_menus) play->store = nfi_store_open(data_folder, play->desc->name, play->store.log);
    nfi_preferences_load(&play->preferences, play->desc, &play->store);
    play->kept_preferences = play->preferences;
    nfi_scores_load(&play->scores, &play->store);
    nfi_saves_survey(play);
    const nfi_launch_plan *plan = &play->plan;
    play->difficulty = plan->has_difficulty ? plan->setup.difficulty : play->preferences.difficulty;
    for (uint32_t i = 0; i < NF_MAX_SETTINGS; i++)
        play->settings[i] =
            plan->given_settings >> i & 1 ? plan->setup.settings[i] : play->preferences.settings[i];
    bool asked = play->hosted || play->options.fullscreen || play->options.size.width;
    if (!asked && (play->preferences.fullscreen || play->preferences.resolution.width))
        nfi_play_apply_display(play);
}

// One that is missing is reported, and the game goes on without it.
static void load_theme_sounds(nfi_play *play) {
    const nf_theme *theme = &play->desc->theme;
    const char *const cues[NFI_CUE_COUNT] = {theme->move_sound, theme->accept_sound, theme->back_sound};
    const char *const pieces[] = {theme->title_music, theme->music};
    nf_music *const loaded[] = {&play->title_music, &play->music};
    nf_error problem;
    for (uint32_t i = 0; i < NFI_CUE_COUNT; i++) {
        if (!cues[i]) continue;
        play->cues[i] = nf_sound_load(play->audio, nf_asset_path("%s", cues[i]).text, &problem);
        if (!NF_HANDLE_SET(play->cues[i])) nfi_play_report(play, &problem);
    }
    for (uint32_t i = 0; i < NF_COUNT(pieces); i++) {
        if (!pieces[i]) continue;
        *loaded[i] = nf_music_load(play->audio, nf_asset_path("%s", pieces[i]).text, &problem);
        if (!NF_HANDLE_SET(*loaded[i])) nfi_play_report(play, &problem);
    }
    nfi_play_apply_volumes(play);
}

static bool load_game(nfi_play *play, nf_error *err) {
    nf_game *game = &play->game;
    game->data = calloc(1, play->desc->data_size + 1);
    if (!game->data) return nfi_fail_memory(err);
    if (game->device) game->canvas = nf_canvas_create(game->device, game->log, err);
    if (game->device && !game->canvas) return false;
    if (play->audio) load_theme_sounds(play);
    play->loaded = true;
    nf_fail(err, NF_ERR_ARGUMENT, "the game could not load"); // For a game that gives no cause.
    return !play->desc->load || play->desc->load(game, err);
}

static void take_desc(nfi_play *play, const nf_shell_desc *desc, const nfi_launch_plan *plan,
                      const nf_frame *frame) {
    play->desc = desc->game;
    play->plan = *plan;
    play->options = *frame->options;
    play->preview = desc->preview;
    play->hosted = desc->hosted;
    play->has_menus = !desc->preview && (desc->menus || !frame->options->headless);
    if (desc->preview) {
        play->options.record = play->options.replay = NULL;
        play->options.autoplay = false;
    } else {
        play->window = frame->window;
        play->audio = desc->audio;
    }
    play->seeds = nf_random_seeded(plan->setup.seed);
    play->store.log = (nf_log){hear_warning, play};
    play->game.log = frame->log;
    play->game.options = &play->options;
    play->game.settings = play->settings;
    play->game.device = frame->device;
    play->game.audio = play->audio;
    play->round = (nfi_round){.desc = play->desc, .game = &play->game};
}

bool nfi_play_open(nfi_play *play, const nf_shell_desc *desc, const nfi_launch_plan *plan,
                   const nf_frame *frame, nf_error *err) {
    take_desc(play, desc, plan, frame);
    const nf_options *options = &play->options;
    if (options->autoplay && !play->desc->bot)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "this game has no bot to play it");
    if (!nfi_preferences_init(&play->preferences, play->desc, err)) return false;
    if (options->replay &&
        !nfi_recording_read(&play->opened, NFI_RECORDING_REPLAY, play->desc, options->replay, err))
        return false;
    if (plan->load && !nfi_recording_read(&play->opened, NFI_RECORDING_SAVE, play->desc, plan->load, err))
        return false;
    read_store(play, desc->data_folder);
    return load_game(play, err) && (!options->record || nf_file_check_output(options->record, err));
}

bool nfi_play_close(nfi_play *play, nf_game_result *result, nf_error *err) {
    if (!play->failed && !play->round.status.over && nfi_saves_automatic(play)) nfi_saves_write(play, false);
    nfi_play_end_round(play);
    play->preferences_changed |= play->preferences_unsaved;
    nfi_play_keep_preferences(play);
    if (play->unsaved_scores.count) nfi_play_keep_scores(play);
    play->game.audio = play->audio;
    if (play->loaded && play->desc->unload) play->desc->unload(&play->game);
    for (uint32_t i = 0; i < NFI_CUE_COUNT; i++) nf_sound_destroy(play->audio, play->cues[i]);
    nf_music_destroy(play->audio, play->title_music);
    nf_music_destroy(play->audio, play->music);
    nf_canvas_destroy(play->game.canvas);
    nfi_recording_free(&play->opened);
    if (play->failed && err) *err = play->error;
    if (result) *result = play->result;
    nf_bytes_free(&play->game.level);
    free(play->saves.items);
    free(play->unsaved_scores.items);
    free(play->scores.items);
    free(play->game.data);
    return !play->failed;
}
