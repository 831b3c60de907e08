// The marks on the table. They are drawn over the picture, so that they stay thin and smooth at any distance.
#include "../game.h"

#define BALL_RADIUS ((float)POOL_BALL_RADIUS)
#define OBJECT_LINE 0.42

static const nf_color CHALK = {1, 1, 1, 0.8f}, GOLD = {1, 0.84f, 0.36f, 0.95f},
                      WRONG = {1, 0.36f, 0.3f, 0.95f};

static void draw_stretch(const nf_game *game, pool_vec from, pool_vec to, double height, nf_color color) {
    nf_vec2 a, b;
    if (pool_camera_project(game, pool_to_world(from, height), &a) &&
        pool_camera_project(game, pool_to_world(to, height), &b))
        nf_canvas_line(game->canvas, a, b, 1.7f, color);
}

typedef struct {
    nf_vec2 centre;
    float radius;
} disc;

// A ball there, as it is seen. Its radius is zero if it is not.
static disc outline_of(const nf_game *game, pool_vec place) {
    nf_vec3 centre = pool_to_world(place, POOL_BALL_RADIUS);
    disc seen = {0};
    nf_vec2 top;
    if (pool_camera_project(game, centre, &seen.centre) &&
        pool_camera_project(game, nf_vec3_add_scaled(centre, pool_camera_get(game).up, BALL_RADIUS), &top))
        seen.radius = nf_vec2_length(nf_vec2_sub(top, seen.centre));
    return seen;
}

static bool covers(disc ball, nf_vec2 point) {
    return nf_vec2_length(nf_vec2_sub(point, ball.centre)) < ball.radius;
}

// Leaves out what lies within the balls at its ends, and with `fades` thins away towards the last.
static void draw_trail(const nf_game *game, const pool_trail *trail, disc first, disc last, nf_color color,
                       bool fades) {
    enum { PIECES = 10 };
    double whole = 0, done = 0;
    for (uint32_t i = 1; i < trail->count; i++) whole += vec_distance(trail->points[i - 1], trail->points[i]);
    nf_vec2 pen = {0};
    bool pen_is_down = false;
    for (uint32_t i = 0; i < trail->count; i++) {
        pool_vec from = trail->points[i ? i - 1 : 0], span = vec_sub(trail->points[i], from);
        uint32_t pieces = 1 + (uint32_t)(PIECES * vec_length(span) / fmax(whole, 1e-6));
        for (uint32_t piece = 1; piece <= pieces; piece++) {
            nf_vec2 to, start = pen;
            bool seen = pool_camera_project(
                game, pool_to_world(vec_add_scaled(from, span, (double)piece / pieces), POOL_BALL_RADIUS),
                &to);
            bool drawn = pen_is_down && seen && !covers(first, to) && !covers(last, start);
            pen_is_down = seen;
            done += vec_length(span) / pieces;
            if (seen) pen = to;
            if (!drawn) continue;
            nf_vec2 way = nf_vec2_sub(to, start);
            way = nf_vec2_scale(way, 1 / nf_max(nf_vec2_length(way), 1e-3f));
            if (covers(first, start)) start = nf_vec2_add(first.centre, nf_vec2_scale(way, first.radius));
            if (covers(last, to)) to = nf_vec2_sub(last.centre, nf_vec2_scale(way, last.radius));
            nf_canvas_line(game->canvas, start, to, 1.7f,
                           nf_color_fade(color, fades ? (float)(1.1 - done / whole) : 1));
        }
    }
}

static void ring(const nf_game *game, disc seen, float margin, float width, nf_color color) {
    if (seen.radius > 0)
        nf_canvas_arc(game->canvas, seen.centre, seen.radius + margin, 0, 2 * NF_PIF, width, color);
}

static void draw_aim_line(const nf_game *game, const pool_match *match, const pool_forecast *forecast) {
    const pool_rack *rack = &match->rack;
    if (!forecast->approach.count) return;
    bool wrong = forecast->ball && !pool_set_has(pool_legal_balls(rack), forecast->ball) &&
                 !(match->declared && rack->may_push_out);
    disc ghost = outline_of(game, forecast->approach.points[forecast->approach.count - 1]), none = {0};
    draw_trail(game, &forecast->approach, outline_of(game, rack->places[POOL_CUE_BALL]), ghost, CHALK, false);
    nf_canvas_circle(game->canvas, ghost.centre, ghost.radius, nf_color_fade(wrong ? WRONG : CHALK, 0.2f));
    ring(game, ghost, 0, 1.6f, wrong ? WRONG : CHALK);
    for (int32_t side = -1; wrong && side <= 1; side += 2) {
        nf_vec2 arm = {0.7f * ghost.radius, 0.7f * ghost.radius * (float)side};
        nf_canvas_line(game->canvas, nf_vec2_sub(ghost.centre, arm), nf_vec2_add(ghost.centre, arm), 1.8f,
                       WRONG);
    }
    if (wrong) return;
    draw_trail(game, &forecast->rebound, ghost, none, CHALK, true);
    if (!forecast->ball) return;
    pool_vec ball = rack->places[forecast->ball];
    pool_trail sent = {{ball, vec_add_scaled(ball, forecast->direction, OBJECT_LINE)}, 2};
    draw_trail(game, &sent, outline_of(game, ball), none, GOLD, true);
}

// The called ball's picture hangs over its pocket.
static void draw_call(const nf_game *game, pool_call call) {
    nf_vec2 foot;
    if (!call.ball ||
        !pool_camera_project(game, pool_to_world(POOL_POCKET_LIST[call.pocket].centre, 0.045), &foot))
        return;
    nf_vec2 badge = {foot.x, foot.y - (pool_camera_is_overhead(game) ? 0.0f : 30.0f)};
    nf_canvas_polygon(game->canvas,
                      (nf_vec2[]){foot, {badge.x - 9, badge.y + 11}, {badge.x + 9, badge.y + 11}}, 3, GOLD);
    nf_canvas_circle(game->canvas, badge, 15, GOLD);
    pool_hud_ball(game, call.ball, badge, 26, 1);
}

static void draw_placing(const nf_game *game, const pool_session *self) {
    const pool_rack *rack = &self->match.rack;
    uint32_t ball = rack->game == POOL_PRACTICE ? self->view.controls.carried : POOL_CUE_BALL;
    if (rack->hand == POOL_HAND_BEHIND_STRING)
        draw_stretch(game, (pool_vec){POOL_HEAD_STRING, -POOL_HALF_WIDTH},
                     (pool_vec){POOL_HEAD_STRING, POOL_HALF_WIDTH}, 0, CHALK);
    if (pool_set_has(rack->on_table, ball))
        ring(game, outline_of(game, rack->places[ball]), 7 + 1.5f * (float)nf_sin(5 * game->seconds), 2.5f,
             GOLD);
}

// As a turn starts, and while the ball is in hand, the balls that may be hit are ringed.
static void draw_legal_balls(const nf_game *game, const pool_match *match) {
    const float shown_ticks = 150;
    pool_ball_set legal = pool_legal_balls(&match->rack);
    float opacity =
        match->phase == POOL_PLACING ? 1 : nf_clamp((shown_ticks - (float)match->ticks) / 40, 0, 1);
    if (match->rack.breaking || (match->rack.game != POOL_NINE_BALL && !match->rack.groups[0]) ||
        opacity == 0)
        return;
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++)
        if (pool_set_has(legal, ball))
            ring(game, outline_of(game, match->rack.places[ball]), 4, 1.5f,
                 nf_color_fade(CHALK, 0.8f * opacity));
}

void pool_guide_draw(const nf_game *game, const pool_forecast *forecast) {
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    bool person = pool_person_plays(game), aiming = match->phase == POOL_AIMING;
    if (match->phase == POOL_PLACING) draw_placing(game, self);
    if (person && (aiming || match->phase == POOL_PLACING)) draw_legal_balls(game, match);
    if (person && aiming && (game->settings[POOL_SETTING_AIM_LINE] != 0) != self->view.controls.line_flipped)
        draw_aim_line(game, match, forecast);
    pool_call call = match->phase == POOL_PLAYING ? match->call : pool_match_call(match, forecast);
    bool has_called = match->phase == POOL_PLAYING || (aiming && (person || match->chosen_ball));
    if (has_called && pool_set_has(pool_legal_balls(&match->rack), call.ball)) draw_call(game, call);
}
