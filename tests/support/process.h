// Runs other programs. None outlives the test program.
#ifndef TESTS_PROCESS_H
#define TESTS_PROCESS_H

#include "support/testing.h"

#include <sys/types.h>

// A command line, as the functions below take it.
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t id;   // Zero once it has ended.
    int status; // Then its exit status, or 128 plus the signal that ended it.
    test_path out_file, err_file;
} process;

typedef struct {
    int status;
    char out[16384], err[16384]; // What it printed, cut to fit.
} process_result;

// Starts a program with no input, and with its output in scratch files.
process process_start(const char *const *arguments);
bool process_has_ended(process *child);
// What it has printed so far.
process_result process_peek(process *child);
// Waits for its end.
process_result process_finish(process *child);
// Asks it to end, and waits.
void process_stop(process *child);
process_result process_run(const char *const *arguments);

// Checks the condition every few milliseconds until it holds. The limit only turns a hang into a failure.
#define wait_until(condition)                           \
    for (double wait_began = wait_now(); !(condition);) \
    wait_a_little(wait_began, #condition, __FILE__, __LINE__)

double wait_now(void);
void wait_a_little(double began, const char *what, const char *file, int line);

// Fails with what the program said.
#define assert_status(result, want)                                                                   \
    do {                                                                                              \
        if ((result).status != (want)) fail_msg("exit status %d: %s", (result).status, (result).err); \
    } while (0)

#endif
