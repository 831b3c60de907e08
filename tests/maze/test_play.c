// Whole games through the shell, with a player's keys and mouse.
#include "support/seat.h"

#include "game.h"
#include "maze.h"

static const maze_data *data_of(const seat *s) { return nf_shell_game(s->shell)->data; }

// Holds the arrow key that the bot would, until `done` mazes of a rush are behind or the round is over.
static void run_with_keys(seat *s, uint32_t done) {
    static const nf_key keys[] = {NF_KEY_UP, NF_KEY_RIGHT, NF_KEY_DOWN, NF_KEY_LEFT};
    for (uint32_t tick = 0; nf_shell_screen(s->shell) == NF_SCREEN_PLAY && data_of(s)->rush.escapes < done;
         tick++) {
        assert_true(tick < 10000);
        nf_player_input wish = {0};
        maze_bot_play(&data_of(s)->round, &wish);
        for (uint32_t i = 0; i < NF_COUNT(keys); i++)
            if (nf_action_held(&wish, i) != s->input.keys[keys[i]].down)
                nf_input_apply(
                    &s->input,
                    &(nf_event){.kind = NF_EVENT_KEY, .key = keys[i], .down = nf_action_held(&wish, i)});
        seat_wait(s, 1);
    }
    for (uint32_t i = 0; i < NF_COUNT(keys); i++)
        nf_input_apply(&s->input, &(nf_event){NF_EVENT_KEY, keys[i]});
}

static void escape(seat *s) {
    run_with_keys(s, UINT32_MAX);
    assert_int_equal(nf_shell_screen(s->shell), NF_SCREEN_OVER);
    seat_wait(s, 120);
}

TEST(a_journey_keeps_its_level_its_stars_and_its_unaided_times) {
    seat s = {0};
    seat_open(&s, &maze_game, "journey");
    seat_choose(&s, "Journey", "Enter");
    escape(&s);
    seat_choose(&s, "Next level", "Enter F3");
    escape(&s);
    seat_close(&s);
    nf_bytes scores = nf_file_read(scratch_path("journey/maze/scores.json").text, NULL);
    assert_contains((char *)scores.data, "Level 1");
    assert_null(strstr((char *)scores.data, "Level 2"));
    nf_bytes_free(&scores);
    seat_open(&s, &maze_game, "journey");
    seat_choose(&s, "Continue", "Enter");
    assert_int_equal(data_of(&s)->round.plan.level, 3);
    assert_int_equal(data_of(&s)->earlier_stars, 3 + 1);
    seat_close(&s);
    assert_string_equal(s.warnings, "");
}

TEST(a_rush_is_left_and_taken_up_where_it_was) {
    seat s = {0};
    seat_open(&s, &maze_game, "rush");
    seat_choose(&s, "Rush", "Enter");
    run_with_keys(&s, 2);
    seat_tap(&s, "Tab H");
    seat_hold(&s, NF_KEY_UP, 40);
    nf_game_result left = seat_close(&s);
    assert_true(left.score >= 1000);
    seat_open(&s, &maze_game, "rush");
    seat_choose(&s, "Continue", "Enter");
    assert_true(data_of(&s)->round.first_person);
    assert_int_equal(seat_close(&s).state_hash, left.state_hash);
    assert_string_equal(s.warnings, "");
}

TEST(the_menu_makes_a_maze_and_carves_it) {
    seat s = {0};
    seat_open(&s, &maze_game, "custom");
    seat_choose(&s, "Make a maze", "Enter");
    seat_choose(&s, "Width", "Left Left");
    seat_choose(&s, "Algorithm", "Right Right");
    seat_choose(&s, "Watch it being carved", "Right");
    seat_choose(&s, "Start", "Enter");
    seat_wait(&s, 60);
    const maze_round *round = &data_of(&s)->round;
    assert_true(round->carving && round->grid.width == 23 && round->plan.recipe.algorithm == MAZE_KRUSKAL);
    seat_tap(&s, "Tab");
    assert_false(round->carving || round->first_person || round->ticks);
    escape(&s);
    assert_int_equal(seat_close(&s).outcome, NF_WON);
}

TEST(p_pauses_and_spoils_nothing_unless_the_player_has_bound_it) {
    static const struct {
        const char *bindings, *key;
        nf_screen screen;
        bool saw_solution;
    } rows[] = {{"", "P", NF_SCREEN_PAUSE, false},
                {"", "P P", NF_SCREEN_PLAY, false},
                {"", "F3", NF_SCREEN_PLAY, true},
                {"\"solution\": \"P|K\"", "P", NF_SCREEN_PLAY, true},
                {"\"overview\": \"P\"", "P", NF_SCREEN_PLAY, false},
                {"\"overview\": \"F3\"", "F3", NF_SCREEN_PLAY, false}};
    assert_true(nf_folder_make(scratch_path("letter/maze").text, NULL));
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[128];
        snprintf(text, sizeof text, "{\"version\": 1, \"player_1\": {%s}}", rows[i].bindings);
        scratch_file("letter/maze/settings.json", text, strlen(text));
        seat s = {0};
        seat_open(&s, &maze_game, "letter");
        seat_choose(&s, "Journey", "Enter");
        if (i) seat_choose(&s, "New game", "Enter");
        seat_tap(&s, rows[i].key);
        assert_int_equal(nf_shell_screen(s.shell), rows[i].screen);
        assert_int_equal(data_of(&s)->round.saw_solution, rows[i].saw_solution);
        seat_close(&s);
    }
}

// Stands for a later release, whose generators give another maze for the same seed.
static bool make_another_maze(const nf_game_setup *setup, nf_bytes *level, nf_error *err) {
    nf_game_setup other = *setup;
    other.seed++;
    return maze_game.make_level(&other, level, err);
}

TEST(a_save_and_a_replay_hold_their_cells) {
    test_path replay = scratch_path("cells.replay");
    seat s = {.options.record = replay.text};
    seat_open(&s, &maze_game, "cells");
    seat_choose(&s, "Journey", "Enter");
    seat_hold(&s, NF_KEY_DOWN, 30);
    seat_hold(&s, NF_KEY_RIGHT, 30);
    uint8_t cells[11 * 6];
    memcpy(cells, data_of(&s)->round.grid.cells, sizeof cells);
    seat_close(&s);
    nf_game_desc later = maze_game;
    later.make_level = make_another_maze;
    for (uint32_t replays = 0; replays < 2; replays++) {
        s.options = (nf_options){.replay = replays ? replay.text : NULL};
        seat_open(&s, &later, "cells");
        if (replays)
            seat_wait(&s, 60);
        else
            seat_choose(&s, "Continue", "Enter");
        assert_memory_equal(data_of(&s)->round.grid.cells, cells, sizeof cells);
        seat_close(&s);
        assert_string_equal(s.warnings, "");
    }
}

TEST(a_stored_maze_with_no_way_out_is_refused) {
    nf_error err;
    nf_bytes stored = maze_plan_store(maze_journey_plan(1, 5), &err);
    stored.data[stored.size - 2] = stored.data[stored.size - 3] = stored.data[stored.size - 4] = 0;
    maze_plan plan;
    maze_round round = {0};
    assert_ok(maze_plan_restore(&plan, stored, &err), &err);
    assert_false(maze_round_start(&round, &plan, &err));
    assert_contains(err.cause, "no way out");
    assert_false(maze_plan_restore(&plan, (nf_bytes){stored.data, stored.size - 1}, &err));
    maze_round_free(&round);
    nf_bytes_free(&stored);
}

TEST(a_rush_that_cannot_go_on_is_not_saved) {
    seat s = {0};
    seat_open(&s, &maze_game, "doomed");
    seat_choose(&s, "Rush", "Enter F5");
    seat_wait(&s, data_of(&s)->rush.ticks_left - 3);
    seat_tap(&s, "F5");
    seat_close(&s);
    seat_open(&s, &maze_game, "doomed");
    seat_choose(&s, "Continue", "Enter");
    assert_int_equal(seat_close(&s).ticks, 0);
}

TEST(a_damaged_save_is_kept_aside_and_reported) {
    assert_true(nf_folder_make(scratch_path("damaged/maze").text, NULL));
    scratch_file("damaged/maze/journey.save", "NFSAVED\n", 8);
    seat s = {0};
    seat_open(&s, &maze_game, "damaged");
    assert_contains(s.warnings, "journey.save.damaged-1");
    seat_choose(&s, "Journey", "Enter");
    assert_int_equal(data_of(&s)->round.plan.level, 1);
    seat_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journey_keeps_its_level_its_stars_and_its_unaided_times),
        cmocka_unit_test(a_rush_is_left_and_taken_up_where_it_was),
        cmocka_unit_test(the_menu_makes_a_maze_and_carves_it),
        cmocka_unit_test(p_pauses_and_spoils_nothing_unless_the_player_has_bound_it),
        cmocka_unit_test(a_save_and_a_replay_hold_their_cells),
        cmocka_unit_test(a_stored_maze_with_no_way_out_is_refused),
        cmocka_unit_test(a_rush_that_cannot_go_on_is_not_saved),
        cmocka_unit_test(a_damaged_save_is_kept_aside_and_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
