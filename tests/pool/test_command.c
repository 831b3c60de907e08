// `ninefold pool`, with no window.
#include "support/process.h"

#include <stdlib.h>
#include <sys/stat.h>

#define POOL(...) process_run(ARGS(NF_PROGRAM, "pool", __VA_ARGS__))

static const char REPLAY[] = NF_SOURCE_DIR "/tests/pool/rack-1.replay";
static const char ENDING[] = "\"ticks\": 8709, \"state_hash\": \"aa1e0c3133af1d04\", \"outcome\": \"won\"";

TEST(a_recorded_rack_ends_with_its_pinned_hash) {
    process_result played = POOL("--headless", "--no-draw", "--json", "--replay", REPLAY);
    assert_status(played, 0);
    assert_string_equal(played.err, "");
    assert_contains(played.out, ENDING);
}

TEST(the_bots_play_that_rack_again_from_its_seed) {
    assert_contains(POOL("--headless", "--no-draw", "--json", "--autoplay", "--seed", "2").out, ENDING);
}

TEST(a_picture_of_one_pixel_is_drawn) {
    process_result drawn = POOL("--headless", "--seed", "1", "--frames", "3", "--size", "1x1");
    assert_status(drawn, 0);
    assert_string_equal(drawn.err, "");
}

TEST(simulate_has_its_own_flags) {
    assert_contains(POOL("simulate", "--help").out, "--ideal");
    assert_status(POOL("simulate", "--ideal"), 0);
    assert_status(POOL("simulate", "--autoplay"), 2);
}

TEST(a_damaged_asset_is_named) {
    mkdir(scratch_path("pool").text, 0777);
    mkdir(scratch_path("pool/room").text, 0777);
    const char scene[] = "{\"version\": 1, \"nodes\": [{\"model\": \"absent.x\"}]}";
    scratch_file("pool/room/room.json", scene, sizeof scene - 1);
    setenv("NINEFOLD_ASSETS", scratch_path(".").text, 1);
    process_result failed = POOL("--headless", "--seed", "1", "--frames", "1");
    unsetenv("NINEFOLD_ASSETS");
    assert_status(failed, 1);
    assert_contains(failed.err, "absent.x");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_rack_ends_with_its_pinned_hash),
        cmocka_unit_test(the_bots_play_that_rack_again_from_its_seed),
        cmocka_unit_test(a_picture_of_one_pixel_is_drawn),
        cmocka_unit_test(simulate_has_its_own_flags),
        cmocka_unit_test(a_damaged_asset_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
