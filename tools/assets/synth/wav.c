#include "dsp.h"

#include <stdlib.h>

enum { HEADER_BYTES = 44, SAMPLE_BYTES = 2, FILTER_REACH = 32 };

// Every other frame of the left channel, after a windowed sinc has removed what that rate cannot hold.
static synth_buffer halve(const synth_buffer *buffer) {
    const double cutoff = 0.225; // Of the full rate.
    float taps[FILTER_REACH] = {(float)(2 * cutoff)};
    for (int32_t i = 1; i < FILTER_REACH; i++)
        taps[i] = (float)(nf_sin(2 * NF_PI * cutoff * i) / (NF_PI * i) *
                          (1 + nf_cos(NF_PI * i / FILTER_REACH)) / 2);
    synth_buffer half = synth_create((buffer->count + 1) / 2, false);
    for (size_t i = 0; i < half.count; i++) {
        for (ptrdiff_t k = 1 - FILTER_REACH; k < FILTER_REACH; k++) {
            size_t from = 2 * i + (size_t)k; // Before the start, it wraps to past the end.
            if (from < buffer->count) half.frames[i].x += taps[k < 0 ? -k : k] * buffer->frames[from].x;
        }
    }
    return half;
}

static double energy(const synth_buffer *buffer) {
    double sum = 0;
    for (size_t i = 0; i < buffer->count; i++) sum += buffer->frames[i].x * buffer->frames[i].x;
    return sum;
}

static uint8_t *put(uint8_t *at, size_t value, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

static uint8_t *put_tag(uint8_t *at, const char *tag) {
    while (*tag) *at++ = (uint8_t)*tag++;
    return at;
}

static uint8_t *put_sample(uint8_t *at, float sample) {
    return put(at, (uint16_t)(int16_t)floorf(nf_clamp(sample, -1, 1) * INT16_MAX + 0.5f), SAMPLE_BYTES);
}

static bool write_wav(const synth_buffer *buffer, size_t channels, size_t rate, const char *path,
                      nf_error *err) {
    enum { FORMAT_BYTES = 16, PCM = 1 };
    size_t frame_bytes = channels * SAMPLE_BYTES, size = HEADER_BYTES + buffer->count * frame_bytes;
    uint8_t *file = synth_allocate(size, 1), *at = put(put_tag(file, "RIFF"), size - 8, 4);
    at = put(put_tag(at, "WAVEfmt "), FORMAT_BYTES, 4);
    at = put(put(put(at, PCM, 2), channels, 2), rate, 4);
    at = put(put(put(at, rate * frame_bytes, 4), frame_bytes, 2), 8 * (size_t)SAMPLE_BYTES, 2);
    at = put(put_tag(at, "data"), size - HEADER_BYTES, 4);
    for (size_t i = 0; i < buffer->count; i++) {
        at = put_sample(at, buffer->frames[i].x);
        if (channels == 2) at = put_sample(at, buffer->frames[i].y);
    }
    bool written = nf_file_write(path, file, size, err);
    free(file);
    return written;
}

bool synth_save(const synth_buffer *buffer, const char *path, nf_error *err) {
    const double least_kept = 0.985;
    if (buffer->loops) return write_wav(buffer, 2, SYNTH_RATE, path, err);
    synth_buffer half = halve(buffer);
    bool written = 2 * energy(&half) >= least_kept * energy(buffer)
                       ? write_wav(&half, 1, SYNTH_RATE / 2, path, err)
                       : write_wav(buffer, 1, SYNTH_RATE, path, err);
    synth_free(&half);
    return written;
}
