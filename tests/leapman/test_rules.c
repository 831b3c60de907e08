#include "support/testing.h"

#include "rules/shaft.h"

#include <stdlib.h>

enum { MIDDLE = LEAP_SHAFT_WIDTH / 2, LEDGE_Y = 600 * LEAP_PIXEL };

// Players just above the only platform. The view does not sink for LEAP_READY_TICKS.
static leap_world over(leap_kind kind, uint32_t players, int32_t life) {
    leap_world world;
    leap_start(&world, (leap_setup){.seed = 1,
                                    .difficulty = NF_NORMAL,
                                    .players = players,
                                    .floors = LEAP_FLOORS,
                                    .rivals = players == 2});
    world.platforms[0] = world.route = (leap_platform){99, kind, MIDDLE, LEDGE_Y};
    world.route.kind = LEAP_BOTTOM;
    world.platform_count = 1;
    for (uint32_t i = 0; i < players; i++) {
        world.players[i].y = LEDGE_Y - 1;
        world.players[i].life = life;
    }
    return world;
}

static void play(leap_world *world, int32_t ticks, int32_t first, int32_t second) {
    for (; ticks; ticks--) leap_tick(world, (leap_input){{first, second}});
}

TEST(each_kind_of_platform_does_its_work) {
    static const struct {
        const char *name;
        leap_kind kind;
        int32_t ticks, life, moved_pixels;
        bool standing;
    } rows[] = {
        {"plain heals once", LEAP_PLAIN, 60, 8, 0, true},
        {"a spring heals once, however often it throws", LEAP_SPRING, 85, 8, 0, false},
        {"a belt carries left", LEAP_SLIDE_LEFT, 21, 8, -50, true},
        {"a belt carries right", LEAP_SLIDE_RIGHT, 21, 8, 50, true},
        {"a crumbling one holds at first", LEAP_CRUMBLING, 30, 8, 0, true},
        {"and then gives way", LEAP_CRUMBLING, 40, 8, 0, false},
        {"spikes take five", LEAP_SPIKED, 70, 2, 0, true},
        {"and more from one who stays", LEAP_SPIKED, 80, 0, 0, true},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        leap_world world = over(rows[i].kind, 1, 7);
        play(&world, rows[i].ticks, 0, 0);
        const leap_player *got = world.players;
        if (got->life != rows[i].life || got->x != MIDDLE + rows[i].moved_pixels * LEAP_PIXEL ||
            got->standing != rows[i].standing)
            fail_msg("%s: life %d, x %d, standing %d", rows[i].name, got->life, got->x, got->standing);
    }
}

TEST(the_ceiling_hurts_and_drops_a_player_into_the_pit) {
    leap_world world = over(LEAP_PLAIN, 1, LEAP_FULL_LIFE);
    while (!(world.players[0].events & LEAP_HIT_CEILING)) play(&world, 1, 0, 0);
    assert_int_equal(world.players[0].life, 7);
    play(&world, 120, 0, 0);
    assert_int_equal(world.players[0].fate, LEAP_FELL);
    assert_int_equal(leap_outcome(&world, 0), NF_LOST);
}

TEST(the_tenth_gem_gives_a_bubble_that_takes_one_hit) {
    leap_world world = over(LEAP_PLAIN, 1, LEAP_FULL_LIFE);
    world.platforms[0].has_gem = true;
    world.platforms[0].gem_x = MIDDLE;
    world.players[0].gems = 9;
    play(&world, 5, 0, 0);
    assert_true(world.players[0].has_bubble && world.players[0].gems == 10);
    world.platforms[0].kind = LEAP_SPIKED;
    play(&world, 5, 0, 0);
    assert_true(!world.players[0].has_bubble && world.players[0].life == LEAP_FULL_LIFE);
}

TEST(a_runner_pushes_a_stander_and_two_runners_hold) {
    leap_world world = over(LEAP_PLAIN, 2, LEAP_FULL_LIFE), even = world;
    play(&world, 28, -1, 0);
    assert_true(world.players[0].standing && !world.players[1].standing);
    play(&even, 60, -1, 1);
    assert_int_equal(even.players[0].x, MIDDLE + LEAP_BODY_HALF);
    assert_int_equal(even.players[1].x, MIDDLE - LEAP_BODY_HALF);
}

TEST(rivals_who_die_at_once_draw) {
    leap_world world = over(LEAP_SPIKED, 2, 5), uneven = world;
    uneven.players[1].life = 6;
    play(&world, 1, 0, 0);
    assert_true(leap_is_decided(&world));
    assert_int_equal(leap_outcome(&world, 0), NF_UNFINISHED);
    play(&uneven, LEAP_ENDING_TICKS, 0, 0); // Long enough for a second hit, were it not over.
    assert_int_equal(leap_outcome(&uneven, 1), NF_WON);
}

TEST(a_fallen_friend_is_back_at_the_next_milestone) {
    leap_world world = over(LEAP_PLAIN, 2, LEAP_FULL_LIFE);
    world.setup.rivals = false;
    world.players[1].fate = LEAP_FELL;
    play(&world, 1, 0, 0);
    assert_false(leap_is_decided(&world));
    assert_int_equal(world.players[1].fate, LEAP_FELL);
    world.platforms[0] = (leap_platform){100, LEAP_PLAIN, MIDDLE, leap_floor_y(10)};
    world.players[0].y = leap_floor_y(10) - 1;
    world.scroll = leap_floor_y(9);
    play(&world, 1, 0, 0);
    assert_true(world.players[1].fate == LEAP_PLAYING && world.players[1].life == 6);
}

TEST(a_key_held_from_the_start_leads_to_a_safe_platform) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        leap_world world;
        leap_start(&world, (leap_setup){seed, NF_HARD, 1, LEAP_FLOORS});
        play(&world, 2 * LEAP_READY_TICKS, seed % 2 ? 1 : -1, 0);
        assert_true(world.players[0].standing && world.players[0].life == LEAP_FULL_LIFE);
    }
}

TEST(deeper_is_faster_and_less_plain) {
    uint32_t counts[2][LEAP_BOTTOM + 1] = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        leap_world world;
        leap_start(&world, (leap_setup){seed, NF_NORMAL, 1, LEAP_FLOORS});
        while (world.route.kind != LEAP_BOTTOM) {
            uint32_t made = world.made;
            world.scroll += 50 * LEAP_PIXEL;
            leap_shaft_advance(&world);
            for (const leap_platform *one = world.platforms; one < world.platforms + world.platform_count;
                 one++)
                counts[leap_floor_at(one->y) >= 50][one->kind] += one->number > made;
        }
    }
    for (leap_kind kind = LEAP_PLAIN; kind < LEAP_BOTTOM; kind++) assert_true(counts[0][kind] > 100);
    assert_true(counts[1][LEAP_PLAIN] < counts[0][LEAP_PLAIN]);
    assert_true(counts[1][LEAP_SPIKED] > counts[0][LEAP_SPIKED]);
    for (int32_t floor = 0; floor < LEAP_ABYSS_FLOORS; floor++) {
        int32_t y = leap_floor_y(floor), normal = leap_scroll_speed(NF_NORMAL, y);
        assert_true(leap_scroll_speed(NF_EASY, y) < normal && normal < leap_scroll_speed(NF_HARD, y));
        assert_true(normal <= leap_scroll_speed(NF_NORMAL, y + LEAP_FLOOR_HEIGHT));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_platform_does_its_work),
        cmocka_unit_test(the_ceiling_hurts_and_drops_a_player_into_the_pit),
        cmocka_unit_test(the_tenth_gem_gives_a_bubble_that_takes_one_hit),
        cmocka_unit_test(a_runner_pushes_a_stander_and_two_runners_hold),
        cmocka_unit_test(rivals_who_die_at_once_draw),
        cmocka_unit_test(a_fallen_friend_is_back_at_the_next_milestone),
        cmocka_unit_test(a_key_held_from_the_start_leads_to_a_safe_platform),
        cmocka_unit_test(deeper_is_faster_and_less_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
