// Sets the stage for a frame, and draws its parts in order.
#include "session.h"
#include "stage.h"

enum { LEAST_WIDTH = 1100, TITLE_MENU_WIDTH = 560 };

// In the middle, but clear of the title's menu. A launcher's preview has a target of its own, and no menu.
static float shaft_left(const nf_game *game, nf_rect bounds) {
    const float least_wall = 40;
    float centred = (LEAST_WIDTH - LEAP_STAGE_SIDE) / 2.0f;
    if (!game->is_backdrop || NF_HANDLE_SET(game->target)) return centred;
    return nf_clamp(bounds.x + TITLE_MENU_WIDTH, centred,
                    bounds.x + bounds.width - LEAP_STAGE_SIDE - least_wall);
}

static void draw_shaft(leap_stage *stage, nf_vec2 corner) {
    float jolt = stage->game->settings[LEAP_SHAKE] ? leap_since(stage, stage->view->round.shaken, 0.3f) : 0;
    corner.x += 9 * jolt * jolt * nf_sinf(70 * stage->now);
    nf_canvas_set_transform(stage->canvas, corner, 1);
    stage->bounds = nf_canvas_bounds(stage->canvas);
    leap_draw_caverns(stage);
    if (jolt > 0)
        nf_canvas_rect(stage->canvas, (nf_rect){0, 0, LEAP_STAGE_SIDE, LEAP_STAGE_SIDE},
                       nf_color_fade(nf_color_hex(LEAP_RED), 0.25f * jolt));
    leap_draw_platforms(stage);
    leap_draw_pit(stage);
    leap_draw_walls(stage);
    leap_draw_heroes(stage);
    leap_draw_ceiling(stage);
    leap_draw_effects(stage, corner);
    leap_draw_surround(stage);
}

void leap_view_draw(leap_view *view, const leap_world *world, const nf_game *game) {
    if (world->ending_ticks >= LEAP_ENDING_TICKS) view->round.overtime += game->delta;
    leap_stage stage = {.game = game,
                        .canvas = game->canvas,
                        .view = view,
                        .world = world,
                        .now = leap_seconds(world->ticks) + (game->alpha - 1) / NF_TICKS_PER_SECOND +
                               view->round.overtime,
                        .scroll = nf_lerp(view->round.scroll_before, view->round.scroll_after, game->alpha)};
    leap_effects_set_time(&view->effects, stage.now);
    nf_canvas_begin(stage.canvas, &(nf_canvas_view){.size = {LEAST_WIDTH, LEAP_STAGE_SIDE}});
    nf_vec2 corner = {shaft_left(game, nf_canvas_bounds(stage.canvas)), 0};
    draw_shaft(&stage, corner);
    nf_canvas_set_transform(stage.canvas, corner, 1);
    stage.bounds = nf_canvas_bounds(stage.canvas);
    if (!game->is_backdrop) leap_draw_hud(&stage, corner);
    nf_canvas_end(stage.canvas, NULL);
}
