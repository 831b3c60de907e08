// Input as state. SDL gives only the keys' names, so this works with no window.
#include <ninefold/input.h>

#include <SDL.h>
#include <string.h>

static void apply_button(nf_button *button, const nf_event *event) {
    button->pressed |= event->down && !event->repeat;
    button->released |= !event->down && button->down;
    button->repeated |= event->down;
    button->down = event->down;
}

static void apply_to_pad(nf_pad *pad, const nf_event *event) {
    if (event->kind == NF_EVENT_PAD_BUTTON && (uint32_t)event->pad_button < NF_PAD_BUTTON_COUNT)
        apply_button(&pad->buttons[event->pad_button], event);
    if (event->kind == NF_EVENT_PAD_AXIS && (uint32_t)event->axis < NF_AXIS_COUNT) {
        pad->axes[event->axis] = event->value;
        pad->is_lever[event->axis] = event->is_lever;
    }
    if (event->kind == NF_EVENT_PAD_ADDED) {
        pad->connected = true;
        pad->is_gamepad = event->is_gamepad;
        SDL_utf8strlcpy(pad->name, event->text ? event->text : "", sizeof pad->name);
    }
    if (event->kind == NF_EVENT_PAD_REMOVED) {
        pad->connected = false;
        for (uint32_t i = 0; i < NF_PAD_BUTTON_COUNT; i++) apply_button(&pad->buttons[i], &(nf_event){0});
        memset(pad->axes, 0, sizeof pad->axes);
        memset(pad->is_lever, 0, sizeof pad->is_lever);
    }
}

void nf_input_apply(nf_input *input, const nf_event *event) {
    const char *text = event->text ? event->text : "";
    size_t typed = strlen(input->text);
    switch (event->kind) {
    case NF_EVENT_KEY:
        if ((uint32_t)event->key < NF_KEY_COUNT) apply_button(&input->keys[event->key], event);
        break;
    case NF_EVENT_TEXT: SDL_utf8strlcpy(input->text + typed, text, sizeof input->text - typed); break;
    case NF_EVENT_MOUSE_MOVE:
        input->mouse = event->position;
        input->mouse_motion = nf_vec2_add(input->mouse_motion, event->motion);
        break;
    case NF_EVENT_MOUSE_BUTTON:
        input->mouse = event->position;
        if ((uint32_t)event->mouse_button < NF_MOUSE_BUTTON_COUNT)
            apply_button(&input->mouse_buttons[event->mouse_button], event);
        break;
    case NF_EVENT_WHEEL: input->wheel = nf_vec2_add(input->wheel, event->motion); break;
    case NF_EVENT_PAD_ADDED:
    case NF_EVENT_PAD_REMOVED:
    case NF_EVENT_PAD_BUTTON:
    case NF_EVENT_PAD_AXIS:
        if (event->pad < NF_MAX_PADS) apply_to_pad(&input->pads[event->pad], event);
        break;
    case NF_EVENT_DROP: SDL_strlcpy(input->dropped_file, text, sizeof input->dropped_file); break;
    case NF_EVENT_FOCUS_GAINED: input->unfocused = false; break;
    case NF_EVENT_FOCUS_LOST: input->unfocused = input->focus_lost = true; break;
    case NF_EVENT_QUIT: input->quit = true; break;
    }
}

static void settle_buttons(nf_button *buttons, size_t count) {
    for (size_t i = 0; i < count; i++) buttons[i] = (nf_button){.down = buttons[i].down};
}

void nf_input_settle(nf_input *input) {
    settle_buttons(input->keys, NF_KEY_COUNT);
    settle_buttons(input->mouse_buttons, NF_MOUSE_BUTTON_COUNT);
    for (uint32_t pad = 0; pad < NF_MAX_PADS; pad++)
        settle_buttons(input->pads[pad].buttons, NF_PAD_BUTTON_COUNT);
    input->mouse_motion = input->wheel = (nf_vec2){0};
    input->text[0] = input->dropped_file[0] = '\0';
    input->focus_lost = input->quit = false;
}

const char *nf_key_name(nf_key key) {
    // SDL renames these for each system's keyboards, and gives a few rare keys the name of a common one.
    switch ((uint32_t)key) {
    case NF_KEY_ENTER: return "Enter";
    case NF_KEY_LEFT_ALT: return "Left Alt";
    case NF_KEY_RIGHT_ALT: return "Right Alt";
    case NF_KEY_LEFT_SUPER: return "Left Super";
    case NF_KEY_RIGHT_SUPER: return "Right Super";
    case SDL_SCANCODE_APPLICATION: return "Application";
    case SDL_SCANCODE_NONUSBACKSLASH: return "ISO \\";
    case SDL_SCANCODE_RETURN2: return "Second Return";
    default: return (uint32_t)key < NF_KEY_COUNT ? SDL_GetScancodeName((SDL_Scancode)key) : "";
    }
}

nf_key nf_key_from_name(const char *name) {
    for (uint32_t key = 0; key < NF_KEY_COUNT; key++)
        if (SDL_strcasecmp(name, nf_key_name((nf_key)key)) == 0) return (nf_key)key;
    return NF_KEY_NONE;
}
