// Keys, and the transforms between them.
#ifndef NFI_MODEL_POSE_TRACK_H
#define NFI_MODEL_POSE_TRACK_H

#include "model/model_data.h"

// The nearest scale, rotation and translation, for any matrix.
nfi_transform nfi_transform_from_matrix(nf_mat4 matrix);
// Whether a matrix is visibly different from those parts of it.
bool nfi_matrix_shears(const nf_mat4 *matrix, nfi_transform parts);
// Fills a track's three channels from matrix keys, and keeps a copy of those only if they shear.
bool nfi_track_set_matrices(nf_model_track *track, const nf_mat4_key *keys, uint32_t count, nfi_arena *arena,
                            nf_error *err);
// The tick of the latest key, or zero.
float nfi_track_last_tick(const nf_model_track *track);

// Replaces the parts of *transform for which the track has keys.
void nfi_track_sample(const nf_model_track *track, float tick, nfi_transform *transform);
// For a track with matrix keys.
nf_mat4 nfi_track_sample_matrix(const nf_model_track *track, float tick);

#endif
