// The argument is the number of racks that each pair of strengths plays, of each game.
#include "support/testing.h"

#include "bot/bot.h"

#include <stdlib.h>

enum { MOST_SHOTS = 400 };

static unsigned long rack_count;

static pool_plan decide(const pool_rack *rack, pool_strength strength, uint64_t seed, uint32_t slice) {
    pool_bot bot;
    pool_bot_begin(&bot, rack, strength, seed);
    while (!pool_bot_think(&bot, slice)) continue;
    return bot.plan;
}

static pool_verdict take_shot(pool_rack *rack, pool_strength strength, uint64_t seed) {
    pool_plan plan = decide(rack, strength, seed, UINT32_MAX / 2);
    if (vec_distance(plan.cue_place, rack->places[POOL_CUE_BALL]) > 0)
        assert_true(pool_rack_may_place(rack, plan.cue_place));
    rack->places[POOL_CUE_BALL] = plan.cue_place;
    uint32_t work = 0;
    return pool_play(rack, plan.stroke, plan.call, &work);
}

typedef struct {
    uint32_t wins, open_tables, clearances; // All player 0's.
} tally;

static void play_rack(pool_variant game, const pool_strength strengths[2], uint64_t seed, tally *score) {
    pool_rack rack = pool_rack_new(game, false, seed % 2, seed);
    bool had_open_shot = false, running = false;
    for (uint32_t shot = 0; rack.winner == POOL_NOBODY; shot++) {
        assert_in_range(shot, 0, MOST_SHOTS);
        pool_give_answer(&rack, pool_bot_answer(&rack));
        if (rack.turn == 0 && !rack.breaking && !had_open_shot &&
            (rack.hand == POOL_HAND_ANYWHERE || pool_outlook(&rack) > 0))
            had_open_shot = running = true;
        running &= rack.turn == 0;
        take_shot(&rack, strengths[rack.turn], seed * 1000 + shot);
    }
    score->wins += rack.winner == 0;
    score->open_tables += had_open_shot;
    score->clearances += running && rack.winner == 0;
}

TEST(each_strength_beats_the_one_below) {
    for (pool_variant game = POOL_EIGHT_BALL; game <= POOL_NINE_BALL; game++)
        for (pool_strength better = POOL_BOT_NORMAL; better <= POOL_BOT_HARD; better++) {
            tally score = {0};
            for (uint64_t seed = 0; seed < rack_count; seed++)
                play_rack(game, (pool_strength[]){better, better - 1}, seed, &score);
            print_message("%s-ball, strength %u against %u: %u of %lu racks; cleared %u of %u from the first "
                          "open shot\n",
                          game == POOL_EIGHT_BALL ? "8" : "9", better, better - 1, score.wins, rack_count,
                          score.clearances, score.open_tables);
            assert_true(score.wins * 100 >= rack_count * 70);
            if (better == POOL_BOT_HARD) assert_true(score.clearances * 2 >= score.open_tables);
        }
}

TEST(bots_finish_a_rack) {
    tally score = {0};
    play_rack(POOL_EIGHT_BALL, (pool_strength[]){POOL_BOT_NORMAL, POOL_BOT_EASY}, 1, &score);
    play_rack(POOL_NINE_BALL, (pool_strength[]){POOL_BOT_HARD, POOL_BOT_EASY}, 2, &score);
    assert_int_equal(score.wins, 2);
}

static pool_rack nine_ball_with(pool_vec cue, pool_vec one, pool_vec nine) {
    pool_rack rack = pool_rack_new(POOL_NINE_BALL, false, 0, 0);
    rack.breaking = false;
    rack.hand = POOL_HAND_NONE;
    rack.on_table = 1U | 1U << 1 | 1U << 9;
    rack.places[POOL_CUE_BALL] = cue, rack.places[1] = one, rack.places[9] = nine;
    return rack;
}

TEST(the_choice_does_not_depend_on_how_the_thinking_is_sliced) {
    pool_rack rack = nine_ball_with((pool_vec){0, 0}, (pool_vec){0.8, 0.3}, (pool_vec){-0.7, -0.2});
    pool_plan whole = decide(&rack, POOL_BOT_NORMAL, 7, UINT32_MAX / 2),
              sliced = decide(&rack, POOL_BOT_NORMAL, 7, 1);
    assert_true(whole.stroke.heading == sliced.stroke.heading && whole.stroke.speed == sliced.stroke.speed);
}

TEST(it_pots_and_leaves_itself_the_next_ball) {
    pool_rack rack = nine_ball_with((pool_vec){0.3, 0.2}, (pool_vec){0.9, 0.35}, (pool_vec){-0.9, -0.3});
    assert_int_equal(take_shot(&rack, POOL_BOT_HARD, 1).result, POOL_PLAYS_ON);
    assert_int_equal(take_shot(&rack, POOL_BOT_HARD, 2).result, POOL_WON);
}

TEST(it_kicks_out_of_a_snooker) {
    pool_rack rack = nine_ball_with((pool_vec){-0.5, 0}, (pool_vec){0.5, 0}, (pool_vec){-0.42, 0});
    assert_int_equal(take_shot(&rack, POOL_BOT_HARD, 1).foul, POOL_NO_FOUL);
}

TEST(it_banks_a_ball_that_has_no_direct_way) {
    // The 1 lies by the far rail, straight across from a side pocket and too fine for its neighbour.
    pool_rack rack = nine_ball_with((pool_vec){0.32, 0.1}, (pool_vec){0.22, 0.5}, (pool_vec){-0.3, -0.55});
    nf_random random = {0};
    pool_aims aims = pool_find_aims(&rack, true, &random);
    bool banks = false;
    for (uint32_t i = 0; i < aims.count; i++) banks |= aims.items[i].banks && aims.items[i].line.pocket == 5;
    assert_true(banks);
    uint32_t pots = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        pool_rack copy = rack;
        pots += take_shot(&copy, POOL_BOT_HARD, seed).result == POOL_PLAYS_ON;
    }
    assert_in_range(pots, 2, 4);
}

int main(int argc, char **argv) {
    const struct CMUnitTest league[] = {cmocka_unit_test(each_strength_beats_the_one_below)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_finish_a_rack),
        cmocka_unit_test(the_choice_does_not_depend_on_how_the_thinking_is_sliced),
        cmocka_unit_test(it_pots_and_leaves_itself_the_next_ball),
        cmocka_unit_test(it_kicks_out_of_a_snooker),
        cmocka_unit_test(it_banks_a_ball_that_has_no_direct_way),
    };
    if (argc == 1) return cmocka_run_group_tests(tests, NULL, NULL);
    rack_count = strtoul(argv[1], NULL, 10);
    return cmocka_run_group_tests(league, NULL, NULL);
}
