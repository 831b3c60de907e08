// Mixes the effects' voices. It knows no device and takes no lock.
#ifndef NFI_AUDIO_MIXER_H
#define NFI_AUDIO_MIXER_H

#include "audio/decode/samples.h"
#include "audio/ramp.h"

typedef enum { NFI_VOICE_FREE, NFI_VOICE_PLAYING, NFI_VOICE_FADING } nfi_voice_phase;

typedef struct {
    nfi_voice_phase phase;
    uint32_t generation, wait_frames;
    bool held, started;
    nfi_samples samples;
    nf_sound_play_desc play; // With its defaults filled in.
    double cursor;           // In frames of the samples.
    nfi_ramp left, right, pitch;
} nfi_mixer_voice;

// All zero is silent: set `volume` and the listener first.
typedef struct {
    // The spare half lets a stopped or stolen voice fade out beside the one that took its place.
    nfi_mixer_voice voices[2 * NF_MAX_VOICES];
    nf_vec3 ear, right;
    float volume;
} nfi_mixer;

void nfi_mixer_listen(nfi_mixer *mixer, nf_camera camera);
// The samples are borrowed until the voice ends or nfi_mixer_forget.
nf_voice nfi_mixer_play(nfi_mixer *mixer, nfi_samples samples, nf_sound_play_desc play);
// NULL unless it is playing.
nfi_mixer_voice *nfi_mixer_find(nfi_mixer *mixer, nf_voice voice);
void nfi_mixer_stop(nfi_mixer_voice *voice);
void nfi_mixer_forget(nfi_mixer *mixer, nfi_samples samples);
// Adds the voices to what `frames` holds.
void nfi_mixer_add(nfi_mixer *mixer, float *frames, size_t frame_count);

#endif
