// What keys, the mouse and a gamepad mean to the launcher and its viewer.
#include "support/testing.h"

#include <launcher/launcher_menu.h>
#include <viewer/view_pad.h>

static launcher_menu menu;
static nf_input input;

static void start_afresh(void) {
    assert_true(menu_init(&menu, NULL));
    input = (nf_input){0};
    nf_input_apply(&input, &(nf_event){.kind = NF_EVENT_PAD_ADDED, .is_gamepad = true, .text = "Pad"});
}

static uint32_t frame_with(nf_event event) {
    nf_input_settle(&input);
    nf_input_apply(&input, &event);
    return menu_update(&menu, &input, input.mouse, 1.0f / 60);
}

static nf_event event_of(const char *name, bool down) {
    nf_binding binding = nf_binding_from_name(name);
    float push = binding.negative ? -1 : 1;
    switch (binding.kind) {
    case NF_BINDING_KEY: return (nf_event){.kind = NF_EVENT_KEY, .key = binding.code, .down = down};
    case NF_BINDING_PAD_BUTTON:
        return (nf_event){.kind = NF_EVENT_PAD_BUTTON, .pad_button = binding.code, .down = down};
    default: return (nf_event){.kind = NF_EVENT_PAD_AXIS, .axis = binding.code, .value = down ? push : 0};
    }
}

static uint32_t tap(const char *name) {
    uint32_t chosen = frame_with(event_of(name, true));
    assert_int_equal(frame_with(event_of(name, false)), ITEM_NONE);
    return chosen;
}

TEST(keys_and_a_gamepad_reach_every_item) {
    static const struct {
        const char *taps[5];
        uint32_t chosen;
        bool on_pad;
    } rows[] = {
        {{"Enter"}, 0},
        {{"Right", "Right", "Space"}, 2},
        {{"Down", "Down", "Enter"}, 3},
        {{"Left", "Enter"}, EXHIBIT_COUNT - 1},
        {{"Tab", "Up", "Down", "Enter"}, 1},
        {{"Up", "Enter"}, ITEM_FULL_SCREEN},
        {{"Up", "Right", "Enter"}, ITEM_QUIT},
        {{"F11"}, ITEM_FULL_SCREEN},
        {{"Escape"}, ITEM_NONE},
        {{"Escape", "Escape"}, ITEM_QUIT},
        {{"Left Stick Right", "Pad Right", "Pad A"}, 2, true},
        {{"Left Stick Down"}, ITEM_NONE, true},
        {{"Pad Down", "Enter"}, 3},
        {{"Pad Y"}, ITEM_FULL_SCREEN, true},
        {{"Pad B", "Pad B"}, ITEM_QUIT, true},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        start_afresh();
        uint32_t chosen = ITEM_NONE;
        for (const char *const *name = rows[i].taps; *name; name++) chosen = tap(*name);
        if (chosen != rows[i].chosen || menu.on_pad != rows[i].on_pad)
            fail_msg("row %zu chose %u", i, chosen);
    }
}

TEST(a_mouse_at_rest_leaves_the_choice_to_the_keys) {
    start_afresh();
    frame_with((nf_event){.kind = NF_EVENT_MOUSE_MOVE, .position = {640, 200}, .motion = {1, 0}});
    assert_int_equal(tap("Enter"), 1);
    tap("Right");
    assert_int_equal(tap("Enter"), 2);
    assert_int_equal(frame_with((nf_event){NF_EVENT_MOUSE_BUTTON, .down = true, .position = {640, 200}}), 1);
    frame_with((nf_event){NF_EVENT_MOUSE_BUTTON});
    assert_int_equal(frame_with((nf_event){NF_EVENT_MOUSE_BUTTON, .down = true, .position = {5, 5}}),
                     ITEM_NONE);
}

TEST(the_button_that_left_a_game_does_not_enter_it_again) {
    start_afresh();
    nf_event press = event_of("Pad A", true);
    nf_input_apply(&input, &press);
    menu_resume(&menu);
    assert_int_equal(frame_with((nf_event){NF_EVENT_FOCUS_GAINED}), ITEM_NONE);
    frame_with(event_of("Pad A", false));
    assert_int_equal(tap("Pad A"), 0);
}

TEST(a_gamepad_steers_and_leaves_the_viewer) {
    start_afresh();
    view_pad pad = {0};
    assert_true(view_pad_init(&pad, NULL));
    const nf_event events[] = {event_of("Left Stick Up", true), event_of("Right Stick Left", true),
                               event_of("Pad B", true)};
    for (size_t i = 0; i < NF_COUNT(events); i++) nf_input_apply(&input, &events[i]);
    view_pad_read(&pad, &input);
    assert_true(pad.move.x == 0 && pad.move.y == 1 && pad.look.x == -1 && pad.look.y == 0);
    assert_true(pad.leave && !pad.jump);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_a_gamepad_reach_every_item),
        cmocka_unit_test(a_mouse_at_rest_leaves_the_choice_to_the_keys),
        cmocka_unit_test(the_button_that_left_a_game_does_not_enter_it_again),
        cmocka_unit_test(a_gamepad_steers_and_leaves_the_viewer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
