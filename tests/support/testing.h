// cmocka, and what most tests need beside it.
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#include <direct.h>
#include <sys/stat.h>
#define mkdir(path, mode) _mkdir(path)
// cmocka is built with the standard printf there, and GCC takes this word for Microsoft's.
#define __printf__ __gnu_printf__
#endif

#include <cmocka.h>
#include <ninefold/core.h>

#define TEST(name) static void name(void **fixture __attribute__((unused)))

// Fails with the error's own words.
#define assert_ok(succeeded, err)                                      \
    do {                                                               \
        if (!(succeeded)) fail_msg("%s", nf_error_describe(err).text); \
    } while (0)

#define assert_near(got, want, tolerance) check_near(got, want, tolerance, #got, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double got, double want, double tolerance, const char *what, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

typedef struct {
    char text[1024];
} test_path;

// A path in a folder of this test program's own, which is removed when the program ends.
test_path scratch_path(const char *name);
// Writes a file in that folder.
test_path scratch_file(const char *name, const void *data, size_t size);
// From now on a write fails once its file has this many bytes, as on a full disk. Zero: there is room
// again. Windows has no such limit, so there the test is skipped.
void limit_file_size(size_t bytes);

#ifdef _WIN32
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);
// For a test of what Windows does not have.
#define skip_on_windows() skip()
#else
#define skip_on_windows() ((void)0)
#endif

#endif
