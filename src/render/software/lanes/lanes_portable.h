// The vector layer in C alone, which the compiler turns into whatever the processor has. See lanes.h.
#include <math.h>

typedef ints lane_mask;
typedef uint8_t lane_bytes __attribute__((vector_size(16)));

INLINE ints splat_int(int32_t value) { return (ints){value, value, value, value}; }

INLINE lane_mask both(lane_mask a, lane_mask b) { return a & b; }
INLINE lane_mask either(lane_mask a, lane_mask b) { return a | b; }
INLINE lane_mask but_not(lane_mask a, lane_mask b) { return a & ~b; }
INLINE uint32_t mask_bits(lane_mask mask) {
    ints bits = mask & (ints){1, 2, 4, 8};
    bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
    return (uint32_t)(bits | __builtin_shufflevector(bits, bits, 1, 0, 3, 2))[0];
}
INLINE lane_mask bits_mask(uint32_t bits) {
    const ints each = {1, 2, 4, 8};
    return (splat_int((int32_t)bits) & each) == each;
}

INLINE lane_mask below(floats a, floats b) { return a < b; }
INLINE lane_mask at_most(floats a, floats b) { return a <= b; }
INLINE lane_mask equal(floats a, floats b) { return a == b; }
INLINE lane_mask ints_below(ints a, ints b) { return a < b; }
INLINE lane_mask ints_equal(ints a, ints b) { return a == b; }
INLINE ints pick(lane_mask mask, ints a, ints b) { return (mask & a) | (~mask & b); }

INLINE floats least(floats a, floats b) { return (floats)pick(a < b, (ints)a, (ints)b); }
INLINE floats most(floats a, floats b) { return (floats)pick(a > b, (ints)a, (ints)b); }
INLINE ints ints_least(ints a, ints b) { return pick(a < b, a, b); }
INLINE ints ints_most(ints a, ints b) { return pick(a > b, a, b); }
INLINE floats square_root(floats value) {
    return (floats){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
}
INLINE floats round_down(floats value) {
    // From 2^23 on every float is whole, and may be too large to convert.
    ints small = (floats)((ints)value & INT32_MAX) < 0x1p23f;
    ints whole = __builtin_convertvector((floats)((ints)value & small), ints);
    whole += __builtin_convertvector(whole, floats) > value;
    return (floats)pick(small, (ints) __builtin_convertvector(whole, floats), (ints)value);
}
INLINE float greatest_lane(floats value) {
    value = most(value, __builtin_shufflevector(value, value, 2, 3, 0, 1));
    return most(value, __builtin_shufflevector(value, value, 1, 0, 3, 2))[0];
}

INLINE shorts scale_shorts(shorts a, shorts b) {
    shorts high;
    for (size_t i = 0; i < 8; i++) high[i] = (int16_t)(a[i] * b[i] >> 16);
    return high + high + (shorts)(((((ushorts)a * (ushorts)b) >> 14) + 1) >> 1);
}
INLINE shorts shorts_least(shorts a, shorts b) { return (shorts)pick((ints)(a < b), (ints)a, (ints)b); }
INLINE shorts shorts_most(shorts a, shorts b) { return (shorts)pick((ints)(a > b), (ints)a, (ints)b); }
INLINE shorts add_shorts(shorts a, shorts b) {
    shorts sum = (shorts)((ushorts)a + (ushorts)b), wrapped = ((a ^ sum) & (b ^ sum)) >> 15;
    return (shorts)pick((ints)wrapped, (ints)((a >> 15) ^ INT16_MAX), (ints)sum);
}
INLINE ints add_bytes(ints a, ints b) {
    lane_bytes sum = (lane_bytes)a + (lane_bytes)b;
    return (ints)sum | (ints)(sum < (lane_bytes)a);
}
INLINE shorts dot_bytes(ints a, ints b) {
    return ((shorts)a & 255) * ((shorts)((ushorts)b << 8) >> 8) +
           (shorts)((ushorts)a >> 8) * ((shorts)b >> 8);
}
INLINE ints dot_shorts(shorts a, shorts b) {
    ints low_a = (ints)((uints)a << 16) >> 16, low_b = (ints)((uints)b << 16) >> 16;
    return low_a * low_b + ((ints)a >> 16) * ((ints)b >> 16);
}

INLINE shorts low_halves(ints value) {
    return __builtin_shufflevector((shorts)value, (shorts)value, 0, 0, 2, 2, 4, 4, 6, 6);
}
INLINE shorts high_halves(ints value) {
    return __builtin_shufflevector((shorts)value, (shorts)value, 1, 1, 3, 3, 5, 5, 7, 7);
}
INLINE shorts top_bytes(ints value) { return (shorts)(((ushorts)high_halves(value) >> 8) * 257); }

INLINE ints look_up(const int32_t table[16], ints index) {
    return (ints){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
}

INLINE uint32_t compress(uint32_t *to, ints value, lane_mask mask) {
    uint32_t count = 0;
    for (size_t i = 0; i < 4; i++) {
        to[count] = (uint32_t)value[i];
        count -= (uint32_t)mask[i];
    }
    return count;
}

INLINE ints load_fours(const void *const places[1]) {
    ints value;
    memcpy(&value, places[0], sizeof value);
    return value;
}

INLINE void store_fours(void *base, size_t stride, ints value) {
    (void)stride;
    memcpy(base, &value, sizeof value);
}

INLINE quads transpose(quads rows) {
    ints low_ab = __builtin_shufflevector(rows.word[0], rows.word[1], 0, 4, 1, 5);
    ints high_ab = __builtin_shufflevector(rows.word[0], rows.word[1], 2, 6, 3, 7);
    ints low_cd = __builtin_shufflevector(rows.word[2], rows.word[3], 0, 4, 1, 5);
    ints high_cd = __builtin_shufflevector(rows.word[2], rows.word[3], 2, 6, 3, 7);
    return (quads){{__builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5),
                    __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7),
                    __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5),
                    __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7)}};
}
