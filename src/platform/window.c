#include "platform/window_state.h"

#include "core/error.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, DEFAULT_HERTZ = 60 };

bool nf_fail_sdl(nf_error *err, const char *action) {
    return nf_fail(err, NF_ERR_DEVICE, "cannot %s: %s", action, SDL_GetError());
}

static bool check_size(nf_size size, nf_error *err) {
    if (size.width <= NF_MAX_IMAGE_SIDE && size.height <= NF_MAX_IMAGE_SIDE) return true;
    return nf_fail(err, NF_ERR_LIMIT, "a window of %u by %u is past the limit of %d pixels a side",
                   size.width, size.height, NF_MAX_IMAGE_SIDE);
}

static bool start_video(nf_error *err) {
    // SDL would otherwise show a software picture through OpenGL, which with no GPU is 20 times slower.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return nf_fail_sdl(err, "open a window");
    // With no display SDL falls back on drivers that show nothing, and the program would seem to hang.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (!unseen || SDL_getenv("SDL_VIDEODRIVER")) return true;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return nf_fail(err, NF_ERR_DEVICE, "cannot open a window: there is no display (try --headless)");
}

static SDL_Window *create(const char *title, int width, int height, Uint32 flags) {
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                            flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
}

nf_window *nf_window_open(const nf_window_desc *desc, nf_error *err) {
    nf_window_desc want = desc ? *desc : (nf_window_desc){0};
    if (!want.size.width || !want.size.height) want.size = (nf_size){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    if (!check_size(want.size, err) || !start_video(err)) return NULL;
    nf_window *window = calloc(1, sizeof *window);
    if (!window) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        nf_fail_memory(err);
        return NULL;
    }
    nf_pads_open(&window->pads);
    window->sdl = create(want.title ? want.title : "Ninefold", (int)want.size.width, (int)want.size.height,
                         want.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (window->sdl) return window;
    nf_fail_sdl(err, "open a window");
    nf_window_close(window);
    return NULL;
}

void nf_window_close(nf_window *window) {
    if (!window) return;
    nf_window_forget_event(window);
    nf_window_capture_mouse(window, false);
    nf_pads_close(&window->pads);
    if (window->sdl) SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

void nf_window_reveal(nf_window *window) {
    if (!window->revealed) SDL_ShowWindow(window->sdl);
    window->revealed = true;
}

bool nf_window_remake(nf_window *window, bool for_gl, nf_error *err) {
    int width, height;
    SDL_GetWindowSize(window->sdl, &width, &height);
    Uint32 fullscreen = SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN_DESKTOP;
    SDL_Window *made =
        create(SDL_GetWindowTitle(window->sdl), width, height, fullscreen | (for_gl ? SDL_WINDOW_OPENGL : 0));
    if (!made) return nf_fail_sdl(err, for_gl ? "open an OpenGL window" : "open a window");
    SDL_DestroyWindow(window->sdl);
    window->sdl = made;
    window->revealed = false;
    return true;
}

nf_size nf_window_size(const nf_window *window) {
    int width, height;
#if SDL_VERSION_ATLEAST(2, 26, 0)
    SDL_GetWindowSizeInPixels(window->sdl, &width, &height);
#else
    SDL_GL_GetDrawableSize(window->sdl, &width, &height);
#endif
    return (nf_size){(uint32_t)SDL_clamp(width, 1, NF_MAX_IMAGE_SIDE),
                     (uint32_t)SDL_clamp(height, 1, NF_MAX_IMAGE_SIDE)};
}

bool nf_window_is_fullscreen(const nf_window *window) {
    return SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
}

bool nf_window_is_minimized(const nf_window *window) {
    return window->revealed && (SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

double nf_window_refresh_rate(const nf_window *window) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_HERTZ;
}

uint32_t nf_window_list_modes(const nf_window *window, nf_size *sizes, uint32_t capacity) {
    int display = SDL_GetWindowDisplayIndex(window->sdl);
    uint32_t count = 0;
    for (int i = 0; i < SDL_GetNumDisplayModes(display) && count < capacity; i++) {
        SDL_DisplayMode mode;
        if (SDL_GetDisplayMode(display, i, &mode) != 0) continue;
        // SDL sorts by size, so a size's other rates and depths follow it directly.
        nf_size size = {(uint32_t)mode.w, (uint32_t)mode.h};
        if (!count || sizes[count - 1].width != size.width || sizes[count - 1].height != size.height)
            sizes[count++] = size;
    }
    return count;
}

void nf_window_set_title(nf_window *window, const char *title) { SDL_SetWindowTitle(window->sdl, title); }

static bool switch_resolution(nf_window *window, nf_size size) {
    SDL_DisplayMode wanted = {.w = (int)size.width, .h = (int)size.height}, nearest;
    return SDL_GetClosestDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &wanted, &nearest) &&
           SDL_SetWindowDisplayMode(window->sdl, &nearest) == 0 &&
           SDL_SetWindowFullscreen(window->sdl, SDL_WINDOW_FULLSCREEN) == 0;
}

bool nf_window_set_mode(nf_window *window, nf_size size, bool fullscreen, nf_error *err) {
    if (!check_size(size, err)) return false;
    bool sized = size.width && size.height;
    if (fullscreen && sized) return switch_resolution(window, size) || nf_fail_sdl(err, "set the resolution");
    if (SDL_SetWindowFullscreen(window->sdl, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        return nf_fail_sdl(err, "switch full screen");
    if (sized) SDL_SetWindowSize(window->sdl, (int)size.width, (int)size.height);
    return true;
}

void nf_window_capture_mouse(nf_window *window, bool captured) {
    if (captured) nf_window_reveal(window);
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}
