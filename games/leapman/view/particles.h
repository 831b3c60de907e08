// Dust, sparks and floating words. Each follows a closed path from its birth, so nothing has to step them.
#ifndef LEAPMAN_PARTICLES_H
#define LEAPMAN_PARTICLES_H

#include "atlas.h"

#include <ninefold/color.h>
#include <ninefold/random.h>
#include <ninefold/vector.h>

enum { LEAP_MAX_PARTICLES = 256 };

// In pixels of the shaft, and seconds.
typedef struct {
    leap_prop prop;
    const char *word; // Shown in place of the prop. It must outlive the particle.
    nf_color color;   // Zero: any bright one.
    nf_vec2 speed;
    nf_vec2 scatter, spread; // Of its place and of its speed, each way.
    float gravity, spin;
    float scale, end_scale;
    float seconds;
} leap_particle_kind;

typedef struct {
    leap_particle_kind kind;
    nf_vec2 start;
    float born;
} leap_particle;

// A ring: the newest takes the place of the oldest.
typedef struct {
    leap_particle items[LEAP_MAX_PARTICLES];
    uint32_t next;
    nf_random random;
} leap_particles;

void leap_emit(leap_particles *particles, float now, nf_vec2 at, uint32_t count,
               const leap_particle_kind *kind);

#endif
