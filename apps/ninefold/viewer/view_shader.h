// The shader that a subject draws with, and the pictures that it reads as Shadertoy's channels.
#ifndef CLI_VIEW_SHADER_H
#define CLI_VIEW_SHADER_H

#include "viewer/subject.h"

// All zero: no shader.
typedef struct {
    nf_device *device;
    nf_shader shader;
    nf_texture channels[VIEW_CHANNELS];
    uint32_t bound_revision;
} view_shader;

// Close it after a failure too. In a window, a mistake in the source is shown and is no failure.
bool view_shader_open(view_shader *self, const nf_frame *frame, const char *path,
                      const subject_request *request, nf_error *err);
// The shader, ready to draw with.
nf_shader view_shader_ready(view_shader *self);
void view_shader_close(view_shader *self);

#endif
