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
                nf_input_apply(&s->input,
                               &(nf_event){NF_EVENT_KEY, keys[i], .down = nf_action_held(&wish, i)});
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
    seat_choose(&s, "Next level", "Enter P");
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
        cmocka_unit_test(a_damaged_save_is_kept_aside_and_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
