// Levels: the campaign's, those that people type, and those that are wrong.
#include "outpost/referee.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static op_round game;
static char warnings[1024];

static void note_warning(void *user, const nf_error *warning) {
    (void)user;
    snprintf(warnings, sizeof warnings, "%.1000s", nf_error_describe(warning).text);
}

static bool load(op_level *level, const char *text, nf_error *err) {
    warnings[0] = '\0';
    return op_level_load(level, scratch_file("level.txt", text, strlen(text)).text, 1, (nf_log){note_warning},
                         err);
}

static uint32_t count_things(const op_level *level, op_role role) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->thing_count; i++) count += level->things[i].role == role;
    return count;
}

static void assert_cell(nf_cell cell, int32_t column, int32_t row) {
    assert_int_equal(cell.column, column);
    assert_int_equal(cell.row, row);
}

TEST(each_level_of_the_campaign_has_its_own_look_and_needs_its_keys) {
    static const op_key quests[OP_LEVELS][OP_KEYS] = {{OP_RED_KEY},
                                                      {OP_RED_KEY},
                                                      {OP_RED_KEY, OP_BLUE_KEY},
                                                      {OP_BLUE_KEY},
                                                      {OP_RED_KEY, OP_GOLD_KEY},
                                                      {OP_RED_KEY, OP_BLUE_KEY}};
    for (int32_t number = 1; number <= OP_LEVELS; number++) {
        open_campaign_level(&game, number, NF_NORMAL, 1);
        const op_level *level = &game.level;
        assert_int_equal(level->theme, number - 1);
        assert_in_range(level->terrain.rows, number == 1 ? 20 : 48, number == 1 ? 20 : 64);
        assert_in_range(level->terrain.columns, number == 1 ? 20 : 48, number == 1 ? 20 : 64);
        assert_in_range(game.world.enemy_count, number == 1 ? 5 : 20, 100);
        for (uint32_t i = 0; i == 0 || quests[number - 1][i - 1]; i++)
            if (level->quest[i] != quests[number - 1][i])
                fail_msg("%s: key %u is %s", level->name, i, op_key_names[level->quest[i]]);
        op_round_close(&game);
    }
}

TEST(the_quest_is_in_the_order_of_finding_and_leaves_out_a_side_room) {
    open_level_text(&game, "###########\n"
                           "#S.gG.r.RE#\n"
                           "#bB+#######\n"
                           "###########\n");
    assert_memory_equal(game.level.quest, ((op_key[]){OP_GOLD_KEY, OP_RED_KEY, OP_NO_KEY}),
                        3 * sizeof(op_key));
    assert_int_equal(op_world_objective(&game.world).key, OP_GOLD_KEY);
    op_round_close(&game);
}

TEST(a_long_false_wall_matches_the_real_one_at_its_ends) {
    open_level_text(&game, "S...E\nM!!!M\n..+..\n");
    for (uint32_t i = 0; i < 3; i++) assert_near(game.world.fixtures[i].box.max.y, 10, 0);
    op_round_close(&game);
}

TEST(a_level_reads_the_same_however_it_was_saved) {
    static const char *const forms[] = {
        "version: 1\nname: Yard\ntheme: snow\nfacing: east\nweapons: rifle\nw = wall2 "
        "7.5\n######\n#S.Uw#\n#.+.E#\n######\n",
        "\xEF\xBB\xBFName : Yard\r\nTHEME: Snow\r\nFacing: East\r\nWeapons: Rifle\r\n\r\nw=WALL2 "
        "7.5\r\n\r\n######\r\n#S.Uw#\r\n#.+.E#\r\n######",
        "name = Yard\rtheme = snow\rfacing = east\rweapons = pistol, rifle\rw: wall2 7.5\r######\r#S Uw#\r# "
        "+ E#\r######\r",
        "My first level\n\n// Note: a comment.\n######\n#S.Uw#\n#.+.E#\n######\n\nw = wall2 7.5 // A "
        "tower.\nname: Yard\ntheme: snow\nfacing: east\nweapons: rifle\n",
        "name: Yard,,,,,\ntheme: snow,,,,,\nfacing: east,,,,,\n\"weapons: pistol, rifle\",,,,,\nw = wall2 "
        "7.5,,,,,\n,,,,,\n1,1,1,1,1,1\n1,S,0,U,w,1\n1,0,+,0,E,1\n1,1,1,1,1,1\n",
        "name:\tYard\ntheme:\tsnow\nfacing:\teast\nweapons:\trifle\nw\t=\twall2\t7.5\n#\t#\t#\t#\t#\t#\n#"
        "\tS\t\tU\tw\t#\n#\t\t+\t\tE\t#\n#\t#\t#\t#\t#\t#\n",
        "name:;Yard;;;;\ntheme:;snow;;;;\nfacing:;east;;;;\nweapons:;rifle;;;;\nw = wall2 "
        "7.5;;;;;\n#;#;#;#;#;#\n#;S;;U;w;#\n#;;+;;E;#\n#;#;#;#;#;#\n",
    };
    for (size_t i = 0; i < NF_COUNT(forms); i++) {
        op_level level;
        nf_error err;
        if (!load(&level, forms[i], &err)) fail_msg("form %d: %s", (int)i, err.cause);
        assert_string_equal(warnings, "");
        assert_string_equal(level.name, "Yard");
        assert_int_equal(level.theme, OP_SNOW);
        assert_near(level.facing, NF_PIF / 2, 1e-6);
        assert_int_equal(level.weapons | 1u << OP_PISTOL, 1u << OP_RIFLE | 1u << OP_PISTOL);
        assert_int_equal(op_cell_count(&level), 24);
        assert_cell(level.start, 1, 1);
        assert_cell(level.exit, 4, 2);
        assert_near(op_terrain_at(&level, (nf_cell){4, 1}).height, 7.5, 0);
        assert_int_equal(count_things(&level, OP_ENEMY), 1);
        assert_int_equal(count_things(&level, OP_PICKUP), 1);
        op_level_free(&level);
    }
}

TEST(a_wrong_level_is_refused_with_the_place_and_the_cause) {
    static const struct {
        const char *text, *says;
        size_t line;
    } rows[] = {
        {"name: A\n\n######\n#S.@E#\n######\n", "row 2, column 4", 4},
        {"######\n#S.@E#\n######\n", "'@'", 2},
        {"######\n#S.#E#\n######\n", "row 2, column 5: the exit cannot be reached"},
        {"######\n#S.RE#\n######\n", "row 2, column 5: the exit cannot be reached"},
        {"#######\n#S.RrE#\n#######\n", "row 2, column 5: the red key cannot be reached"},
        {"#######\n#S.E#X#\n#######\n", "the boss cannot be reached"},
        {"######\n#S.SE#\n######\n", "row 2, column 4: a second start"},
        {"###\n#.#\n###\n", "too little floor"},
        {"###\n###\n", "too little floor"},
        {"version: 2\n#S.E#\n", "reads version 1", 1},
        {"theme: moon\n#S.E#\n", "unknown theme 'moon'", 1},
        {"facing: up\n#S.E#\n", "unknown way 'up'", 1},
        {"\nweapons: sword\n#S.E#\n", "unknown weapon 'sword'", 2},
        {"w = dragon\n#S.E#\n", "'dragon' is not a kind of cell", 1},
        {"w = wall 7,5\n#S.E#\n", "'7,5' is not a height", 1},
        {"w = wall nan\n#S.E#\n", "'nan' is not a height", 1},
        {"w = grunt 3\n#S.E#\n", "only a wall or a floor takes a height", 1},
        {". = wall\n#S.E#\n", "must stay a floor", 1},
        {"", "level.txt"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        op_level level;
        nf_error err;
        if (load(&level, rows[i].text, &err)) fail_msg("no fault in %s", rows[i].text);
        assert_contains(nf_error_describe(&err).text, rows[i].says);
        assert_contains(err.file, "level.txt");
        assert_int_equal(err.line, rows[i].line);
        op_level_free(&level);
    }
}

TEST(a_misspelt_property_is_a_warning) {
    op_level level;
    nf_error err;
    assert_ok(load(&level, "theem: snow\n#####\n#S.E#\n#####\n", &err), &err);
    assert_contains(warnings, "level.txt:1: 'theem' is ignored");
    op_level_free(&level);
}

// A square of one symbol. The caller frees it.
static char *square_of(char symbol, size_t side) {
    char *text = calloc(side * (side + 1) + 1, 1);
    assert_non_null(text);
    memset(text, symbol, side * (side + 1));
    for (size_t row = 1; row <= side; row++) text[row * (side + 1) - 1] = '\n';
    return text;
}

TEST(the_limits_are_named) {
    static const struct {
        char symbol;
        size_t side;
        const char *says;
    } rows[] = {
        {'0', OP_MAX_SIDE, NULL}, {'0', OP_MAX_SIDE + 1, "512 cells a side"}, {'U', 142, "20000 things"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        op_level level;
        nf_error err;
        char *text = square_of(rows[i].symbol, rows[i].side);
        assert_int_equal(load(&level, text, &err), !rows[i].says);
        if (rows[i].says) assert_contains(err.cause, rows[i].says);
        op_level_free(&level);
        free(text);
    }
}

TEST(a_plain_map_or_a_maze_is_furnished_and_can_be_won) {
    static const char *const maps[] = {
        "1 1 1 1 1 1\n1 0 1 0 0 1\n1 0 1 0 0 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n",
        "int map[3][9] = {\n{0,0,0,0,1,0,0,0,0},\n{0,1,1,0,1,0,1,1,0},\n{0,0,1,0,0,0,1,0,0}};\n",
        "###########\n#S#     # #\n# # ### # #\n#   #   # #\n##### ### #\n#        E#\n###########\n",
    };
    for (size_t i = 0; i < NF_COUNT(maps); i++) {
        open_level_text(&game, maps[i]);
        assert_in_range(game.world.enemy_count, 1, 3);
        assert_int_equal(count_things(&game.level, OP_START) + count_things(&game.level, OP_EXIT), 2);
        assert_int_equal(play_refereed(&game, PLAYS_WELL, 60 * OP_SECOND), NF_WON);
        op_round_close(&game);
    }
}

TEST(the_level_in_the_manual_can_be_won) {
    nf_bytes manual = nf_file_read(NF_SOURCE_DIR "/docs/outpost.md", NULL);
    assert_non_null(manual.data);
    char *level = strstr((char *)manual.data, "version: 1");
    *strstr(level, "```") = '\0';
    open_level_text(&game, level);
    assert_int_equal(play_refereed(&game, PLAYS_WELL, 60 * OP_SECOND), NF_WON);
    op_round_close(&game);
    nf_bytes_free(&manual);
}

TEST(the_seed_makes_the_endless_map) {
    op_level arenas[3];
    nf_error err;
    for (uint64_t i = 0; i < NF_COUNT(arenas); i++)
        assert_ok(op_arena_generate(&arenas[i], i / 2, OP_ARENA_SIDE, &err), &err);
    assert_memory_equal(arenas[0].terrain.cells, arenas[1].terrain.cells, op_cell_count(&arenas[0]));
    assert_memory_not_equal(arenas[0].terrain.cells, arenas[2].terrain.cells, op_cell_count(&arenas[0]));
    for (size_t i = 0; i < NF_COUNT(arenas); i++) op_level_free(&arenas[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_of_the_campaign_has_its_own_look_and_needs_its_keys),
        cmocka_unit_test(the_quest_is_in_the_order_of_finding_and_leaves_out_a_side_room),
        cmocka_unit_test(a_long_false_wall_matches_the_real_one_at_its_ends),
        cmocka_unit_test(a_level_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_wrong_level_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(a_misspelt_property_is_a_warning),
        cmocka_unit_test(the_limits_are_named),
        cmocka_unit_test(a_plain_map_or_a_maze_is_furnished_and_can_be_won),
        cmocka_unit_test(the_level_in_the_manual_can_be_won),
        cmocka_unit_test(the_seed_makes_the_endless_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
