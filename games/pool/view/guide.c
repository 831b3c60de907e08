// The marks that help a player: the aim line, the ghost ball, the balls that may be hit and the call.
#include "../game.h"

#define OBJECT_LINE 0.5
#define RING_LIFT 0.001

enum { RING_STEPS = 28 };

static const nf_color CHALK = {1, 1, 1, 0.85f}, GOLD = {1, 0.84f, 0.36f, 1}, WRONG = {1, 0.36f, 0.3f, 0.95f};

typedef struct {
    nf_color color;
    double height;
    float width; // In the screen's units, at any distance.
    bool fades;  // Towards its end.
} pen;

// A ribbon that faces the camera. Balls and cushions hide it as they should.
static void draw_trail(const nf_game *game, const pool_trail *trail, pen style) {
    if (trail->count < 2) return;
    nf_vec3 eye = pool_camera_get(game).eye;
    nf_vertex edges[2 * POOL_TRAIL_POINTS], ribbon[POOL_QUAD * POOL_TRAIL_POINTS];
    double whole = 1e-9, done = 0;
    for (uint32_t i = 1; i < trail->count; i++) whole += vec_distance(trail->points[i - 1], trail->points[i]);
    for (uint32_t i = 0; i < trail->count; i++) {
        pool_vec before = trail->points[i ? i - 1 : 0],
                 after = trail->points[i + 1 < trail->count ? i + 1 : i];
        nf_vec3 at = pool_to_world(trail->points[i], style.height),
                across = nf_vec3_normalize(
                    nf_vec3_cross(pool_to_world(vec_unit(vec_sub(after, before)), 0), nf_vec3_sub(at, eye)));
        done += vec_distance(before, trail->points[i]);
        nf_rgba color = nf_rgba_from_color(
            nf_color_fade(style.color, style.fades ? (float)(1 - 0.85 * done / whole) : 1));
        float reach = 0.75f * style.width * pool_camera_unit_at(game, at);
        for (uint32_t side = 0; side < 2; side++)
            edges[2 * i + side] =
                (nf_vertex){.position = nf_vec3_add_scaled(at, across, side ? reach : -reach),
                            .color = color,
                            .uv = {0.5f, (float)side}};
    }
    uint32_t count = POOL_QUAD * (trail->count - 1);
    for (uint32_t i = 0; i < count; i++)
        ribbon[i] = edges[i / POOL_QUAD * 2 + POOL_QUAD_CORNERS[i % POOL_QUAD]];
    nf_material material = pool_soft_material(&((const pool_session *)game->data)->view.stage);
    nf_device_draw(game->device, &(nf_draw_desc){.vertices = ribbon, .count = count, .material = &material});
}

static void draw_ring(const nf_game *game, pool_vec centre, double radius, float width, nf_color color) {
    pool_trail circle = {.count = RING_STEPS + 1};
    for (uint32_t i = 0; i <= RING_STEPS; i++)
        circle.points[i] = vec_add_scaled(centre, vec_heading(2 * NF_PI * i / RING_STEPS), radius);
    draw_trail(
        game, &circle,
        (pen){color, RING_LIFT + 0.75 * width * pool_camera_unit_at(game, pool_to_world(centre, 0)), width});
}

static bool shows_aim(const nf_game *game, const pool_forecast *forecast) {
    const pool_session *self = game->data;
    return pool_person_plays(game) && forecast->approach.count &&
           (game->settings[POOL_SETTING_AIM_LINE] != 0) != self->view.controls.line_flipped;
}

static bool hits_wrong_ball(const pool_match *match, const pool_forecast *forecast) {
    return forecast->ball && !pool_set_has(pool_legal_balls(&match->rack), forecast->ball) &&
           !(match->declared && match->rack.may_push_out);
}

static void draw_aim_line(const nf_game *game, const pool_match *match, const pool_forecast *forecast) {
    draw_trail(game, &forecast->approach, (pen){CHALK, POOL_BALL_RADIUS, 2});
    if (hits_wrong_ball(match, forecast)) return;
    draw_trail(game, &forecast->rebound,
               (pen){.color = CHALK, .height = POOL_BALL_RADIUS, .width = 2, .fades = true});
    pool_vec ball = match->rack.places[forecast->ball];
    double length = fmin(OBJECT_LINE, pool_steps_to_rail(ball, forecast->direction, POOL_CUSHION_WIDTH));
    pool_trail sent = {{ball, vec_add_scaled(ball, forecast->direction, length)}, 2};
    if (forecast->ball)
        draw_trail(game, &sent,
                   (pen){.color = GOLD, .height = POOL_BALL_RADIUS, .width = 2.6f, .fades = true});
}

static void draw_placing(const nf_game *game, const pool_session *self) {
    static const pool_trail head_string = {
        {{POOL_HEAD_STRING, -POOL_HALF_WIDTH}, {POOL_HEAD_STRING, POOL_HALF_WIDTH}}, 2};
    const pool_rack *rack = &self->match.rack;
    uint32_t ball = rack->game == POOL_PRACTICE ? self->view.controls.carried : POOL_CUE_BALL;
    if (rack->hand == POOL_HAND_BEHIND_STRING) draw_trail(game, &head_string, (pen){CHALK, 4 * RING_LIFT, 2});
    if (pool_set_has(rack->on_table, ball))
        draw_ring(game, rack->places[ball], POOL_BALL_RADIUS * (1.75 + 0.15 * nf_sin(5 * game->seconds)), 3,
                  GOLD);
}

// As a turn starts, and while the ball is in hand, the balls that may be hit are ringed.
static void draw_legal_balls(const nf_game *game, const pool_match *match) {
    const float shown_ticks = 210;
    pool_ball_set legal = pool_legal_balls(&match->rack);
    float opacity =
        match->phase == POOL_PLACING ? 1 : nf_clamp((shown_ticks - (float)match->ticks) / 40, 0, 1);
    if (match->rack.breaking || (match->rack.game != POOL_NINE_BALL && !match->rack.groups[0]) ||
        opacity == 0)
        return;
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++)
        if (pool_set_has(legal, ball))
            draw_ring(game, match->rack.places[ball], 1.55 * POOL_BALL_RADIUS, 1.8f,
                      nf_color_fade(CHALK, 0.8f * opacity));
}

void pool_guide_draw_lines(const nf_game *game, const pool_forecast *forecast) {
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    if (match->phase == POOL_PLACING) draw_placing(game, self);
    if (pool_person_plays(game) && (match->phase == POOL_AIMING || match->phase == POOL_PLACING))
        draw_legal_balls(game, match);
    if (shows_aim(game, forecast)) draw_aim_line(game, match, forecast);
}

// It is crossed out where the hit would be a foul.
static void draw_ghost(const nf_game *game, pool_vec place, bool wrong) {
    nf_vec3 at = pool_to_world(place, POOL_BALL_RADIUS);
    nf_vec2 centre, top;
    if (!pool_camera_project(game, at, &centre) ||
        !pool_camera_project(game, nf_vec3_add_scaled(at, pool_camera_get(game).up, POOL_RADIUS), &top))
        return;
    float radius = nf_vec2_length(nf_vec2_sub(top, centre));
    nf_color color = wrong ? WRONG : CHALK;
    nf_canvas_circle(game->canvas, centre, radius, nf_color_fade(color, 0.2f));
    nf_canvas_arc(game->canvas, centre, radius, 0, 2 * NF_PIF, 1.6f, color);
    for (int32_t side = -1; wrong && side <= 1; side += 2) {
        nf_vec2 arm = {0.7f * radius, 0.7f * radius * (float)side};
        nf_canvas_line(game->canvas, nf_vec2_sub(centre, arm), nf_vec2_add(centre, arm), 1.8f, WRONG);
    }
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

void pool_guide_draw_marks(const nf_game *game, const pool_forecast *forecast) {
    const pool_match *match = &((const pool_session *)game->data)->match;
    if (shows_aim(game, forecast))
        draw_ghost(game, forecast->approach.points[forecast->approach.count - 1],
                   hits_wrong_ball(match, forecast));
    pool_call call = match->phase == POOL_PLAYING ? match->call : pool_match_call(match, forecast);
    bool has_called = match->phase == POOL_PLAYING ||
                      (match->phase == POOL_AIMING && (pool_person_plays(game) || match->chosen_ball));
    if (has_called && pool_set_has(pool_legal_balls(&match->rack), call.ball)) draw_call(game, call);
}
