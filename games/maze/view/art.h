// What the game expects of its pictures and models. tools/assets/maze makes them to these measures.
#ifndef MAZE_ART_H
#define MAZE_ART_H

#include "rules/rules.h"

// A world's walls.png: a tile for each set of walls that can meet at a post, centred on the post and a cell
// wide, with a margin for filtering. Its floor.png, and the land.png round the maze, cover two cells each
// way.
enum { MAZE_TILE = 128, MAZE_TILE_MARGIN = 8, MAZE_TILE_PITCH = MAZE_TILE + 2 * MAZE_TILE_MARGIN };
enum { MAZE_TILE_COLUMNS = 4, MAZE_FLOOR_CELLS = 2 };

// To each side on which it has no wall, a post and its shadow reach this many texels.
static const float MAZE_POST_REACH[MAZE_NO_SIDE] = {34, 36, 40, 24};

// The frames of sprites.png.
enum { MAZE_SPRITE_SIDE = 128, MAZE_SPRITE_COLUMNS = 8, MAZE_SPRITE_ROWS = 3 };
typedef enum {
    MAZE_FOX_FRONT,
    MAZE_FOX_FRONT_BLINK,
    MAZE_FOX_SIDE,
    MAZE_FOX_SIDE_BLINK,
    MAZE_FOX_BACK,
    MAZE_FOX_CHEER,
    MAZE_FOX_TAIL,
    MAZE_SPRITE_PAW,
    MAZE_SPRITE_GEM,
    MAZE_SPRITE_STAR,
    MAZE_SPRITE_SPARK,
    MAZE_SPRITE_FLAG,
    MAZE_SPRITE_PAD,
    MAZE_SPRITE_GLOW,
    MAZE_SPRITE_CLOUD,
    MAZE_SPRITE_ARROW,
    MAZE_SPRITE_ORNAMENT,                                         // On a post. One for each world,
    MAZE_SPRITE_LITTER = MAZE_SPRITE_ORNAMENT + MAZE_WORLD_COUNT, // and likewise on the floor.
} maze_sprite;

// The models, in metres. A wall runs along x, and an ornament stands on a post.
#define MAZE_CELL_METRES 3.75f
#define MAZE_WALL_METRES 2.2f
#define MAZE_POST_METRES 2.45f
#define MAZE_LANTERN_METRES 2.95f
#define MAZE_SKYLINE_METRES 100.0f

static const char *const MAZE_WORLD_FOLDERS[MAZE_WORLD_COUNT] = {"garden", "desert", "glacier", "night"};

#endif
