#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for O_TMPFILE and flock.
#include "support/testing.h"

#include <ninefold/file.h>

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#ifndef _WIN32
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif

static void read_file(const char *path) {
    nf_error err;
    nf_bytes bytes = nf_file_read(path, &err);
    assert_ok(bytes.data, &err);
    nf_bytes_free(&bytes);
}

static bool may_write(const char *name) { return nf_file_check_output(scratch_path(name).text, NULL); }

TEST(a_file_that_was_read_is_no_output) {
    test_path path = scratch_file("input.txt", "in", 2);
    scratch_file("other.txt", "in", 2);
    assert_true(nf_folder_make(scratch_path("below").text, NULL));
    assert_true(may_write("input.txt"));
    read_file(path.text);
    nf_error err;
    assert_false(nf_file_check_output(path.text, &err));
    assert_contains(nf_error_describe(&err).text,
                    "input.txt: this run reads this file, so it is not overwritten");
    assert_false(may_write("below/../input.txt"));
#ifdef _WIN32
    assert_false(may_write("INPUT.TXT"));
#endif
    assert_true(may_write("other.txt") && may_write("absent.txt") && may_write("below"));
    assert_true(nf_file_check_output(NULL, NULL));

    assert_ok(nf_file_write(path.text, "newer", 5, &err), &err);
    assert_false(may_write("input.txt"));
}

TEST(links_do_not_hide_an_input) {
    skip_on_windows();
#ifndef _WIN32
    test_path path = scratch_file("linked.txt", "in", 2);
    assert_int_equal(link(path.text, scratch_path("hard").text), 0);
    assert_int_equal(symlink("linked.txt", scratch_path("soft").text), 0);
    assert_int_equal(symlink(".", scratch_path("here").text), 0);
    read_file(scratch_path("soft").text);
    assert_false(may_write("linked.txt") || may_write("hard") || may_write("soft") || may_write("here/hard"));
    read_file("/dev/null");
    assert_true(nf_file_check_output("/dev/null", NULL));
#endif
}

TEST(a_new_file_with_a_deleted_inputs_number_is_free) {
    for (uint32_t round = 0; round < 20; round++) {
        test_path path = scratch_file("brief.txt", "in", 2);
        read_file(path.text);
        assert_int_equal(remove(path.text), 0);
        path = scratch_file("heir.txt", "in", 2);
        assert_true(may_write("heir.txt") && may_write("brief.txt"));
        assert_int_equal(remove(path.text), 0);
    }
}

enum { READERS = 4, FILES_EACH = 8 };

static void *read_each(void *argument) {
    const test_path *paths = argument;
    for (uint32_t i = 0; i < FILES_EACH; i++) {
        nf_bytes bytes = nf_file_read(paths[i].text, NULL);
        nf_bytes_free(&bytes);
    }
    return NULL;
}

TEST(reads_on_every_thread_count) {
    static test_path paths[READERS * FILES_EACH];
    for (uint32_t i = 0; i < NF_COUNT(paths); i++) {
        char name[32];
        snprintf(name, sizeof name, "thread-%u", i * 7 % 32);
        paths[i] = scratch_file(name, "", 0);
    }
    pthread_t threads[READERS];
    for (size_t i = 0; i < READERS; i++) pthread_create(&threads[i], NULL, read_each, paths + i * FILES_EACH);
    for (size_t i = 0; i < READERS; i++) pthread_join(threads[i], NULL);
    for (size_t i = 0; i < NF_COUNT(paths); i++) assert_false(nf_file_check_output(paths[i].text, NULL));
}

static bool exists(const char *name) { return access(scratch_path(name).text, F_OK) == 0; }

TEST(a_write_clears_abandoned_drafts_and_nothing_else) {
    static const char *const others[] = {"film.part", ".nf-notes.part", ".nf-1-.part", ".nf-1-0.part.txt"};
    for (size_t i = 0; i < NF_COUNT(others); i++) scratch_file(others[i], "", 0);
    scratch_file(".nf-2000000000-0.part", "half", 4);
    scratch_file("next.txt", "", 0);
    assert_true(nf_file_write(scratch_path("next.txt").text, "", 0, NULL));
    assert_false(exists(".nf-2000000000-0.part"));
    for (size_t i = 0; i < NF_COUNT(others); i++) assert_true(exists(others[i]));
}

TEST(a_draft_that_is_being_written_is_left_alone) {
    FILE *draft = fopen(scratch_path(".nf-2000000000-1.part").text, "wb");
#ifndef _WIN32
    assert_int_equal(flock(fileno(draft), LOCK_EX), 0);
#endif
    assert_true(nf_file_write(scratch_path("next.txt").text, "", 0, NULL));
    assert_true(exists(".nf-2000000000-1.part"));
    fclose(draft);
}

TEST(a_kill_in_mid_write_leaves_the_old_file_and_no_draft) {
    skip_on_windows();
#ifndef _WIN32
    test_path path = scratch_file("killed.txt", "old", 3);
    pid_t child = fork();
    if (!child) {
        // The system kills a process at the moment that it writes past this limit.
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(nf_file_write(path.text, "much longer", 11, NULL));
    }
    int status;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    nf_bytes bytes = nf_file_read(path.text, NULL);
    assert_string_equal((const char *)bytes.data, "old");
    nf_bytes_free(&bytes);

    int nameless = open(scratch_path("").text, O_TMPFILE | O_WRONLY, 0600);
    if (nameless >= 0) close(nameless);
    if (nameless < 0) assert_true(nf_file_write(path.text, "", 0, NULL));
    char draft[64];
    snprintf(draft, sizeof draft, ".nf-%d-0.part", (int)child);
    assert_false(exists(draft));
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_was_read_is_no_output),
        cmocka_unit_test(links_do_not_hide_an_input),
        cmocka_unit_test(a_new_file_with_a_deleted_inputs_number_is_free),
        cmocka_unit_test(reads_on_every_thread_count),
        cmocka_unit_test(a_write_clears_abandoned_drafts_and_nothing_else),
        cmocka_unit_test(a_draft_that_is_being_written_is_left_alone),
        cmocka_unit_test(a_kill_in_mid_write_leaves_the_old_file_and_no_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
