// The open device. SDL_mixer runs it, and writes MIDI music into each buffer at full volume. A callback
// writes any other music, fades that, and adds the effects.
#ifndef NFI_AUDIO_AUDIO_H
#define NFI_AUDIO_AUDIO_H

#include "audio/decode/stream.h"
#include "audio/mixer.h"
#include "core/slots.h"

#include <ninefold/file.h>

#include <SDL.h>
#include <SDL_mixer.h>

// The generation of the handles that a silent audio gives out.
enum { NFI_SILENT_GENERATION = 1 };

typedef struct {
    nfi_stream *stream; // A recording, or else:
    Mix_Music *notes;   // what SDL_mixer synthesises, from `reader`.
    SDL_RWops *reader;
    nf_bytes file; // What either reads.
} nfi_piece;

// The music. The device's thread may not call SDL_mixer, so when a fade reaches silence it wakes a
// thread that does what was waiting for that: the next piece, a stop or a pause.
typedef struct {
    SDL_Thread *thread;
    SDL_sem *wake;
    SDL_mutex *lock; // Guards the fields below. Taken before the audio's, and never by the device's thread.
    nfi_piece *current, *wanted;
    nf_music_play_desc wanted_play;
    bool changing, paused, closing;
} nfi_deck;

struct nf_audio {
    nf_audio_desc desc;
    nfi_slots sounds, pieces; // Of nfi_samples and nfi_piece.
    nfi_deck deck;
    SDL_mutex *lock; // Guards the fields below. SDL_mixer is never called under it.
    nfi_mixer mixer;
    nfi_stream *music; // The recording that is playing, or NULL.
    nfi_ramp music_volume, music_fade, music_pause;
    uint64_t mixed_at; // SDL's performance counter at the last buffer.
};

// How far into the current buffer's time it is. Call it under the audio's lock.
float nfi_audio_seconds_since_mix(const nf_audio *audio);

// On failure SDL's error says why.
bool nfi_deck_start(nf_audio *audio);
// Also for a deck that did not start. Frees the pieces.
void nfi_deck_end(nf_audio *audio);
// Writes a recording, and applies the music's volume and fades. For the device's thread, under the audio's
// lock.
void nfi_deck_shape(nf_audio *audio, float *frames, size_t frame_count);

#endif
