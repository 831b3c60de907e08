// How a back end's picture reaches a window.
#ifndef NFI_PLATFORM_SURFACE_H
#define NFI_PLATFORM_SURFACE_H

#include "core/jobs.h"

#include <ninefold/image.h>

typedef struct nf_window nf_window;

// The drawable area in pixels, at least 1 by 1.
nf_size nfi_surface_size(const nf_window *window);
// Shows rows of 0xAARRGGBB, from the top and with no padding. Alpha is ignored, and nothing waits for vsync.
bool nfi_surface_show(nf_window *window, const uint32_t *pixels, nf_size size, nfi_jobs *threads,
                      nf_error *err);

// Gives the window an OpenGL 3.3 core context and makes it current. *vsync is the wish, then the fact.
bool nfi_surface_open_gl(nf_window *window, bool *vsync, nf_error *err);
// Afterwards nfi_surface_show works again.
void nfi_surface_close_gl(nf_window *window);
bool nfi_surface_make_gl_current(nf_window *window, nf_error *err);
bool nfi_surface_gl_is_current(const nf_window *window);
// Leaves this thread with no window's context. Call it before making any other context current.
void nfi_surface_release_gl(void);
void nfi_surface_swap_gl(nf_window *window);

// On Windows only: the HWND, or NULL if the window has none; and showing it, before the first picture.
void *nfi_surface_handle(const nf_window *window);
void nfi_surface_reveal(nf_window *window);

#endif
