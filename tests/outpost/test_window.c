// The program in a real window, played with keys and a mouse.
#include "support/desktop.h"

#include <string.h>

// The shotgun lies at the end of a passage. The only score is for the secret wall, which a shot opens, and
// which is out of the line of fire until the player has walked there and turned right.
static const char range[] = "theme: reactor\n"
                            "facing: north\n"
                            "#####\n"
                            "#7.?#\n"
                            "#.###\n"
                            "#S.E#\n"
                            "#####\n";

static bool shows(uint32_t rgb, size_t least_pixels) {
    return desktop_count_pixels(nf_rgba_from_color(nf_color_hex(rgb)), 6) >= least_pixels;
}

static bool holds_pistol(void) { return shows(0x6FE3FF, 400); }
static bool holds_shotgun(void) { return shows(0xFFA63D, 400); }
static bool has_found_secret(void) { return shows(0x59FF99, 200); }

TEST(a_player_moves_aims_and_shoots_and_the_replay_agrees) {
    test_path level = scratch_file("range.txt", range, strlen(range)), replay = scratch_path("window.replay");
    process game =
        desktop_launch(ARGS(NF_PROGRAM, "outpost", "--size", "640x360", "--shadows", "off", "--level",
                            level.text, "--seed", "1", "--json", "--record", replay.text),
                       "Outpost");
    wait_until(holds_pistol());
    desktop_send("keydown w");
    wait_until(holds_shotgun());
    desktop_send("keyup w click 4");
    wait_until(holds_pistol());
    // It turns for as long as it takes, so a slow machine only goes round more often.
    desktop_send("mousedown 1");
    wait_until((desktop_send("mousemove_relative 30 0"), has_found_secret()));
    desktop_send("mouseup 1 key alt+F4");
    process_result played = process_finish(&game);
    assert_status(played, 0);
    assert_contains(played.out, "\"score\": 500");

    process_result again = process_run(
        ARGS(NF_PROGRAM, "outpost", "--headless", "--no-draw", "--json", "--replay", replay.text));
    assert_status(again, 0);
    assert_string_equal(again.err, "");
    assert_memory_equal(played.out, again.out, (size_t)(strstr(played.out, "\"backend\"") - played.out));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_moves_aims_and_shoots_and_the_replay_agrees),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
