// Saving, loading and replays.
#include "outpost.h"
#include "outpost/referee.h"
#include "support/seat.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static op_round steady, interrupted;

static void open_round(op_round *round, const nf_game_setup *setup) {
    nf_error err;
    assert_ok(op_round_open(round, setup, (nf_log){0}, &err), &err);
}

static void save_and_load(op_round *round) {
    nf_error err;
    nf_game_setup setup = round->setup;
    nf_bytes save = nf_archive_save(serialize_world, &round->world, &err);
    assert_ok(save.data, &err);
    op_round_close(round);
    open_round(round, &setup);
    assert_ok(nf_archive_load(serialize_world, &round->world, save.data, save.size, &err), &err);
    nf_bytes_free(&save);
}

// The bot plays one world, and the other gets the same inputs. The prime catches fights in every phase.
TEST(a_game_that_is_saved_and_loaded_plays_on_alike) {
    enum { TICKS = 40 * OP_SECOND, SAVE_EVERY = 97 };
    for (int32_t level = 0; level <= OP_LEVELS; level++) {
        nf_game_setup setup = {.seed = 7,
                               .mode = level < OP_LEVELS ? OP_CAMPAIGN : OP_ENDLESS,
                               .difficulty = NF_NORMAL,
                               .settings[OP_SET_LEVEL] = level};
        open_round(&steady, &setup);
        open_round(&interrupted, &setup);
        op_bot bot;
        assert_true(op_bot_open(&bot, &steady.world, NULL));
        for (uint32_t tick = 1; tick <= TICKS; tick++) {
            nf_player_input input = {0};
            op_bot_play(&bot, &input);
            op_world_tick(&steady.world, &input);
            op_world_tick(&interrupted.world, &input);
            if (tick % SAVE_EVERY == 0) save_and_load(&interrupted);
        }
        assert_int_not_equal(steady.world.tally.kills, 0);
        assert_int_equal(hash_world(&interrupted.world), hash_world(&steady.world));
        op_bot_close(&bot);
        op_round_close(&steady);
        op_round_close(&interrupted);
    }
}

TEST(a_state_is_refused_on_another_level) {
    nf_error err;
    open_level_text(&steady, "S.U.E");
    open_level_text(&interrupted, "S.N.E");
    nf_bytes save = nf_archive_save(serialize_world, &steady.world, &err);
    assert_false(nf_archive_load(serialize_world, &interrupted.world, save.data, save.size, &err));
    assert_contains(err.cause, "the level has changed");
    nf_bytes_free(&save);
    op_round_close(&steady);
    op_round_close(&interrupted);
}

static uint64_t hash_of(const seat *s) {
    return nf_archive_hash(outpost_game.serialize, nf_shell_game(s->shell)->data);
}

TEST(a_damaged_save_is_reported_and_the_one_before_it_loads) {
    seat s = {0};
    seat_open(&s, &outpost_game, "damaged");
    seat_tap(&s, "Enter Enter");
    seat_hold(&s, NF_KEY_W, 30);
    seat_tap(&s, "F5 F9");
    uint64_t before = hash_of(&s);
    seat_hold(&s, NF_KEY_F, 30);
    seat_tap(&s, "F5");
    test_path path = scratch_path("damaged/outpost/campaign-quick.save");
    nf_bytes save = nf_file_read(path.text, NULL);
    save.data[save.size / 2] ^= 0x10;
    assert_true(nf_file_write(path.text, save.data, save.size, NULL));
    nf_bytes_free(&save);
    assert_int_not_equal(hash_of(&s), before);
    seat_tap(&s, "F9");
    assert_contains(s.warnings, "damaged");
    assert_int_equal(hash_of(&s), before);
    seat_close(&s);
}

static op_round *round_of(const seat *s) { return nf_shell_game(s->shell)->data; }

TEST(other_levels_leave_the_campaigns_saves_alone) {
    seat s = {0};
    seat_open(&s, &outpost_game, "places");
    seat_tap(&s, "Enter Enter F5");
    seat_hold(&s, NF_KEY_W, 70);
    uint64_t left = seat_close(&s).state_hash;
    const char *const levels[] = {"1", "1", NF_SOURCE_DIR "/tests/data/faults/yard.txt"};
    for (size_t i = 0; i < NF_COUNT(levels); i++) {
        seat_launch(&s, &outpost_game, "places", FLAGS("--level", levels[i]));
        seat_tap(&s, "F5 F5");
        seat_close(&s);
    }
    seat_open(&s, &outpost_game, "places");
    assert_string_equal(seat_note(&s), "Campaign · Level 1 · 0:01");
    seat_tap(&s, "Enter");
    assert_int_equal(hash_of(&s), left);
    seat_tap(&s, "F9");
    assert_int_equal(nf_shell_game(s.shell)->ticks, 0);
    seat_tap(&s, "Escape");
    seat_choose(&s, "Save and leave", "Enter");
    seat_choose(&s, "Saved games", "Enter");
    seat_choose(&s, "Campaign · yard.txt · 0:00", "Enter");
    assert_int_equal(round_of(&s)->level.terrain.columns, 9);
    seat_close(&s);
    assert_string_equal(s.warnings, "");
}

// Release 0.1.0 wrote these: F5 in yard.txt took the campaign's name, and pushed its save to the one before.
TEST(a_folder_of_version_1_keeps_both_the_campaign_and_a_users_level) {
    static const char *const names[] = {"campaign.save", "campaign-before.save"};
    assert_true(nf_folder_make(scratch_path("first/outpost").text, NULL));
    for (size_t i = 0; i < NF_COUNT(names); i++) {
        char path[4096];
        snprintf(path, sizeof path, NF_SOURCE_DIR "/tests/outpost/saves-1/%s", names[i]);
        nf_bytes bytes = nf_file_read(path, NULL);
        snprintf(path, sizeof path, "first/outpost/%s", names[i]);
        scratch_file(path, bytes.data, bytes.size);
        nf_bytes_free(&bytes);
    }
    seat s = {0};
    for (uint32_t runs = 0; runs < 3; runs++) {
        seat_open(&s, &outpost_game, "first");
        seat_choose(&s, "Continue", "Enter");
        assert_string_equal(round_of(&s)->level.name, "The Courtyard");
        assert_int_equal(seat_close(&s).seed, 3);
    }
    // It names its level by a relative path, so it fails from another folder, and is none the worse.
    char home[4096];
    assert_non_null(getcwd(home, sizeof home));
    for (uint32_t is_found = 0; is_found < 2; is_found++) {
        assert_int_equal(chdir(is_found ? NF_SOURCE_DIR "/tests/data/faults" : NF_SOURCE_DIR "/tests"), 0);
        seat_open(&s, &outpost_game, "first");
        seat_choose(&s, "Saved games", "Enter");
        seat_choose(&s, "Campaign · yard.txt · 0:03", "Enter");
        assert_int_equal(nf_shell_screen(s.shell), is_found ? NF_SCREEN_PLAY : NF_SCREEN_TITLE);
        seat_close(&s);
    }
    assert_int_equal(chdir(home), 0);
}

TEST(a_falling_player_is_not_saved) {
    seat s = {0};
    seat_open(&s, &outpost_game, "fall");
    seat_tap(&s, "Enter Enter F5");
    round_of(&s)->world.player.kit.health = 0;
    seat_wait(&s, 10);
    seat_tap(&s, "F5 F5");
    assert_int_equal(seat_close(&s).outcome, NF_UNFINISHED);
    seat_open(&s, &outpost_game, "fall");
    seat_choose(&s, "Continue", "Enter");
    assert_int_equal(round_of(&s)->world.player.kit.health, OP_MAX_HEALTH);
    seat_close(&s);
}

TEST(saves_and_replays_outlast_their_levels_file) {
    test_path level = scratch_file("mine.txt", "S..U..E", 7), replay = scratch_path("mine.replay");
    seat s = {0};
    seat_launch(&s, &outpost_game, "mine", FLAGS("--level", level.text, "--record", replay.text));
    seat_hold(&s, NF_KEY_W, 20);
    uint64_t left = seat_close(&s).state_hash;
    for (uint32_t is_gone = 0; is_gone < 2; is_gone++) {
        scratch_file("mine.txt", "S..N..E", 7);
        if (is_gone) assert_int_equal(remove(level.text), 0);
        s.options = (nf_options){.replay = replay.text};
        seat_open(&s, &outpost_game, "mine");
        seat_wait(&s, 20);
        assert_int_equal(seat_close(&s).state_hash, left);
        s.options = (nf_options){0};
        seat_open(&s, &outpost_game, "mine");
        seat_choose(&s, "Continue", "Enter");
        assert_int_equal(hash_of(&s), left);
        if (is_gone) seat_tap(&s, "F2 Down Enter");
        assert_int_equal(nf_shell_screen(s.shell), NF_SCREEN_PLAY);
        seat_close(&s);
        assert_string_equal(s.warnings, "");
    }
}

static nf_game_result run_on(const char *flag, const char *path) {
    char *argv[] = {"outpost", "--headless", "--no-draw", "--frames", "2400", (char *)flag, (char *)path};
    seat s = {0};
    nf_game_report report;
    nf_error err;
    assert_ok(nf_game_run(&outpost_game, "outpost", NF_COUNT(argv), argv, seat_log(&s), &report, &err) ==
                  NF_EXIT_DONE,
              &err);
    assert_string_equal(s.warnings, "");
    return report.result;
}

TEST(files_of_version_1_outlast_the_shipped_levels) {
    const char *save = NF_SOURCE_DIR "/tests/data/release-1/saves/outpost-campaign.save";
    uint64_t played_on = run_on("--load", save).state_hash;
    assert_true(nf_folder_make(scratch_path("assets/outpost/levels").text, NULL));
    scratch_file("assets/outpost/levels/1.txt", "S.U.E", 5);
    scratch_file("assets/outpost/levels/2.txt", "S.U.E", 5);
    setenv("NINEFOLD_ASSETS", scratch_path("assets").text, 1);
    open_campaign_level(&steady, 2, NF_NORMAL, 1);
    assert_int_equal(steady.level.terrain.columns, 5);
    op_round_close(&steady);
    assert_int_equal(run_on("--load", save).state_hash, played_on);
    assert_int_equal(
        run_on("--replay", NF_SOURCE_DIR "/tests/data/release-1/replays/outpost-2.replay").state_hash,
        UINT64_C(0xE125932E236C95B0));
    assert_int_equal(remove(scratch_path("assets/outpost/levels/1.txt").text), 0);
    assert_int_equal(remove(scratch_path("assets/outpost/levels/2.txt").text), 0);
}

TEST(the_kit_and_the_score_go_on_to_the_next_level) {
    open_campaign_level(&steady, 1, NF_EASY, 1);
    assert_int_equal(play_refereed(&steady, PLAYS_WELL, 300 * OP_SECOND), NF_WON);
    steady.world.player.kit.armour = 33;
    steady.world.player.kit.ammo[OP_SHOTGUN] = 39;
    nf_game_setup setup = steady.setup;
    assert_true(op_round_next(&steady, &setup));
    open_round(&interrupted, &setup);
    assert_string_equal(interrupted.level.name, "Dust Canyon");
    assert_int_equal(interrupted.world.player.kit.armour, 33);
    assert_int_equal(interrupted.world.player.kit.ammo[OP_SHOTGUN], 39);
    interrupted.world.outcome = NF_LOST;
    nf_game_status status = {0};
    op_round_status(&interrupted, &status);
    char total[48];
    snprintf(total, sizeof total, "Campaign score\t%u", steady.world.tally.score);
    assert_contains(status.summary, total);
    op_round_close(&steady);
    op_round_close(&interrupted);
}

// It is of version 1, and must play alike for good.
TEST(a_replay_ends_with_its_pinned_hash) {
    char path[] = NF_SOURCE_DIR "/tests/outpost/courtyard.replay";
    char *argv[] = {"outpost", "--headless", "--no-draw", "--replay", path};
    nf_game_report report;
    nf_error err;
    assert_ok(nf_game_run(&outpost_game, "outpost", NF_COUNT(argv), argv, (nf_log){0}, &report, &err) ==
                  NF_EXIT_DONE,
              &err);
    assert_int_equal(report.result.outcome, NF_WON);
    assert_int_equal(report.result.state_hash, UINT64_C(0x3C7B14A601BD3041));
    nf_bytes_free(&report.output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_is_saved_and_loaded_plays_on_alike),
        cmocka_unit_test(a_state_is_refused_on_another_level),
        cmocka_unit_test(other_levels_leave_the_campaigns_saves_alone),
        cmocka_unit_test(a_folder_of_version_1_keeps_both_the_campaign_and_a_users_level),
        cmocka_unit_test(a_falling_player_is_not_saved),
        cmocka_unit_test(saves_and_replays_outlast_their_levels_file),
        cmocka_unit_test(files_of_version_1_outlast_the_shipped_levels),
        cmocka_unit_test(a_damaged_save_is_reported_and_the_one_before_it_loads),
        cmocka_unit_test(the_kit_and_the_score_go_on_to_the_next_level),
        cmocka_unit_test(a_replay_ends_with_its_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
