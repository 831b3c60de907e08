// What --clip and --time mean for a model.
#ifndef CLI_MODEL_OPTIONS_H
#define CLI_MODEL_OPTIONS_H

#include <ninefold/model.h>
#include <ninefold/options.h>

// The clip that --clip names, or with --time alone the first, or NF_MODEL_NONE. False if there is no such
// clip.
bool cli_choose_clip(const nf_model *model, const nf_options *options, uint32_t *clip, nf_error *err);

#endif
