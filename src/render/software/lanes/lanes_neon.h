// The vector layer with 64-bit Arm's NEON. See lanes.h.
#include <arm_neon.h>

typedef uint32x4_t lane_mask;

INLINE ints splat_int(int32_t value) { return vdupq_n_s32(value); }

INLINE lane_mask both(lane_mask a, lane_mask b) { return vandq_u32(a, b); }
INLINE lane_mask either(lane_mask a, lane_mask b) { return vorrq_u32(a, b); }
INLINE lane_mask but_not(lane_mask a, lane_mask b) { return vbicq_u32(a, b); }
INLINE uint32_t mask_bits(lane_mask mask) { return vaddvq_u32(vandq_u32(mask, (uint32x4_t){1, 2, 4, 8})); }
INLINE lane_mask bits_mask(uint32_t bits) { return vtstq_u32(vdupq_n_u32(bits), (uint32x4_t){1, 2, 4, 8}); }

INLINE lane_mask below(floats a, floats b) { return vcltq_f32(a, b); }
INLINE lane_mask at_most(floats a, floats b) { return vcleq_f32(a, b); }
INLINE lane_mask equal(floats a, floats b) { return vceqq_f32(a, b); }
INLINE lane_mask ints_below(ints a, ints b) { return vcltq_s32(a, b); }
INLINE lane_mask ints_equal(ints a, ints b) { return vceqq_s32(a, b); }
INLINE ints pick(lane_mask mask, ints a, ints b) { return vbslq_s32(mask, a, b); }

// NEON's own minimum and maximum treat NaN and the two zeros in other ways.
INLINE floats least(floats a, floats b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
INLINE floats most(floats a, floats b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
INLINE ints ints_least(ints a, ints b) { return vminq_s32(a, b); }
INLINE ints ints_most(ints a, ints b) { return vmaxq_s32(a, b); }
INLINE floats square_root(floats value) { return vsqrtq_f32(value); }
INLINE floats round_down(floats value) { return vrndmq_f32(value); }
INLINE float greatest_lane(floats value) {
    floats two = most(value, vextq_f32(value, value, 2));
    return most(two, vrev64q_f32(two))[0];
}

// The single instruction for this saturates at -32768 squared, where the other forms wrap.
INLINE shorts scale_shorts(shorts a, shorts b) {
    int16x4_t low = vrshrn_n_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), 15);
    return vrshrn_high_n_s32(low, vmull_high_s16(a, b), 15);
}
INLINE shorts shorts_least(shorts a, shorts b) { return vminq_s16(a, b); }
INLINE shorts shorts_most(shorts a, shorts b) { return vmaxq_s16(a, b); }
INLINE shorts add_shorts(shorts a, shorts b) { return vqaddq_s16(a, b); }
INLINE ints add_bytes(ints a, ints b) { return (ints)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b); }
INLINE shorts dot_bytes(ints a, ints b) {
    int16x8_t low =
        vmulq_s16((int16x8_t)vmovl_u8(vget_low_u8((uint8x16_t)a)), vmovl_s8(vget_low_s8((int8x16_t)b)));
    return vpaddq_s16(low, vmulq_s16((int16x8_t)vmovl_high_u8((uint8x16_t)a), vmovl_high_s8((int8x16_t)b)));
}
INLINE ints dot_shorts(shorts a, shorts b) {
    return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}

INLINE shorts low_halves(ints value) { return vtrn1q_s16((shorts)value, (shorts)value); }
INLINE shorts high_halves(ints value) { return vtrn2q_s16((shorts)value, (shorts)value); }
INLINE shorts top_bytes(ints value) {
    const uints tops = {0x03030303, 0x07070707, 0x0b0b0b0b, 0x0f0f0f0f};
    return (shorts)vqtbl1q_u8((uint8x16_t)value, (uint8x16_t)tops);
}

// For each lane, the numbers of the four bytes of the word that it names.
INLINE uint8x16_t bytes_of_words(ints words) { return (uint8x16_t)((uints)words * 0x04040404 + 0x03020100); }

INLINE ints look_up(const int32_t table[16], ints index) {
    return (ints)vqtbl4q_u8(vld1q_u8_x4((const uint8_t *)table), bytes_of_words(index));
}

INLINE uint32_t compress(uint32_t *to, ints value, lane_mask mask) {
    // For each mask, the numbers of its set lanes, two bits each.
    static const uint8_t chosen[16] = {0, 0,    1,    0x04, 2,    0x08, 0x09, 0x24,
                                       3, 0x0c, 0x0d, 0x34, 0x0e, 0x38, 0x39, 0xe4};
    ints lanes = vshlq_s32(splat_int(chosen[mask_bits(mask)]), (ints){0, -2, -4, -6}) & 3;
    vst1q_u8((uint8_t *)to, vqtbl1q_u8((uint8x16_t)value, bytes_of_words(lanes)));
    return vaddvq_u32(vshrq_n_u32(mask, 31));
}

INLINE ints load_fours(const void *const places[1]) { return (ints)vld1q_u8(places[0]); }

INLINE void store_fours(void *base, size_t stride, ints value) {
    (void)stride;
    vst1q_u8(base, (uint8x16_t)value);
}

INLINE quads transpose(quads rows) {
    int32x4x2_t ac = vzipq_s32(rows.word[0], rows.word[2]), bd = vzipq_s32(rows.word[1], rows.word[3]);
    int32x4x2_t low = vzipq_s32(ac.val[0], bd.val[0]), high = vzipq_s32(ac.val[1], bd.val[1]);
    return (quads){{low.val[0], low.val[1], high.val[0], high.val[1]}};
}
