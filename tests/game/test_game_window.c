// The example game in a real window.
#include "support/desktop.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Only the selected row of a menu is this much of the accent colour, and only the title's name adds to it.
static bool shows_menu(void) { return desktop_count_pixels((nf_rgba){255, 190, 70, 255}, 25) > 2500; }

TEST(a_game_is_started_paused_left_and_replayed) {
    setenv("NINEFOLD_DATA", scratch_path("data").text, 1);
    test_path replay = scratch_path("window.replay");
    process game = desktop_launch(
        ARGS(GAME, "--size", "640x360", "--seed", "1", "--json", "--record", replay.text), "Starfall");
    wait_until(shows_menu());
    desktop_send("key Return Return");
    wait_until(!shows_menu());
    desktop_send("key Left Left Escape");
    wait_until(shows_menu());
    desktop_send("key Up Return");
    wait_until(access(scratch_path("data/starfall/solo.save").text, F_OK) == 0);
    desktop_send("key Escape Escape");
    process_result played = process_finish(&game);
    assert_status(played, 0);
    process_result again =
        process_run(ARGS(GAME, "--headless", "--no-draw", "--json", "--replay", replay.text));
    assert_status(again, 0);
    assert_string_equal(again.err, "");
    assert_memory_equal(played.out, again.out, (size_t)(strstr(played.out, "\"backend\"") - played.out));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_started_paused_left_and_replayed),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
