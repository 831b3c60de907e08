// Meshes, their instances and their skins in glTF.
#include "model/gltf/gltf_writer.h"

#include <ninefold/pose.h>

#include "core/error.h"

typedef enum { POSITION, NORMAL, UV, UV2, COLOR, JOINTS, WEIGHTS, ATTRIBUTE_COUNT } attribute;

static const struct {
    const char *name;
    uint32_t width;
} attributes[] = {{"POSITION", 3}, {"NORMAL", 3},   {"TEXCOORD_0", 2}, {"TEXCOORD_1", 2},
                  {"COLOR_0", 4},  {"JOINTS_0", 4}, {"WEIGHTS_0", 4}};

static void put_vec3(nfi_gltf *g, nf_vec3 v) { nfi_gltf_put_floats(g, (float[]){v.x, v.y, v.z}, 3); }

// Validators allow the sum hardly any rounding error, so the greatest weight takes up what there is.
static void put_weights(nfi_gltf *g, nf_vertex_skin skin) {
    size_t greatest = 0;
    double sum = 0;
    for (size_t i = 0; i < 4; i++) {
        sum += skin.weights[i];
        if (skin.weights[i] > skin.weights[greatest]) greatest = i;
    }
    skin.weights[greatest] = (float)(skin.weights[greatest] + (1 - sum));
    nfi_gltf_put_floats(g, skin.weights, 4);
}

static void put_attribute(nfi_gltf *g, const nf_model_mesh *mesh, uint32_t index, attribute which) {
    const nf_vertex *v = &mesh->vertices[index];
    nf_color c = nf_color_from_rgba(v->color);
    switch (which) {
    case POSITION: put_vec3(g, nfi_mirror_vec3(v->position)); break;
    case NORMAL: put_vec3(g, nfi_mirror_vec3(v->normal)); break;
    case UV: nfi_gltf_put_floats(g, (float[]){v->uv.x, v->uv.y}, 2); break;
    case UV2: nfi_gltf_put_floats(g, (float[]){v->uv2.x, v->uv2.y}, 2); break;
    case COLOR:
        nfi_gltf_put_floats(
            g, (float[]){nfi_srgb_to_linear(c.r), nfi_srgb_to_linear(c.g), nfi_srgb_to_linear(c.b), c.a}, 4);
        break;
    case JOINTS:
        for (size_t i = 0; i < 4; i++)
            nfi_output_u16(&g->buffer, nfi_skin_without_repeats(mesh->skin[index]).bones[i]);
        break;
    default: put_weights(g, nfi_skin_without_repeats(mesh->skin[index]));
    }
}

// Returns the object that names the accessors. The caller frees it.
static json_object *write_attributes(nfi_gltf *g, const nf_model_mesh *mesh) {
    bool present[ATTRIBUTE_COUNT] = {true,       true,      mesh->has_uv, mesh->has_uv2, mesh->has_colors,
                                     mesh->skin, mesh->skin};
    for (uint32_t i = 0; i < mesh->subset_count; i++) {
        const nf_model_material *material = &g->save->contents->materials[mesh->subsets[i].material];
        if (material->textures[0] != NF_MODEL_NONE)
            present[material->surface.stages[0].uv_source == NF_UV_SECOND ? UV2 : UV] = true;
    }
    present[UV] = present[UV] || present[UV2];
    json_object *names = json_object_new_object();
    for (attribute which = POSITION; which < ATTRIBUTE_COUNT; which++) {
        if (!present[which]) continue;
        size_t start = g->buffer.bytes.count;
        for (uint32_t i = 0; i < mesh->vertex_count; i++) put_attribute(g, mesh, i, which);
        nfi_gltf_set_whole(g, names, attributes[which].name,
                           nfi_gltf_add_accessor(g, start, which == JOINTS ? NFI_GLTF_U16 : NFI_GLTF_FLOAT,
                                                 attributes[which].width, NFI_GLTF_VERTICES,
                                                 which == POSITION));
    }
    return names;
}

// glTF's front faces run counter-clockwise, but clockwise under a node that mirrors.
static uint32_t write_indices(nfi_gltf *g, const nf_model_mesh *mesh, nf_model_subset subset, bool mirrored) {
    bool narrow = mesh->vertex_count <= UINT16_MAX;
    size_t start = g->buffer.bytes.count;
    for (uint32_t i = 0; i < subset.count; i++) {
        uint32_t corner = mirrored ? i : i - i % 3 + (3 - i % 3) % 3;
        uint32_t index = mesh->indices[subset.first + corner];
        if (narrow)
            nfi_output_u16(&g->buffer, index);
        else
            nfi_output_u32(&g->buffer, index);
    }
    return nfi_gltf_add_accessor(g, start, narrow ? NFI_GLTF_U16 : NFI_GLTF_U32, 1, NFI_GLTF_INDICES, false);
}

static uint32_t write_mesh(nfi_gltf *g, const nf_model_mesh *mesh, bool mirrored) {
    uint32_t index;
    json_object *out = nfi_gltf_append_object(g, g->document, "meshes", &index),
                *names = write_attributes(g, mesh);
    nfi_gltf_set_text(g, out, "name", mesh->name);
    for (uint32_t i = 0; i < mesh->subset_count; i++) {
        nf_model_subset subset = mesh->subsets[i];
        if (!subset.count) continue;
        json_object *primitive = nfi_gltf_append_object(g, out, "primitives", NULL);
        nfi_gltf_set(g, primitive, "attributes", json_object_get(names));
        nfi_gltf_set_whole(g, primitive, "indices", write_indices(g, mesh, subset, mirrored));
        nfi_gltf_set_whole(g, primitive, "material",
                           mesh->has_colors ? nfi_gltf_white_material(g, subset.material) : subset.material);
    }
    json_object_put(names);
    return index;
}

// `last_skin` has, for each frame's node and the root, the last skin that it was a joint of.
static uint32_t write_skin(nfi_gltf *g, const nf_model_mesh *mesh, uint32_t frame, uint32_t *last_skin) {
    uint32_t index;
    json_object *skin = nfi_gltf_append_object(g, g->document, "skins", &index);
    size_t start = g->buffer.bytes.count;
    for (const nf_model_bone *bone = mesh->bones; bone < mesh->bones + mesh->bone_count; bone++) {
        uint32_t node = nfi_gltf_frame_node(g, bone->frame == NF_MODEL_NONE ? frame : bone->frame);
        bool repeated = last_skin[node] == index; // A skin may name a node only once.
        last_skin[node] = index;
        nfi_gltf_append(g, skin, "joints",
                        json_object_new_int64(repeated ? nfi_gltf_add_node(g, "Joint", node) : node));
        nf_mat4 offset = nfi_mirror_mat4(bone->offset);
        for (size_t row = 0; row < 4; row++) {
            offset.m[row][3] = row == 3;
            nfi_gltf_put_floats(g, offset.m[row], 4);
        }
    }
    nfi_gltf_set_whole(g, skin, "inverseBindMatrices",
                       nfi_gltf_add_accessor(g, start, NFI_GLTF_FLOAT, 16, NFI_GLTF_OTHER_DATA, false));
    return index;
}

// A node holds one mesh, and a skinned one belongs at the top, as its bones alone place it.
static json_object *node_for(nfi_gltf *g, const nf_model_mesh *mesh, uint32_t frame) {
    bool top = mesh->skin || frame == NF_MODEL_NONE;
    uint32_t node = top ? NF_MODEL_NONE : nfi_gltf_frame_node(g, frame);
    if (top || json_object_object_get(nfi_gltf_node(g, node), "mesh"))
        node = nfi_gltf_add_node(g, mesh->name[0] ? mesh->name : "Mesh", node);
    return nfi_gltf_node(g, node);
}

bool nfi_gltf_write_instances(nfi_gltf *g, nf_error *err) {
    const nf_model_contents *c = g->save->contents;
    uint32_t *written =
        nfi_save_new_indices(g->save, 2 * (size_t)c->mesh_count); // As it is, and for mirrors.
    uint32_t *last_skin = nfi_save_new_indices(g->save, c->frame_count + 1);
    for (uint32_t i = 0; i < c->instance_count && !g->save->out_of_memory; i++) {
        nf_model_instance instance = c->instances[i];
        const nf_model_mesh *mesh = &c->meshes[instance.mesh];
        if (!mesh->index_count) continue;
        if (mesh->bone_count > UINT16_MAX)
            return nf_fail(err, NF_ERR_LIMIT, "mesh \"%s\" is past glTF's limit of 65,535 bones", mesh->name);
        bool mirrored = !mesh->skin &&
                        nf_mat4_determinant(nf_pose_frame_matrix(g->save->model->rest, instance.frame)) < 0;
        uint32_t *index = &written[2 * instance.mesh + mirrored];
        // Importers keep one skin for each mesh, so instances that have skins do not share theirs.
        if (*index == NF_MODEL_NONE || mesh->skin) *index = write_mesh(g, mesh, mirrored);
        json_object *node = node_for(g, mesh, instance.frame);
        nfi_gltf_set_whole(g, node, "mesh", *index);
        if (mesh->skin) nfi_gltf_set_whole(g, node, "skin", write_skin(g, mesh, instance.frame, last_skin));
    }
    return true;
}
