// Keys, the mouse and pads: events as they happen, and the state that they add up to.
#ifndef NINEFOLD_INPUT_H
#define NINEFOLD_INPUT_H

#include <ninefold/vector.h>

// Keys by their place, named as on a US keyboard, so that WASD is a square on every layout.
// The numbers are USB's: one with no name here is a key too.
// clang-format off
typedef enum {
    NF_KEY_NONE,
    NF_KEY_A = 4, NF_KEY_B, NF_KEY_C, NF_KEY_D, NF_KEY_E, NF_KEY_F, NF_KEY_G, NF_KEY_H, NF_KEY_I,
    NF_KEY_J, NF_KEY_K, NF_KEY_L, NF_KEY_M, NF_KEY_N, NF_KEY_O, NF_KEY_P, NF_KEY_Q, NF_KEY_R,
    NF_KEY_S, NF_KEY_T, NF_KEY_U, NF_KEY_V, NF_KEY_W, NF_KEY_X, NF_KEY_Y, NF_KEY_Z,
    NF_KEY_1, NF_KEY_2, NF_KEY_3, NF_KEY_4, NF_KEY_5, NF_KEY_6, NF_KEY_7, NF_KEY_8, NF_KEY_9, NF_KEY_0,
    NF_KEY_ENTER, NF_KEY_ESCAPE, NF_KEY_BACKSPACE, NF_KEY_TAB, NF_KEY_SPACE,
    NF_KEY_MINUS, NF_KEY_EQUALS, NF_KEY_LEFT_BRACKET, NF_KEY_RIGHT_BRACKET, NF_KEY_BACKSLASH,
    NF_KEY_SEMICOLON = 51, NF_KEY_APOSTROPHE, NF_KEY_GRAVE, NF_KEY_COMMA, NF_KEY_PERIOD, NF_KEY_SLASH,
    NF_KEY_CAPS_LOCK,
    NF_KEY_F1, NF_KEY_F2, NF_KEY_F3, NF_KEY_F4, NF_KEY_F5, NF_KEY_F6,
    NF_KEY_F7, NF_KEY_F8, NF_KEY_F9, NF_KEY_F10, NF_KEY_F11, NF_KEY_F12,
    NF_KEY_PRINT_SCREEN, NF_KEY_SCROLL_LOCK, NF_KEY_PAUSE,
    NF_KEY_INSERT, NF_KEY_HOME, NF_KEY_PAGE_UP, NF_KEY_DELETE, NF_KEY_END, NF_KEY_PAGE_DOWN,
    NF_KEY_RIGHT, NF_KEY_LEFT, NF_KEY_DOWN, NF_KEY_UP,
    NF_KEY_NUM_LOCK, NF_KEY_KEYPAD_DIVIDE, NF_KEY_KEYPAD_MULTIPLY, NF_KEY_KEYPAD_MINUS, NF_KEY_KEYPAD_PLUS,
    NF_KEY_KEYPAD_ENTER, NF_KEY_KEYPAD_1, NF_KEY_KEYPAD_2, NF_KEY_KEYPAD_3, NF_KEY_KEYPAD_4, NF_KEY_KEYPAD_5,
    NF_KEY_KEYPAD_6, NF_KEY_KEYPAD_7, NF_KEY_KEYPAD_8, NF_KEY_KEYPAD_9, NF_KEY_KEYPAD_0, NF_KEY_KEYPAD_PERIOD,
    NF_KEY_LEFT_CTRL = 224, NF_KEY_LEFT_SHIFT, NF_KEY_LEFT_ALT, NF_KEY_LEFT_SUPER,
    NF_KEY_RIGHT_CTRL, NF_KEY_RIGHT_SHIFT, NF_KEY_RIGHT_ALT, NF_KEY_RIGHT_SUPER,
    NF_KEY_COUNT = 256
} nf_key;
// clang-format on

typedef enum {
    NF_MOUSE_LEFT,
    NF_MOUSE_MIDDLE,
    NF_MOUSE_RIGHT,
    NF_MOUSE_BACK,
    NF_MOUSE_FORWARD,
    NF_MOUSE_BUTTON_COUNT
} nf_mouse_button;

// A plain joystick's buttons count from NF_PAD_SOUTH in its own order, and its hat is the four directions.
typedef enum {
    NF_PAD_SOUTH, // A on an Xbox pad.
    NF_PAD_EAST,
    NF_PAD_WEST,
    NF_PAD_NORTH,
    NF_PAD_LEFT_SHOULDER,
    NF_PAD_RIGHT_SHOULDER,
    NF_PAD_BACK,
    NF_PAD_START,
    NF_PAD_GUIDE,
    NF_PAD_LEFT_STICK,
    NF_PAD_RIGHT_STICK,
    NF_PAD_UP = 28,
    NF_PAD_DOWN,
    NF_PAD_LEFT,
    NF_PAD_RIGHT,
    NF_PAD_BUTTON_COUNT
} nf_pad_button;

// Sticks run from -1 to 1, with y downwards, and triggers from 0 to 1. There is no dead zone.
// A plain joystick's axes count from NF_AXIS_LEFT_X in its own order.
typedef enum {
    NF_AXIS_LEFT_X,
    NF_AXIS_LEFT_Y,
    NF_AXIS_RIGHT_X,
    NF_AXIS_RIGHT_Y,
    NF_AXIS_LEFT_TRIGGER,
    NF_AXIS_RIGHT_TRIGGER,
    NF_AXIS_COUNT = 8
} nf_pad_axis;

enum { NF_MAX_PADS = 8 };

typedef enum {
    NF_EVENT_KEY,          // key, down, repeat
    NF_EVENT_TEXT,         // text: what the keys typed, in the user's layout, after nf_window_want_text
    NF_EVENT_MOUSE_MOVE,   // position, motion
    NF_EVENT_MOUSE_BUTTON, // mouse_button, down, position
    NF_EVENT_WHEEL,        // motion: notches, with y away from the user
    NF_EVENT_PAD_ADDED,    // pad, is_gamepad, text: its name
    NF_EVENT_PAD_REMOVED,  // pad
    NF_EVENT_PAD_BUTTON,   // pad, pad_button, down
    NF_EVENT_PAD_AXIS,     // pad, axis, value, is_lever
    NF_EVENT_DROP,         // text: the path of a file dropped on the window
    NF_EVENT_FOCUS_GAINED,
    NF_EVENT_FOCUS_LOST,
    NF_EVENT_QUIT, // The user closed the window.
} nf_event_kind;

// Each kind fills the fields that its line names.
typedef struct {
    nf_event_kind kind;
    nf_key key;
    nf_mouse_button mouse_button;
    uint32_t pad; // The lowest number that was free when it was plugged in.
    nf_pad_button pad_button;
    nf_pad_axis axis;
    bool down, repeat, is_gamepad;
    nf_vec2 position, motion; // In the picture's pixels, from the top left.
    float value;
    const char *text; // UTF-8, borrowed until the next poll.
    bool is_lever;    // The axis rests off centre.
} nf_event;

// A short tap leaves `pressed` and `released` set and `down` clear, so test `down || pressed` for "held".
typedef struct {
    bool down;
    bool pressed, released; // Since the input last settled.
    bool repeated;          // Pressed, or sent again by a key that is held: for menus and text.
} nf_button;

typedef struct {
    bool connected;
    bool is_gamepad; // Its buttons and axes are where their names say. False: a plain joystick.
    char name[64];
    nf_button buttons[NF_PAD_BUTTON_COUNT];
    float axes[NF_AXIS_COUNT];
    bool is_lever[NF_AXIS_COUNT]; // That axis of a plain joystick rests off centre, as a throttle or pedal
                                  // does.
} nf_pad;

// What is held now, and what has happened since nf_input_settle. All zero: nothing.
typedef struct {
    nf_button keys[NF_KEY_COUNT];
    nf_button mouse_buttons[NF_MOUSE_BUTTON_COUNT];
    nf_vec2 mouse;        // In the picture's pixels, from the top left.
    nf_vec2 mouse_motion; // In pixels; while the mouse is captured, in its own counts and with no edge.
    nf_vec2 wheel;        // Notches, with y away from the user.
    nf_pad pads[NF_MAX_PADS];
    char text[64];           // What was typed, as UTF-8, after nf_window_want_text.
    char dropped_file[4096]; // The last file dropped on the window, or empty.
    bool unfocused;          // Another window has the keyboard.
    bool focus_lost, quit;
} nf_input;

// Adds an event to the state. One with a key, button, axis or pad out of range is ignored.
NF_API void nf_input_apply(nf_input *input, const nf_event *event);
// Forgets what has happened and keeps what is held.
NF_API void nf_input_settle(nf_input *input);

// "W", "Left Shift", "Keypad 5": the same on every layout and system, so fit to store. Empty if it has none.
NF_API const char *nf_key_name(nf_key key);
// In any letter case. NF_KEY_NONE if no key has the name.
NF_API nf_key nf_key_from_name(const char *name);

#endif
