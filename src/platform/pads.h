// Gamepads and plain joysticks, as they come and go.
#ifndef NFI_PLATFORM_PADS_H
#define NFI_PLATFORM_PADS_H

#include <ninefold/input.h>

#include <SDL.h>

typedef struct {
    SDL_Joystick *joystick;         // NULL while the slot is free.
    SDL_GameController *controller; // NULL for a plain joystick.
    Uint8 hat, reported_hat;        // One move of a hat can change several directions.
} nfi_pad_slot;

typedef struct {
    bool started;
    nfi_pad_slot slots[NF_MAX_PADS];
} nfi_pads;

// A system that cannot list pads simply has none.
void nfi_pads_open(nfi_pads *pads);
void nfi_pads_close(nfi_pads *pads);
// False if `from` is not a pad's, or gives no event at once.
bool nfi_pads_translate(nfi_pads *pads, const SDL_Event *from, nf_event *event);
// The next direction of a hat that has changed and is not yet reported.
bool nfi_pads_poll_hats(nfi_pads *pads, nf_event *event);

#endif
