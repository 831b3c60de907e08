// Buffers of sound.
#include "dsp.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void synth_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void *synth_allocate(size_t count, size_t item_size) {
    void *items = calloc(count + 1, item_size);
    if (!items) synth_fail("out of memory");
    return items;
}

synth_buffer synth_create(size_t count, bool loops) {
    return (synth_buffer){synth_allocate(count, sizeof(nf_vec2)), count, loops};
}

void synth_free(synth_buffer *buffer) {
    free(buffer->frames);
    *buffer = (synth_buffer){0};
}

void synth_mix(synth_buffer *into, const synth_buffer *from, float gain) {
    for (size_t i = 0; i < into->count && i < from->count; i++)
        into->frames[i] = nf_vec2_add(into->frames[i], nf_vec2_scale(from->frames[i], gain));
}

void synth_scale(synth_buffer *buffer, float gain) {
    for (size_t i = 0; i < buffer->count; i++) buffer->frames[i] = nf_vec2_scale(buffer->frames[i], gain);
}

float synth_peak(const synth_buffer *buffer) {
    float peak = 0;
    for (size_t i = 0; i < buffer->count; i++)
        peak = nf_max(peak, nf_max(fabsf(buffer->frames[i].x), fabsf(buffer->frames[i].y)));
    return peak;
}
