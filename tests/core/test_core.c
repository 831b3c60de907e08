#include "support/allocator.h"
#include "support/testing.h"

#include "core/arena.h"
#include "core/jobs.h"
#include "core/slots.h"

#include <ninefold/file.h>
#include <ninefold/random.h>

#include <stdio.h>

TEST(errors_name_their_place) {
    static const struct {
        const char *file;
        size_t line, offset;
        const char *want;
    } rows[] = {{NULL, 0, 0, "face 3"},
                {"a.x", 0, 0, "a.x: face 3"},
                {"a.x", 7, 90, "a.x:7: face 3"},
                {"a.x", 0, 90, "a.x: byte 90: face 3"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        nf_fail(&err, NF_ERR_FORMAT, "face %d", 3);
        nf_error_locate(&err, rows[i].file, rows[i].line, rows[i].offset);
        assert_string_equal(nf_error_describe(&err).text, rows[i].want);
    }
}

TEST(a_reset_arena_allocates_nothing_more) {
    nfi_arena arena = {0};
    for (uint32_t frame = 0; frame < 2; frame++) {
        allocator_fail_at(0);
        for (size_t size = 0; size < 3000000; size = size * 3 + 1)
            assert_non_null(nfi_arena_take(&arena, size, 1));
        nfi_arena_reset(&arena);
    }
    assert_int_equal(allocator_count(), 0);
    assert_null(nfi_arena_take(&arena, SIZE_MAX / 2, 4));
    nfi_arena_free(&arena);
}

TEST(stale_and_foreign_handles_find_nothing) {
    nfi_slots slots = {0}, others = {0};
    char first, second;
    nfi_slot_id old = nfi_slots_add(&slots, &first), foreign = nfi_slots_add(&others, &first);
    assert_null(nfi_slots_find(&slots, foreign));
    assert_ptr_equal(nfi_slots_remove(&slots, old), &first);
    nfi_slot_id reused = nfi_slots_add(&slots, &second);
    assert_int_equal(reused.index, old.index);
    assert_null(nfi_slots_find(&slots, old));
    assert_null(nfi_slots_find(&slots, (nfi_slot_id){0}));
    assert_ptr_equal(nfi_slots_find(&slots, reused), &second);
    nfi_slots_free(&slots);
    nfi_slots_free(&others);
}

static void count_run(void *context, uint32_t job, uint32_t thread) {
    uint32_t *runs = context;
    runs[job] += thread < 5;
}

TEST(every_job_runs_once) {
    nfi_jobs *jobs = nfi_jobs_create(5, NULL);
    uint32_t runs[200] = {0};
    for (uint32_t count = 0; count <= NF_COUNT(runs); count++) nfi_jobs_run(jobs, count, count_run, runs);
    for (uint32_t job = 0; job < NF_COUNT(runs); job++) assert_int_equal(runs[job], NF_COUNT(runs) - job);
    nfi_jobs_destroy(jobs);
}

TEST(random_numbers_are_splitmix64_and_even) {
    nf_random random = {0};
    assert_int_equal(nf_random_bits(&random), 0xe220a8397b1dcdafU);
    assert_int_equal(nf_random_bits(&random), 0x6e789e6aa1b965f4U);
    uint32_t seen[6] = {0};
    for (uint32_t i = 0; i < 60000; i++) seen[nf_random_below(&random, 6)]++;
    for (uint32_t face = 0; face < 6; face++) assert_near(seen[face], 10000, 400);
}

TEST(a_failed_write_keeps_the_old_file) {
    scratch_file("留 kept.txt", "older", 5);
    test_path path = scratch_file("留 kept.txt", "old", 3);
    nf_error err;
#ifdef _WIN32 // There a file that is open cannot be replaced.
    FILE *held = fopen(path.text, "rb");
    bool written = nf_file_write(path.text, "much longer", 11, &err);
    fclose(held);
#else
    limit_file_size(4);
    bool written = nf_file_write(path.text, "much longer", 11, &err);
    limit_file_size(0);
#endif
    assert_false(written);
    assert_string_equal(err.file, path.text);
    nf_bytes bytes = nf_file_read(path.text, &err);
    assert_string_equal((const char *)bytes.data, "old");
    nf_bytes_free(&bytes);
}

TEST(unreadable_files_give_the_cause) {
    nf_error err;
    assert_null(nf_file_read(scratch_path("absent").text, &err).data);
    assert_int_equal(err.code, NF_ERR_NOT_FOUND);
    assert_null(nf_file_read(scratch_path("").text, &err).data);
    assert_contains(err.cause, "directory");
}

TEST(utf8_is_decoded_and_each_bad_byte_is_replaced) {
    enum { BAD = 0xFFFD };
    static const struct {
        const char *text;
        uint32_t want[5];
    } rows[] = {
        {"aé迷😀", {'a', 0xE9, 0x8FF7, 0x1F600}},
        {"\xF4\x8F\xBF\xBF", {0x10FFFF}},
        {"\xF4\x90\x80\x80", {BAD, BAD, BAD, BAD}}, // Past the last character.
        {"\xED\xA0\x80", {BAD, BAD, BAD}},          // A surrogate.
        {"\xC0\x80z", {BAD, BAD, 'z'}},             // Longer than it need be.
        {"\xE8\xBF", {BAD, BAD}},                   // Cut short.
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        const char *text = rows[i].text;
        for (const uint32_t *want = rows[i].want; *want; want++) assert_int_equal(nf_utf8_next(&text), *want);
        assert_string_equal(text, "");
    }
}

TEST(folders_are_made_with_their_parents) {
    nf_error err;
    assert_ok(nf_folder_make(scratch_path("a/b//c/").text, &err), &err);
    assert_ok(nf_folder_make(scratch_path("a/b").text, &err), &err);
    assert_ok(nf_file_write(scratch_path("a/b/c/file").text, "", 0, &err), &err);
    assert_false(nf_folder_make(scratch_path("a/b/c/file").text, &err));
    assert_false(nf_folder_make(scratch_path("a/b/c/file/below").text, &err));
    assert_contains(nf_error_describe(&err).text, "file/below: cannot make the folder");
    assert_false(nf_folder_make("", &err));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_name_their_place),
        cmocka_unit_test(a_reset_arena_allocates_nothing_more),
        cmocka_unit_test(stale_and_foreign_handles_find_nothing),
        cmocka_unit_test(every_job_runs_once),
        cmocka_unit_test(random_numbers_are_splitmix64_and_even),
        cmocka_unit_test(a_failed_write_keeps_the_old_file),
        cmocka_unit_test(utf8_is_decoded_and_each_bad_byte_is_replaced),
        cmocka_unit_test(folders_are_made_with_their_parents),
        cmocka_unit_test(unreadable_files_give_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
