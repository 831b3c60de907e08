// assimp's animations as clips.
#include "model/import/importer.h"

#include "core/error.h"

enum { ASSIMP_DEFAULT_RATE = 25 };

// Keeps the keys in order, and none before zero.
static float tick_after(double time, float previous) {
    return nf_max(nfi_import_float((float)time), previous);
}

// A key that jumps becomes two at one tick: the value before it, and its own.
static uint32_t made_count(uint32_t count, bool steps) { return steps && count ? 2 * count - 1 : count; }
static uint32_t time_source(uint32_t made, bool steps) { return steps ? (made + 1) / 2 : made; }
static uint32_t value_source(uint32_t made, bool steps) { return steps ? made / 2 : made; }

static const nf_vec3_key *vector_keys(nfi_importer *in, const struct aiVectorKey *source, uint32_t count,
                                      bool steps, bool is_scale) {
    nf_vec3_key *keys = NFI_ARENA_NEW(&in->model->arena, nf_vec3_key, count);
    for (uint32_t i = 0; keys && i < count; i++) {
        nf_vec3 value = nfi_import_vec3(source[value_source(i, steps)].mValue);
        keys[i] = (nf_vec3_key){tick_after(source[time_source(i, steps)].mTime, i ? keys[i - 1].tick : 0),
                                is_scale ? nfi_mirror_vec3(value) : value};
    }
    return keys;
}

static const nf_quat_key *rotation_keys(nfi_importer *in, const struct aiQuatKey *source, uint32_t count,
                                        bool steps) {
    nf_quat_key *keys = NFI_ARENA_NEW(&in->model->arena, nf_quat_key, count);
    for (uint32_t i = 0; keys && i < count; i++) {
        struct aiQuaternion q = source[value_source(i, steps)].mValue;
        nf_quat value = {nfi_import_float(q.x), nfi_import_float(q.y), nfi_import_float(q.z),
                         nfi_import_float(q.w)};
        keys[i] = (nf_quat_key){tick_after(source[time_source(i, steps)].mTime, i ? keys[i - 1].tick : 0),
                                nf_quat_normalize(nfi_mirror_quat(value))};
    }
    return keys;
}

static bool read_track(nfi_importer *in, const struct aiNodeAnim *source, const nfi_name_table *stepped,
                       nf_model_track *track) {
    uint32_t steps = nfi_name_table_find(stepped, source->mNodeName.data);
    if (steps == NF_MODEL_NONE) steps = 0;
    *track =
        (nf_model_track){.frame_name = nfi_import_name(in, &source->mNodeName),
                         .frame = nfi_name_table_find(&in->frame_names, source->mNodeName.data),
                         .scale_count = made_count(source->mNumScalingKeys, steps & NFI_STEP_SCALE),
                         .position_count = made_count(source->mNumPositionKeys, steps & NFI_STEP_POSITION),
                         .rotation_count = made_count(source->mNumRotationKeys, steps & NFI_STEP_ROTATION)};
    track->scales = vector_keys(in, source->mScalingKeys, track->scale_count, steps & NFI_STEP_SCALE, true);
    track->positions =
        vector_keys(in, source->mPositionKeys, track->position_count, steps & NFI_STEP_POSITION, false);
    track->rotations =
        rotation_keys(in, source->mRotationKeys, track->rotation_count, steps & NFI_STEP_ROTATION);
    return track->frame_name && track->scales && track->positions && track->rotations;
}

static bool add_clip(nfi_importer *in, uint32_t index) {
    const struct aiAnimation *source = in->scene->mAnimations[index];
    nf_model_track *tracks = NFI_ARENA_NEW(&in->model->arena, nf_model_track, source->mNumChannels);
    float rate = nfi_import_float((float)source->mTicksPerSecond);
    nf_model_clip clip = {.name = nfi_import_name(in, &source->mName),
                          .ticks_per_second = rate > 0 ? rate : ASSIMP_DEFAULT_RATE,
                          .tracks = tracks};
    nfi_name_table stepped = {0};
    bool read = tracks && clip.name && nfi_import_gltf_steps(in, index, &stepped);
    for (; read && clip.track_count < source->mNumChannels; clip.track_count++)
        read = read_track(in, source->mChannels[clip.track_count], &stepped, &tracks[clip.track_count]);
    nfi_name_table_free(&stepped);
    return read && NFI_ARRAY_PUSH(&in->model->clips, clip);
}

bool nfi_import_clips(nfi_importer *in) {
    for (uint32_t i = 0; i < in->scene->mNumAnimations; i++)
        if (!add_clip(in, i)) return nfi_fail_memory(in->err);
    return true;
}
