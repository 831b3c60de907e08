// The spread of a duration over a run of any length, in fixed memory.
#ifndef NFI_APP_TIMINGS_H
#define NFI_APP_TIMINGS_H

#include <ninefold/app.h>

// The buckets run from 2^-16 ms to 2^16 ms.
enum { NFI_TIMING_OCTAVES = 32, NFI_TIMING_STEPS = 256 };

// All zero is empty.
typedef struct {
    uint32_t buckets[NFI_TIMING_OCTAVES * NFI_TIMING_STEPS];
    uint64_t count;
} nfi_timings;

void nfi_timings_add(nfi_timings *timings, double ms);
// Zero with no samples.
nf_timing nfi_timings_summary(const nfi_timings *timings);

#endif
