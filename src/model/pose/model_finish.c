// Derives what poses and devices need from a model's parts.
#include "model/pose/model_finish.h"

#include "core/assert.h"
#include "core/error.h"
#include "model/pose/pose_data.h"
#include "model/pose/track.h"
#include "model/texture_search.h"

static const char *name_or_empty(const char *name) { return name ? name : ""; }

static bool check_depth(const nf_model *model, nf_error *err) {
    nfi_arena scratch = {0};
    uint16_t *depths = nfi_arena_take(&scratch, model->frames.count, sizeof *depths);
    bool fits = depths || nfi_fail_memory(err);
    for (size_t i = 0; depths && fits && i < model->frames.count; i++) {
        uint32_t parent = model->frames.items[i].parent;
        NFI_ASSERT(parent == NF_MODEL_NONE || parent < i);
        depths[i] = (uint16_t)(parent == NF_MODEL_NONE ? 1 : depths[parent] + 1);
        if (depths[i] > NF_MAX_MODEL_DEPTH) fits = nfi_fail_too_deep(err);
    }
    nfi_arena_free(&scratch);
    return fits;
}

static bool finish_frames(nf_model *model, nf_error *err) {
    nfi_transform *rest = nfi_arena_take(&model->arena, model->frames.count, sizeof *rest);
    if (!rest) return nfi_fail_memory(err);
    for (uint32_t i = 0; i < model->frames.count; i++) {
        nf_model_frame *frame = &model->frames.items[i];
        frame->name = name_or_empty(frame->name);
        if (frame->name[0] && !nfi_name_table_add(&model->frame_names, frame->name, i))
            return nfi_fail_memory(err);
        rest[i] = nfi_transform_from_matrix(frame->local);
    }
    model->rest_transforms = rest;
    return true;
}

static bool measure_mesh(nf_model_mesh *mesh, nfi_mesh_extent *extent, nfi_arena *arena) {
    NFI_ASSERT(mesh->index_count % 3 == 0 && (!mesh->skin || mesh->bones));
    uint8_t *used = NFI_ARENA_NEW(arena, uint8_t, mesh->vertex_count);
    nf_box *bone_bounds = NFI_ARENA_NEW(arena, nf_box, mesh->bone_count);
    if (!used || !bone_bounds) return false;
    for (uint32_t i = 0; i < mesh->index_count; i++) used[mesh->indices[i]] = 1;
    for (uint32_t i = 0; i < mesh->bone_count; i++) bone_bounds[i] = nf_box_empty();
    mesh->bounds = nf_box_empty();
    bool all_used = true;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        all_used = all_used && used[i];
        if (!used[i]) continue;
        nf_vec3 position = mesh->vertices[i].position;
        nfi_box_include(&mesh->bounds, position);
        for (size_t k = 0; mesh->skin && k < NF_COUNT(mesh->skin->bones); k++)
            if (mesh->skin[i].weights[k] > 0) nfi_box_include(&bone_bounds[mesh->skin[i].bones[k]], position);
    }
    *extent = (nfi_mesh_extent){bone_bounds, all_used ? NULL : used};
    return true;
}

static bool finish_meshes(nf_model *model, nf_error *err) {
    nfi_mesh_extent *extents = NFI_ARENA_NEW(&model->arena, nfi_mesh_extent, model->meshes.count);
    if (!extents) return nfi_fail_memory(err);
    for (size_t i = 0; i < model->meshes.count; i++) {
        nf_model_mesh *mesh = &model->meshes.items[i];
        mesh->name = name_or_empty(mesh->name);
        if (!measure_mesh(mesh, &extents[i], &model->arena)) return nfi_fail_memory(err);
    }
    model->extents = extents;
    return true;
}

static bool finish_instances(nf_model *model, nf_error *err) {
    nfi_instance_start *starts = NFI_ARENA_NEW(&model->arena, nfi_instance_start, model->instances.count + 1);
    if (!starts) return nfi_fail_memory(err);
    uint64_t parts = 0, bones = 0, vertices = 0;
    for (size_t i = 0; i < model->instances.count; i++) {
        NFI_ASSERT(model->instances.items[i].mesh < model->meshes.count);
        const nf_model_mesh *mesh = &model->meshes.items[model->instances.items[i].mesh];
        parts += mesh->subset_count;
        bones += mesh->bone_count;
        vertices += mesh->vertex_count;
        model->contents.triangle_count += mesh->index_count / 3;
        starts[i + 1] = (nfi_instance_start){(uint32_t)parts, (uint32_t)bones};
    }
    model->starts = starts;
    return nfi_model_check_size(parts + bones, vertices, err);
}

static void finish_clip(nf_model_clip *clip) {
    clip->name = name_or_empty(clip->name);
    if (!(clip->ticks_per_second > 0)) clip->ticks_per_second = NFI_DEFAULT_TICKS_PER_SECOND;
    clip->ticks = 0;
    for (uint32_t i = 0; i < clip->track_count; i++) {
        nf_model_track *track = (nf_model_track *)&clip->tracks[i]; // It lies in the model's own arena.
        track->frame_name = name_or_empty(track->frame_name);
        clip->ticks = nf_max(clip->ticks, nfi_track_last_tick(track));
    }
    clip->seconds = clip->ticks / clip->ticks_per_second;
}

bool nfi_model_finish(nf_model *model, nf_error *err) {
    NFI_ASSERT(!model->rest && model->texture_alphas.count == model->textures.count);
    nfi_folder_cache_destroy(model->folders);
    model->folders = NULL;
    model->contents = (nf_model_contents){
        .frames = model->frames.items,
        .meshes = model->meshes.items,
        .instances = model->instances.items,
        .materials = model->materials.items,
        .textures = model->textures.items,
        .clips = model->clips.items,
        .frame_count = (uint32_t)model->frames.count,
        .mesh_count = (uint32_t)model->meshes.count,
        .instance_count = (uint32_t)model->instances.count,
        .material_count = (uint32_t)model->materials.count,
        .texture_count = (uint32_t)model->textures.count,
        .clip_count = (uint32_t)model->clips.count,
    };
    if (!nfi_model_check_size(model->frames.count, 0, err) || !check_depth(model, err) ||
        !finish_instances(model, err) || !finish_frames(model, err) || !finish_meshes(model, err))
        return false;
    for (size_t i = 0; i < model->materials.count; i++)
        model->materials.items[i].name = name_or_empty(model->materials.items[i].name);
    for (size_t i = 0; i < model->clips.count; i++) finish_clip(&model->clips.items[i]);
    if (!NFI_ARRAY_RESERVE(&model->blocks, model->blocks.count + 1)) return nfi_fail_memory(err);
    model->rest = nfi_pose_allocate(model, err);
    if (!model->rest) return false;
    model->blocks.items[model->blocks.count++] = model->rest;
    model->bounds = nf_pose_bounds(model->rest);
    return true;
}
