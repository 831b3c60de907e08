// A window as the platform's own files see it.
#ifndef NF_PLATFORM_WINDOW_STATE_H
#define NF_PLATFORM_WINDOW_STATE_H

#include "platform/pads.h"

#include <ninefold/window.h>

struct nf_window {
    SDL_Window *sdl;
    SDL_GLContext gl; // NULL on the software path.
    bool revealed;
    nf_pads pads;
    SDL_Event last_event; // Holds the text that the last poll lent out.
};

// Shows the window, once. Until then a back end can replace it unseen.
void nf_window_reveal(nf_window *window);
// Replaces the system's window by one with or without OpenGL, which SDL fixes at creation.
bool nf_window_remake(nf_window *window, bool for_gl, nf_error *err);
void nf_window_forget_event(nf_window *window);
// NF_ERR_DEVICE: "cannot ACTION: " and SDL's reason. Returns false.
bool nf_fail_sdl(nf_error *err, const char *action);

#endif
