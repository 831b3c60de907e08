#include "launcher/launcher_visit.h"

#include "viewer/viewer.h"

#include <ninefold/shell.h>

static void play(nf_app *app, nf_shell *shell) {
    const nf_frame *frame = nf_app_frame(app);
    while (nf_shell_screen(shell) != NF_SCREEN_CLOSED && nf_app_poll(app)) {
        while (nf_app_tick(app)) nf_shell_tick(shell, frame);
        if (nf_app_begin_frame(app)) nf_shell_draw(shell, frame, (nf_texture){0});
        nf_app_end_frame(app);
    }
}

// The sound device closes with the game, so that none of its music or volumes outlast it.
static bool visit_game(nf_app *app, const nf_game_desc *game, nf_error *err) {
    const nf_frame *frame = nf_app_frame(app);
    nf_audio *audio = nf_audio_open(&(nf_audio_desc){.log = frame->log});
    nf_shell *shell =
        nf_shell_open(&(nf_shell_desc){.game = game, .audio = audio, .hosted = true}, frame, err);
    if (shell) {
        nf_window_set_title(frame->window, game->title);
        play(app, shell);
    }
    bool done = shell && nf_shell_close(shell, NULL, err);
    nf_audio_close(audio);
    return done;
}

bool visit_file(nf_app *app, const char *path, nf_options pose, nf_error *err) {
    const nf_frame *frame = nf_app_frame(app);
    viewer view = {.settings = {.options = pose, .request = {path}}, .overlay.hosted = true};
    bool started = viewer_start(&view, frame, err);
    for (bool staying = started; staying && nf_app_poll(app); nf_app_end_frame(app))
        if (nf_app_begin_frame(app)) staying = viewer_draw(&view, frame);
    viewer_stop(&view);
    return started;
}

bool visit_exhibit(nf_app *app, const exhibit *chosen, nf_error *err) {
    if (chosen->game) return visit_game(app, chosen->game, err);
    return visit_file(app, nf_asset_path("%s", chosen->asset).text, chosen->pose, err);
}
