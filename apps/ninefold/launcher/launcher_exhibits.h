// What the launcher offers.
#ifndef CLI_LAUNCHER_EXHIBITS_H
#define CLI_LAUNCHER_EXHIBITS_H

#include <ninefold/asset.h>
#include <ninefold/game.h>

enum { EXHIBIT_COUNT = 6 };

// A game, or else a file for the viewer.
typedef struct {
    const char *title, *about;
    nf_color accent;
    uint32_t poster_ticks; // How far its preview plays before it is shown on a contact sheet.
    const nf_game_desc *game;
    const char *asset;
    nf_options pose; // The file's clip and camera.
    float sway;      // How far the preview's camera swings to each side, in radians.
} exhibit;

extern const exhibit EXHIBITS[EXHIBIT_COUNT];

#endif
