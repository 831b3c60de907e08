// A window and its events. Use them from the thread that runs main.
#ifndef NINEFOLD_WINDOW_H
#define NINEFOLD_WINDOW_H

#include <ninefold/image.h>
#include <ninefold/input.h>

typedef struct nf_window nf_window;

typedef struct {
    const char *title; // UTF-8. NULL: "Ninefold".
    nf_size size;      // In points. Zero: 1280 by 720, or as much of it as fits. The user can resize it.
    bool fullscreen;   // At the desktop's own resolution.
} nf_window_desc;

// The window appears with its first picture or poll. `desc` may be NULL.
// Returns NULL on failure, with NF_ERR_DEVICE if there is no display.
NF_API nf_window *nf_window_open(const nf_window_desc *desc, nf_error *err);
// Close its device first. Ignores NULL.
NF_API void nf_window_close(nf_window *window);

// Takes the next event. False if there is none. Alt+Enter switches full screen and is not reported.
NF_API bool nf_window_poll(nf_window *window, nf_event *event);
// Sleeps until there is an event, or for this long at most.
NF_API void nf_window_wait(nf_window *window, double seconds);

// In pixels, of which a display with scaling has more than one to a point.
NF_API nf_size nf_window_size(const nf_window *window);
NF_API bool nf_window_is_fullscreen(const nf_window *window);
NF_API bool nf_window_is_minimized(const nf_window *window);
// Of the display that it is on, in hertz; 60 if the display does not say.
NF_API double nf_window_refresh_rate(const nf_window *window);
// Writes up to `capacity` of that display's resolutions, the largest first, and returns how many it wrote.
NF_API uint32_t nf_window_list_modes(const nf_window *window, nf_size *sizes, uint32_t capacity);

NF_API void nf_window_set_title(nf_window *window, const char *title);
// Resizes the window, or for full screen takes the display's nearest resolution. `size` is in pixels.
// Zero size: the size that the window had, or the desktop's resolution.
NF_API bool nf_window_set_mode(nf_window *window, nf_size size, bool fullscreen, nf_error *err);
// Hides the pointer and keeps it in the window, so that only its motion counts: for mouse look.
NF_API void nf_window_capture_mouse(nf_window *window, bool captured);
// Turns typed text on or off; it starts off. Want it only while the user types, since an input method then
// takes the letter keys. Ignores NULL.
NF_API void nf_window_want_text(nf_window *window, bool wanted);

#endif
