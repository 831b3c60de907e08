// Adds the chunks of a grid that a pass sees, and builds each when it is first seen.
#ifndef NFI_SCENE_DRAW_GRID_CHUNKS_H
#define NFI_SCENE_DRAW_GRID_CHUNKS_H

#include "scene/list/pass.h"

void nfi_grid_gather(nf_scene *scene, nfi_pass *pass);
// Frees chunks that have long been out of sight, once there are many.
void nfi_grid_forget_unseen(nf_scene *scene);

#endif
