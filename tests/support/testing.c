#include "support/system.h"

#include <ninefold/file.h>

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static test_path scratch_folder;

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)place;
    return kind == FTW_DP ? rmdir(path) : remove(path);
}

static void remove_scratch(void) {
    // Windows cannot remove the working folder.
    if (chdir("/") == 0) nftw(scratch_folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

test_path scratch_path(const char *name) {
    if (!scratch_folder.text[0]) {
        scratch_folder = system_make_folder();
        atexit(remove_scratch);
    }
    test_path path;
    assert_in_range(snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder.text, name), 0,
                    sizeof path.text - 1);
    return path;
}

test_path scratch_file(const char *name, const void *data, size_t size) {
    test_path path = scratch_path(name);
    nf_error err;
    assert_ok(nf_file_write(path.text, data, size, &err), &err);
    return path;
}
