// Opens, steps, draws and closes a game with its menus.
#include "shell/shell.h"

#include "core/error.h"
#include "input/binding.h"

#include <ninefold/clock.h>

#include <stdarg.h>
#include <stdlib.h>
#include <time.h>

static const nf_input no_input;

void nf_game_notify(const nf_game *game, const char *format, ...) {
    if (!game) return;
    nf_shell *shell = (nf_shell *)game;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shell->notice, sizeof shell->notice, format, arguments);
    va_end(arguments);
    // Long ones stay for as long as they take to read.
    shell->notice_ticks = 2 * NF_TICKS_PER_SECOND + 3 * (uint32_t)strlen(shell->notice);
}

nf_binding_text nf_game_binding(const nf_game *game, uint32_t player, uint32_t action) {
    if (!game) return (nf_binding_text){0};
    const nf_shell *shell = (const nf_shell *)game;
    nf_binding best = {0};
    for (uint32_t i = 0; i < NF_MAX_BINDINGS && player < NF_MAX_PLAYERS && action < NF_MAX_ACTIONS; i++) {
        nf_binding binding = shell->preferences.controls.bindings[player][action][i];
        if (binding.kind && nfi_binding_on_pad(binding) == shell->on_pad) return nf_binding_name(binding);
        if (!best.kind) best = binding;
    }
    return nf_binding_name(best);
}

void nfi_shell_report(nf_shell *shell, const nf_error *problem) {
    const char *slash = strrchr(problem->file, '/');
    nf_game_notify(&shell->game, "%s%s%s", slash ? slash + 1 : problem->file, problem->file[0] ? ": " : "",
                   problem->cause);
    if (shell->game.log.warn) shell->game.log.warn(shell->game.log.user, problem);
}

void nfi_shell_report_unsaved(nf_shell *shell, const char *what, const nf_error *problem) {
    nf_warn(shell->game.log, problem->file, 0, "%s. %s could not be saved", problem->cause, what);
    nf_game_notify(&shell->game, "%s could not be saved (%s)", what, problem->cause);
}

static void hear_warning(void *shell, const nf_error *warning) { nfi_shell_report(shell, warning); }

void nfi_shell_fail(nf_shell *shell, const nf_error *cause) {
    if (!shell->failed) shell->error = *cause;
    shell->failed = true;
}

void nfi_shell_apply_volumes(nf_shell *shell) {
    float gains[NFI_VOLUME_COUNT];
    for (uint32_t i = 0; i < NFI_VOLUME_COUNT; i++) {
        float share = (float)shell->preferences.volumes[i] / NFI_FULL_VOLUME;
        gains[i] = share * share; // Nearer to how loudness is heard.
    }
    nf_audio_set_volumes(shell->audio, (nf_volumes){gains[NFI_VOLUME_MASTER], gains[NFI_VOLUME_EFFECTS],
                                                    gains[NFI_VOLUME_MUSIC]});
}

void nfi_shell_apply_display(nf_shell *shell) {
    nf_error problem;
    if (shell->window && !nf_window_set_mode(shell->window, shell->preferences.resolution,
                                             shell->preferences.fullscreen, &problem))
        nfi_shell_report(shell, &problem);
}

void nfi_shell_keep_preferences(nf_shell *shell) {
    if (!shell->preferences_changed) return;
    nf_error problem;
    shell->preferences_changed = false;
    shell->preferences_unsaved = !nfi_preferences_save(&shell->preferences, &shell->kept_preferences,
                                                       shell->desc, &shell->store, &problem);
    if (shell->preferences_unsaved)
        nfi_shell_report_unsaved(shell, "The settings", &problem);
    else
        shell->kept_preferences = shell->preferences;
}

void nfi_shell_keep_scores(nf_shell *shell) {
    nf_error problem;
    if (!nfi_scores_save(&shell->scores, &shell->unsaved_scores, &shell->place, &shell->store, &problem))
        nfi_shell_report_unsaved(shell, "The best scores", &problem);
}

void nfi_shell_show_title(nf_shell *shell) {
    nfi_round_start_backdrop(shell);
    nfi_menu_reset(shell, NF_SCREEN_TITLE);
    nf_music music = NF_HANDLE_SET(shell->title_music) ? shell->title_music : shell->music;
    if (NF_HANDLE_SET(music))
        nf_music_play(shell->audio, music, &(nf_music_play_desc){.fade_seconds = 0.5f});
    else
        nf_music_stop(shell->audio, 0.5f);
}

bool nfi_shell_check(const nf_game_desc *game, nf_error *err) {
    if (!game || !game->name || !game->start || !game->tick || !game->status || !game->serialize)
        return nf_fail(err, NF_ERR_ARGUMENT, "a game needs a name, and start, tick, status and serialize");
    if (game->mode_count > NF_MAX_MODES || game->setting_count > NF_MAX_SETTINGS ||
        game->flag_count > NFI_MAX_GAME_FLAGS)
        return nf_fail(err, NF_ERR_LIMIT, "a game may have %d modes, %d settings and %d flags at most",
                       NF_MAX_MODES, NF_MAX_SETTINGS, NFI_MAX_GAME_FLAGS);
    for (size_t i = 0; i < game->setting_count; i++) {
        nf_game_setting setting = nfi_setting_of(game, i);
        if (!setting.name || setting.min < 0 || setting.max <= setting.min || setting.initial > setting.max)
            return nf_fail(
                err, NF_ERR_ARGUMENT,
                "setting %zu needs a name, and a range from 0 or more that holds its initial value", i);
    }
    if (nfi_oldest_version(game) > game->version)
        return nf_fail(err, NF_ERR_ARGUMENT, "a game's oldest_version is above its version");
    for (size_t i = 0; i < game->mode_count; i++) {
        const nf_game_mode *mode = &game->modes[i];
        if (!mode->name) return nf_fail(err, NF_ERR_ARGUMENT, "mode %zu needs a name", i);
        if (mode->players > NF_MAX_PLAYERS)
            return nf_fail(err, NF_ERR_LIMIT, "the mode '%s' has %u players, and the limit is %d", mode->name,
                           mode->players, NF_MAX_PLAYERS);
    }
    for (size_t i = 0; i < game->action_count; i++)
        if (!game->actions[i].name) return nf_fail(err, NF_ERR_ARGUMENT, "action %zu needs a name", i);
    return true;
}

nfi_launch_plan nfi_shell_plan(const nf_game_desc *game, const nf_options *options) {
    nf_random chance = nf_random_seeded((uint64_t)time(NULL) ^ (uint64_t)(nf_clock_seconds() * 1e9));
    nfi_launch_plan plan = {
        .setup = {.seed = options->has_seed ? options->seed : nfi_round_draw_seed(&chance),
                  .difficulty = NF_NORMAL},
        .has_seed = options->has_seed};
    for (size_t i = 0; i < game->setting_count; i++) plan.setup.settings[i] = nfi_setting_of(game, i).initial;
    return plan;
}

static void read_store(nf_shell *shell, const char *data_folder) {
    if (shell->has_menus) shell->store = nfi_store_open(data_folder, shell->desc->name, shell->store.log);
    nfi_preferences_load(&shell->preferences, shell->desc, &shell->store);
    shell->kept_preferences = shell->preferences;
    nfi_scores_load(&shell->scores, &shell->store);
    nfi_saves_survey(shell);
    const nfi_launch_plan *plan = &shell->plan;
    shell->difficulty = plan->has_difficulty ? plan->setup.difficulty : shell->preferences.difficulty;
    for (uint32_t i = 0; i < NF_MAX_SETTINGS; i++)
        shell->settings[i] =
            plan->given_settings >> i & 1 ? plan->setup.settings[i] : shell->preferences.settings[i];
    bool asked = shell->hosted || shell->options.fullscreen || shell->options.size.width;
    if (!asked && (shell->preferences.fullscreen || shell->preferences.resolution.width))
        nfi_shell_apply_display(shell);
}

// One that is missing is reported, and the game goes on without it.
static void load_theme_sounds(nf_shell *shell) {
    const nf_theme *theme = &shell->desc->theme;
    const char *const cues[NFI_CUE_COUNT] = {theme->move_sound, theme->accept_sound, theme->back_sound};
    const char *const pieces[] = {theme->title_music, theme->music};
    nf_music *const loaded[] = {&shell->title_music, &shell->music};
    nf_error problem;
    for (uint32_t i = 0; i < NFI_CUE_COUNT; i++) {
        if (!cues[i]) continue;
        shell->cues[i] = nf_sound_load(shell->audio, nf_asset_path("%s", cues[i]).text, &problem);
        if (!NF_HANDLE_SET(shell->cues[i])) nfi_shell_report(shell, &problem);
    }
    for (uint32_t i = 0; i < NF_COUNT(pieces); i++) {
        if (!pieces[i]) continue;
        *loaded[i] = nf_music_load(shell->audio, nf_asset_path("%s", pieces[i]).text, &problem);
        if (!NF_HANDLE_SET(*loaded[i])) nfi_shell_report(shell, &problem);
    }
    nfi_shell_apply_volumes(shell);
}

static bool load_game(nf_shell *shell, nf_error *err) {
    nf_game *game = &shell->game;
    game->data = calloc(1, shell->desc->data_size + 1);
    if (!game->data) return nfi_fail_memory(err);
    if (game->device) game->canvas = nf_canvas_create(game->device, game->log, err);
    if (game->device && !game->canvas) return false;
    if (shell->audio) load_theme_sounds(shell);
    shell->loaded = true;
    nf_fail(err, NF_ERR_ARGUMENT, "the game could not load"); // For a game that gives no cause.
    return !shell->desc->load || shell->desc->load(game, err);
}

// From the file that --replay or --load names.
static bool begin_from_file(nf_shell *shell, nfi_round_kind kind, const char *path, nf_error *err) {
    shell->origin = nfi_save_origin(shell->replay.setup, path);
    shell->is_trial = kind == NFI_ROUND_PLAYED;
    if (nfi_round_start(shell, kind, &shell->replay, NULL, err)) return true;
    return !err->file[0] && nf_error_locate(err, path, 0, 0);
}

static bool begin(nf_shell *shell, nf_error *err) {
    const nf_options *options = &shell->options;
    if (options->replay) return begin_from_file(shell, NFI_ROUND_REPLAYED, options->replay, err);
    if (shell->plan.load) return begin_from_file(shell, NFI_ROUND_PLAYED, shell->plan.load, err);
    if (shell->preview || (shell->has_menus && !shell->plan.play && !options->autoplay)) {
        nfi_shell_show_title(shell);
        return true;
    }
    nfi_recording from = {.setup = nfi_round_setup(shell, shell->plan.setup.mode)};
    from.setup.seed = shell->plan.setup.seed;
    shell->origin = nfi_save_origin(from.setup, "flags");
    return nfi_round_start(shell, NFI_ROUND_PLAYED, &from, NULL, err);
}

static void measure_picture(nf_game *game, nf_size size) {
    game->size = size.width && size.height ? size : (nf_size){NFI_USUAL_WIDTH, NFI_USUAL_HEIGHT};
    game->aspect = (float)game->size.width / (float)game->size.height;
}

static bool set_up(nf_shell *shell, const nf_shell_desc *desc, nf_error *err) {
    const nf_options *options = &shell->options;
    if (options->autoplay && !shell->desc->bot)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "this game has no bot to play it");
    if (!nfi_preferences_init(&shell->preferences, shell->desc, err) || !nfi_menu_init(&shell->menu, err))
        return false;
    if (options->replay &&
        !nfi_recording_read(&shell->replay, NFI_RECORDING_REPLAY, shell->desc, options->replay, err))
        return false;
    if (shell->plan.load &&
        !nfi_recording_read(&shell->replay, NFI_RECORDING_SAVE, shell->desc, shell->plan.load, err))
        return false;
    read_store(shell, desc->data_folder);
    return load_game(shell, err) && (!options->record || nf_file_check_output(options->record, err)) &&
           begin(shell, err);
}

nf_shell *nfi_shell_launch(const nf_shell_desc *desc, const nfi_launch_plan *plan, const nf_frame *frame,
                           nf_error *err) {
    nf_shell *shell = calloc(1, sizeof *shell);
    if (!shell) return nfi_fail_memory(err), NULL;
    shell->desc = desc->game;
    shell->plan = *plan;
    shell->options = *frame->options;
    shell->preview = desc->preview;
    shell->hosted = desc->hosted;
    shell->has_menus = !desc->preview && (desc->menus || !frame->options->headless);
    if (desc->preview) {
        shell->options.record = shell->options.replay = NULL;
        shell->options.autoplay = false;
    } else {
        shell->window = frame->window;
        shell->audio = desc->audio;
    }
    shell->seeds = nf_random_seeded(plan->setup.seed);
    shell->store.log = (nf_log){hear_warning, shell};
    shell->game = (nf_game){.log = frame->log,
                            .options = &shell->options,
                            .settings = shell->settings,
                            .device = frame->device,
                            .audio = shell->audio,
                            .input = &no_input};
    measure_picture(&shell->game, frame->size);
    nf_error problem;
    if (set_up(shell, desc, &problem)) return shell;
    nfi_shell_fail(shell, &problem);
    nf_shell_close(shell, NULL, err);
    return NULL;
}

nf_shell *nf_shell_open(const nf_shell_desc *desc, const nf_frame *frame, nf_error *err) {
    if (!nfi_shell_check(desc->game, err)) return NULL;
    nfi_launch_plan plan = nfi_shell_plan(desc->game, frame->options);
    // Tests and contact sheets come out alike on every run.
    if (!plan.has_seed && frame->options->headless && (desc->menus || desc->preview)) plan.setup.seed = 1;
    return nfi_shell_launch(desc, &plan, frame, err);
}

static void capture_mouse(nf_shell *shell, bool wanted) {
    if (shell->window && wanted != shell->mouse_captured) nf_window_capture_mouse(shell->window, wanted);
    shell->mouse_captured = wanted;
}

bool nf_shell_close(nf_shell *shell, nf_game_result *result, nf_error *err) {
    if (!shell) return true;
    if (!shell->failed && !shell->status.over && nfi_saves_automatic(shell)) nfi_saves_write(shell, false);
    nfi_round_end(shell);
    shell->preferences_changed |= shell->preferences_unsaved;
    nfi_shell_keep_preferences(shell);
    if (shell->unsaved_scores.count) nfi_shell_keep_scores(shell);
    capture_mouse(shell, false);
    shell->game.audio = shell->audio;
    if (shell->loaded && shell->desc->unload) shell->desc->unload(&shell->game);
    for (uint32_t i = 0; i < NFI_CUE_COUNT; i++) nf_sound_destroy(shell->audio, shell->cues[i]);
    nf_music_destroy(shell->audio, shell->title_music);
    nf_music_destroy(shell->audio, shell->music);
    nf_canvas_destroy(shell->game.canvas);
    nfi_recording_free(&shell->replay);
    bool failed = shell->failed;
    if (failed && err) *err = shell->error;
    if (result) *result = shell->result;
    nf_bytes_free(&shell->game.level);
    free(shell->saves.items);
    free(shell->unsaved_scores.items);
    free(shell->scores.items);
    free(shell->game.data);
    free(shell);
    return !failed;
}

nf_screen nf_shell_screen(const nf_shell *shell) {
    if (!shell) return NF_SCREEN_CLOSED;
    return shell->failed ? NF_SCREEN_CLOSED : nfi_menu_screen(&shell->menu);
}

const nf_game *nf_shell_game(const nf_shell *shell) { return shell ? &shell->game : NULL; }

static bool person_is_playing(const nf_shell *shell) {
    return nf_shell_screen(shell) == NF_SCREEN_PLAY && shell->round == NFI_ROUND_PLAYED &&
           !shell->game.is_bot[0];
}

// Notes which device the player is on, and pauses if they have lost hold of the game.
static void watch_devices(nf_shell *shell, const nf_input *input) {
    nf_binding touched = nf_binding_detect(input, &shell->last_input);
    if (touched.kind) shell->on_pad = nfi_binding_on_pad(touched);
    bool lost = input->focus_lost;
    for (uint32_t pad = 0; pad < NF_MAX_PADS; pad++) {
        const nf_pad *before = &shell->last_input.pads[pad];
        if (before->connected == input->pads[pad].connected) continue;
        lost |= before->connected;
        if (before->connected) shell->on_pad = false;
        nf_game_notify(&shell->game, "%s %s", input->pads[pad].name[0] ? input->pads[pad].name : "Gamepad",
                       before->connected ? "disconnected" : "connected");
    }
    if (lost && person_is_playing(shell)) nfi_menu_open(shell, NF_SCREEN_PAUSE);
}

static void update_view(nf_shell *shell, const nf_frame *frame) {
    bool playing = nf_shell_screen(shell) == NF_SCREEN_PLAY;
    shell->game.is_paused = shell->round == NFI_ROUND_BACKDROP ? shell->status.over : !playing;
    shell->game.input = playing ? frame->input : &no_input;
    shell->game.seconds = frame->seconds;
    shell->game.delta = frame->delta;
}

void nf_shell_tick(nf_shell *shell, const nf_frame *frame) {
    if (!shell) return;
    if (nf_shell_screen(shell) == NF_SCREEN_CLOSED) return;
    if (!shell->preview) measure_picture(&shell->game, frame->size);
    if (shell->notice_ticks) shell->notice_ticks--;
    bool in_menu = false;
    if (shell->has_menus) {
        watch_devices(shell, frame->input);
        in_menu = nfi_menu_tick(shell, frame->input);
        shell->last_input = *frame->input;
    }
    update_view(shell, frame);
    if (shell->round == NFI_ROUND_BACKDROP || (!in_menu && nf_shell_screen(shell) == NF_SCREEN_PLAY))
        nfi_round_tick(shell, frame);
    shell->game.input = &no_input;
    shell->ticked = true;
    capture_mouse(shell, person_is_playing(shell) && shell->status.capture_mouse);
}

void nf_shell_draw(nf_shell *shell, const nf_frame *frame, nf_texture target) {
    if (!shell) return;
    nf_game *game = &shell->game;
    if (!game->device) return;
    nf_device_begin_pass(
        game->device,
        &(nf_pass_desc){.target = target, .clear_color = nfi_menu_palette(shell->desc).background});
    measure_picture(game, nf_device_size(game->device));
    update_view(shell, frame);
    game->target = target;
    game->alpha = game->is_paused ? 1 : frame->alpha;
    // A tick takes all the motion there has been.
    game->pending_look = shell->ticked || !person_is_playing(shell)
                             ? (nf_vec2){0}
                             : nf_vec2_add(game->pending_look, frame->input->mouse_motion);
    shell->ticked = false;
    if (shell->round != NFI_ROUND_NONE && shell->desc->draw)
        shell->desc->draw(game);
    else if (shell->desc->draw_backdrop)
        shell->desc->draw_backdrop(game);
    game->input = &no_input;
    nf_error problem;
    if (!shell->preview && !nfi_menu_draw(shell, &problem)) nfi_shell_fail(shell, &problem);
}
