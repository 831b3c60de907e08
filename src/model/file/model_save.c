// Chooses a model's writer, and puts its files on the disk.
#include "model/save/save.h"

#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint32_t *nfi_save_new_indices(nfi_save *save, size_t count) {
    uint32_t *indices = NFI_SAVE_NEW(save, uint32_t, count);
    for (size_t i = 0; indices && i < count; i++) indices[i] = NF_MODEL_NONE;
    return indices;
}

void nfi_save_warn_lost(const nfi_save *save, const char *kind, const char *name, const char *what) {
    nf_warn(save->desc->log, save->desc->path, 0, "%s \"%s\": the format cannot hold %s", kind, name, what);
}

static bool same_rgb(nf_color a, nf_color b) { return a.r == b.r && a.g == b.g && a.b == b.b; }

void nfi_save_warn_of_settings(const nfi_save *save, const nf_model_material *material) {
    const nf_material *surface = &material->surface;
    bool has_ambient = surface->ambient.a != 0 || !same_rgb(surface->ambient, (nf_color){0});
    bool writes_no_depth = surface->no_depth_write && surface->blend == NF_BLEND_NONE;
    const struct {
        bool lost;
        const char *what;
    } settings[] = {
        {has_ambient && !same_rgb(surface->ambient, surface->diffuse), "its ambient colour"},
        {surface->depth_test || surface->depth_bias != 0 || surface->slope_bias != 0 || writes_no_depth,
         "its depth settings"},
        {surface->no_fog || surface->no_shadow, "that fog or shadows pass it by"},
        {surface->wireframe, "that it is a wireframe"}};
    for (size_t i = 0; i < NF_COUNT(settings); i++)
        if (settings[i].lost) nfi_save_warn_lost(save, "material", material->name, settings[i].what);
}

nf_vertex_skin nfi_skin_without_repeats(nf_vertex_skin skin) {
    nf_vertex_skin merged = {0};
    for (size_t i = 0; i < NF_COUNT(skin.bones); i++) {
        if (!(skin.weights[i] > 0)) continue;
        size_t slot = 0;
        while (merged.weights[slot] > 0 && merged.bones[slot] != skin.bones[i]) slot++;
        merged.bones[slot] = skin.bones[i];
        merged.weights[slot] += skin.weights[i];
    }
    return merged;
}

bool nfi_stage_moves_uv(const nf_stage *stage) {
    nf_vec2 scale = stage->uv_scale;
    return stage->uv_offset.x != 0 || stage->uv_offset.y != 0 || scale.x != scale.y ||
           (scale.x != 0 && scale.x != 1);
}

static bool write_side_file(const nfi_side_file *file, nf_error *err) {
    return nf_file_write(file->path, file->bytes.data, file->bytes.size, err);
}

// New files come first, as they can be taken back; files that replace others wait for the model.
static bool write_files(const nfi_save *save, nf_error *err) {
    const nfi_side_file *files = save->side_files.items;
    size_t count = save->side_files.count, written = 0;
    while (written < count && (files[written].replaces || write_side_file(&files[written], err))) written++;
    if (written < count ||
        !nf_file_write(save->desc->path, save->file.bytes.items, save->file.bytes.count, err)) {
        while (written--)
            if (!files[written].replaces) remove(files[written].path);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        if (files[i].replaces && !write_side_file(&files[i], err)) return false;
    return true;
}

static bool encode(nfi_save *save, nf_error *err) {
    const nf_model_save_desc *desc = save->desc;
    const char *ending = strrchr(desc->path, '.');
    if (ending && nfi_names_match(ending, ".x")) return nfi_x_write(save, err);
    if (!ending || !nfi_names_match(ending, ".glb"))
        return nf_fail(err, NF_ERR_UNSUPPORTED,
                       "a model is saved as .glb or .x, and this name ends in neither");
    if (desc->compressed) return nf_fail(err, NF_ERR_UNSUPPORTED, "only a .x file can be compressed");
    return nfi_gltf_write(save, err);
}

bool nf_model_save(const nf_model *model, const nf_model_save_desc *desc, nf_error *err) {
    if (!model || !desc || !desc->path)
        return nf_fail(err, NF_ERR_ARGUMENT, "saving needs a model and a path");
    nfi_save save = {model, nf_model_get_contents(model), desc};
    bool encoded = nfi_save_withhold(&save, err) && encode(&save, err) &&
                   (!save.out_of_memory || nfi_fail_memory(err)) && nfi_output_check(&save.file, err);
    bool saved = encoded ? write_files(&save, err) : nf_error_locate(err, desc->path, 0, 0);
    for (size_t i = 0; i < save.side_files.count; i++) nf_bytes_free(&save.side_files.items[i].bytes);
    free(save.side_files.items);
    free(save.file.bytes.items);
    nfi_arena_free(&save.arena);
    return saved;
}
