// What is drawn over the picture: the status display, the compass, the map and messages.
#ifndef OUTPOST_HUD_H
#define OUTPOST_HUD_H

#include "rules/world.h"

typedef struct op_view op_view;

enum { OP_WOUNDS = 6, OP_NOTICES = 4 };

typedef struct {
    nf_vec3 from;
    float seconds; // Left to show, as in the rest of this file.
} op_wound;

typedef struct {
    char text[64];
    nf_color color;
    float seconds;
} op_notice;

typedef struct {
    op_wound wounds[OP_WOUNDS];
    uint32_t next_wound;
    op_notice notices[OP_NOTICES]; // The newest first.
    op_notice banner;
    float hurt_seconds, hit_seconds, kill_seconds;
    bool was_headshot, shows_map;
    float shown_health; // It trails the real health, to show what has just been lost.
} op_hud;

// What the parts of the display draw with.
typedef struct {
    const op_view *view;
    nf_canvas *canvas;
    nf_rect screen;
    nf_vec2 middle;
    float yaw;
    op_objective objective;
} op_sheet;

#define OP_INK ((nf_color){0.94f, 0.97f, 1, 1})
#define OP_SHADE ((nf_color){0.02f, 0.04f, 0.08f, 0.62f})
#define OP_AMBER ((nf_color){1, 0.72f, 0.24f, 1})
#define OP_DANGER ((nf_color){1, 0.27f, 0.22f, 1})
#define OP_SAFE ((nf_color){0.35f, 1, 0.6f, 1})

void op_hud_react(op_hud *hud, const op_world *world, const op_event *event);
void op_hud_draw(op_view *view);

// hud_status.c
void op_draw_status(const op_sheet *sheet);
// A key's shape, which tells it from the others without its colour.
void op_draw_key(nf_canvas *canvas, nf_vec2 center, float radius, op_key key);

// hud_guide.c: the compass, the objective and the boss's health.
void op_draw_guide(const op_sheet *sheet);

// hud_map.c
void op_draw_minimap(const op_sheet *sheet);
void op_draw_map(const op_sheet *sheet);

// The point at a distance from another, in a direction clockwise from straight up.
static inline nf_vec2 op_polar(nf_vec2 from, float radians, float distance) {
    return (nf_vec2){from.x + distance * nf_sinf(radians), from.y - distance * nf_cosf(radians)};
}
static inline nf_text_style op_lettering(float size, nf_color color, nf_align align) {
    return (nf_text_style){.size = size,
                           .color = color,
                           .bold = true,
                           .align = align,
                           .vertical_align = NF_ALIGN_CENTER,
                           .shadow_color = {0, 0, 0, 0.7f * color.a}};
}

#endif
