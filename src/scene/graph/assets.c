#include "scene/graph/assets.h"

#include "core/assert.h"
#include "core/error.h"
#include "model/model_data.h"
#include "scene/graph/scene_data.h"

#include <ninefold/scene_file.h>

#include <stdlib.h>
#include <string.h>

nfi_scene_asset *nfi_asset_take(nf_scene *scene, const nf_model *model, nf_error *err) {
    for (size_t i = scene->assets.count; i--;) {
        if (scene->assets.items[i]->model != model) continue;
        scene->assets.items[i]->users++;
        return scene->assets.items[i];
    }
    nfi_scene_asset *asset = scene->spare_asset ? scene->spare_asset : malloc(sizeof *asset);
    scene->spare_asset = asset;
    if (!asset || !NFI_ARRAY_PUSH(&scene->assets, asset)) {
        nfi_fail_memory(err);
        return NULL;
    }
    scene->spare_asset = NULL;
    *asset =
        (nfi_scene_asset){.model = nfi_model_retain(model), .users = 1, .serial = (uint32_t)++scene->serial};
    const nf_model_contents *contents = nf_model_get_contents(model);
    for (uint32_t i = 0; i < contents->instance_count; i++)
        asset->vertex_count += contents->meshes[contents->instances[i].mesh].vertex_count;
    return asset;
}

void nfi_asset_release(nf_scene *scene, nfi_scene_asset *asset) {
    NFI_ASSERT(!asset || asset->users > 0);
    if (!asset || --asset->users) return;
    size_t place = scene->assets.count - 1;
    while (scene->assets.items[place] != asset) place--;
    scene->assets.items[place] = scene->assets.items[--scene->assets.count];
    nf_model_destroy(asset->model);
    nf_triangle_tree_destroy(asset->tree);
    free(asset->part_bounds);
    free(asset->path);
    free(asset->fallback_path);
    free(scene->spare_asset);
    scene->spare_asset = asset;
}

bool nfi_asset_make_tree(nfi_scene_asset *asset, nf_error *err) {
    if (!asset->tree) asset->tree = nf_triangle_tree_from_model(asset->model, err);
    return asset->tree != NULL;
}

bool nfi_asset_measure_parts(nfi_scene_asset *asset) {
    if (asset->part_bounds) return true;
    nf_box *box = asset->part_bounds = calloc(nf_model_part_count(asset->model), sizeof *box);
    const nf_model_contents *contents = nf_model_get_contents(asset->model);
    for (uint32_t i = 0; box && i < contents->instance_count; i++) {
        const nf_model_mesh *mesh = &contents->meshes[contents->instances[i].mesh];
        for (uint32_t s = 0; s < mesh->subset_count; s++, box++) {
            *box = nf_box_empty();
            for (uint32_t k = 0; k < mesh->subsets[s].count; k++)
                nfi_box_include(box, mesh->vertices[mesh->indices[mesh->subsets[s].first + k]].position);
        }
    }
    return asset->part_bounds;
}

// ---- Files ----

nfi_scene_file *nfi_asset_note_file(nf_scene *scene, const char *path, nf_error *err) {
    for (size_t i = 0; i < scene->files.count; i++)
        if (strcmp(scene->files.items[i].path, path) == 0) return &scene->files.items[i];
    char *copy = strdup(path);
    if (copy && NFI_ARRAY_PUSH(&scene->files, (nfi_scene_file){copy}))
        return &scene->files.items[scene->files.count - 1];
    free(copy);
    nfi_fail_memory(err);
    return NULL;
}

const char *nf_scene_source(const nf_scene *scene, size_t index) {
    if (!scene) return NULL;
    return index < scene->files.count ? scene->files.items[index].path : NULL;
}

static bool same_path(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

static bool note_model_files(nf_scene *scene, const nfi_scene_asset *asset, nf_error *err) {
    const nf_model_contents *contents = nf_model_get_contents(asset->model);
    for (uint32_t i = 0; i < contents->texture_count; i++)
        if (contents->textures[i].file && !nfi_asset_note_file(scene, contents->textures[i].file, err))
            return false;
    return nfi_asset_note_file(scene, asset->path, err) &&
           (!asset->fallback_path || nfi_asset_note_file(scene, asset->fallback_path, err));
}

const nf_model *nfi_asset_load(nf_scene *scene, nf_model_desc desc, const char *fallback_path,
                               nf_error *err) {
    for (size_t i = 0; i < scene->assets.count; i++) {
        const nfi_scene_asset *asset = scene->assets.items[i];
        if (asset->path && same_path(asset->path, desc.path) &&
            same_path(asset->fallback_path, fallback_path) && asset->codepage == desc.codepage)
            return asset->model;
    }
    nf_image fallback = {0};
    if (fallback_path && !(fallback = nf_image_load(&(nf_image_desc){.path = fallback_path}, err)).pixels)
        return NULL;
    desc.fallback_texture = fallback_path ? &fallback : NULL;
    desc.skip_textures = !scene->device;
    nf_model *model = nf_model_load(&desc, err);
    nfi_scene_asset *asset = model ? nfi_asset_take(scene, model, err) : NULL;
    nf_model_destroy(model);
    nf_image_free(&fallback);
    if (!asset) return NULL;
    asset->codepage = desc.codepage;
    bool named = ((asset->path = strdup(desc.path)) &&
                  (!fallback_path || (asset->fallback_path = strdup(fallback_path)))) ||
                 nfi_fail_memory(err);
    if (named && note_model_files(scene, asset, err)) return asset->model;
    nfi_asset_release(scene, asset);
    return NULL;
}

const nf_model *nf_scene_load_model(nf_scene *scene, const char *path, nf_log log, nf_error *err) {
    if (!scene) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no scene");
        return NULL;
    }
    return nfi_asset_load(scene, (nf_model_desc){.path = path, .log = log}, NULL, err);
}

bool nf_scene_load_texture(nf_scene *scene, const char *path, nf_texture *texture, nf_error *err) {
    if (!scene) return nf_fail(err, NF_ERR_ARGUMENT, "there is no scene");
    nfi_scene_file *file = nfi_asset_note_file(scene, path, err);
    if (!file) return false;
    if (scene->device && !NF_HANDLE_SET(file->texture))
        file->texture = nf_texture_load(scene->device, path, err);
    *texture = file->texture;
    return !scene->device || NF_HANDLE_SET(file->texture);
}

void nfi_assets_free(nf_scene *scene) {
    while (scene->assets.count) nfi_asset_release(scene, scene->assets.items[scene->assets.count - 1]);
    for (size_t i = 0; i < scene->files.count; i++) {
        if (scene->device) nf_texture_destroy(scene->device, scene->files.items[i].texture);
        free(scene->files.items[i].path);
    }
    free(scene->spare_asset);
    free(scene->assets.items);
    free(scene->files.items);
}
