// A model's life, and what it answers once it is made.
#include "core/assert.h"
#include "model/model_data.h"

#include "core/error.h"
#include "model/texture_search.h"

#include <stdlib.h>
#include <string.h>

nf_model *nfi_model_begin(nf_error *err) {
    nf_model *model = calloc(1, sizeof *model);
    if (!model) {
        nfi_fail_memory(err);
        return NULL;
    }
    atomic_init(&model->owners, 1);
    atomic_init(&model->holders, 1); // All the owners together count as one holder.
    return model;
}

bool nfi_fail_too_deep(nf_error *err) {
    return nf_fail(err, NF_ERR_LIMIT, "nesting is past the limit of 1,024 levels");
}

bool nfi_model_check_size(uint64_t nodes, uint64_t vertices, nf_error *err) {
    if (nodes > NF_MAX_MODEL_NODES)
        return nf_fail(err, NF_ERR_LIMIT, "frames and instances expand past the limit of 16 million nodes");
    if (vertices > NF_MAX_MODEL_VERTICES)
        return nf_fail(err, NF_ERR_LIMIT, "instances expand past the limit of 256 million vertices");
    return true;
}

static void free_model(nf_model *model) {
    NFI_ASSERT(atomic_load(&model->owners) == 0);
    for (size_t i = 0; i < model->images.count; i++) nf_image_free(&model->images.items[i]);
    free(model->images.items);
    for (size_t i = 0; i < model->blocks.count; i++) free(model->blocks.items[i]);
    free(model->blocks.items);
    free(model->frames.items);
    free(model->meshes.items);
    free(model->instances.items);
    free(model->materials.items);
    free(model->textures.items);
    free(model->texture_alphas.items);
    free(model->clips.items);
    free(model->named_files.items);
    nfi_name_table_free(&model->texture_names);
    nfi_name_table_free(&model->texture_files);
    nfi_name_table_free(&model->frame_names);
    nfi_folder_cache_destroy(model->folders);
    nfi_arena_free(&model->arena);
    free(model);
}

// The counts are the only part of a finished model that changes, hence the casts.
nf_model *nfi_model_retain(const nf_model *model) {
    atomic_fetch_add(&((nf_model *)model)->owners, 1);
    return (nf_model *)model;
}

void nfi_model_hold(const nf_model *model) { atomic_fetch_add(&((nf_model *)model)->holders, 1); }

void nfi_model_let_go(const nf_model *model) {
    if (atomic_fetch_sub(&((nf_model *)model)->holders, 1) == 1) free_model((nf_model *)model);
}

bool nfi_model_is_abandoned(const nf_model *model) { return atomic_load(&((nf_model *)model)->owners) == 0; }

void nf_model_destroy(nf_model *model) {
    if (model && atomic_fetch_sub(&model->owners, 1) == 1) nfi_model_let_go(model);
}

const nf_model_contents *nf_model_get_contents(const nf_model *model) {
    static const nf_model_contents nothing = {0};
    return model ? &model->contents : &nothing;
}

nf_box nf_model_bounds(const nf_model *model) { return model ? model->bounds : nf_box_empty(); }

uint32_t nf_model_find_frame(const nf_model *model, const char *name) {
    return model && name ? nfi_name_table_find(&model->frame_names, name) : NF_MODEL_NONE;
}

uint32_t nf_model_find_clip(const nf_model *model, const char *name) {
    uint32_t found = NF_MODEL_NONE;
    for (uint32_t i = 0; model && name && i < model->clips.count; i++) {
        if (strcmp(model->clips.items[i].name, name) == 0) return i;
        if (found == NF_MODEL_NONE && nfi_names_match(model->clips.items[i].name, name)) found = i;
    }
    return found;
}
