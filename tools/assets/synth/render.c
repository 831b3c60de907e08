// From scores to finished sound.
#include "dsp.h"
#include "notation.h"

#include <ninefold/random.h>

static const float CEILING = 0.84f; // 1.5 dB is left for what resampling and Vorbis add.
static const float LOWEST_HERTZ = 28;

// Drops the tail that is 48 dB under the peak, and fades what is then the end.
static void trim(synth_buffer *buffer) {
    float quiet = synth_peak(buffer) * synth_gain(-48);
    while (buffer->count > 1 && fabsf(buffer->frames[buffer->count - 1].x) < quiet) buffer->count--;
    size_t fade = buffer->count / 8;
    for (size_t i = 0; i < fade; i++) {
        nf_vec2 *frame = &buffer->frames[buffer->count - 1 - i];
        *frame = nf_vec2_scale(*frame, (float)i / (float)fade);
    }
}

static void play_effect_part(synth_buffer *buffer, synth_part part, double step_seconds, nf_random *random) {
    synth_phrase phrase;
    synth_read_part(&phrase, part.notes ? part.notes : "x!", &(synth_track){0}, NULL);
    for (const synth_event *e = phrase.events; e < phrase.events + phrase.count; e++)
        synth_play(buffer, part.patch,
                   (synth_note){.start = e->start * step_seconds,
                                .seconds = (float)(e->length * step_seconds),
                                .pitch = (float)e->pitch,
                                .strength = e->strength,
                                .seed = nf_random_bits(random)});
}

synth_buffer synth_render_effect(const synth_effect *effect) {
    const double longest_seconds = 5;
    const float most_squeeze = 1.6f; // How far over the ceiling the limiter may be asked to hold a peak.
    synth_buffer sound = synth_create(synth_frames(longest_seconds), false);
    nf_random random = {0};
    for (const char *c = effect->name; *c; c++) random = nf_random_seeded(random.state + (uint8_t)*c);
    for (size_t i = 0; i < NF_COUNT(effect->parts) && effect->parts[i].patch; i++)
        play_effect_part(&sound, effect->parts[i], effect->step_seconds > 0 ? effect->step_seconds : 0.1,
                         &random);
    if (effect->room > 0) {
        synth_buffer room = synth_create(sound.count, false);
        synth_mix(&room, &sound, effect->room);
        synth_reverb(&room, effect->room_seconds > 0 ? effect->room_seconds : 0.6f);
        synth_mix(&sound, &room, 1);
        synth_free(&room);
    }
    for (nf_vec2 *f = sound.frames; f < sound.frames + sound.count; f++) f->x = f->y = (f->x + f->y) / 2;
    synth_high_pass(&sound, LOWEST_HERTZ);
    trim(&sound);
    synth_scale(&sound, nf_min(synth_gain(effect->loudness - synth_loudest(&sound)),
                               most_squeeze * CEILING / synth_peak(&sound)));
    synth_limit(&sound, CEILING);
    return sound;
}

static double seconds_at(const synth_song *song, double bar) {
    double beat = bar * song->beats, within = beat - floor(beat);
    return (beat + song->swing * (1 - fabs(2 * within - 1))) * 60 / song->tempo;
}

static void play_track(synth_buffer *buffer, const synth_song *song, size_t number) {
    const float most_lateness = 0.014f, gate = 0.92f;
    const synth_track *track = &song->tracks[number];
    nf_random random = nf_random_seeded(number);
    uint32_t bar = 0;
    for (const synth_section *s = song->sections; s < song->sections + song->section_count; s++) {
        synth_harmony harmony = synth_read_chords(s->chords);
        synth_phrase phrase = {0};
        if (s->parts[number]) synth_read_part(&phrase, s->parts[number], track, &harmony);
        for (const synth_event *e = phrase.events; e < phrase.events + phrase.count; e++) {
            synth_note note = {
                .start = seconds_at(song, bar + e->start), .pitch = (float)e->pitch, .pan = track->pan};
            note.seconds = gate * (float)(seconds_at(song, bar + e->start + e->length) - note.start);
            note.start += song->looseness * nf_random_between(&random, 0, most_lateness);
            note.strength = e->strength * (1 + song->looseness * nf_random_between(&random, -0.18f, 0.18f));
            note.seed = nf_random_bits(&random);
            synth_play(buffer, track->patch, note);
        }
        bar += harmony.bars;
    }
}

synth_buffer synth_render_song(const synth_song *song) {
    const float echo_feedback = 0.42f;
    uint32_t bars = 0;
    for (size_t i = 0; i < song->section_count; i++) bars += synth_read_chords(song->sections[i].chords).bars;
    size_t count = synth_frames(seconds_at(song, bars));
    synth_buffer mix = synth_create(count, true), room = synth_create(count, true),
                 echo = synth_create(count, true);
    for (size_t i = 0; i < SYNTH_MAX_TRACKS && song->tracks[i].patch; i++) {
        const synth_track *track = &song->tracks[i];
        synth_buffer dry = synth_create(count, true);
        play_track(&dry, song, i);
        float gain = synth_peak(&dry) > 0 ? synth_gain(track->decibels - synth_loudness(&dry)) : 0;
        synth_mix(&mix, &dry, gain);
        synth_mix(&room, &dry, gain * track->room);
        synth_mix(&echo, &dry, gain * track->echo);
        synth_free(&dry);
    }
    synth_echo(&echo, song->echo_beats * 60 / song->tempo, echo_feedback);
    synth_mix(&mix, &echo, 1);
    synth_reverb(&room, song->room_seconds);
    synth_mix(&mix, &room, 1);
    synth_high_pass(&mix, LOWEST_HERTZ);
    synth_scale(&mix, synth_gain(song->loudness - synth_loudness(&mix)));
    synth_limit(&mix, CEILING);
    synth_free(&room);
    synth_free(&echo);
    return mix;
}
