// Motion under gravity and drag, in closed form and so alike at any frame rate. All particles move by it.
#ifndef NFI_MATH_FLIGHT_H
#define NFI_MATH_FLIGHT_H

#include <ninefold/vector.h>

// Over some time: the share of its velocity that a body keeps, and that share's first two integrals.
typedef struct {
    float seconds, kept, travel, fall;
} nfi_flight;

// Speed falls by the factor exp(-drag) each second.
static inline nfi_flight nfi_flight_of(double drag, float seconds) {
    if (drag * seconds < 1e-5) return (nfi_flight){seconds, 1, seconds, seconds * seconds / 2};
    double kept = nf_exp(-drag * seconds), travel = (1 - kept) / drag;
    return (nfi_flight){seconds, (float)kept, (float)travel, (float)((seconds - travel) / drag)};
}

static inline nf_vec3 nfi_flight_position(nfi_flight flight, nf_vec3 start, nf_vec3 velocity,
                                          nf_vec3 gravity) {
    return nf_vec3_add_scaled(nf_vec3_add_scaled(start, velocity, flight.travel), gravity, flight.fall);
}

static inline nf_vec3 nfi_flight_velocity(nfi_flight flight, nf_vec3 velocity, nf_vec3 gravity) {
    return nf_vec3_add_scaled(nf_vec3_scale(velocity, flight.kept), gravity, flight.travel);
}

#endif
