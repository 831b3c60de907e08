#include "support/allocator.h"
#include "support/testing.h"

#include <ninefold/grid_map.h>
#include <ninefold/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char ROOM[] = "####"
                           "#..#"
                           "##.#";

static void expect_map(const char *text, const char *symbols, uint32_t columns, const char *cells) {
    nf_error err;
    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.text = text, .symbols = symbols}, &err);
    if (!map.cells) fail_msg("%s\n%s", text, nf_error_describe(&err).text);
    if (map.columns != columns || map.rows * columns != strlen(cells) ||
        memcmp(map.cells, cells, strlen(cells)) != 0)
        fail_msg("%s\nread as %u by %u: %.*s", text, map.rows, map.columns, (int)(map.rows * map.columns),
                 map.cells);
    nf_grid_map_free(&map);
}

TEST(every_way_of_writing_a_map_reads_the_same) {
    static const char *const texts[] = {
        "1111\n1001\n1101\n",
        "####\n#  #\n## #",
        "####\r#..#\r##.#\r",
        "\xEF\xBB\xBF####\r\n#..#\r\n##.#\r\n",
        "  ####  \n  #  #\n  ## # \n",
        "\t1111\n\t1001\t\n\t1101\n",
        "1,1,1,1\n1,0,0,1\n1,1,0,1\n",
        "1;1;1;1;\n1;0;0;1;\n1;1;0;1;\n",
        "1\t1\t1\t1\n1\t0\t0\t1\n1\t1\t0\t1\n",
        "1 1 1 1\n 1  0 0 1 \n1 1 0 1\n",
        "# # # #\n# . . #\n# # . #\n",
        "1, 1, 1, 1,\n1, 0, 0, 1,\n1, 1, 0, 1\n",
        "1,\t1,\t1,\t1\n1,\t0,\t0,\t1\n1,\t1,\t0,\t1\n",
        "1,1,1,1\n1,,,1\n1,1,,1\n",
        ",1,1,1,1,,\n,,,,,,\n,1,0,0,1,,\n,1,1,0,1,,\n",
        "\"1\",\"1\",\"1\",\"1\"\n\"1\",\"0\",\"0\",\"1\"\n\"1\",\"1\",\"0\",\"1\"\n",
        "1.0 1.0 1.0 1.0\n1.0 0.0 0.0 1.0\n1.0 1E+00 0.0 1.000e+00\n",
        "1,0;1,0;1,0;1,0\n1,0;0,0;0,0;1,0\n1,0;1,0;0,0;1,0\n",
        "Level 1: the cellar\n\n1111\n\n1001\n1101\n\nmade in 2003\n",
        "# Level 1\n####\n#  #\n## #\n",
        "sep=;\nMy map;;;\nA;B;C;D\n1;1;1;1\n1;0;0;1\n1;1;0;1\n",
        "１,１,１,１\n1,０,0,1\n1,1,0,1\n",
        "＃＃＃＃\n＃　　＃\n＃＃　＃\n",
        "4 3\n1 1 1 1\n1 0 0 1\n1 1 0 1\n",
        "0,1,2,3\n1,1,1,1\n1,0,0,1\n1,1,0,1\n",
        "#define W 4\nint map[3][W] =\n{\n {1,1,1,1}, // top\n {1,0,0,1},\n /* two\n1,1 */ {1,1,0,1}\n};\n",
        "static const int map[3][4] = {{1, 1, 1, 1}, {1, 0, 0, 1}, {1, 1, 0, 1}};",
        "int map[] = { 1,1,1,1,\n              1,0,0,1,\n              1,1,0,1 };",
        "int map[3][4] = {1,1,1,1,1,0,0,\n1,1,1,0,1};",
        "const char *map[] = {\n    \"####\",\n    \"#  #\",\n    \"## #\",\n};",
        "const char *map =\n\"####\\n\"\n\"#  #\\n\"\n\"## #\\n\";",
        "char m[][4] = {{'#','#','#','#'},\n{'#',' ',' ','#'},\n{'#','#',' ','#'}};",
        "level = [[1, 1, 1, 1],\n  [1, 0, 0, 1],\n  [1, 1, 0, 1]]",
    };
    for (size_t i = 0; i < NF_COUNT(texts); i++) expect_map(texts[i], NULL, 4, ROOM);
}

TEST(narrow_mazes_and_legends_keep_their_cells) {
    expect_map("###\n#S#\n# #\n# #\n# #\n#E#\n###\n", NULL, 3, "####S##.##.##.##E####");
    expect_map("1", NULL, 1, "#");
    expect_map("s01\n00e\n", NULL, 3, "S.#..E");
    expect_map("####\n#   \n# ##\n", NULL, 4, "#####...#.##");
    expect_map("The old well\nBBBBB\nBe=2B\nBBBBB\n", "Be=2Thldwo", 5, "BBBBBBe=2BBBBBB");
}

TEST(a_blank_row_is_floor_where_floors_are_blank) {
    static const char *const texts[] = {
        "1,,1\n,,\n,1,\n",
        "Title;;\r\n;;\r\n1;;1\r\n;;\r\n;1;\r\n;;\r\n;;\r\n",
        "1\t\t1\n\t\t\n\t1\t\n",
        "\"1\",\"\",\"1\"\n\"\",\"\",\"\"\n\"\",\"1\",\"\"\n",
        "1, ,1\n\n , , \n\n ,1, \n",
        ",1,,1,\n,,,,\n,,1,,\n",
        "1|  |1\n |  | \n |1 | \n",
        "# #\n   \n.#.\n",
        "const char *map[] = {\n    \"# #\",\n    \"   \",\n    \n    \".#.\"\n    };",
    };
    for (size_t i = 0; i < NF_COUNT(texts); i++) expect_map(texts[i], NULL, 3, "#.#....#.");
    expect_map("1,1,1\n,,\n,,\n1,1,1\n", NULL, 3, "###......###");
    expect_map("S,,,,,\n1,,1,1,,1\n1,,1,1,,1\n,E,,,,\n", NULL, 6, "S.....#.##.##.##.#.E....");
    expect_map("###\n \n# #\n###\n", NULL, 3, "####.####");
}

TEST(a_title_is_skipped_even_if_it_is_as_wide_as_the_map) {
    static const char *const titles[] = {"# Level 1", "# Maze 10",
                                         "## Den ##", "; Level 1",
                                         "# Этаж 10", "# 1 - see 10 seeds, see 100 seeds, sell 1000 seeds"};
    for (size_t i = 0; i < NF_COUNT(titles); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s\n#########\n#S     E#\n#########\n%s\n", titles[i], titles[i]);
        expect_map(text, NULL, 9, "##########S.....E##########");
        expect_map(text, "Lz", 9, "##########S.....E##########");
    }
}

TEST(files_that_a_release_misread) {
    static const struct {
        const char *path, *cells;
    } rows[] = {{NF_SOURCE_DIR "/tests/data/faults/blank_row.csv", "#...#.......#.......#...#"},
                {NF_SOURCE_DIR "/tests/data/faults/hash_title.map", "##########S.....E##########"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.path = rows[i].path}, NULL);
        assert_int_equal(map.rows * map.columns, strlen(rows[i].cells));
        assert_memory_equal(map.cells, rows[i].cells, strlen(rows[i].cells));
        nf_grid_map_free(&map);
    }
}

TEST(a_file_in_utf16_reads_the_same) {
    static const char little[] = "\xFF\xFE#\0\t\0S\0\r\0\n\0#\0\t\0.\0",
                      big[] = "\xFE\xFF\0#\0\t\0S\0\r\0\n\0#\0\t\0.";
    for (size_t i = 0; i < 2; i++) {
        nf_error err;
        test_path path = scratch_file("wide.txt", i ? big : little, sizeof big - 1);
        nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.path = path.text}, &err);
        assert_ok(map.cells, &err);
        assert_memory_equal(map.cells, "#S#.", 4);
        nf_grid_map_free(&map);
    }
}

TEST(a_wrong_map_names_its_row) {
    static const struct {
        const char *text, *want;
    } rows[] = {
        {"Title\n\n1111\n101\n1111\n", "m.txt:4: row 2 has 3 cells, but the other rows have 4"},
        {"111\n1001\n1111\n", "m.txt:1: row 1 has 3 cells"},
        {"1,1,1,\n1,0,1,\n1,1,\n", "m.txt:3: row 3 has 2 cells"},
        {"####\n#  ##\n####\n", "m.txt:2: row 2 has 5 cells"},
        {"####\n#.?#\n####\n", "m.txt:2: row 2, column 3: unknown symbol '?'"},
        {"#x##\n#..#\n####\n", "m.txt:1: row 1, column 2: unknown symbol 'x'"},
        {"1,1,1\n1,0,1\n1,17,1\n", "m.txt:3: row 3, column 2: unknown symbol '17'"},
        {"###\n#\xC3\xA9#\n###\n", "row 2, column 2: unknown symbol '\xC3\xA9'"},
        {"#REF!,1,1\n1,0,1\n1,1,1\n", "m.txt:1: row 1, column 1: unknown symbol '#REF!'"},
        {"1,,1\n,1,\nNaN,,1\n", "m.txt:3: row 3, column 1: unknown symbol 'NaN'"},
        {"#█##\n#..#\n####\n", "m.txt:1: row 1, column 2: unknown symbol '█'"},
        {"Dear diary,\nnothing today.\n", "m.txt: no rows of cells"},
        {"'}\n## Den ##\n", "m.txt: no rows of cells"},
        {"\n", "m.txt: no rows of cells"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        assert_null(nf_grid_map_load(&(nf_grid_map_desc){.path = "m.txt", .text = rows[i].text}, &err).cells);
        assert_contains(nf_error_describe(&err).text, rows[i].want);
    }
}

static nf_status load_walls(size_t rows, size_t columns) {
    char *text = calloc(rows * (columns + 1) + 1, 1);
    memset(text, '#', rows * (columns + 1));
    for (size_t row = 1; row <= rows; row++) text[row * (columns + 1) - 1] = '\n';
    nf_error err = {0};
    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.text = text}, &err);
    if (map.cells) assert_true(map.rows == rows && map.columns == columns);
    nf_grid_map_free(&map);
    free(text);
    return err.code;
}

TEST(the_limit_is_4096_cells_a_side) {
    assert_int_equal(load_walls(4096, 2), NF_OK);
    assert_int_equal(load_walls(2, 4096), NF_OK);
    assert_int_equal(load_walls(4097, 2), NF_ERR_LIMIT);
    assert_int_equal(load_walls(2, 4097), NF_ERR_LIMIT);
    assert_int_equal(load_walls(100000, 2), NF_ERR_LIMIT);
    assert_int_equal(load_walls(2, 20000), NF_ERR_LIMIT);
    assert_int_equal(load_walls(2, 1000000), NF_ERR_LIMIT);
}

TEST(any_text_gives_a_whole_map_or_an_error) {
    static const char alphabet[] = "0011##  ..,,;\t\n\n\r{}[]\"'/*=x\xC2\xA0";
    nf_random random = nf_random_seeded(1);
    for (uint32_t round = 0; round < 50000; round++) {
        size_t size = 1 + nf_random_below(&random, 24);
        char *text = malloc(size);
        for (size_t i = 0; i < size; i++) text[i] = alphabet[nf_random_below(&random, sizeof alphabet - 1)];
        nf_error err = {0};
        nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.text = text, .size = size}, &err);
        assert_true(map.cells ? map.rows && map.columns : err.code != NF_OK);
        for (size_t i = 0; i < (size_t)map.rows * map.columns; i++)
            assert_true(map.cells[i] == '#' || map.cells[i] == '.');
        nf_grid_map_free(&map);
        free(text);
    }
}

TEST(running_out_of_memory_is_an_error) {
    for (size_t failing = 1;; failing++) {
        nf_error err;
        allocator_fail_at(failing);
        nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.text = "11\n10\n"}, &err);
        allocator_fail_at(0);
        bool loaded = map.cells != NULL;
        nf_grid_map_free(&map);
        if (loaded) break;
        assert_int_equal(err.code, NF_ERR_MEMORY);
    }
}

TEST(cells_lie_where_the_format_says) {
    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.text = "#.S#\n#..#\n####"}, NULL);
    nf_cell cell;
    assert_true(nf_grid_map_find(&map, 'S', &cell));
    nf_vec3 center = nf_grid_map_center(&map, cell, 20);
    assert_true(center.x == 40 && center.y == 0 && center.z == 40);
    assert_true(nf_grid_map_cell_at(&map, (nf_vec3){69, 5, -9}, 20, &cell));
    assert_true(cell.row == 2 && cell.column == 3);
    assert_false(nf_grid_map_cell_at(&map, (nf_vec3){-11, 0, 0}, 20, &cell));
    assert_false(nf_grid_map_find(&map, 'E', &cell));
    nf_grid_map_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_a_map_reads_the_same),
        cmocka_unit_test(narrow_mazes_and_legends_keep_their_cells),
        cmocka_unit_test(a_blank_row_is_floor_where_floors_are_blank),
        cmocka_unit_test(a_title_is_skipped_even_if_it_is_as_wide_as_the_map),
        cmocka_unit_test(files_that_a_release_misread),
        cmocka_unit_test(a_file_in_utf16_reads_the_same),
        cmocka_unit_test(a_wrong_map_names_its_row),
        cmocka_unit_test(the_limit_is_4096_cells_a_side),
        cmocka_unit_test(any_text_gives_a_whole_map_or_an_error),
        cmocka_unit_test(running_out_of_memory_is_an_error),
        cmocka_unit_test(cells_lie_where_the_format_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
