// Loads what is shown and heard, and puts a frame together.
#include "../game.h"

#include <ninefold/asset.h>

bool pool_view_load(const nf_game *game, nf_error *err) {
    static const char *const names[POOL_SOUNDS] = {"cue",  "ball_soft", "ball_hard", "cushion", "pocket",
                                                   "rack", "foul",      "win",       "lose"};
    pool_view *view = &((pool_session *)game->data)->view;
    view->controls.on_mouse = true;
    view->camera = (pool_camera){.free = {{0, 0.05f, 0}, 0.6f, 0.42f, 2.9f, 0.78f}, .cue_pitch = 0.3f};
    for (size_t i = 0; game->audio && i < POOL_SOUNDS; i++) {
        view->sounds[i] = nf_sound_load(game->audio, nf_asset_path("pool/sounds/%s.wav", names[i]).text, err);
        if (!NF_HANDLE_SET(view->sounds[i])) return false;
    }
    if (game->device && !pool_stage_load(&view->stage, game->device, game->log, err)) return false;
    view->camera.now = view->camera.free;
    return true;
}

void pool_view_unload(const nf_game *game) {
    pool_view *view = &((pool_session *)game->data)->view;
    for (size_t i = 0; i < POOL_SOUNDS; i++) nf_sound_destroy(game->audio, view->sounds[i]);
    if (game->device) pool_stage_unload(&view->stage, game->device);
}

void pool_view_start(const nf_game *game) {
    pool_session *self = game->data;
    pool_view *view = &self->view;
    pool_reel_start(&view->reel, game->setup.seed);
    view->controls.drag = POOL_DRAG_NONE;
    view->controls.carried = POOL_CUE_BALL;
    view->grips[0] = view->grips[1] = self->match.grip;
    view->phase = POOL_AIMING;
    view->announced_at = game->seconds;
    nf_sound_play(game->audio, view->sounds[POOL_SOUND_RACK], NULL);
}

static void sound_verdict(const nf_game *game) {
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    bool lost = self->mode == POOL_AGAINST_BOT && match->rack.winner == 1;
    if (match->phase == POOL_DECIDED)
        nf_sound_play(game->audio, self->view.sounds[lost ? POOL_SOUND_LOSE : POOL_SOUND_WIN], NULL);
    else if (match->verdict.foul)
        nf_sound_play(game->audio, self->view.sounds[POOL_SOUND_FOUL], NULL);
}

void pool_view_react(const nf_game *game) {
    pool_session *self = game->data;
    pool_view *view = &self->view;
    const pool_match *match = &self->match;
    bool changed = view->phase != match->phase;
    view->grips[0] = changed ? match->grip : view->grips[1];
    view->grips[1] = match->grip;
    if (changed && view->phase == POOL_PLAYING) sound_verdict(game);
    if (changed && view->phase == POOL_ASKING && match->rack.breaking)
        nf_sound_play(game->audio, view->sounds[POOL_SOUND_RACK], NULL);
    if (changed && (view->phase == POOL_PLAYING || view->phase == POOL_ASKING))
        view->announced_at = game->seconds;
    view->phase = match->phase;
}

static pool_grip grip_now(const pool_view *view, float alpha) {
    pool_grip from = view->grips[0], to = view->grips[1];
    return (pool_grip){from.heading + alpha * nf_wrap_angle(to.heading - from.heading),
                       nf_lerp(from.elevation, to.elevation, alpha), nf_lerp(from.power, to.power, alpha),
                       nf_lerp(from.left, to.left, alpha), nf_lerp(from.up, to.up, alpha)};
}

void pool_view_draw(const nf_game *game) {
    pool_session *self = game->data;
    pool_view *view = &self->view;
    const pool_match *match = &self->match;
    pool_grip grip = grip_now(view, game->alpha);
    // A button that comes up behind a menu must not let go of the cue.
    if (game->is_paused) view->controls.drag = POOL_DRAG_NONE;
    pool_reel_follow(&view->reel, match, game->alpha, game->audio, view->sounds);
    pool_cue cue = pool_cue_now(match, grip, game->alpha, view->reel.figures);
    pool_camera_move(game, grip.heading, cue.elevation);
    nf_audio_set_listener(game->audio, pool_camera_get(game));
    nf_error err;
    bool drawn = pool_stage_draw(game, &cue, &err);
    bool has_hud = drawn && !game->is_backdrop;
    pool_forecast forecast = {0};
    if (has_hud && match->phase == POOL_AIMING) forecast = pool_foresee(&match->rack, pool_grip_stroke(grip));
    if (has_hud) pool_guide_draw_lines(game, &forecast);
    if (drawn && game->settings[POOL_SETTING_SMOOTH_EDGES]) nf_device_smooth_edges(game->device);
    if (has_hud) {
        nf_canvas_begin(game->canvas, &(nf_canvas_view){.size = POOL_SCREEN});
        pool_guide_draw_marks(game, &forecast);
        pool_hud_draw(game);
        drawn = nf_canvas_end(game->canvas, &err);
    }
    if (!drawn && !view->has_failed) nf_warn(game->log, err.file, err.line, "%s", err.cause);
    view->has_failed = !drawn;
}
