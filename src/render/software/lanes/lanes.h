// The vector layer. Kernels are written once over it and compiled for each instruction set.
//
// Arithmetic uses C's operators on vector types. The rest is below, and each lanes_*.h must give the
// very same bits, which is why there is no approximate reciprocal and no fused multiply-add.
#ifndef NFI_RENDER_SOFTWARE_LANES_LANES_H
#define NFI_RENDER_SOFTWARE_LANES_LANES_H

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(NFI_LANES_AVX512)
#define LANES 16
#define KERNEL(name) nfi_avx512_##name
#elif defined(NFI_LANES_AVX2)
#define LANES 8
#define KERNEL(name) nfi_avx2_##name
#elif defined(NFI_LANES_NEON)
#define LANES 4
#define KERNEL(name) nfi_neon_##name
#else
#define LANES 4
#define KERNEL(name) nfi_portable_##name
#endif

// Forced, so that an argument that is a constant makes a specialised copy of the loop round it.
#define INLINE static inline __attribute__((always_inline))

typedef float floats __attribute__((vector_size(LANES * 4)));
typedef int32_t ints __attribute__((vector_size(LANES * 4)));
typedef uint32_t uints __attribute__((vector_size(LANES * 4)));
typedef int16_t shorts __attribute__((vector_size(LANES * 4))); // Two to a lane.
typedef uint16_t ushorts __attribute__((vector_size(LANES * 4)));

// Four words of each lane's own record.
typedef struct {
    ints word[4];
} quads;

enum { ALL_LANES = (1 << LANES) - 1 };

// What each form defines:
//   lane_mask, both, either, but_not, mask_bits, bits_mask     a truth value for each lane
//   below, at_most, equal; ints_below, ints_equal              comparisons; false for NaN
//   pick                                                       mask ? a : b
//   splat_int, least, most, ints_least, ints_most              least and most give b if either is NaN
//   square_root, round_down, greatest_lane
//   scale_shorts                                               (a b + 2^14) >> 15
//   shorts_least, shorts_most, add_shorts, add_bytes           the additions saturate
//   dot_bytes                                                  unsigned times signed bytes, summed in pairs
//   dot_shorts                                                 shorts multiplied, summed in pairs
//   low_halves, high_halves, top_bytes                         a part of each lane, repeated to fill it
//   look_up                                                    from a table of 16
//   compress                                                   stores the chosen lanes together
//   load_fours, store_fours                                    16 bytes at each of LANES / 4 places
//   transpose                                                  4 by 4 words, within each 16 bytes
#if defined(NFI_LANES_AVX512)
#include "lanes_avx512.h"
#elif defined(NFI_LANES_AVX2)
#include "lanes_avx2.h"
#elif defined(NFI_LANES_NEON)
#include "lanes_neon.h"
#else
#include "lanes_portable.h"
#endif

INLINE ints load_ints(const void *from) {
    ints value;
    memcpy(&value, from, sizeof value);
    return value;
}
INLINE void store_ints(void *to, ints value) { memcpy(to, &value, sizeof value); }
INLINE floats load_floats(const float *from) { return (floats)load_ints(from); }
INLINE void store_floats(float *to, floats value) { store_ints(to, (ints)value); }

INLINE floats splat(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (floats)splat_int(bits);
}
INLINE ints splat_word(uint32_t value) { return splat_int((int32_t)value); }
INLINE shorts splat_shorts(int32_t low, int32_t high) {
    return (shorts)splat_word(((uint32_t)low & 0xffff) | (uint32_t)high << 16);
}

// 0, 1, 2...
INLINE ints lane_numbers(void) {
    static const int32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load_ints(numbers);
}

// Towards zero. Processors disagree about values that do not fit, so callers clamp first.
INLINE ints to_ints(floats value) { return __builtin_convertvector(value, ints); }
INLINE floats to_floats(ints value) { return __builtin_convertvector(value, floats); }
INLINE floats pick_floats(lane_mask mask, floats a, floats b) { return (floats)pick(mask, (ints)a, (ints)b); }
INLINE floats absolute(floats value) { return (floats)((ints)value & INT32_MAX); }
// NaN gives `low`.
INLINE floats clamp(floats value, float low, float high) {
    return least(most(value, splat(low)), splat(high));
}
INLINE ints clamp_ints(ints value, ints low, ints high) { return ints_least(ints_most(value, low), high); }
INLINE lane_mask negative(ints value) { return ints_below(value, splat_int(0)); }
INLINE lane_mask not_negative(ints value) { return ints_below(splat_int(-1), value); }
INLINE lane_mask first_lanes(uint32_t count) { return ints_below(lane_numbers(), splat_word(count)); }

// Removes the lowest set bit and returns its number.
INLINE uint32_t take_bit(uint32_t *bits) {
    uint32_t bit = (uint32_t)__builtin_ctz(*bits);
    *bits &= *bits - 1;
    return bit;
}

// Lane i gets the 16 bytes at base + unit * offsets[i * step]. Plain loads and a transpose take less
// than half the time of four gather instructions.
INLINE quads load_quads(const void *base, size_t unit, const uint32_t *offsets, size_t step) {
    quads rows;
#pragma GCC unroll 4
    for (size_t row = 0; row < 4; row++) {
        const void *places[LANES / 4];
#pragma GCC unroll 4
        for (size_t i = 0; i < LANES / 4; i++)
            places[i] = (const uint8_t *)base + unit * offsets[(4 * i + row) * step];
        rows.word[row] = load_fours(places);
    }
    return transpose(rows);
}

// Lane i gets the 16 bytes at base + i * stride.
INLINE quads load_quads_evenly(const void *base, size_t stride) {
    static const uint32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load_quads(base, stride, numbers, 1);
}

INLINE void store_quads(void *base, size_t stride, quads value) {
    quads rows = transpose(value);
#pragma GCC unroll 4
    for (size_t row = 0; row < 4; row++)
        store_fours((uint8_t *)base + row * stride, 4 * stride, rows.word[row]);
}

// LANES / 4 rows of four words each.
INLINE ints load_rows(const void *base, size_t stride) {
    const void *places[LANES / 4];
#pragma GCC unroll 4
    for (size_t i = 0; i < LANES / 4; i++) places[i] = (const uint8_t *)base + i * stride;
    return load_fours(places);
}

#endif
