// The inside of a builder.
#ifndef NFI_MODEL_BUILD_BUILDER_DATA_H
#define NFI_MODEL_BUILD_BUILDER_DATA_H

#include <ninefold/builder.h>

#include "model/model_data.h"

typedef enum { NFI_KEY_SCALE, NFI_KEY_POSITION, NFI_KEY_ROTATION } nfi_key_channel;

typedef struct {
    uint32_t frame;
    nfi_key_channel channel;
    float tick;
    size_t order; // Of two keys at one tick the later wins.
    nf_vec3 vector;
    nf_quat rotation;
} nfi_builder_key;

struct nf_builder {
    nf_model *model;
    NFI_ARRAY(nf_mat4) worlds;       // Each frame at rest, in the model's space.
    NFI_ARRAY(nfi_builder_key) keys; // Of the clip that was added last.
    nf_error fault;                  // Its code is NF_OK until something fails.
};

static inline bool nfi_builder_is_sound(const nf_builder *builder) {
    return builder && builder->fault.code == NF_OK;
}

// Each of these records its failure in the builder.
bool nfi_builder_keep_name(nf_builder *builder, const char *name, const char **kept);
bool nfi_builder_check_frame(nf_builder *builder, uint32_t frame);
// The index of what was just pushed onto an array of `count`, or NF_MODEL_NONE if memory ran out.
uint32_t nfi_builder_last_index(nf_builder *builder, bool pushed, size_t count);
// Turns the keys that have gathered into the last clip's tracks.
bool nfi_builder_end_clip(nf_builder *builder);

#endif
