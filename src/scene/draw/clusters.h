// Adds the clusters that a pass sees, and builds each when it is first seen.
#ifndef NFI_SCENE_DRAW_CLUSTERS_H
#define NFI_SCENE_DRAW_CLUSTERS_H

#include "scene/list/pass.h"

void nfi_clusters_gather(nf_scene *scene, nfi_pass *pass);

#endif
