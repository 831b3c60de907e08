// Flat pictures in the world.
#ifndef NFI_SCENE_EFFECTS_QUADS_H
#define NFI_SCENE_EFFECTS_QUADS_H

#include "scene/list/pass.h"

// The corners of a quad's two triangles, with x to the right and y up.
static const nf_vec2 NFI_QUAD_CORNERS[6] = {{-1, 1}, {1, 1}, {1, -1}, {-1, 1}, {1, -1}, {-1, -1}};

// Two triangles round `center`, with the texture's top towards `up`.
void nfi_quad_fill(nf_vertex vertices[6], nf_vec3 center, nf_vec3 right, nf_vec3 up, nf_color color);
// For what is blended over the scene in its vertices' colours.
nf_material nfi_quad_material(const nf_scene *scene, nf_texture texture, bool additive);
void nfi_billboard_gather(nf_scene *scene, nfi_pass *pass, const nfi_scene_node *node);

#endif
