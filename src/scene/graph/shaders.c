#include "scene/graph/shaders.h"

#include "core/error.h"
#include "render/device/shader_files.h"
#include "scene/graph/scene_data.h"

#include <ninefold/scene_file.h>

#include <stdlib.h>
#include <string.h>

void nfi_traits_add_shader(nfi_shader_traits *traits, const nf_scene *scene, nf_shader shader) {
    if (!NF_HANDLE_SET(shader)) return;
    nf_shader_info info = nf_shader_get_info(scene->device, shader);
    traits->any = true;
    traits->moves_vertices |= info.moves_vertices;
    traits->discards |= info.discards;
}

nfi_shader_traits nfi_traits_of_look(const nf_scene *scene, const nf_model *model, const nf_look *look) {
    nfi_shader_traits traits = {0};
    if (!model || NF_HANDLE_SET(look->shader)) {
        nfi_traits_add_shader(&traits, scene, look->shader);
    } else if (look->material) {
        nfi_traits_add_shader(&traits, scene, look->material->shader);
    } else {
        const nf_model_contents *contents = nf_model_get_contents(model);
        for (uint32_t i = 0; i < contents->material_count; i++)
            nfi_traits_add_shader(&traits, scene, contents->materials[i].surface.shader);
    }
    return traits;
}

static bool note_sources(nf_scene *scene, nf_shader shader, nf_error *err) {
    const char *path;
    for (size_t i = 0; (path = nfi_shader_source_path(scene->device, shader, i)); i++)
        if (!nfi_asset_note_file(scene, path, err)) return false;
    return true;
}

// The zero shader on failure.
static nf_shader original_for(nf_scene *scene, const nf_shader_desc *desc, nf_error *err) {
    for (size_t i = 0; desc->path && i < scene->shader_files.count; i++)
        if (strcmp(scene->shader_files.items[i].path, desc->path) == 0)
            return scene->shader_files.items[i].original;
    if (!NFI_ARRAY_RESERVE(&scene->shader_files, scene->shader_files.count + 1)) {
        nfi_fail_memory(err);
        return (nf_shader){0};
    }
    nf_shader original = nf_shader_create(scene->device, desc, err);
    if (!NF_HANDLE_SET(original)) return original;
    scene->shader_files.items[scene->shader_files.count++] =
        (nfi_shader_file){.original = original, .path = nf_shader_get_info(scene->device, original).path};
    return note_sources(scene, original, err) ? original : (nf_shader){0};
}

bool nfi_scene_load_shader(nf_scene *scene, const nf_shader_desc *desc, nf_shader *shader, nf_error *err) {
    *shader = (nf_shader){0};
    if (!scene->device) return true;
    if (!NFI_ARRAY_RESERVE(&scene->shaders, scene->shaders.count + 1)) return nfi_fail_memory(err);
    nf_shader original = original_for(scene, desc, err);
    if (NF_HANDLE_SET(original)) *shader = nf_shader_copy(scene->device, original, err);
    if (NF_HANDLE_SET(*shader)) scene->shaders.items[scene->shaders.count++] = *shader;
    return NF_HANDLE_SET(*shader);
}

bool nf_scene_load_shader(nf_scene *scene, const char *path, nf_shader *shader, nf_error *err) {
    if (!scene) return nf_fail(err, NF_ERR_ARGUMENT, "there is no scene");
    return nfi_scene_load_shader(scene, &(nf_shader_desc){.path = path}, shader, err);
}

void nfi_scene_free_shaders(nf_scene *scene) {
    for (size_t i = 0; i < scene->shaders.count; i++)
        nf_shader_destroy(scene->device, scene->shaders.items[i]);
    for (size_t i = 0; i < scene->shader_files.count; i++)
        nf_shader_destroy(scene->device, scene->shader_files.items[i].original);
    free(scene->shaders.items);
    free(scene->shader_files.items);
}
