// The bot against the campaign, under the referee's eye. The argument is how many seeds to play.
#include "outpost/referee.h"

#include <stdlib.h>

enum { MINUTE = 60 * OP_SECOND, TIME_LIMIT = 15 * MINUTE };

static uint32_t seeds = 1;
static op_round game;

typedef struct {
    uint32_t won, lost, longest;
} score_card;

static score_card play_seeds(int32_t level, nf_difficulty difficulty, play_style style, uint32_t ticks) {
    score_card card = {0};
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        open_campaign_level(&game, level, difficulty, seed);
        nf_outcome outcome = play_refereed(&game, style, ticks);
        card.won += outcome == NF_WON;
        card.lost += outcome == NF_LOST;
        if (game.world.ticks > card.longest) card.longest = game.world.ticks;
        op_round_close(&game);
    }
    print_message("level %d: %u won and %u lost of %u, the longest in %u s\n", level, card.won, card.lost,
                  seeds, card.longest / OP_SECOND);
    return card;
}

TEST(the_bot_wins_every_level_on_easy) {
    for (int32_t level = 1; level <= OP_LEVELS; level++)
        assert_in_range(play_seeds(level, NF_EASY, PLAYS_WELL, TIME_LIMIT).won, seeds - seeds / 20, seeds);
}

TEST(a_player_who_stands_still_wins_none) {
    for (int32_t level = 1; level <= OP_LEVELS; level++)
        assert_int_equal(play_seeds(level, NF_EASY, STANDS_STILL, seeds * MINUTE / 4).won, 0);
}

TEST(there_is_time_to_read_each_briefing_in_peace) {
    for (int32_t level = 1; level <= OP_LEVELS; level++)
        for (uint64_t seed = 1; seed <= seeds; seed++) {
            open_campaign_level(&game, level, NF_HARD, seed);
            play_refereed(&game, STANDS_STILL, 10 * OP_SECOND);
            assert_int_equal(game.world.player.kit.health, OP_MAX_HEALTH);
            op_round_close(&game);
        }
}

TEST(on_normal_a_bot_that_never_fires_mostly_dies) {
    for (int32_t level = 1; level <= OP_LEVELS; level++)
        assert_in_range(play_seeds(level, NF_NORMAL, HOLDS_FIRE, TIME_LIMIT).lost, seeds / 2 + 1, seeds);
}

TEST(the_endless_mode_sends_wave_after_wave) {
    nf_error err;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        assert_ok(op_round_open(&game, &(nf_game_setup){seed, OP_ENDLESS, NF_EASY}, (nf_log){0}, &err), &err);
        assert_int_not_equal(play_refereed(&game, PLAYS_WELL, 2 * MINUTE), NF_WON);
        assert_in_range(game.world.wave, 3, 10);
        assert_in_range(game.world.tally.kills, 5 + 7, UINT32_MAX); // The first two waves.
        op_round_close(&game);
    }
}

int main(int argc, char **argv) {
    if (argc > 1) seeds = (uint32_t)strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_every_level_on_easy),
        cmocka_unit_test(a_player_who_stands_still_wins_none),
        cmocka_unit_test(there_is_time_to_read_each_briefing_in_peace),
        cmocka_unit_test(on_normal_a_bot_that_never_fires_mostly_dies),
        cmocka_unit_test(the_endless_mode_sends_wave_after_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
