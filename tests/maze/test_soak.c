// Seeded random input, through the menus and the play. An argument gives the seconds of game time.
#include "support/seat.h"

#include "maze.h"

#include <stdlib.h>

static uint64_t seconds = 60;

TEST(random_input_breaks_nothing) {
    seat s = {0};
    nf_error err;
    uint32_t screens;
    test_path folder = scratch_path("soak");
    nf_soak_desc soak = {folder.text, 1, seconds * NF_TICKS_PER_SECOND, 23, seat_log(&s)};
    assert_ok(nf_game_soak(&maze_game, &soak, &screens, &err), &err);
    assert_true(screens >> NF_SCREEN_PLAY & screens >> NF_SCREEN_PAUSE & 1);
    assert_string_equal(s.warnings, "");
}

int main(int argc, char **argv) {
    if (argc > 1) seconds = strtoull(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
