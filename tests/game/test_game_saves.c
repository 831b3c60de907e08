// Where a game is saved, when it is not, and what may never be replaced.
#include "walker.h"

#include "shell/shell.h"

static int32_t continued_place(seat *s, const nf_game_desc *game, const char *folder, const char *note) {
    seat_open(s, game, folder);
    seat_choose(s, "Continue", "");
    assert_string_equal(seat_note(s), note);
    seat_tap(s, "Enter");
    return seat_state(s)->places[0];
}

static void leave_after(seat *s, const nf_game_desc *game, const char *folder, const char *keys) {
    seat_open(s, game, folder);
    seat_choose(s, "Solo", "Enter");
    seat_choose(s, s->shell->play.saves.count ? "New game" : "Start", "Enter");
    seat_tap(s, keys);
    seat_close(s);
}

static void assert_unchanged(test_path path, nf_bytes before) {
    nf_bytes now = nf_file_read(path.text, NULL);
    assert_int_not_equal(before.size, 0);
    assert_int_equal(now.size, before.size);
    assert_memory_equal(now.data, before.data, now.size);
    nf_bytes_free(&now);
    nf_bytes_free(&before);
}

TEST(leaving_keeps_the_quicksave) {
    seat s = {0};
    leave_after(&s, &walker_game, "quick", "Right F5 Right");
    for (int32_t place = 2; place < 5; place++) {
        assert_int_equal(continued_place(&s, &walker_game, "quick", "Solo · 0:00"), place);
        seat_tap(&s, "Right");
        seat_close(&s);
    }
    continued_place(&s, &walker_game, "quick", "Solo · 0:00");
    seat_tap(&s, "F9");
    assert_int_equal(seat_state(&s)->places[0], 1);
    seat_wait(&s, 67 * NF_TICKS_PER_SECOND);
    seat_tap(&s, "F5");
    seat_hold(&s, NF_KEY_LEFT, 30);
    seat_close(&s);
    assert_int_equal(continued_place(&s, &walker_game, "quick", "Solo · 1:07 · quicksave"), 1);
    seat_close(&s);
}

TEST(a_round_from_the_command_line_has_a_place_of_its_own) {
    test_path replay = scratch_path("own.replay");
    run_game(&walker_game, "--no-draw --frames 5 --record", replay.text);
    seat s = {0};
    leave_after(&s, &walker_game, "own", "Right F5 Right Right");
    const char *const *launches[] = {FLAGS("--mode", "solo"), FLAGS("--mode", "solo"),
                                     FLAGS("--replay", replay.text)};
    for (size_t i = 0; i < NF_COUNT(launches); i++) {
        seat_launch(&s, &walker_game, "own", launches[i]);
        if (s.options.replay) seat_tap(&s, "F2");
        seat_tap(&s, "Left F5 F5");
        seat_wait(&s, NF_TICKS_PER_SECOND);
        seat_close(&s);
    }
    s.options = (nf_options){0};
    assert_int_equal(continued_place(&s, &walker_game, "own", "Solo · 0:00"), 3);
    seat_tap(&s, "F9");
    assert_int_equal(seat_state(&s)->places[0], 1);
    seat_tap(&s, "Escape");
    seat_choose(&s, "Save and leave", "Enter");
    seat_choose(&s, "Saved games", "Enter");
    seat_choose(&s, "Solo · 0:01", "Enter");
    assert_int_equal(seat_state(&s)->places[0], -1);
    seat_close(&s);
}

static bool is_sliding(const void *data) { return ((const walker *)data)->places[0] < 0; }

TEST(a_doomed_round_is_never_saved) {
    nf_game_desc game = walker_game;
    game.is_doomed = is_sliding;
    seat s = {0};
    leave_after(&s, &game, "doomed", "Right F5 Left Left F5");
    assert_int_equal(continued_place(&s, &game, "doomed", "Solo · 0:00 · quicksave"), 1);
    seat_close(&s);
}

TEST(a_save_that_is_too_new_or_too_old_stays_where_it_is) {
    static const struct {
        const char *folder;
        uint32_t version, oldest_version, format;
        const char *says;
    } rows[] = {{"newer", 1, 0, 2, "a newer version of walker"},
                {"older", 3, 0, 2, "an older version of walker"},
                {"oldest", 5, 3, 2, "the oldest that this reads is 3"},
                {"format", 2, 0, 3, "a newer version (format 3"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        seat s = {0};
        leave_after(&s, &walker_game, rows[i].folder, "Right");
        test_path path = seat_file(&s, "solo.save");
        nf_bytes bytes = nf_file_read(path.text, NULL);
        bytes.data[8] = (uint8_t)rows[i].format;
        assert_true(nf_file_write(path.text, bytes.data, bytes.size, NULL));
        nf_game_desc other = walker_game;
        other.version = rows[i].version;
        other.oldest_version = rows[i].oldest_version;
        for (uint32_t again = 0; again < 3; again++) leave_after(&s, &other, rows[i].folder, "Right Right");
        assert_contains(s.warnings, rows[i].says);
        assert_int_equal(continued_place(&s, &other, rows[i].folder, "Solo · 0:00"), 2);
        seat_close(&s);
        assert_unchanged(path, bytes);
    }
}

TEST(load_goes_on_from_a_file_and_changes_none) {
    seat s = {0};
    leave_after(&s, &walker_game, "load", "Right Right Right");
    test_path path = seat_file(&s, "solo.save");
    nf_bytes bytes = nf_file_read(path.text, NULL);
    assert_contains(run_game(&walker_game, "--no-draw --frames 30 --json --load", path.text).output,
                    "{ \"ticks\": 33,");
    assert_int_equal(run_game(&walker_game, "--no-draw --autoplay --load", path.text).result.ticks, GOAL);
    assert_int_equal(run_game(&walker_game, "--mode race --load", path.text).status, NF_EXIT_USAGE);
    assert_int_equal(run_game(&walker_game, "--replay any --load", path.text).status, NF_EXIT_USAGE);
    assert_contains(run_game(&walker_game, "--load", NF_SOURCE_DIR "/tests/game/walker-1.replay").err.cause,
                    "not a saved game");
    seat_launch(&s, &walker_game, "load", FLAGS("--load", path.text));
    seat_hold(&s, NF_KEY_RIGHT, GOAL);
    assert_int_equal(seat_close(&s).outcome, NF_WON);
    assert_unchanged(path, bytes);
    seat_open(&s, &walker_game, "load");
    assert_int_equal(s.shell->play.saves.count, 1);
    assert_int_equal(s.shell->play.scores.count, 0);
    seat_close(&s);
}

static void refuse_tick(void *data, const nf_player_input inputs[NF_MAX_PLAYERS]) {
    fail_msg("the round was played before the refusal: %p %p", data, (const void *)inputs);
}

TEST(record_replaces_no_file_that_the_run_reads) {
    seat s = {0};
    leave_after(&s, &walker_game, "record", "Right");
    run_game(&walker_game, "--no-draw --frames 5 --record", seat_file(&s, "solo.replay").text);
    nf_game_desc game = walker_game;
    game.tick = refuse_tick;
    static const char *const rows[][3] = {{"--load", "solo.save", "../walker/solo.save"},
                                          {"--replay", "solo.replay", "./solo.replay"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        test_path input = seat_file(&s, rows[i][1]), output = seat_file(&s, rows[i][2]);
        char *argv[] = {"walker",   "--headless", "--no-draw", (char *)rows[i][0],
                        input.text, "--record",   output.text};
        nf_game_report report;
        nf_error err;
        assert_int_equal(nf_game_run(&game, "walker", NF_COUNT(argv), argv, (nf_log){0}, &report, &err),
                         NF_EXIT_FAILED);
        assert_contains(err.cause, "this run reads this file");
        assert_int_equal(
            run_game(&walker_game, i ? "--no-draw --replay" : "--no-draw --frames 1 --load", input.text)
                .status,
            NF_EXIT_DONE);
    }
}

TEST(more_players_than_there_are_seats_is_an_error) {
    nf_game_desc game = walker_game;
    game.modes = &(nf_game_mode){.name = "party", .players = 4};
    game.mode_count = 1;
    run done = run_game(&game, "--no-draw --frames 1", NULL);
    assert_int_equal(done.status, NF_EXIT_FAILED);
    assert_contains(done.err.cause, "the mode 'party' has 4 players, and the limit is 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaving_keeps_the_quicksave),
        cmocka_unit_test(a_round_from_the_command_line_has_a_place_of_its_own),
        cmocka_unit_test(a_doomed_round_is_never_saved),
        cmocka_unit_test(a_save_that_is_too_new_or_too_old_stays_where_it_is),
        cmocka_unit_test(load_goes_on_from_a_file_and_changes_none),
        cmocka_unit_test(record_replaces_no_file_that_the_run_reads),
        cmocka_unit_test(more_players_than_there_are_seats_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
