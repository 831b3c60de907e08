// What a gamepad means to the viewer.
#ifndef CLI_VIEW_PAD_H
#define CLI_VIEW_PAD_H

#include <ninefold/action.h>

typedef struct {
    nf_vec2 move, look; // The left and right sticks, with y upwards.
    bool jump, leave;
    nf_controls controls;
    nf_player_input actions;
} view_pad;

bool view_pad_init(view_pad *pad, nf_error *err);
void view_pad_read(view_pad *pad, const nf_input *input);

#endif
