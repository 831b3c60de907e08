// The sky behind a scene.
#ifndef NFI_SCENE_EFFECTS_SKY_H
#define NFI_SCENE_EFFECTS_SKY_H

#include "scene/list/pass.h"

typedef struct nfi_sky_resources {
    nf_sky painted;
    nf_texture texture;
    nf_vertex_buffer dome, stars;
    nf_index_buffer dome_indices;
} nfi_sky_resources;

nf_sky nfi_sky_with_defaults(nf_sky sky);
// In every field: the test scene_fields fails if one is left out.
bool nfi_sky_equal(const nf_sky *a, const nf_sky *b);
bool nfi_sky_prepare(nf_scene *scene, nf_error *err);
void nfi_sky_draw(const nf_scene *scene, const nfi_pass *pass);
void nfi_sky_free(nf_scene *scene);

#endif
