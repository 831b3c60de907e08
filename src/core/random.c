// SplitMix64: a counter passed through a mixing function, so every state is a good one.
#include <ninefold/random.h>

uint64_t nf_random_bits(nf_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

nf_random nf_random_seeded(uint64_t seed) { return (nf_random){nf_random_bits(&(nf_random){seed})}; }

uint32_t nf_random_below(nf_random *random, uint32_t count) {
    // The top of a 96-bit product. Its bias is under 2^-32, and it needs no division or retry.
    uint64_t bits = nf_random_bits(random);
    return (uint32_t)(((bits >> 32) * count + ((bits & UINT32_MAX) * count >> 32)) >> 32);
}

double nf_random_unit(nf_random *random) { return (double)(nf_random_bits(random) >> 11) * 0x1p-53; }

float nf_random_between(nf_random *random, float low, float high) {
    return (float)(low + ((double)high - low) * nf_random_unit(random));
}
