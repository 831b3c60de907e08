// The top of the screen: the compass, the objective and a boss's health.
#include "view/view.h"

#include <stdio.h>

#define HALF_SWEEP (NF_PIF / 2) // The compass shows this far to each side.

enum { HALF_WIDTH = 220, TOP = 18, STRIP_HEIGHT = 28, MARKS = 24 };

static float compass_x(const op_sheet *sheet, float yaw) {
    return sheet->middle.x + nf_clamp(nf_wrap_angle(yaw - sheet->yaw) / HALF_SWEEP, -1, 1) * HALF_WIDTH;
}

static nf_color objective_color(op_objective objective) {
    if (objective.goal == OP_FIND_KEY) return op_key_color(objective.key);
    return objective.goal == OP_REACH_EXIT ? OP_SAFE : OP_AMBER;
}

static void draw_compass(const op_sheet *sheet, float top) {
    nf_canvas *canvas = sheet->canvas;
    float y = top + STRIP_HEIGHT / 2.0f;
    nf_canvas_panel(canvas, &(nf_panel){.rect = {sheet->middle.x - HALF_WIDTH - 16, top, 2 * HALF_WIDTH + 32,
                                                 STRIP_HEIGHT},
                                        .color = OP_SHADE,
                                        .radius = STRIP_HEIGHT / 2.0f});
    for (uint32_t i = 0; i < MARKS; i++) {
        float x = compass_x(sheet, 2 * NF_PIF * (float)i / MARKS);
        float opacity = nf_min(3 * (1 - fabsf(x - sheet->middle.x) / HALF_WIDTH), 1);
        if (opacity <= 0) continue;
        nf_text_style style = op_lettering(16, nf_color_fade(OP_INK, opacity), NF_ALIGN_CENTER);
        if (i % (MARKS / 4) == 0)
            nf_canvas_print(canvas, (nf_vec2){x, y}, &style, "%c", "NESW"[i / (MARKS / 4)]);
        else
            nf_canvas_rect(canvas, (nf_rect){x - 1, y - 4, 2, 8}, nf_color_fade(OP_INK, 0.45f * opacity));
    }
    if (!sheet->objective.has_place) return;
    nf_vec2 marker = {
        compass_x(sheet, op_yaw_of(op_level_offset(sheet->view->camera.eye, sheet->objective.place))), y};
    nf_canvas_circle(canvas, marker, 12, nf_color_hex(0x0A1018));
    if (sheet->objective.goal == OP_FIND_KEY)
        op_draw_key(canvas, marker, 9, sheet->objective.key);
    else
        nf_canvas_circle(canvas, marker, 7, objective_color(sheet->objective));
}

static void describe(const op_world *world, op_objective objective, char *text, size_t size) {
    float metres = op_level_distance(world->player.body.position, objective.place);
    switch (objective.goal) {
    case OP_FIND_KEY:
        snprintf(text, size, "Find the %s key: %.0f m", op_key_names[objective.key], metres);
        break;
    case OP_DESTROY_BOSS: snprintf(text, size, "Destroy the Overseer"); break;
    case OP_DESTROY_GUARDS:
        snprintf(text, size, "Destroy the beacon's guards: %u left", objective.count);
        break;
    case OP_REACH_EXIT: snprintf(text, size, "Reach the beacon: %.0f m", metres); break;
    case OP_SURVIVE:
        if (objective.count)
            snprintf(text, size, "Wave %u: %u left", world->wave, objective.count);
        else
            snprintf(text, size, "Wave %u comes in %u", world->wave + 1, world->wave_timer / OP_SECOND + 1);
    }
}

static void draw_objective(const op_sheet *sheet, float y) {
    char text[64];
    describe(sheet->view->world, sheet->objective, text, sizeof text);
    nf_text_style style =
        op_lettering(16, nf_color_lerp(objective_color(sheet->objective), OP_INK, 0.45f), NF_ALIGN_CENTER);
    float width = nf_canvas_measure(sheet->canvas, &style, text).x + 28;
    nf_canvas_panel(sheet->canvas, &(nf_panel){.rect = {sheet->middle.x - width / 2, y - 13, width, 26},
                                               .color = OP_SHADE,
                                               .radius = 13});
    nf_canvas_text(sheet->canvas, (nf_vec2){sheet->middle.x, y}, &style, text);
}

static void draw_boss_health(const op_sheet *sheet, const op_enemy *boss, float top) {
    nf_rect bar = {sheet->middle.x - HALF_WIDTH, top, 2 * HALF_WIDTH, 16};
    nf_canvas_panel(
        sheet->canvas,
        &(nf_panel){.rect = bar, .color = OP_SHADE, .radius = 4, .border = 1, .border_color = OP_DANGER});
    float width = (bar.width - 6) * (float)boss->health / (float)op_enemy_specs[OP_BOSS].health;
    nf_canvas_panel(sheet->canvas, &(nf_panel){.rect = {bar.x + 3, top + 3, width, 10},
                                               .color = OP_DANGER,
                                               .end_color = op_dimmed(OP_DANGER, 0.6f)});
}

void op_draw_guide(const op_sheet *sheet) {
    float top = sheet->screen.y + TOP;
    const op_enemy *boss = op_boss_at_war(sheet->view->world);
    draw_compass(sheet, top);
    draw_objective(sheet, top + 46);
    if (boss) draw_boss_health(sheet, boss, top + 68);
}
