// The launcher's state, which launcher.c moves on and launcher_draw.c shows.
#ifndef CLI_LAUNCHER_H
#define CLI_LAUNCHER_H

#include "launcher/launcher_menu.h"
#include "launcher/launcher_preview.h"

typedef struct {
    nf_canvas *canvas;
    launcher_menu menu;
    preview previews[EXHIBIT_COUNT];
    uint32_t next_to_paint;
    uint32_t opening; // The card that has been chosen, or ITEM_NONE.
    float zoom;       // Its picture grows from its card, at 0, to the whole window, at 1.
    nf_error notice;  // Why the last visit failed.
    float notice_seconds;
    bool is_sheet; // A still picture: no buttons, no selection and no hints.
} launcher;

// The size in pixels of a card's picture, in a window of this size.
nf_size launcher_picture_size(nf_size window);
// Draws the whole screen, in a pass of its own.
bool launcher_draw(const launcher *self, const nf_frame *frame, nf_error *err);

#endif
