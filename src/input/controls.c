// Turns raw input into actions.
#include "input/binding.h"

#include <string.h>

#define DEAD_ZONE 0.2f
#define DETECTED_PUSH 0.6f

bool nf_controls_init(nf_controls *controls, const nf_action *actions, size_t count, nf_error *err) {
    if (count > NF_MAX_ACTIONS)
        return nf_fail(err, NF_ERR_LIMIT, "there are more than %d actions", NF_MAX_ACTIONS);
    memset(controls, 0, sizeof *controls);
    for (size_t action = 0; action < count; action++)
        for (uint32_t player = 0; player < NF_MAX_PLAYERS; player++)
            if (!nfi_bindings_parse(controls->bindings[player][action], actions[action].bindings[player],
                                    err))
                return false;
    return true;
}

// An action's state, as its bindings add to it.
typedef struct {
    float amount;
    bool struck; // Pressed anew, even if it was held in the last tick too.
} push;

static void add_button(push *total, nf_button button) {
    if (button.down || button.pressed) total->amount = 1;
    total->struck |= button.pressed;
}

// Whether the axis is what its name says. Past a plain joystick's first two, any may be a throttle, even one
// that happens to stand in the middle.
static bool is_as_named(const nf_pad *pad, uint32_t axis) {
    return pad->is_gamepad || (axis <= NF_AXIS_LEFT_Y && !pad->is_lever[axis]);
}

// A stick's dead zone is round and shortens both axes alike, which keeps the direction.
static float past_dead_zone(const nf_pad *pad, uint32_t axis) {
    uint32_t partner = axis ^ 1;
    bool on_stick = axis <= NF_AXIS_RIGHT_Y && is_as_named(pad, axis) && is_as_named(pad, partner);
    float length = nf_vec2_length((nf_vec2){pad->axes[axis], on_stick ? pad->axes[partner] : 0});
    if (length <= DEAD_ZONE) return 0;
    return pad->axes[axis] / length * (nf_min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
}

static void add_pad(push *total, const nf_pad *pad, nf_binding binding) {
    if (binding.kind == NF_BINDING_PAD_BUTTON && binding.code < NF_PAD_BUTTON_COUNT)
        add_button(total, pad->buttons[binding.code]);
    if (binding.kind != NF_BINDING_PAD_AXIS || binding.code >= NF_AXIS_COUNT) return;
    bool has_no_name = binding.code > NF_AXIS_RIGHT_TRIGGER;
    if (!binding.by_number && !has_no_name && !is_as_named(pad, binding.code)) return;
    float value = past_dead_zone(pad, binding.code);
    total->amount = nf_max(binding.negative ? -value : value, total->amount);
}

static void add_desk(push *total, const nf_input *input, nf_binding binding) {
    if (binding.kind == NF_BINDING_KEY && binding.code < NF_KEY_COUNT)
        add_button(total, input->keys[binding.code]);
    if (binding.kind == NF_BINDING_MOUSE && binding.code < NF_MOUSE_BUTTON_COUNT)
        add_button(total, input->mouse_buttons[binding.code]);
    if (binding.kind == NF_BINDING_WHEEL)
        add_button(total, (nf_button){.pressed = binding.negative ? input->wheel.y < 0 : input->wheel.y > 0});
}

static bool second_player_has(const nf_controls *controls, nf_binding binding) {
    for (uint32_t action = 0; action < NF_MAX_ACTIONS; action++)
        if (nfi_bindings_have(controls->bindings[1][action], binding)) return true;
    return false;
}

static push read_action(const nf_controls *controls, const nf_input *input, uint32_t index, bool shared,
                        uint32_t action) {
    push total = {0};
    for (uint32_t i = 0; i < NF_MAX_BINDINGS; i++) {
        nf_binding binding = controls->bindings[index][action][i];
        if (nfi_binding_on_pad(binding))
            for (uint32_t pad = shared ? index : 0; pad < NF_MAX_PADS; pad += shared ? NF_MAX_PLAYERS : 1)
                add_pad(&total, &input->pads[pad], binding);
        else if (binding.kind && !(shared && index == 0 && second_player_has(controls, binding)))
            add_desk(&total, input, binding);
    }
    return total;
}

void nf_controls_read(const nf_controls *controls, const nf_input *input, uint32_t index, uint32_t players,
                      nf_player_input *player) {
    uint32_t held_before = player->held;
    *player = (nf_player_input){0};
    for (uint32_t action = 0; action < NF_MAX_ACTIONS && index < NF_MAX_PLAYERS; action++) {
        push total = read_action(controls, input, index, players > 1, action);
        nf_action_push(player, action, total.amount);
        player->pressed |= (uint32_t)total.struck << action;
    }
    player->pressed |= player->held & ~held_before;
    player->released = held_before & ~player->held;
    if (index != 0) return;
    player->pointer = input->mouse;
    player->look = input->mouse_motion;
    player->wheel = input->wheel.y;
}

static nf_binding detect_on_pad(const nf_pad *pad, const nf_pad *before) {
    for (uint32_t button = 0; button < NF_PAD_BUTTON_COUNT; button++)
        if (pad->buttons[button].pressed) return (nf_binding){NF_BINDING_PAD_BUTTON, button};
    for (uint32_t axis = 0; axis < NF_AXIS_COUNT && before->connected; axis++)
        if (fabsf(pad->axes[axis]) > DETECTED_PUSH && fabsf(before->axes[axis]) <= DETECTED_PUSH)
            return (nf_binding){.kind = NF_BINDING_PAD_AXIS,
                                .code = axis,
                                .negative = pad->axes[axis] < 0,
                                .by_number = !is_as_named(pad, axis)};
    return (nf_binding){0};
}

nf_binding nf_binding_detect(const nf_input *input, const nf_input *before) {
    for (uint32_t key = NF_KEY_A; key < NF_KEY_COUNT; key++)
        if (input->keys[key].pressed) return (nf_binding){NF_BINDING_KEY, key};
    for (uint32_t button = 0; button < NF_MOUSE_BUTTON_COUNT; button++)
        if (input->mouse_buttons[button].pressed) return (nf_binding){NF_BINDING_MOUSE, button};
    if (input->wheel.y != 0) return (nf_binding){NF_BINDING_WHEEL, 0, input->wheel.y < 0};
    nf_binding binding = {0};
    for (uint32_t pad = 0; pad < NF_MAX_PADS && !binding.kind; pad++)
        binding = detect_on_pad(&input->pads[pad], &before->pads[pad]);
    return binding;
}
