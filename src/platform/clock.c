#include <ninefold/clock.h>

#include <errno.h>
#include <math.h>
#include <time.h>

double nf_clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void nf_clock_sleep(double seconds) {
    if (!(seconds > 0)) return;
    double whole, fraction = modf(fmin(seconds, INT32_MAX), &whole);
    struct timespec left = {.tv_sec = (time_t)whole, .tv_nsec = (long)(fraction * 1e9)};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) continue;
}
