#include "support/testing.h"

#include "rules/referee.h"

#include <string.h>

#define BALL(n) (1U << (n))

enum { CUE = BALL(0), FOUR_RAILS = BALL(2) | BALL(3) | BALL(4) | BALL(5) };

typedef enum { BREAK, OPEN, ON_SOLIDS, ON_EIGHT, FROM_BEHIND_STRING, AFTER_BREAK, ON_TWO_FOULS } situation;

static pool_rack rack_in(pool_variant game, situation now) {
    pool_rack rack = pool_rack_new(game, false, 0, 1);
    rack.breaking = now == BREAK;
    rack.hand = now == BREAK || now == FROM_BEHIND_STRING ? POOL_HAND_BEHIND_STRING : POOL_HAND_NONE;
    rack.may_push_out = now == AFTER_BREAK;
    rack.fouls[0] = now == ON_TWO_FOULS ? 2 : 0;
    if (now == ON_SOLIDS || now == ON_EIGHT) rack.groups[0] = POOL_SOLIDS, rack.groups[1] = POOL_STRIPES;
    if (now == ON_EIGHT) rack.on_table &= ~(pool_ball_set)POOL_SOLIDS;
    if (now == FROM_BEHIND_STRING) rack.places[3] = (pool_vec){-1, 0.3};
    return rack;
}

typedef struct {
    const char *name;
    situation now;
    pool_call call;
    pool_sighting seen; // Balls drop in pocket 0.
    pool_result result;
    pool_foul foul;
    uint32_t turn; // Or, if the rack ends, its winner.
    pool_hand hand;
    pool_question question;
} rule;

static const rule EIGHT_BALL[] = {
    {"a pot on the break", BREAK, {0}, {1, BALL(3)}, POOL_PLAYS_ON},
    {"a dry break", BREAK, {0}, {1, 0, FOUR_RAILS}, POOL_MISSED, .turn = 1},
    {"a weak break",
     BREAK,
     {0},
     {1, 0, BALL(2) | BALL(3) | BALL(4) | CUE},
     POOL_WEAK_BREAK,
     .turn = 1,
     .question = POOL_ASK_WEAK_BREAK},
    {"a scratch on the break",
     BREAK,
     {0},
     {1, CUE | BALL(2)},
     POOL_FOULED,
     POOL_FOUL_SCRATCH,
     1,
     POOL_HAND_BEHIND_STRING},
    {"the 8 on the break",
     BREAK,
     {0},
     {1, BALL(8)},
     POOL_EIGHT_ON_BREAK,
     .question = POOL_ASK_EIGHT_ON_BREAK},
    {"the 8 and a scratch on the break",
     BREAK,
     {0},
     {1, BALL(8) | CUE},
     POOL_EIGHT_ON_BREAK,
     POOL_FOUL_SCRATCH,
     1,
     POOL_HAND_BEHIND_STRING,
     POOL_ASK_EIGHT_ON_BREAK},
    {"a stripe onto a solid on an open table", OPEN, {3}, {12, BALL(3)}, POOL_PLAYS_ON},
    {"the 8 first on an open table",
     OPEN,
     {3},
     {8, BALL(3)},
     POOL_FOULED,
     POOL_FOUL_WRONG_BALL,
     1,
     POOL_HAND_ANYWHERE},
    {"the wrong pocket", ON_SOLIDS, {3, 4}, {3, BALL(3)}, POOL_UNCALLED, .turn = 1},
    {"the other player's ball called", ON_SOLIDS, {12}, {3, BALL(12)}, POOL_UNCALLED, .turn = 1},
    {"a safety that pots", ON_SOLIDS, {0}, {3, BALL(3)}, POOL_SAFETY, .turn = 1},
    {"a miss", ON_SOLIDS, {3}, {3, .rail_after_hit = true}, POOL_MISSED, .turn = 1},
    {"no rail", ON_SOLIDS, {3}, {3, 0, CUE}, POOL_FOULED, POOL_FOUL_NO_RAIL, 1, POOL_HAND_ANYWHERE},
    {"no hit", ON_SOLIDS, {3}, {0}, POOL_FOULED, POOL_FOUL_NO_HIT, 1, POOL_HAND_ANYWHERE},
    {"a stripe first",
     ON_SOLIDS,
     {3},
     {12, BALL(3)},
     POOL_FOULED,
     POOL_FOUL_WRONG_BALL,
     1,
     POOL_HAND_ANYWHERE},
    {"a scratch", ON_SOLIDS, {3}, {3, BALL(3) | CUE}, POOL_FOULED, POOL_FOUL_SCRATCH, 1, POOL_HAND_ANYWHERE},
    {"straight at a ball behind the string",
     FROM_BEHIND_STRING,
     {3},
     {3, BALL(3)},
     POOL_FOULED,
     POOL_FOUL_BEHIND_STRING,
     1,
     POOL_HAND_ANYWHERE},
    {"out and back to it", FROM_BEHIND_STRING, {3}, {3, BALL(3), .crossed_string = true}, POOL_PLAYS_ON},
    {"the 8 early", ON_SOLIDS, {3}, {3, BALL(3) | BALL(8)}, POOL_LOST_EIGHT_EARLY, .turn = 1},
    {"the 8 as called", ON_EIGHT, {8}, {8, BALL(8)}, POOL_WON},
    {"the 8 elsewhere", ON_EIGHT, {8, 2}, {8, BALL(8)}, POOL_LOST_EIGHT_UNCALLED, .turn = 1},
    {"the 8 and a scratch", ON_EIGHT, {8}, {8, BALL(8) | CUE}, POOL_LOST_EIGHT_ON_FOUL, POOL_FOUL_SCRATCH, 1},
    {"a scratch on the 8 that stays up",
     ON_EIGHT,
     {8},
     {8, CUE},
     POOL_FOULED,
     POOL_FOUL_SCRATCH,
     1,
     POOL_HAND_ANYWHERE},
    {"a third foul, which is no loss here",
     ON_TWO_FOULS,
     {3},
     {0},
     POOL_FOULED,
     POOL_FOUL_NO_HIT,
     1,
     POOL_HAND_ANYWHERE},
};

static const rule NINE_BALL[] = {
    {"the 9 on the break", BREAK, {0}, {1, BALL(9)}, POOL_WON},
    {"a weak break", BREAK, {0}, {1, 0, BALL(2)}, POOL_FOULED, POOL_FOUL_WEAK_BREAK, 1, POOL_HAND_ANYWHERE},
    {"any ball off the lowest", OPEN, {0}, {1, BALL(6)}, POOL_PLAYS_ON},
    {"not the lowest", OPEN, {0}, {2, BALL(9)}, POOL_FOULED, POOL_FOUL_WRONG_BALL, 1, POOL_HAND_ANYWHERE},
    {"a combination on the 9", OPEN, {0}, {1, BALL(9)}, POOL_WON},
    {"a push-out",
     AFTER_BREAK,
     {.push_out = true},
     {0, BALL(9)},
     POOL_PUSHED_OUT,
     .turn = 1,
     .question = POOL_ASK_PUSH_OUT},
    {"a scratch on a push-out",
     AFTER_BREAK,
     {.push_out = true},
     {0, CUE},
     POOL_FOULED,
     POOL_FOUL_SCRATCH,
     1,
     POOL_HAND_ANYWHERE},
    {"a push-out too late",
     OPEN,
     {.push_out = true},
     {0},
     POOL_FOULED,
     POOL_FOUL_NO_HIT,
     1,
     POOL_HAND_ANYWHERE},
    {"a third foul", ON_TWO_FOULS, {0}, {0}, POOL_LOST_THREE_FOULS, POOL_FOUL_NO_HIT, 1},
};

static pool_verdict judge(pool_rack *rack, pool_call call, pool_sighting seen) {
    pool_shot shot;
    pool_rack_strike(rack, (pool_stroke){0}, &shot);
    return pool_judge(rack, call, &seen, &shot);
}

static void check_rules(pool_variant game, const rule *rules, size_t count) {
    for (const rule *row = rules; row < rules + count; row++) {
        pool_rack rack = rack_in(game, row->now);
        pool_verdict verdict = judge(&rack, row->call, row->seen);
        bool over = row->result >= POOL_WON;
        pool_ball_set needed = CUE | BALL(game == POOL_NINE_BALL ? 9 : 8);
        if (verdict.result != row->result || verdict.foul != row->foul ||
            (over ? rack.winner : rack.turn) != row->turn || rack.hand != row->hand ||
            rack.question != row->question || (!over && (rack.on_table & needed) != needed))
            fail_msg("%s: %s", row->name, pool_explain(verdict).text);
        assert_int_equal(strlen(pool_explain(verdict).text) == 0, row->result == POOL_PLAYS_ON);
    }
}

TEST(eight_ball_is_judged_by_the_rules) { check_rules(POOL_EIGHT_BALL, EIGHT_BALL, NF_COUNT(EIGHT_BALL)); }
TEST(nine_ball_is_judged_by_the_rules) { check_rules(POOL_NINE_BALL, NINE_BALL, NF_COUNT(NINE_BALL)); }

TEST(the_first_called_pot_after_the_break_settles_the_groups) {
    pool_rack rack = rack_in(POOL_EIGHT_BALL, BREAK);
    judge(&rack, (pool_call){3}, (pool_sighting){1, BALL(3)});
    assert_int_equal(rack.groups[0], 0);
    assert_true(judge(&rack, (pool_call){12}, (pool_sighting){12, BALL(12) | BALL(2)}).took_group);
    assert_int_equal(rack.groups[0], POOL_STRIPES);
    assert_int_equal(rack.groups[1], POOL_SOLIDS);
}

TEST(a_second_foul_warns_and_a_fair_shot_forgives) {
    pool_rack rack = rack_in(POOL_NINE_BALL, OPEN);
    rack.fouls[0] = 1;
    assert_string_equal(pool_explain(judge(&rack, (pool_call){0}, (pool_sighting){4, BALL(4)})).text,
                        "Foul: the 4 was hit first. One more foul loses the rack.");
    rack.turn = 0;
    judge(&rack, (pool_call){0}, (pool_sighting){1, BALL(1)});
    assert_int_equal(rack.fouls[0], 0);
}

TEST(answers_rerack_or_hand_back) {
    pool_rack rack = rack_in(POOL_EIGHT_BALL, BREAK);
    judge(&rack, (pool_call){0}, (pool_sighting){1});
    pool_give_answer(&rack, POOL_HAND_BACK);
    assert_true(rack.breaking && rack.turn == 0 && rack.question == POOL_ASK_NOTHING);
    rack = rack_in(POOL_NINE_BALL, AFTER_BREAK);
    judge(&rack, (pool_call){.push_out = true}, (pool_sighting){0});
    assert_false(pool_may_answer(&rack, POOL_BREAK_AGAIN));
    pool_give_answer(&rack, POOL_HAND_BACK);
    assert_true(!rack.breaking && rack.turn == 0 && !rack.may_push_out);
}

TEST(a_ball_frozen_to_a_rail_is_not_driven_to_it) {
    for (uint32_t frozen = 0; frozen < 2; frozen++) {
        pool_rack rack = rack_in(POOL_NINE_BALL, OPEN);
        rack.places[1] = (pool_vec){-0.6, POOL_HALF_WIDTH - POOL_BALL_RADIUS - (frozen ? 0 : 0.01)};
        rack.places[POOL_CUE_BALL] = (pool_vec){-0.6, 0.4};
        uint32_t work = 0;
        pool_verdict verdict = pool_play(&rack, (pool_stroke){0.25, NF_PI / 2}, (pool_call){0}, &work);
        assert_int_equal(verdict.foul, frozen ? POOL_FOUL_NO_RAIL : POOL_NO_FOUL);
    }
}

TEST(racks_are_regular_and_spotting_finds_room) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        pool_rack rack = pool_rack_new(POOL_EIGHT_BALL, false, 0, seed);
        pool_ball_set corners = 0;
        for (uint32_t ball = 1; ball < POOL_BALLS; ball++)
            corners |= fabs(rack.places[ball].y) > 3.5 * POOL_BALL_RADIUS ? BALL(ball) : 0;
        assert_true(corners & POOL_SOLIDS && corners & POOL_STRIPES);
        assert_near(vec_distance(rack.places[8], (pool_vec){0.635 + 0.09899, 0}), 0, 1e-5);
        pool_rack_spot(&rack, POOL_CUE_BALL, POOL_FOOT_SPOT);
        assert_near(rack.places[POOL_CUE_BALL].x, 0.635 + 2 * 0.09899 + 0.05715, 1e-5);
    }
    assert_near(pool_rack_new(POOL_NINE_BALL, false, 0, 0).places[9].x, POOL_FOOT_SPOT, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_ball_is_judged_by_the_rules),
        cmocka_unit_test(nine_ball_is_judged_by_the_rules),
        cmocka_unit_test(the_first_called_pot_after_the_break_settles_the_groups),
        cmocka_unit_test(a_second_foul_warns_and_a_fair_shot_forgives),
        cmocka_unit_test(answers_rerack_or_hand_back),
        cmocka_unit_test(a_ball_frozen_to_a_rail_is_not_driven_to_it),
        cmocka_unit_test(racks_are_regular_and_spotting_finds_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
