// Real time. Rules count ticks instead, so that they replay.
#ifndef NINEFOLD_CLOCK_H
#define NINEFOLD_CLOCK_H

#include <ninefold/core.h>

// Seconds from some moment in the past. It never runs backwards.
NF_API double nf_clock_seconds(void);
NF_API void nf_clock_sleep(double seconds);

#endif
