// Seeded random numbers that are the same on every system. Not for secrets.
#ifndef NINEFOLD_RANDOM_H
#define NINEFOLD_RANDOM_H

#include <ninefold/core.h>

// Plain data: copy it to fork the sequence, or keep it in a game's state. All zero is a valid one.
typedef struct {
    uint64_t state;
} nf_random;

// Neighbouring seeds give unrelated sequences.
NF_API nf_random nf_random_seeded(uint64_t seed);
// 64 random bits.
NF_API uint64_t nf_random_bits(nf_random *random);
// From 0 to count - 1, each as likely. Zero if count is zero.
NF_API uint32_t nf_random_below(nf_random *random, uint32_t count);
// From 0 up to, but never, 1.
NF_API double nf_random_unit(nf_random *random);
// From low to high.
NF_API float nf_random_between(nf_random *random, float low, float high);

#endif
