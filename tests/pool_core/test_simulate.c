#include "support/testing.h"

#include "simulate.h"

#include <ninefold/file.h>

#include <string.h>

#define ROLLING "{\"balls\": [{\"position\": [-1, 0], \"velocity\": [0.5, 0], \"spin\": [0, 17.4978, 0]}]}"

typedef struct {
    bool all_good;
    nf_error last_error;
    char results[4096];
} outcome;

static void keep_error(void *user, const nf_error *error) { ((outcome *)user)->last_error = *error; }

static outcome simulate(const char *text) {
    outcome got = {0};
    FILE *shots = fopen(scratch_file("shots", text, strlen(text)).text, "rb"),
         *results = fopen(scratch_path("results").text, "w+b");
    got.all_good = pool_simulate(shots, results, false, (nf_log){keep_error, &got});
    rewind(results);
    got.results[fread(got.results, 1, sizeof got.results - 1, results)] = '\0';
    fclose(shots);
    fclose(results);
    return got;
}

TEST(a_rolling_ball_stops_in_one_event) {
    outcome got = simulate(ROLLING "\n");
    assert_true(got.all_good);
    assert_contains(got.results, "{\"seconds\": 5.0968");
    assert_contains(got.results, "\"events\": 1, \"balls\": [{\"position\": [0.2742");
    assert_contains(got.results, ", 0], \"pocketed\": false}]}\n");
}

TEST(line_ends_blank_lines_and_a_byte_order_mark_change_nothing) {
    static const char *const rows[] = {"\xef\xbb\xbf" ROLLING "\r\n\r\n" ROLLING "\r\n", ROLLING "\r" ROLLING,
                                       "\n  " ROLLING " \t\n \n" ROLLING};
    outcome clean = simulate(ROLLING "\n" ROLLING "\n");
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        outcome got = simulate(rows[i]);
        assert_true(got.all_good);
        assert_string_equal(got.results, clean.results);
    }
}

TEST(balls_that_just_touch_and_ones_in_the_jaws_are_ordinary) {
    outcome got = simulate(
        "{\"balls\": [{\"position\": [0, 0], \"velocity\": [1, 0]}, {\"position\": [0.04949, 0.02857]},"
        "{\"position\": [-0.5, 0.60643], \"velocity\": [0, 1]}, {\"position\": [0, 0.63], \"velocity\": [0, "
        "1]}]}");
    assert_true(got.all_good);
    assert_contains(got.results, "{\"position\": [0, 0.64], \"pocketed\": true}");
}

TEST(a_bad_line_is_named_and_the_rest_run) {
    static const char *const rows[][2] = {
        {"{\"balls\": [{\"position\": [0, 0]}, {\"position\": [0.057, 0]}]}",
         "ball 1: it overlaps ball 0 by 0.15 mm"},
        {"{\"balls\": [{\"position\": [1.25, 0]}]}", "off the table"},
        {"{\"balls\": [{\"position\": [1.19, 0.68]}]}", "off the table"},
        {"{\"balls\": [{\"position\": [0, NaN]}]}", "not a finite number"},
        {"{\"balls\": [{\"position\": [0, 1e999]}]}", "not a finite number"},
        {"{\"balls\": [{\"position\": [0, 0], \"velocity\": [40, 40]}]}", "50 m/s"},
        {"{\"balls\": [{\"position\": [0, 0], \"velocty\": [1, 0]}]}", "\"velocty\" is not one of"},
        {"{\"balls\": [{\"position\": [0]}]}", "a list of 2 numbers"},
        {"{\"balls\": [", "not one line of JSON"},
        {"[1]", "\"balls\""},
        {ROLLING ROLLING, "one to a line"},
    };
    outcome clean = simulate(ROLLING "\n" ROLLING "\n");
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[1024];
        snprintf(text, sizeof text, ROLLING "\r\n%s\r\n" ROLLING, rows[i][0]);
        outcome got = simulate(text);
        assert_false(got.all_good);
        assert_int_equal(got.last_error.line, 2);
        assert_contains(got.last_error.cause, rows[i][1]);
        assert_string_equal(got.results, clean.results);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rolling_ball_stops_in_one_event),
        cmocka_unit_test(line_ends_blank_lines_and_a_byte_order_mark_change_nothing),
        cmocka_unit_test(balls_that_just_touch_and_ones_in_the_jaws_are_ordinary),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
