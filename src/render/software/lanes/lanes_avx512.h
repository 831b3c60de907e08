// The vector layer with AVX-512 F, BW, DQ and VL. See lanes.h.
#include <immintrin.h>

typedef __mmask16 lane_mask;

INLINE lane_mask both(lane_mask a, lane_mask b) { return a & b; }
INLINE lane_mask either(lane_mask a, lane_mask b) { return a | b; }
INLINE lane_mask but_not(lane_mask a, lane_mask b) { return a & (lane_mask)~b; }
INLINE uint32_t mask_bits(lane_mask mask) { return mask; }
INLINE lane_mask bits_mask(uint32_t bits) { return (lane_mask)bits; }

INLINE lane_mask below(floats a, floats b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
INLINE lane_mask at_most(floats a, floats b) { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
INLINE lane_mask equal(floats a, floats b) { return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ); }
INLINE lane_mask ints_below(ints a, ints b) { return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b); }
INLINE lane_mask ints_equal(ints a, ints b) { return _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b); }
INLINE ints pick(lane_mask mask, ints a, ints b) {
    return (ints)_mm512_mask_blend_epi32(mask, (__m512i)b, (__m512i)a);
}

INLINE ints splat_int(int32_t value) { return (ints)_mm512_set1_epi32(value); }
INLINE floats least(floats a, floats b) { return _mm512_min_ps(a, b); }
INLINE floats most(floats a, floats b) { return _mm512_max_ps(a, b); }
INLINE ints ints_least(ints a, ints b) { return (ints)_mm512_min_epi32((__m512i)a, (__m512i)b); }
INLINE ints ints_most(ints a, ints b) { return (ints)_mm512_max_epi32((__m512i)a, (__m512i)b); }
INLINE floats square_root(floats value) { return _mm512_sqrt_ps(value); }
INLINE floats round_down(floats value) { return _mm512_floor_ps(value); }
INLINE float greatest_lane(floats value) { return _mm512_reduce_max_ps(value); }

INLINE shorts scale_shorts(shorts a, shorts b) { return (shorts)_mm512_mulhrs_epi16((__m512i)a, (__m512i)b); }
INLINE shorts shorts_least(shorts a, shorts b) { return (shorts)_mm512_min_epi16((__m512i)a, (__m512i)b); }
INLINE shorts shorts_most(shorts a, shorts b) { return (shorts)_mm512_max_epi16((__m512i)a, (__m512i)b); }
INLINE shorts add_shorts(shorts a, shorts b) { return (shorts)_mm512_adds_epi16((__m512i)a, (__m512i)b); }
INLINE ints add_bytes(ints a, ints b) { return (ints)_mm512_adds_epu8((__m512i)a, (__m512i)b); }
INLINE shorts dot_bytes(ints a, ints b) { return (shorts)_mm512_maddubs_epi16((__m512i)a, (__m512i)b); }
INLINE ints dot_shorts(shorts a, shorts b) { return (ints)_mm512_madd_epi16((__m512i)a, (__m512i)b); }

INLINE shorts repeat_bytes(ints value, int32_t pattern) {
    __m512i order =
        _mm512_set4_epi32(pattern + 0x0c0c0c0c, pattern + 0x08080808, pattern + 0x04040404, pattern);
    return (shorts)_mm512_shuffle_epi8((__m512i)value, order);
}
INLINE shorts low_halves(ints value) { return repeat_bytes(value, 0x01000100); }
INLINE shorts high_halves(ints value) { return repeat_bytes(value, 0x03020302); }
INLINE shorts top_bytes(ints value) { return repeat_bytes(value, 0x03030303); }

INLINE ints look_up(const int32_t table[16], ints index) {
    return (ints)_mm512_permutexvar_epi32((__m512i)index, _mm512_loadu_si512(table));
}

// The form that compresses straight to memory is microcoded on AMD's processors.
INLINE uint32_t compress(uint32_t *to, ints value, lane_mask mask) {
    _mm512_storeu_si512(to, _mm512_maskz_compress_epi32(mask, (__m512i)value));
    return (uint32_t)__builtin_popcount(mask);
}

INLINE ints load_fours(const void *const places[4]) {
    __m512i value = _mm512_castsi128_si512(_mm_loadu_si128(places[0]));
    value = _mm512_inserti32x4(value, _mm_loadu_si128(places[1]), 1);
    value = _mm512_inserti32x4(value, _mm_loadu_si128(places[2]), 2);
    return (ints)_mm512_inserti32x4(value, _mm_loadu_si128(places[3]), 3);
}

INLINE void store_fours(void *base, size_t stride, ints value) {
    uint8_t *to = base;
    _mm_storeu_si128((__m128i_u *)to, _mm512_castsi512_si128((__m512i)value));
    _mm_storeu_si128((__m128i_u *)(to + stride), _mm512_extracti32x4_epi32((__m512i)value, 1));
    _mm_storeu_si128((__m128i_u *)(to + 2 * stride), _mm512_extracti32x4_epi32((__m512i)value, 2));
    _mm_storeu_si128((__m128i_u *)(to + 3 * stride), _mm512_extracti32x4_epi32((__m512i)value, 3));
}

INLINE quads transpose(quads rows) {
    __m512i a = (__m512i)rows.word[0], b = (__m512i)rows.word[1];
    __m512i c = (__m512i)rows.word[2], d = (__m512i)rows.word[3];
    __m512i low_ab = _mm512_unpacklo_epi32(a, b), high_ab = _mm512_unpackhi_epi32(a, b);
    __m512i low_cd = _mm512_unpacklo_epi32(c, d), high_cd = _mm512_unpackhi_epi32(c, d);
    return (quads){{(ints)_mm512_unpacklo_epi64(low_ab, low_cd), (ints)_mm512_unpackhi_epi64(low_ab, low_cd),
                    (ints)_mm512_unpacklo_epi64(high_ab, high_cd),
                    (ints)_mm512_unpackhi_epi64(high_ab, high_cd)}};
}
