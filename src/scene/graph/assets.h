// The models and textures that a scene uses, each held once.
#ifndef NFI_SCENE_GRAPH_ASSETS_H
#define NFI_SCENE_GRAPH_ASSETS_H

#include <ninefold/collide.h>
#include <ninefold/scene.h>

// A model that the scene uses, with what its nodes share.
typedef struct {
    nf_model *model;
    nf_triangle_tree *tree; // Made on first need.
    nf_box *part_bounds;    // Likewise: round each part's vertices, as they are stored.
    uint32_t users, serial;
    uint64_t vertex_count; // As drawn.
    // How it was loaded, if the scene did so. Then it stays as long as the scene.
    char *path, *fallback_path;
    uint32_t codepage;
} nfi_scene_asset;

// A file that the scene has read.
typedef struct {
    char *path;
    nf_texture texture;
} nfi_scene_file;

// Counts one more user of the model. NULL if memory runs out.
nfi_scene_asset *nfi_asset_take(nf_scene *scene, const nf_model *model, nf_error *err);
// Ignores NULL.
void nfi_asset_release(nf_scene *scene, nfi_scene_asset *asset);
bool nfi_asset_make_tree(nfi_scene_asset *asset, nf_error *err);
// Fills `part_bounds`, once. False if memory runs out.
bool nfi_asset_measure_parts(nfi_scene_asset *asset);
// `desc` gives the path, the code page and the log. `fallback_path` may be NULL.
const nf_model *nfi_asset_load(nf_scene *scene, nf_model_desc desc, const char *fallback_path, nf_error *err);
// Adds a path to nf_scene_source's. The result lasts until the next call.
nfi_scene_file *nfi_asset_note_file(nf_scene *scene, const char *path, nf_error *err);
void nfi_assets_free(nf_scene *scene);

#endif
