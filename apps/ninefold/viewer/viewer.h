// The viewer: a file on show, with its camera, keys and panels. `view` and the launcher both run it.
#ifndef CLI_VIEWER_H
#define CLI_VIEWER_H

#include "viewer/view_flags.h"
#include "viewer/view_overlay.h"

#include <ninefold/rig.h>

// Start it zeroed but for `settings` and any choices of `spinning` and `overlay`. It must not move after
// that.
typedef struct {
    view_settings settings;
    bool spinning;
    view_overlay overlay;
    view_pad pad;
    nf_log log;
    nf_path path;
    subject *shown;
    nf_orbit orbit;
    nf_camera camera;
} viewer;

bool viewer_start(viewer *self, const nf_frame *frame, nf_error *err);
// Reads the input and draws a whole picture. False once the user wants to leave.
bool viewer_draw(viewer *self, const nf_frame *host);
// Call it after a start that failed, too.
void viewer_stop(viewer *self);

#endif
