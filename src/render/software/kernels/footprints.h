// The steps of a bilinear look-up in a texture's pairs, which stages and shaders share.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_FOOTPRINTS_H
#define NFI_RENDER_SOFTWARE_KERNELS_FOOTPRINTS_H

#include "tile.h"

// Addresses are found for a whole batch before any is used. The loads that follow then take them from
// memory, which is quicker than moving each lane out of a register, and their cache misses overlap.
typedef struct {
    alignas(64) uint32_t offsets[BATCH_PIXELS];
    ints fractions[BATCH_VECTORS]; // Across in the low half and down in the high, in the lowest 7 bits.
} footprints;

// Brings a coordinate into 0 to 1.
INLINE floats fold(floats place, nf_wrap wrap) {
    if (wrap == NF_WRAP_REPEAT) return most(place - round_down(place), splat(0));
    if (wrap == NF_WRAP_MIRROR) place = 1 - absolute(place - 2 * round_down(place * 0.5f) - 1);
    return clamp(place, 0, 1);
}

// In SW_TEXEL_STEPS of a texel from the centre of the border's. At a clamped or mirrored edge the
// weight of the border is zero, so one border serves every mode.
INLINE ints texel_place(floats folded, ints size, nf_wrap wrap) {
    ints last = size * SW_TEXEL_STEPS,
         place = to_ints(folded * to_floats(last) + (SW_TEXEL_STEPS / 2.0f + 0.5f));
    return wrap == NF_WRAP_REPEAT ? place : clamp_ints(place, splat_int(SW_TEXEL_STEPS), last);
}

typedef struct {
    ints width, height, first_pair;
} level_shape;

INLINE void locate(footprints *found, uint32_t i, floats u, floats v, level_shape level, nf_wrap wrap_u,
                   nf_wrap wrap_v) {
    ints x = texel_place(u, level.width, wrap_u), y = texel_place(v, level.height, wrap_v);
    store_ints(found->offsets + i * LANES,
               level.first_pair + (x >> 7) + dot_shorts((shorts)(y >> 7), (shorts)(level.width + 2)));
    found->fractions[i] = ((x & 0xffff) | y << 16) & 0x007f007f;
}

INLINE colors filter(const sw_texel_pair *pairs, const footprints *found, uint32_t i) {
    quads texels = load_quads(pairs, sizeof *pairs, found->offsets + i * LANES, 1);
    // The bytes 128 - down and down, twice over.
    ints weights = (ints)(high_halves(found->fractions[i]) * 255 + SW_TEXEL_STEPS);
    shorts across = low_halves(found->fractions[i]) << 8, bias = splat_shorts(128 << 7, 128 << 7);
    return (colors){
        mix_shorts(dot_bytes(weights, texels.word[0]), dot_bytes(weights, texels.word[2]), across) + bias,
        mix_shorts(dot_bytes(weights, texels.word[1]), dot_bytes(weights, texels.word[3]), across) + bias};
}

INLINE level_shape shape_of(const sw_texture *texture, ints level) {
    return (level_shape){look_up(texture->widths, level), look_up(texture->heights, level),
                         look_up(texture->first_pair, level)};
}

// The level from bit 23 up, and below that the share of the next: a float's exponent and mantissa are these,
// near enough.
INLINE ints detail_of(const sw_texture *texture, floats footprint) {
    return (ints)clamp(footprint, 1, (float)(1 << (texture->level_count - 1))) - (ints)splat(1);
}

INLINE ints nearest_texel(floats folded, ints size) {
    return ints_least(to_ints(folded * to_floats(size)), size - 1);
}

#endif
