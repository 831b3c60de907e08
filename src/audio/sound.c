// Effects and their voices.
#include "audio/audio.h"
#include "audio/decode/decoder.h"

#include "core/error.h"

#include <stdlib.h>

static nf_sound add_sound(nf_audio *audio, nf_bytes file, nf_error *err) {
    nf_error cause;
    nfi_samples *samples = nfi_samples_decode(file, &cause);
    if (!samples) {
        const char *lead =
            cause.code == NF_ERR_FORMAT ? "cannot be read as a WAV, Ogg Vorbis, FLAC or MP3 sound: " : "";
        nf_fail(err, cause.code, "%s%s", lead, cause.cause);
        return (nf_sound){0};
    }
    nfi_slot_id id = nfi_slots_add(&audio->sounds, samples);
    if (!id.generation) {
        free(samples);
        nfi_fail_memory(err);
    }
    return (nf_sound){id.index, id.generation};
}

nf_sound nf_sound_load(nf_audio *audio, const char *path, nf_error *err) {
    nf_bytes file = nfi_sound_file_read(path, err);
    if (!file.data) return (nf_sound){0};
    nf_sound sound = audio ? add_sound(audio, file, err) : (nf_sound){.generation = NFI_SILENT_GENERATION};
    if (!sound.generation) nf_error_locate(err, path, 0, 0);
    nf_bytes_free(&file);
    return sound;
}

void nf_sound_destroy(nf_audio *audio, nf_sound sound) {
    nfi_samples *samples = audio ? nfi_slots_remove(&audio->sounds, NFI_SLOT_ID(sound)) : NULL;
    if (!samples) return;
    SDL_LockMutex(audio->lock);
    nfi_mixer_forget(&audio->mixer, *samples);
    SDL_UnlockMutex(audio->lock);
    free(samples);
}

nf_voice nf_sound_play(nf_audio *audio, nf_sound sound, const nf_sound_play_desc *desc) {
    const nfi_samples *samples = audio ? nfi_slots_find(&audio->sounds, NFI_SLOT_ID(sound)) : NULL;
    if (!samples) return (nf_voice){0};
    nf_sound_play_desc play = desc ? *desc : (nf_sound_play_desc){0};
    SDL_LockMutex(audio->lock);
    // Every sound then lags by one buffer exactly, and not by whatever was left of one.
    play.delay_seconds = nf_max(play.delay_seconds, 0) + nfi_audio_seconds_since_mix(audio);
    nf_voice voice = nfi_mixer_play(&audio->mixer, *samples, play);
    SDL_UnlockMutex(audio->lock);
    return voice;
}

// If it finds the voice it leaves the audio locked.
static nfi_mixer_voice *lock_voice(nf_audio *audio, nf_voice voice) {
    if (!audio) return NULL;
    SDL_LockMutex(audio->lock);
    nfi_mixer_voice *found = nfi_mixer_find(&audio->mixer, voice);
    if (!found) SDL_UnlockMutex(audio->lock);
    return found;
}

bool nf_voice_playing(nf_audio *audio, nf_voice voice) {
    if (!lock_voice(audio, voice)) return false;
    SDL_UnlockMutex(audio->lock);
    return true;
}

void nf_voice_set_volume(nf_audio *audio, nf_voice voice, float volume) {
    nfi_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    found->play.gain = nf_given(volume);
    SDL_UnlockMutex(audio->lock);
}

void nf_voice_set_pitch(nf_audio *audio, nf_voice voice, float pitch) {
    nfi_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    found->play.pitch = pitch;
    SDL_UnlockMutex(audio->lock);
}

void nf_voice_set_position(nf_audio *audio, nf_voice voice, nf_vec3 position) {
    nfi_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    found->play.has_position = true;
    found->play.position = position;
    SDL_UnlockMutex(audio->lock);
}

void nf_voice_stop(nf_audio *audio, nf_voice voice) {
    nfi_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    nfi_mixer_stop(found);
    SDL_UnlockMutex(audio->lock);
}
