// Mixes the effects' voices. It knows no device and takes no lock.
#ifndef NF_AUDIO_MIXER_H
#define NF_AUDIO_MIXER_H

#include "audio/decode/samples.h"
#include "audio/ramp.h"

typedef enum { NF_VOICE_FREE, NF_VOICE_PLAYING, NF_VOICE_FADING } nf_voice_phase;

typedef struct {
    nf_voice_phase phase;
    uint32_t generation, wait_frames;
    bool held, started;
    nf_samples samples;
    nf_sound_play_desc play; // With its defaults filled in.
    double cursor;           // In frames of the samples.
    nf_ramp left, right, pitch;
} nf_mixer_voice;

// All zero is silent: set `volume` and the listener first.
typedef struct {
    // The spare half lets a stopped or stolen voice fade out beside the one that took its place.
    nf_mixer_voice voices[2 * NF_MAX_VOICES];
    nf_vec3 ear, right;
    float volume;
} nf_mixer;

void nf_mixer_listen(nf_mixer *mixer, nf_camera camera);
// The samples are borrowed until the voice ends or nf_mixer_forget.
nf_voice nf_mixer_play(nf_mixer *mixer, nf_samples samples, nf_sound_play_desc play);
// NULL unless it is playing.
nf_mixer_voice *nf_mixer_find(nf_mixer *mixer, nf_voice voice);
void nf_mixer_stop(nf_mixer_voice *voice);
void nf_mixer_forget(nf_mixer *mixer, nf_samples samples);
// Adds the voices to what `frames` holds.
void nf_mixer_add(nf_mixer *mixer, float *frames, size_t frame_count);

#endif
