// The readable form of `info`.
#ifndef CLI_INFO_H
#define CLI_INFO_H

#include <ninefold/model.h>

// `bounds` is of the chosen pose. False if memory runs out.
bool info_print_summary(const char *path, const nf_model *model, nf_box bounds, nf_error *err);

#endif
