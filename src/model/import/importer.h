// The inside of the importer. assimp's space is glTF's: right-handed, with counter-clockwise front faces.
#ifndef NFI_MODEL_IMPORT_IMPORTER_H
#define NFI_MODEL_IMPORT_IMPORTER_H

#include <ninefold/mesh.h>

#include "model/gltf/gltf_space.h"
#include "model/import/import.h"
#include "model/model_data.h"

#include <assimp/scene.h>
#include <json-c/json.h>

typedef struct {
    nf_model *model;
    const nf_model_desc *desc;
    const struct aiScene *scene;
    bool is_gltf; // Its colours are linear, and its file names are URIs.
    nf_error *err;
    nfi_arena scratch;
    nfi_name_table frame_names;
    uint32_t *embedded; // The model's texture for each of the scene's, plus one. Zero until it is needed.
    nf_mesh *work;
    json_object *gltf;          // NULL for another format.
    const uint8_t *gltf_buffer; // The one within a .glb file.
    size_t gltf_buffer_size;
} nfi_importer;

// The caller releases it with aiReleaseImport. NULL on failure.
const struct aiScene *nfi_import_scene(nf_model *model, const nf_model_desc *desc,
                                       const nfi_import_format *format, const uint8_t *data, size_t size,
                                       nf_error *err);
// Turns each %XX of a URI into its byte.
void nfi_import_unescape(char *uri);

// One for each of the scene's, in order.
bool nfi_import_materials(nfi_importer *in);
// Adds a mesh to the model. `mirrored`: for a frame that mirrors, which reverses its winding.
bool nfi_import_mesh(nfi_importer *in, const struct aiMesh *mesh, bool mirrored);
bool nfi_import_clips(nfi_importer *in);

enum { NFI_STEP_POSITION = 1, NFI_STEP_ROTATION = 2, NFI_STEP_SCALE = 4 };

void nfi_import_gltf_open(nfi_importer *in, const uint8_t *data, size_t size);
// Adds the named pictures of materials that no face uses, each with a plain material.
bool nfi_import_gltf_spare_textures(nfi_importer *in);
// Gives each node whose keys jump, in place of blending, its NFI_STEP_ flags. False if memory runs out.
bool nfi_import_gltf_steps(nfi_importer *in, uint32_t animation_index, nfi_name_table *steps);

// A copy in the model's arena. NULL if memory runs out.
static inline const char *nfi_import_name(nfi_importer *in, const struct aiString *name) {
    return nfi_arena_string(&in->model->arena, name->data, name->length);
}

static inline float nfi_import_float(float value) { return isfinite(value) ? value : 0; }

static inline nf_vec3 nfi_import_vec3(struct aiVector3D v) {
    return nfi_mirror_vec3((nf_vec3){nfi_import_float(v.x), nfi_import_float(v.y), nfi_import_float(v.z)});
}

// assimp's vectors are columns.
static inline nf_mat4 nfi_import_mat4(const struct aiMatrix4x4 *m) {
    nf_mat4 matrix = {{{m->a1, m->b1, m->c1, 0},
                       {m->a2, m->b2, m->c2, 0},
                       {m->a3, m->b3, m->c3, 0},
                       {m->a4, m->b4, m->c4, 1}}};
    for (size_t i = 0; i < 16; i++) matrix.m[i / 4][i % 4] = nfi_import_float(matrix.m[i / 4][i % 4]);
    return nfi_mirror_mat4(matrix);
}

static inline nf_color nfi_import_color(const nfi_importer *in, struct aiColor4D c) {
    float alpha = nf_clamp(c.a, 0, 1);
    if (in->is_gltf)
        return (nf_color){nfi_linear_to_srgb(c.r), nfi_linear_to_srgb(c.g), nfi_linear_to_srgb(c.b), alpha};
    return (nf_color){nf_clamp(c.r, 0, 1), nf_clamp(c.g, 0, 1), nf_clamp(c.b, 0, 1), alpha};
}

#endif
