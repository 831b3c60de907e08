// Plays the tutorial's game with its own keys.
#include "support/testing.h"

int tutorial_main(int argc, char **argv);
#define main tutorial_main
#include "../../examples/tutorial.c" // NOLINT(bugprone-suspicious-include): all of it is static.
#undef main

static game played;
static nf_app *app;

static int open_game(void **fixture __attribute__((unused))) {
    played = (game){0};
    nf_options options = {.headless = true, .backend = NF_BACKEND_SOFTWARE, .size = {64, 36}};
    app = nf_app_open(&(nf_app_desc){.user = &played, .options = options}, NULL);
    return !app || !start(nf_app_frame(app), NULL);
}

static int close_game(void **fixture __attribute__((unused))) {
    stop(nf_app_frame(app));
    return !nf_app_close(app, NULL);
}

static void hold(nf_key key, uint32_t ticks) {
    static nf_input input;
    input.keys[key] = (nf_button){.down = true, .pressed = true};
    nf_frame frame = *nf_app_frame(app);
    frame.input = &input;
    frame.delta = 1.0f / NF_TICKS_PER_SECOND;
    while (ticks--) tick(&frame);
    input.keys[key] = (nf_button){0};
}

// Steps of one cell, as ^ v < and >.
static void walk(const char *steps) {
    for (nf_vec3 goal = played.home; *steps; steps++) {
        bool across = *steps == '<' || *steps == '>', rising = *steps == '>' || *steps == '^';
        nf_key sideways = rising ? NF_KEY_RIGHT : NF_KEY_LEFT, onwards = rising ? NF_KEY_UP : NF_KEY_DOWN;
        nf_key key = across ? sideways : onwards;
        nf_vec3 way = across ? (nf_vec3){rising ? 1 : -1, 0, 0} : (nf_vec3){0, 0, rising ? 1 : -1};
        goal = nf_vec3_add_scaled(goal, way, CELL);
        while (!is_over(&played) && nf_vec3_dot(nf_vec3_sub(goal, played.body.position), way) > 0.5f)
            hold(key, 1);
    }
}

TEST(walls_stop_the_robot_and_the_spring_runs_down) {
    hold(NF_KEY_NONE, 20 * NF_TICKS_PER_SECOND);
    assert_false(is_over(&played));
    hold(NF_KEY_DOWN, 11 * NF_TICKS_PER_SECOND);
    // The wall's face is half a cell from its row's middle, and the body is 30/56 as wide as it is high.
    assert_near(played.body.position.z, CELL / 2 + BODY.height * 15 / 56, 0.02);
    assert_false(is_over(&played));
    hold(NF_KEY_DOWN, 2 * NF_TICKS_PER_SECOND);
    assert_true(is_over(&played) && !has_won(&played));
}

TEST(it_can_be_won_and_played_again) {
    assert_near(nf_vec3_distance(nf_node_position(played.scene, played.gems[0]), (nf_vec3){3, 1.3f, 15}), 0,
                0);
    walk("<<<<"
         "^^^^"
         ">>vv>>^>"
         ">>>^"
         "vvv");
    assert_int_equal(played.found, 5);
    assert_true(has_won(&played));
    hold(NF_KEY_ENTER, 1);
    assert_int_equal(played.found, 0);
    walk("<<<<");
    assert_int_equal(played.found, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(walls_stop_the_robot_and_the_spring_runs_down, open_game, close_game),
        cmocka_unit_test_setup_teardown(it_can_be_won_and_played_again, open_game, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
