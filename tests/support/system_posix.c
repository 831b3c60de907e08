#include "support/system.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_CANNOT_RUN = 127, EXIT_BY_SIGNAL = 128, MOST_WORDS = 128 };

test_path system_make_folder(void) {
    test_path folder = {"/tmp/ninefold-test-XXXXXX"};
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

void limit_file_size(size_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

// In a cross build the project's own programs, which are named by their whole paths, need the emulator.
static void become(const char *const *arguments) {
    const char *words[MOST_WORDS] = {NF_EMULATOR NULL};
    size_t count = 0;
    while (arguments[0][0] == '/' && words[count]) count++;
    while (*arguments && count + 1 < MOST_WORDS) words[count++] = *arguments++;
    words[count] = NULL;
    execvp(words[0], (char *const *)words);
}

void system_start(process *child, const char *const *arguments) {
    child->id = fork();
    assert_true(child->id >= 0);
    if (child->id) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (freopen("/dev/null", "r", stdin) && freopen(child->out_file.text, "w", stdout) &&
        freopen(child->err_file.text, "w", stderr))
        become(arguments);
    perror(arguments[0]);
    fflush(stderr);
    _exit(EXIT_CANNOT_RUN);
}

bool system_reap(process *child) {
    int status;
    if (waitpid(child->id, &status, WNOHANG) != child->id) return false;
    child->status = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_BY_SIGNAL + WTERMSIG(status);
    return true;
}

void system_stop(const process *child) { kill(child->id, SIGTERM); }
