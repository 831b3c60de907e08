#include "platform/surface.h"

#include "core/error.h"
#include "platform/window_state.h"

#include <stdatomic.h>

nf_size nf_surface_size(const nf_window *window) { return nf_window_size(window); }

enum { BAND_ROWS = 64 };

typedef struct {
    const uint32_t *pixels;
    nf_size size;
    const SDL_Surface *surface;
    atomic_bool failed;
} picture_copy;

static void copy_band(void *context, uint32_t band, uint32_t thread) {
    (void)thread;
    picture_copy *copy = context;
    const SDL_Surface *surface = copy->surface;
    // The window may have changed size since the frame began. Where the formats agree this is a plain copy.
    int top = (int)band * BAND_ROWS, rows = SDL_min((int)copy->size.height, surface->h) - top;
    Uint32 format = surface->format->format;
    Uint32 ours = format == SDL_PIXELFORMAT_ARGB8888 ? format : SDL_PIXELFORMAT_RGB888;
    if (rows > 0 && SDL_ConvertPixels(SDL_min((int)copy->size.width, surface->w), SDL_min(rows, BAND_ROWS),
                                      ours, copy->pixels + (size_t)top * copy->size.width,
                                      (int)(copy->size.width * sizeof *copy->pixels), format,
                                      (uint8_t *)surface->pixels + (size_t)top * (size_t)surface->pitch,
                                      surface->pitch) != 0)
        copy->failed = true;
}

bool nf_surface_show(nf_window *window, const uint32_t *pixels, nf_size size, nf_jobs *threads,
                     nf_error *err) {
    nf_window_reveal(window);
    picture_copy copy = {pixels, size, SDL_GetWindowSurface(window->sdl)};
    if (!copy.surface) return nf_fail_sdl(err, "draw in the window");
    nf_jobs_run(threads, (size.height + BAND_ROWS - 1) / BAND_ROWS, copy_band, &copy);
    if (copy.failed)
        return nf_fail(err, NF_ERR_UNSUPPORTED, "cannot draw in a window of %s",
                       SDL_GetPixelFormatName(copy.surface->format->format));
    return SDL_UpdateWindowSurface(window->sdl) == 0 || nf_fail_sdl(err, "show the picture");
}

bool nf_surface_open_gl(nf_window *window, bool *vsync, nf_error *err) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    if (!nf_window_remake(window, true, err)) return false;
    window->gl = SDL_GL_CreateContext(window->sdl);
    if (!window->gl) {
        nf_fail_sdl(err, "start OpenGL 3.3");
        nf_surface_close_gl(window);
        return false;
    }
    *vsync = SDL_GL_SetSwapInterval(*vsync) == 0 && SDL_GL_GetSwapInterval() != 0;
    return true;
}

void nf_surface_close_gl(nf_window *window) {
    if (window->gl) SDL_GL_DeleteContext(window->gl);
    window->gl = NULL;
    // Should this fail, the old window stays and the next nf_surface_show says whether it will do.
    nf_window_remake(window, false, NULL);
}

bool nf_surface_make_gl_current(nf_window *window, nf_error *err) {
    return SDL_GL_MakeCurrent(window->sdl, window->gl) == 0 || nf_fail_sdl(err, "use the OpenGL context");
}

bool nf_surface_gl_is_current(const nf_window *window) { return SDL_GL_GetCurrentContext() == window->gl; }

void nf_surface_release_gl(void) {
    if (SDL_WasInit(SDL_INIT_VIDEO) && SDL_GL_GetCurrentContext()) SDL_GL_MakeCurrent(NULL, NULL);
}

void nf_surface_swap_gl(nf_window *window) {
    nf_window_reveal(window);
    SDL_GL_SwapWindow(window->sdl);
}
