#include "platform/sdl_error.h"

#include <SDL.h>

bool nfi_fail_sdl(nf_error *err, const char *action) {
    return nf_fail(err, NF_ERR_DEVICE, "cannot %s: %s", action, SDL_GetError());
}
