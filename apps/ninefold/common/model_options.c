#include "common/model_options.h"

#include <stdlib.h>
#include <string.h>

// A number means a place before it means a name, so that a script can step through any model's clips.
static uint32_t find_clip(const nf_model *model, const char *wanted) {
    bool is_number = wanted[0] && !wanted[strspn(wanted, "0123456789")];
    unsigned long long place = is_number ? strtoull(wanted, NULL, 10) : NF_MODEL_NONE;
    return place < nf_model_get_contents(model)->clip_count ? (uint32_t)place
                                                            : nf_model_find_clip(model, wanted);
}

bool cli_choose_clip(const nf_model *model, const nf_options *options, uint32_t *clip, nf_error *err) {
    uint32_t count = nf_model_get_contents(model)->clip_count;
    if (!options->clip) {
        *clip = options->has_time && count ? 0 : NF_MODEL_NONE;
        return true;
    }
    *clip = find_clip(model, options->clip);
    if (*clip != NF_MODEL_NONE) return true;
    if (!count)
        return nf_fail(err, NF_ERR_NOT_FOUND, "there is no clip \"%s\": the model has none", options->clip);
    return nf_fail(err, NF_ERR_NOT_FOUND,
                   "there is no clip \"%s\": the clips run from 0 to %u, and `ninefold info` names them",
                   options->clip, count - 1);
}
