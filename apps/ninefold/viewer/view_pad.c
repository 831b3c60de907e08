#include "viewer/view_pad.h"

enum { LEFT, RIGHT, BACK, AHEAD, LOOK_LEFT, LOOK_RIGHT, LOOK_DOWN, LOOK_UP, JUMP, LEAVE, ACTION_COUNT };

static const nf_action ACTIONS[ACTION_COUNT] = {
    [LEFT] = {.bindings = {"Left Stick Left|Pad Left"}},
    [RIGHT] = {.bindings = {"Left Stick Right|Pad Right"}},
    [BACK] = {.bindings = {"Left Stick Down|Pad Down"}},
    [AHEAD] = {.bindings = {"Left Stick Up|Pad Up"}},
    [LOOK_LEFT] = {.bindings = {"Right Stick Left"}},
    [LOOK_RIGHT] = {.bindings = {"Right Stick Right"}},
    [LOOK_DOWN] = {.bindings = {"Right Stick Down"}},
    [LOOK_UP] = {.bindings = {"Right Stick Up"}},
    [JUMP] = {.bindings = {"Pad A"}},
    [LEAVE] = {.bindings = {"Pad B|Pad Back|Pad Start"}},
};

bool view_pad_init(view_pad *pad, nf_error *err) {
    return nf_controls_init(&pad->controls, ACTIONS, ACTION_COUNT, err);
}

void view_pad_read(view_pad *pad, const nf_input *input) {
    nf_player_input *actions = &pad->actions;
    nf_controls_read(&pad->controls, input, 0, 1, actions);
    pad->move = (nf_vec2){nf_action_axis(actions, LEFT, RIGHT), nf_action_axis(actions, BACK, AHEAD)};
    pad->look = (nf_vec2){nf_action_axis(actions, LOOK_LEFT, LOOK_RIGHT),
                          nf_action_axis(actions, LOOK_DOWN, LOOK_UP)};
    pad->jump = nf_action_held(actions, JUMP);
    pad->leave = nf_action_pressed(actions, LEAVE);
}
