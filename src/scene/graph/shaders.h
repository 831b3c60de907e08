// What a scene must know of its shaders, and those that it has loaded.
#ifndef NFI_SCENE_GRAPH_SHADERS_H
#define NFI_SCENE_GRAPH_SHADERS_H

#include <ninefold/scene.h>

// Of all the shaders that something is drawn with. A reload may change them.
typedef struct {
    bool any, moves_vertices, discards;
} nfi_shader_traits;

// What the scene has loaded from one file.
typedef struct {
    nf_shader original; // It is only copied, so its values stay unset.
    const char *path;
} nfi_shader_file;

void nfi_traits_add_shader(nfi_shader_traits *traits, const nf_scene *scene, nf_shader shader);
// Of a model drawn in that look, or with a NULL model of the look alone.
nfi_shader_traits nfi_traits_of_look(const nf_scene *scene, const nf_model *model, const nf_look *look);

// As nf_scene_load_shader.
bool nfi_scene_load_shader(nf_scene *scene, const nf_shader_desc *desc, nf_shader *shader, nf_error *err);
void nfi_scene_free_shaders(nf_scene *scene);

#endif
