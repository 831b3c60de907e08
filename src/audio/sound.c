// Effects and their voices.
#include "audio/audio.h"

#include "core/error.h"

nf_samples nf_sound_samples(const Mix_Chunk *chunk) {
    return (nf_samples){(const float *)(const void *)chunk->abuf, chunk->alen / (2 * sizeof(float))};
}

// Reads the length from the file's headers, since a small file can decode to gigabytes.
static bool check_length(SDL_RWops *reader, nf_error *err) {
    Mix_Music *stream = Mix_LoadMUS_RW(reader, SDL_FALSE);
    if (!stream) return true; // The decoder will say what is wrong.
    double seconds = Mix_MusicDuration(stream);
    Mix_FreeMusic(stream);
    return seconds <= NF_MAX_SOUND_SECONDS ||
           nf_fail(err, NF_ERR_LIMIT, "it lasts %.0f seconds, and an effect may last %d: load it as music",
                   seconds, NF_MAX_SOUND_SECONDS);
}

static nf_sound decode(nf_audio *audio, SDL_RWops *reader, nf_error *err) {
    if (!check_length(reader, err)) return (nf_sound){0};
    SDL_RWseek(reader, 0, RW_SEEK_SET);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(reader, SDL_FALSE);
    nf_slot_id id = {0};
    if (!chunk) {
        nf_fail(err, NF_ERR_FORMAT, "cannot be read as a WAV or Ogg Vorbis sound: %s", Mix_GetError());
    } else if (nf_sound_samples(chunk).frame_count == 0) {
        nf_fail(err, NF_ERR_TRUNCATED, "the file holds no samples");
    } else {
        id = nf_slots_add(&audio->sounds, chunk);
        if (!id.generation) nf_fail_memory(err);
    }
    if (!id.generation) Mix_FreeChunk(chunk);
    return (nf_sound){id.index, id.generation};
}

static nf_sound add_sound(nf_audio *audio, nf_bytes file, nf_error *err) {
    SDL_RWops *reader = nf_audio_reader(file);
    if (!reader) {
        nf_fail_memory(err);
        return (nf_sound){0};
    }
    nf_sound sound = decode(audio, reader, err);
    SDL_RWclose(reader);
    return sound;
}

nf_sound nf_sound_load(nf_audio *audio, const char *path, nf_error *err) {
    nf_bytes file = nf_audio_read_file(path, err);
    if (!file.data) return (nf_sound){0};
    nf_sound sound = audio ? add_sound(audio, file, err) : (nf_sound){.generation = NF_SILENT_GENERATION};
    if (!sound.generation) nf_error_locate(err, path, 0, 0);
    nf_bytes_free(&file);
    return sound;
}

void nf_sound_destroy(nf_audio *audio, nf_sound sound) {
    Mix_Chunk *chunk = audio ? nf_slots_remove(&audio->sounds, NF_SLOT_ID(sound)) : NULL;
    if (!chunk) return;
    SDL_LockMutex(audio->lock);
    nf_mixer_forget(&audio->mixer, nf_sound_samples(chunk));
    SDL_UnlockMutex(audio->lock);
    Mix_FreeChunk(chunk);
}

nf_voice nf_sound_play(nf_audio *audio, nf_sound sound, const nf_sound_play_desc *desc) {
    const Mix_Chunk *chunk = audio ? nf_slots_find(&audio->sounds, NF_SLOT_ID(sound)) : NULL;
    if (!chunk) return (nf_voice){0};
    nf_sound_play_desc play = desc ? *desc : (nf_sound_play_desc){0};
    SDL_LockMutex(audio->lock);
    // Every sound then lags by one buffer exactly, and not by whatever was left of one.
    play.delay_seconds = nf_max(play.delay_seconds, 0) + nf_audio_seconds_since_mix(audio);
    nf_voice voice = nf_mixer_play(&audio->mixer, nf_sound_samples(chunk), play);
    SDL_UnlockMutex(audio->lock);
    return voice;
}

// If it finds the voice it leaves the audio locked.
static nf_mixer_voice *lock_voice(nf_audio *audio, nf_voice voice) {
    if (!audio) return NULL;
    SDL_LockMutex(audio->lock);
    nf_mixer_voice *found = nf_mixer_find(&audio->mixer, voice);
    if (!found) SDL_UnlockMutex(audio->lock);
    return found;
}

bool nf_voice_playing(nf_audio *audio, nf_voice voice) {
    if (!lock_voice(audio, voice)) return false;
    SDL_UnlockMutex(audio->lock);
    return true;
}

void nf_voice_set_volume(nf_audio *audio, nf_voice voice, float volume) {
    nf_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    found->play.gain = nf_given(volume);
    SDL_UnlockMutex(audio->lock);
}

void nf_voice_set_pitch(nf_audio *audio, nf_voice voice, float pitch) {
    nf_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    found->play.pitch = pitch;
    SDL_UnlockMutex(audio->lock);
}

void nf_voice_set_position(nf_audio *audio, nf_voice voice, nf_vec3 position) {
    nf_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    found->play.has_position = true;
    found->play.position = position;
    SDL_UnlockMutex(audio->lock);
}

void nf_voice_stop(nf_audio *audio, nf_voice voice) {
    nf_mixer_voice *found = lock_voice(audio, voice);
    if (!found) return;
    nf_mixer_stop(found);
    SDL_UnlockMutex(audio->lock);
}
