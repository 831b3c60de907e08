// Input and assets, with SDL's dummy video driver and its virtual joysticks.
#include "support/testing.h"

#include "platform/placement.h"

#include <ninefold/asset.h>
#include <ninefold/window.h>

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void poll_all(nf_window *window, nf_input *input) {
    nf_input_settle(input);
    // A poll that finds nothing ends one round of SDL's pump, so the second round sees what is newest.
    for (uint32_t round = 0; round < 2; round++)
        for (nf_event event; nf_window_poll(window, &event);) nf_input_apply(input, &event);
}

static nf_window *open_window(void) {
    nf_error err;
    nf_window *window = nf_window_open(&(nf_window_desc){.size = {64, 48}}, &err);
    assert_ok(window, &err);
    return window;
}

TEST(a_tap_shows_until_the_input_settles) {
    nf_input input = {0};
    const nf_button *key = &input.keys[NF_KEY_W];
    nf_input_apply(&input, &(nf_event){.kind = NF_EVENT_KEY, .key = NF_KEY_W, .down = true});
    nf_input_apply(&input, &(nf_event){NF_EVENT_KEY, NF_KEY_W});
    assert_true(key->pressed && key->released && key->repeated && !key->down);
    nf_input_apply(&input, &(nf_event){.kind = NF_EVENT_KEY, .key = NF_KEY_W, .down = true});
    nf_input_settle(&input);
    assert_true(!key->pressed && !key->released && !key->repeated && key->down);
    nf_input_apply(&input, &(nf_event){.kind = NF_EVENT_KEY, .key = NF_KEY_W, .down = true, .repeat = true});
    assert_true(!key->pressed && key->repeated && key->down);
}

TEST(events_out_of_range_change_nothing) {
    static const nf_event events[] = {
        {NF_EVENT_KEY, NF_KEY_COUNT, .down = true},
        {NF_EVENT_MOUSE_BUTTON, .mouse_button = NF_MOUSE_BUTTON_COUNT, .down = true},
        {NF_EVENT_PAD_BUTTON, .pad = NF_MAX_PADS, .down = true},
        {NF_EVENT_PAD_BUTTON, .pad_button = NF_PAD_BUTTON_COUNT, .down = true},
        {NF_EVENT_PAD_AXIS, .axis = NF_AXIS_COUNT, .value = 1}};
    static nf_input input, untouched;
    for (size_t i = 0; i < NF_COUNT(events); i++) nf_input_apply(&input, &events[i]);
    assert_memory_equal(&input, &untouched, sizeof input);
}

TEST(typed_text_is_cut_between_characters) {
    nf_input input = {0};
    for (uint32_t i = 0; i < 40; i++) nf_input_apply(&input, &(nf_event){.kind = NF_EVENT_TEXT, .text = "ж"});
    assert_int_equal(strlen(input.text), 62);
}

TEST(each_key_has_a_name_of_its_own) {
    for (uint32_t key = 0; key < NF_KEY_COUNT; key++) {
        const char *name = nf_key_name((nf_key)key);
        if (name[0] && nf_key_from_name(name) != key) fail_msg("two keys are called %s", name);
    }
    static const struct {
        nf_key key;
        const char *name;
    } rows[] = {{NF_KEY_Z, "z"},
                {NF_KEY_0, "0"},
                {NF_KEY_BACKSLASH, "\\"},
                {NF_KEY_F12, "F12"},
                {NF_KEY_UP, "up"},
                {NF_KEY_KEYPAD_PERIOD, "Keypad ."},
                {NF_KEY_RIGHT_SUPER, "Right Super"},
                {NF_KEY_NONE, "Any"},
                {NF_KEY_NONE, ""}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) assert_int_equal(nf_key_from_name(rows[i].name), rows[i].key);
}

TEST(a_joystick_comes_moves_and_goes) {
    nf_window *window = open_window();
    nf_input input = {0};
    poll_all(window, &input);
    uint32_t free_pad = 0;
    while (input.pads[free_pad].connected) free_pad++;
    const nf_pad *pad = &input.pads[free_pad];
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 14, 1);
    SDL_Joystick *stick = SDL_JoystickOpen(device);
    poll_all(window, &input);
    assert_true(pad->connected && !pad->is_gamepad);

    SDL_JoystickSetVirtualButton(stick, 12, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(stick, 1, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_RIGHTUP);
    poll_all(window, &input);
    assert_true(pad->buttons[12].pressed && pad->buttons[NF_PAD_UP].down && pad->buttons[NF_PAD_RIGHT].down);
    assert_false(pad->buttons[NF_PAD_DOWN].down || pad->buttons[NF_PAD_LEFT].down);
    assert_near(pad->axes[NF_AXIS_LEFT_Y], -1, 0);

    SDL_JoystickClose(stick);
    SDL_JoystickDetachVirtual(device);
    poll_all(window, &input);
    assert_true(!pad->connected && !pad->buttons[12].down && pad->buttons[12].released);
    assert_near(pad->axes[NF_AXIS_LEFT_Y], 0, 0);
    nf_window_close(window);
}

TEST(an_axis_that_starts_off_centre_is_a_lever) {
    nf_window *window = open_window();
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_WHEEL, 4, 2, 0);
    SDL_Joystick *wheel = SDL_JoystickOpen(device);
    static const Sint16 rests[] = {500, SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MIN, -12000};
    for (int axis = 0; axis < 4; axis++) SDL_JoystickSetVirtualAxis(wheel, axis, rests[axis]);
    SDL_JoystickClose(wheel); // So that these are the first values read.
    wheel = SDL_JoystickOpen(device);
    nf_input input = {0};
    poll_all(window, &input);
    for (int axis = 0; axis < 4; axis++) SDL_JoystickSetVirtualAxis(wheel, axis, 16384);
    poll_all(window, &input);
    const nf_pad *pad = &input.pads[SDL_NumJoysticks() - 1];
    for (int axis = 0; axis < 4; axis++) {
        assert_int_equal(pad->is_lever[axis], axis > 0);
        assert_near(pad->axes[axis], 0.5, 1e-4);
    }
    SDL_JoystickClose(wheel);
    SDL_JoystickDetachVirtual(device);
    poll_all(window, &input);
    assert_false(pad->is_lever[1]);
    nf_window_close(window);
}

TEST(a_gamepad_reports_each_button_once_and_by_its_place) {
    nf_window *window = open_window();
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *stick = SDL_JoystickOpen(device);
    nf_input input = {0};
    poll_all(window, &input);
    const nf_pad *pad = &input.pads[SDL_NumJoysticks() - 1];
    assert_true(pad->connected && pad->is_gamepad);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    poll_all(window, &input);
    for (uint32_t i = 0; i < NF_PAD_BUTTON_COUNT; i++)
        assert_int_equal(pad->buttons[i].pressed, i == NF_PAD_START || i == NF_PAD_LEFT);
    assert_near(pad->axes[NF_AXIS_RIGHT_TRIGGER], 1, 1e-4);
    SDL_JoystickClose(stick);
    nf_window_close(window);
}

TEST(a_dropped_file_arrives_with_its_path) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch >= 50) skip(); // That is sdl2-compat, which mangles a drop that a program pushes.
    nf_window *window = open_window();
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/models/迷宫 1.x")}});
    nf_input input = {0};
    poll_all(window, &input);
    assert_string_equal(input.dropped_file, "/models/迷宫 1.x");
    poll_all(window, &input);
    assert_string_equal(input.dropped_file, "");
    nf_window_close(window);
}

TEST(text_input_is_on_only_while_it_is_wanted) {
    nf_window *window = open_window();
    assert_false(SDL_IsTextInputActive());
    nf_window_want_text(window, true);
    assert_true(SDL_IsTextInputActive());
    nf_window_want_text(window, false);
    assert_false(SDL_IsTextInputActive());
    nf_window_want_text(NULL, true);
    nf_window_close(window);
}

TEST(the_default_window_fits_the_screen) {
    static const struct {
        const char *name;
        nfi_screen screen;
        nf_size asked;
        SDL_Rect want;
    } rows[] = {{"1080p", {{0, 0, 1920, 1040}, 1}, {0}, {320, 160, 1280, 720}},
                {"1080p at 150%, in pixels", {{0, 0, 1920, 1020}, 1.5f}, {0}, {160, 60, 1600, 900}},
                {"1080p at 150%, in points", {{0, 0, 1280, 720}, 1}, {0}, {71, 40, 1138, 640}},
                {"4K at 200%", {{0, 0, 3840, 2080}, 2}, {0}, {640, 320, 2560, 1440}},
                {"narrow, with a dock", {{64, 0, 960, 1280}, 1}, {0}, {64, 370, 960, 540}},
                {"a size of one's own", {{0, 0, 1920, 1020}, 1.5f}, {640, 480}, {480, 150, 960, 720}},
                {"unknown", {{0}, 1}, {0}, {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720}}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        SDL_Rect got = nfi_place_window(rows[i].screen, rows[i].asked);
        if (!SDL_RectEquals(&got, &rows[i].want))
            fail_msg("%s: %d by %d at %d, %d", rows[i].name, got.w, got.h, got.x, got.y);
    }
}

TEST(a_window_past_the_limit_is_refused) {
    nf_error err;
    assert_null(nf_window_open(&(nf_window_desc){.size = {16385, 1}}, &err));
    assert_int_equal(err.code, NF_ERR_LIMIT);
}

TEST(assets_are_found_from_any_folder_and_can_be_replaced) {
    assert_int_equal(chdir("/"), 0);
    nf_path built = nf_asset_path("test-platform/%s.txt", "CMakeLists");
    assert_int_equal(access(built.text, R_OK), 0);
    nf_path absent = nf_asset_path("none/x.png");
    for (char *backslash; (backslash = strchr(absent.text, '\\'));) *backslash = '/';
    assert_contains(absent.text, "/tests/platform/assets/none/x.png");
    nf_path lost = nf_asset_path("test-platform/CMakeLists.tx");
    assert_int_equal(strlen(lost.text), strlen(built.text) - 1);
    assert_memory_equal(lost.text, built.text, strlen(lost.text));

    test_path own = scratch_file("hero.x", "", 0);
    setenv("NINEFOLD_ASSETS", scratch_path("").text, 1);
    assert_contains(nf_asset_path("hero.x").text, scratch_path("").text);
    assert_int_equal(remove(own.text), 0);
    assert_string_equal(nf_asset_path("test-platform/CMakeLists.txt").text, built.text);
}

int main(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_shows_until_the_input_settles),
        cmocka_unit_test(events_out_of_range_change_nothing),
        cmocka_unit_test(typed_text_is_cut_between_characters),
        cmocka_unit_test(each_key_has_a_name_of_its_own),
        cmocka_unit_test(a_joystick_comes_moves_and_goes),
        cmocka_unit_test(an_axis_that_starts_off_centre_is_a_lever),
        cmocka_unit_test(a_gamepad_reports_each_button_once_and_by_its_place),
        cmocka_unit_test(a_dropped_file_arrives_with_its_path),
        cmocka_unit_test(text_input_is_on_only_while_it_is_wanted),
        cmocka_unit_test(the_default_window_fits_the_screen),
        cmocka_unit_test(a_window_past_the_limit_is_refused),
        cmocka_unit_test(assets_are_found_from_any_folder_and_can_be_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
