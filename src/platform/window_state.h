// A window as the platform's own files see it.
#ifndef NFI_PLATFORM_WINDOW_STATE_H
#define NFI_PLATFORM_WINDOW_STATE_H

#include "platform/pads.h"
#include "platform/wayland.h"

#include <ninefold/window.h>

// The way of software pictures to one system window. With neither of the two, it is SDL's window surface.
typedef struct {
    bool chosen;
    nfi_wayland *wayland;
    SDL_Renderer *renderer; // For a driver with no surface, such as the console's.
    SDL_Texture *texture;
} nfi_presenter;

struct nf_window {
    SDL_Window *sdl;
    SDL_GLContext gl; // NULL on the software path.
    nfi_presenter presenter;
    SDL_Rect first_place; // What it would have had if it had not opened in full screen.
    bool revealed, wants_text;
    nfi_pads pads;
    SDL_Event last_event; // Holds the text that the last poll lent out.
};

// Shows the window, once. Until then a back end can replace it unseen.
void nfi_window_reveal(nf_window *window);
// Replaces the system's window by one with or without OpenGL, which SDL fixes at creation.
bool nfi_window_remake(nf_window *window, bool for_gl, nf_error *err);
// Pixels to each of the units in which SDL measures the window and the pointer.
float nfi_window_pixel_ratio(const nf_window *window);
void nfi_presenter_close(nfi_presenter *presenter);
void nfi_window_forget_event(nf_window *window);
// NF_ERR_DEVICE: "cannot ACTION: " and SDL's reason. Returns false.
bool nfi_fail_sdl(nf_error *err, const char *action);

#endif
