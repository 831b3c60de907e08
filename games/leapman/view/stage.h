// One frame being drawn. The canvas has the shaft's top left corner at (0, 0), whatever the window's shape.
#ifndef LEAPMAN_STAGE_H
#define LEAPMAN_STAGE_H

#include "view.h"

enum { LEAP_STAGE_SIDE = LEAP_SHAFT_WIDTH / LEAP_PIXEL }; // What is in view of the shaft is a square.
enum { LEAP_CREAM = 0xFFF3DC, LEAP_GOLD = 0xFFC62E, LEAP_RED = 0xFF4766, LEAP_GEM_BLUE = 0x7FEAFF };

typedef struct {
    const nf_game *game;
    nf_canvas *canvas;
    const leap_view *view;
    const leap_world *world;
    nf_rect bounds;
    float now;    // The round's clock.
    float scroll; // In pixels.
} leap_stage;

typedef struct {
    float height;
    nf_color color;
    nf_align align;
    float wave; // How far the letters bob.
} leap_lettering;

// From the back to the front.
void leap_draw_caverns(const leap_stage *stage);
void leap_draw_platforms(const leap_stage *stage);
void leap_draw_pit(const leap_stage *stage);
void leap_draw_walls(const leap_stage *stage);
void leap_draw_heroes(const leap_stage *stage);
void leap_draw_ceiling(const leap_stage *stage);
// `corner` is the offset of the canvas's transform.
void leap_draw_effects(const leap_stage *stage, nf_vec2 corner);
// Darkness, over what a tall or wide window shows beyond the play.
void leap_draw_surround(const leap_stage *stage);
// `corner` is the offset of the canvas's transform, which this changes.
void leap_draw_hud(const leap_stage *stage, nf_vec2 corner);

// Its texels in the sheet of props.
nf_rect leap_prop_source(leap_prop prop);
// Centred on `at`. At a scale of 1 a prop's frame is 64 pixels.
void leap_draw_prop(const leap_stage *stage, leap_prop prop, nf_vec2 at, float scale, float radians,
                    nf_color tint);
// `top` is the middle of its upper side.
void leap_draw_slab(const leap_stage *stage, leap_slab slab, nf_vec2 top);
void leap_draw_platform(const leap_stage *stage, const leap_platform *platform, nf_vec2 top);
// Standing on `feet`, for the caller to adjust and draw.
nf_sprite leap_hero_sprite(const leap_stage *stage, leap_hero hero, uint32_t pose, nf_vec2 feet, float scale);
// One line in the game's own capitals, with its middle at the height of `at`.
void leap_print(const leap_stage *stage, nf_vec2 at, leap_lettering style, const char *format, ...)
    NF_PRINTF(4, 5);

// A place in the rules, on the canvas.
static inline nf_vec2 leap_place(const leap_stage *stage, int32_t x, int32_t y) {
    return (nf_vec2){leap_pixels(x), leap_pixels(y) - stage->scroll};
}
// Falls from 1 at the time `then` to 0, `seconds` later.
static inline float leap_since(const leap_stage *stage, float then, float seconds) {
    return nf_clamp(1 - (stage->now - then) / seconds, 0, 1);
}

#endif
