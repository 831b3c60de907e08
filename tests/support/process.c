#include "support/system.h"

#include <ninefold/clock.h>

#include <stdio.h>

enum { PATIENCE_SECONDS = 120 };

double wait_now(void) { return nf_clock_seconds(); }

void wait_a_little(double began, const char *what, const char *file, int line) {
    nf_clock_sleep(0.004);
    if (wait_now() - began < PATIENCE_SECONDS) return;
    print_error("waited in vain until %s\n", what);
    _fail(file, line);
}

static test_path output_file(unsigned serial, const char *ending) {
    char name[32];
    snprintf(name, sizeof name, "process-%u.%s", serial, ending);
    test_path path = scratch_path(name);
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    fclose(file);
    return path;
}

process process_start(const char *const *arguments) {
    static unsigned serial;
    serial++;
    process child = {.out_file = output_file(serial, "out"), .err_file = output_file(serial, "err")};
    fflush(NULL);
    system_start(&child, arguments);
    return child;
}

bool process_has_ended(process *child) {
    if (child->id && system_reap(child)) child->id = 0;
    return !child->id;
}

static void read_text(const char *path, char *text, size_t size) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

process_result process_peek(process *child) {
    process_result result = {.status = process_has_ended(child) ? child->status : 0};
    read_text(child->out_file.text, result.out, sizeof result.out);
    read_text(child->err_file.text, result.err, sizeof result.err);
    return result;
}

process_result process_finish(process *child) {
    wait_until(process_has_ended(child));
    return process_peek(child);
}

void process_stop(process *child) {
    if (!process_has_ended(child)) system_stop(child);
    wait_until(process_has_ended(child));
}

process_result process_run(const char *const *arguments) {
    process child = process_start(arguments);
    return process_finish(&child);
}
