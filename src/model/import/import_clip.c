// assimp's animations as clips.
#include "model/import/importer.h"

#include "core/error.h"

enum { ASSIMP_DEFAULT_RATE = 25 };

// Keeps the keys in order, and none before zero.
static float tick_after(double time, float previous) {
    return nf_max(nf_import_float((float)time), previous);
}

static const nf_vec3_key *vector_keys(nf_importer *in, const struct aiVectorKey *source, uint32_t count,
                                      bool is_scale) {
    nf_vec3_key *keys = NF_ARENA_NEW(&in->model->arena, nf_vec3_key, count);
    for (uint32_t i = 0; keys && i < count; i++) {
        nf_vec3 value = nf_import_vec3(source[i].mValue);
        keys[i] = (nf_vec3_key){tick_after(source[i].mTime, i ? keys[i - 1].tick : 0),
                                is_scale ? nf_mirror_vec3(value) : value};
    }
    return keys;
}

static const nf_quat_key *rotation_keys(nf_importer *in, const struct aiQuatKey *source, uint32_t count) {
    nf_quat_key *keys = NF_ARENA_NEW(&in->model->arena, nf_quat_key, count);
    for (uint32_t i = 0; keys && i < count; i++) {
        struct aiQuaternion q = source[i].mValue;
        nf_quat value = {nf_import_float(q.x), nf_import_float(q.y), nf_import_float(q.z),
                         nf_import_float(q.w)};
        keys[i] = (nf_quat_key){tick_after(source[i].mTime, i ? keys[i - 1].tick : 0),
                                nf_quat_normalize(nf_mirror_quat(value))};
    }
    return keys;
}

static bool read_track(nf_importer *in, const struct aiNodeAnim *source, nf_model_track *track) {
    *track =
        (nf_model_track){.frame_name = nf_import_name(in, &source->mNodeName),
                         .frame = nf_name_table_find(&in->frame_names, source->mNodeName.data),
                         .scales = vector_keys(in, source->mScalingKeys, source->mNumScalingKeys, true),
                         .positions = vector_keys(in, source->mPositionKeys, source->mNumPositionKeys, false),
                         .rotations = rotation_keys(in, source->mRotationKeys, source->mNumRotationKeys),
                         .scale_count = source->mNumScalingKeys,
                         .position_count = source->mNumPositionKeys,
                         .rotation_count = source->mNumRotationKeys};
    return track->frame_name && track->scales && track->positions && track->rotations;
}

static bool add_clip(nf_importer *in, const struct aiAnimation *source) {
    nf_model_track *tracks = NF_ARENA_NEW(&in->model->arena, nf_model_track, source->mNumChannels);
    float rate = nf_import_float((float)source->mTicksPerSecond);
    nf_model_clip clip = {nf_import_name(in, &source->mName), rate > 0 ? rate : ASSIMP_DEFAULT_RATE,
                          .tracks = tracks};
    if (!tracks || !clip.name) return false;
    for (; clip.track_count < source->mNumChannels; clip.track_count++)
        if (!read_track(in, source->mChannels[clip.track_count], &tracks[clip.track_count])) return false;
    return NF_ARRAY_PUSH(&in->model->clips, clip);
}

bool nf_import_clips(nf_importer *in) {
    for (uint32_t i = 0; i < in->scene->mNumAnimations; i++)
        if (!add_clip(in, in->scene->mAnimations[i])) return nf_fail_memory(in->err);
    return true;
}
