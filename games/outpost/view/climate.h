// How each theme looks beyond its textures: sky, light, haze and weather.
#ifndef OUTPOST_CLIMATE_H
#define OUTPOST_CLIMATE_H

#include "rules/level/kinds.h"

#include <ninefold/scene_effects.h>

// The hills beyond the map. Heights are as shares of their distance.
typedef struct {
    uint32_t color, top_color;
    float height;
    float cap; // From 0 to 1: hills are cut level at this share of the height, as mesas are.
    uint32_t peaks;
} op_hills;

// Colours are 0xRRGGBB.
typedef struct {
    uint32_t zenith, horizon, cloud, sun, ambient, water, rock;
    float sun_strength, clouds;
    nf_vec3 sun_direction;
    float fog_start, fog_end;
    bool is_night;         // Stars shine, and lamps give light.
    uint32_t terrace_wall; // Which wall faces the sides of raised floors.
    op_hills hills;
    nf_emitter weather; // Round the player.
} op_climate;

extern const op_climate op_climates[OP_THEMES];

#endif
