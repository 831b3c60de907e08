// The vector layer with AVX2. See lanes.h.
#include <immintrin.h>

typedef ints lane_mask;

INLINE ints splat_int(int32_t value) { return (ints)_mm256_set1_epi32(value); }

INLINE lane_mask both(lane_mask a, lane_mask b) { return a & b; }
INLINE lane_mask either(lane_mask a, lane_mask b) { return a | b; }
INLINE lane_mask but_not(lane_mask a, lane_mask b) { return a & ~b; }
INLINE uint32_t mask_bits(lane_mask mask) { return (uint32_t)_mm256_movemask_ps((__m256)mask); }
INLINE lane_mask bits_mask(uint32_t bits) {
    const ints each = {1, 2, 4, 8, 16, 32, 64, 128};
    return (splat_int((int32_t)bits) & each) == each;
}

INLINE lane_mask below(floats a, floats b) { return a < b; }
INLINE lane_mask at_most(floats a, floats b) { return a <= b; }
INLINE lane_mask equal(floats a, floats b) { return a == b; }
INLINE lane_mask ints_below(ints a, ints b) { return a < b; }
INLINE lane_mask ints_equal(ints a, ints b) { return a == b; }
INLINE ints pick(lane_mask mask, ints a, ints b) {
    return (ints)_mm256_blendv_ps((__m256)b, (__m256)a, (__m256)mask);
}

INLINE floats least(floats a, floats b) { return _mm256_min_ps(a, b); }
INLINE floats most(floats a, floats b) { return _mm256_max_ps(a, b); }
INLINE ints ints_least(ints a, ints b) { return (ints)_mm256_min_epi32((__m256i)a, (__m256i)b); }
INLINE ints ints_most(ints a, ints b) { return (ints)_mm256_max_epi32((__m256i)a, (__m256i)b); }
INLINE floats square_root(floats value) { return _mm256_sqrt_ps(value); }
INLINE floats round_down(floats value) { return _mm256_floor_ps(value); }
INLINE float greatest_lane(floats value) {
    __m128 four = _mm_max_ps(_mm256_castps256_ps128(value), _mm256_extractf128_ps(value, 1));
    __m128 two = _mm_max_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_max_ss(two, _mm_movehdup_ps(two)));
}

INLINE shorts scale_shorts(shorts a, shorts b) { return (shorts)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b); }
INLINE shorts shorts_least(shorts a, shorts b) { return (shorts)_mm256_min_epi16((__m256i)a, (__m256i)b); }
INLINE shorts shorts_most(shorts a, shorts b) { return (shorts)_mm256_max_epi16((__m256i)a, (__m256i)b); }
INLINE shorts add_shorts(shorts a, shorts b) { return (shorts)_mm256_adds_epi16((__m256i)a, (__m256i)b); }
INLINE ints add_bytes(ints a, ints b) { return (ints)_mm256_adds_epu8((__m256i)a, (__m256i)b); }
INLINE shorts dot_bytes(ints a, ints b) { return (shorts)_mm256_maddubs_epi16((__m256i)a, (__m256i)b); }
INLINE ints dot_shorts(shorts a, shorts b) { return (ints)_mm256_madd_epi16((__m256i)a, (__m256i)b); }

INLINE shorts repeat_bytes(ints value, int32_t pattern) {
    const ints starts = {0, 0x04040404, 0x08080808, 0x0c0c0c0c, 0, 0x04040404, 0x08080808, 0x0c0c0c0c};
    return (shorts)_mm256_shuffle_epi8((__m256i)value, (__m256i)(starts + pattern));
}
INLINE shorts low_halves(ints value) { return repeat_bytes(value, 0x01000100); }
INLINE shorts high_halves(ints value) { return repeat_bytes(value, 0x03020302); }
INLINE shorts top_bytes(ints value) { return repeat_bytes(value, 0x03030303); }

INLINE ints look_up(const int32_t table[16], ints index) {
    __m256i low = _mm256_permutevar8x32_epi32(_mm256_loadu_si256((const __m256i_u *)table), (__m256i)index);
    __m256i high =
        _mm256_permutevar8x32_epi32(_mm256_loadu_si256((const __m256i_u *)(table + 8)), (__m256i)index);
    return pick(index << 28, (ints)high, (ints)low);
}

INLINE uint32_t compress(uint32_t *to, ints value, lane_mask mask) {
    // For each four bits of the mask, the numbers of the set ones, a byte each.
    static const uint32_t chosen[16] = {0, 0,      1,      0x0100,   2,      0x0200,   0x0201,   0x020100,
                                        3, 0x0300, 0x0301, 0x030100, 0x0302, 0x030200, 0x030201, 0x03020100};
    uint32_t bits = mask_bits(mask);
    uint64_t order = chosen[bits & 15] | (uint64_t)(chosen[bits >> 4] + 0x04040404)
                                             << 8 * __builtin_popcount(bits & 15);
    __m256i lanes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)order));
    _mm256_storeu_si256((__m256i_u *)to, _mm256_permutevar8x32_epi32((__m256i)value, lanes));
    return (uint32_t)__builtin_popcount(bits);
}

INLINE ints load_fours(const void *const places[2]) {
    return (ints)_mm256_loadu2_m128i(places[1], places[0]);
}

INLINE void store_fours(void *base, size_t stride, ints value) {
    _mm256_storeu2_m128i((__m128i_u *)((uint8_t *)base + stride), base, (__m256i)value);
}

INLINE quads transpose(quads rows) {
    __m256i a = (__m256i)rows.word[0], b = (__m256i)rows.word[1];
    __m256i c = (__m256i)rows.word[2], d = (__m256i)rows.word[3];
    __m256i low_ab = _mm256_unpacklo_epi32(a, b), high_ab = _mm256_unpackhi_epi32(a, b);
    __m256i low_cd = _mm256_unpacklo_epi32(c, d), high_cd = _mm256_unpackhi_epi32(c, d);
    return (quads){{(ints)_mm256_unpacklo_epi64(low_ab, low_cd), (ints)_mm256_unpackhi_epi64(low_ab, low_cd),
                    (ints)_mm256_unpacklo_epi64(high_ab, high_cd),
                    (ints)_mm256_unpackhi_epi64(high_ab, high_cd)}};
}
