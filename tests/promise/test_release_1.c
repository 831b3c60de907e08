// The saves and replays that people made with the first release, with what they gave then.
#include "samples.h"

#include "support/process.h"
#include "support/seat.h"

#include <stdlib.h>

#define FOLDER NF_SOURCE_DIR "/tests/data/release-1/"

typedef struct {
    char cells[6][32];
} table_row;

// Calls `visit` with each row below the headings, and with the path of its first cell's file.
static size_t each_row(const char *folder, void (*visit)(const char *path, const table_row *row)) {
    char path[4096];
    snprintf(path, sizeof path, FOLDER "%s/expected.tsv", folder);
    nf_bytes table = nf_file_read(path, NULL);
    assert_non_null(table.data);
    size_t count = 0;
    strtok((char *)table.data, "\n");
    for (const char *line; (line = strtok(NULL, "\n")); count++) {
        table_row row;
        char(*cell)[32] = row.cells;
        sscanf(line, "%31s %31s %31s %31s %31s %31s", cell[0], cell[1], cell[2], cell[3], cell[4], cell[5]);
        snprintf(path, sizeof path, FOLDER "%s/%s", folder, cell[0]);
        visit(path, &row);
    }
    nf_bytes_free(&table);
    return count;
}

static void replay(const char *path, const table_row *row) {
    process_result played =
        process_run(ARGS(NF_PROGRAM, row->cells[1], "--replay", path, "--headless", "--no-draw", "--json"));
    char wanted[256];
    snprintf(wanted, sizeof wanted,
             "{ \"ticks\": %s, \"state_hash\": \"%s\", \"outcome\": \"%s\", \"score\": %s,", row->cells[2],
             row->cells[3], row->cells[4], row->cells[5]);
    assert_string_equal(played.err, "");
    assert_contains(played.out, wanted);
}

TEST(replays_end_as_they_did) { assert_int_equal(each_row("replays", replay), 9); }

static void load(const char *path, const table_row *row) {
    process_result played = process_run(ARGS(NF_PROGRAM, row->cells[1], "--load", path, "--frames", "30",
                                             "--headless", "--no-draw", "--json"));
    char wanted[64];
    assert_string_equal(played.err, "");
    snprintf(wanted, sizeof wanted, "{ \"ticks\": %lu,", strtoul(row->cells[3], NULL, 10) + 30);
    assert_contains(played.out, wanted);
    snprintf(wanted, sizeof wanted, "\"seed\": %s,", row->cells[2]);
    assert_contains(played.out, wanted);
}

TEST(saves_load) { assert_int_equal(each_row("saves", load), 3); }

// "maze-journey.save" lay in the data folder as maze/journey.save.
static void continue_in_place(const char *path, const table_row *row) {
    const nf_game_desc *const *game = sample_games;
    while (strcmp((*game)->name, row->cells[1]) != 0) game++;
    char name[128];
    snprintf(name, sizeof name, "data/%s", row->cells[1]);
    assert_true(nf_folder_make(scratch_path(name).text, NULL));
    snprintf(name, sizeof name, "data/%s/%s", row->cells[1], strchr(row->cells[0], '-') + 1);
    nf_bytes bytes = nf_file_read(path, NULL);
    scratch_file(name, bytes.data, bytes.size);
    nf_bytes_free(&bytes);
    for (uint64_t runs = 1; runs <= 2; runs++) {
        seat s = {0};
        seat_open(&s, *game, "data");
        seat_choose(&s, "Continue", "Enter");
        seat_wait(&s, 5);
        nf_game_result result = seat_close(&s);
        assert_int_equal(result.seed, strtoull(row->cells[2], NULL, 10));
        assert_int_equal(result.ticks, strtoull(row->cells[3], NULL, 10) + 5 * runs);
        assert_string_equal(s.warnings, "");
    }
}

TEST(saves_go_on_from_the_data_folder) { assert_int_equal(each_row("saves", continue_in_place), 3); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_end_as_they_did),
        cmocka_unit_test(saves_load),
        cmocka_unit_test(saves_go_on_from_the_data_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
