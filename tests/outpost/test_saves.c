// Saving, loading and replays.
#include "outpost.h"
#include "outpost/referee.h"
#include "support/seat.h"

#include <string.h>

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
        nf_game_setup setup = {7, level < OP_LEVELS ? OP_CAMPAIGN : OP_ENDLESS, NF_NORMAL,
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

TEST(a_save_is_refused_once_its_level_is_edited) {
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
    test_path path = scratch_path("damaged/outpost/campaign.save");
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

// If the rules change on purpose, raise the game's version and record it again with
// `ninefold outpost --headless --no-draw --autoplay --level 1 --seed 1 --json --record FILE`.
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
        cmocka_unit_test(a_save_is_refused_once_its_level_is_edited),
        cmocka_unit_test(a_damaged_save_is_reported_and_the_one_before_it_loads),
        cmocka_unit_test(the_kit_and_the_score_go_on_to_the_next_level),
        cmocka_unit_test(a_replay_ends_with_its_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
