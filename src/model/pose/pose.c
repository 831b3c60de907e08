// From the moments of clips to the matrices of frames and bones.
#include "model/pose/pose_data.h"
#include "model/pose/track.h"

#include "core/error.h"

#include <stdlib.h>

enum { JOINT_SETS = 3 };

nf_pose *nfi_pose_allocate(const nf_model *model, nf_error *err) {
    size_t frames = model->frames.count, bones = model->starts[model->instances.count].first_bone;
    // The model's limits keep this size within 64 bits, but not within 32.
    uint64_t size = sizeof(nf_pose) + (uint64_t)(frames + bones) * sizeof(nf_mat4) +
                    (uint64_t)frames * JOINT_SETS * sizeof(nfi_joint);
    nf_pose *pose = size == (size_t)size ? malloc((size_t)size) : NULL;
    if (!pose) {
        nfi_fail_memory(err);
        return NULL;
    }
    *pose = (nf_pose){.model = model, .matrices = (nf_mat4 *)(pose + 1)};
    pose->bones = pose->matrices + frames;
    pose->joints = (nfi_joint *)(pose->bones + bones);
    pose->sampled = pose->joints + frames;
    pose->held = pose->sampled + frames;
    nfi_pose_take_layer(pose, &pose->playing);
    return pose;
}

void nfi_pose_free(nf_pose *pose) { free(pose); }

static float layer_tick(const nfi_pose_layer *layer) {
    double length = layer->length, at = layer->ticks;
    if (!(length > 0) || !isfinite(at)) return (float)layer->first_tick;
    if (layer->mode == NF_PLAY_ONCE) return (float)(layer->first_tick + fmin(fmax(at, 0), length));
    double period = layer->mode == NF_PLAY_PING_PONG ? 2 * length : length;
    at = fmod(at, period);
    if (at < 0) at += period;
    return (float)(layer->first_tick + (at > length ? period - at : at));
}

static uint32_t track_frame(const nf_pose *pose, const nfi_pose_layer *layer, const nf_model_track *track) {
    return layer->source == pose->model ? track->frame : nf_model_find_frame(pose->model, track->frame_name);
}

static void sample_layer(const nf_pose *pose, const nfi_pose_layer *layer, nfi_joint *joints) {
    for (size_t i = 0; i < pose->model->frames.count; i++)
        joints[i] = (nfi_joint){.transform = pose->model->rest_transforms[i]};
    float tick = layer_tick(layer);
    for (uint32_t i = 0; layer->clip && i < layer->clip->track_count; i++) {
        const nf_model_track *track = &layer->clip->tracks[i];
        uint32_t frame = track_frame(pose, layer, track);
        if (frame == NF_MODEL_NONE) continue;
        nfi_track_sample(track, tick, &joints[frame].transform);
        if (track->scale_count || track->position_count || track->rotation_count) joints[frame].moved = true;
    }
}

static void set_local_matrices(nf_pose *pose) {
    for (size_t i = 0; i < pose->model->frames.count; i++) {
        const nfi_transform *parts = &pose->joints[i].transform;
        pose->matrices[i] = pose->joints[i].moved
                                ? nf_mat4_compose(parts->scale, parts->rotation, parts->position)
                                : pose->model->frames.items[i].local;
    }
}

static void pass_down_matrices(nf_pose *pose) {
    const nf_model *model = pose->model;
    for (size_t i = 0; i < model->frames.count; i++) {
        uint32_t parent = model->frames.items[i].parent;
        if (parent != NF_MODEL_NONE)
            pose->matrices[i] = nf_mat4_multiply(pose->matrices[i], pose->matrices[parent]);
    }
    nf_mat4 *bone_matrix = pose->bones;
    for (size_t i = 0; i < model->instances.count; i++) {
        nf_model_instance instance = model->instances.items[i];
        const nf_model_mesh *mesh = &model->meshes.items[instance.mesh];
        for (uint32_t k = 0; k < mesh->bone_count; k++) {
            uint32_t frame = mesh->bones[k].frame == NF_MODEL_NONE ? instance.frame : mesh->bones[k].frame;
            *bone_matrix++ = nf_mat4_multiply(mesh->bones[k].offset, nf_pose_frame_matrix(pose, frame));
        }
    }
}

void nfi_pose_apply_joints(nf_pose *pose) {
    set_local_matrices(pose);
    pass_down_matrices(pose);
}

void nfi_pose_take_layer(nf_pose *pose, const nfi_pose_layer *layer) {
    sample_layer(pose, layer, pose->joints);
    set_local_matrices(pose);
    for (uint32_t i = 0; layer->clip && i < layer->clip->track_count; i++) {
        const nf_model_track *track = &layer->clip->tracks[i];
        uint32_t frame = track->matrix_count ? track_frame(pose, layer, track) : NF_MODEL_NONE;
        if (frame != NF_MODEL_NONE) pose->matrices[frame] = nfi_track_sample_matrix(track, layer_tick(layer));
    }
    pass_down_matrices(pose);
}

void nfi_pose_mix_layer(nf_pose *pose, const nfi_pose_layer *layer, float share) {
    if (share >= 1) {
        sample_layer(pose, layer, pose->joints);
        return;
    }
    sample_layer(pose, layer, pose->sampled);
    for (size_t i = 0; i < pose->model->frames.count; i++) {
        if (!pose->joints[i].moved && !pose->sampled[i].moved) continue;
        nfi_transform from = pose->joints[i].transform, to = pose->sampled[i].transform;
        nfi_transform mixed = {nf_vec3_lerp(from.scale, to.scale, share),
                               nf_vec3_lerp(from.position, to.position, share),
                               nf_quat_slerp(from.rotation, to.rotation, share)};
        pose->joints[i] = (nfi_joint){mixed, true};
    }
}

const nf_model *nf_pose_model(const nf_pose *pose) { return pose ? pose->model : NULL; }

nf_mat4 nf_pose_frame_matrix(const nf_pose *pose, uint32_t frame) {
    return pose && frame < pose->model->frames.count ? pose->matrices[frame] : nf_mat4_identity();
}
