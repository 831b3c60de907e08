// Camera controllers, as plain data that behaves the same at any frame rate.
//
// Angles are in radians. Yaw 0 looks along +z and rises towards +x; pitch rises as the view tips up.
// A `lens` gives the field of view and the depth range; its eye, at and up are replaced.
#ifndef NINEFOLD_RIG_H
#define NINEFOLD_RIG_H

#include <ninefold/camera.h>

// Circles a target, as a model viewer's camera does.
typedef struct {
    nf_vec3 target;
    float yaw, pitch, distance;
    float min_distance, max_distance; // Zero: no limit.
} nf_orbit;

// The orbit that gives the camera's view.
NF_API nf_orbit nf_orbit_from_camera(nf_camera camera);
// Adds to the angles. The pitch stops just short of straight up and down.
NF_API void nf_orbit_turn(nf_orbit *orbit, float yaw, float pitch);
// Slides the target so that it follows a drag, given in heights of the picture, to the right and down.
NF_API void nf_orbit_pan(nf_orbit *orbit, nf_camera lens, nf_vec2 drag);
// Each step, such as a notch of the wheel, comes about a tenth nearer. Negative steps back away.
NF_API void nf_orbit_zoom(nf_orbit *orbit, float steps);
NF_API nf_camera nf_orbit_camera(nf_orbit orbit, nf_camera lens);

// Trails behind something that moves.
typedef struct {
    nf_vec3 offset;    // Of the eye from the target, when the target's yaw is zero: behind it is -z.
    float lag_seconds; // The time in which the camera closes 63% of a gap. Zero: it is rigid.
    nf_vec3 eye, at;   // Where the camera is now.
    bool started;      // False: the next update jumps into place. Clear it after a teleport.
    nf_vec3 last_eye_goal, last_target;
} nf_follow;

// Moves on by `seconds`, during which the target went to `target`.
NF_API void nf_follow_update(nf_follow *follow, nf_vec3 target, float target_yaw, float seconds);
NF_API nf_camera nf_follow_camera(nf_follow follow, nf_camera lens);

// Looks out of someone's eyes.
typedef struct {
    nf_vec3 eye;
    float yaw, pitch;
} nf_first_person;

NF_API nf_first_person nf_first_person_from_camera(nf_camera camera);
// Adds to the angles. The pitch stops just short of straight up and down.
NF_API void nf_first_person_turn(nf_first_person *person, float yaw, float pitch);
// The way the eyes look, of unit length.
NF_API nf_vec3 nf_first_person_forward(nf_first_person person);
// The level direction for a stick or keys (x right, y ahead). It is never longer than 1, so that a
// diagonal is no faster.
NF_API nf_vec3 nf_first_person_heading(nf_first_person person, nf_vec2 move);
NF_API nf_camera nf_first_person_camera(nf_first_person person, nf_camera lens);

#endif
