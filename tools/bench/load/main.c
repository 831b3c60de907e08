// Times `ninefold info` beside `assimp info -r` on a text .x file of about 25 MB, and on one ten times as
// large. Usage: bench_load. It needs assimp's program on the PATH, and 300 MB in $TMPDIR.
#include "terrain.h"

#include <ninefold/clock.h>

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = 360, RUNS = 5, LARGE_RUNS = 2, LARGE_FACTOR = 10, PATH_SIZE = 4096 };

static const double LEAST_SPEED_RATIO = 5, MOST_MEMORY_RATIO = 3, MOST_GROWTH_PER_BYTE = 1.5;

typedef struct {
    double seconds, peak_bytes;
} cost;

static bool run_once(char *const *command, cost *spent) {
    double start = nf_clock_seconds();
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execvp(command[0], command);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "bench_load: `%s info` did not run to its end\n", command[0]);
        return false;
    }
    *spent = (cost){nf_clock_seconds() - start, (double)usage.ru_maxrss * 1024};
    return true;
}

// The quickest run, since whatever else the machine does can only add time.
static bool measure(char *program, char *path, char *flag, int runs, cost *best) {
    *best = (cost){.seconds = INFINITY};
    for (int i = 0; i < runs; i++) {
        cost spent;
        if (!run_once((char *[]){program, "info", path, flag, NULL}, &spent)) return false;
        if (spent.seconds < best->seconds) *best = spent;
    }
    return true;
}

static double file_size(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? (double)about.st_size : NAN;
}

static bool compare(char *tiny, char *usual, char *large) {
    cost ours_tiny, theirs_tiny, ours, theirs, ours_large;
    if (!measure(NINEFOLD_PROGRAM, tiny, NULL, RUNS, &ours_tiny) ||
        !measure("assimp", tiny, "-r", RUNS, &theirs_tiny) ||
        !measure(NINEFOLD_PROGRAM, usual, NULL, RUNS, &ours) ||
        !measure("assimp", usual, "-r", RUNS, &theirs) ||
        !measure(NINEFOLD_PROGRAM, large, NULL, LARGE_RUNS, &ours_large))
        return false;
    double size = file_size(usual), our_time = ours.seconds - ours_tiny.seconds;
    double their_time = theirs.seconds - theirs_tiny.seconds, size_growth = file_size(large) / size;
    double growth = (ours_large.seconds - ours_tiny.seconds) / our_time;
    printf("A text .x file of %.1f MB, each time less that of one triangle:\n", size / 1e6);
    printf("  ninefold info   %6.1f ms, peak %5.1f MB\n", our_time * 1e3, ours.peak_bytes / 1e6);
    printf("  assimp info -r  %6.1f ms, peak %5.1f MB\n", their_time * 1e3, theirs.peak_bytes / 1e6);
    printf("Speed: %.1f times assimp's (at least %g)\n", their_time / our_time, LEAST_SPEED_RATIO);
    printf("Memory: %.2f times the file (at most %g)\n", ours.peak_bytes / size, MOST_MEMORY_RATIO);
    printf("Growth: %.1f times the bytes take %.1f times as long\n", size_growth, growth);
    return their_time / our_time >= LEAST_SPEED_RATIO && ours.peak_bytes / size <= MOST_MEMORY_RATIO &&
           growth <= size_growth * MOST_GROWTH_PER_BYTE;
}

int main(void) {
    const char *temporary = getenv("TMPDIR");
    char folder[PATH_SIZE], paths[3][PATH_SIZE + 16];
    snprintf(folder, sizeof folder, "%s/bench_load-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder)) {
        perror(folder);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < NF_COUNT(paths); i++) snprintf(paths[i], sizeof paths[i], "%s/%zu.x", folder, i);
    bool written = triangle_write(paths[0]) && terrain_write(paths[1], SIDE, SIDE) &&
                   terrain_write(paths[2], SIDE, SIDE * LARGE_FACTOR);
    if (!written) perror(folder);
    bool passed = written && compare(paths[0], paths[1], paths[2]);
    for (size_t i = 0; i < NF_COUNT(paths); i++) remove(paths[i]);
    rmdir(folder);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
