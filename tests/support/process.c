#include "support/process.h"

#include <ninefold/clock.h>

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120, EXIT_CANNOT_RUN = 127, EXIT_BY_SIGNAL = 128 };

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
    child.id = fork();
    assert_true(child.id >= 0);
    if (child.id) return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (freopen("/dev/null", "r", stdin) && freopen(child.out_file.text, "w", stdout) &&
        freopen(child.err_file.text, "w", stderr))
        execvp(arguments[0], (char *const *)arguments);
    perror(arguments[0]);
    fflush(stderr);
    _exit(EXIT_CANNOT_RUN);
}

bool process_has_ended(process *child) {
    int status;
    if (child->id && waitpid(child->id, &status, WNOHANG) == child->id) {
        child->id = 0;
        child->status = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_BY_SIGNAL + WTERMSIG(status);
    }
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
    if (!process_has_ended(child)) kill(child->id, SIGTERM);
    wait_until(process_has_ended(child));
}

process_result process_run(const char *const *arguments) {
    process child = process_start(arguments);
    return process_finish(&child);
}
