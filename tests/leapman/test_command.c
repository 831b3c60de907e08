// `ninefold leapman`, with no window.
#include "support/process.h"

#include <ninefold/file.h>

#include <stdlib.h>

#define LEAPMAN(...) process_run(ARGS(NF_PROGRAM, "leapman", "--headless", "--seed", "1", __VA_ARGS__))

// Recorded with: --headless --autoplay --mode together --difficulty hard --seed 7
static const char REPLAY[] = NF_SOURCE_DIR "/tests/leapman/together-1.replay";

TEST(a_recorded_descent_ends_as_it_did) {
    process_result played = LEAPMAN("--no-draw", "--json", "--replay", REPLAY);
    assert_status(played, 0);
    assert_string_equal(played.err, "");
    assert_contains(
        played.out,
        "\"ticks\": 14197, \"state_hash\": \"037d5574bfa55c19\", \"outcome\": \"won\", \"score\": 100,");
}

TEST(a_bad_replay_is_refused_by_name) {
    nf_bytes good = nf_file_read(REPLAY, NULL);
    test_path cut = scratch_file("cut.replay", good.data, good.size / 2);
    good.data[sizeof "NFREPLAY" - 1] = UINT8_MAX; // The format's version.
    test_path newer = scratch_file("newer.replay", good.data, good.size);
    nf_bytes_free(&good);
    const struct {
        const char *path, *name, *cause;
    } rows[] = {{cut.text, "cut.replay", "cut short"},
                {newer.text, "newer.replay", "newer version"},
                {NF_SOURCE_DIR "/tests/game/walker-1.replay", "walker-1.replay", "walker, not leapman"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        process_result refused = LEAPMAN("--no-draw", "--replay", rows[i].path);
        assert_status(refused, 1);
        assert_contains(refused.err, rows[i].name);
        assert_contains(refused.err, rows[i].cause);
    }
}

TEST(a_damaged_picture_is_named_and_the_rules_run_without_it) {
    assert_true(nf_folder_make(scratch_path("assets/leapman/pictures").text, NULL));
    scratch_file("assets/leapman/pictures/props.png", "", 0);
    setenv("NINEFOLD_ASSETS", scratch_path("assets").text, 1);
    process_result drawn = LEAPMAN("--frames", "1", "--backend", "software"), blind = LEAPMAN("--no-draw");
    unsetenv("NINEFOLD_ASSETS");
    assert_status(drawn, 1);
    assert_contains(drawn.err, "props.png");
    assert_status(blind, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_descent_ends_as_it_did),
        cmocka_unit_test(a_bad_replay_is_refused_by_name),
        cmocka_unit_test(a_damaged_picture_is_named_and_the_rules_run_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
