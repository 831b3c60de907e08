// Turns SDL's events into the engine's.
#include "platform/window_state.h"

#include <math.h>

// The mouse moves in the desktop's points, of which a dense display has fewer than pixels.
static nf_vec2 to_pixels(const nf_window *window, Sint32 x, Sint32 y) {
    return nf_vec2_scale((nf_vec2){(float)x, (float)y}, nfi_window_pixel_ratio(window));
}

// A captured mouse reports its own counts, which owe nothing to the display.
static nf_vec2 motion_of(const nf_window *window, const SDL_MouseMotionEvent *from) {
    if (SDL_GetRelativeMouseMode()) return (nf_vec2){(float)from->xrel, (float)from->yrel};
    return to_pixels(window, from->xrel, from->yrel);
}

static bool translate_key(nf_window *window, const SDL_KeyboardEvent *from, nf_event *event) {
    *event = (nf_event){.kind = NF_EVENT_KEY,
                        .key = (nf_key)from->keysym.scancode,
                        .down = from->state == SDL_PRESSED,
                        .repeat = from->repeat != 0};
    bool enter = event->key == NF_KEY_ENTER || event->key == NF_KEY_KEYPAD_ENTER;
    if (!enter || !event->down || !(from->keysym.mod & KMOD_ALT))
        return event->key != NF_KEY_NONE && event->key < NF_KEY_COUNT;
    // If the desktop refuses, the window stays as it is, which says enough.
    if (!event->repeat) nf_window_set_mode(window, (nf_size){0}, !nf_window_is_fullscreen(window), NULL);
    return false;
}

static bool translate_focus(const SDL_WindowEvent *from, nf_event *event) {
    event->kind = from->event == SDL_WINDOWEVENT_FOCUS_LOST ? NF_EVENT_FOCUS_LOST : NF_EVENT_FOCUS_GAINED;
    return from->event == SDL_WINDOWEVENT_FOCUS_LOST || from->event == SDL_WINDOWEVENT_FOCUS_GAINED;
}

static bool translate(nf_window *window, const SDL_Event *from, nf_event *event) {
    *event = (nf_event){0};
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return translate_key(window, &from->key, event);
    case SDL_TEXTINPUT: *event = (nf_event){.kind = NF_EVENT_TEXT, .text = from->text.text}; return true;
    case SDL_MOUSEMOTION:
        *event = (nf_event){.kind = NF_EVENT_MOUSE_MOVE,
                            .position = to_pixels(window, from->motion.x, from->motion.y),
                            .motion = motion_of(window, &from->motion)};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = (nf_event){.kind = NF_EVENT_MOUSE_BUTTON,
                            .mouse_button = (nf_mouse_button)(from->button.button - SDL_BUTTON_LEFT),
                            .down = from->button.state == SDL_PRESSED,
                            .position = to_pixels(window, from->button.x, from->button.y)};
        return event->mouse_button < NF_MOUSE_BUTTON_COUNT;
    case SDL_MOUSEWHEEL:
        *event = (nf_event){.kind = NF_EVENT_WHEEL, .motion = {from->wheel.preciseX, from->wheel.preciseY}};
        return true;
    case SDL_DROPFILE: *event = (nf_event){.kind = NF_EVENT_DROP, .text = from->drop.file}; return true;
    case SDL_WINDOWEVENT: return translate_focus(&from->window, event);
    case SDL_QUIT: event->kind = NF_EVENT_QUIT; return true;
    default: return nfi_pads_translate(&window->pads, from, event);
    }
}

bool nf_window_poll(nf_window *window, nf_event *event) {
    if (!window) return false;
    nfi_window_reveal(window);
    if (nfi_pads_poll_hats(&window->pads, event)) return true;
    do {
        nfi_window_forget_event(window);
        if (!SDL_PollEvent(&window->last_event)) return false;
    } while (!translate(window, &window->last_event, event));
    return true;
}

void nf_window_wait(nf_window *window, double seconds) {
    if (!window) return;
    nfi_window_reveal(window);
    if (seconds > 0) SDL_WaitEventTimeout(NULL, (int)fmin(ceil(seconds * 1000), INT32_MAX));
}
