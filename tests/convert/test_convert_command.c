#include "support/process.h"

#include <ninefold/file.h>

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FAULTS NF_SOURCE_DIR "/tests/data/faults/"
#define CONVERT(...) process_run(ARGS(NF_PROGRAM, "convert", __VA_ARGS__))

static const char triangle[] = "xof 0303txt 0032\nMesh { 3; 0;0;0;, 0;1;0;, 1;0;0;; 1; 3;0,1,2;; }\n";

static const char DOTDOT[] = FAULTS "outside/download/dotdot.x", PRIVATE[] = FAULTS "outside/private",
                  NO_RATE[] = FAULTS "no_rate.x";

static test_path write_model(const char *name) { return scratch_file(name, triangle, strlen(triangle)); }

static void expect_start(const char *name, const char *want) {
    nf_error err;
    nf_bytes file = nf_file_read(scratch_path(name).text, &err);
    assert_ok(file.data, &err);
    assert_int_equal(strncmp((const char *)file.data, want, strlen(want)), 0);
    nf_bytes_free(&file);
}

TEST(the_ending_and_the_flags_choose_the_form) {
    static const struct {
        const char *name, *flags[2], *want;
    } rows[] = {{"a.GLB", {NULL}, "glTF"},
                {"a.x", {NULL}, "xof 0303txt "},
                {"b.x", {"--binary"}, "xof 0303bin "},
                {"c.x", {"--compressed"}, "xof 0303tzip"},
                {"d.x", {"--binary", "--compressed"}, "xof 0303bzip"}};
    test_path in = write_model("in.x");
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        process_result result =
            CONVERT(in.text, scratch_path(rows[i].name).text, rows[i].flags[0], rows[i].flags[1]);
        assert_status(result, 0);
        expect_start(rows[i].name, rows[i].want);
    }
}

TEST(a_failure_keeps_the_old_output_and_an_input_is_never_overwritten) {
    test_path in = write_model("in.x"), bad = scratch_file("bad.x", triangle, 40),
              old = scratch_file("old.glb", "old", 3);
    process_result result = CONVERT(bad.text, old.text);
    assert_status(result, 1);
    assert_contains(result.err, "bad.x");
    expect_start("old.glb", "old");
    result = CONVERT(in.text, scratch_path("./in.x").text, "--binary");
    assert_status(result, 1);
    result = CONVERT(in.text, "-o", scratch_path("").text, "--binary");
    assert_status(result, 1);
    assert_contains(result.err, "is not overwritten");
    expect_start("in.x", triangle);
}

TEST(a_model_of_the_inputs_format_is_replaced_only_on_request) {
    test_path first = write_model("first.x"), second = write_model("second.X"),
              other = scratch_file("other.glb", "old", 3);
    process_result result = CONVERT(first.text, second.text, "--binary");
    assert_status(result, 1);
    assert_contains(result.err, "--replace");
    result = CONVERT("-o", second.text, first.text, "--binary");
    assert_status(result, 1);
    expect_start("second.X", triangle);
    result = CONVERT(first.text, second.text, "--binary", "--replace");
    assert_status(result, 0);
    expect_start("second.X", "xof 0303bin ");
    result = CONVERT(first.text, other.text);
    assert_status(result, 0);
    expect_start("other.glb", "glTF");
}

TEST(a_picture_from_outside_is_named_with_the_root_that_allows_it) {
    process_result result = CONVERT(DOTDOT, scratch_path("dotdot.x").text);
    assert_status(result, 0);
    assert_contains(result.err, "private/photo.png: left out");
    assert_contains(strstr(result.err, "--root"), "faults/outside/private");
    assert_int_not_equal(access(scratch_path("photo.png").text, F_OK), 0);
    result = CONVERT(DOTDOT, scratch_path("allowed.x").text, "--root", PRIVATE);
    assert_status(result, 0);
    assert_string_equal(result.err, "");
    expect_start("photo.png", "\x89PNG");
}

TEST(a_model_with_no_rate_lasts_as_long_everywhere) {
    test_path copy = scratch_path("rate.x");
    process_result result = CONVERT(NO_RATE, copy.text);
    assert_status(result, 0);
    result = process_run(ARGS(NF_PROGRAM, "info", "--json", copy.text, "--tick-rate", "4800"));
    assert_contains(result.out, "\"seconds\":1,");
    result = process_run(ARGS(NF_PROGRAM, "info", "--json", NO_RATE));
    assert_contains(result.out, "\"seconds\":1,");
}

TEST(a_collection_passes_over_bad_files_and_keeps_namesakes_apart) {
    assert_int_equal(mkdir(scratch_path("more").text, 0777), 0);
    test_path first = write_model("tree.x"), bad = scratch_file("bad.x", triangle, 40),
              second = write_model("more/Tree.X");
    process_result result =
        CONVERT(first.text, bad.text, second.text, "-o", scratch_path("new/out").text, "--json");
    assert_status(result, 1);
    assert_contains(result.err, "converted 2 of 3");
    assert_contains(strstr(result.out, "\"failed\""), "bad.x");
    expect_start("new/out/tree.glb", "glTF");
    expect_start("new/out/Tree_2.glb", "glTF");
    assert_int_not_equal(access(scratch_path("new/out/bad.glb").text, F_OK), 0);
}

TEST(wrong_usage_exits_2) {
    static const char *const rows[][4] = {{"a.x"},
                                          {"a.x", "b.obj"},
                                          {"a.x", "b.glb", "--root", "absent"},
                                          {"a.x", "b.x", "c.x"},
                                          {"a.x", "b.glb", "--binary"},
                                          {"a.x", "b.x", "--to", "glb"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        process_result result = CONVERT(rows[i][0], rows[i][1], rows[i][2], rows[i][3]);
        assert_status(result, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ending_and_the_flags_choose_the_form),
        cmocka_unit_test(a_failure_keeps_the_old_output_and_an_input_is_never_overwritten),
        cmocka_unit_test(a_model_of_the_inputs_format_is_replaced_only_on_request),
        cmocka_unit_test(a_picture_from_outside_is_named_with_the_root_that_allows_it),
        cmocka_unit_test(a_model_with_no_rate_lasts_as_long_everywhere),
        cmocka_unit_test(a_collection_passes_over_bad_files_and_keeps_namesakes_apart),
        cmocka_unit_test(wrong_usage_exits_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
