// Maze in a real window.
#include "support/desktop.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Only the selected row of a menu is this much of the accent colour.
static bool shows_menu(void) { return desktop_count_pixels((nf_rgba){255, 178, 83, 255}, 12) > 2500; }
static bool shows_sky(void) { return desktop_count_pixels((nf_rgba){120, 172, 231, 255}, 30) > 2500; }

TEST(it_is_played_from_the_title_to_the_end_and_back) {
    // One corridor, so that holding a key gets out however slowly the machine runs.
    static const char settings[] = "{\"version\": 1, \"settings\": {\"width\": 4, \"height\": 1}}";
    assert_true(nf_folder_make(scratch_path("data/maze").text, NULL));
    scratch_file("data/maze/settings.json", settings, strlen(settings));
    setenv("NINEFOLD_DATA", scratch_path("data").text, 1);
    test_path replay = scratch_path("window.replay");
    process game = desktop_launch(ARGS(NF_PROGRAM, "maze", "--size", "640x360", "--backend", "software",
                                       "--seed", "1", "--json", "--record", replay.text),
                                  "Maze");
    wait_until(shows_menu());
    desktop_send("key Down Down Down Return Return");
    wait_until(!shows_menu() && !shows_sky());
    desktop_send("key Tab");
    wait_until(shows_sky());
    desktop_send("keydown w");
    wait_until(access(scratch_path("data/maze/scores.json").text, F_OK) == 0);
    desktop_send("keyup w");
    wait_until(shows_menu());
    // The result's card ignores keys at first. Then Esc leads to the title, and only there does it quit.
    wait_until((desktop_send("key Escape"), process_has_ended(&game)));
    process_result played = process_finish(&game);
    assert_status(played, 0);
    assert_contains(played.out, "\"outcome\": \"won\"");
    process_result again =
        process_run(ARGS(NF_PROGRAM, "maze", "--headless", "--no-draw", "--json", "--replay", replay.text));
    assert_string_equal(again.err, "");
    assert_memory_equal(played.out, again.out, (size_t)(strstr(played.out, "\"backend\"") - played.out));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_is_played_from_the_title_to_the_end_and_back)};
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
