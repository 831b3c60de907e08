// Filters, echo, reverberation and the limiter.
#include "dsp.h"

#include <stdlib.h>

void synth_filter_tune(synth_filter *filter, float hertz, float resonance) {
    filter->slope = nf_tanf(NF_PIF * nf_min(hertz / SYNTH_RATE, 0.45f));
    filter->damping = 1 / resonance;
    filter->scale = 1 / (1 + filter->slope * (filter->slope + filter->damping));
}

typedef nf_vec2 process(void *state, nf_vec2 frame);

// A loop's end goes through first, unheard, so that the process starts in the state in which it will end.
static void run(synth_buffer *buffer, process *step, void *state) {
    size_t run_up = synth_frames(8);
    if (buffer->loops)
        for (size_t i = run_up; i > 0; i--)
            step(state, buffer->frames[(buffer->count - i % buffer->count) % buffer->count]);
    for (size_t i = 0; i < buffer->count; i++) buffer->frames[i] = step(state, buffer->frames[i]);
}

static nf_vec2 high_pass_step(void *state, nf_vec2 frame) {
    synth_filter *filters = state;
    return (nf_vec2){synth_filter_step(&filters[0], SYNTH_HIGH_PASS, frame.x),
                     synth_filter_step(&filters[1], SYNTH_HIGH_PASS, frame.y)};
}

void synth_high_pass(synth_buffer *buffer, float hertz) {
    synth_filter filters[2] = {0};
    for (size_t i = 0; i < NF_COUNT(filters); i++) synth_filter_tune(&filters[i], hertz, 0.707f);
    run(buffer, high_pass_step, filters);
}

// A delay that dulls and weakens what goes through it.
typedef struct {
    float *samples, gain, dulled;
    size_t count, at;
} line;

static line make_line(size_t count, float gain) {
    return (line){.samples = synth_allocate(count, sizeof(float)), .gain = gain, .count = count};
}

static float line_read(line *l) {
    const float brightness = 0.6f, trace = 1e-18f;
    l->dulled = nf_lerp(l->dulled, l->samples[l->at], brightness) + trace;
    return l->dulled * l->gain;
}

static void line_write(line *l, float sample) {
    l->samples[l->at] = sample;
    if (++l->at >= l->count) l->at = 0;
}

static nf_vec2 echo_step(void *state, nf_vec2 frame) {
    line *lines = state;
    nf_vec2 out = {line_read(&lines[0]), line_read(&lines[1])};
    line_write(&lines[0], frame.x + frame.y + out.y);
    line_write(&lines[1], out.x);
    return out;
}

void synth_echo(synth_buffer *buffer, float seconds, float feedback) {
    line lines[] = {make_line(synth_frames(seconds), feedback), make_line(synth_frames(seconds), feedback)};
    run(buffer, echo_step, lines);
    for (size_t i = 0; i < NF_COUNT(lines); i++) free(lines[i].samples);
}

enum { ROOM_LINES = 8, DIFFUSERS = 4 };

// All-pass filters smear each sound, and delays that all feed each other make the tail.
static nf_vec2 reverb_step(void *state, nf_vec2 frame) {
    const float smear = 0.62f;
    line *lines = state;
    float input = (frame.x + frame.y) / 4, heard[ROOM_LINES], sum = 0;
    for (line *l = lines + ROOM_LINES; l < lines + ROOM_LINES + DIFFUSERS; l++) {
        float delayed = l->samples[l->at], fed = input + smear * delayed;
        line_write(l, fed);
        input = delayed - smear * fed;
    }
    for (size_t i = 0; i < ROOM_LINES; i++) {
        heard[i] = line_read(&lines[i]);
        sum += heard[i];
    }
    for (size_t i = 0; i < ROOM_LINES; i++)
        line_write(&lines[i], heard[(i + 3) % ROOM_LINES] - 2 * sum / ROOM_LINES + (i % 3 ? input : -input));
    return (nf_vec2){heard[0] - heard[2] + heard[4] - heard[6], heard[1] - heard[3] + heard[5] - heard[7]};
}

void synth_reverb(synth_buffer *buffer, float seconds) {
    // Primes, so that no two lines ring together.
    static const uint16_t lengths[ROOM_LINES + DIFFUSERS] = {1021, 1259, 1499, 1741, 2003, 2311,
                                                             2647, 3001, 149,  211,  367,  557};
    line lines[NF_COUNT(lengths)];
    for (size_t i = 0; i < NF_COUNT(lines); i++)
        lines[i] = make_line(lengths[i], synth_fall(seconds, lengths[i]));
    synth_high_pass(buffer, 180); // Bass in a room is only mud.
    run(buffer, reverb_step, lines);
    for (size_t i = 0; i < NF_COUNT(lines); i++) free(lines[i].samples);
}

void synth_limit(synth_buffer *buffer, float ceiling) {
    const float attack = 1 / (0.004f * SYNTH_RATE), release = 1 / (0.15f * SYNTH_RATE);
    size_t count = buffer->count, steps = buffer->loops ? 2 * count : count;
    float *gains = synth_allocate(count, sizeof *gains);
    for (size_t i = 0; i < count; i++)
        gains[i] = ceiling / nf_max(ceiling, nf_max(fabsf(buffer->frames[i].x), fabsf(buffer->frames[i].y)));
    for (size_t i = 1; i < steps; i++)
        gains[i % count] = nf_min(gains[i % count], gains[(i - 1) % count] + release);
    for (size_t i = steps; i-- > 1;)
        gains[(i - 1) % count] = nf_min(gains[(i - 1) % count], gains[i % count] + attack);
    for (size_t i = 0; i < count; i++) buffer->frames[i] = nf_vec2_scale(buffer->frames[i], gains[i]);
    free(gains);
}
