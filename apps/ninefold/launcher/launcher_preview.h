// An exhibit's live picture: a game that its bots play, or a file under a swinging camera.
#ifndef CLI_LAUNCHER_PREVIEW_H
#define CLI_LAUNCHER_PREVIEW_H

#include "launcher/launcher_exhibits.h"
#include "viewer/subject.h"

#include <ninefold/shell.h>

// Start it zeroed but for `of`.
typedef struct {
    const exhibit *of;
    nf_shell *shell;
    subject *shown;
    nf_texture picture; // Zero until it is first painted.
    uint64_t ticks, painted_at;
    bool failed; // Then `error` says why, and it does no more.
    nf_error error;
} preview;

void preview_open(preview *self, const nf_frame *frame);
bool preview_is_open(const preview *self);
// These two ignore a preview that is not open.
void preview_tick(preview *self, const nf_frame *frame);
// Draws `picture` anew, in a pass of its own.
void preview_paint(preview *self, const nf_frame *frame, nf_size size);
void preview_close(preview *self, nf_device *device);

#endif
