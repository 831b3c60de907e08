// The shadow map of one light, and the blobs that stand in for it.
#ifndef NFI_SCENE_DRAW_SHADOW_H
#define NFI_SCENE_DRAW_SHADOW_H

#include "scene/list/pass.h"

typedef struct nfi_shadow_cache {
    nf_shadow shadow;
    uint32_t size;
    uint64_t revision; // The scene's, when it was drawn.
    bool no_cull;
    bool is_shaded; // A shader shaped it, whose time, values and textures may change unseen.
} nfi_shadow_cache;

// Draws the light's map if it has changed, and makes the light the view's `shadow_light`.
bool nfi_shadow_draw(nf_scene *scene, nfi_pass *view, const nfi_scene_node *light);
void nfi_shadow_gather_blobs(nf_scene *scene, nfi_pass *pass);

#endif
