#include "platform/placement.h"

#include <math.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, PLAIN_DPI = 96 };
// In points: a title bar, and a panel, which Wayland does not take from the usable area.
enum { FRAME_HEIGHT = 80 };

nfi_screen nfi_main_screen(void) {
    nfi_screen screen = {.scale = 1};
    if (SDL_GetDisplayUsableBounds(0, &screen.usable) != 0) screen.usable = (SDL_Rect){0};
    // Windows counts in pixels, and gives the user's scaling as a density. Other systems count in points.
    float dpi;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0 &&
        SDL_GetDisplayDPI(0, NULL, &dpi, NULL) == 0)
        screen.scale = dpi / PLAIN_DPI;
    return screen;
}

static int centre(int start, int room, int length) {
    return length <= room ? start + (room - length) / 2 : (int)SDL_WINDOWPOS_CENTERED;
}

SDL_Rect nfi_place_window(nfi_screen screen, nf_size size) {
    float scale = screen.scale;
    if (!size.width || !size.height) {
        size = (nf_size){DEFAULT_WIDTH, DEFAULT_HEIGHT};
        float fit = fminf((float)screen.usable.w / DEFAULT_WIDTH,
                          ((float)screen.usable.h - FRAME_HEIGHT * screen.scale) / DEFAULT_HEIGHT);
        if (fit > 0) scale = fminf(scale, fit);
    }
    int width = (int)lroundf((float)size.width * scale), height = (int)lroundf((float)size.height * scale);
    return (SDL_Rect){.x = centre(screen.usable.x, screen.usable.w, width),
                      .y = centre(screen.usable.y, screen.usable.h, height),
                      .w = width,
                      .h = height};
}
