// Opens, steps, draws and closes a game with its menus.
#include "shell/shell.h"

#include "core/error.h"
#include "shell/play/notices.h"
#include "shell/play/rounds.h"
#include "shell/play/saves.h"

#include <ninefold/clock.h>

#include <stdlib.h>
#include <time.h>

static const nf_input no_input;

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
    nfi_launch_plan plan = {.setup = {.seed = options->has_seed ? options->seed : nfi_draw_seed(&chance),
                                      .difficulty = NF_NORMAL},
                            .has_seed = options->has_seed};
    for (size_t i = 0; i < game->setting_count; i++) plan.setup.settings[i] = nfi_setting_of(game, i).initial;
    return plan;
}

// From the file that --replay or --load names.
static bool begin_from_file(nfi_play *play, nfi_round_kind kind, const char *path, nf_error *err) {
    play->origin = nfi_save_origin(play->opened.setup, path);
    play->is_trial = kind == NFI_ROUND_PLAYED;
    if (nfi_play_start(play, kind, &play->opened, NULL, err)) return true;
    return !err->file[0] && nf_error_locate(err, path, 0, 0);
}

// The round that the flags ask for.
static bool begin_round(nfi_play *play, nf_error *err) {
    if (play->options.replay) return begin_from_file(play, NFI_ROUND_REPLAYED, play->options.replay, err);
    if (play->plan.load) return begin_from_file(play, NFI_ROUND_PLAYED, play->plan.load, err);
    nf_game_setup setup = nfi_play_setup(play, play->plan.setup.mode);
    setup.seed = play->plan.setup.seed;
    play->origin = nfi_save_origin(setup, "flags");
    return nfi_play_start_new(play, setup, err);
}

static bool begin(nf_shell *shell, nf_error *err) {
    nfi_play *play = &shell->play;
    bool asks_for_round =
        play->plan.play || play->plan.load || play->options.replay || play->options.autoplay;
    if (play->preview || (play->has_menus && !asks_for_round)) {
        nfi_menu_show_title(&shell->menu);
        return true;
    }
    if (!begin_round(play, err)) return false;
    nfi_menu_reset(&shell->menu, NF_SCREEN_PLAY);
    return true;
}

static void measure_picture(nf_game *game, nf_size size) {
    game->size = size.width && size.height ? size : (nf_size){NFI_USUAL_WIDTH, NFI_USUAL_HEIGHT};
    game->aspect = (float)game->size.width / (float)game->size.height;
}

nf_shell *nfi_shell_launch(const nf_shell_desc *desc, const nfi_launch_plan *plan, const nf_frame *frame,
                           nf_error *err) {
    nf_shell *shell = calloc(1, sizeof *shell);
    if (!shell) return nfi_fail_memory(err), NULL;
    nfi_play *play = &shell->play;
    play->game.input = &no_input;
    measure_picture(&play->game, frame->size);
    nf_error problem;
    if (nfi_play_open(play, desc, plan, frame, &problem) && nfi_menu_init(&shell->menu, play, &problem) &&
        begin(shell, &problem))
        return shell;
    nfi_play_fail(play, &problem);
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
    if (shell->play.window && wanted != shell->mouse_captured)
        nf_window_capture_mouse(shell->play.window, wanted);
    shell->mouse_captured = wanted;
}

bool nf_shell_close(nf_shell *shell, nf_game_result *result, nf_error *err) {
    if (!shell) return true;
    capture_mouse(shell, false);
    bool done = nfi_play_close(&shell->play, result, err);
    free(shell);
    return done;
}

nf_screen nf_shell_screen(const nf_shell *shell) {
    if (!shell) return NF_SCREEN_CLOSED;
    return shell->play.failed ? NF_SCREEN_CLOSED : nfi_menu_screen(&shell->menu);
}

const nf_game *nf_shell_game(const nf_shell *shell) { return shell ? &shell->play.game : NULL; }

static bool person_is_playing(const nf_shell *shell) {
    return nf_shell_screen(shell) == NF_SCREEN_PLAY && shell->play.round.kind == NFI_ROUND_PLAYED &&
           !shell->play.game.is_bot[0];
}

// Notes which device the player is on, and pauses if they have lost hold of the game.
static void watch_devices(nf_shell *shell, const nf_input *input) {
    nf_binding touched = nf_binding_detect(input, &shell->menu.last_input);
    if (touched.kind) shell->play.on_pad = nfi_binding_on_pad(touched);
    bool lost = input->focus_lost;
    for (uint32_t pad = 0; pad < NF_MAX_PADS; pad++) {
        const nf_pad *before = &shell->menu.last_input.pads[pad];
        if (before->connected == input->pads[pad].connected) continue;
        lost |= before->connected;
        if (before->connected) shell->play.on_pad = false;
        nf_game_notify(&shell->play.game, "%s %s",
                       input->pads[pad].name[0] ? input->pads[pad].name : "Gamepad",
                       before->connected ? "disconnected" : "connected");
    }
    if (lost && person_is_playing(shell)) nfi_menu_open(&shell->menu, NF_SCREEN_PAUSE);
}

static void update_view(nf_shell *shell, const nf_frame *frame) {
    bool playing = nf_shell_screen(shell) == NF_SCREEN_PLAY;
    shell->play.game.is_paused =
        shell->play.round.kind == NFI_ROUND_BACKDROP ? shell->play.round.status.over : !playing;
    shell->play.game.input = playing ? frame->input : &no_input;
    shell->play.game.seconds = frame->seconds;
    shell->play.game.delta = frame->delta;
}

static void show_end(nf_shell *shell) {
    if (shell->play.has_next && nfi_saves_automatic(&shell->play)) nfi_saves_write(&shell->play, false);
    nfi_menu_reset(&shell->menu, shell->play.has_menus ? NF_SCREEN_OVER : NF_SCREEN_CLOSED);
}

void nf_shell_tick(nf_shell *shell, const nf_frame *frame) {
    if (!shell) return;
    if (nf_shell_screen(shell) == NF_SCREEN_CLOSED) return;
    if (!shell->play.preview) measure_picture(&shell->play.game, frame->size);
    if (shell->play.notice_ticks) shell->play.notice_ticks--;
    bool in_menu = false;
    if (shell->play.has_menus) {
        watch_devices(shell, frame->input);
        in_menu = nfi_menu_tick(&shell->menu, frame->input);
    }
    update_view(shell, frame);
    bool runs = shell->play.round.kind == NFI_ROUND_BACKDROP ||
                (!in_menu && nf_shell_screen(shell) == NF_SCREEN_PLAY);
    if (runs && nfi_play_tick(&shell->play, frame->input)) show_end(shell);
    shell->play.game.input = &no_input;
    shell->ticked = true;
    capture_mouse(shell, person_is_playing(shell) && shell->play.round.status.capture_mouse);
}

void nf_shell_draw(nf_shell *shell, const nf_frame *frame, nf_texture target) {
    if (!shell) return;
    nf_game *game = &shell->play.game;
    if (!game->device) return;
    nf_device_begin_pass(
        game->device,
        &(nf_pass_desc){.target = target, .clear_color = nfi_menu_palette(shell->play.desc).background});
    measure_picture(game, nf_device_size(game->device));
    update_view(shell, frame);
    game->target = target;
    game->alpha = game->is_paused ? 1 : frame->alpha;
    // A tick takes all the motion there has been.
    game->pending_look = shell->ticked || !person_is_playing(shell)
                             ? (nf_vec2){0}
                             : nf_vec2_add(game->pending_look, frame->input->mouse_motion);
    shell->ticked = false;
    if (shell->play.round.kind != NFI_ROUND_NONE && shell->play.desc->draw)
        shell->play.desc->draw(game);
    else if (shell->play.desc->draw_backdrop)
        shell->play.desc->draw_backdrop(game);
    game->input = &no_input;
    nf_error problem;
    if (!shell->play.preview && !nfi_menu_draw(&shell->menu, &problem)) nfi_play_fail(&shell->play, &problem);
}
