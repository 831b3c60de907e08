// Seeded random input, menus included. The argument is the game time, in seconds.
#include "table.h"

#include <stdlib.h>

static uint64_t seconds = 150;

TEST(random_input_breaks_nothing) {
    seat s = {0};
    nf_error err;
    uint32_t screens;
    test_path folder = scratch_path("soak");
    bool drawn = seconds > 600; // Each opening loads the room.
    nf_soak_desc soak = {folder.text, 1, seconds * NF_TICKS_PER_SECOND, drawn ? 31 : 0, seat_log(&s)};
    assert_ok(nf_game_soak(&pool_game, &soak, &screens, &err), &err);
    assert_true(screens & 1U << NF_SCREEN_PLAY);
    assert_string_equal(s.warnings, "");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_breaks_nothing),
    };
    if (argc > 1) seconds = strtoull(argv[1], NULL, 10);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
