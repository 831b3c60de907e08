// test_soak GAME SECONDS DRAW_EVERY: that much game time of seeded random input, menus included.
#include "support/seat.h"

#include <leapman.h>
#include <maze.h>
#include <outpost.h>
#include <pool.h>

#include <stdlib.h>

static const nf_game_desc *game;
static nf_soak_desc soak = {.seed = 1};

TEST(random_input_breaks_nothing) {
    seat s = {0};
    nf_error err;
    uint32_t screens, wanted = 1U << NF_SCREEN_TITLE | 1U << NF_SCREEN_PLAY;
    bool is_long = soak.ticks >= 30ULL * 60 * NF_TICKS_PER_SECOND;
    if (game == &maze_game) wanted |= 1U << NF_SCREEN_PAUSE;
    if (is_long) wanted = ((2U << NF_SCREEN_CLOSED) - 1) | 1U << NF_SCREEN_RESTART;
    test_path folder = scratch_path("soak");
    nf_soak_desc run = soak;
    run.data_folder = folder.text;
    run.log = seat_log(&s);
    assert_ok(nf_game_soak(game, &run, &screens, &err), &err);
    assert_int_equal(screens & wanted, wanted);
    assert_string_equal(s.warnings, "");
}

int main(int argc, char **argv) {
    const nf_game_desc *const games[] = {&maze_game, &leapman_game, &pool_game, &outpost_game};
    for (size_t i = 0; argc == 4 && i < NF_COUNT(games); i++)
        if (strcmp(argv[1], games[i]->name) == 0) game = games[i];
    if (!game) return NF_EXIT_USAGE;
    soak.ticks = strtoull(argv[2], NULL, 10) * NF_TICKS_PER_SECOND;
    soak.draw_every = (uint32_t)strtoul(argv[3], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
