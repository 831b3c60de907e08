// Clips and keys, from code.
#include "model/build/builder_data.h"
#include "model/pose/track.h"

#include "core/error.h"

#include <stdlib.h>

enum { TICKS_PER_SECOND = 4800, MOST_SECONDS = 3000 }; // Whole ticks stay exact in a float up to there.

uint32_t nf_builder_add_clip(nf_builder *builder, const char *name) {
    if (!nfi_builder_is_sound(builder) || !nfi_builder_end_clip(builder) ||
        !nfi_builder_keep_name(builder, name, &name))
        return NF_MODEL_NONE;
    bool pushed = NFI_ARRAY_PUSH(&builder->model->clips, (nf_model_clip){name, TICKS_PER_SECOND});
    return nfi_builder_last_index(builder, pushed, builder->model->clips.count);
}

static void add_key(nf_builder *builder, float seconds, nfi_builder_key key) {
    if (!nfi_builder_is_sound(builder) || !nfi_builder_check_frame(builder, key.frame)) return;
    nf_vec3 v = key.vector;
    nf_quat q = key.rotation;
    key.tick = floorf(seconds * TICKS_PER_SECOND + 0.5f);
    key.order = builder->keys.count;
    if (!builder->model->clips.count)
        nf_fail(&builder->fault, NF_ERR_ARGUMENT, "a key needs a clip to be added first");
    else if (!(seconds >= 0 && seconds <= MOST_SECONDS))
        nf_fail(&builder->fault, NF_ERR_ARGUMENT, "a key at %g seconds is not within 0 to %d", seconds,
                MOST_SECONDS);
    else if (!isfinite(v.x + v.y + v.z + q.x + q.y + q.z + q.w))
        nf_fail(&builder->fault, NF_ERR_ARGUMENT, "a key of frame %u is not finite", key.frame);
    else if (!NFI_ARRAY_PUSH(&builder->keys, key))
        nfi_fail_memory(&builder->fault);
}

void nf_builder_key_turn(nf_builder *builder, uint32_t frame, float seconds, nf_quat turn) {
    add_key(builder, seconds,
            (nfi_builder_key){.frame = frame, .channel = NFI_KEY_ROTATION, .rotation = turn});
}

void nf_builder_key_move(nf_builder *builder, uint32_t frame, float seconds, nf_vec3 offset) {
    add_key(builder, seconds,
            (nfi_builder_key){.frame = frame, .channel = NFI_KEY_POSITION, .vector = offset});
}

void nf_builder_key_scale(nf_builder *builder, uint32_t frame, float seconds, nf_vec3 factor) {
    add_key(builder, seconds, (nfi_builder_key){.frame = frame, .channel = NFI_KEY_SCALE, .vector = factor});
}

static int compare_keys(const void *left, const void *right) {
    const nfi_builder_key *a = left, *b = right;
    if (a->frame != b->frame) return a->frame < b->frame ? -1 : 1;
    if (a->channel != b->channel) return a->channel < b->channel ? -1 : 1;
    if (a->tick != b->tick) return a->tick < b->tick ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

// `keys` are those of one frame, in order.
static bool make_track(nf_model *model, const nfi_builder_key *keys, size_t count, nf_model_track *track) {
    size_t in_channel[3] = {0};
    for (size_t i = 0; i < count; i++) in_channel[keys[i].channel]++;
    nf_vec3_key *scales = NFI_ARENA_NEW(&model->arena, nf_vec3_key, in_channel[NFI_KEY_SCALE]);
    nf_vec3_key *positions = NFI_ARENA_NEW(&model->arena, nf_vec3_key, in_channel[NFI_KEY_POSITION]);
    nf_quat_key *rotations = NFI_ARENA_NEW(&model->arena, nf_quat_key, in_channel[NFI_KEY_ROTATION]);
    if (!scales || !positions || !rotations) return false;
    const nf_model_frame *frame = &model->frames.items[keys->frame];
    nfi_transform rest = nfi_transform_from_matrix(frame->local);
    *track = (nf_model_track){frame->name, keys->frame, scales, positions, rotations};
    for (const nfi_builder_key *key = keys; key < keys + count; key++) {
        if (key + 1 < keys + count && key[1].channel == key->channel && key[1].tick == key->tick) continue;
        nf_vec3 v = key->vector;
        if (key->channel == NFI_KEY_SCALE)
            scales[track->scale_count++] =
                (nf_vec3_key){key->tick, {v.x * rest.scale.x, v.y * rest.scale.y, v.z * rest.scale.z}};
        else if (key->channel == NFI_KEY_POSITION)
            positions[track->position_count++] = (nf_vec3_key){key->tick, nf_vec3_add(rest.position, v)};
        else
            rotations[track->rotation_count++] =
                (nf_quat_key){key->tick, nf_quat_normalize(nf_quat_multiply(key->rotation, rest.rotation))};
    }
    return true;
}

bool nfi_builder_end_clip(nf_builder *builder) {
    nf_model *model = builder->model;
    nfi_builder_key *keys = builder->keys.items;
    size_t count = builder->keys.count, frames = 1;
    if (!count) return true;
    builder->keys.count = 0;
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count; i++) frames += keys[i].frame != keys[i - 1].frame;
    nf_model_track *tracks = NFI_ARENA_NEW(&model->arena, nf_model_track, frames);
    nf_model_clip *clip = &model->clips.items[model->clips.count - 1];
    clip->tracks = tracks;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && keys[end].frame == keys[first].frame) end++;
        if (!tracks || !make_track(model, keys + first, end - first, &tracks[clip->track_count++]))
            return nfi_fail_memory(&builder->fault);
    }
    return true;
}
