// SDL's failures as the engine's errors.
#ifndef NFI_PLATFORM_SDL_ERROR_H
#define NFI_PLATFORM_SDL_ERROR_H

#include <ninefold/core.h>

// NF_ERR_DEVICE: "cannot ACTION: " and SDL's reason. Returns false.
bool nfi_fail_sdl(nf_error *err, const char *action);

#endif
