// assimp's nodes as frames and instances.
#include "model/import/importer.h"

#include "core/error.h"

#include <assimp/cimport.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const struct aiNode *node;
    uint32_t frame;
    bool mirrored;
} placed_node;

typedef NFI_ARRAY(placed_node) node_list;

static bool add_frames(nfi_importer *in, node_list *nodes, const struct aiNode *node, placed_node parent,
                       uint32_t depth) {
    if (depth > NF_MAX_MODEL_DEPTH) return nfi_fail_too_deep(in->err);
    nf_model_frame frame = {nfi_import_name(in, &node->mName), parent.frame,
                            nfi_import_mat4(&node->mTransformation)};
    placed_node placed = {node, (uint32_t)in->model->frames.count,
                          parent.mirrored != (nf_mat4_determinant(frame.local) < 0)};
    if (!frame.name || !NFI_ARRAY_PUSH(&in->model->frames, frame) || !NFI_ARRAY_PUSH(nodes, placed) ||
        !nfi_name_table_add(&in->frame_names, frame.name, placed.frame))
        return nfi_fail_memory(in->err);
    for (uint32_t i = 0; i < node->mNumChildren; i++)
        if (!add_frames(in, nodes, node->mChildren[i], placed, depth + 1)) return false;
    return true;
}

static bool add_instances(nfi_importer *in, const node_list *nodes) {
    // The model's mesh, plus one, for each of the scene's as it is and as a mirror needs it.
    uint32_t *made = NFI_ARENA_NEW(&in->scratch, uint32_t, 2 * (size_t)in->scene->mNumMeshes);
    if (!made) return nfi_fail_memory(in->err);
    for (size_t n = 0; n < nodes->count; n++) {
        const placed_node *placed = &nodes->items[n];
        for (uint32_t i = 0; i < placed->node->mNumMeshes; i++) {
            uint32_t index = placed->node->mMeshes[i];
            if (index >= in->scene->mNumMeshes)
                return nf_fail(in->err, NF_ERR_FORMAT, "a node uses mesh %u of %u", index,
                               in->scene->mNumMeshes);
            bool mirrored = placed->mirrored && !in->scene->mMeshes[index]->mNumBones;
            uint32_t *mesh = &made[2 * index + mirrored];
            if (!*mesh && !nfi_import_mesh(in, in->scene->mMeshes[index], mirrored)) return false;
            if (!*mesh) *mesh = (uint32_t)in->model->meshes.count;
            if (!NFI_ARRAY_PUSH(&in->model->instances, (nf_model_instance){*mesh - 1, placed->frame}))
                return nfi_fail_memory(in->err);
        }
    }
    return true;
}

bool nfi_import_read(nf_model *model, const nf_model_desc *desc, const nfi_import_format *format,
                     const uint8_t *data, size_t size, nf_error *err) {
    size_t mark = size >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    data += mark;
    size -= mark;
    const struct aiScene *scene = nfi_import_scene(model, desc, format, data, size, err);
    if (!scene) return false;
    nfi_importer in = {.model = model,
                       .desc = desc,
                       .scene = scene,
                       .is_gltf = strcmp(format->name, "glTF") == 0,
                       .err = err,
                       .work = nf_mesh_create(err)};
    model->ignores_exif = in.is_gltf;
    if (in.is_gltf) nfi_import_gltf_open(&in, data, size);
    node_list nodes = {0};
    bool read = in.work &&
                add_frames(&in, &nodes, scene->mRootNode, (placed_node){.frame = NF_MODEL_NONE}, 1) &&
                nfi_import_materials(&in) && add_instances(&in, &nodes) && nfi_import_clips(&in) &&
                nfi_import_gltf_spare_textures(&in);
    json_object_put(in.gltf);
    free(nodes.items);
    nf_mesh_destroy(in.work);
    nfi_name_table_free(&in.frame_names);
    nfi_arena_free(&in.scratch);
    aiReleaseImport(scene);
    return read;
}
