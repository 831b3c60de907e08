// assimp's meshes and bones. Its vertices are often one to a corner, so they go through a mesh that joins
// them.
#include "model/import/importer.h"

#include "core/error.h"
#include "model/build/mesh_data.h"

#include <stdlib.h>

// assimp's v runs up.
static nf_vec2 uv_of(const struct aiMesh *mesh, size_t set, uint32_t index) {
    const struct aiVector3D *uv = mesh->mTextureCoords[set];
    return uv ? (nf_vec2){nfi_import_float(uv[index].x), 1 - nfi_import_float(uv[index].y)} : (nf_vec2){0};
}

static nf_vertex vertex_of(const nfi_importer *in, const struct aiMesh *mesh, uint32_t index) {
    nf_vertex vertex = {.position = nfi_import_vec3(mesh->mVertices[index]),
                        .uv = uv_of(mesh, 0, index),
                        .uv2 = uv_of(mesh, 1, index)};
    if (mesh->mNormals) vertex.normal = nfi_import_vec3(mesh->mNormals[index]);
    if (!mesh->mColors[0]) return vertex;
    nf_color c = nfi_import_color(in, mesh->mColors[0][index]);
    // glTF multiplies it by the material's colour, which here it replaces.
    nf_color by = in->is_gltf ? in->model->materials.items[mesh->mMaterialIndex].surface.diffuse
                              : (nf_color){1, 1, 1, 1};
    vertex.color = nf_rgba_from_color((nf_color){c.r * by.r, c.g * by.g, c.b * by.b, c.a * by.a});
    if (!vertex.color.a) vertex.color.a = 1; // All zero would mean that it has no colour.
    return vertex;
}

// A bone that names no frame loses its weights.
static void gather_skins(const nfi_importer *in, const struct aiMesh *mesh, nf_vertex_skin *skins) {
    for (uint32_t i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        if (nfi_name_table_find(&in->frame_names, bone->mName.data) == NF_MODEL_NONE) continue;
        for (uint32_t k = 0; bone->mWeights && k < bone->mNumWeights; k++)
            if (bone->mWeights[k].mVertexId < mesh->mNumVertices)
                nfi_skin_add_weight(&skins[bone->mWeights[k].mVertexId], i, bone->mWeights[k].mWeight);
    }
}

static bool add_face(nfi_importer *in, const struct aiMesh *mesh, const uint32_t corners[3],
                     const nf_vertex_skin *skins) {
    for (size_t i = 0; i < 3; i++)
        if (corners[i] >= mesh->mNumVertices)
            return nf_fail(in->err, NF_ERR_FORMAT, "a face uses vertex %u of %u", corners[i],
                           mesh->mNumVertices);
    nf_mesh_part part = {in->work, (uint32_t)in->work->triangles.count++, 1};
    nfi_mesh_triangle *triangle = &in->work->triangles.items[part.first];
    nfi_triangle_skin *skin = skins ? nfi_mesh_part_skins(part) : NULL;
    triangle->material = mesh->mMaterialIndex;
    for (size_t i = 0; i < 3; i++) {
        triangle->corners[i] = vertex_of(in, mesh, corners[i]);
        if (skin) skin->corners[i] = skins[corners[i]];
    }
    return true;
}

static bool add_faces(nfi_importer *in, const struct aiMesh *mesh, bool mirrored) {
    nf_mesh_clear(in->work);
    if (!nfi_mesh_reserve(in->work, mesh->mNumFaces)) return true; // Joining reports it.
    nf_vertex_skin *skins = mesh->mNumBones ? calloc(mesh->mNumVertices + (size_t)1, sizeof *skins) : NULL;
    if (mesh->mNumBones && !skins) return nfi_fail_memory(in->err);
    if (skins) gather_skins(in, mesh, skins);
    bool added = true, only_triangles = true;
    for (uint32_t i = 0; added && i < mesh->mNumFaces; i++) {
        const unsigned *at = mesh->mFaces[i].mIndices;
        if (mesh->mFaces[i].mNumIndices == 3)
            added =
                add_face(in, mesh, (uint32_t[]){at[0], at[mirrored ? 1 : 2], at[mirrored ? 2 : 1]}, skins);
        else
            only_triangles = false;
    }
    free(skins);
    if (!only_triangles)
        nf_warn(in->desc->log, in->desc->path, 0, "mesh \"%s\": lines and points are left out",
                mesh->mName.data);
    return added;
}

// glTF asks for flat faces. A mirrored mesh is wound backwards, which its normals must not follow.
static void make_normals(nfi_importer *in, bool mirrored) {
    nf_mesh_part all =
        nf_mesh_smooth(nf_mesh_all(in->work), in->is_gltf ? 0 : nfi_shape_crease((nf_mesh_shape){0}));
    for (size_t i = 0; mirrored && i < all.count * 3; i++) {
        nf_vec3 *normal = &in->work->triangles.items[i / 3].corners[i % 3].normal;
        *normal = nf_vec3_scale(*normal, -1);
    }
}

bool nfi_import_mesh(nfi_importer *in, const struct aiMesh *mesh, bool mirrored) {
    nf_model *model = in->model;
    if (mesh->mMaterialIndex >= model->materials.count || (mesh->mNumVertices && !mesh->mVertices))
        return nf_fail(in->err, NF_ERR_FORMAT, "mesh \"%s\" has no material or no positions",
                       mesh->mName.data);
    if (mesh->mNumAnimMeshes)
        nf_warn(in->desc->log, in->desc->path, 0, "mesh \"%s\": morph targets are left out",
                mesh->mName.data);
    if (!add_faces(in, mesh, mirrored)) return false;
    if (!mesh->mNormals) make_normals(in, mirrored);
    nf_model_mesh joined;
    if (!nfi_mesh_join(in->work, &(nfi_mesh_join_desc){.arena = &model->arena}, &joined, in->err))
        return false;
    nf_model_bone *bones = (nf_model_bone *)joined.bones; // They lie in the model's own arena.
    for (uint32_t i = 0; i < joined.bone_count; i++) {
        if (bones[i].frame == NF_MODEL_NONE) continue;
        const struct aiBone *bone = mesh->mBones[bones[i].frame];
        bones[i] = (nf_model_bone){nfi_name_table_find(&in->frame_names, bone->mName.data),
                                   nfi_import_mat4(&bone->mOffsetMatrix)};
    }
    joined.has_uv = mesh->mTextureCoords[0];
    joined.name = nfi_import_name(in, &mesh->mName);
    return (joined.name && NFI_ARRAY_PUSH(&model->meshes, joined)) || nfi_fail_memory(in->err);
}
