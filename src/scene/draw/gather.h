// Walks the trees and the grid for what a pass draws.
#ifndef NFI_SCENE_DRAW_GATHER_H
#define NFI_SCENE_DRAW_GATHER_H

#include "scene/list/pass.h"

// Begins the list, and adds the nodes and the grid.
void nfi_gather_entities(nf_scene *scene, nfi_pass *pass);

#endif
