#include "platform/surface.h"

#include "platform/window_state.h"

#include <SDL_syswm.h>

void *nfi_surface_handle(const nf_window *window) {
    SDL_SysWMinfo about;
    SDL_VERSION(&about.version);
    bool native = SDL_GetWindowWMInfo(window->sdl, &about) && about.subsystem == SDL_SYSWM_WINDOWS;
    return native ? about.info.win.window : NULL;
}

void nfi_surface_reveal(nf_window *window) { nfi_window_reveal(window); }
