// The enemies' shared skeleton and ways of moving. Lengths are in the figure's units, and turns are pitch,
// yaw and roll in degrees: pitch tips an upright bone forwards, and swings a hanging one back.
#ifndef OUTPOST_ROBOT_H
#define OUTPOST_ROBOT_H

#include "figure.h"

enum { RIGHT, LEFT, SIDES };

// A pose, as changes from rest. Left limbs are given as if they were right ones.
typedef struct {
    float seconds;
    nf_vec3 move, hips, chest, head;
    nf_vec3 arm[SIDES];
    float elbow[SIDES];
    nf_vec3 foot[SIDES]; // The ankles' offsets. The legs reach for them.
    float toe[SIDES];    // The feet's pitch.
    nf_vec3 tail;
} stance;

typedef struct {
    const stance *keys;
    size_t count;
} motion;

typedef struct {
    float seconds, speed; // Of a whole cycle; over the ground.
    float contact;        // The share of the cycle for which a foot is down.
    float lift, crouch, bounce, sway, lean, twist, arm_swing;
} gait;

typedef struct robot {
    nf_vec3 joints[BONE_COUNT];     // The middle and the right side.
    nf_vec3 left_elbow, left_wrist; // Zero: the mirror image.
    nf_vec3 muzzle;
    bone muzzle_bone;
    bool two_muzzles;
    gait gait;
    motion attack;
    const motion *death;
    float death_seconds;
} robot;

// For a robot of hip height 100, over one second.
extern const motion FALL_BACK, FALL_FORWARD, FALL_SIDEWAYS;
extern const figure GRUNT, RUNNER, GUNNER, BRUTE, BOSS;

figure_rig robot_rig;

typedef struct {
    nf_builder *builder;
    const figure *figure;
    const nf_model_mesh *mesh;
    nf_vec3 joints[BONE_COUNT]; // In metres.
} skeleton;

skeleton skeleton_create(nf_builder *builder, const figure *f, const nf_model_mesh *mesh);
// Keys every bone of the latest clip. A `grounded` robot is moved up or down until it touches the ground.
void skeleton_key(const skeleton *s, const stance *pose, bool grounded);

#endif
