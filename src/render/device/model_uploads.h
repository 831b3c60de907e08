// The models that a device has uploaded.
#ifndef NFI_RENDER_DEVICE_MODEL_UPLOADS_H
#define NFI_RENDER_DEVICE_MODEL_UPLOADS_H

#include <ninefold/pose.h>

#include "core/array.h"

typedef struct {
    nf_vertex_buffer vertices;
    nf_index_buffer indices;
    bool see_through; // Some vertex's colour has alpha.
} nfi_mesh_upload;

typedef struct {
    const nf_model *model; // Held, so that no other model can take its address.
    nfi_mesh_upload *meshes;
    nf_texture *textures;
    nf_pose *pose; // For draws that name a clip; NULL if the model has none.
    uint32_t posed_clip;
    double posed_seconds;
} nfi_uploaded_model;

// In the order of the models' addresses.
typedef NFI_ARRAY(nfi_uploaded_model) nfi_model_uploads;

// Uploads the model if it is new. Borrowed until the next call. NULL on failure.
nfi_uploaded_model *nfi_device_find_model(nf_device *device, const nf_model *model, nf_error *err);
// Frees the uploads of models that have no owner left.
void nfi_device_drop_abandoned_models(nf_device *device);
void nfi_device_free_models(nf_device *device);

#endif
