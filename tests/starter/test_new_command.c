#include "support/process.h"

#include <ninefold/file.h>

#include <stdlib.h>
#include <unistd.h>

static process_result run_new(const char *folder) {
    return process_run(ARGS(NF_PROGRAM, "new", scratch_path(folder).text));
}

static void make_folder(const char *name) {
    nf_error err;
    assert_ok(nf_folder_make(scratch_path(name).text, &err), &err);
}

static void assert_file_holds(const char *name, const char *part) {
    nf_error err;
    nf_bytes bytes = nf_file_read(scratch_path(name).text, &err);
    assert_ok(bytes.data, &err);
    assert_contains((const char *)bytes.data, part);
    nf_bytes_free(&bytes);
}

TEST(the_project_is_whole) {
    process_result made = run_new("deep/my game");
    assert_status(made, 0);
    assert_file_holds("deep/my game/main.c", "int main(");
    process_result info =
        process_run(ARGS(NF_PROGRAM, "info", scratch_path("deep/my game/assets/robot.x").text));
    assert_status(info, 0);
    assert_string_equal(info.err, "");
}

TEST(nothing_is_overwritten) {
    make_folder("mine");
    scratch_file("mine/main.c", "my own", 6);
    const char *const taken[] = {"mine", "mine/main.c"};
    for (size_t i = 0; i < NF_COUNT(taken); i++) {
        process_result refused = run_new(taken[i]);
        assert_status(refused, 1);
        assert_contains(refused.err, "is not an empty folder");
    }
    assert_file_holds("mine/main.c", "my own");
    assert_int_not_equal(access(scratch_path("mine/assets").text, F_OK), 0);

    make_folder("cloned/.git");
    process_result accepted = run_new("cloned");
    assert_status(accepted, 0);
}

TEST(a_failure_leaves_nothing_in_the_way) {
    make_folder("broken/examples/robot.x");
    setenv("NINEFOLD_ASSETS", scratch_path("broken").text, 1);
    process_result failed = run_new("again");
    setenv("NINEFOLD_ASSETS", "", 1);
    assert_status(failed, 1);
    assert_contains(failed.err, "robot.x: cannot");
    process_result again = run_new("again");
    assert_status(again, 0);
}

TEST(the_path_of_ninefold_stays_text) {
    make_folder("a ${b}/assets/starter");
    setenv("NINEFOLD_ASSETS", scratch_path("a ${b}/assets").text, 1);
    process_result made = run_new("quoted");
    setenv("NINEFOLD_ASSETS", "", 1);
    assert_status(made, 0);
    assert_file_holds("quoted/CMakeLists.txt", "/a \\${b}\")");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_project_is_whole),
        cmocka_unit_test(nothing_is_overwritten),
        cmocka_unit_test(a_failure_leaves_nothing_in_the_way),
        cmocka_unit_test(the_path_of_ninefold_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
