// Particles in 2D: bursts of dust, sparks or confetti, drawn on a canvas or in your own way.
#ifndef NINEFOLD_PARTICLES_H
#define NINEFOLD_PARTICLES_H

#include <ninefold/sprite.h>

enum { NF_MAX_PARTICLES = 1000000 };

typedef struct nf_particles nf_particles;

typedef struct {
    uint32_t max_particles; // Past it the oldest make way. Zero: 256.
    uint64_t seed;
} nf_particles_desc;

// A kind of particle, in the canvas's units and in seconds. z is height, for a game seen from above.
typedef struct {
    nf_sheet sheet; // Zero: a soft round spot.
    uint32_t frame;
    nf_rect source;         // In texels, instead of a frame. Zero: the frame.
    nf_color color;         // Zero: white.
    const nf_color *colors; // Instead of `color`: each takes one of these. Borrowed for the call.
    uint32_t color_count;
    float life_seconds; // Zero: 1.
    float solid_share;  // The share of its life before it starts to fade.
    float size;         // Its width and height at birth. Zero: 8.
    float growth;       // The share of that size that it gains by its end. At -1 it shrinks to nothing.
    float variation;    // Life and size each fall short by up to this share, at random.
    nf_vec2 scatter;    // They are born within an ellipse of these radii.
    nf_vec3 velocity;
    nf_vec3 spread; // Added at random: in x and y, a third to all of the way to this ellipse; in z, up to
                    // this each way.
    nf_vec3 gravity;
    float spin_radians; // The most that one turns in a second, either way.
    float drag;         // Speed, spin and growth fall by the factor exp(-drag) each second.
    uint32_t tag;       // Yours, and handed back with each particle.
} nf_burst;

// One particle as it is now.
typedef struct {
    nf_sprite sprite; // Ready to draw. Its position is on the ground, below any height.
    float height;
    uint32_t tag;
    uint32_t cursor; // For nf_particles_next. Zero: before the first.
} nf_particle;

// The caller owns them. NULL on failure. Nothing is allocated after this.
NF_API nf_particles *nf_particles_create(const nf_particles_desc *desc, nf_error *err);
NF_API void nf_particles_destroy(nf_particles *particles);
// Removes them all, and sets their clock to zero.
NF_API void nf_particles_clear(nf_particles *particles);
// Sets their clock. It may step back, to draw between two ticks; one not yet born then shows as at birth.
NF_API void nf_particles_set_time(nf_particles *particles, double seconds);
// Adds `count` of them, born now.
NF_API void nf_particles_burst(nf_particles *particles, nf_vec2 at, uint32_t count, const nf_burst *burst);
// Steps *particle, which starts zeroed, through the living from the oldest. False after the last.
NF_API bool nf_particles_next(const nf_particles *particles, nf_particle *particle);
// Draws the living from the oldest, each raised up the canvas by its height.
NF_API void nf_canvas_particles(nf_canvas *canvas, const nf_particles *particles);

#endif
