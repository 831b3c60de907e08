// A rack as it is played tick by tick.
#include "support/testing.h"

#include "match/robot.h"

static const pool_grip BREAK = {.power = 1}, TAP = {.power = 0.1f};

static void archive_match(void *match, nf_archive *archive) { pool_match_serialize(match, archive); }

static void order(pool_match *match, pool_order given) {
    pool_match_obey(match, given, true);
    pool_match_tick(match);
}

static void wait_for_rest(pool_match *match) {
    while (match->phase > POOL_ASKING && match->phase != POOL_OVER) pool_match_tick(match);
}

static void shoot(pool_match *match, pool_grip grip) {
    order(match, (pool_order){POOL_SHOOT, grip});
    while (match->phase == POOL_STRIKING) pool_match_tick(match);
}

static void assert_same_balls(const pool_rack *got, const pool_rack *want) {
    assert_int_equal(got->on_table, want->on_table);
    assert_memory_equal(got->places, want->places, sizeof want->places);
}

static pool_match *started(pool_match *match, pool_variant game) {
    pool_match_start(match, game, false, 0, 1);
    return match;
}

static pool_match one, other;

TEST(nothing_but_a_skip_is_obeyed_while_a_ball_moves) {
    shoot(started(&one, POOL_PRACTICE), BREAK);
    uint64_t before = nf_archive_hash(archive_match, &one);
    for (pool_verb verb = POOL_WAIT; verb < POOL_VERBS; verb++)
        if (verb != POOL_SKIP) pool_match_obey(&one, (pool_order){verb, TAP}, true);
    assert_int_equal(nf_archive_hash(archive_match, &one), before);
}

TEST(a_skip_ends_where_waiting_does) {
    shoot(started(&one, POOL_EIGHT_BALL), BREAK);
    other = one;
    wait_for_rest(&one);
    pool_match_obey(&other, (pool_order){POOL_SKIP}, false);
    assert_int_equal(nf_archive_hash(archive_match, &one), nf_archive_hash(archive_match, &other));
}

TEST(a_review_is_slower_and_changes_nothing) {
    shoot(started(&one, POOL_NINE_BALL), BREAK);
    wait_for_rest(&one);
    other = one;
    uint32_t ticks = 0;
    for (order(&one, (pool_order){POOL_REVIEW}); one.phase == POOL_REVIEWING; ticks++) pool_match_tick(&one);
    assert_true(ticks > 3 * one.seconds * NF_TICKS_PER_SECOND);
    assert_same_balls(&one.rack, &other.rack);
    assert_int_equal(one.phase, other.phase);
    assert_int_equal(one.tallies[0].shots, 1);
}

TEST(the_player_who_sits_out_cannot_shoot) {
    pool_match_obey(started(&one, POOL_EIGHT_BALL), (pool_order){POOL_SHOOT, BREAK}, false);
    assert_int_equal(one.phase, POOL_AIMING);
}

TEST(a_ball_in_hand_stays_within_the_players_rights) {
    order(started(&one, POOL_NINE_BALL), (pool_order){POOL_PICK_UP});
    order(&one, (pool_order){.verb = POOL_CARRY, .place = {0.5, 9}});
    assert_near(one.rack.places[0].x, -0.635, 1e-4);
    assert_near(one.rack.places[0].y, 0.635 - 0.028575, 1e-4);
    order(&one, (pool_order){POOL_PUT_DOWN});
    shoot(&one, TAP);
    wait_for_rest(&one);
    assert_int_equal(one.phase, POOL_PLACING);
    assert_int_equal(one.rack.turn, 1);
    other = one;
    order(&one, (pool_order){.verb = POOL_CARRY, .ball = 1, .place = {0, 0}});
    assert_same_balls(&one.rack, &other.rack);
    order(&one, (pool_order){.verb = POOL_CARRY, .place = vec_add(one.rack.places[1], (pool_vec){-0.01, 0})});
    assert_near(vec_distance(one.rack.places[0], one.rack.places[1]), 2 * 0.028575, 1e-4);
}

TEST(practice_moves_any_ball_and_takes_shots_back) {
    order(started(&one, POOL_PRACTICE), (pool_order){POOL_PICK_UP});
    order(&one, (pool_order){.verb = POOL_CARRY, .ball = 5, .place = {-1, 0.3}});
    order(&one, (pool_order){.verb = POOL_CARRY, .ball = 6, .place = POOL_POCKET_LIST[2].centre});
    order(&one, (pool_order){POOL_PUT_DOWN});
    assert_near(one.rack.places[5].y, 0.3, 0);
    assert_int_equal(one.rack.on_table, 0xffff & ~(1 << 6));
    other = one;
    shoot(&one, BREAK);
    wait_for_rest(&one);
    shoot(&one, TAP);
    wait_for_rest(&one);
    order(&one, (pool_order){POOL_UNDO});
    assert_near(one.grip.power, TAP.power, 0);
    order(&one, (pool_order){POOL_UNDO});
    assert_same_balls(&one.rack, &other.rack);
    assert_false(pool_match_allows(&one, POOL_UNDO));
}

TEST(a_contest_has_no_undo) {
    shoot(started(&one, POOL_EIGHT_BALL), BREAK);
    wait_for_rest(&one);
    assert_false(pool_match_allows(&one, POOL_UNDO));
}

// A half-ball hit between ideal balls sends the object ball off at 30 degrees.
TEST(the_forecast_finds_the_ghost_ball_and_the_pocket) {
    pool_rack rack = pool_rack_new(POOL_EIGHT_BALL, true, 0, 1);
    rack.on_table = 1U | 1U << 3;
    rack.places[0] = (pool_vec){0, 0.2};
    rack.places[3] = (pool_vec){0.6, 0.2 + POOL_BALL_RADIUS};
    pool_forecast seen = pool_foresee(&rack, (pool_stroke){.speed = 2});
    assert_int_equal(seen.ball, 3);
    assert_near(seen.approach.points[seen.approach.count - 1].x, 0.6 - sqrt(3) * POOL_BALL_RADIUS, 1e-6);
    assert_near(vec_angle(seen.direction), NF_PI / 6, 1e-6);
    assert_true(POOL_POCKET_LIST[seen.call.pocket].centre.x > 1 &&
                POOL_POCKET_LIST[seen.call.pocket].centre.y > 0);
}

static void assert_saved_whole(pool_match *match) {
    nf_error err;
    nf_bytes saved = nf_archive_save(archive_match, match, &err);
    pool_match_start(&other, POOL_PRACTICE, false, 0, 0);
    assert_ok(nf_archive_load(archive_match, &other, saved.data, saved.size, &err), &err);
    nf_bytes_free(&saved);
    assert_same_balls(&other.rack, &match->rack);
    assert_int_equal(nf_archive_hash(archive_match, &other), nf_archive_hash(archive_match, match));
}

TEST(robots_finish_each_game_by_orders_and_it_can_be_saved_at_any_moment) {
    static pool_robot robot;
    for (pool_variant game = POOL_EIGHT_BALL; game <= POOL_PRACTICE; game++) {
        pool_match_start(&one, game, game == POOL_NINE_BALL, 0, 3);
        robot = (pool_robot){0};
        for (uint32_t ticks = 0; one.phase != POOL_OVER; ticks++) {
            assert_in_range(ticks, 0, 30 * 60 * NF_TICKS_PER_SECOND);
            nf_player_input input;
            pool_order_write(pool_robot_order(&robot, &one, POOL_BOT_NORMAL, 3), &input);
            order(&one, pool_order_read(&input));
            if (ticks % 97 == 0) assert_saved_whole(&one);
        }
        assert_saved_whole(&one);
    }
}

// Loading checks that no ball overlaps another or lies off the table.
TEST(random_orders_keep_the_table_lawful) {
    nf_random dice = nf_random_seeded(1);
    started(&one, POOL_PRACTICE);
    for (uint32_t i = 0; i < 30000; i++) {
        if (one.phase == POOL_OVER || i % 3000 == 0)
            pool_match_start(&one, (pool_variant)nf_random_below(&dice, 3), nf_random_below(&dice, 2), 0, i);
        nf_player_input input = {0};
        for (size_t k = 0; k < NF_COUNT(input.values); k++)
            input.values[k] = nf_random_between(&dice, -1.4f, 1.4f);
        input.values[0] = (float)nf_random_below(&dice, POOL_VERBS);
        input.values[1] = nf_random_between(&dice, -3, POOL_BALLS);
        if (i % 50 == 0) input.values[1 + nf_random_below(&dice, 5)] = i % 100 ? NAN : INFINITY;
        order(&one, pool_order_read(&input));
        if (i % 7 == 0) assert_saved_whole(&one);
    }
}

TEST(a_save_with_overlapping_balls_is_refused) {
    nf_error err;
    started(&one, POOL_EIGHT_BALL)->rack.places[0] = one.rack.places[8];
    nf_bytes saved = nf_archive_save(archive_match, &one, &err);
    assert_false(nf_archive_load(archive_match, &other, saved.data, saved.size, &err));
    assert_contains(err.cause, "overlap");
    nf_bytes_free(&saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_but_a_skip_is_obeyed_while_a_ball_moves),
        cmocka_unit_test(a_skip_ends_where_waiting_does),
        cmocka_unit_test(a_review_is_slower_and_changes_nothing),
        cmocka_unit_test(the_player_who_sits_out_cannot_shoot),
        cmocka_unit_test(a_ball_in_hand_stays_within_the_players_rights),
        cmocka_unit_test(practice_moves_any_ball_and_takes_shots_back),
        cmocka_unit_test(a_contest_has_no_undo),
        cmocka_unit_test(the_forecast_finds_the_ghost_ball_and_the_pocket),
        cmocka_unit_test(robots_finish_each_game_by_orders_and_it_can_be_saved_at_any_moment),
        cmocka_unit_test(random_orders_keep_the_table_lawful),
        cmocka_unit_test(a_save_with_overlapping_balls_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
