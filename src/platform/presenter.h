// Takes a software picture to a system window, by the most direct way that the video driver has.
#ifndef NFI_PLATFORM_PRESENTER_H
#define NFI_PLATFORM_PRESENTER_H

#include "core/jobs.h"
#include "platform/wayland.h"

// All zero has not chosen its way. With neither of the two, that is SDL's window surface.
typedef struct {
    bool chosen;
    nfi_wayland *wayland;
    SDL_Renderer *renderer; // For a driver with no surface, such as the console's.
    SDL_Texture *texture;
} nfi_presenter;

typedef struct {
    const uint32_t *pixels;
    nf_size size;
    nfi_jobs *threads; // Those that may copy it.
} nfi_picture;

// `window_size` is in pixels. A presenter serves one window until it is closed.
bool nfi_presenter_show(nfi_presenter *presenter, SDL_Window *window, nf_size window_size, nfi_picture from,
                        nf_error *err);
void nfi_presenter_close(nfi_presenter *presenter);

#endif
