// The flags that `view` and `render` share.
#ifndef CLI_VIEW_FLAGS_H
#define CLI_VIEW_FLAGS_H

#include "viewer/subject.h"

#include <ninefold/program.h>

typedef struct {
    nf_options options;
    view_look look;
    subject_request request;
} view_settings;

// As nf_program_parse, with those flags and the one operand added to `usage`.
bool view_parse(nf_options_desc usage, int argc, char **argv, view_settings *settings, nf_exit *status);

#endif
