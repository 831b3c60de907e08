#include "app/timings.h"

enum { LOWEST_OCTAVE = -NFI_TIMING_OCTAVES / 2, LAST_BUCKET = NFI_TIMING_OCTAVES * NFI_TIMING_STEPS - 1 };

void nfi_timings_add(nfi_timings *timings, double ms) {
    int exponent;
    double within = frexp(fmax(ms, ldexp(1, LOWEST_OCTAVE)), &exponent) * 2 - 1;
    double bucket = (exponent - 1 - LOWEST_OCTAVE + within) * NFI_TIMING_STEPS;
    timings->buckets[(size_t)fmin(bucket, LAST_BUCKET)]++;
    timings->count++;
}

// The middle of the bucket that holds the least sample with `percent` of them at or below it.
static double percentile(const nfi_timings *timings, uint64_t percent) {
    uint64_t rank = (timings->count * percent + 99) / 100, seen = timings->buckets[0];
    int bucket = 0;
    while (seen < rank && bucket < LAST_BUCKET) seen += timings->buckets[++bucket];
    int octave = bucket / NFI_TIMING_STEPS + LOWEST_OCTAVE;
    return ldexp(1 + (bucket % NFI_TIMING_STEPS + 0.5) / NFI_TIMING_STEPS, octave);
}

nf_timing nfi_timings_summary(const nfi_timings *timings) {
    if (!timings->count) return (nf_timing){0};
    return (nf_timing){percentile(timings, 50), percentile(timings, 99)};
}
