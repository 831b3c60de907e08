// Which clips move a pose, and how time runs in them.
#include "model/pose/pose_data.h"

#include <string.h>

nf_pose *nf_pose_create(const nf_model *model, nf_error *err) {
    if (!model) {
        nf_fail(err, NF_ERR_ARGUMENT, "a pose needs a model");
        return NULL;
    }
    nf_pose *pose = nfi_pose_allocate(model, err);
    if (pose) nfi_model_retain(model);
    return pose;
}

static void drop_layer(nfi_pose_layer *layer) {
    nf_model_destroy((nf_model *)layer->source);
    *layer = (nfi_pose_layer){0};
}

static void end_fade(nf_pose *pose) {
    drop_layer(&pose->fading);
    pose->fade_seconds = pose->faded_seconds = 0;
}

static void stop(nf_pose *pose) {
    drop_layer(&pose->playing);
    end_fade(pose);
}

void nf_pose_destroy(nf_pose *pose) {
    if (!pose) return;
    stop(pose);
    nf_model_destroy((nf_model *)pose->model);
    nfi_pose_free(pose);
}

static bool fail_no_pose(nf_error *err) {
    return nf_fail(err, NF_ERR_ARGUMENT, "there is no pose: only a model, or a node that shows one, has one");
}

// The layer only borrows its source.
static bool find_layer(const nf_pose *pose, const nf_playback *playback, nfi_pose_layer *layer,
                       nf_error *err) {
    *layer = (nfi_pose_layer){0};
    if (!playback) return true;
    const nf_model *source = playback->source ? playback->source : pose->model;
    uint32_t index = playback->clip ? nf_model_find_clip(source, playback->clip) : playback->clip_index;
    if (index >= source->clips.count) {
        if (playback->clip)
            return nf_fail(err, NF_ERR_NOT_FOUND, "the model has no clip \"%s\"", playback->clip);
        return nf_fail(err, NF_ERR_NOT_FOUND, "the model has no clip %u: it has %zu", index,
                       source->clips.count);
    }
    const nf_model_clip *clip = &source->clips.items[index];
    double first = playback->first_tick, last = playback->last_tick != 0 ? playback->last_tick : clip->ticks;
    if (!(first >= 0 && first <= last && isfinite(last)))
        return nf_fail(err, NF_ERR_ARGUMENT, "ticks %g to %g are not a range", first, last);
    double speed = playback->speed != 0 ? playback->speed : 1;
    *layer = (nfi_pose_layer){
        .source = source,
        .clip = clip,
        .first_tick = first,
        .length = last - first,
        .ticks = (speed < 0 ? last - first : 0) + playback->seconds * speed * clip->ticks_per_second,
        .speed = speed,
        .mode = playback->mode,
    };
    return true;
}

static void update(nf_pose *pose) {
    if (pose->faded_seconds >= pose->fade_seconds) {
        end_fade(pose);
        nfi_pose_take_layer(pose, &pose->playing);
        return;
    }
    if (pose->fading_from_held)
        memcpy(pose->joints, pose->held, pose->model->frames.count * sizeof *pose->joints);
    else
        nfi_pose_mix_layer(pose, &pose->fading, 1);
    nfi_pose_mix_layer(pose, &pose->playing, (float)(pose->faded_seconds / pose->fade_seconds));
    nfi_pose_apply_joints(pose);
}

bool nf_pose_play(nf_pose *pose, const nf_playback *playback, float fade_seconds, nf_error *err) {
    if (!pose) return fail_no_pose(err);
    nfi_pose_layer layer;
    if (!find_layer(pose, playback, &layer, err)) return false;
    if (layer.source) nfi_model_retain(layer.source);
    // One clip can go on moving as it fades. A mix is held as it stands, so that nothing jumps.
    pose->fading_from_held = pose->fade_seconds > 0 || !pose->playing.clip;
    if (pose->fading_from_held)
        memcpy(pose->held, pose->joints, pose->model->frames.count * sizeof *pose->held);
    end_fade(pose);
    pose->fading = pose->playing;
    pose->playing = layer;
    pose->fade_seconds = nf_max(fade_seconds, 0);
    update(pose);
    return true;
}

static void advance_layer(nfi_pose_layer *layer, double seconds) {
    if (layer->clip) layer->ticks += seconds * layer->speed * layer->clip->ticks_per_second;
}

void nf_pose_advance(nf_pose *pose, double seconds) {
    if (!pose || !isfinite(seconds) || (!pose->playing.clip && pose->fade_seconds == 0)) return;
    advance_layer(&pose->playing, seconds);
    advance_layer(&pose->fading, seconds);
    pose->faded_seconds += fabs(seconds);
    update(pose);
}

void nf_pose_set_speed(nf_pose *pose, float speed) {
    if (!pose) return;
    nfi_pose_layer *layer = &pose->playing;
    // Time spent past the end must not delay the way back.
    if (layer->mode == NF_PLAY_ONCE) layer->ticks = fmin(fmax(layer->ticks, 0), layer->length);
    layer->speed = speed;
}

bool nf_pose_finished(const nf_pose *pose) {
    if (!pose || !pose->playing.clip) return true;
    const nfi_pose_layer *layer = &pose->playing;
    return layer->mode == NF_PLAY_ONCE &&
           (layer->speed < 0 ? layer->ticks <= 0 : layer->ticks >= layer->length);
}

bool nf_pose_set(nf_pose *pose, const nf_playback *playback, nf_error *err) {
    if (!pose) return fail_no_pose(err);
    nfi_pose_layer layer;
    if (!find_layer(pose, playback, &layer, err)) return false;
    nfi_pose_take_layer(pose, &layer);
    stop(pose);
    return true;
}

bool nf_pose_blend(nf_pose *pose, const nf_playback *playbacks, const float *weights, uint32_t count,
                   nf_error *err) {
    if (!pose) return fail_no_pose(err);
    nfi_pose_layer layer;
    for (uint32_t i = 0; i < count; i++) {
        if (!(weights[i] >= 0) || isinf(weights[i]))
            return nf_fail(err, NF_ERR_ARGUMENT, "weight %u of the blend is %g", i, (double)weights[i]);
        if (!find_layer(pose, &playbacks[i], &layer, err)) return false;
    }
    double total = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (weights[i] == 0) continue;
        total += weights[i];
        find_layer(pose, &playbacks[i], &layer, NULL);
        nfi_pose_mix_layer(pose, &layer, (float)(weights[i] / total));
    }
    if (total == 0) return nf_pose_set(pose, NULL, err);
    nfi_pose_apply_joints(pose);
    stop(pose);
    return true;
}
