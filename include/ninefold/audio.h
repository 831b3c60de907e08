// Sound effects, placed in 3D or not, and music. Every change is ramped, so none clicks.
// A NULL nf_audio is a silent one: every function takes it. Call them all from one thread.
#ifndef NINEFOLD_AUDIO_H
#define NINEFOLD_AUDIO_H

#include <ninefold/camera.h>
#include <ninefold/optional.h>

enum {
    NF_AUDIO_RATE = 44100,      // Frames a second. Files of other rates are converted.
    NF_MAX_VOICES = 64,         // Effects that play at once. One more takes the place of the quietest.
    NF_MAX_SOUND_SECONDS = 300, // Load anything longer as music.
};

typedef struct nf_audio nf_audio;

// Handles, passed by value. A generation of zero is none. A zero or stale one is ignored.
typedef struct {
    uint32_t index, generation;
} nf_sound; // An effect, decoded in memory.

typedef struct {
    uint32_t index, generation;
} nf_voice; // One playing of an effect. It goes stale by itself when that ends.

typedef struct {
    uint32_t index, generation;
} nf_music; // A piece that is decoded as it plays.

typedef struct {
    nf_log log;
    // Sees all that goes to the device, as pairs of left and right from -1 to 1. It runs on the
    // device's thread: be quick, and call nothing of this header. May be NULL.
    void (*capture)(void *user, const float *frames, size_t frame_count);
    void *user;
} nf_audio_desc;

// From 0 (silent) to 1, as factors of amplitude. All are 1 at first.
typedef struct {
    float master, effects, music;
} nf_volumes;

typedef struct {
    nf_optional_float gain; // Its volume, as a factor of amplitude from 0 to 16. Left out: 1.
    float pitch;            // A factor of speed, from 1/16 to 16. Zero: 1.
    float pan;              // Without a position: from -1 (left) to 1 (right).
    float delay_seconds;    // Before it starts; finer than a tick.
    bool loop;
    bool has_position;
    nf_vec3 position;
    float near_distance; // Full volume up to here, then near_distance / distance. Zero: 1.
    float far_distance;  // It fades to nothing here. Zero: never.
} nf_sound_play_desc;

typedef struct {
    bool once;          // False: it loops.
    float fade_seconds; // What was playing fades out over this time, and then this fades in over it.
} nf_music_play_desc;

// Opens the default device; a process has one at a time. If that cannot be done, the result is NULL,
// which is silent, and one warning goes to the log. `desc` may be NULL.
NF_API nf_audio *nf_audio_open(const nf_audio_desc *desc);
// Frees its sounds and music too.
NF_API void nf_audio_close(nf_audio *audio);
NF_API void nf_audio_set_volumes(nf_audio *audio, nf_volumes volumes);
// Hears from the camera's eye, facing as it does. At first: at the origin, facing +z.
NF_API void nf_audio_set_listener(nf_audio *audio, nf_camera camera);
// Holds the effects now playing, or lets them go on. Those started later, such as a menu's, still play.
NF_API void nf_audio_pause_effects(nf_audio *audio, bool paused);
NF_API void nf_audio_stop_effects(nf_audio *audio);

// WAV, Ogg Vorbis, FLAC or MP3, told by content. On failure: the zero handle. A silent audio only reads the
// file.
NF_API nf_sound nf_sound_load(nf_audio *audio, const char *path, nf_error *err);
// Cuts off its voices.
NF_API void nf_sound_destroy(nf_audio *audio, nf_sound sound);
// `desc` may be NULL. The result is only needed to change or stop the voice.
NF_API nf_voice nf_sound_play(nf_audio *audio, nf_sound sound, const nf_sound_play_desc *desc);

// True from nf_sound_play until it ends, is stopped or gives its place to another.
NF_API bool nf_voice_playing(nf_audio *audio, nf_voice voice);
// Here zero is silence.
NF_API void nf_voice_set_volume(nf_audio *audio, nf_voice voice, float volume);
NF_API void nf_voice_set_pitch(nf_audio *audio, nf_voice voice, float pitch);
NF_API void nf_voice_set_position(nf_audio *audio, nf_voice voice, nf_vec3 position);
NF_API void nf_voice_stop(nf_audio *audio, nf_voice voice);

// Ogg Vorbis, MP3, FLAC, WAV or MIDI, told by content. On failure: the zero handle. A silent audio only
// reads the file.
NF_API nf_music nf_music_load(nf_audio *audio, const char *path, nf_error *err);
// Cuts it off if it is playing.
NF_API void nf_music_destroy(nf_audio *audio, nf_music music);
// Starts it from the top, in place of any other; the piece already playing just goes on. Ends a pause.
// `desc` may be NULL.
NF_API void nf_music_play(nf_audio *audio, nf_music music, const nf_music_play_desc *desc);
NF_API void nf_music_stop(nf_audio *audio, float fade_seconds);
NF_API void nf_music_pause(nf_audio *audio, bool paused);
// True from nf_music_play until the piece ends or has faded out, paused or not.
NF_API bool nf_music_playing(nf_audio *audio);

#endif
