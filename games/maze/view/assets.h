// The pictures, models and sounds, and how each world looks.
#ifndef MAZE_VIEW_ASSETS_H
#define MAZE_VIEW_ASSETS_H

#include "view/art.h"

#include <ninefold/game.h>
#include <ninefold/model_draw.h>

typedef enum {
    MAZE_SOUND_STEP,
    MAZE_SOUND_BUMP,
    MAZE_SOUND_GEM,
    MAZE_SOUND_HINT,
    MAZE_SOUND_SWITCH,
    MAZE_SOUND_CARVE,
    MAZE_SOUND_WIN,
    MAZE_SOUND_LOSE,
    MAZE_SOUND_COUNT,
} maze_sound;

enum { MAZE_CHART_WIDTH = 1024, MAZE_CHART_HEIGHT = 640, MAZE_SHADOW_SIDE = 1024 };

typedef struct {
    nf_sheet walls;
    nf_texture floor, land;
    nf_model *wall, *post, *ornament, *skyline;
    bool is_loaded;
} maze_scenery;

typedef struct {
    nf_sheet sprites;
    nf_model *gem, *pavilion, *banner;
    maze_scenery worlds[MAZE_WORLD_COUNT];
    nf_sound sounds[MAZE_SOUND_COUNT];
    nf_texture shadow_map; // Zero on a device that has none.
    nf_texture chart;      // Painted anew from `chart_pixels` for each use.
    nf_image chart_pixels;
} maze_assets;

// Colours are 0xRRGGBB.
typedef struct {
    const char *name;
    uint32_t floor, wall, shade, trail; // From above: flat colours, and that of what is not seen.
    uint32_t zenith, horizon, sunlight, ambient, clouds;
    nf_vec3 to_sun;
    uint32_t landmark_cells; // Outside, one cell in this many has an ornament,
    float landmark_size;     // of about this many times its size on a post.
    uint32_t motes;          // Petals, dust, snow or fireflies,
    nf_vec2 drift;           // and how they move, in cells a second: with the wind, and downwards.
} maze_look;

extern const maze_look MAZE_LOOKS[MAZE_WORLD_COUNT];

// What every world needs. A sound that is missing is only a warning.
bool maze_assets_load(maze_assets *assets, const nf_game *game, nf_error *err);
// Does nothing for a world that is loaded.
bool maze_assets_load_world(maze_assets *assets, const nf_game *game, maze_world world, nf_error *err);
void maze_assets_free(maze_assets *assets, const nf_game *game);

#endif
