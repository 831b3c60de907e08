// A shot played with the mouse in a real window.
#include "support/desktop.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 270 };

// The dot on the spin dial, which is there only while a player aims.
static bool is_aiming(void) { return desktop_count_pixels((nf_rgba){0x2c, 0x6c, 0xc0, 255}, 2) > 8; }

// The deep end of the power bar.
static bool is_pulled_far(void) { return desktop_count_pixels((nf_rgba){0xf1, 0x58, 0x2d, 255}, 12) > 30; }

TEST(the_mouse_pulls_the_cue_back_and_breaks) {
    test_path replay = scratch_path("window.replay");
    process game =
        desktop_launch(ARGS(NF_PROGRAM, "pool", "--mode", "practice", "--size", "480x270", "--backend",
                            "software", "--seed", "1", "--json", "--record", replay.text),
                       "Pool's Up");
    wait_until(is_aiming() && is_pulled_far());
    desktop_point_at(WIDTH / 2, HEIGHT / 3);
    desktop_send("mousedown 3");
    wait_until(!is_pulled_far());
    desktop_point_at(WIDTH / 2, HEIGHT - 20);
    wait_until(is_pulled_far());
    desktop_send("mouseup 3");
    wait_until(!is_aiming());
    desktop_send("click 1");
    wait_until(is_aiming());
    process_stop(&game);
    process_result played = process_peek(&game);
    assert_status(played, 0);
    assert_contains(played.out, "\"score\": 1,");
    process_result again =
        process_run(ARGS(NF_PROGRAM, "pool", "--headless", "--no-draw", "--json", "--replay", replay.text));
    assert_string_equal(again.err, "");
    assert_memory_equal(played.out, again.out, (size_t)(strstr(played.out, "\"backend\"") - played.out));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_pulls_the_cue_back_and_breaks),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
