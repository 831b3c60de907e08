// A value that moves to its target in a straight line, a frame at a time, since a jump would click.
#ifndef NFI_AUDIO_RAMP_H
#define NFI_AUDIO_RAMP_H

#include <ninefold/audio.h>

enum { NFI_RAMP_FRAMES = NF_AUDIO_RATE / 100 };

typedef struct {
    double value, target, step; // Doubles, since a step of a long fade is lost in a float.
    uint32_t frames_left;
} nfi_ramp;

static inline nfi_ramp nfi_ramp_at(double value) { return (nfi_ramp){.value = value, .target = value}; }

// `frames` is above zero.
static inline void nfi_ramp_start(nfi_ramp *ramp, double target, uint32_t frames) {
    *ramp = (nfi_ramp){ramp->value, target, (target - ramp->value) / frames, frames};
}

// A short ramp, unless it is on its way there already.
static inline void nfi_ramp_aim(nfi_ramp *ramp, double target) {
    if (target != ramp->target) nfi_ramp_start(ramp, target, NFI_RAMP_FRAMES);
}

static inline double nfi_ramp_next(nfi_ramp *ramp) {
    if (ramp->frames_left) ramp->value = --ramp->frames_left ? ramp->value + ramp->step : ramp->target;
    return ramp->value;
}

static inline bool nfi_ramp_silent(const nfi_ramp *ramp) { return ramp->value == 0 && ramp->target == 0; }

// Up to an hour. NaN and negative times give zero.
static inline uint32_t nfi_frames_in(float seconds) {
    return (uint32_t)((double)nf_clamp(seconds, 0, 3600) * NF_AUDIO_RATE + 0.5);
}

#endif
