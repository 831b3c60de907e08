// Software pictures for a Wayland window, through memory shared with the compositor. SDL has no window
// surface there but one that it draws with OpenGL.
#ifndef NFI_PLATFORM_WAYLAND_H
#define NFI_PLATFORM_WAYLAND_H

#include <ninefold/image.h>

#include <SDL.h>

typedef struct nfi_wayland nfi_wayland;

#ifdef NFI_WAYLAND
// Whether there is a compositor, and it has no seat: no keyboard, mouse or touch screen.
bool nfi_wayland_lacks_seat(void);
// NULL if the window is not Wayland's.
nfi_wayland *nfi_wayland_open(SDL_Window *window);
// Call it before the window goes. Ignores NULL.
void nfi_wayland_close(nfi_wayland *wayland);
// Sets *surface to a buffer to fill, or to NULL while the compositor holds them all. `size` is the window's.
bool nfi_wayland_begin(nfi_wayland *wayland, nf_size size, SDL_Surface **surface, nf_error *err);
// Shows that buffer.
void nfi_wayland_end(nfi_wayland *wayland);
#endif

#endif
