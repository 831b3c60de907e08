#include "platform/presenter.h"

#include "core/error.h"
#include "platform/sdl_error.h"

#include <stdatomic.h>

enum { BAND_ROWS = 64 };

typedef struct {
    nfi_picture from;
    const SDL_Surface *surface;
    atomic_bool failed;
} picture_copy;

static int pitch_of(nfi_picture from) { return (int)(from.size.width * sizeof *from.pixels); }

static void copy_band(void *context, uint32_t band, uint32_t thread) {
    (void)thread;
    picture_copy *copy = context;
    nfi_picture from = copy->from;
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

static bool copy_to(const SDL_Surface *surface, nfi_picture from, nf_error *err) {
    picture_copy copy = {.from = from, .surface = surface};
    nfi_jobs_run(from.threads, (from.size.height + BAND_ROWS - 1) / BAND_ROWS, copy_band, &copy);
    return !copy.failed || nf_fail(err, NF_ERR_UNSUPPORTED, "cannot draw in a window of %s",
                                   SDL_GetPixelFormatName(surface->format->format));
}

static bool show_on_surface(SDL_Window *window, nfi_picture from, nf_error *err) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface) return nfi_fail_sdl(err, "draw in the window");
    return copy_to(surface, from, err) &&
           (SDL_UpdateWindowSurface(window) == 0 || nfi_fail_sdl(err, "show the picture"));
}

#ifdef NFI_WAYLAND
static bool show_on_wayland(nfi_wayland *wayland, nf_size window_size, nfi_picture from, nf_error *err) {
    SDL_Surface *surface;
    if (!nfi_wayland_begin(wayland, window_size, &surface, err)) return false;
    if (!surface) return true; // The compositor is behind, and would never show this one.
    if (!copy_to(surface, from, err)) return false;
    nfi_wayland_end(wayland);
    return true;
}
#endif

static bool show_as_texture(nfi_presenter *presenter, nfi_picture from, nf_error *err) {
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

static bool choose_way(nfi_presenter *presenter, SDL_Window *window, nf_error *err) {
#ifdef NFI_WAYLAND
    presenter->wayland = nfi_wayland_open(window);
#endif
    if (!presenter->wayland && !SDL_GetWindowSurface(window)) {
        presenter->renderer = SDL_CreateRenderer(window, -1, 0);
        if (!presenter->renderer) return nfi_fail_sdl(err, "draw in the window");
    }
    presenter->chosen = true;
    return true;
}

bool nfi_presenter_show(nfi_presenter *presenter, SDL_Window *window, nf_size window_size, nfi_picture from,
                        nf_error *err) {
    if (!presenter->chosen && !choose_way(presenter, window, err)) return false;
#ifdef NFI_WAYLAND
    if (presenter->wayland) return show_on_wayland(presenter->wayland, window_size, from, err);
#else
    (void)window_size;
#endif
    if (presenter->renderer) return show_as_texture(presenter, from, err);
    return show_on_surface(window, from, err);
}

void nfi_presenter_close(nfi_presenter *presenter) {
#ifdef NFI_WAYLAND
    nfi_wayland_close(presenter->wayland);
#endif
    if (presenter->renderer) SDL_DestroyRenderer(presenter->renderer); // Takes the texture with it.
    *presenter = (nfi_presenter){0};
}
