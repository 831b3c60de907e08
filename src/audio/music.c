#include "audio/audio.h"
#include "audio/decode/decoder.h"

#include "core/error.h"

#include <stdlib.h>
#include <string.h>

enum { FOR_EVER = -1, ONCE = 1 };

static bool is_hushed(const nf_audio *audio) {
    return nfi_ramp_silent(&audio->music_fade) || nfi_ramp_silent(&audio->music_pause);
}

void nfi_deck_shape(nf_audio *audio, float *frames, size_t frame_count) {
    bool was_hushed = is_hushed(audio), ended = false;
    if (audio->music && !was_hushed) ended = nfi_stream_read(audio->music, frames, frame_count) < frame_count;
    if (ended) audio->music = NULL;
    for (size_t i = 0; i < frame_count; i++) {
        double pause = nfi_ramp_next(&audio->music_pause);
        float gain = (float)(nfi_ramp_next(&audio->music_volume) * nfi_ramp_next(&audio->music_fade) * pause);
        frames[2 * i] *= gain;
        frames[2 * i + 1] *= gain;
    }
    if (ended || (!was_hushed && is_hushed(audio))) SDL_SemPost(audio->deck.wake);
}

static void start_ramp(nf_audio *audio, nfi_ramp *ramp, double target, float seconds) {
    SDL_LockMutex(audio->lock);
    if (ramp->value == target)
        *ramp = nfi_ramp_at(target);
    else
        nfi_ramp_start(ramp, target, SDL_max(nfi_frames_in(seconds), NFI_RAMP_FRAMES));
    SDL_UnlockMutex(audio->lock);
}

static bool is_sounding(nf_audio *audio) {
    SDL_LockMutex(audio->lock);
    bool streaming = audio->music != NULL;
    SDL_UnlockMutex(audio->lock);
    return streaming || Mix_PlayingMusic();
}

static void start_piece(nf_audio *audio, const nfi_piece *piece, bool once) {
    if (piece->notes) {
        Mix_PlayMusic(piece->notes, once ? ONCE : FOR_EVER);
        return;
    }
    nfi_stream_start(piece->stream, !once);
    SDL_LockMutex(audio->lock);
    audio->music = piece->stream;
    SDL_UnlockMutex(audio->lock);
}

static void change_piece(nf_audio *audio) {
    nfi_deck *deck = &audio->deck;
    Mix_HaltMusic();
    SDL_LockMutex(audio->lock);
    audio->music = NULL;
    audio->music_fade = nfi_ramp_at(0);
    audio->music_pause = nfi_ramp_at(deck->paused ? 0 : 1);
    SDL_UnlockMutex(audio->lock);
    deck->current = deck->wanted;
    deck->changing = false;
    if (!deck->current) return;
    start_piece(audio, deck->current, deck->wanted_play.once);
    start_ramp(audio, &audio->music_fade, 1, deck->wanted_play.fade_seconds);
}

// Does whatever was waiting for silence, if there is silence. Call it under the deck's lock.
static void settle(nf_audio *audio) {
    nfi_deck *deck = &audio->deck;
    SDL_LockMutex(audio->lock);
    bool hushed = is_hushed(audio);
    SDL_UnlockMutex(audio->lock);
    if (deck->changing && (hushed || !is_sounding(audio))) {
        change_piece(audio);
        hushed = deck->paused;
    }
    if (deck->paused && hushed) Mix_PauseMusic();
    if (!deck->paused) {
        Mix_ResumeMusic();
        start_ramp(audio, &audio->music_pause, 1, 0);
    }
}

static int SDLCALL run_deck(void *user) {
    nf_audio *audio = user;
    for (bool closing = false; !closing;) {
        SDL_SemWait(audio->deck.wake);
        SDL_LockMutex(audio->deck.lock);
        closing = audio->deck.closing;
        if (!closing) settle(audio);
        SDL_UnlockMutex(audio->deck.lock);
    }
    return 0;
}

bool nfi_deck_start(nf_audio *audio) {
    nfi_deck *deck = &audio->deck;
    deck->lock = SDL_CreateMutex();
    deck->wake = SDL_CreateSemaphore(0);
    if (deck->lock && deck->wake) deck->thread = SDL_CreateThread(run_deck, "music", audio);
    return deck->thread != NULL;
}

static void free_piece(nfi_piece *piece) {
    if (!piece) return;
    nfi_stream_close(piece->stream);
    Mix_FreeMusic(piece->notes);
    if (piece->reader) SDL_RWclose(piece->reader);
    nf_bytes_free(&piece->file);
    free(piece);
}

void nfi_deck_end(nf_audio *audio) {
    nfi_deck *deck = &audio->deck;
    if (deck->thread) {
        SDL_LockMutex(deck->lock);
        deck->closing = true;
        SDL_UnlockMutex(deck->lock);
        SDL_SemPost(deck->wake);
        SDL_WaitThread(deck->thread, NULL);
    }
    for (size_t i = 0; i < audio->pieces.all.count; i++) free_piece(audio->pieces.all.items[i].object);
    nfi_slots_free(&audio->pieces);
    SDL_DestroySemaphore(deck->wake);
    SDL_DestroyMutex(deck->lock);
}

static bool open_stream(nfi_piece *piece, nf_error *err) {
    nf_error cause;
    piece->stream = nfi_stream_open(piece->file, &cause);
    if (piece->stream) return true;
    if (cause.code != NF_ERR_FORMAT) return nf_fail(err, cause.code, "%s", cause.cause);
    // The reader stays ours, since SDL_mixer does not close it on every path.
    piece->reader = SDL_RWFromConstMem(piece->file.data, (int)piece->file.size);
    if (!piece->reader) return nfi_fail_memory(err);
    piece->notes = Mix_LoadMUS_RW(piece->reader, SDL_FALSE);
    if (piece->notes) return true;
    bool midi = strncmp((const char *)piece->file.data, "MThd", 4) == 0;
#ifdef _WIN32 // Its SDL_mixer has no synthesiser.
    if (midi) return nf_fail(err, NF_ERR_UNSUPPORTED, "this build cannot play MIDI; convert the file to Ogg");
#endif
    if (midi)
        return nf_fail(err, NF_ERR_FORMAT,
                       "cannot play this MIDI file; it is damaged, or there is no SoundFont "
                       "(install timgm6mb-soundfont): %s",
                       Mix_GetError());
    return nf_fail(err, NF_ERR_FORMAT, "cannot be read as Ogg Vorbis, MP3, FLAC, WAV or MIDI music: %s",
                   cause.cause);
}

// Takes the file's bytes.
static nf_music add_piece(nf_audio *audio, nf_bytes file, nf_error *err) {
    nfi_piece *piece = calloc(1, sizeof *piece);
    if (!piece) {
        nf_bytes_free(&file);
        nfi_fail_memory(err);
        return (nf_music){0};
    }
    piece->file = file;
    nfi_slot_id id = {0};
    if (open_stream(piece, err)) {
        id = nfi_slots_add(&audio->pieces, piece);
        if (!id.generation) nfi_fail_memory(err);
    }
    if (!id.generation) free_piece(piece);
    return (nf_music){id.index, id.generation};
}

nf_music nf_music_load(nf_audio *audio, const char *path, nf_error *err) {
    nf_bytes file = nfi_sound_file_read(path, err);
    if (!file.data) return (nf_music){0};
    if (!audio) {
        nf_bytes_free(&file);
        return (nf_music){.generation = NFI_SILENT_GENERATION};
    }
    nf_music music = add_piece(audio, file, err);
    if (!music.generation) nf_error_locate(err, path, 0, 0);
    return music;
}

void nf_music_destroy(nf_audio *audio, nf_music music) {
    nfi_piece *piece = audio ? nfi_slots_remove(&audio->pieces, NFI_SLOT_ID(music)) : NULL;
    if (!piece) return;
    nfi_deck *deck = &audio->deck;
    SDL_LockMutex(deck->lock);
    if (deck->wanted == piece) deck->wanted = NULL;
    if (deck->current == piece) change_piece(audio);
    free_piece(piece);
    settle(audio);
    SDL_UnlockMutex(deck->lock);
}

// `piece` is NULL for silence.
static void request(nf_audio *audio, nfi_piece *piece, nf_music_play_desc play) {
    nfi_deck *deck = &audio->deck;
    SDL_LockMutex(deck->lock);
    bool goes_on = piece && piece == deck->wanted && play.once == deck->wanted_play.once &&
                   (deck->changing || is_sounding(audio));
    if (!goes_on) {
        deck->wanted = piece;
        deck->wanted_play = play;
        deck->changing = true;
        start_ramp(audio, &audio->music_fade, 0, play.fade_seconds);
    }
    if (piece) deck->paused = false;
    settle(audio);
    SDL_UnlockMutex(deck->lock);
}

void nf_music_play(nf_audio *audio, nf_music music, const nf_music_play_desc *desc) {
    nfi_piece *piece = audio ? nfi_slots_find(&audio->pieces, NFI_SLOT_ID(music)) : NULL;
    if (piece) request(audio, piece, desc ? *desc : (nf_music_play_desc){0});
}

void nf_music_stop(nf_audio *audio, float fade_seconds) {
    if (audio) request(audio, NULL, (nf_music_play_desc){.fade_seconds = fade_seconds});
}

void nf_music_pause(nf_audio *audio, bool paused) {
    if (!audio) return;
    SDL_LockMutex(audio->deck.lock);
    audio->deck.paused = paused;
    if (paused) start_ramp(audio, &audio->music_pause, 0, 0);
    settle(audio);
    SDL_UnlockMutex(audio->deck.lock);
}

bool nf_music_playing(nf_audio *audio) {
    if (!audio) return false;
    SDL_LockMutex(audio->deck.lock);
    bool playing = (audio->deck.changing && audio->deck.wanted) || is_sounding(audio);
    SDL_UnlockMutex(audio->deck.lock);
    return playing;
}
