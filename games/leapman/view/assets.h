// LeapMan's pictures and sounds.
#ifndef LEAPMAN_ASSETS_H
#define LEAPMAN_ASSETS_H

#include "atlas.h"

#include <ninefold/game.h>

typedef enum {
    LEAP_SOUND_LAND,
    LEAP_SOUND_SPRING,
    LEAP_SOUND_BELT,
    LEAP_SOUND_CRUMBLE,
    LEAP_SOUND_SPIKE,
    LEAP_SOUND_CHIME,
    LEAP_SOUND_PUSH,
    LEAP_SOUND_FALL,
    LEAP_SOUND_MILESTONE,
    LEAP_SOUND_WIN,
    LEAP_SOUND_LOSE,
    LEAP_SOUND_COUNT,
} leap_sound;

typedef struct {
    nf_sheet heroes, platforms, props, letters, zones[LEAP_ZONE_COUNT];
    float letter_widths[LEAP_LETTER_COUNT]; // In texels.
    nf_sound sounds[LEAP_SOUND_COUNT];
} leap_assets;

// A missing picture is a failure; a missing sound is a warning.
bool leap_assets_load(leap_assets *assets, const nf_game *game, nf_error *err);
// The scenery, as far as that zone. It is loaded apart, so that the title need not wait for all of it.
bool leap_assets_load_zones(leap_assets *assets, nf_device *device, leap_zone last, nf_error *err);
void leap_assets_unload(leap_assets *assets, const nf_game *game);

#endif
