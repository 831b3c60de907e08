// A window as the platform's own files see it.
#ifndef NFI_PLATFORM_WINDOW_STATE_H
#define NFI_PLATFORM_WINDOW_STATE_H

#include "platform/pads.h"
#include "platform/presenter.h"

#include <ninefold/window.h>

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
// Frees what the last poll lent out.
void nfi_window_forget_event(nf_window *window);

#endif
