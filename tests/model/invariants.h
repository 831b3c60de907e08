// What must hold for any model that loads, whatever bytes it came from.
#ifndef TESTS_MODEL_INVARIANTS_H
#define TESTS_MODEL_INVARIANTS_H

#include <ninefold/model.h>

// The first promise of model.h that the model breaks, or NULL. It also poses the model in its first clips.
const char *model_fault(const nf_model *model);

#endif
