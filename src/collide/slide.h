// How an upright box gets about in a world, whatever drives it.
#ifndef NFI_COLLIDE_SLIDE_H
#define NFI_COLLIDE_SLIDE_H

#include <ninefold/collide.h>

typedef struct {
    nf_world world;
    nf_vec3 half_size;
    float gap, step_height;
    float least_ground_y; // Of a normal that can be stood on.
    nf_vec3 feet, velocity;
    nf_vec3 ground; // The normal beneath it, if `on_ground`; the velocity is then level.
    bool on_ground, blocked;
    float stepped;
} nfi_body;

nf_hit nfi_body_sweep(const nfi_body *body, nf_vec3 motion);
// Pushes it out of solids, and back from those it has drifted too near. False if it is still inside one.
bool nfi_body_free(nfi_body *body, bool is_moving);
// Sets it down on ground that lies within a step below if `reach_a_step`, or else right under its feet.
void nfi_body_settle(nfi_body *body, bool reach_a_step);
// Moves it, along what it meets and up steps.
void nfi_body_move(nfi_body *body, float gravity, float seconds);

#endif
