// Moving, stars, the rush, the bot and saved states.
#include "support/testing.h"

#include "rules/rules.h"

#include <string.h>

static maze_round begin(maze_plan plan) {
    nf_error err;
    maze_round round = {0};
    assert_ok(maze_round_start(&round, &plan, &err), &err);
    return round;
}

// Three cells by two: a corridor along the top, with a way down from its middle to the bottom row.
static maze_round begin_junction(bool first_person) {
    maze_round round = begin((maze_plan){.recipe = {{3, 2}}, .first_person = first_person});
    memset(round.grid.cells, 0, 6);
    static const uint32_t eastwards[] = {0, 1, 3, 4};
    for (size_t i = 0; i < NF_COUNT(eastwards); i++) maze_open_wall(&round.grid, eastwards[i], MAZE_EAST);
    maze_open_wall(&round.grid, 1, MAZE_SOUTH);
    assert_true(maze_solve(&round.grid, NULL));
    round.gem_count = 0;
    round.runner.facing = MAZE_EAST;
    round.runner.yaw = NF_PIF / 2;
    return round;
}

// Returns the events of all the ticks.
static uint32_t hold(maze_round *round, uint32_t action, uint32_t ticks) {
    uint32_t events = 0;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        nf_player_input input = {.pressed = tick ? 0 : 1u << action};
        nf_action_push(&input, action, 1);
        maze_round_tick(round, &input);
        events |= round->events;
    }
    return events;
}

static void rest(maze_round *round, uint32_t ticks) {
    for (; ticks; ticks--) maze_round_tick(round, &(nf_player_input){0});
}

static void let_bot_play(maze_round *round) {
    for (uint32_t tick = 0; !round->escaped; tick++) {
        assert_true(tick < 30000);
        nf_player_input input = {0};
        maze_bot_play(round, &input);
        maze_round_tick(round, &input);
    }
}

TEST(a_tap_is_one_step_and_a_wall_stops_the_runner) {
    maze_round round = begin_junction(false);
    assert_int_equal(hold(&round, MAZE_DOWN, 30), MAZE_BUMPED);
    hold(&round, MAZE_RIGHT, 1);
    rest(&round, 60);
    assert_int_equal(round.runner.cell, 1);
    assert_int_equal(hold(&round, MAZE_TURN_RIGHT, 60), MAZE_STEPPED | MAZE_BUMPED);
    assert_int_equal(round.runner.cell, 2);
    assert_int_equal(round.steps, 2);
    assert_int_equal(round.marks[1] & MAZE_WALKED, 1 << MAZE_WEST | 1 << MAZE_EAST);
    maze_round_free(&round);
}

TEST(a_turn_pressed_early_is_taken_at_the_junction) {
    maze_round round = begin_junction(false);
    hold(&round, MAZE_RIGHT, 2);
    hold(&round, MAZE_DOWN, 1);
    rest(&round, 60);
    assert_int_equal(round.runner.cell, 4);
    maze_round_free(&round);
}

TEST(a_click_runs_round_corners_to_its_cell) {
    maze_round round = begin_junction(false);
    maze_round_tick(&round, &(nf_player_input){.held = 1 << MAZE_POINT, .values = {[MAZE_POINTER_Y] = 1.2f}});
    rest(&round, 90);
    assert_int_equal(round.runner.cell, 3);
    assert_int_equal(round.steps, 3);
    maze_round_free(&round);
}

TEST(the_map_holds_only_what_has_been_seen) {
    maze_round round = begin_junction(true);
    memset(round.marks, 0, 6);
    while (round.runner.cell == 0) hold(&round, MAZE_UP, 1);
    assert_true(round.marks[2] & round.marks[4] & MAZE_SEEN);
    maze_round_free(&round);
    round = begin(maze_explorer_plan(10, 1));
    assert_false(round.marks[maze_exit(&round.grid)] & MAZE_SEEN);
    maze_round_free(&round);
}

TEST(pushing_into_a_corner_leaves_the_walker_still) {
    maze_round round = begin_junction(true);
    round.runner.yaw = -NF_PIF / 4;
    hold(&round, MAZE_UP, 120);
    nf_vec2 settled = round.runner.offset;
    assert_true(settled.x < -0.2f && settled.y < -0.2f);
    for (uint32_t tick = 0; tick < 600; tick++) {
        hold(&round, MAZE_UP, 1);
        assert_near(nf_vec2_length(nf_vec2_sub(round.runner.offset, settled)), 0, 1e-6);
    }
    maze_round_free(&round);
}

static nf_player_input random_input(nf_random *random, nf_player_input input) {
    input.pressed = 0;
    if (nf_random_below(random, 8)) return input;
    uint32_t before = input.held;
    nf_action_push(&input, nf_random_below(random, MAZE_POINT + 1), (float)nf_random_below(random, 2));
    input.pressed = input.held & ~before;
    if (!nf_random_below(random, 30)) input.pressed |= 1u << (MAZE_SWITCH_VIEW + nf_random_below(random, 3));
    input.look.x = nf_random_between(random, -20, 20);
    for (uint32_t i = 0; i < 2; i++) input.values[i] = nf_random_between(random, -4, 4);
    return input;
}

TEST(random_input_never_enters_a_wall) {
    const float face = 0.5f - MAZE_WALL_THICKNESS / 2;
    for (uint32_t seed = 0; seed < 20; seed++) {
        maze_round round = begin((maze_plan){{{12, 12}, MAZE_KRUSKAL, 40, seed}});
        nf_random random = nf_random_seeded(seed);
        nf_player_input input = {0};
        for (uint32_t tick = 0; tick < 5000; tick++) {
            input = random_input(&random, input);
            maze_round_tick(&round, &input);
            nf_vec2 at = round.runner.offset;
            assert_true(fabsf(at.x) < face || fabsf(at.y) < face);
            for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++)
                assert_true(nf_vec2_dot(at, maze_side_vector(side)) <=
                            (maze_is_open(&round.grid, round.runner.cell, side) ? 0.5f : face));
        }
        assert_true(round.steps > 20);
        maze_round_free(&round);
    }
}

TEST(the_bot_wins_three_stars_in_both_views) {
    for (uint32_t seed = 0; seed < 240; seed++) {
        maze_round round =
            begin((seed % 2 ? maze_explorer_plan : maze_journey_plan)(1 + seed / 2 % 12, seed));
        let_bot_play(&round);
        assert_int_equal(maze_stars(&round), 3);
        assert_int_equal(round.steps, round.tour_steps);
        maze_round_free(&round);
    }
}

TEST(the_bot_wins_the_smallest_mazes_after_watching_them_carved) {
    for (uint32_t i = 0; i < 128; i++) {
        maze_round round =
            begin((maze_plan){.recipe = {{1 + i % 4, 1 + i / 4 % 4}, (maze_algorithm)(i / 16 % 4), 50, i},
                              .first_person = i >= 64,
                              .shows_carving = true});
        let_bot_play(&round);
        assert_int_equal(maze_gems_taken(&round), round.gem_count);
        maze_round_free(&round);
    }
}

TEST(dawdling_hints_and_the_solution_cost_stars) {
    static const struct {
        uint32_t action, presses, rest_ticks, stars;
    } rows[] = {
        {MAZE_HINT, 1, 0, 3}, {MAZE_HINT, 20, 0, 2}, {MAZE_HINT, 0, 3600, 2}, {MAZE_SOLUTION, 2, 0, 1}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        maze_round round = begin(maze_journey_plan(2, 1));
        for (uint32_t press = 0; press < rows[i].presses; press++) hold(&round, rows[i].action, 1);
        rest(&round, rows[i].rest_ticks);
        let_bot_play(&round);
        assert_int_equal(maze_stars(&round), rows[i].stars);
        maze_round_free(&round);
    }
}

TEST(levels_grow) {
    maze_plan (*const modes[])(uint32_t, uint64_t) = {maze_journey_plan, maze_explorer_plan, maze_rush_plan};
    for (size_t mode = 0; mode < NF_COUNT(modes); mode++)
        for (uint32_t level = 2; level <= MAZE_MAX_LEVEL; level++) {
            maze_recipe before = modes[mode](level - 1, 0).recipe, now = modes[mode](level, 0).recipe;
            assert_true(now.size.width * now.size.height > before.size.width * before.size.height);
            assert_true(maze_check_recipe(&now, NULL));
        }
}

TEST(a_rush_ends_after_25_idle_seconds_and_even_for_the_bot) {
    for (uint32_t is_bot = 0; is_bot < 2; is_bot++) {
        maze_rush rush;
        maze_round round = {0};
        assert_true(maze_rush_start(&rush, &round, 1, NULL));
        uint32_t ticks = 0;
        for (; rush.ticks_left && ticks < 200000; ticks++) {
            nf_player_input input = {0};
            if (is_bot) maze_bot_play(&round, &input);
            maze_rush_tick(&rush, &round, &input);
        }
        assert_int_equal(rush.ticks_left, 0);
        assert_true(is_bot ? rush.escapes >= 15 : ticks == 25 * 60);
        maze_round_free(&round);
    }
}

static void serialize(void *round, nf_archive *archive) { maze_round_serialize(round, archive); }

TEST(a_saved_round_plays_on_alike) {
    for (uint32_t seed = 0; seed < 24; seed++) {
        maze_plan plan = {.recipe = {{14, 9}, (maze_algorithm)(seed % 4), 20, seed},
                          .shows_carving = seed % 3 == 0};
        maze_round round = begin(plan), loaded = begin(plan);
        nf_random random = nf_random_seeded(seed);
        nf_player_input input = {0};
        for (uint32_t tick = 0; tick < 2000; tick++) {
            if (tick == 40 * seed) {
                nf_error err;
                nf_bytes bytes = nf_archive_save(serialize, &round, NULL);
                assert_ok(nf_archive_load(serialize, &loaded, bytes.data, bytes.size, &err), &err);
                nf_bytes_free(&bytes);
            }
            input = random_input(&random, input);
            maze_round_tick(&round, &input);
            if (tick >= 40 * seed) maze_round_tick(&loaded, &input);
        }
        assert_int_equal(nf_archive_hash(serialize, &round), nf_archive_hash(serialize, &loaded));
        assert_memory_equal(round.grid.cells, loaded.grid.cells, maze_cell_count(&round.grid));
        maze_round_free(&round);
        maze_round_free(&loaded);
    }
}

TEST(a_save_with_any_byte_changed_is_refused_or_can_be_played) {
    maze_plan plan = {{.size = {6, 5}, .seed = 2}};
    maze_round round = begin(plan);
    hold(&round, MAZE_DOWN, 20);
    nf_bytes bytes = nf_archive_save(serialize, &round, NULL);
    uint32_t refused = 0;
    for (size_t i = 0; i < 2 * bytes.size; i++) {
        uint8_t change = i % 2 ? 0xFF : 0x01;
        bytes.data[i / 2] ^= change;
        assert_true(maze_round_start(&round, &plan, NULL));
        if (nf_archive_load(serialize, &round, bytes.data, bytes.size, NULL))
            for (uint32_t action = 0; action <= MAZE_SOLUTION; action++) hold(&round, action, 15);
        else
            refused++;
        assert_true(round.runner.cell < maze_cell_count(&round.grid));
        bytes.data[i / 2] ^= change;
    }
    assert_true(refused > 20);
    nf_bytes_free(&bytes);
    maze_round_free(&round);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_is_one_step_and_a_wall_stops_the_runner),
        cmocka_unit_test(a_turn_pressed_early_is_taken_at_the_junction),
        cmocka_unit_test(a_click_runs_round_corners_to_its_cell),
        cmocka_unit_test(the_map_holds_only_what_has_been_seen),
        cmocka_unit_test(pushing_into_a_corner_leaves_the_walker_still),
        cmocka_unit_test(random_input_never_enters_a_wall),
        cmocka_unit_test(the_bot_wins_three_stars_in_both_views),
        cmocka_unit_test(the_bot_wins_the_smallest_mazes_after_watching_them_carved),
        cmocka_unit_test(dawdling_hints_and_the_solution_cost_stars),
        cmocka_unit_test(levels_grow),
        cmocka_unit_test(a_rush_ends_after_25_idle_seconds_and_even_for_the_bot),
        cmocka_unit_test(a_saved_round_plays_on_alike),
        cmocka_unit_test(a_save_with_any_byte_changed_is_refused_or_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
