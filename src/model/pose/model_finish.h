// The last step in making a model, which ends with its pose at rest.
#ifndef NFI_MODEL_POSE_MODEL_FINISH_H
#define NFI_MODEL_POSE_MODEL_FINISH_H

#include "model/model_data.h"

// Checks the limits and derives the rest: names that are NULL become "", and it fills each mesh's `bounds`
// and each clip's `ticks` and `seconds`. Indices of every kind must already be in range, and every subset
// must have a material.
bool nfi_model_finish(nf_model *model, nf_error *err);

#endif
