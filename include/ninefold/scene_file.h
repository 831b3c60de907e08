// Scenes as files (docs/scene-files.md).
#ifndef NINEFOLD_SCENE_FILE_H
#define NINEFOLD_SCENE_FILE_H

#include <ninefold/scene.h>

typedef struct {
    const char *path;           // A scene file, or by its extension (.map, .txt, .csv or .tsv) a grid map.
    uint32_t codepage;          // For the models that name none of their own.
    nf_log log;                 // Told of unknown keys and missing textures.
    bool shaders_may_be_broken; // For editors, as in nf_shader_desc. A broken one is given no values.
} nf_scene_file_desc;

// Whether the path's extension is a scene file's (.json or .scene) or a grid map's, in any letter case.
NF_API bool nf_scene_is_file(const char *path);
// As nf_scene_create, with the file's contents. NULL on failure.
NF_API nf_scene *nf_scene_load(nf_device *device, const nf_scene_file_desc *desc, nf_error *err);
// Writes the scene as it is now, whole or not at all. Its models and textures must have come from a
// scene file or from the functions below, so that they have paths. Its shaders may come from any
// file, and are saved with the values that they have.
NF_API bool nf_scene_save(const nf_scene *scene, const char *path, nf_error *err);

// Each loads a file once however often it is asked for. The scene owns the result.
NF_API const nf_model *nf_scene_load_model(nf_scene *scene, const char *path, nf_log log, nf_error *err);
// With no device it succeeds and gives the zero texture.
NF_API bool nf_scene_load_texture(nf_scene *scene, const char *path, nf_texture *texture, nf_error *err);
// Compiles a file once, but each call gives a shader with values of its own. With no device: the zero shader.
NF_API bool nf_scene_load_shader(nf_scene *scene, const char *path, nf_shader *shader, nf_error *err);
// The path of each file that the scene was read from, for watching them. NULL past the last.
NF_API const char *nf_scene_source(const nf_scene *scene, size_t index);

// Where to start looking: the first camera node, or else on the grid's S or first floor, or else one that
// frames the scene.
NF_API nf_camera nf_scene_camera(const nf_scene *scene, float aspect);
// The environment's, or else 0.6 of a grid's cell, or else a guess from the camera's height over the ground.
NF_API float nf_scene_person_height(const nf_scene *scene);

#endif
