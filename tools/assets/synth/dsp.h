// What the synthesiser's files share: buffers, filters and the processes on them.
#ifndef TOOLS_SYNTH_DSP_H
#define TOOLS_SYNTH_DSP_H

#include "synth.h"

_Noreturn void synth_fail(const char *format, ...) NF_PRINTF(1, 2);
// Zeroed. Never NULL.
void *synth_allocate(size_t count, size_t item_size);

static inline size_t synth_frames(double seconds) { return (size_t)(seconds * SYNTH_RATE + 0.5); }
static inline float synth_gain(float decibels) { return nf_powf(10, decibels / 20); }
static inline float synth_decibels(float gain) { return 20 * nf_log_ef(gain) / nf_log_ef(10); }
// The factor that, applied every `frames`, falls by 60 dB in `seconds`. With no time, it never falls.
static inline float synth_fall(float seconds, float frames) {
    return seconds > 0 ? synth_gain(-60 * frames / (seconds * SYNTH_RATE)) : 1;
}

synth_buffer synth_create(size_t count, bool loops);
void synth_mix(synth_buffer *into, const synth_buffer *from, float gain);
void synth_scale(synth_buffer *buffer, float gain);
float synth_peak(const synth_buffer *buffer);
// In LUFS, after ITU-R BS.1770 but with a simpler weighting filter and blocks that do not overlap.
float synth_loudness(const synth_buffer *buffer);
// The same for its loudest tenth of a second.
float synth_loudest(const synth_buffer *buffer);

// A state-variable filter, which stays stable while its cutoff moves.
typedef struct {
    float slope, damping, scale, band, low;
} synth_filter;

void synth_filter_tune(synth_filter *filter, float hertz, float resonance);

static inline float synth_filter_step(synth_filter *f, synth_filter_kind kind, float input) {
    const float trace = 1e-18f; // Keeps a dying state out of the slow subnormal numbers.
    float band = f->scale * (f->band + f->slope * (input + trace - f->low)) + trace;
    float low = f->low + f->slope * band;
    f->band = 2 * band - f->band;
    f->low = 2 * low - f->low;
    if (kind == SYNTH_LOW_PASS) return low;
    return kind == SYNTH_BAND_PASS ? f->damping * band : input - f->damping * band - low;
}

// Each of these works in place, and leaves a loop seamless.
void synth_high_pass(synth_buffer *buffer, float hertz);
// Leaves only the echoes, which bounce from side to side.
void synth_echo(synth_buffer *buffer, float seconds, float feedback);
// Leaves only the reverberation.
void synth_reverb(synth_buffer *buffer, float seconds);
// Looks ahead, so that no sample passes the ceiling.
void synth_limit(synth_buffer *buffer, float ceiling);

typedef struct {
    double start;
    float seconds, pitch, strength, pan; // The pitch is a MIDI note.
    uint64_t seed;
} synth_note;

void synth_play(synth_buffer *buffer, const synth_patch *patch, synth_note note);

#endif
