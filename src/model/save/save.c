#include "model/save/save.h"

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
