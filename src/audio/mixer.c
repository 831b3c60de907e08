#include "audio/mixer.h"

#include "core/assert.h"

static const float MAX_FACTOR = 16;

typedef struct {
    float left, right;
} stereo;

void nfi_mixer_listen(nfi_mixer *mixer, nf_camera camera) {
    nf_mat4 view = nf_camera_view(camera);
    mixer->ear = camera.eye;
    mixer->right = (nf_vec3){view.m[0][0], view.m[1][0], view.m[2][0]};
}

static float fall_off(const nf_sound_play_desc *play, float distance) {
    if (distance <= play->near_distance) return 1;
    float gain = play->near_distance / distance;
    if (play->far_distance <= 0) return gain;
    if (distance >= play->far_distance) return 0;
    return gain * (play->far_distance - distance) / (play->far_distance - play->near_distance);
}

static stereo wanted_gains(const nfi_mixer *mixer, const nfi_mixer_voice *voice) {
    const nf_sound_play_desc *play = &voice->play;
    float gain = play->gain.value, pan = play->pan;
    if (play->has_position) {
        nf_vec3 offset = nf_vec3_sub(play->position, mixer->ear);
        float distance = nf_vec3_length(offset);
        gain *= fall_off(play, distance);
        // Close to the head it slides to the middle, so that passing through does not flip it.
        pan = nf_vec3_dot(offset, mixer->right) / nf_max(distance, play->near_distance / 4);
    }
    gain = nf_clamp(gain, 0, MAX_FACTOR) * mixer->volume;
    pan = nf_clamp(pan, -1, 1);
    return (stereo){gain * sqrtf((1 - pan) / 2), gain * sqrtf((1 + pan) / 2)};
}

// What would be lost with it: its power, and less the nearer it is to its end.
static float importance(const nfi_mixer *mixer, const nfi_mixer_voice *voice) {
    stereo gains = wanted_gains(mixer, voice);
    float power = gains.left * gains.left + gains.right * gains.right;
    return voice->play.loop ? 2 * power
                            : power * (float)(1 - voice->cursor / (double)voice->samples.frame_count);
}

void nfi_mixer_stop(nfi_mixer_voice *voice) {
    if (voice->phase != NFI_VOICE_FREE) voice->phase = voice->started ? NFI_VOICE_FADING : NFI_VOICE_FREE;
}

static void make_room(nfi_mixer *mixer) {
    nfi_mixer_voice *least = NULL;
    float least_importance = 0;
    uint32_t playing = 0;
    for (nfi_mixer_voice *voice = mixer->voices; voice < mixer->voices + NF_COUNT(mixer->voices); voice++) {
        if (voice->phase != NFI_VOICE_PLAYING) continue;
        float worth = importance(mixer, voice);
        if (playing++ && worth >= least_importance) continue;
        least = voice;
        least_importance = worth;
    }
    if (playing == NF_MAX_VOICES) nfi_mixer_stop(least);
}

// A free one, or failing that a fading one.
static uint32_t spare_index(const nfi_mixer *mixer) {
    uint32_t fading = 0;
    for (uint32_t i = 0; i < NF_COUNT(mixer->voices); i++) {
        if (mixer->voices[i].phase == NFI_VOICE_FREE) return i;
        if (mixer->voices[i].phase == NFI_VOICE_FADING) fading = i;
    }
    return fading;
}

nf_voice nfi_mixer_play(nfi_mixer *mixer, nfi_samples samples, nf_sound_play_desc play) {
    NFI_ASSERT(samples.frame_count && samples.seam_count <= samples.frame_count);
    if (!play.gain.given) play.gain = nf_given(1);
    if (play.pitch == 0) play.pitch = 1;
    if (play.near_distance <= 0) play.near_distance = 1;
    make_room(mixer);
    uint32_t index = spare_index(mixer);
    NFI_ASSERT(mixer->voices[index].phase != NFI_VOICE_PLAYING); // make_room saw to that.
    // Generations stay odd, so none wraps round to the zero handle's.
    uint32_t generation = (mixer->voices[index].generation + 2) | 1;
    mixer->voices[index] = (nfi_mixer_voice){.phase = NFI_VOICE_PLAYING,
                                             .generation = generation,
                                             .wait_frames = nfi_frames_in(play.delay_seconds),
                                             .samples = samples,
                                             .play = play};
    return (nf_voice){index, generation};
}

nfi_mixer_voice *nfi_mixer_find(nfi_mixer *mixer, nf_voice voice) {
    nfi_mixer_voice *found = voice.index < NF_COUNT(mixer->voices) ? &mixer->voices[voice.index] : NULL;
    return found && found->phase == NFI_VOICE_PLAYING && found->generation == voice.generation ? found : NULL;
}

void nfi_mixer_forget(nfi_mixer *mixer, nfi_samples samples) {
    for (size_t i = 0; i < NF_COUNT(mixer->voices); i++)
        if (mixer->voices[i].samples.frames == samples.frames) mixer->voices[i].phase = NFI_VOICE_FREE;
}

static stereo frame_of(const float *frames, ptrdiff_t index) {
    return (stereo){frames[2 * index], frames[2 * index + 1]};
}

// Beyond its ends a loop repeats, and any other sound is silent.
static stereo frame_at(const nfi_mixer_voice *voice, ptrdiff_t index) {
    const nfi_samples *samples = &voice->samples;
    ptrdiff_t count = (ptrdiff_t)samples->frame_count, seam = (ptrdiff_t)samples->seam_count;
    if (index < 0 || index >= count) {
        if (!voice->play.loop) return (stereo){0};
        index = (index + count) % count;
    }
    if (voice->play.loop && index < seam) return frame_of(samples->loop_head, index);
    if (voice->play.loop && index >= count - seam)
        return frame_of(samples->loop_tail, index - (count - seam));
    return frame_of(samples->frames, index);
}

static float catmull_rom(float a, float b, float c, float d, float t) {
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static stereo read_cursor(const nfi_mixer_voice *voice) {
    ptrdiff_t index = (ptrdiff_t)voice->cursor;
    float t = (float)(voice->cursor - (double)index);
    stereo b = frame_at(voice, index);
    if (t == 0) return b;
    stereo a = frame_at(voice, index - 1), c = frame_at(voice, index + 1), d = frame_at(voice, index + 2);
    return (stereo){catmull_rom(a.left, b.left, c.left, d.left, t),
                    catmull_rom(a.right, b.right, c.right, d.right, t)};
}

static void aim_ramps(const nfi_mixer *mixer, nfi_mixer_voice *voice, bool hushed) {
    stereo gains = hushed ? (stereo){0} : wanted_gains(mixer, voice);
    float pitch = nf_clamp(voice->play.pitch, 1 / MAX_FACTOR, MAX_FACTOR);
    if (!voice->started) { // A sound's own attack is not softened.
        voice->left = nfi_ramp_at(gains.left);
        voice->right = nfi_ramp_at(gains.right);
        voice->pitch = nfi_ramp_at(pitch);
        voice->started = true;
    }
    nfi_ramp_aim(&voice->left, gains.left);
    nfi_ramp_aim(&voice->right, gains.right);
    nfi_ramp_aim(&voice->pitch, pitch);
}

static void add_voice(const nfi_mixer *mixer, nfi_mixer_voice *voice, float *frames, size_t frame_count) {
    if (voice->held && !voice->started) return;
    if (voice->wait_frames >= frame_count) {
        voice->wait_frames -= (uint32_t)frame_count;
        return;
    }
    size_t first = voice->wait_frames;
    voice->wait_frames = 0;
    bool hushed = voice->held || voice->phase == NFI_VOICE_FADING;
    bool is_point = voice->play.has_position || voice->play.pan != 0;
    double length = (double)voice->samples.frame_count;
    aim_ramps(mixer, voice, hushed);
    for (size_t i = first; i < frame_count; i++) {
        if (hushed && nfi_ramp_silent(&voice->left) && nfi_ramp_silent(&voice->right)) {
            if (voice->phase == NFI_VOICE_FADING) voice->phase = NFI_VOICE_FREE;
            return;
        }
        stereo frame = read_cursor(voice);
        if (is_point) frame.left = frame.right = (frame.left + frame.right) / 2;
        frames[2 * i] += frame.left * (float)nfi_ramp_next(&voice->left);
        frames[2 * i + 1] += frame.right * (float)nfi_ramp_next(&voice->right);
        voice->cursor += nfi_ramp_next(&voice->pitch);
        if (voice->cursor < length) continue;
        if (!voice->play.loop) {
            voice->phase = NFI_VOICE_FREE;
            return;
        }
        voice->cursor = fmod(voice->cursor, length);
    }
}

void nfi_mixer_add(nfi_mixer *mixer, float *frames, size_t frame_count) {
    for (size_t i = 0; i < NF_COUNT(mixer->voices); i++)
        if (mixer->voices[i].phase != NFI_VOICE_FREE)
            add_voice(mixer, &mixer->voices[i], frames, frame_count);
}
