// The spread of a duration over a run of any length, in fixed memory.
#ifndef NF_APP_TIMINGS_H
#define NF_APP_TIMINGS_H

#include <ninefold/app.h>

// The buckets run from 2^-16 ms to 2^16 ms.
enum { NF_TIMING_OCTAVES = 32, NF_TIMING_STEPS = 256 };

// All zero is empty.
typedef struct {
    uint32_t buckets[NF_TIMING_OCTAVES * NF_TIMING_STEPS];
    uint64_t count;
} nf_timings;

void nf_timings_add(nf_timings *timings, double ms);
// Zero with no samples.
nf_timing nf_timings_summary(const nf_timings *timings);

#endif
