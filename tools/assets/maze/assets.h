// Maze's pictures and models. The numbers in their recipes were chosen by eye. The caller frees each.
#ifndef MAZE_ASSETS_H
#define MAZE_ASSETS_H

#include "view/art.h"

#include <paint.h>

paint_sheet paint_sprites(void);
paint_sheet paint_floor(maze_world world);
paint_sheet paint_land(maze_world world);
// A wall as it is seen from inside.
paint_sheet paint_face(maze_world world);
// The walls from above.
paint_sheet paint_wall_tiles(maze_world world);

// These write into a folder, which for a world must hold its face.png.
bool save_world_models(maze_world world, const char *folder, nf_error *err);
bool save_shared_models(const char *folder, nf_error *err);

#endif
