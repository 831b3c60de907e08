// A model's frames, materials and meshes, from code.
#include "model/build/builder_data.h"
#include "model/pose/model_finish.h"

#include "core/error.h"
#include "image/image.h"
#include "model/build/mesh_data.h"

#include <stdio.h>
#include <stdlib.h>

nf_builder *nf_builder_create(nf_error *err) {
    nf_builder *builder = calloc(1, sizeof *builder);
    if (builder) builder->model = nfi_model_begin(err);
    if (builder && builder->model) return builder;
    free(builder);
    nfi_fail_memory(err);
    return NULL;
}

nf_model *nf_builder_finish(nf_builder *builder, nf_error *err) {
    if (!builder) {
        nf_fail(err, NF_ERR_ARGUMENT, "there is no builder");
        return NULL;
    }
    nf_model *model = builder->model;
    if (!nfi_builder_is_sound(builder) || !nfi_builder_end_clip(builder) ||
        !nfi_model_finish(model, &builder->fault)) {
        if (err) *err = builder->fault;
        nf_model_destroy(model);
        model = NULL;
    }
    free(builder->worlds.items);
    free(builder->keys.items);
    free(builder);
    return model;
}

static bool accepts_place(nf_builder *builder, uint32_t frame) {
    return nfi_builder_is_sound(builder) &&
           (frame == NF_MODEL_NONE || nfi_builder_check_frame(builder, frame));
}

static nf_mat4 world_of(const nf_builder *builder, uint32_t frame) {
    return frame == NF_MODEL_NONE ? nf_mat4_identity() : builder->worlds.items[frame];
}

static bool invert_world(nf_builder *builder, uint32_t frame, nf_mat4 *inverse) {
    return nf_mat4_inverse(world_of(builder, frame), inverse) ||
           nf_fail(&builder->fault, NF_ERR_ARGUMENT, "frame %u has a scale of zero", frame);
}

uint32_t nf_builder_add_frame(nf_builder *builder, const char *name, uint32_t parent, nf_mat4 local) {
    if (!accepts_place(builder, parent) || !nfi_builder_keep_name(builder, name, &name)) return NF_MODEL_NONE;
    nf_mat4 world = nf_mat4_multiply(local, world_of(builder, parent));
    for (size_t i = 0; i < 16; i++) {
        if (isfinite(world.m[i / 4][i % 4])) continue;
        nf_fail(&builder->fault, NF_ERR_ARGUMENT, "the matrix of frame \"%s\" is not finite", name);
        return NF_MODEL_NONE;
    }
    bool pushed = NFI_ARRAY_PUSH(&builder->worlds, world) &&
                  NFI_ARRAY_PUSH(&builder->model->frames, (nf_model_frame){name, parent, local});
    return nfi_builder_last_index(builder, pushed, builder->model->frames.count);
}

uint32_t nf_builder_add_bone(nf_builder *builder, const char *name, uint32_t parent, nf_vec3 at) {
    nf_mat4 into_parent;
    if (!accepts_place(builder, parent) || !invert_world(builder, parent, &into_parent)) return NF_MODEL_NONE;
    return nf_builder_add_frame(builder, name, parent,
                                nf_mat4_translation(nf_vec3_transform_point(at, into_parent)));
}

static bool add_texture(nf_builder *builder, const char *name, const nf_image *image, uint32_t *index) {
    nf_model *model = builder->model;
    if (!image)
        return !name || nfi_model_add_texture(model, &(nf_model_desc){.skip_textures = true}, name, index,
                                              &builder->fault);
    char numbered[sizeof "texture4294967295.png"];
    snprintf(numbered, sizeof numbered, "texture%u.png", (uint32_t)model->textures.count);
    return nfi_image_check(image, &builder->fault) &&
           nfi_model_add_image(model, name && name[0] ? name : numbered, NULL, image, index, &builder->fault);
}

uint32_t nf_builder_add_material(nf_builder *builder, const nf_builder_material *material) {
    nf_builder_material given = material ? *material : (nf_builder_material){0};
    nf_model_material made = nfi_model_plain_material();
    if (!nfi_builder_is_sound(builder) || !nfi_builder_keep_name(builder, given.name, &made.name) ||
        !add_texture(builder, given.texture, given.image, &made.textures[0]) ||
        !add_texture(builder, given.second_texture, given.second_image, &made.textures[1]))
        return NF_MODEL_NONE;
    nf_color diffuse = given.surface.diffuse;
    if (diffuse.r == 0 && diffuse.g == 0 && diffuse.b == 0 && diffuse.a == 0)
        given.surface.diffuse = made.surface.diffuse;
    made.surface = given.surface;
    for (size_t i = 0; i < NF_MAX_STAGES; i++) made.surface.stages[i].texture = (nf_texture){0};
    if (made.surface.blend == NF_BLEND_NONE && made.surface.alpha_cutoff == 0)
        nfi_model_choose_blending(builder->model, &made);
    bool pushed = NFI_ARRAY_PUSH(&builder->model->materials, made);
    return nfi_builder_last_index(builder, pushed, builder->model->materials.count);
}

// With every frame at rest, each bone must leave its vertices where the mesh's frame would put them.
static bool bind_at_rest(nf_builder *builder, const nf_model_mesh *mesh, uint32_t frame) {
    nf_model_bone *bones = (nf_model_bone *)mesh->bones; // They lie in the model's own arena.
    for (uint32_t i = 0; i < mesh->bone_count; i++) {
        nf_mat4 into_bone;
        if (bones[i].frame == NF_MODEL_NONE) continue;
        if (!nfi_builder_check_frame(builder, bones[i].frame) ||
            !invert_world(builder, bones[i].frame, &into_bone))
            return false;
        bones[i].offset = nf_mat4_multiply(world_of(builder, frame), into_bone);
    }
    return true;
}

uint32_t nf_builder_add_mesh(nf_builder *builder, const char *name, nf_mesh *mesh, uint32_t frame) {
    if (!accepts_place(builder, frame) || !nfi_builder_keep_name(builder, name, &name)) return NF_MODEL_NONE;
    nf_model *model = builder->model;
    if (!model->materials.count && nf_builder_add_material(builder, NULL) == NF_MODEL_NONE)
        return NF_MODEL_NONE;
    nfi_mesh_join_desc desc = {.materials = model->materials.items,
                               .material_count = (uint32_t)model->materials.count,
                               .arena = &model->arena};
    nf_model_mesh joined;
    if (!nfi_mesh_join(mesh, &desc, &joined, &builder->fault) || !bind_at_rest(builder, &joined, frame)) {
        if (name[0])
            nf_fail(&builder->fault, builder->fault.code, "mesh \"%s\": %s", name, builder->fault.cause);
        return NF_MODEL_NONE;
    }
    joined.name = name;
    bool pushed = NFI_ARRAY_PUSH(&model->meshes, joined);
    uint32_t index = nfi_builder_last_index(builder, pushed, model->meshes.count);
    return nf_builder_add_instance(builder, index, frame) == NF_MODEL_NONE ? NF_MODEL_NONE : index;
}

uint32_t nf_builder_add_instance(nf_builder *builder, uint32_t mesh, uint32_t frame) {
    if (!accepts_place(builder, frame)) return NF_MODEL_NONE;
    nf_model *model = builder->model;
    if (mesh >= model->meshes.count) {
        nf_fail(&builder->fault, NF_ERR_ARGUMENT, "there is no mesh %u among %zu", mesh, model->meshes.count);
        return NF_MODEL_NONE;
    }
    bool pushed = NFI_ARRAY_PUSH(&model->instances, (nf_model_instance){mesh, frame});
    return nfi_builder_last_index(builder, pushed, model->instances.count);
}

nf_model *nf_model_from_mesh(nf_mesh *mesh, const nf_builder_material *material, nf_error *err) {
    nf_builder *builder = nf_builder_create(err);
    if (!builder) return NULL;
    nf_builder_add_material(builder, material);
    nf_builder_add_mesh(builder, NULL, mesh, NF_MODEL_NONE);
    return nf_builder_finish(builder, err);
}
