// A character, as an upright box, that slides along walls, climbs steps and slopes, falls and jumps.
#ifndef NINEFOLD_MOVER_H
#define NINEFOLD_MOVER_H

#include <ninefold/collide.h>

// In world units and seconds. Defaults follow the height, so that one field suits a world of any scale;
// they are given here for a height of 56. A negative value means none: no steps, no gravity.
typedef struct {
    float height;            // Zero: 1.75, a person in metres.
    float width;             // Zero: 30.
    float crouch_height;     // Zero: 40.
    float step_height;       // Zero: 18.
    float run_speed;         // Zero: 320.
    float crouch_speed;      // Zero: half of run_speed.
    float jump_speed;        // Zero: 270, which rises 45.6.
    float gravity;           // Zero: 800.
    float stop_speed;        // Below it friction brakes as hard as at it. Zero: 100/320 of run_speed.
    float friction;          // Per second, at any height. Zero: 6.
    float acceleration;      // In wanted speeds per second, at any height. Zero: 10.
    float air_acceleration;  // Zero: 1.
    float max_slope_radians; // Steeper ground is a wall. Zero: 45.6 degrees.
} nf_mover_desc;

// Plain data: set `position` to begin, copy it to save, and add to `velocity` to push.
typedef struct {
    nf_vec3 position; // The middle of the feet, which rest 1/448 of the height above the ground.
    nf_vec3 velocity;
    bool on_ground, crouched;
    // What happened in the last step.
    bool jumped;
    bool blocked;        // It met a wall.
    bool stuck;          // It is inside a solid, and found no way out.
    float stepped;       // How far a stair raised (or lowered) it at once, for smoothing a view.
    float landing_speed; // How fast it was falling, if it landed.
} nf_mover;

typedef struct {
    nf_vec3 move; // In world space; y is ignored. Length 1 or more is full speed.
    bool jump;    // Jumps whenever it is on the ground.
    bool crouch;  // When released, it stands up as soon as there is room.
} nf_mover_input;

// The state `seconds` later: a pure function. One that starts inside a solid is pushed out first.
// `desc` may be NULL.
NF_API nf_mover nf_mover_step(nf_mover mover, const nf_mover_desc *desc, nf_mover_input input, nf_world world,
                              float seconds);
// The box that it fills now, for triggers and for being hit.
NF_API nf_box nf_mover_box(nf_mover mover, const nf_mover_desc *desc);

#endif
