#include "platform/sdl_error.h"
#include "platform/window_state.h"

#include "core/error.h"
#include "platform/placement.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_HERTZ = 60 };

static bool check_size(nf_size size, nf_error *err) {
    if (size.width <= NF_MAX_IMAGE_SIDE && size.height <= NF_MAX_IMAGE_SIDE) return true;
    return nf_fail(err, NF_ERR_LIMIT, "a window of %u by %u is past the limit of %d pixels a side",
                   size.width, size.height, NF_MAX_IMAGE_SIDE);
}

// SDL 2.26 crashes as it starts on a Wayland desktop that has no seat. It tries X11 first.
static bool would_crash_on_wayland(void) {
#ifdef NFI_WAYLAND
    SDL_version version;
    SDL_GetVersion(&version);
    const char *asked = SDL_GetHint("SDL_VIDEODRIVER");
    bool on_wayland = asked ? SDL_strncasecmp(asked, "wayland", strlen("wayland")) == 0 : !getenv("DISPLAY");
    return version.minor <= 26 && on_wayland && nfi_wayland_lacks_seat();
#else
    return false;
#endif
}

static bool start_video(nf_error *err) {
    if (would_crash_on_wayland())
        return nf_fail(err, NF_ERR_DEVICE,
                       "cannot open a window: this Wayland desktop has no keyboard or mouse, which SDL 2.26 "
                       "needs (try --headless)");
    // SDL would otherwise show a software picture through OpenGL, which with no GPU is 20 times slower.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // SDL's own scaling to points would leave the window surface too small for the window.
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    // sdl2-compat turns this on as it starts, and then takes points for pixels.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return nfi_fail_sdl(err, "open a window");
    // With no display SDL falls back on drivers that show nothing, and the program would seem to hang.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (!unseen || SDL_GetHint("SDL_VIDEODRIVER")) return true;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return nf_fail(err, NF_ERR_DEVICE, "cannot open a window: there is no display (try --headless)");
}

static SDL_Window *create(const char *title, SDL_Rect place, Uint32 flags) {
    return SDL_CreateWindow(title, place.x, place.y, place.w, place.h,
                            flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
}

// SDL starts with it on, and then an input method takes the letter keys for itself.
static void apply_text_input(const nf_window *window) {
    if (window->wants_text)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

nf_window *nf_window_open(const nf_window_desc *desc, nf_error *err) {
    nf_window_desc want = desc ? *desc : (nf_window_desc){0};
    if (!check_size(want.size, err) || !start_video(err)) return NULL;
    nf_window *window = calloc(1, sizeof *window);
    if (!window) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        nfi_fail_memory(err);
        return NULL;
    }
    nfi_pads_open(&window->pads);
    window->first_place = nfi_place_window(nfi_main_screen(), want.size);
    window->sdl = create(want.title ? want.title : "Ninefold", window->first_place,
                         want.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    apply_text_input(window);
    if (window->sdl) return window;
    nfi_fail_sdl(err, "open a window");
    nf_window_close(window);
    return NULL;
}

void nfi_window_forget_event(nf_window *window) {
    Uint32 type = window->last_event.type;
    if (type == SDL_DROPFILE || type == SDL_DROPTEXT) SDL_free(window->last_event.drop.file);
    window->last_event.type = SDL_FIRSTEVENT;
}

void nf_window_close(nf_window *window) {
    if (!window) return;
    nfi_window_forget_event(window);
    nf_window_capture_mouse(window, false);
    nfi_pads_close(&window->pads);
    nfi_presenter_close(&window->presenter);
    if (window->sdl) SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

void nfi_window_reveal(nf_window *window) {
    if (!window->revealed) SDL_ShowWindow(window->sdl);
    window->revealed = true;
}

bool nfi_window_remake(nf_window *window, bool for_gl, nf_error *err) {
    SDL_Rect place = window->first_place;
    Uint32 fullscreen = SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (!fullscreen) SDL_GetWindowSize(window->sdl, &place.w, &place.h);
    SDL_Window *made =
        create(SDL_GetWindowTitle(window->sdl), place, fullscreen | (for_gl ? SDL_WINDOW_OPENGL : 0));
    if (!made) return nfi_fail_sdl(err, for_gl ? "open an OpenGL window" : "open a window");
    nfi_presenter_close(&window->presenter);
    SDL_DestroyWindow(window->sdl);
    window->sdl = made;
    window->revealed = false;
    apply_text_input(window);
    return true;
}

nf_size nf_window_size(const nf_window *window) {
    if (!window) return (nf_size){0};
    int width, height;
#if SDL_VERSION_ATLEAST(2, 26, 0)
    SDL_GetWindowSizeInPixels(window->sdl, &width, &height);
#else
    SDL_GL_GetDrawableSize(window->sdl, &width, &height);
#endif
    return (nf_size){(uint32_t)SDL_clamp(width, 1, NF_MAX_IMAGE_SIDE),
                     (uint32_t)SDL_clamp(height, 1, NF_MAX_IMAGE_SIDE)};
}

float nfi_window_pixel_ratio(const nf_window *window) {
    int width, height;
    SDL_GetWindowSize(window->sdl, &width, &height);
    return (float)nf_window_size(window).width / (float)SDL_max(width, 1);
}

bool nf_window_is_fullscreen(const nf_window *window) {
    if (!window) return false;
    return SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
}

bool nf_window_is_minimized(const nf_window *window) {
    if (!window) return false;
    return window->revealed && (SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

double nf_window_refresh_rate(const nf_window *window) {
    if (!window) return DEFAULT_HERTZ;
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_HERTZ;
}

uint32_t nf_window_list_modes(const nf_window *window, nf_size *sizes, uint32_t capacity) {
    if (!window) return 0;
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

void nf_window_set_title(nf_window *window, const char *title) {
    if (!window) return;
    SDL_SetWindowTitle(window->sdl, title);
}

static bool switch_resolution(nf_window *window, nf_size size) {
    SDL_DisplayMode wanted = {.w = (int)size.width, .h = (int)size.height}, nearest;
    return SDL_GetClosestDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &wanted, &nearest) &&
           SDL_SetWindowDisplayMode(window->sdl, &nearest) == 0 &&
           SDL_SetWindowFullscreen(window->sdl, SDL_WINDOW_FULLSCREEN) == 0;
}

static void resize_to_pixels(nf_window *window, nf_size size) {
    float ratio = nfi_window_pixel_ratio(window);
    SDL_SetWindowSize(window->sdl, (int)fmaxf(roundf((float)size.width / ratio), 1),
                      (int)fmaxf(roundf((float)size.height / ratio), 1));
}

bool nf_window_set_mode(nf_window *window, nf_size size, bool fullscreen, nf_error *err) {
    if (!window) return nf_fail(err, NF_ERR_ARGUMENT, "there is no window");
    if (!check_size(size, err)) return false;
    bool sized = size.width && size.height;
    if (fullscreen && sized)
        return switch_resolution(window, size) || nfi_fail_sdl(err, "set the resolution");
    if (SDL_SetWindowFullscreen(window->sdl, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        return nfi_fail_sdl(err, "switch full screen");
    if (sized) resize_to_pixels(window, size);
    return true;
}

void nf_window_capture_mouse(nf_window *window, bool captured) {
    if (captured) nfi_window_reveal(window);
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void nf_window_want_text(nf_window *window, bool wanted) {
    if (!window || window->wants_text == wanted) return;
    window->wants_text = wanted;
    apply_text_input(window);
}
