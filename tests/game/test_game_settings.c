// Settings and scores: edited, damaged, of a later version, and shared by two copies of a game.
#include "walker.h"

#include "shell/shell.h"

// Makes the game's folder, with one file in it.
static void put_file(seat *s, const char *folder, const char *name, const char *text) {
    s->folder = scratch_path(folder);
    assert_true(nf_folder_make(seat_file(s, "").text, NULL));
    write_file(s, name, text);
}

static void change_option(seat *s, const char *label, const char *keys) {
    seat_choose(s, "Options", "Enter");
    seat_choose(s, label, keys);
    seat_tap(s, "Escape");
}

static void win(seat *s, const char *jumps) {
    seat_choose(s, "Solo", "Enter");
    seat_choose(s, s->shell->play.saves.count ? "New game" : "Start", "Enter");
    seat_tap(s, jumps);
    seat_hold(s, NF_KEY_RIGHT, GOAL);
}

TEST(files_that_are_not_json_are_kept_aside) {
    static const struct {
        const char *file, *text, *says, *aside;
    } rows[] = {{"settings.json", "{\"version\": 1,\n\"volume\": 5", "settings.json:2: the file is damaged",
                 "settings.json.damaged-1"},
                {"settings.json", "", "damaged", "settings.json.damaged-2"},
                {"settings.json", "[1]", "a JSON object", "settings.json.damaged-3"},
                {"scores.json", "{\"boards\": [", "damaged", "scores.json.damaged-1"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        seat s = {0};
        put_file(&s, "damaged", rows[i].file, rows[i].text);
        seat_open(&s, &walker_game, "damaged");
        seat_close(&s);
        assert_contains(s.warnings, rows[i].says);
        assert_contains(s.warnings, rows[i].aside);
        assert_file_has(&s, rows[i].aside, rows[i].text);
    }
}

TEST(whole_numbers_written_with_a_point_are_read) {
    seat s = {0};
    nf_bytes text = nf_file_read(NF_SOURCE_DIR "/tests/data/faults/settings_40.0.json", NULL);
    put_file(&s, "point", "settings.json", (const char *)text.data);
    nf_bytes_free(&text);
    seat_open(&s, &walker_game, "point");
    assert_int_equal(s.shell->play.preferences.volumes[NFI_VOLUME_MASTER], 40);
    assert_int_equal(s.shell->play.difficulty, NF_HARD);
    assert_string_equal(nf_game_binding(nf_shell_game(s.shell), 0, WALK_LEFT).text, "J");
    seat_close(&s);
    assert_string_equal(s.warnings, "");
}

TEST(an_odd_value_is_understood_or_else_passed_over_alone) {
    static const struct {
        const char *members;
        int32_t volume, bob;
        const char *says;
    } rows[] = {
        {"\"volume\": \"40\"", 40, 1},
        {"\"Volume\": \" 40 % \"", 40, 1},
        {"\"volume\": 39.6, \"version\": \"1\"", 40, 1},
        {"\"volume\": 4e1, /* quieter */ \"extra\": 3", 40, 1},
        {"\"volume\": -1e99", 0, 1},
        {"\"volume\": null, \"settings\": {\"bob\": false}", 100, 0},
        {"\"SETTINGS\": {\"Bob\": \" OFF\",}", 100, 0},
        {"\"settings\": {\"bob\": 0}", 100, 0},
        {"\"volume\": 0.4", 100, 1, "\"volume\" should be a whole number"},
        {"\"volume\": \"40,5\"", 100, 1, "\"volume\" should be a whole number"},
        {"\"volume\": [40]", 100, 1, "\"volume\" should be a whole number"},
        {"\"volume\": 40, \"settings\": {\"bob\": \"maybe\"}", 40, 1, "\"bob\" should be one of off|on"},
        {"\"volume\": 40, \"settings\": 7", 40, 1, "\"settings\" should be"},
        {"\"volume\": 40, \"player_1\": {\"jump\": \"J|Banana\"}", 40, 1, "'Banana'"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[256];
        snprintf(text, sizeof text, "\xEF\xBB\xBF\r\n{%s,\r\n\"music_volume\": 15}\r\n\r\n", rows[i].members);
        seat s = {0};
        put_file(&s, "odd", "settings.json", text);
        seat_open(&s, &walker_game, "odd");
        const nfi_preferences *read = &s.shell->play.preferences;
        if (read->volumes[NFI_VOLUME_MASTER] != rows[i].volume || read->settings[BOB] != rows[i].bob ||
            read->volumes[NFI_VOLUME_MUSIC] != 15 || (!rows[i].says && s.warnings[0]))
            fail_msg("%s: volume %d. %s", rows[i].members, read->volumes[NFI_VOLUME_MASTER], s.warnings);
        assert_string_equal(nf_game_binding(nf_shell_game(s.shell), 0, JUMP).text, "Space");
        seat_close(&s);
        if (rows[i].says) assert_contains(s.warnings, rows[i].says);
        assert_file_has(&s, "settings.json", text);
    }
}

TEST(what_a_person_typed_outlasts_a_write) {
    seat s = {0};
    put_file(&s, "typed", "settings.json",
             "{\"Volume\": 50, \"note\": \"mine\", \"difficulty\": \"brutal\"}");
    write_file(
        &s, "scores.json",
        "{\"boards\": [{\"mode\": \"race\", \"places\": [{\"score\": \"lots\"}]}, {\"mode\": \"Solo\", "
        "\"difficulty\": \"normal\", \"places\": [7, {\"score\": 90.0, \"ticks\": \"12\"}]}]}");
    seat_open(&s, &walker_game, "typed");
    assert_contains(s.warnings, "a place with no \"score\"");
    change_option(&s, "Volume", "Left");
    win(&s, "");
    assert_int_equal(s.shell->play.place, 2);
    seat_close(&s);
    const char *const settings[] = {"\"Volume\": 45", "\"note\": \"mine\"", "\"brutal\"", "\"version\": 1"};
    for (size_t i = 0; i < NF_COUNT(settings); i++) assert_file_has(&s, "settings.json", settings[i]);
    assert_file_has(&s, "scores.json", "\"lots\"");
    assert_file_has(&s, "scores.json", "\"ticks\": 12,");
}

TEST(files_of_a_later_version_are_left_alone_and_nothing_is_lost) {
    const char *later = "{\"version\": 2, \"volume\": 5}";
    seat s = {0};
    put_file(&s, "later", "settings.json", later);
    write_file(&s, "scores.json", later);
    seat_open(&s, &walker_game, "later");
    assert_contains(s.warnings, "settings.json: the file is of a newer version");
    assert_contains(s.warnings, "scores.json: the file is of a newer version");
    change_option(&s, "Volume", "Left");
    win(&s, "Space");
    seat_close(&s);
    assert_file_has(&s, "settings.json", later);
    assert_file_has(&s, "scores.json", later);
    seat_open(&s, &walker_game, "later");
    assert_int_equal(s.shell->play.preferences.volumes[NFI_VOLUME_MASTER], 95);
    assert_int_equal(s.shell->play.scores.items[0].places[0].score, 2);
    seat_close(&s);
}

TEST(a_second_copy_undoes_nothing_of_the_first) {
    seat first = {0}, second = {0};
    put_file(&first, "two", "settings.json", "{\"player_1\": {\"jump\": \"J\"}}");
    seat_open(&first, &walker_game, "two");
    seat_open(&second, &walker_game, "two");
    change_option(&first, "Head bob", "Enter");
    change_option(&first, "Controls", "Enter Up Up Enter Escape"); // Restores the defaults.
    change_option(&second, "Volume", "Left");
    win(&first, "Space Space");
    win(&second, "J");
    assert_int_equal(second.shell->play.place, 2);
    seat_close(&first);
    seat_close(&second);
    seat_open(&first, &walker_game, "two");
    assert_int_equal(first.shell->play.preferences.settings[BOB], 0);
    assert_int_equal(first.shell->play.preferences.volumes[NFI_VOLUME_MASTER], 95);
    assert_string_equal(nf_game_binding(nf_shell_game(first.shell), 0, JUMP).text, "Space");
    assert_int_equal(first.shell->play.scores.items[0].count, 2);
    seat_close(&first);
}

TEST(one_copy_at_a_time_holds_the_folder) {
    nfi_store store = nfi_store_open(scratch_path("locked").text, "walker", (nf_log){0});
    nfi_store_lock first, second;
    assert_true(nfi_store_take_lock(&store, &first, NULL));
    assert_false(nfi_store_try_lock(&store, &second));
    nfi_store_unlock(first);
    assert_true(nfi_store_try_lock(&store, &second));
    nfi_store_unlock(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_that_are_not_json_are_kept_aside),
        cmocka_unit_test(whole_numbers_written_with_a_point_are_read),
        cmocka_unit_test(an_odd_value_is_understood_or_else_passed_over_alone),
        cmocka_unit_test(what_a_person_typed_outlasts_a_write),
        cmocka_unit_test(files_of_a_later_version_are_left_alone_and_nothing_is_lost),
        cmocka_unit_test(a_second_copy_undoes_nothing_of_the_first),
        cmocka_unit_test(one_copy_at_a_time_holds_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
