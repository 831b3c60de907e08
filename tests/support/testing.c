#include "testing.h"

#include <ninefold/file.h>

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check_near(double got, double want, double tolerance, const char *what, const char *file, int line) {
    if (fabs(got - want) <= tolerance) return;
    print_error("%s is %.9g, not %.9g within %g\n", what, got, want, tolerance);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("\"%s\" lacks \"%s\"\n", text, part);
    _fail(file, line);
}

static char scratch_folder[32];

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    return remove(path);
}

static void remove_scratch(void) { nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

test_path scratch_path(const char *name) {
    if (!scratch_folder[0]) {
        snprintf(scratch_folder, sizeof scratch_folder, "/tmp/ninefold-test-XXXXXX");
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch);
    }
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder, name);
    return path;
}

test_path scratch_file(const char *name, const void *data, size_t size) {
    test_path path = scratch_path(name);
    nf_error err;
    assert_ok(nf_file_write(path.text, data, size, &err), &err);
    return path;
}
