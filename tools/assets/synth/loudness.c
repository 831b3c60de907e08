// How loud a buffer sounds.
#include "dsp.h"

#include <stdlib.h>

// The ear's weighting: a cut below 38 Hz, and a shelf of 4 dB above 1.7 kHz.
typedef struct {
    synth_filter rumble, shelf;
} ear;

static float hear(ear *e, float sample) {
    float x = synth_filter_step(&e->rumble, SYNTH_HIGH_PASS, sample);
    synth_filter copy = e->shelf;
    return x + 0.585f * synth_filter_step(&e->shelf, SYNTH_HIGH_PASS, x) +
           0.259f * synth_filter_step(&copy, SYNTH_BAND_PASS, x);
}

// The weighted power of each block. The caller frees them.
static float *block_powers(const synth_buffer *buffer, size_t block_frames) {
    float *powers = synth_allocate(buffer->count / block_frames + 1, sizeof *powers);
    ear left = {0};
    synth_filter_tune(&left.rumble, 38, 0.5f);
    synth_filter_tune(&left.shelf, 1682, 0.707f);
    ear right = left;
    for (size_t i = 0; i < buffer->count; i++) {
        nf_vec2 heard = {hear(&left, buffer->frames[i].x), hear(&right, buffer->frames[i].y)};
        powers[i / block_frames] += nf_vec2_dot(heard, heard) / (float)block_frames;
    }
    return powers;
}

static float to_lufs(float power) { return synth_decibels(power) / 2 - 0.691f; }

static float mean_above(const float *powers, size_t count, float gate) {
    float sum = 0, counted = 0;
    for (size_t i = 0; i < count; i++) {
        if (powers[i] <= gate) continue;
        sum += powers[i];
        counted++;
    }
    return sum / nf_max(counted, 1);
}

float synth_loudness(const synth_buffer *buffer) {
    const float silence = 1e-7f; // -70 LUFS.
    size_t block = synth_frames(0.4), count = (buffer->count + block - 1) / block;
    float *powers = block_powers(buffer, block);
    float power = mean_above(powers, count, mean_above(powers, count, silence) / 10);
    free(powers);
    return to_lufs(power);
}

float synth_loudest(const synth_buffer *buffer) {
    size_t block = synth_frames(0.1);
    float *powers = block_powers(buffer, block), most = 0;
    for (size_t i = 0; i <= buffer->count / block; i++) most = nf_max(most, powers[i]);
    free(powers);
    return to_lufs(most);
}
