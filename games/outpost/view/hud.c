// The passing parts of the display: the crosshair, signs of harm, and messages.
#include "view/view.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define WOUND_SECONDS 1.1f
#define HURT_SECONDS 0.4f
#define HIT_SECONDS 0.16f
#define KILL_SECONDS 0.35f
#define NOTICE_SECONDS 2.6f
#define BRIEFING_SECONDS 6.0f

enum { WIDTH = 1280, HEIGHT = 720, LOW_HEALTH = 25 };

static void post(op_notice *notice, nf_color color, const char *format, ...) NF_PRINTF(3, 4);
static void post(op_notice *notice, nf_color color, const char *format, ...) {
    *notice = (op_notice){.color = color, .seconds = NOTICE_SECONDS};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
}

void op_hud_react(op_hud *hud, const op_world *world, const op_event *event) {
    switch (event->kind) {
    case OP_EVENT_PLAYER_HURT:
        hud->wounds[hud->next_wound++ % OP_WOUNDS] = (op_wound){event->at, WOUND_SECONDS};
        hud->hurt_seconds = HURT_SECONDS;
        break;
    case OP_EVENT_ENEMY_HIT:
    case OP_EVENT_ENEMY_HEADSHOT:
        hud->hit_seconds = HIT_SECONDS;
        hud->was_headshot = event->kind == OP_EVENT_ENEMY_HEADSHOT;
        break;
    case OP_EVENT_ENEMY_DIED: hud->kill_seconds = KILL_SECONDS; break;
    case OP_EVENT_PICKED_UP:
        memmove(hud->notices + 1, hud->notices, (OP_NOTICES - 1) * sizeof *hud->notices);
        post(hud->notices, op_pickup_color(event->which), "+ %s", op_pickup_specs[event->which].label);
        break;
    case OP_EVENT_OPENED:
        if (world->fixtures[event->which].role == OP_SECRET)
            post(&hud->banner, OP_SAFE, "You have found a secret");
        if (world->fixtures[event->which].role == OP_AMBUSH) post(&hud->banner, OP_DANGER, "Ambush!");
        break;
    case OP_EVENT_LOCKED:
        post(&hud->banner, op_key_color(event->which), "This door needs the %s key",
             op_key_names[event->which]);
        break;
    case OP_EVENT_JAMMED: post(&hud->banner, OP_DANGER, "The beacon is jammed while its guards stand"); break;
    case OP_EVENT_WAVE: post(&hud->banner, OP_AMBER, "Wave %u", event->which); break;
    default: break;
    }
}

static void draw_spokes(const op_sheet *sheet, float turn, float from, float to, float width,
                        nf_color color) {
    for (uint32_t i = 0; i < 4; i++) {
        float angle = turn + (float)i * NF_PIF / 2;
        nf_vec2 inner = op_polar(sheet->middle, angle, from), outer = op_polar(sheet->middle, angle, to);
        nf_canvas_line(sheet->canvas, inner, outer, width + 2, (nf_color){0, 0, 0, 0.7f * color.a});
        nf_canvas_line(sheet->canvas, inner, outer, width, color);
    }
}

// Its gap is the weapon's real spread.
static void draw_crosshair(const op_sheet *sheet, const op_hud *hud) {
    const op_player *player = &sheet->view->world->player;
    float spread = op_weapon_specs[player->weapon].spread + player->bloom;
    float gap = 5 + spread * sheet->screen.height / 2 / nf_tanf(sheet->view->camera.fov_radians / 2);
    draw_spokes(sheet, 0, gap, gap + 6, 2, OP_INK);
    nf_canvas_circle(sheet->canvas, sheet->middle, 2.5f, OP_SHADE);
    nf_canvas_circle(sheet->canvas, sheet->middle, 1.5f, OP_INK);
    if (hud->kill_seconds > 0)
        draw_spokes(sheet, NF_PIF / 4, 11, 25, 3.5f,
                    nf_color_fade(OP_DANGER, nf_min(2 * hud->kill_seconds / KILL_SECONDS, 1)));
    else if (hud->hit_seconds > 0)
        draw_spokes(sheet, NF_PIF / 4, 9, hud->was_headshot ? 21 : 16, 2.5f,
                    hud->was_headshot ? OP_AMBER : OP_INK);
}

static void draw_red_edges(const op_sheet *sheet, float strength) {
    enum { DEPTH = 130 };
    nf_rect all = sheet->screen;
    nf_color edge = {0.8f, 0.04f, 0.02f, strength}, clear = nf_color_fade(edge, 0);
    nf_canvas_panel(sheet->canvas, &(nf_panel){.rect = {all.x, all.y, DEPTH, all.height},
                                               .color = edge,
                                               .end_color = clear,
                                               .sideways = true});
    nf_canvas_panel(sheet->canvas, &(nf_panel){.rect = {all.x + all.width - DEPTH, all.y, DEPTH, all.height},
                                               .color = clear,
                                               .end_color = edge,
                                               .sideways = true});
}

static void draw_harm(const op_sheet *sheet, const op_hud *hud) {
    const op_player *player = &sheet->view->world->player;
    float pulse = player->kit.health <= LOW_HEALTH ? 0.3f + 0.1f * nf_sinf(sheet->view->seconds * 5) : 0;
    float strength = nf_max(0.55f * hud->hurt_seconds / HURT_SECONDS, pulse);
    if (strength > 0) draw_red_edges(sheet, strength);
    for (const op_wound *wound = hud->wounds; wound < hud->wounds + OP_WOUNDS; wound++) {
        nf_vec3 offset = op_level_offset(player->body.position, wound->from);
        if (wound->seconds <= 0 || nf_vec3_length(offset) < 0.5f) continue;
        float bearing = op_yaw_of(offset) - sheet->yaw, arc = bearing - NF_PIF / 2;
        nf_color color = nf_color_fade(OP_DANGER, nf_min(1.6f * wound->seconds / WOUND_SECONDS, 0.85f));
        nf_canvas_arc(sheet->canvas, sheet->middle, 120, arc - 0.3f, arc + 0.3f, 6, color);
        nf_vec2 tip[] = {op_polar(sheet->middle, bearing - 0.08f, 126), op_polar(sheet->middle, bearing, 142),
                         op_polar(sheet->middle, bearing + 0.08f, 126)};
        nf_canvas_polygon(sheet->canvas, tip, NF_COUNT(tip), color);
    }
}

static void draw_notice(const op_sheet *sheet, const op_notice *notice, nf_vec2 at, float size,
                        nf_align align) {
    if (notice->seconds <= 0) return;
    nf_text_style style =
        op_lettering(size, nf_color_fade(notice->color, nf_min(notice->seconds * 2, 1)), align);
    style.outline = 1.5f;
    nf_canvas_text(sheet->canvas, at, &style, notice->text);
}

static void draw_briefing(const op_sheet *sheet) {
    enum { TOP = 96, PANEL_WIDTH = 640 };
    const op_level *level = sheet->view->world->level;
    float x = sheet->middle.x, top = sheet->screen.y + TOP;
    nf_text_style title = op_lettering(30, OP_AMBER, NF_ALIGN_CENTER);
    nf_text_style prose = {
        .size = 17, .color = OP_INK, .align = NF_ALIGN_CENTER, .wrap_width = PANEL_WIDTH - 40};
    title.tracking = 2;
    title.fit_width = prose.wrap_width;
    float height =
        58 + (*level->briefing ? nf_canvas_measure(sheet->canvas, &prose, level->briefing).y + 8 : 0);
    nf_canvas_panel(sheet->canvas, &(nf_panel){.rect = {x - PANEL_WIDTH / 2.0f, top, PANEL_WIDTH, height},
                                               .color = OP_SHADE,
                                               .radius = 6});
    nf_canvas_text(sheet->canvas, (nf_vec2){x, top + 29}, &title, level->name);
    nf_canvas_text(sheet->canvas, (nf_vec2){x, top + 52}, &prose, level->briefing);
}

// As they are bound now, on the device that the player last touched.
static void draw_hints(const op_sheet *sheet) {
    const nf_game *game = sheet->view->game;
    nf_vec2 at = {sheet->middle.x, sheet->screen.y + sheet->screen.height - 48};
    nf_text_style style = op_lettering(16, OP_INK, NF_ALIGN_CENTER);
    style.fit_width = 500;
    nf_canvas_panel(sheet->canvas,
                    &(nf_panel){.rect = {at.x - 262, at.y - 16, 524, 32}, .color = OP_SHADE, .radius = 16});
    nf_canvas_print(sheet->canvas, at, &style, "%s: fire     %s: jump     %s: map     F1: controls",
                    nf_game_binding(game, 0, OP_FIRE).text, nf_game_binding(game, 0, OP_JUMP).text,
                    nf_game_binding(game, 0, OP_MAP).text);
}

// For a level's first seconds. A player who has only the pistol is taken to be new.
static void draw_welcome(const op_sheet *sheet) {
    const op_world *world = sheet->view->world;
    float opacity = nf_min(BRIEFING_SECONDS - (float)world->ticks * OP_TICK, 1);
    if (opacity <= 0) return;
    nf_canvas_set_opacity(sheet->canvas, opacity);
    draw_briefing(sheet);
    if (world->player.kit.weapons == 1u << OP_PISTOL) draw_hints(sheet);
    nf_canvas_set_opacity(sheet->canvas, 1);
}

static void draw_inspection(const op_sheet *sheet) {
    nf_scene_stats stats = nf_scene_get_stats(sheet->view->scene);
    nf_vec2 corner = {sheet->screen.x + 24, sheet->screen.y + 24};
    nf_canvas_panel(sheet->canvas,
                    &(nf_panel){.rect = {corner.x, corner.y, 250, 150}, .color = OP_SHADE, .radius = 6});
    nf_canvas_print(sheet->canvas, nf_vec2_add(corner, (nf_vec2){14, 12}),
                    &(nf_text_style){.size = 16, .color = OP_INK, .font = "monospace"},
                    "Entities   %7u\nIn frustum %7u\nDrawn      %7u\nBatches    %7u\nParticles  %7u\nF3 %s",
                    stats.entities, stats.in_frustum, stats.drawn, stats.batches, stats.particles,
                    sheet->view->inspection == OP_INSPECTING ? "freezes the frustum" : "hides this");
}

static void age(op_hud *hud, const op_view *view) {
    float *timers[] = {&hud->hurt_seconds, &hud->hit_seconds, &hud->kill_seconds, &hud->banner.seconds};
    for (size_t i = 0; i < NF_COUNT(timers); i++) *timers[i] -= view->delta;
    for (size_t i = 0; i < OP_WOUNDS; i++) hud->wounds[i].seconds -= view->delta;
    for (size_t i = 0; i < OP_NOTICES; i++) hud->notices[i].seconds -= view->delta;
    hud->shown_health = op_ease(view, hud->shown_health, (float)view->world->player.kit.health, 0.35f);
}

void op_hud_draw(op_view *view) {
    if (view->game->is_paused && view->world->outcome != NF_UNFINISHED) return;
    op_hud *hud = &view->hud;
    nf_canvas *canvas = view->game->canvas;
    nf_canvas_begin(canvas, &(nf_canvas_view){.size = {WIDTH, HEIGHT}});
    op_sheet sheet = {view,
                      canvas,
                      nf_canvas_bounds(canvas),
                      {WIDTH / 2.0f, HEIGHT / 2.0f},
                      op_yaw_of(nf_vec3_sub(view->camera.at, view->camera.eye)),
                      op_world_objective(view->world)};
    draw_harm(&sheet, hud);
    if (hud->shows_map) {
        op_draw_map(&sheet);
    } else if (!view->game->is_paused) {
        draw_crosshair(&sheet, hud);
        draw_welcome(&sheet);
        draw_notice(&sheet, &hud->banner, (nf_vec2){sheet.middle.x, 235}, 28, NF_ALIGN_CENTER);
    }
    if (!hud->shows_map && view->game->settings[OP_SET_MINIMAP]) op_draw_minimap(&sheet);
    op_draw_guide(&sheet);
    op_draw_status(&sheet);
    for (uint32_t i = 0; i < OP_NOTICES; i++) {
        nf_vec2 at = {sheet.screen.x + 30, sheet.screen.y + sheet.screen.height - 170 - 26 * (float)i};
        draw_notice(&sheet, &hud->notices[i], at, 19, NF_ALIGN_START);
    }
    if (view->inspection) draw_inspection(&sheet);
    nf_canvas_end(canvas, NULL);
    age(hud, view);
}
