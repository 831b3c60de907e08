// From the title to the end of a round and back, in a real window.
#include "support/desktop.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 640, HALF_A_ROW = 12 };

// Hearts are only in a round, and every menu but the title dims the stripes of the ceiling.
static bool shows_hearts(void) { return desktop_count_pixels((nf_rgba){0xFF, 0x47, 0x66, 255}, 6) > 50; }
static bool shows_ceiling(void) { return desktop_count_pixels((nf_rgba){0xFF, 0x3D, 0x54, 255}, 6) > 20; }
static bool shows_title(void) { return !shows_hearts() && shows_ceiling() && !shows_hearts(); }

// The foot of the selected row of a card. Zero if there is none.
static int32_t foot_of_selection(void) {
    nf_image picture = desktop_capture();
    int32_t foot = 0;
    for (uint32_t y = 0; y < picture.height; y++) {
        uint32_t gold = 0;
        for (const nf_rgba *at = picture.pixels + (size_t)y * picture.width;
             at < picture.pixels + (size_t)(y + 1) * picture.width; at++)
            gold += at->r > 245 && abs(at->g - 200) < 15 && at->b < 100;
        if (gold > WIDTH / 2) foot = (int32_t)y;
    }
    nf_image_free(&picture);
    return foot;
}

// The menu after a round ignores its first moments. On the title there is nothing at this place.
static bool click_until_title(void) {
    desktop_send("click 1");
    return shows_title();
}

TEST(rivals_play_from_the_title_to_the_end_and_back) {
    test_path replay = scratch_path("window.replay");
    process game =
        desktop_launch(ARGS(NF_PROGRAM, "leapman", "--size", "640x360", "--backend", "software", "--threads",
                            "1", "--seed", "41", "--difficulty", "hard", "--json", "--record", replay.text),
                       "LeapMan");
    wait_until(shows_title());
    desktop_send("key Down Down Down Return");
    wait_until(foot_of_selection());
    desktop_send("key Return");
    wait_until(shows_hearts());
    desktop_send("keydown Right"); // With this seed, that loses whenever it starts.
    wait_until(foot_of_selection());
    desktop_send("keyup Right");
    desktop_point_at(WIDTH * 3 / 4, foot_of_selection() + HALF_A_ROW);
    wait_until(click_until_title());
    process_stop(&game);
    process_result played = process_peek(&game);
    assert_status(played, 0);
    assert_contains(played.out, "\"outcome\": \"lost\"");
    process_result again = process_run(
        ARGS(NF_PROGRAM, "leapman", "--headless", "--no-draw", "--json", "--replay", replay.text));
    assert_string_equal(again.err, "");
    assert_memory_equal(played.out, again.out, (size_t)(strstr(played.out, "\"backend\"") - played.out));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rivals_play_from_the_title_to_the_end_and_back),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
