// Picking for the scene's own use.
#ifndef NFI_SCENE_QUERY_QUERY_H
#define NFI_SCENE_QUERY_QUERY_H

#include <ninefold/scene_query.h>

// As nf_scene_pick, among the grid and the scenery.
nf_hit nfi_scene_pick_scenery(nf_scene *scene, nf_ray ray, float max_distance);

#endif
