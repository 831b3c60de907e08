// Shows and sounds a descent. It only reads the world.
#ifndef LEAPMAN_VIEW_H
#define LEAPMAN_VIEW_H

#include "assets.h"
#include "effects.h"
#include "rules/world.h"
#include "zones.h"

// Places are in pixels of the shaft. Times are on the round's clock, in seconds, and say when a thing last
// was.
typedef struct {
    leap_hero hero;
    nf_vec2 before, after; // The feet, on either side of the last tick.
    bool faces_left;
    float landed, hurt, healed, pushed, got_gem, met_fate;
    int32_t life, life_before_hurt;
} leap_actor;

typedef struct {
    leap_assets assets;
    leap_effects effects;
    struct {
        leap_actor actors[NF_MAX_PLAYERS];
        nf_random random;
        float scroll_before, scroll_after;
        float overtime; // The clock runs on after the last tick.
        int32_t floor;
        float new_floor, shaken;
    } round;
} leap_view;

void leap_view_start(leap_view *view, const leap_world *world, leap_hero second);
// After each tick: turns its events into sounds and particles.
void leap_view_react(leap_view *view, const leap_world *world, const nf_game *game);
void leap_view_draw(leap_view *view, const leap_world *world, const nf_game *game);
const char *leap_hero_name(leap_hero hero);
nf_color leap_hero_color(leap_hero hero);

static inline float leap_pixels(int32_t length) { return (float)length / LEAP_PIXEL; }
static inline float leap_seconds(int32_t ticks) { return (float)ticks / NF_TICKS_PER_SECOND; }

#endif
