#include "platform/surface.h"

#include "platform/sdl_error.h"
#include "platform/window_state.h"

nf_size nfi_surface_size(const nf_window *window) { return nf_window_size(window); }

bool nfi_surface_show(nf_window *window, const uint32_t *pixels, nf_size size, nfi_jobs *threads,
                      nf_error *err) {
    nfi_picture from = {.pixels = pixels, .size = size, .threads = threads};
    nfi_window_reveal(window);
    return nfi_presenter_show(&window->presenter, window->sdl, nf_window_size(window), from, err);
}

bool nfi_surface_open_gl(nf_window *window, bool *vsync, nf_error *err) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    if (!nfi_window_remake(window, true, err)) return false;
    window->gl = SDL_GL_CreateContext(window->sdl);
    if (!window->gl) {
        nfi_fail_sdl(err, "start OpenGL 3.3");
        nfi_surface_close_gl(window);
        return false;
    }
    *vsync = SDL_GL_SetSwapInterval(*vsync) == 0 && SDL_GL_GetSwapInterval() != 0;
    return true;
}

void nfi_surface_close_gl(nf_window *window) {
    if (window->gl) SDL_GL_DeleteContext(window->gl);
    window->gl = NULL;
    SDL_GL_ResetAttributes(); // Or a renderer of SDL's would replace the window to be rid of them.
    // Should this fail, the old window stays and the next nfi_surface_show says whether it will do.
    nfi_window_remake(window, false, NULL);
}

bool nfi_surface_make_gl_current(nf_window *window, nf_error *err) {
    return SDL_GL_MakeCurrent(window->sdl, window->gl) == 0 || nfi_fail_sdl(err, "use the OpenGL context");
}

bool nfi_surface_gl_is_current(const nf_window *window) { return SDL_GL_GetCurrentContext() == window->gl; }

void nfi_surface_release_gl(void) {
    if (SDL_WasInit(SDL_INIT_VIDEO) && SDL_GL_GetCurrentContext()) SDL_GL_MakeCurrent(NULL, NULL);
}

void nfi_surface_swap_gl(nf_window *window) {
    nfi_window_reveal(window);
    SDL_GL_SwapWindow(window->sdl);
}
