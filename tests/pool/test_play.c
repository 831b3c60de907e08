// The keys, the mouse and the gamepad, through the shell.
#include "table.h"

#define DEGREE (NF_PI / 180)

static void pad_button(seat *s, nf_pad_button button, uint32_t ticks) {
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_PAD_BUTTON, .pad_button = button, .down = true});
    seat_wait(s, ticks);
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_PAD_BUTTON, .pad_button = button});
    seat_wait(s, 1);
}

static void pad_axis(seat *s, nf_pad_axis axis, float value, uint32_t ticks) {
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_PAD_AXIS, .axis = axis, .value = value});
    seat_wait(s, ticks);
    nf_input_apply(&s->input, &(nf_event){.kind = NF_EVENT_PAD_AXIS, .axis = axis});
}

static void drag(seat *s, nf_mouse_button button, nf_vec2 from, nf_vec2 to) {
    seat_point(s, from);
    seat_press(s, button, true);
    seat_point(s, to);
    seat_press(s, button, false);
}

// Nothing is drawn here, so the camera is moved by hand.
static nf_vec2 on_screen(const seat *s, pool_vec place) {
    nf_game game = *nf_shell_game(s->shell);
    game.delta = 10;
    pool_camera_move(&game, table_match(s)->grip.heading, 0);
    nf_vec2 point;
    assert_true(pool_camera_project(&game, pool_to_world(place, POOL_BALL_RADIUS), &point));
    return point;
}

static void click(seat *s, pool_vec place) {
    drag(s, NF_MOUSE_LEFT, on_screen(s, place), on_screen(s, place));
}

TEST(keys_set_the_whole_stroke_and_play_it) {
    seat s = {0};
    table_open(&s, "keys", "Practice");
    const pool_match *match = table_match(&s);
    pool_grip first = match->grip;
    seat_hold(&s, NF_KEY_LEFT, 30);
    assert_true(match->grip.heading > first.heading + 2 * DEGREE);
    seat_hold(&s, NF_KEY_DOWN, 30);
    seat_hold(&s, NF_KEY_A, 100);
    seat_hold(&s, NF_KEY_E, 200);
    seat_tap(&s, "Space");
    seat_wait(&s, POOL_STRIKE_TICKS + 1);
    assert_int_equal(match->phase, POOL_PLAYING);
    assert_true(match->struck.power < first.power - 0.1);
    assert_near(match->struck.left, 0.5, 1e-6);
    assert_near(match->struck.elevation, 80 * DEGREE, 0.01);
    seat_tap(&s, "Space Space Space"); // The later ones come too soon to be meant as shots.
    assert_int_equal(match->phase, POOL_AIMING);
    assert_int_equal(match->tallies[0].shots, 1);
    seat_tap(&s, "R");
    assert_int_equal(match->phase, POOL_REVIEWING);
    seat_tap(&s, "Space U");
    assert_near(match->rack.places[0].x, match->before.places[0].x, 0);
    seat_close(&s);
    assert_string_equal(s.warnings, "");
}

TEST(a_fine_step_is_no_more_than_a_hundredth_of_a_degree) {
    seat s = {0};
    table_open(&s, "fine", "Practice");
    double first = table_match(&s)->grip.heading;
    nf_input_apply(&s.input, &(nf_event){.kind = NF_EVENT_KEY, .key = NF_KEY_LEFT_SHIFT, .down = true});
    seat_tap(&s, "Right");
    double step = first - table_match(&s)->grip.heading;
    assert_true(step > 0 && step <= 0.01 * DEGREE);
    seat_close(&s);
}

TEST(a_gamepad_aims_spins_and_shoots) {
    seat s = {0};
    nf_input_apply(&s.input, &(nf_event){.kind = NF_EVENT_PAD_ADDED, .is_gamepad = true});
    table_open(&s, "pad", "Two players");
    const pool_match *match = table_match(&s);
    pool_grip first = match->grip;
    pad_axis(&s, NF_AXIS_LEFT_X, 1, 30);
    pad_axis(&s, NF_AXIS_RIGHT_Y, 1, 10);
    pad_button(&s, NF_PAD_DOWN, 30);
    pad_button(&s, NF_PAD_RIGHT, 10);
    pad_button(&s, NF_PAD_SOUTH, 1);
    table_await_turn(&s);
    assert_int_equal(match->tallies[0].shots, 1);
    assert_true(match->struck.heading < first.heading && match->struck.power < first.power);
    assert_true(match->struck.up < 0 && match->struck.elevation > 0);
    seat_close(&s);
}

TEST(the_mouse_points_the_cue_and_pulls_it_back) {
    seat s = {0};
    table_open(&s, "mouse", "Practice");
    const pool_match *match = table_match(&s);
    const pool_vec cue_ball = {0, -0.2}, one = {0, 0.3};
    table_lay_out(&s, cue_ball, one);
    for (uint32_t view = 0; view < POOL_VIEWS; view++) {
        click(&s, (pool_vec){0.2, 0});
        assert_near(match->grip.heading, 45 * DEGREE, 0.01 * DEGREE);
        seat_tap(&s, "V");
        table_lay_out(&s, cue_ball, one);
    }
    float power = match->grip.power;
    drag(&s, NF_MOUSE_RIGHT, (nf_vec2){600, 300}, (nf_vec2){600, 280});
    assert_int_equal(match->phase, POOL_AIMING);
    assert_near(match->grip.power, power, 0);
    drag(&s, NF_MOUSE_RIGHT, (nf_vec2){600, 300}, (nf_vec2){600, 396});
    table_await_turn(&s);
    assert_near(match->struck.power, 0.4, 1e-3);
    assert_false(pool_set_has(match->rack.on_table, 1));
    seat_close(&s);
}

TEST(a_click_that_skips_calls_no_pocket) {
    seat s = {0};
    table_open(&s, "skip", "Two players");
    seat_tap(&s, "V Space");
    seat_wait(&s, 30);
    click(&s, POOL_POCKET_LIST[4].centre);
    assert_true(pool_match_allows(table_match(&s), POOL_CALL));
    assert_int_equal(table_match(&s)->chosen_pocket, POOL_ANY_POCKET);
    click(&s, POOL_POCKET_LIST[4].centre);
    assert_int_equal(table_match(&s)->chosen_pocket, 4);
    seat_close(&s);
}

TEST(practice_balls_are_dragged) {
    seat s = {0};
    table_open(&s, "drag", "Practice");
    const pool_rack *rack = &table_match(&s)->rack;
    seat_tap(&s, "M");
    drag(&s, NF_MOUSE_LEFT, on_screen(&s, rack->places[8]), on_screen(&s, (pool_vec){-0.4, 0.25}));
    assert_near(vec_distance(rack->places[8], (pool_vec){-0.4, 0.25}), 0, 1e-4);
    seat_close(&s);
}

TEST(a_foul_is_named_and_the_next_player_places_the_ball) {
    seat s = {0};
    table_open(&s, "foul", "Two players");
    table_lay_out(&s, (pool_vec){-0.7, 0}, (pool_vec){1, 0.3});
    table_match(&s)->rack.hand = POOL_HAND_NONE;
    seat_hold(&s, NF_KEY_DOWN, 110);
    seat_tap(&s, "Space");
    table_await_turn(&s);
    assert_string_equal(pool_announcement(table_session(&s)).text,
                        "Foul: the cue ball hit nothing. Player 2 has ball in hand.");
    click(&s, (pool_vec){0.5, -0.3});
    assert_int_equal(table_match(&s)->phase, POOL_AIMING);
    assert_near(vec_distance(table_match(&s)->rack.places[0], (pool_vec){0.5, -0.3}), 0, 1e-4);
    seat_close(&s);
}

TEST(a_weak_break_asks_and_the_keys_answer) {
    seat s = {0};
    table_open(&s, "weak", "Two players");
    seat_hold(&s, NF_KEY_DOWN, 80);
    seat_tap(&s, "Space");
    table_await_turn(&s);
    assert_int_equal(table_match(&s)->phase, POOL_ASKING);
    seat_tap(&s, "Left Enter");
    assert_string_equal(pool_announcement(table_session(&s)).text, "Player 1 breaks.");
    seat_close(&s);
}

TEST(a_match_left_in_mid_shot_goes_on_as_it_would_have) {
    seat stayer = {0}, leaver = {0};
    seat *const both[] = {&stayer, &leaver};
    for (size_t i = 0; i < NF_COUNT(both); i++) {
        table_open(both[i], i ? "leaver" : "stayer", "Play the computer");
        seat_tap(both[i], "Space");
        seat_wait(both[i], 40);
    }
    seat_close(&leaver);
    seat_open(&leaver, &pool_game, "leaver");
    seat_choose(&leaver, "Continue", "Enter");
    if (nf_shell_screen(leaver.shell) == NF_SCREEN_PAUSE) seat_tap(&leaver, "Enter");
    assert_int_equal(table_match(&leaver)->phase, POOL_PLAYING);
    for (size_t i = 0; i < NF_COUNT(both); i++)
        seat_wait(both[i], (uint32_t)(3000 - nf_shell_game(both[i]->shell)->ticks));
    assert_int_equal(seat_close(&leaver).state_hash, seat_close(&stayer).state_hash);
}

TEST(a_shot_that_loses_the_match_is_not_saved) {
    seat s = {0};
    table_open(&s, "doomed", "Play the computer");
    pool_rack *rack = &table_match(&s)->rack;
    table_lay_out(&s, (pool_vec){0, -0.2}, (pool_vec){0, 0.3});
    rack->on_table = 1U | 1U << 2 | 1U << 8; // The 8 will drop while the 2 is left.
    rack->places[8] = rack->places[1];
    rack->places[2] = (pool_vec){0.8, 0};
    rack->hand = POOL_HAND_NONE, rack->groups[0] = POOL_SOLIDS, rack->groups[1] = POOL_STRIPES;
    seat_tap(&s, "F5 Space");
    while (nf_shell_screen(s.shell) == NF_SCREEN_PLAY && nf_shell_game(s.shell)->ticks < 2000)
        seat_tap(&s, "F5");
    assert_int_equal(seat_close(&s).outcome, NF_LOST);
    seat_open(&s, &pool_game, "doomed");
    seat_choose(&s, "Continue", "Enter");
    assert_int_equal(table_match(&s)->phase, POOL_AIMING);
    seat_close(&s);
}

TEST(the_racks_of_a_match_are_counted_and_broken_in_turn) {
    seat s = {0};
    seat_open(&s, &pool_game, "racks");
    seat_choose(&s, "Two players", "Enter");
    seat_choose(&s, "Racks to win", "Right");
    seat_choose(&s, "Start", "Enter");
    table_await_turn(&s);
    pool_rack *rack = &table_match(&s)->rack;
    table_lay_out(&s, (pool_vec){0, -0.2}, (pool_vec){0, 0.3});
    rack->on_table = 1U | 1U << 8, rack->places[8] = rack->places[1];
    rack->hand = POOL_HAND_NONE, rack->groups[0] = POOL_SOLIDS, rack->groups[1] = POOL_STRIPES;
    seat_hold(&s, NF_KEY_DOWN, 60);
    seat_hold(&s, NF_KEY_S, 30);
    seat_tap(&s, "Space");
    table_await_turn(&s);
    seat_wait(&s, NF_TICKS_PER_SECOND);
    assert_int_equal(nf_shell_screen(s.shell), NF_SCREEN_OVER);
    seat_tap(&s, "Enter");
    assert_int_equal(table_session(&s)->racks_won[0], 1);
    assert_string_equal(pool_announcement(table_session(&s)).text, "Player 2 breaks.");
    seat_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_set_the_whole_stroke_and_play_it),
        cmocka_unit_test(a_fine_step_is_no_more_than_a_hundredth_of_a_degree),
        cmocka_unit_test(a_gamepad_aims_spins_and_shoots),
        cmocka_unit_test(the_mouse_points_the_cue_and_pulls_it_back),
        cmocka_unit_test(a_click_that_skips_calls_no_pocket),
        cmocka_unit_test(practice_balls_are_dragged),
        cmocka_unit_test(a_foul_is_named_and_the_next_player_places_the_ball),
        cmocka_unit_test(a_weak_break_asks_and_the_keys_answer),
        cmocka_unit_test(a_match_left_in_mid_shot_goes_on_as_it_would_have),
        cmocka_unit_test(a_shot_that_loses_the_match_is_not_saved),
        cmocka_unit_test(the_racks_of_a_match_are_counted_and_broken_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
