// Chooses the few lights, of any number, that matter most to an object.
#ifndef NFI_SCENE_GRAPH_LIGHTS_H
#define NFI_SCENE_GRAPH_LIGHTS_H

#include "scene/graph/node.h"

typedef struct {
    const nfi_scene_node *lights[NF_MAX_LIGHTS];
    uint32_t count;
    bool crowded; // More lights reach the box than these.
} nfi_light_set;

// The light in the world, and the box that it can reach.
nf_box nfi_light_place(nfi_scene_node *node);
nfi_light_set nfi_lights_choose(const nf_scene *scene, nf_box box, const nfi_scene_node *favoured);
nf_lighting nfi_lights_resolve(const nf_scene *scene, const nfi_light_set *set);
// The light that casts shadows for this eye, or NULL.
const nfi_scene_node *nfi_lights_shadow_caster(const nf_scene *scene, nf_vec3 eye);

#endif
