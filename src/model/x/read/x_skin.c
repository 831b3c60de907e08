// Skins. A bone's frame may come later in the file or not at all, so weights are placed at the end.
#include "core/assert.h"
#include "model/x/read/x_reader.h"

void nfi_x_read_skin_weights(x_reader *reader, x_mesh *mesh) {
    x_lexer *lexer = &reader->lexer;
    x_bone bone = {.frame_name = nfi_x_keep_name(reader, nfi_x_string(lexer))};
    uint32_t count = nfi_x_count(lexer, 2, "skin weights");
    x_weight *weights = nfi_x_take_scratch(reader, count, sizeof *weights);
    for (uint32_t i = 0; i < count && !lexer->failed; i++) weights[i].position = nfi_x_integer(lexer);
    float *shares = nfi_x_take_scratch(reader, count, sizeof *shares);
    if (!lexer->failed) nfi_x_floats(lexer, shares, count);
    for (uint32_t i = 0; i < count && !lexer->failed; i++) {
        x_weight weight = {weights[i].position, shares[i]};
        if (weight.position < mesh->position_count) weights[bone.weight_count++] = weight;
    }
    if (bone.weight_count < count)
        nfi_x_warn(lexer, "bone \"%s\" has weights for vertices that its mesh lacks", bone.frame_name);
    bone.weights = weights;
    bone.offset = nfi_x_matrix(lexer);
    nfi_x_check_memory(reader, NFI_ARRAY_PUSH(&mesh->bones, bone));
    nfi_x_close_lexer(lexer);
}

static bool bind_skin(x_reader *reader, const nfi_name_table *frames, const x_mesh_notes *notes,
                      nf_model_mesh *mesh) {
    NFI_ASSERT(notes->position_count <= mesh->vertex_count);
    nfi_arena *arena = &reader->model->arena;
    nf_model_bone *bones = NFI_ARENA_NEW(arena, nf_model_bone, notes->bone_count + 1);
    nf_vertex_skin *skin = NFI_ARENA_NEW(arena, nf_vertex_skin, mesh->vertex_count);
    if (!bones || !skin) return false;
    uint32_t count = 0;
    for (const x_bone *bone = notes->bones; bone < notes->bones + notes->bone_count; bone++) {
        uint32_t frame = nfi_name_table_find(frames, bone->frame_name);
        if (frame == NF_MODEL_NONE) {
            nfi_x_warn(&reader->lexer, "bone \"%s\" has no frame: its weights are left out",
                       bone->frame_name);
            continue;
        }
        for (uint32_t i = 0; i < bone->weight_count; i++)
            nfi_skin_add_weight(&skin[bone->weights[i].position], count, bone->weights[i].weight);
        bones[count++] = (nf_model_bone){frame, bone->offset};
    }
    if (!count) return true;
    // A vertex with no weight follows the mesh's frame, through one bone more.
    bones[count] = (nf_model_bone){NF_MODEL_NONE, nf_mat4_identity()};
    bool all_weighted = true;
    for (uint32_t i = 0; i < notes->position_count; i++)
        if (!nfi_skin_normalize(&skin[i], count)) all_weighted = false;
    for (uint32_t i = notes->position_count; i < mesh->vertex_count; i++)
        skin[i] = skin[notes->origins[i - notes->position_count]];
    mesh->skin = skin;
    mesh->bones = bones;
    mesh->bone_count = count + !all_weighted;
    return true;
}

void nfi_x_bind_skins(x_reader *reader, const nfi_name_table *frames) {
    for (size_t i = 0; i < reader->meshes.count && !reader->lexer.failed; i++)
        if (reader->meshes.items[i].bone_count)
            nfi_x_check_memory(
                reader, bind_skin(reader, frames, &reader->meshes.items[i], &reader->model->meshes.items[i]));
}
