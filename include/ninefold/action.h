// Named actions: what a player means, apart from the key, button or stick that says it.
#ifndef NINEFOLD_ACTION_H
#define NINEFOLD_ACTION_H

#include <ninefold/input.h>

enum { NF_MAX_PLAYERS = 2, NF_MAX_ACTIONS = 32, NF_MAX_BINDINGS = 6, NF_INPUT_VALUES = 8 };

// An action's number is its place in the game's table.
typedef struct {
    const char *name;  // "left". It is stored, so keep it.
    const char *label; // "Move left". NULL: the name.
    // Each player's defaults, such as "Left|A|Pad Left|Left Stick Left". A binding is a key's name or:
    //   Mouse Left, Middle, Right, Back, Forward;  Wheel Up, Down;
    //   Pad A, B, X, Y, LB, RB, LT, RT, L3, R3, Back, Start, Up, Down, Left, Right;
    //   Left Stick or Right Stick, then Up, Down, Left, Right;
    //   for a plain joystick's others, Pad Button 1 to 28, and Pad Axis 1+ to 8-.
    // A plain joystick has a left stick at most. Its other axes may be throttles, and answer only to numbers.
    const char *bindings[NF_MAX_PLAYERS];
} nf_action;

typedef enum {
    NF_BINDING_NONE,
    NF_BINDING_KEY,        // `code` is an nf_key.
    NF_BINDING_MOUSE,      // An nf_mouse_button.
    NF_BINDING_WHEEL,      // `negative` is towards the user.
    NF_BINDING_PAD_BUTTON, // An nf_pad_button.
    NF_BINDING_PAD_AXIS,   // An nf_pad_axis; `negative` is left or up.
} nf_binding_kind;

typedef struct {
    nf_binding_kind kind;
    uint32_t code;
    bool negative;
    bool by_number; // The axis of that number on any pad, and not the stick or trigger that a gamepad has
                    // there.
} nf_binding;

typedef struct {
    char text[32];
} nf_binding_text;

// Plain data: to rebind, change it.
typedef struct {
    nf_binding bindings[NF_MAX_PLAYERS][NF_MAX_ACTIONS][NF_MAX_BINDINGS];
} nf_controls;

// All that the rules learn of one player in one tick. Plain data, which replays keep exactly.
typedef struct {
    uint32_t held, pressed, released; // A bit for each action. A tap shorter than a tick is held for one.
    uint8_t amounts[NF_MAX_ACTIONS];  // How far each is pushed, up to 255.
    nf_vec2 pointer;                  // Where the mouse is.
    nf_vec2 look;                     // How far the mouse has moved, in pixels, with y downwards.
    float wheel;                      // Notches away from the user.
    float values[NF_INPUT_VALUES];    // The game's own: an aim, a place on the table.
} nf_player_input;

// Fills *controls with the actions' defaults. A name that is no binding is an error.
NF_API bool nf_controls_init(nf_controls *controls, const nf_action *actions, size_t count, nf_error *err);
// Turns *player from the last tick's input into this one's; start it at zero. Of two `players`, the first
// has the mouse and the pads with even numbers; one alone has them all. `pointer` is in pixels.
NF_API void nf_controls_read(const nf_controls *controls, const nf_input *input, uint32_t index,
                             uint32_t players, nf_player_input *player);

// As nf_action.bindings spells it. Empty for none.
NF_API nf_binding_text nf_binding_name(nf_binding binding);
// In any letter case. Its kind is NF_BINDING_NONE if there is no such name.
NF_API nf_binding nf_binding_from_name(const char *name);
// What the user has just pressed, turned or pushed, if anything: for a menu that rebinds.
// `before` is the input of the tick before, so that a stick that rests off centre does not count.
NF_API nf_binding nf_binding_detect(const nf_input *input, const nf_input *before);

static inline bool nf_action_held(const nf_player_input *input, uint32_t action) {
    return input->held >> action & 1;
}
static inline bool nf_action_pressed(const nf_player_input *input, uint32_t action) {
    return input->pressed >> action & 1;
}
static inline bool nf_action_released(const nf_player_input *input, uint32_t action) {
    return input->released >> action & 1;
}
// From -1 to 1, past the stick's dead zone. Keys give -1, 0 or 1.
static inline float nf_action_axis(const nf_player_input *input, uint32_t negative, uint32_t positive) {
    return (float)(input->amounts[positive] - input->amounts[negative]) / 255;
}
// For bots and tests: pushes an action, from 0 to 1. From a half on, it is held.
static inline void nf_action_push(nf_player_input *input, uint32_t action, float amount) {
    input->amounts[action] = (uint8_t)(nf_clamp(amount, 0, 1) * 255 + 0.5f);
    input->held = (input->held & ~(1u << action)) | (uint32_t)(amount >= 0.5f) << action;
}

#endif
