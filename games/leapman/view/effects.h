// Dust, sparks and floating words. Places are in pixels of the shaft.
#ifndef LEAPMAN_EFFECTS_H
#define LEAPMAN_EFFECTS_H

#include <ninefold/particles.h>

typedef enum {
    LEAP_DUST,
    LEAP_FOOTSTEP,
    LEAP_RUBBLE,
    LEAP_RIPPLE,
    LEAP_STARS,
    LEAP_JOSTLE,
    LEAP_GLITTER,
    LEAP_HEART,
    LEAP_CONFETTI
} leap_effect;
typedef enum { LEAP_SAY_BACK, LEAP_SAY_BUBBLE, LEAP_SAY_HURT, LEAP_SAY_POP } leap_word;

// With no device they are NULL, and take no notice of what is done to them.
typedef struct {
    nf_particles *bits, *words;
    nf_sheet props;
} leap_effects;

// The caller closes them even after a failure.
bool leap_effects_open(leap_effects *effects, nf_sheet props, nf_error *err);
void leap_effects_close(leap_effects *effects);
void leap_effects_clear(leap_effects *effects);
void leap_effects_set_time(leap_effects *effects, float seconds);
void leap_emit(leap_effects *effects, nf_vec2 at, uint32_t count, leap_effect effect);
void leap_say(leap_effects *effects, nf_vec2 at, leap_word word);

#endif
