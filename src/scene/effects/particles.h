// Draws an emitter's particles.
#ifndef NFI_SCENE_EFFECTS_PARTICLES_H
#define NFI_SCENE_EFFECTS_PARTICLES_H

#include "scene/list/pass.h"

void nfi_particles_gather(nf_scene *scene, nfi_pass *pass, const nfi_scene_node *node);

#endif
