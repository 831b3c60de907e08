// The command line, and replays and saves that are whole or damaged.
#include "walker.h"

#include <ninefold/clock.h>

#ifndef _WIN32
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

TEST(flags_set_up_the_round) {
    static const struct {
        const char *flags;
        nf_exit status;
        const char *says;
    } rows[] = {
        {"--no-draw --autoplay --json", NF_EXIT_DONE, "{ \"ticks\": 100, \"state_hash\": \""},
        {"--no-draw --autoplay --stride 4 --json", NF_EXIT_DONE, "{ \"ticks\": 25,"},
        {"--size 32x32 --autoplay --seed 9 --json", NF_EXIT_DONE,
         "\"outcome\": \"won\", \"score\": 12, \"seed\": 9,"},
        {"--no-draw --frames 7 --mode bot --json", NF_EXIT_DONE,
         "\"outcome\": \"unfinished\", \"score\": 2,"},
        {"--help", NF_EXIT_DONE, "--mode solo|race|bot"},
        {"--stride 6", NF_EXIT_USAGE, "from 1 to 5"},
        {"--difficulty brutal", NF_EXIT_USAGE, "easy|normal|hard"},
        {"--no-draw --replay nowhere.replay", NF_EXIT_FAILED, "nowhere.replay: cannot open"},
        {"--no-draw --autoplay --record no/such/folder", NF_EXIT_FAILED, "no/such/folder: cannot write"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        run done = run_game(&walker_game, rows[i].flags, NULL);
        assert_int_equal(done.status, rows[i].status);
        assert_contains(done.status ? nf_error_describe(&done.err).text : done.output, rows[i].says);
    }
}

static void never_asked(void *data, uint32_t player, nf_player_input *input) {
    fail_msg("a replay ran the bot: %p %u %p", data, player, (void *)input);
}

static void assert_replays(const char *path, nf_game_result want) {
    nf_game_desc game = walker_game;
    game.bot = never_asked;
    run again = run_game(&game, "--no-draw --replay", path);
    assert_ok(again.status == NF_EXIT_DONE, &again.err);
    assert_int_equal(again.result.state_hash, want.state_hash);
    assert_int_equal(again.result.ticks, want.ticks);
    assert_string_equal(again.log.warnings, "");
}

TEST(a_replay_repeats_bots_and_people) {
    test_path path = scratch_path("round.replay");
    assert_replays(
        path.text,
        run_game(&walker_game, "--no-draw --autoplay --mode race --stride 2 --record", path.text).result);
    path = scratch_path("bot.replay");
    assert_replays(path.text,
                   run_game(&walker_game, "--no-draw --frames 30 --mode bot --record", path.text).result);

    path = scratch_path("people.replay");
    seat s = {.options.record = path.text};
    seat_open(&s, &walker_game, "recorded");
    seat_tap(&s, "Enter Enter Space Right");
    nf_input_apply(&s.input,
                   &(nf_event){.kind = NF_EVENT_MOUSE_MOVE, .position = {30.5f, 7}, .motion = {3, -2}});
    seat_tap(&s, "F5 Left Left F9 Right Escape Escape Space"); // The replay now starts from the save.
    seat_wait(&s, 60 * NF_TICKS_PER_SECOND);
    assert_replays(path.text, seat_close(&s));
    nf_bytes bytes = nf_file_read(path.text, NULL);
    assert_in_range(bytes.size, 1, 200);
    nf_bytes_free(&bytes);
}

TEST(a_replay_of_the_first_format_still_plays) {
    assert_replays(NF_SOURCE_DIR "/tests/game/walker-1.replay",
                   (nf_game_result){.ticks = 50, .state_hash = UINT64_C(0xC2AC7145A1500B89)});
}

static void assert_refused(const nf_game_desc *game, const void *bytes, size_t size, const char *cause) {
    run done = run_game(game, "--no-draw --replay", scratch_file("bad.replay", bytes, size).text);
    assert_int_equal(done.status, NF_EXIT_FAILED);
    assert_contains(done.err.file, "bad.replay");
    assert_contains(done.err.cause, cause);
}

TEST(a_bad_replay_is_refused_by_name) {
    nf_bytes good = nf_file_read(NF_SOURCE_DIR "/tests/game/walker-1.replay", NULL);
    for (size_t size = 0; size < good.size; size += size < 24 ? 1 : 13)
        assert_refused(&walker_game, good.data, size, "cut short");
    nf_game_desc other = walker_game;
    other.version = 1;
    assert_refused(&other, good.data, good.size, "a newer version of walker");
    other.name = "maze";
    assert_refused(&other, good.data, good.size, "of another game: walker, not maze");
    other = walker_game;
    other.mode_count = 1;
    assert_refused(&other, good.data, good.size, "a mode or a setting that this walker does not have");
    assert_refused(&walker_game, "{\"version\": 1}", 14, "not a replay");
    for (size_t i = 8; i < good.size; i += i < 24 ? 1 : 7) {
        good.data[i] ^= 0x12;
        assert_refused(&walker_game, good.data, good.size, i < 12 ? "newer version" : "the replay is");
        good.data[i] ^= 0x12;
    }
    nf_bytes_free(&good);
}

TEST(a_loaded_game_goes_on_as_one_that_never_stopped) {
    uint64_t hashes[2];
    for (uint32_t stops = 0; stops < 2; stops++) {
        seat s = {0};
        seat_open(&s, &walker_game, stops ? "stopped" : "straight");
        seat_tap(&s, "Enter Enter Right Right Space");
        seat_wait(&s, 1);
        if (stops) {
            seat_close(&s);
            seat_open(&s, &walker_game, "stopped");
            seat_choose(&s, "Continue", "Enter");
        }
        seat_tap(&s, "Right Space");
        nf_game_result result = seat_close(&s);
        assert_int_equal(result.ticks, 6);
        hashes[stops] = result.state_hash;
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static int32_t resumed_place(seat *s, const nf_game_desc *game, const char *folder) {
    seat_open(s, game, folder);
    seat_choose(s, "Continue", "Enter");
    assert_int_equal(nf_shell_screen(s->shell), NF_SCREEN_PLAY);
    return seat_state(s)->places[0];
}

static void refuse_third_step(void *data, nf_archive *archive) {
    walker_game.serialize(data, archive);
    if (((walker *)data)->places[0] == 3) nf_archive_reject(archive, "the walker is in a wall");
}

TEST(a_damaged_save_falls_back_to_the_one_before) {
    seat s = {0};
    seat_open(&s, &walker_game, "fallback");
    seat_tap(&s, "Enter Enter Right");
    seat_close(&s);
    assert_int_equal(resumed_place(&s, &walker_game, "fallback"), 1);
    seat_tap(&s, "Right");
    seat_close(&s);
    write_file(&s, "solo.save", "NFSAVED\n12");
    assert_int_equal(resumed_place(&s, &walker_game, "fallback"), 1);
    assert_contains(s.warnings,
                    "solo.save: the saved game is cut short; it is kept aside as solo.save.damaged-1");
    seat_tap(&s, "Right Right");
    seat_close(&s);

    nf_game_desc strict = walker_game;
    strict.serialize = refuse_third_step;
    assert_int_equal(resumed_place(&s, &strict, "fallback"), 1);
    assert_contains(s.warnings, "the walker is in a wall; it is kept aside as solo.save.damaged-2");
    seat_close(&s);
}

TEST(killing_the_process_during_a_save_never_loses_the_earlier_one) {
#ifdef _WIN32
    skip(); // It has no fork.
#else
    seat s = {0};
    seat_open(&s, &walker_game, "killed");
    seat_tap(&s, "Enter Enter Right Right");
    seat_close(&s);
    for (uint32_t attempt = 0; attempt < 20; attempt++) {
        assert_int_equal(resumed_place(&s, &walker_game, "killed"), 2);
        assert_string_equal(s.warnings, "");
        int started[2];
        assert_int_equal(pipe(started), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            close(started[1]);
            for (;;) seat_tap(&s, "F5");
        }
        close(started[1]);
        assert_int_equal(read(started[0], &(char){0}, 1), 0);
        close(started[0]);
        nf_clock_sleep(attempt * 0.0003);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        seat_hold(&s, NF_KEY_LEFT,
                  30); // A lost round is not saved, so the next try reads what the child left.
        seat_close(&s);
    }
#endif
}

TEST(a_full_disk_is_reported_and_loses_nothing) {
    seat s = {0};
    seat_open(&s, &walker_game, "full");
    seat_tap(&s, "Enter Enter Right F5 Right Escape");
    limit_file_size(10);
    seat_choose(&s, "Save and leave", "Enter");
    nf_screen first = nf_shell_screen(s.shell);
    seat_tap(&s, "Enter");
    limit_file_size(0);
    assert_int_equal(first, NF_SCREEN_PAUSE);
    assert_int_equal(nf_shell_screen(s.shell), NF_SCREEN_TITLE);
    assert_contains(s.warnings, "cannot write");
    assert_contains(s.warnings, "The game could not be saved");
    seat_close(&s);
    assert_int_equal(resumed_place(&s, &walker_game, "full"), 1);
    seat_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_set_up_the_round),
        cmocka_unit_test(a_replay_repeats_bots_and_people),
        cmocka_unit_test(a_replay_of_the_first_format_still_plays),
        cmocka_unit_test(a_bad_replay_is_refused_by_name),
        cmocka_unit_test(a_loaded_game_goes_on_as_one_that_never_stopped),
        cmocka_unit_test(a_damaged_save_falls_back_to_the_one_before),
        cmocka_unit_test(killing_the_process_during_a_save_never_loses_the_earlier_one),
        cmocka_unit_test(a_full_disk_is_reported_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
