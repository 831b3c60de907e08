#include "audio/audio.h"

#include <stdlib.h>

enum { CHANNELS = 2, BUFFER_FRAMES = 512 };

// Leaves a sample alone up to the knee, and bends what is beyond it to stay within full scale.
static float soften(float sample) {
    const float knee = 0.8f, room = 1 - knee;
    float over = fabsf(sample) - knee;
    if (over <= 0) return sample;
    return isfinite(over) ? copysignf(knee + room * over / (over + room), sample) : 0;
}

static void SDLCALL finish_buffer(void *user, Uint8 *bytes, int size) {
    nf_audio *audio = user;
    float *frames = (float *)(void *)bytes;
    size_t frame_count = (size_t)size / (CHANNELS * sizeof(float));
    SDL_LockMutex(audio->lock);
    audio->mixed_at = SDL_GetPerformanceCounter();
    nfi_deck_shape(audio, frames, frame_count);
    nfi_mixer_add(&audio->mixer, frames, frame_count);
    SDL_UnlockMutex(audio->lock);
    for (size_t i = 0; i < CHANNELS * frame_count; i++) frames[i] = soften(frames[i]);
    if (audio->desc.capture) audio->desc.capture(audio->desc.user, frames, frame_count);
}

float nfi_audio_seconds_since_mix(const nf_audio *audio) {
    float seconds =
        (float)(SDL_GetPerformanceCounter() - audio->mixed_at) / (float)SDL_GetPerformanceFrequency();
    return nf_min(seconds, (float)BUFFER_FRAMES / NF_AUDIO_RATE);
}

static bool open_device(void) {
    if (Mix_QuerySpec(NULL, NULL, NULL)) {
        SDL_SetError("the sound device is already open");
        return false;
    }
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    if (Mix_OpenAudioDevice(NF_AUDIO_RATE, AUDIO_F32SYS, CHANNELS, BUFFER_FRAMES, NULL, 0) == 0) return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static void close_device(void) {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static nf_audio *stay_silent(nf_log log, const char *cause) {
    nf_warn(log, NULL, 0, "no sound: %s", cause);
    return NULL;
}

nf_audio *nf_audio_open(const nf_audio_desc *desc) {
    nf_audio_desc given = desc ? *desc : (nf_audio_desc){0};
    nf_audio *audio = calloc(1, sizeof *audio);
    if (!audio) return stay_silent(given.log, "out of memory");
    if (!open_device()) {
        free(audio);
        return stay_silent(given.log, SDL_GetError());
    }
    audio->desc = given;
    audio->mixer.volume = 1;
    nfi_mixer_listen(&audio->mixer, (nf_camera){0});
    audio->music_volume = audio->music_pause = nfi_ramp_at(1);
    audio->lock = SDL_CreateMutex();
    if (!audio->lock || !nfi_deck_start(audio)) {
        stay_silent(given.log, SDL_GetError());
        nf_audio_close(audio);
        return NULL;
    }
    Mix_SetPostMix(finish_buffer, audio);
    return audio;
}

// Waits, though not for ever, until what is sounding has ramped down and been played.
static void fade_out(nf_audio *audio) {
    enum { BUFFERS = 3, BUFFER_MILLISECONDS = 1000 * BUFFER_FRAMES / NF_AUDIO_RATE + 1 };
    nf_audio_set_volumes(audio, (nf_volumes){0});
    SDL_Delay(BUFFERS * BUFFER_MILLISECONDS);
}

void nf_audio_close(nf_audio *audio) {
    if (!audio) return;
    fade_out(audio);
    Mix_PauseMusic(); // Without the callback it would play at full volume.
    Mix_SetPostMix(NULL, NULL);
    nfi_deck_end(audio);
    for (size_t i = 0; i < audio->sounds.all.count; i++) free(audio->sounds.all.items[i].object);
    nfi_slots_free(&audio->sounds);
    close_device();
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

void nf_audio_set_volumes(nf_audio *audio, nf_volumes volumes) {
    if (!audio) return;
    float master = nf_clamp(volumes.master, 0, 1);
    SDL_LockMutex(audio->lock);
    audio->mixer.volume = master * nf_clamp(volumes.effects, 0, 1);
    nfi_ramp_aim(&audio->music_volume, master * nf_clamp(volumes.music, 0, 1));
    SDL_UnlockMutex(audio->lock);
}

void nf_audio_set_listener(nf_audio *audio, nf_camera camera) {
    if (!audio) return;
    SDL_LockMutex(audio->lock);
    nfi_mixer_listen(&audio->mixer, camera);
    SDL_UnlockMutex(audio->lock);
}

void nf_audio_pause_effects(nf_audio *audio, bool paused) {
    if (!audio) return;
    SDL_LockMutex(audio->lock);
    for (size_t i = 0; i < NF_COUNT(audio->mixer.voices); i++) audio->mixer.voices[i].held = paused;
    SDL_UnlockMutex(audio->lock);
}

void nf_audio_stop_effects(nf_audio *audio) {
    if (!audio) return;
    SDL_LockMutex(audio->lock);
    for (size_t i = 0; i < NF_COUNT(audio->mixer.voices); i++) nfi_mixer_stop(&audio->mixer.voices[i]);
    SDL_UnlockMutex(audio->lock);
}
