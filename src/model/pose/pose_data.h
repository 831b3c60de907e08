// The inside of a pose.
#ifndef NFI_MODEL_POSE_POSE_DATA_H
#define NFI_MODEL_POSE_POSE_DATA_H

#include <ninefold/pose.h>

#include "model/model_data.h"

// A playback whose clip has been found.
typedef struct {
    const nf_model *source;
    const nf_model_clip *clip; // NULL: at rest.
    double first_tick, length; // The range, in ticks.
    double ticks, speed;       // From the range's start, before the mode folds it back.
    nf_play_mode mode;
} nfi_pose_layer;

// A frame's transform into its parent's space.
typedef struct {
    nfi_transform transform;
    bool moved; // If not, the frame's own matrix stands, with any shear that it has.
} nfi_joint;

struct nf_pose {
    const nf_model *model;
    nf_mat4 *matrices; // For each frame, into model space.
    nf_mat4 *bones;    // For each bone of each instance, from the stored vertices into model space.
    nfi_joint *joints, *sampled, *held;
    nfi_pose_layer playing, fading; // Each owns its `source`.
    bool fading_from_held;
    double fade_seconds, faded_seconds;
};

// A pose at rest that does not own its model, in one block from malloc. NULL on failure.
nf_pose *nfi_pose_allocate(const nf_model *model, nf_error *err);
// Frees such a pose, which must never have played. Ignores NULL.
void nfi_pose_free(nf_pose *pose);

// Takes the pose of one layer alone.
void nfi_pose_take_layer(nf_pose *pose, const nfi_pose_layer *layer);
// Moves `joints` by a share of the way to a layer; 1 replaces them.
void nfi_pose_mix_layer(nf_pose *pose, const nfi_pose_layer *layer, float share);
// Derives the matrices from `joints`.
void nfi_pose_apply_joints(nf_pose *pose);

#endif
