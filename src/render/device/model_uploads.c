#include "render/device/model_uploads.h"

#include "core/error.h"
#include "model/pose/pose_data.h"
#include "render/device/device_cut_outs.h"
#include "render/device/device_textures.h"

#include <stdlib.h>
#include <string.h>

static void free_upload(nf_device *device, nfi_uploaded_model *upload) {
    const nf_model *model = upload->model;
    for (size_t i = 0; upload->meshes && i < model->meshes.count; i++) {
        nf_vertex_buffer_destroy(device, upload->meshes[i].vertices);
        nf_index_buffer_destroy(device, upload->meshes[i].indices);
    }
    for (size_t i = 0; upload->textures && i < model->textures.count; i++)
        nf_texture_destroy(device, upload->textures[i]);
    free(upload->meshes);
    free(upload->textures);
    nfi_pose_free(upload->pose);
    nfi_model_let_go(model);
}

static bool upload_mesh(nf_device *device, const nf_model_mesh *mesh, nfi_mesh_upload *upload,
                        nf_error *err) {
    if (!mesh->index_count) return true;
    for (uint32_t i = 0; mesh->has_colors && i < mesh->vertex_count; i++)
        if (mesh->vertices[i].color.a < UINT8_MAX) upload->see_through = true;
    upload->vertices = nf_vertex_buffer_create(
        device,
        &(nf_vertex_buffer_desc){.vertices = mesh->vertices, .count = mesh->vertex_count, .skin = mesh->skin},
        err);
    if (!NF_HANDLE_SET(upload->vertices)) return false;
    upload->indices = nf_index_buffer_create(
        device, &(nf_index_buffer_desc){.indices = mesh->indices, .count = mesh->index_count}, err);
    return NF_HANDLE_SET(upload->indices);
}

// Each image once however many names it has.
static bool upload_texture(nf_device *device, nfi_uploaded_model *upload, uint32_t index, nf_error *err) {
    const nf_model *model = upload->model;
    if (index == NF_MODEL_NONE || NF_HANDLE_SET(upload->textures[index])) return true;
    const nf_model_texture *texture = &model->textures.items[index];
    if (!texture->image.pixels) return true;
    uint32_t twin = texture->file ? nfi_name_table_find(&model->texture_files, texture->file) : NF_MODEL_NONE;
    if (twin == NF_MODEL_NONE) twin = index;
    if (!NF_HANDLE_SET(upload->textures[twin]))
        upload->textures[twin] = nf_texture_create(device, &(nf_texture_desc){.image = &texture->image}, err);
    nfi_texture_seal(device, upload->textures[twin]);
    upload->textures[index] = upload->textures[twin];
    return NF_HANDLE_SET(upload->textures[index]);
}

// Now, so that the frame in which the model first shows need not.
static bool upload_cut_out(nf_device *device, const nfi_uploaded_model *upload,
                           const nf_model_material *material, size_t stage, nf_error *err) {
    uint32_t index = material->textures[stage];
    if (index == NF_MODEL_NONE || !NF_HANDLE_SET(upload->textures[index])) return true;
    nf_material surface = material->surface;
    surface.diffuse = nf_color_or(surface.diffuse, (nf_color){1, 1, 1, 1});
    surface.stages[stage].texture = upload->textures[index];
    return nfi_texture_for_stage(device, &surface, &surface.stages[stage], 1, err);
}

// Only those that are drawn: files often list a whole library of materials.
static bool upload_textures(nf_device *device, nfi_uploaded_model *upload, const nf_model_mesh *mesh,
                            nf_error *err) {
    for (uint32_t i = 0; i < mesh->subset_count; i++) {
        const nf_model_material *material = &upload->model->materials.items[mesh->subsets[i].material];
        for (size_t stage = 0; stage < NF_MAX_STAGES; stage++)
            if (!upload_texture(device, upload, material->textures[stage], err) ||
                !upload_cut_out(device, upload, material, stage, err))
                return false;
    }
    return true;
}

static bool fill_upload(nf_device *device, nfi_uploaded_model *upload, nf_error *err) {
    const nf_model *model = upload->model;
    upload->meshes = calloc(model->meshes.count + 1, sizeof *upload->meshes);
    upload->textures = calloc(model->textures.count + 1, sizeof *upload->textures);
    if (!upload->meshes || !upload->textures) return nfi_fail_memory(err);
    for (size_t i = 0; i < model->meshes.count; i++)
        if (!upload_mesh(device, &model->meshes.items[i], &upload->meshes[i], err) ||
            !upload_textures(device, upload, &model->meshes.items[i], err))
            return false;
    if (!model->clips.count) return true;
    upload->pose = nfi_pose_allocate(model, err);
    return upload->pose != NULL;
}

// Where the model is, or would be.
static size_t find_place(const nfi_model_uploads *uploads, const nf_model *model) {
    size_t low = 0, high = uploads->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if ((uintptr_t)uploads->items[middle].model < (uintptr_t)model)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

nfi_uploaded_model *nfi_device_find_model(nf_device *device, const nf_model *model, nf_error *err) {
    if (!model) {
        nf_fail(err, NF_ERR_ARGUMENT, "the model to draw is NULL");
        return NULL;
    }
    nfi_model_uploads *uploads = &device->models;
    size_t place = find_place(uploads, model);
    if (place < uploads->count && uploads->items[place].model == model) return &uploads->items[place];
    nfi_uploaded_model upload = {.model = model, .posed_clip = NF_MODEL_NONE};
    nfi_model_hold(model);
    if (!(NFI_ARRAY_RESERVE(uploads, uploads->count + 1) || nfi_fail_memory(err)) ||
        !fill_upload(device, &upload, err)) {
        free_upload(device, &upload);
        return NULL;
    }
    memmove(&uploads->items[place + 1], &uploads->items[place], (uploads->count++ - place) * sizeof upload);
    uploads->items[place] = upload;
    return &uploads->items[place];
}

void nfi_device_drop_abandoned_models(nf_device *device) {
    size_t kept = 0;
    for (size_t i = 0; i < device->models.count; i++) {
        if (nfi_model_is_abandoned(device->models.items[i].model))
            free_upload(device, &device->models.items[i]);
        else
            device->models.items[kept++] = device->models.items[i];
    }
    device->models.count = kept;
}

void nfi_device_free_models(nf_device *device) {
    for (size_t i = 0; i < device->models.count; i++) free_upload(device, &device->models.items[i]);
    free(device->models.items);
}
