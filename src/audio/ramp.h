// A value that moves to its target in a straight line, a frame at a time, since a jump would click.
#ifndef NF_AUDIO_RAMP_H
#define NF_AUDIO_RAMP_H

#include <ninefold/audio.h>

enum { NF_RAMP_FRAMES = NF_AUDIO_RATE / 100 };

typedef struct {
    double value, target, step; // Doubles, since a step of a long fade is lost in a float.
    uint32_t frames_left;
} nf_ramp;

static inline nf_ramp nf_ramp_at(double value) { return (nf_ramp){.value = value, .target = value}; }

// `frames` is above zero.
static inline void nf_ramp_start(nf_ramp *ramp, double target, uint32_t frames) {
    *ramp = (nf_ramp){ramp->value, target, (target - ramp->value) / frames, frames};
}

// A short ramp, unless it is on its way there already.
static inline void nf_ramp_aim(nf_ramp *ramp, double target) {
    if (target != ramp->target) nf_ramp_start(ramp, target, NF_RAMP_FRAMES);
}

static inline double nf_ramp_next(nf_ramp *ramp) {
    if (ramp->frames_left) ramp->value = --ramp->frames_left ? ramp->value + ramp->step : ramp->target;
    return ramp->value;
}

static inline bool nf_ramp_silent(const nf_ramp *ramp) { return ramp->value == 0 && ramp->target == 0; }

// Up to an hour. NaN and negative times give zero.
static inline uint32_t nf_frames_in(float seconds) {
    return (uint32_t)((double)nf_clamp(seconds, 0, 3600) * NF_AUDIO_RATE + 0.5);
}

#endif
