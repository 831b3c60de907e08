// Takes a software picture to the window, by the most direct way that the video driver has.
#include "platform/surface.h"

#include "core/error.h"
#include "platform/window_state.h"

#include <stdatomic.h>

enum { BAND_ROWS = 64 };

typedef struct {
    const uint32_t *pixels;
    nf_size size;
    nfi_jobs *threads;
} picture;

typedef struct {
    picture from;
    const SDL_Surface *surface;
    atomic_bool failed;
} picture_copy;

static int pitch_of(picture from) { return (int)(from.size.width * sizeof *from.pixels); }

static void copy_band(void *context, uint32_t band, uint32_t thread) {
    (void)thread;
    picture_copy *copy = context;
    picture from = copy->from;
    const SDL_Surface *surface = copy->surface;
    // The window may have changed size since the frame began. Where the formats agree this is a plain copy.
    int top = (int)band * BAND_ROWS, rows = SDL_min((int)from.size.height, surface->h) - top;
    Uint32 format = surface->format->format;
    Uint32 ours = format == SDL_PIXELFORMAT_ARGB8888 ? format : SDL_PIXELFORMAT_RGB888;
    if (rows > 0 &&
        SDL_ConvertPixels(SDL_min((int)from.size.width, surface->w), SDL_min(rows, BAND_ROWS), ours,
                          from.pixels + (size_t)top * from.size.width, pitch_of(from), format,
                          (uint8_t *)surface->pixels + (size_t)top * (size_t)surface->pitch,
                          surface->pitch) != 0)
        copy->failed = true;
}

static bool copy_to(const SDL_Surface *surface, picture from, nf_error *err) {
    picture_copy copy = {.from = from, .surface = surface};
    nfi_jobs_run(from.threads, (from.size.height + BAND_ROWS - 1) / BAND_ROWS, copy_band, &copy);
    return !copy.failed || nf_fail(err, NF_ERR_UNSUPPORTED, "cannot draw in a window of %s",
                                   SDL_GetPixelFormatName(surface->format->format));
}

static bool show_on_surface(nf_window *window, picture from, nf_error *err) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window->sdl);
    if (!surface) return nfi_fail_sdl(err, "draw in the window");
    return copy_to(surface, from, err) &&
           (SDL_UpdateWindowSurface(window->sdl) == 0 || nfi_fail_sdl(err, "show the picture"));
}

#ifdef NFI_WAYLAND
static bool show_on_wayland(nf_window *window, picture from, nf_error *err) {
    SDL_Surface *surface;
    if (!nfi_wayland_begin(window->presenter.wayland, nf_window_size(window), &surface, err)) return false;
    if (!surface) return true; // The compositor is behind, and would never show this one.
    if (!copy_to(surface, from, err)) return false;
    nfi_wayland_end(window->presenter.wayland);
    return true;
}
#endif

static bool show_as_texture(nfi_presenter *presenter, picture from, nf_error *err) {
    int width = 0, height = 0;
    if (presenter->texture) SDL_QueryTexture(presenter->texture, NULL, NULL, &width, &height);
    if (width != (int)from.size.width || height != (int)from.size.height) {
        if (presenter->texture) SDL_DestroyTexture(presenter->texture);
        presenter->texture =
            SDL_CreateTexture(presenter->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              (int)from.size.width, (int)from.size.height);
    }
    if (!presenter->texture ||
        SDL_UpdateTexture(presenter->texture, NULL, from.pixels, pitch_of(from)) != 0 ||
        SDL_RenderCopy(presenter->renderer, presenter->texture, NULL, NULL) != 0)
        return nfi_fail_sdl(err, "show the picture");
    SDL_RenderPresent(presenter->renderer);
    return true;
}

static bool choose_way(nf_window *window, nf_error *err) {
    nfi_presenter *presenter = &window->presenter;
#ifdef NFI_WAYLAND
    presenter->wayland = nfi_wayland_open(window->sdl);
#endif
    if (!presenter->wayland && !SDL_GetWindowSurface(window->sdl)) {
        presenter->renderer = SDL_CreateRenderer(window->sdl, -1, 0);
        if (!presenter->renderer) return nfi_fail_sdl(err, "draw in the window");
    }
    presenter->chosen = true;
    return true;
}

bool nfi_surface_show(nf_window *window, const uint32_t *pixels, nf_size size, nfi_jobs *threads,
                      nf_error *err) {
    picture from = {.pixels = pixels, .size = size, .threads = threads};
    nfi_window_reveal(window);
    if (!window->presenter.chosen && !choose_way(window, err)) return false;
#ifdef NFI_WAYLAND
    if (window->presenter.wayland) return show_on_wayland(window, from, err);
#endif
    if (window->presenter.renderer) return show_as_texture(&window->presenter, from, err);
    return show_on_surface(window, from, err);
}

void nfi_presenter_close(nfi_presenter *presenter) {
#ifdef NFI_WAYLAND
    nfi_wayland_close(presenter->wayland);
#endif
    if (presenter->renderer) SDL_DestroyRenderer(presenter->renderer); // Takes the texture with it.
    *presenter = (nfi_presenter){0};
}
