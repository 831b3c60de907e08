// The flags, the exports, the JSON and the pinned replays.
#include "support/testing.h"

#include "maze.h"

#include <ninefold/grid_map.h>

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    nf_exit status;
    nf_game_result result;
    char out[8192];
    nf_error_line message;
} outcome;

static void fail_on_warning(void *user, const nf_error *warning) {
    (void)user;
    fail_msg("%s", nf_error_describe(warning).text);
}

// `flags` are split at spaces, and `path`, if given, follows them.
static outcome run(const char *flags, const char *path) {
    char words[256], *argv[32] = {"maze", "--seed=1"};
    int argc = 2;
    snprintf(words, sizeof words, "%s", flags);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) argv[argc++] = word;
    if (path) argv[argc++] = (char *)path;
    nf_game_report report;
    nf_error err;
    outcome got = {
        nf_game_run(&maze_game, "ninefold maze", argc, argv, (nf_log){fail_on_warning}, &report, &err)};
    got.result = report.result;
    if (got.status != NF_EXIT_DONE) got.message = nf_error_describe(&err);
    if (report.output.data) snprintf(got.out, sizeof got.out, "%s", (const char *)report.output.data);
    nf_bytes_free(&report.output);
    return got;
}

static nf_bytes export_as(const char *flags, const char *name) {
    remove(scratch_path(name).text); // An export would not replace one that this process has read.
    outcome got = run(flags, scratch_path(name).text);
    assert_string_equal(got.message.text, "");
    nf_bytes bytes = nf_file_read(scratch_path(name).text, NULL);
    assert_non_null(bytes.data);
    return bytes;
}

TEST(text_is_as_specified_and_a_seed_keeps_its_maze) {
    static const struct {
        const char *flags, *text;
    } rows[] = {
        {"--cells 1x1 --export", "###\n#S#\n###\n"},
        {"--cells 3x1 --algorithm prim --export", "#######\n#S   E#\n#######\n"},
        {"--cells 1x2 --solution --export", "###\n#S#\n#.#\n#E#\n###\n"},
        {"--cells 5x3 --seed 1 --algorithm backtracker --export",
         "###########\n#S      # #\n### # # # #\n# # # # # #\n# ### # # #\n#     #  E#\n###########\n"},
        {"--cells 5x3 --seed 1 --algorithm wilson --export",
         "###########\n#S      # #\n### # ### #\n# # #     #\n# # # #####\n#   #    E#\n###########\n"},
        {"--cells 5x3 --seed 1 --algorithm kruskal --export",
         "###########\n#S        #\n# # ### ###\n# # #     #\n# # #######\n# #      E#\n###########\n"},
        {"--cells 5x3 --seed 1 --algorithm prim --export",
         "###########\n#S  #   # #\n# ### ### #\n# # #     #\n# # # #####\n#        E#\n###########\n"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_bytes text = export_as(rows[i].flags, "maze.TXT");
        assert_string_equal(text.data, rows[i].text);
        nf_bytes_free(&text);
    }
}

TEST(text_is_a_grid_map) {
    nf_bytes text = export_as("--cells 11x7 --solution --export", "map.txt");
    nf_error err;
    nf_grid_map map = nf_grid_map_load(&(nf_grid_map_desc){.path = scratch_path("map.txt").text}, &err);
    assert_ok(map.cells, &err);
    assert_true(map.columns == 23 && map.rows == 15 && map.cells[23 + 1] == 'S' &&
                map.cells[13 * 23 + 21] == 'E');
    nf_grid_map_free(&map);
    nf_bytes_free(&text);
}

enum { WIDTH = 9, HEIGHT = 6, LINE = 2 * WIDTH + 2 };
#define MAZE "--cells 9x6 --seed 5 --algorithm wilson --loops 20 --solution --export"

TEST(the_png_shows_the_same_maze_as_the_text) {
    enum { PITCH = 32, WALL = 4 };
    nf_bytes text = export_as(MAZE, "same.txt"), file = export_as(MAZE, "same.png");
    nf_image image = nf_image_load(&(nf_image_desc){.data = file.data, .size = file.size}, NULL);
    assert_true(image.width == WIDTH * PITCH + WALL && image.height == HEIGHT * PITCH + WALL);
    for (uint32_t y = 0; y <= 2 * HEIGHT; y++)
        for (uint32_t x = 0; x <= 2 * WIDTH; x++) {
            nf_rgba pixel = image.pixels[(y * PITCH + WALL) / 2 * image.width + (x * PITCH + WALL) / 2];
            char symbol = (char)text.data[y * LINE + x];
            assert_int_equal(pixel.r > 128, symbol == ' ' || symbol == 'S' || symbol == 'E');
            assert_int_equal(pixel.b > 128, symbol == ' ' || symbol == '.');
        }
    nf_image_free(&image);
    nf_bytes_free(&text);
    nf_bytes_free(&file);
}

// Walks the `h` and `v` strokes of the paths in `svg` over the text, and checks what each place holds.
static uint32_t trace(const char *svg, const char *text, const char *allowed) {
    uint32_t steps = 0;
    int32_t x = 0, y = 0;
    for (char *at = strstr(svg, " d=\""); at; at = strstr(at, " d=\""))
        for (at += 4; *at != '"';) {
            char command = *at++;
            int32_t places = (int32_t)(2 * strtod(at, &at)), way = places < 0 ? -1 : 1;
            if (command == 'M') x = places, y = (int32_t)(2 * strtod(at, &at));
            for (; command != 'M' && places; places -= way, steps++) {
                if (command == 'h')
                    x += way;
                else
                    y += way;
                assert_non_null(strchr(allowed, text[y * LINE + x]));
            }
        }
    return steps / 2;
}

TEST(the_svg_is_an_a4_page_of_the_same_maze) {
    nf_bytes text = export_as(MAZE, "same.txt"), file = export_as(MAZE, "same.svg");
    char *svg = (char *)file.data, *walls = strstr(svg, "<g id=\"walls\"");
    assert_contains(svg, "width=\"297mm\" height=\"210mm\"");
    assert_contains(svg, "seed 5<");
    uint32_t wall_count = 0, dots = 0;
    for (size_t i = 0; i < text.size; i++) {
        wall_count += text.data[i] == '#' && (i % LINE + i / LINE) % 2;
        dots += text.data[i] == '.';
    }
    assert_int_equal(trace(walls, (char *)text.data, "#"), wall_count);
    *walls = '\0';
    assert_int_equal(trace(svg, (char *)text.data, ".E"), (dots + 1) / 2);
    nf_bytes_free(&text);
    nf_bytes_free(&file);
    file = export_as("--cells 6x9 --export", "plain.svg");
    assert_contains((char *)file.data, "width=\"210mm\"");
    assert_null(strstr((char *)file.data, "solution"));
    nf_bytes_free(&file);
}

TEST(wrong_flags_are_refused_by_name_and_write_nothing) {
    static const struct {
        const char *flags, *file;
        nf_exit status;
        const char *message;
    } rows[] = {
        {"--cells 0x5 --export", "a.txt", NF_EXIT_USAGE, "--cells"},
        {"--cells 10001x10000 --export", "a.txt", NF_EXIT_USAGE, "100 million cells"},
        {"--cells 4294967295x4294967295 --record", "a.replay", NF_EXIT_USAGE, "100 million cells"},
        {"--cells 40000x2 --algorithm wilson --export", "a.txt", NF_EXIT_USAGE, "30,000"},
        {"--algorithm eller --export", "a.txt", NF_EXIT_USAGE, "kruskal"},
        {"--loops 101 --export", "a.txt", NF_EXIT_USAGE, "--loops"},
        {"--level 2 --cells 5x5 --export", "a.txt", NF_EXIT_USAGE, "--level"},
        {"--mode rush --cells 5x5 --export", "a.txt", NF_EXIT_USAGE, "--mode rush"},
        {"--export", "a.pdf", NF_EXIT_USAGE, ".txt, .png or .svg"},
        {"--cells 8192x2 --export", "a.png", NF_EXIT_FAILED, "16,384 pixels"},
        {"--export", "nowhere/a.svg", NF_EXIT_FAILED, "a.svg"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        outcome got = run(rows[i].flags, scratch_path(rows[i].file).text);
        assert_contains(got.message.text, rows[i].message);
        assert_int_equal(got.status, rows[i].status);
        assert_int_not_equal(access(scratch_path(rows[i].file).text, F_OK), 0);
    }
}

TEST(the_bot_wins_from_the_command_line) {
    static const char *const mazes[] = {"",
                                        "--level 20",
                                        "--mode explorer",
                                        "--cells 1x1",
                                        "--cells 60x40 --algorithm kruskal --loops 30",
                                        "--view first-person --world night",
                                        "--carving on --algorithm wilson"};
    for (size_t i = 0; i < NF_COUNT(mazes); i++) {
        char flags[128];
        snprintf(flags, sizeof flags, "--headless --no-draw --autoplay --json --seed 1 %s", mazes[i]);
        assert_contains(run(flags, NULL).out, "\"outcome\": \"won\"");
    }
}

TEST(recorded_replays_end_with_their_pinned_hashes) {
    static const struct {
        const char *path;
        uint64_t ticks, hash;
    } rows[] = {
        {NF_SOURCE_DIR "/tests/maze/journey-1.replay", 611, 0xd8df2d8f2f4d883c},
        {NF_SOURCE_DIR "/tests/maze/explorer-1.replay", 1017, 0x1128213370e12686},
        {NF_SOURCE_DIR "/tests/maze/rush-1.replay", 2400, 0xe16fdc24e88af22b},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        outcome got = run("--headless --no-draw --replay", rows[i].path);
        assert_string_equal(got.message.text, "");
        assert_int_equal(got.result.ticks, rows[i].ticks);
        assert_int_equal(got.result.state_hash, rows[i].hash);
    }
}

TEST(a_replay_that_is_cut_short_or_of_another_game_is_refused) {
    nf_bytes whole = nf_file_read(NF_SOURCE_DIR "/tests/maze/explorer-1.replay", NULL);
    outcome got =
        run("--headless --no-draw --replay", scratch_file("cut.replay", whole.data, whole.size - 9).text);
    assert_int_equal(got.status, NF_EXIT_FAILED);
    assert_contains(got.message.text, "cut.replay");
    nf_bytes_free(&whole);
    assert_contains(
        run("--headless --no-draw --replay", NF_SOURCE_DIR "/tests/game/walker-1.replay").message.text,
        "walker");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_as_specified_and_a_seed_keeps_its_maze),
        cmocka_unit_test(text_is_a_grid_map),
        cmocka_unit_test(the_png_shows_the_same_maze_as_the_text),
        cmocka_unit_test(the_svg_is_an_a4_page_of_the_same_maze),
        cmocka_unit_test(wrong_flags_are_refused_by_name_and_write_nothing),
        cmocka_unit_test(the_bot_wins_from_the_command_line),
        cmocka_unit_test(recorded_replays_end_with_their_pinned_hashes),
        cmocka_unit_test(a_replay_that_is_cut_short_or_of_another_game_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
