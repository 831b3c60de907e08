// Gamepads and plain joysticks, as they come and go.
#ifndef NF_PLATFORM_PADS_H
#define NF_PLATFORM_PADS_H

#include <ninefold/input.h>

#include <SDL.h>

typedef struct {
    SDL_Joystick *joystick;         // NULL while the slot is free.
    SDL_GameController *controller; // NULL for a plain joystick.
    Uint8 hat, reported_hat;        // One move of a hat can change several directions.
} nf_pad_slot;

typedef struct {
    bool started;
    nf_pad_slot slots[NF_MAX_PADS];
} nf_pads;

// A system that cannot list pads simply has none.
void nf_pads_open(nf_pads *pads);
void nf_pads_close(nf_pads *pads);
// False if `from` is not a pad's, or gives no event at once.
bool nf_pads_translate(nf_pads *pads, const SDL_Event *from, nf_event *event);
// The next direction of a hat that has changed and is not yet reported.
bool nf_pads_poll_hats(nf_pads *pads, nf_event *event);

#endif
