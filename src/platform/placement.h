// Where a new window goes, and how large it is there.
#ifndef NFI_PLATFORM_PLACEMENT_H
#define NFI_PLATFORM_PLACEMENT_H

#include <ninefold/image.h>

#include <SDL.h>

typedef struct {
    SDL_Rect usable; // Without task bars and docks, where the system tells. In SDL's units.
    float scale;     // How many of those make a point.
} nfi_screen;

nfi_screen nfi_main_screen(void);
// In SDL's units, for a size in points. Zero size: the default, made smaller if the screen needs it.
SDL_Rect nfi_place_window(nfi_screen screen, nf_size size);

#endif
