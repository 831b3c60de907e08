#include "platform/pads.h"

void nfi_pads_open(nfi_pads *pads) { pads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0; }

static void unplug(nfi_pad_slot *slot) {
    if (slot->controller) SDL_GameControllerClose(slot->controller);
    if (slot->joystick) SDL_JoystickClose(slot->joystick);
    *slot = (nfi_pad_slot){0};
}

void nfi_pads_close(nfi_pads *pads) {
    for (uint32_t pad = 0; pad < NF_MAX_PADS; pad++) unplug(&pads->slots[pad]);
    if (pads->started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

// Also writes the pad's number into the event.
static nfi_pad_slot *find(nfi_pads *pads, SDL_JoystickID id, nf_event *event) {
    for (event->pad = 0; event->pad < NF_MAX_PADS; event->pad++) {
        nfi_pad_slot *slot = &pads->slots[event->pad];
        if (slot->joystick && SDL_JoystickInstanceID(slot->joystick) == id) return slot;
    }
    return NULL;
}

static bool plug(nfi_pads *pads, int device, nf_event *event) {
    if (find(pads, SDL_JoystickGetDeviceInstanceID(device), event)) return false;
    uint32_t pad = 0;
    while (pad < NF_MAX_PADS && pads->slots[pad].joystick) pad++;
    SDL_Joystick *joystick = pad < NF_MAX_PADS ? SDL_JoystickOpen(device) : NULL;
    if (!joystick) return false;
    SDL_GameController *controller = SDL_IsGameController(device) ? SDL_GameControllerOpen(device) : NULL;
    pads->slots[pad] = (nfi_pad_slot){.joystick = joystick, .controller = controller};
    *event = (nf_event){.kind = NF_EVENT_PAD_ADDED,
                        .pad = pad,
                        .is_gamepad = controller != NULL,
                        .text = SDL_JoystickName(joystick)};
    return true;
}

static bool report_button(nf_event *event, nf_pad_button button, bool down) {
    event->kind = NF_EVENT_PAD_BUTTON;
    event->pad_button = button;
    event->down = down;
    return true;
}

static bool report_axis(nf_event *event, Uint8 axis, Sint16 value) {
    event->kind = NF_EVENT_PAD_AXIS;
    event->axis = (nf_pad_axis)axis;
    event->value = nf_max((float)value / SDL_JOYSTICK_AXIS_MAX, -1);
    return axis < NF_AXIS_COUNT;
}

static bool report_gamepad_button(nf_event *event, const SDL_ControllerButtonEvent *from) {
    // In the order of SDL_GameControllerButton.
    static const nf_pad_button ours[] = {
        NF_PAD_SOUTH,          NF_PAD_EAST,  NF_PAD_WEST,       NF_PAD_NORTH,       NF_PAD_BACK,
        NF_PAD_GUIDE,          NF_PAD_START, NF_PAD_LEFT_STICK, NF_PAD_RIGHT_STICK, NF_PAD_LEFT_SHOULDER,
        NF_PAD_RIGHT_SHOULDER, NF_PAD_UP,    NF_PAD_DOWN,       NF_PAD_LEFT,        NF_PAD_RIGHT};
    return from->button < NF_COUNT(ours) && report_button(event, ours[from->button], from->state);
}

// SDL reports a gamepad twice, the second time as a joystick.
static nfi_pad_slot *find_plain(nfi_pads *pads, SDL_JoystickID id, nf_event *event) {
    nfi_pad_slot *slot = find(pads, id, event);
    return slot && !slot->controller ? slot : NULL;
}

// Nothing tells a lever from a stick but where it was when the device was first read.
static bool rests_off_centre(SDL_Joystick *joystick, Uint8 axis) {
    enum { SLACK = SDL_JOYSTICK_AXIS_MAX / 5 };
    Sint16 rest;
    return SDL_JoystickGetAxisInitialState(joystick, axis, &rest) && SDL_abs(rest) > SLACK;
}

bool nfi_pads_translate(nfi_pads *pads, const SDL_Event *from, nf_event *event) {
    nfi_pad_slot *slot;
    switch (from->type) {
    case SDL_JOYDEVICEADDED: return plug(pads, from->jdevice.which, event);
    case SDL_JOYDEVICEREMOVED:
        slot = find(pads, from->jdevice.which, event);
        if (slot) unplug(slot);
        event->kind = NF_EVENT_PAD_REMOVED;
        return slot != NULL;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return find(pads, from->cbutton.which, event) && report_gamepad_button(event, &from->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return find(pads, from->caxis.which, event) &&
               report_axis(event, from->caxis.axis, from->caxis.value);
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return find_plain(pads, from->jbutton.which, event) && from->jbutton.button < NF_PAD_UP &&
               report_button(event, (nf_pad_button)from->jbutton.button, from->jbutton.state);
    case SDL_JOYAXISMOTION:
        slot = find_plain(pads, from->jaxis.which, event);
        event->is_lever = slot && rests_off_centre(slot->joystick, from->jaxis.axis);
        return slot && report_axis(event, from->jaxis.axis, from->jaxis.value);
    case SDL_JOYHATMOTION:
        slot = find_plain(pads, from->jhat.which, event);
        if (slot && from->jhat.hat == 0) slot->hat = from->jhat.value;
        return nfi_pads_poll_hats(pads, event);
    default: return false;
    }
}

bool nfi_pads_poll_hats(nfi_pads *pads, nf_event *event) {
    static const Uint8 directions[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (uint32_t pad = 0; pad < NF_MAX_PADS; pad++) {
        nfi_pad_slot *slot = &pads->slots[pad];
        for (uint32_t i = 0; i < NF_COUNT(directions); i++) {
            if (!((slot->hat ^ slot->reported_hat) & directions[i])) continue;
            slot->reported_hat ^= directions[i];
            *event = (nf_event){.pad = pad};
            return report_button(event, (nf_pad_button)(NF_PAD_UP + i), slot->hat & directions[i]);
        }
    }
    return false;
}
