#include "invariants.h"

#include <ninefold/pose.h>

enum { MOST_CLIPS_POSED = 4 };

static bool is_index(uint32_t index, uint32_t count) { return index < count || index == NF_MODEL_NONE; }

static const char *vertex_fault(const nf_model_mesh *mesh, uint32_t index) {
    const nf_vertex *v = &mesh->vertices[index];
    if (!isfinite(v->position.x) || !isfinite(v->position.y) || !isfinite(v->position.z) ||
        !isfinite(v->uv.x))
        return "a vertex is not finite";
    if (!(fabsf(nf_vec3_length(v->normal) - 1) < 1e-3f)) return "a normal is not of unit length";
    if (!mesh->skin) return NULL;
    float sum = 0;
    for (size_t k = 0; k < NF_COUNT(mesh->skin->bones); k++) {
        if (mesh->skin[index].bones[k] >= mesh->bone_count) return "a vertex's bone is out of range";
        sum += mesh->skin[index].weights[k];
    }
    return fabsf(sum - 1) < 1e-3f ? NULL : "weights do not sum to 1";
}

static const char *mesh_fault(const nf_model_contents *all, const nf_model_mesh *mesh) {
    uint32_t covered = 0;
    for (uint32_t i = 0; i < mesh->subset_count; i++) {
        nf_model_subset subset = mesh->subsets[i];
        if (subset.first != covered || !subset.count || subset.count % 3)
            return "subsets do not tile the indices";
        if (subset.material >= all->material_count) return "a subset's material is out of range";
        covered += subset.count;
    }
    if (covered != mesh->index_count) return "subsets do not cover the indices";
    for (uint32_t i = 0; i < mesh->index_count; i++)
        if (mesh->indices[i] >= mesh->vertex_count) return "an index is out of range";
    for (uint32_t i = 0; i < mesh->bone_count; i++)
        if (!is_index(mesh->bones[i].frame, all->frame_count)) return "a bone's frame is out of range";
    const char *fault = NULL;
    for (uint32_t i = 0; !fault && i < mesh->vertex_count; i++) fault = vertex_fault(mesh, i);
    return fault;
}

static const char *clip_fault(const nf_model_contents *all, const nf_model_clip *clip) {
    for (const nf_model_track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        if (!is_index(track->frame, all->frame_count)) return "a track's frame is out of range";
        for (uint32_t i = 1; i < track->position_count; i++)
            if (track->positions[i].tick < track->positions[i - 1].tick) return "keys are out of order";
    }
    return clip->seconds >= 0 ? NULL : "a clip's length is negative";
}

static const char *pose_fault(const nf_model *model, uint32_t clip) {
    double seconds = nf_model_get_contents(model)->clips[clip].seconds / 3;
    nf_pose *pose = nf_pose_create(model, NULL);
    bool played = pose && nf_pose_play(pose, &(nf_playback){.clip_index = clip, .seconds = seconds}, 1, NULL);
    for (uint32_t step = 0; played && step < 2; step++) {
        nf_pose_advance(pose, 0.6);
        nf_pose_bounds(pose);
        nf_pose_quick_bounds(pose);
    }
    nf_pose_destroy(pose);
    return played ? NULL : "a clip does not play";
}

const char *model_fault(const nf_model *model) {
    const nf_model_contents *all = nf_model_get_contents(model);
    for (uint32_t i = 0; i < all->frame_count; i++)
        if (!is_index(all->frames[i].parent, i)) return "a frame comes before its parent";
    for (uint32_t i = 0; i < all->instance_count; i++)
        if (all->instances[i].mesh >= all->mesh_count || !is_index(all->instances[i].frame, all->frame_count))
            return "an instance is out of range";
    for (uint32_t i = 0; i < all->material_count; i++)
        for (size_t stage = 0; stage < NF_MAX_STAGES; stage++)
            if (!is_index(all->materials[i].textures[stage], all->texture_count))
                return "a texture is out of range";
    const char *fault = NULL;
    for (uint32_t i = 0; !fault && i < all->mesh_count; i++) fault = mesh_fault(all, &all->meshes[i]);
    for (uint32_t i = 0; !fault && i < all->clip_count; i++) fault = clip_fault(all, &all->clips[i]);
    for (uint32_t i = 0; !fault && i < all->clip_count && i < MOST_CLIPS_POSED; i++)
        fault = pose_fault(model, i);
    return fault;
}
