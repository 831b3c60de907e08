#include "support/testing.h"

#include <ninefold/action.h>
#include <ninefold/archive.h>

enum { LEFT, RIGHT, FIRE };

static nf_controls usual_controls(void) {
    static const nf_action actions[] = {
        {"left", .bindings = {"left | A|Left Stick Left", "A|Pad Axis 1-"}},
        {"right", .bindings = {"Right|Left Stick Right"}},
        {"fire", .bindings = {"Space|Wheel Down|Pad Button 13", "Pad Button 13"}}};
    nf_controls controls;
    nf_error err;
    assert_ok(nf_controls_init(&controls, actions, NF_COUNT(actions), &err), &err);
    return controls;
}

TEST(every_binding_has_a_name_that_reads_back) {
    static const struct {
        nf_binding_kind kind;
        uint32_t first, end, ends;
    } rows[] = {{NF_BINDING_KEY, NF_KEY_A, NF_KEY_COUNT, 1},
                {NF_BINDING_MOUSE, 0, NF_MOUSE_BUTTON_COUNT, 1},
                {NF_BINDING_WHEEL, 0, 1, 2},
                {NF_BINDING_PAD_BUTTON, 0, NF_PAD_BUTTON_COUNT, 1},
                {NF_BINDING_PAD_AXIS, 0, NF_AXIS_COUNT, 2}};
    for (size_t row = 0; row < NF_COUNT(rows); row++)
        for (uint32_t i = rows[row].first; i < rows[row].end * rows[row].ends; i++) {
            nf_binding binding = {rows[row].kind, i / rows[row].ends, i % rows[row].ends};
            nf_binding_text name = nf_binding_name(binding);
            nf_binding back = nf_binding_from_name(name.text);
            if (back.kind != binding.kind || back.code != binding.code || back.negative != binding.negative)
                fail_msg("'%s'", name.text);
        }
    nf_controls controls;
    nf_error err;
    assert_false(nf_controls_init(&controls, &(nf_action){"jump", .bindings = {"Space|Spacebar"}}, 1, &err));
    assert_contains(err.cause, "'Spacebar' is no key");
}

TEST(a_tap_shorter_than_a_tick_is_held_for_one) {
    nf_controls controls = usual_controls();
    nf_input input = {0};
    nf_player_input player = {0};
    for (uint32_t tick = 0; tick < 2; tick++) { // A tap in the very next tick is a press of its own.
        nf_input_apply(&input, &(nf_event){.kind = NF_EVENT_KEY, .key = NF_KEY_SPACE, .down = true});
        nf_input_apply(&input, &(nf_event){NF_EVENT_KEY, NF_KEY_SPACE});
        nf_controls_read(&controls, &input, 0, 1, &player);
        assert_true(nf_action_pressed(&player, FIRE) && nf_action_held(&player, FIRE) && !player.released);
        nf_input_settle(&input);
    }
    nf_controls_read(&controls, &input, 0, 1, &player);
    assert_true(nf_action_released(&player, FIRE) && !player.held && !player.pressed);
    input.wheel.y = -1;
    nf_controls_read(&controls, &input, 0, 1, &player);
    assert_int_equal(player.pressed, 1 << FIRE);
}

TEST(a_stick_has_a_dead_zone_and_then_rises_evenly) {
    static const float rows[][2] = {{0, 0}, {0.19f, 0}, {-0.19f, 0}, {0.4f, 0.25f}, {-0.8f, -0.75f}, {1, 1}};
    nf_controls controls = usual_controls();
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_player_input player = {0};
        nf_controls_read(&controls, &(nf_input){.pads[3].axes = {rows[i][0]}}, 0, 1, &player);
        assert_near(nf_action_axis(&player, LEFT, RIGHT), rows[i][1], 0.003);
        assert_int_equal(player.pressed != 0, fabsf(rows[i][1]) > 0.5f);
    }
}

static nf_player_input read_pad(const nf_action *actions, size_t count, nf_pad pad) {
    nf_controls controls;
    nf_error err;
    assert_ok(nf_controls_init(&controls, actions, count, &err), &err);
    nf_player_input player = {0};
    nf_controls_read(&controls, &(nf_input){.pads[0] = pad}, 0, 1, &player);
    return player;
}

TEST(the_dead_zone_keeps_a_sticks_direction) {
    static const nf_action actions[] = {{"left", .bindings = {"Left Stick Left|Right Stick Left"}},
                                        {"right", .bindings = {"Left Stick Right|Right Stick Right"}},
                                        {"up", .bindings = {"Left Stick Up|Right Stick Up"}},
                                        {"down", .bindings = {"Left Stick Down|Right Stick Down"}}};
    // How far it is pushed, and what that gives. A square gate reaches past 1.
    static const float pushes[][2] = {{0.19f, 0}, {0.6f, 0.5f}, {1, 1}, {1.3f, 1}};
    for (uint32_t first = NF_AXIS_LEFT_X; first <= NF_AXIS_RIGHT_X; first += 2)
        for (size_t i = 0; i < 360 * NF_COUNT(pushes); i++) {
            const float *push = pushes[i / 360], angle = nf_radians((float)(i % 360));
            nf_pad pad = {.is_gamepad = true};
            pad.axes[first] = push[0] * cosf(angle);
            pad.axes[first + 1] = push[0] * sinf(angle);
            nf_player_input player = read_pad(actions, NF_COUNT(actions), pad);
            assert_near(nf_action_axis(&player, 0, 1), push[1] * cosf(angle), 0.003);
            assert_near(nf_action_axis(&player, 2, 3), push[1] * sinf(angle), 0.003);
        }
}

TEST(a_throttle_or_pedal_holds_only_what_is_bound_to_its_number) {
    enum { WALK = 1, TURN = 2, SHOOT = 4, THRUST = 8, BRAKE = 16 };
    static const nf_action actions[] = {{"walk", .bindings = {"Left Stick Up"}},
                                        {"turn", .bindings = {"Right Stick Left|Right Stick Up"}},
                                        {"shoot", .bindings = {"Pad RT"}},
                                        {"thrust", .bindings = {"Pad Axis 3-"}},
                                        {"brake", .bindings = {"Pad Axis 2-"}}};
    static const struct {
        const char *name;
        nf_pad pad;
        uint32_t held;
    } rows[] = {{"a flight stick", {.axes = {0, -1, -1, -1, 1, 1}}, WALK | THRUST | BRAKE},
                {"its throttles alone", {.axes = {0, 0, -1, -1, 1, 1}}, THRUST},
                {"a wheel's pedal", {.axes = {0, -1}, .is_lever = {false, true}}, BRAKE},
                {"a gamepad", {.is_gamepad = true, .axes = {0, 0, -1, 0, 0, 1}}, TURN | SHOOT | THRUST}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        uint32_t held = read_pad(actions, NF_COUNT(actions), rows[i].pad).held;
        if (held != rows[i].held) fail_msg("%s holds %#x, not %#x", rows[i].name, held, rows[i].held);
    }
    nf_input before = {.pads[0].connected = true}, now = before;
    now.pads[0].axes[2] = 1;
    assert_string_equal(nf_binding_name(nf_binding_detect(&now, &before)).text, "Pad Axis 3+");
    assert_string_equal(nf_binding_name(nf_binding_from_name("pad axis 3+")).text, "Pad Axis 3+");
}

TEST(two_players_divide_the_keys_and_the_pads) {
    static const struct {
        uint32_t index, players, held;
    } rows[] = {{0, 1, 1 << LEFT | 1 << FIRE}, {0, 2, 0}, {1, 2, 1 << LEFT | 1 << FIRE}};
    nf_controls controls = usual_controls();
    nf_input input = {.keys[NF_KEY_A].down = true, .pads[1].buttons[12].down = true};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_player_input player = {0};
        nf_controls_read(&controls, &input, rows[i].index, rows[i].players, &player);
        assert_int_equal(player.held, rows[i].held);
    }
}

TEST(a_stick_that_rests_off_centre_is_not_detected) {
    nf_input before = {.pads[0] = {.connected = true, .axes = {0, 0, -1}}}, now = before;
    assert_int_equal(nf_binding_detect(&now, &before).kind, NF_BINDING_NONE);
    now.pads[0].axes[NF_AXIS_LEFT_Y] = -0.9f;
    assert_string_equal(nf_binding_name(nf_binding_detect(&now, &before)).text, "Left Stick Up");
}

typedef struct {
    bool flag;
    int32_t small;
    float number;
    nf_mouse_button button;
    char name[8];
    double precise;
} sample;

static void pass_sample(void *data, nf_archive *archive) {
    sample *self = data;
    nf_archive_bool(archive, &self->flag);
    nf_archive_i32(archive, &self->small);
    nf_archive_float(archive, &self->number);
    NF_ARCHIVE_ENUM(archive, self->button, NF_MOUSE_BUTTON_COUNT);
    nf_archive_text(archive, self->name, sizeof self->name);
    nf_archive_double(archive, &self->precise);
}

static void pass_six_bytes(void *data, nf_archive *archive) { nf_archive_bytes(archive, data, 6); }

TEST(an_archive_has_the_same_bytes_everywhere) {
    uint8_t want[] = {1, 0xFE, 0xFF, 0xFF, 0xFF, 0, 0, 0xC0, 0x3F, 2, 0, 0, 0,    2,
                      0, 0,    0,    'h',  'i',  0, 0, 0,    0,    0, 0, 0, 0xC0, 0};
    const size_t size = sizeof want - 1;
    sample saved = {true, -2, 1.5f, NF_MOUSE_RIGHT, "hi", -2}, loaded = {.name = "longer"};
    nf_bytes bytes = nf_archive_save(pass_sample, &saved, NULL);
    assert_int_equal(bytes.size, size);
    assert_memory_equal(bytes.data, want, sizeof want);
    nf_bytes_free(&bytes);
    assert_true(nf_archive_load(pass_sample, &loaded, want, size, NULL));
    assert_int_equal(nf_archive_hash(pass_sample, &loaded), nf_archive_hash(pass_sample, &saved));
    assert_int_equal(nf_archive_hash(pass_six_bytes, (char[]){"foobar"}),
                     0x85944171F73967E8); // FNV-1a's own test.
    assert_int_equal(nf_archive_hash(pass_sample, &(sample){.number = NAN}),
                     nf_archive_hash(pass_sample, &(sample){.number = -NAN}));

    for (size_t cut = 0; cut <= size + 1; cut++)
        assert_int_equal(nf_archive_load(pass_sample, &loaded, want, cut, NULL), cut == size);
    want[9] = NF_MOUSE_BUTTON_COUNT;
    assert_false(nf_archive_load(pass_sample, &loaded, want, size, NULL));
    assert_int_equal(loaded.button, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_binding_has_a_name_that_reads_back),
        cmocka_unit_test(a_tap_shorter_than_a_tick_is_held_for_one),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_then_rises_evenly),
        cmocka_unit_test(the_dead_zone_keeps_a_sticks_direction),
        cmocka_unit_test(a_throttle_or_pedal_holds_only_what_is_bound_to_its_number),
        cmocka_unit_test(two_players_divide_the_keys_and_the_pads),
        cmocka_unit_test(a_stick_that_rests_off_centre_is_not_detected),
        cmocka_unit_test(an_archive_has_the_same_bytes_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
