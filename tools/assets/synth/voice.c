// One note of one patch.
#include "dsp.h"

#include <ninefold/random.h>

enum { CONTROL_FRAMES = 16, STRING_FRAMES = 2048 };

typedef struct {
    const synth_layer *layer;
    nf_random random;
    float hertz, step, phase, modulator_phase, index, held_noise;
    float mode_phases[SYNTH_MAX_MODES], mode_levels[SYNTH_MAX_MODES], mode_falls[SYNTH_MAX_MODES];
    float string[STRING_FRAMES];
    size_t frame;
    synth_filter filter;
} voice;

static float wrap(float turns) {
    float fraction = turns - (float)(int32_t)turns;
    return fraction < 0 ? fraction + 1 : fraction;
}

static float triangle(float phase) { return 1 - 4 * fabsf(wrap(phase + 0.25f) - 0.5f); }

// The Taylor series over a quarter turn: right to 4 parts in a million, and far quicker than nf_sin.
static float sine(float phase) {
    float x = triangle(phase) * NF_PIF / 2, s = x * x;
    return x * (1 + s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 362880)))));
}

// A saw with its jump spread over two frames (PolyBLEP), which keeps aliases low.
static float saw(float phase, float step) {
    float after = nf_max(1 - phase / step, 0), before = nf_max(1 - (1 - phase) / step, 0);
    return 2 * phase - 1 + after * after - before * before;
}

static float noise(voice *v) { return nf_random_between(&v->random, -1, 1); }

// Karplus and Strong's string: a period of delay, half a frame of which is the averaging that dulls it.
static float pluck(voice *v) {
    float period = nf_clamp(1 / v->step, 3, STRING_FRAMES - 2), sample = 0;
    if ((float)v->frame < period) {
        const float plucked_at = 0.2f;
        v->held_noise = nf_lerp(v->held_noise, noise(v), 0.3f);
        sample = nf_min(v->phase / plucked_at, (1 - v->phase) / (1 - plucked_at)) * 2 - 1 + v->held_noise / 2;
    }
    size_t whole = (size_t)(period - 0.5f), at = v->frame + STRING_FRAMES - whole;
    float late = period - 0.5f - (float)whole, middle = v->string[(at - 1) % STRING_FRAMES];
    sample +=
        nf_lerp(v->string[at % STRING_FRAMES] + middle, middle + v->string[(at - 2) % STRING_FRAMES], late) /
        2;
    return v->string[v->frame % STRING_FRAMES] = sample;
}

static float hit(voice *v) {
    const float inaudible = 1e-5f;
    float sum = 0;
    for (size_t i = 0; i < SYNTH_MAX_MODES; i++) {
        float step = v->step * v->layer->modes[i].ratio;
        if (v->mode_levels[i] < inaudible || step > 0.45f) continue;
        sum += v->mode_levels[i] * sine(v->mode_phases[i]);
        v->mode_phases[i] = wrap(v->mode_phases[i] + step);
        v->mode_levels[i] *= v->mode_falls[i];
    }
    return sum;
}

static float source(voice *v) {
    const synth_layer *l = v->layer;
    switch (l->source) {
    case SYNTH_SINE:
        if (l->fm_index == 0) return sine(v->phase);
        v->modulator_phase = wrap(v->modulator_phase + v->step * l->fm_ratio);
        return sine(v->phase + v->index / (2 * NF_PIF) * sine(v->modulator_phase));
    case SYNTH_TRIANGLE: return triangle(v->phase);
    case SYNTH_SAW: return saw(v->phase, v->step);
    case SYNTH_PULSE:
        return saw(v->phase, v->step) - saw(wrap(v->phase + (l->width > 0 ? l->width : 0.5f)), v->step);
    case SYNTH_GRIT:
        if (v->phase < v->step) v->held_noise = noise(v) < 0 ? -1 : 1;
        return v->held_noise;
    case SYNTH_PLUCK: return pluck(v);
    case SYNTH_HIT: return hit(v);
    default: return noise(v);
    }
}

// What is left at `time` of something that falls by 60 dB in `decay`.
static float left_of(float time, float decay) {
    const float sixty_decibels = 6.9078f;
    return decay > 0 && time > 0 ? nf_expf(-sixty_decibels * time / decay) : 1;
}

static float octaves(float count) { return count == 0 ? 1 : nf_expf(count * 0.69314718f); }

static void steer(voice *v, float time, float strength) {
    const synth_layer *l = v->layer;
    float onset = nf_min(time * l->rate / 2, 1); // A vibrato grows over its first two cycles.
    float semitones =
        l->bend * left_of(time, l->bend_decay) + l->glide * time + l->vibrato * onset * sine(time * l->rate);
    v->step = nf_min(v->hertz * octaves(semitones / 12) / SYNTH_RATE, 0.45f);
    v->index = l->fm_index * strength * left_of(time, l->fm_decay);
    if (l->cutoff > 0 && (l->sweep != 0 || time == 0))
        synth_filter_tune(&v->filter, l->cutoff * octaves(l->sweep * left_of(time, l->sweep_decay)),
                          l->resonance > 0 ? l->resonance : 0.707f);
}

static float envelope(const synth_layer *l, float time, float gate) {
    float level = nf_lerp(l->sustain, 1, left_of(time - l->attack - l->hold, l->decay));
    if (time < l->attack) level *= time / l->attack;
    return level * left_of(time - gate, l->release) *
           (1 - l->tremolo * (1 - sine(time * l->rate + 0.25f)) / 2);
}

static float layer_seconds(const synth_layer *l, float gate) {
    float rung = l->attack + l->hold + l->decay;
    if (l->release == 0) return rung;
    return l->decay > 0 && l->sustain == 0 ? nf_min(rung, gate + l->release) : gate + l->release;
}

static void play_layer(synth_buffer *buffer, const synth_layer *l, synth_note note) {
    voice v = {.layer = l, .random = nf_random_seeded(note.seed)};
    v.hertz = l->hertz > 0 ? l->hertz : 440 * octaves((note.pitch - 69) / 12) * (l->ratio > 0 ? l->ratio : 1);
    for (size_t i = 0; l->modes && i < SYNTH_MAX_MODES; i++) {
        v.mode_levels[i] = l->modes[i].level;
        v.mode_falls[i] = synth_fall(l->modes[i].decay, 1);
    }
    float pan = nf_clamp(note.pan + l->pan, -1, 1), level = 0, rise = 0;
    nf_vec2 gains =
        nf_vec2_scale((nf_vec2){sqrtf((1 - pan) / 2), sqrtf((1 + pan) / 2)}, l->level * note.strength);
    size_t first = synth_frames(note.start), count = synth_frames(layer_seconds(l, note.seconds));
    for (; v.frame < count && (buffer->loops || first + v.frame < buffer->count); v.frame++) {
        if (v.frame % CONTROL_FRAMES == 0) {
            steer(&v, (float)v.frame / SYNTH_RATE, note.strength);
            rise = (envelope(l, (float)(v.frame + CONTROL_FRAMES) / SYNTH_RATE, note.seconds) - level) /
                   CONTROL_FRAMES;
        }
        float sample = source(&v);
        if (l->drive > 0) sample *= (1 + l->drive) / (1 + l->drive * fabsf(sample));
        if (l->cutoff > 0) sample = synth_filter_step(&v.filter, l->filter, sample);
        nf_vec2 *out = &buffer->frames[(first + v.frame) % buffer->count];
        *out = nf_vec2_add(*out, nf_vec2_scale(gains, sample * level));
        level += rise;
        v.phase = wrap(v.phase + v.step);
    }
}

void synth_play(synth_buffer *buffer, const synth_patch *patch, synth_note note) {
    nf_random random = nf_random_seeded(note.seed);
    for (const synth_layer *l = patch->layers; l < patch->layers + SYNTH_MAX_LAYERS && l->source; l++) {
        synth_note strike = note;
        strike.start += l->start;
        for (uint32_t i = 0; i <= l->repeats; i++) {
            strike.seed = nf_random_bits(&random);
            play_layer(buffer, l, strike);
            strike.start += l->repeat_gap * nf_random_between(&random, 0.55f, 1.45f);
            strike.strength = note.strength * (1 - (float)(i + 1) / (float)(l->repeats + 2)) *
                              nf_random_between(&random, 0.6f, 1);
        }
    }
}
