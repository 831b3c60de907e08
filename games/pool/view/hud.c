// The players' plates, the gauges, the buttons and the referee's line.
#include "../game.h"

#include <stdio.h>

#define ANNOUNCEMENT_SECONDS 6.0

enum { ICON_TEXELS = 64 };

static const nf_color PANEL = {0.06f, 0.04f, 0.03f, 0.8f}, GOLD = {0.95f, 0.77f, 0.38f, 1},
                      CREAM = {0.98f, 0.95f, 0.89f, 1}, FAINT = {0.78f, 0.72f, 0.63f, 1},
                      DARK = {0.1f, 0.06f, 0.03f, 1}, ALARM = {1, 0.5f, 0.42f, 1};

static nf_text_style centred(float size, nf_color color) {
    return (nf_text_style){
        .size = size, .color = color, .align = NF_ALIGN_CENTER, .vertical_align = NF_ALIGN_CENTER};
}

static void draw_plate(nf_canvas *canvas, nf_rect rect, bool lit) {
    nf_canvas_panel(canvas, &(nf_panel){.rect = rect,
                                        .color = PANEL,
                                        .radius = 12,
                                        .border = lit ? 2 : 1,
                                        .border_color = nf_color_fade(GOLD, lit ? 1 : 0.25f)});
}

// A line of text on a dark band of its own width.
static void draw_band(nf_canvas *canvas, nf_vec2 centre, float size, nf_color color, const char *text) {
    nf_text_style style = centred(size, color);
    style.fit_width = 1000;
    float width = nf_canvas_measure(canvas, &style, text).x + 2 * size, height = 1.8f * size;
    nf_canvas_panel(canvas, &(nf_panel){.rect = {centre.x - width / 2, centre.y - height / 2, width, height},
                                        .color = PANEL,
                                        .radius = height / 2});
    nf_canvas_text(canvas, centre, &style, text);
}

void pool_hud_ball(const nf_game *game, uint32_t ball, nf_vec2 centre, float size, float opacity) {
    const pool_session *self = game->data;
    nf_canvas_sprite(game->canvas, &(nf_sprite){.sheet = {self->view.stage.icons, {ICON_TEXELS, ICON_TEXELS}},
                                                .frame = ball,
                                                .position = centre,
                                                .extent = nf_given_xy(size, size),
                                                .pivot = {0.5f, 0.5f},
                                                .tint = {1, 1, 1, opacity}});
}

void pool_hud_cue_ball(nf_canvas *canvas, nf_vec2 centre, float radius) {
    nf_canvas_circle(canvas, centre, radius, nf_color_hex(0xcfc6b0));
    nf_canvas_glow(canvas, (nf_vec2){centre.x - 0.12f * radius, centre.y - 0.14f * radius}, 0.82f * radius,
                   nf_color_hex(0xffffff));
    nf_canvas_arc(canvas, centre, radius * (float)POOL_MAX_TIP_OFFSET / POOL_TIP_DIAL, 0, 2 * NF_PIF, 1,
                  nf_color_fade(DARK, 0.2f));
}

// ---- The top ----

static const char *note_on(const pool_rack *rack, uint32_t player) {
    if (rack->groups[player]) return rack->groups[player] == POOL_SOLIDS ? "Solids" : "Stripes";
    if (rack->game == POOL_EIGHT_BALL) return "Open table";
    if (rack->fouls[player] > 1) return "On two fouls";
    return rack->fouls[player] ? "On one foul" : "No fouls";
}

static pool_sentence standing_of(const pool_session *self, uint32_t player) {
    const pool_rack *rack = &self->match.rack;
    pool_sentence standing = {""};
    const char *note = note_on(rack, player);
    if (self->racks_to_win > 1)
        snprintf(standing.text, sizeof standing.text, "%s · %u of %u", note, self->racks_won[player],
                 self->racks_to_win);
    else
        snprintf(standing.text, sizeof standing.text, "%s", note);
    return standing;
}

static void draw_player(const nf_game *game, nf_rect plate, uint32_t player) {
    const pool_session *self = game->data;
    const pool_tally *tally = &self->match.tallies[0];
    bool practice = self->match.rack.game == POOL_PRACTICE,
         lit = !practice && self->match.rack.turn == player;
    float inwards = player ? -1 : 1, x = (player ? plate.x + plate.width : plate.x) + 30 * inwards,
          y = plate.y + plate.height / 2;
    pool_sentence standing = standing_of(self, player);
    if (practice) snprintf(standing.text, sizeof standing.text, "%u", player ? tally->pots : tally->shots);
    const char *counted = player ? "Pocketed" : "Shots";
    const char *name = practice ? counted : pool_player_name(self, player);
    nf_text_style style = {.size = 19,
                           .color = lit ? GOLD : CREAM,
                           .bold = true,
                           .align = player ? NF_ALIGN_END : NF_ALIGN_START,
                           .vertical_align = NF_ALIGN_CENTER,
                           .fit_width = 136};
    draw_plate(game->canvas, plate, lit);
    if (lit)
        nf_canvas_polygon(
            game->canvas,
            (nf_vec2[]){{x - 19 * inwards, y - 7}, {x - 8 * inwards, y}, {x - 19 * inwards, y + 7}}, 3, GOLD);
    nf_canvas_text(game->canvas, (nf_vec2){x, y - 10}, &style, name);
    style.size = 15, style.bold = false, style.color = FAINT;
    nf_canvas_text(game->canvas, (nf_vec2){x, y + 12}, &style, standing.text);
}

// A ball that has gone leaves its place. In 9-ball the one to hit is ringed, and in 8-ball one that is
// chosen.
static void draw_balls(const nf_game *game, const pool_layout *layout) {
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    pool_ball_set legal = pool_legal_balls(&match->rack), ringed = 1U << match->chosen_ball;
    if (match->rack.game != POOL_PRACTICE && __builtin_popcount(legal) == 1) ringed |= legal;
    if (match->rack.game == POOL_PRACTICE && match->phase == POOL_PLACING)
        ringed = 1U << self->view.controls.carried;
    float left = layout->plates[0].x + layout->plates[0].width + 6;
    draw_plate(game->canvas,
               (nf_rect){left, layout->plates[0].y, layout->plates[1].x - 6 - left, layout->plates[0].height},
               false);
    for (uint32_t ball = 1; ball < POOL_BALLS; ball++) {
        nf_vec2 at = layout->icons[ball];
        if (at.x == 0) continue;
        nf_canvas_circle(game->canvas, at, POOL_ICON_SIZE / 2.0f, nf_color_fade(CREAM, 0.1f));
        if (pool_set_has(ringed, ball) && self->view.reel.figures[ball].shown)
            nf_canvas_circle(game->canvas, at, POOL_ICON_SIZE / 2.0f + 3, GOLD);
        if (self->view.reel.figures[ball].shown) pool_hud_ball(game, ball, at, POOL_ICON_SIZE, 1);
    }
}

static void draw_announcement(const nf_game *game, const pool_layout *layout) {
    const pool_session *self = game->data;
    const pool_match *match = &self->match;
    nf_vec2 at = {POOL_SCREEN.x / 2, layout->screen.y + 90};
    if (match->phase == POOL_REVIEWING) draw_band(game->canvas, at, 18, GOLD, "Slow replay");
    if (pool_match_allows(match, POOL_SKIP) || match->phase == POOL_OVER) return;
    pool_sentence said = pool_announcement(self);
    float opacity =
        match->phase == POOL_ASKING
            ? 1
            : nf_clamp((float)(2 * (ANNOUNCEMENT_SECONDS - game->seconds + self->view.announced_at)), 0, 1);
    if (match->declared) {
        said = match->rack.may_push_out ? (pool_sentence){"Push-out declared."}
                                        : (pool_sentence){"Safety declared."};
        opacity = 1;
    }
    if (!*said.text || opacity == 0) return;
    nf_canvas_set_opacity(game->canvas, opacity);
    draw_band(game->canvas, at, 18,
              match->has_verdict && match->verdict.foul && !match->declared ? ALARM : CREAM, said.text);
    nf_canvas_set_opacity(game->canvas, 1);
}

// ---- The gauges ----

static void label(nf_canvas *canvas, nf_rect under, const char *name, float value, const char *unit) {
    nf_text_style style = centred(15, CREAM);
    style.outline = 1.5f;
    style.outline_color = nf_color_fade(DARK, 0.8f);
    nf_vec2 at = {under.x + under.width / 2, under.y + under.height + 14};
    if (unit)
        nf_canvas_print(canvas, at, &style, "%s %.0f%s", name, (double)value, unit);
    else
        nf_canvas_text(canvas, at, &style, name);
}

// It fills downwards, as the cue is pulled back.
static void draw_power(nf_canvas *canvas, nf_rect rect, float power) {
    nf_rect track = {rect.x + 15, rect.y, rect.width - 30, rect.height}, filled = track;
    filled.height *= power;
    nf_color calm = nf_color_hex(0xf4e08c), heat = nf_color_lerp(calm, nf_color_hex(0xf0401c), power);
    draw_plate(canvas, (nf_rect){rect.x + 4, rect.y - 12, rect.width - 8, rect.height + 24}, false);
    nf_canvas_panel(canvas, &(nf_panel){.rect = track, .color = nf_color_fade(CREAM, 0.12f), .radius = 5});
    nf_canvas_panel(canvas, &(nf_panel){.rect = filled, .color = calm, .end_color = heat, .radius = 5});
    for (uint32_t mark = 1; mark < 10; mark++)
        nf_canvas_rect(canvas, (nf_rect){track.x, track.y + track.height * (float)mark / 10, track.width, 1},
                       nf_color_fade(DARK, 0.55f));
    nf_canvas_panel(canvas, &(nf_panel){.rect = {rect.x + 7, rect.y + filled.height - 5, rect.width - 14, 10},
                                        .color = CREAM,
                                        .radius = 5});
    rect.height += 12;
    label(canvas, rect, "Power", 100 * power, "%");
}

static void draw_tip(nf_canvas *canvas, nf_rect rect, pool_grip grip) {
    float radius = rect.width / 2, scale = radius / POOL_TIP_DIAL;
    nf_vec2 centre = {rect.x + radius, rect.y + radius},
            tip = {centre.x - grip.left * scale, centre.y - grip.up * scale};
    nf_canvas_circle(canvas, centre, radius + 4, PANEL);
    pool_hud_cue_ball(canvas, centre, radius);
    nf_canvas_rect(canvas, (nf_rect){rect.x + 6, centre.y - 0.5f, rect.width - 12, 1},
                   nf_color_fade(DARK, 0.2f));
    nf_canvas_rect(canvas, (nf_rect){centre.x - 0.5f, rect.y + 6, 1, rect.height - 12},
                   nf_color_fade(DARK, 0.2f));
    nf_canvas_circle(canvas, tip, 8, nf_color_hex(0x2c6cc0));
    label(canvas, rect, "Spin", 0, NULL);
}

static void draw_elevation(nf_canvas *canvas, nf_rect rect, float elevation) {
    nf_vec2 ball = {rect.x + rect.width - 12, rect.y + rect.height - 12},
            way = {-nf_cosf(elevation), -nf_sinf(elevation)};
    draw_plate(canvas, rect, false);
    nf_canvas_arc(canvas, ball, 46, NF_PIF, NF_PIF + POOL_MAX_ELEVATION, 2, nf_color_fade(CREAM, 0.25f));
    nf_canvas_line(canvas, nf_vec2_add(ball, nf_vec2_scale(way, 11)),
                   nf_vec2_add(ball, nf_vec2_scale(way, 52)), 4, GOLD);
    nf_canvas_circle(canvas, ball, 6, CREAM);
    label(canvas, rect, "Cue", elevation / nf_radians(1), "°");
}

// ---- The bottom ----

static void draw_button(const nf_game *game, const pool_button *button, bool is_answer) {
    const pool_controls *controls = &((const pool_session *)game->data)->view.controls;
    nf_rect rect = button->rect;
    nf_vec2 centre = nf_rect_center(rect);
    draw_plate(game->canvas, rect, !controls->drag && nf_rect_contains(rect, controls->pointer));
    if (button->lit) nf_canvas_panel(game->canvas, &(nf_panel){.rect = rect, .color = GOLD, .radius = 12});
    nf_text_style style = centred(is_answer ? 18 : 16, button->lit ? DARK : CREAM);
    style.fit_width = rect.width - 12;
    nf_canvas_text(game->canvas, (nf_vec2){centre.x, centre.y - (is_answer ? 0.0f : 8.0f)}, &style,
                   button->label);
    style.size = 12, style.color = button->lit ? DARK : GOLD;
    if (!is_answer)
        nf_canvas_text(game->canvas, (nf_vec2){centre.x, centre.y + 11}, &style,
                       nf_game_binding(game, 0, button->action).text);
}

static pool_sentence hint(const nf_game *game) {
    const pool_session *self = game->data;
    bool mouse = self->view.controls.on_mouse, practice = self->match.rack.game == POOL_PRACTICE;
    pool_sentence said = {""};
    nf_binding_text shoot = nf_game_binding(game, 0, POOL_ACTION_SHOOT);
    if (self->match.phase == POOL_PLACING && mouse)
        return practice ? (pool_sentence){"Drag any ball; a pocket puts it away"}
                        : (pool_sentence){"Click to put the cue ball down"};
    if (self->match.phase == POOL_PLACING && practice)
        snprintf(said.text, sizeof said.text, "%s: next ball  ·  %s: on or off the table",
                 nf_game_binding(game, 0, POOL_ACTION_CALL_BALL).text,
                 nf_game_binding(game, 0, POOL_ACTION_CALL_POCKET).text);
    else if (self->match.phase == POOL_PLACING)
        snprintf(said.text, sizeof said.text, "Move the cue ball  ·  %s: put it down", shoot.text);
    if (self->match.phase != POOL_AIMING) return said;
    if (self->view.controls.drag == POOL_DRAG_CUE || self->view.controls.drag == POOL_DRAG_POWER)
        return (pool_sentence){"Pull back and let go to shoot  ·  Push home to cancel"};
    if (mouse)
        return self->view.camera.kind == POOL_FREE_VIEW
                   ? (pool_sentence){"Drag: look  ·  Wheel: zoom  ·  Click: aim  ·  Right-drag down: shoot"}
                   : (pool_sentence){"Drag or click: aim  ·  Wheel: fine aim  ·  Right-drag down: shoot"};
    snprintf(said.text, sizeof said.text, "%s: fine  ·  %s, %s: power  ·  %s: shoot",
             nf_game_binding(game, 0, POOL_ACTION_FINE).text, nf_game_binding(game, 0, POOL_ACTION_UP).text,
             nf_game_binding(game, 0, POOL_ACTION_DOWN).text, shoot.text);
    return said;
}

// It is centred in the room between the buttons and the gauges.
static void draw_hint(const nf_game *game, const pool_layout *layout) {
    pool_sentence said = hint(game);
    nf_rect last = layout->buttons[layout->button_count - 1].rect;
    float left = last.x + last.width + 12, right = layout->elevation.x - 12;
    nf_text_style style = centred(15, CREAM);
    style.fit_width = right - left - 24;
    nf_vec2 centre = {(left + right) / 2, last.y + last.height / 2};
    float width = nf_canvas_measure(game->canvas, &style, said.text).x + 24;
    if (!*said.text) return;
    nf_canvas_panel(game->canvas, &(nf_panel){.rect = {centre.x - width / 2, centre.y - 14, width, 28},
                                              .color = nf_color_fade(PANEL, 0.8f),
                                              .radius = 14});
    nf_canvas_text(game->canvas, centre, &style, said.text);
}

void pool_hud_draw(const nf_game *game) {
    const pool_session *self = game->data;
    const pool_grip grip = self->match.grip;
    pool_layout layout = pool_layout_of(game);
    for (uint32_t player = 0; player < 2; player++) draw_player(game, layout.plates[player], player);
    draw_balls(game, &layout);
    if (game->is_paused) return;
    draw_announcement(game, &layout);
    if (layout.has_gauges) {
        draw_power(game->canvas, layout.power, grip.power);
        draw_tip(game->canvas, layout.tip, grip);
        draw_elevation(game->canvas, layout.elevation, grip.elevation);
    }
    if (layout.answer_count) {
        nf_text_style style = centred(20, CREAM);
        draw_plate(game->canvas, layout.question, false);
        nf_canvas_print(game->canvas, (nf_vec2){POOL_SCREEN.x / 2, layout.question.y + 29}, &style, "%s",
                        self->mode == POOL_TWO_PLAYERS ? pool_player_name(self, self->match.rack.turn)
                                                       : "Your choice");
    }
    for (uint32_t i = 0; i < layout.button_count; i++)
        draw_button(game, &layout.buttons[i], i < layout.answer_count);
    if (pool_person_plays(game) && game->settings[POOL_SETTING_HINTS]) draw_hint(game, &layout);
}
