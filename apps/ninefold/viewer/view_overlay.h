// The viewer's panels: the file, its keys, its clips, the timeline and the frame time.
#ifndef CLI_VIEW_OVERLAY_H
#define CLI_VIEW_OVERLAY_H

#include "viewer/subject.h"

#include <ninefold/asset.h>
#include <ninefold/canvas.h>

enum { VIEW_SWITCHES = 8 };

// A key that flips one of view_look's switches.
typedef struct {
    nf_key key;
    const char *label;
    bool *value;
    bool for_scenes; // It applies to what is walked through, too.
} view_switch;

typedef struct {
    nf_canvas *canvas;
    nf_path title;
    view_switch switches[VIEW_SWITCHES];
    nf_error notice; // The latest warning or failure, shown for a while.
    double notice_seconds;
    bool hidden;
    bool hosted; // Leaving goes back to the launcher.
    bool leave_clicked;
    bool has_mouse; // The left button went down on a panel and is still down.
    bool scrubbing;
    nf_rect keys_panel; // As last drawn, in pixels.
} view_overlay;

// Draws over the open pass, and lets the mouse flip switches, pick clips and scrub.
bool overlay_draw(view_overlay *overlay, const nf_frame *frame, subject *shown, nf_error *err);
// Whether the left button went down on the list of keys, now or earlier, and is still down.
bool overlay_takes_mouse(const view_overlay *overlay, const nf_input *input);
void overlay_notify(view_overlay *overlay, const nf_error *notice);

#endif
