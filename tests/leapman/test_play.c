// The game through its menus and its controls.
#include "player.h"

#include <string.h>

TEST(the_arrows_reach_the_treasure_and_it_is_the_next_rounds_record) {
    seat s = {0};
    player_start(&s, "treasure", "One player");
    assert_int_equal(nf_shell_game(s.shell)->best_score, 0);
    player_descend_to(&s, 100);
    player_give_up(&s);
    nf_game_result result = seat_close(&s);
    assert_true(result.outcome == NF_WON && result.score == 100);
    player_start(&s, "treasure", "One player");
    assert_int_equal(nf_shell_game(s.shell)->best_score, 100);
    seat_close(&s);
    player_start(&s, "treasure", "The abyss");
    assert_int_equal(nf_shell_game(s.shell)->best_score, 0);
    assert_int_equal(player_session(&s)->world.setup.floors, 999);
    seat_close(&s);
    assert_string_equal(s.warnings, "");
}

static void assert_ways(const seat *s, const char *name, int32_t first, int32_t second) {
    const leap_player *players = player_session(s)->world.players;
    if (leap_clamp(players[0].run, -1, 1) != first || leap_clamp(players[1].run, -1, 1) != second)
        fail_msg("%s: they run at %d and %d", name, players[0].run, players[1].run);
}

TEST(each_key_and_pad_moves_its_own_player) {
    static const struct {
        const char *name, *mode;
        nf_event event;
        int32_t first, second;
    } rows[] = {
        {"an arrow", "Two together", {NF_EVENT_KEY, NF_KEY_RIGHT, .down = true}, 1, 0},
        {"A", "Two together", {NF_EVENT_KEY, NF_KEY_A, .down = true}, 0, -1},
        {"X", "Two as rivals", {NF_EVENT_KEY, NF_KEY_X, .down = true}, 0, 1},
        {"A, alone", "One player", {NF_EVENT_KEY, NF_KEY_A, .down = true}, -1, 0},
        {"D, against the bot", "Against the bot", {NF_EVENT_KEY, NF_KEY_D, .down = true}, 1, 0},
        {"the first pad",
         "Two together",
         {NF_EVENT_PAD_BUTTON, .pad_button = NF_PAD_LEFT, .down = true},
         -1,
         0},
        {"the second pad's stick", "Two together", {NF_EVENT_PAD_AXIS, .pad = 1, .value = 1}, 0, 1},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        seat s = {0};
        for (uint32_t pad = 0; pad < 2; pad++)
            nf_input_apply(&s.input, &(nf_event){.kind = NF_EVENT_PAD_ADDED, .pad = pad, .is_gamepad = true});
        player_start(&s, "controls", rows[i].mode);
        nf_input_apply(&s.input, &rows[i].event);
        seat_wait(&s, 2);
        assert_ways(&s, rows[i].name, rows[i].first, rows[i].second);
        seat_close(&s);
    }
}

TEST(of_two_keys_held_the_newer_counts) {
    seat s = {0};
    player_start(&s, "turns", "One player");
    nf_input_apply(&s.input, &(nf_event){.kind = NF_EVENT_KEY, .key = NF_KEY_LEFT, .down = true});
    seat_wait(&s, 5);
    seat_hold(&s, NF_KEY_RIGHT, 5);
    assert_ways(&s, "right over left", 1, 0);
    seat_wait(&s, 5);
    assert_ways(&s, "left again", -1, 0);
    seat_close(&s);
}

TEST(the_bot_beats_an_idle_rival_and_wins_are_counted_until_the_title) {
    seat s = {0};
    player_start(&s, "rivals", "Against the bot");
    for (uint32_t round = 1; round <= 2; round++) {
        player_give_up(&s);
        nf_game_status status = {0};
        leapman_game.status(player_session(&s), &status);
        assert_string_equal(status.headline, "Bolt wins!");
        assert_contains(status.summary, round == 1 ? "Pip 0, Bolt 1" : "Pip 0, Bolt 2");
        seat_choose(&s, round == 1 ? "Play again" : "Main menu", "Enter");
    }
    seat_choose(&s, "Two as rivals", "Enter Enter");
    assert_int_equal(player_session(&s)->wins[1], 0);
    seat_close(&s);
}

TEST(damaged_scores_are_kept_aside_and_reported) {
    static const char cut[] = "{\"version\": 1, \"boards\": [{\"mo";
    assert_true(nf_folder_make(scratch_path("damaged/leapman").text, NULL));
    scratch_file("damaged/leapman/scores.json", cut, strlen(cut));
    seat s = {0};
    player_start(&s, "damaged", "One player");
    assert_contains(s.warnings, "scores.json");
    seat_close(&s);
    nf_bytes kept = nf_file_read(scratch_path("damaged/leapman/scores.json.damaged-1").text, NULL);
    assert_string_equal((const char *)kept.data, cut);
    nf_bytes_free(&kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrows_reach_the_treasure_and_it_is_the_next_rounds_record),
        cmocka_unit_test(each_key_and_pad_moves_its_own_player),
        cmocka_unit_test(of_two_keys_held_the_newer_counts),
        cmocka_unit_test(the_bot_beats_an_idle_rival_and_wins_are_counted_until_the_title),
        cmocka_unit_test(damaged_scores_are_kept_aside_and_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
