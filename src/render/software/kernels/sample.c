#include "sample.h"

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

INLINE void sample_point(const sw_texture *texture, const texture_places *places, uint32_t vectors,
                         colors *texels, nf_wrap wrap_u, nf_wrap wrap_v) {
    alignas(64) uint32_t words[BATCH_PIXELS];
    int32_t width = texture->widths[0], height = texture->heights[0];
    for (uint32_t i = 0; i < vectors; i++) {
        ints x = ints_least(to_ints(fold(places->u[i], wrap_u) * (float)width), splat_int(width - 1));
        ints y = ints_least(to_ints(fold(places->v[i], wrap_v) * (float)height), splat_int(height - 1));
        store_ints(words + i * LANES, x + dot_shorts((shorts)y, (shorts)splat_int(width)));
    }
    for (uint32_t i = 0; i < vectors; i++)
        texels[i] =
            unpack_pixels(load_quads(texture->pixels, sizeof *texture->pixels, words + i * LANES, 1).word[0]);
}

INLINE void sample_bilinear(const sw_texture *texture, const texture_places *places, uint32_t vectors,
                            colors *texels, nf_wrap wrap_u, nf_wrap wrap_v) {
    footprints found;
    level_shape level = {splat_int(texture->widths[0]), splat_int(texture->heights[0])};
    for (uint32_t i = 0; i < vectors; i++)
        locate(&found, i, fold(places->u[i], wrap_u), fold(places->v[i], wrap_v), level, wrap_u, wrap_v);
    const sw_texel_pair *pairs = texture->pairs;
    for (uint32_t i = 0; i < vectors; i++) texels[i] = filter(pairs, &found, i);
}

INLINE level_shape shape_of(const sw_texture *texture, ints level) {
    return (level_shape){look_up(texture->widths, level), look_up(texture->heights, level),
                         look_up(texture->first_pair, level)};
}

INLINE void sample_trilinear(const sw_texture *texture, const texture_places *places, uint32_t vectors,
                             colors *texels, nf_wrap wrap_u, nf_wrap wrap_v) {
    footprints fine, coarse;
    shorts shares[BATCH_VECTORS];
    float largest = (float)(1 << (texture->level_count - 1));
    for (uint32_t i = 0; i < vectors; i++) {
        // A float's exponent and mantissa are the level and, near enough, the share of the next.
        ints detail = (ints)clamp(places->footprint[i], 1, largest) - (ints)splat(1);
        floats u = fold(places->u[i], wrap_u), v = fold(places->v[i], wrap_v);
        locate(&fine, i, u, v, shape_of(texture, detail >> 23), wrap_u, wrap_v);
        locate(&coarse, i, u, v, shape_of(texture, (detail >> 23) + 1), wrap_u, wrap_v);
        shares[i] = low_halves(detail >> 8) & SW_ONE;
    }
    const sw_texel_pair *pairs = texture->pairs;
    for (uint32_t i = 0; i < vectors; i++)
        texels[i] = mix_colors(filter(pairs, &fine, i), filter(pairs, &coarse, i), shares[i]);
}

INLINE void sample_nearest_level(const sw_texture *texture, const texture_places *places, uint32_t vectors,
                                 colors *texels, nf_wrap wrap_u, nf_wrap wrap_v) {
    const float root_of_2 = 1.41421356f;
    footprints found;
    float largest = (float)(1 << (texture->level_count - 1));
    for (uint32_t i = 0; i < vectors; i++) {
        ints level = ((ints)clamp(places->footprint[i] * root_of_2, 1, largest) - (ints)splat(1)) >> 23;
        locate(&found, i, fold(places->u[i], wrap_u), fold(places->v[i], wrap_v), shape_of(texture, level),
               wrap_u, wrap_v);
    }
    const sw_texel_pair *pairs = texture->pairs;
    for (uint32_t i = 0; i < vectors; i++) texels[i] = filter(pairs, &found, i);
}

static bool is_minified(const texture_places *places, uint32_t vectors) {
    floats widest = splat(0);
    for (uint32_t i = 0; i < vectors; i++) widest = most(places->footprint[i], widest);
    return mask_bits(below(splat(1), widest));
}

INLINE void sample_wrapped(const sw_sampler *sampler, const texture_places *places, uint32_t vectors,
                           colors *texels, nf_wrap wrap_u, nf_wrap wrap_v) {
    if (sampler->filter == NF_FILTER_POINT)
        sample_point(sampler->texture, places, vectors, texels, wrap_u, wrap_v);
    else if (sampler->filter != NF_FILTER_TRILINEAR || !is_minified(places, vectors))
        sample_bilinear(sampler->texture, places, vectors, texels, wrap_u, wrap_v);
    else if (sampler->texture->base.nearest_level)
        sample_nearest_level(sampler->texture, places, vectors, texels, wrap_u, wrap_v);
    else
        sample_trilinear(sampler->texture, places, vectors, texels, wrap_u, wrap_v);
}

void KERNEL(sample)(const sw_sampler *sampler, const texture_places *places, uint32_t vectors,
                    colors *texels) {
    if (sampler->wrap_u == NF_WRAP_REPEAT && sampler->wrap_v == NF_WRAP_REPEAT)
        sample_wrapped(sampler, places, vectors, texels, NF_WRAP_REPEAT, NF_WRAP_REPEAT);
    else
        sample_wrapped(sampler, places, vectors, texels, sampler->wrap_u, sampler->wrap_v);
}

// Four bilinear taps, half a texel from the centre, weigh three texels each way as 1 - f, 1 and f.
INLINE floats lit_in_row(const float *depths, const uint32_t *offsets, floats depth, floats across) {
    quads row = load_quads(depths, sizeof *depths, offsets, 1);
    floats none = splat(0);
    return pick_floats(at_most(depth, (floats)row.word[0]), 1 - across, none) +
           pick_floats(at_most(depth, (floats)row.word[1]), splat(1), none) +
           pick_floats(at_most(depth, (floats)row.word[2]), across, none);
}

void KERNEL(sample_shadow)(const sw_texture *map, const quads *places, uint32_t vectors, floats *visibility) {
    alignas(64) uint32_t offsets[BATCH_PIXELS];
    floats across[BATCH_VECTORS], down[BATCH_VECTORS], depth[BATCH_VECTORS];
    size_t stride = map->base.size.width;
    float width = (float)map->base.size.width, height = (float)map->base.size.height;
    for (uint32_t i = 0; i < vectors; i++) {
        floats w = (floats)places[i].word[3], rhw = 1 / w;
        floats u = (floats)places[i].word[0] * rhw, v = (floats)places[i].word[1] * rhw,
               z = (floats)places[i].word[2] * rhw;
        floats from_centre = most(most(absolute(u - 0.5f), absolute(v - 0.5f)), absolute(z - 0.5f));
        depth[i] =
            pick_floats(both(at_most(from_centre, splat(0.5f)), below(splat(0), w)), z, splat(-INFINITY));
        floats x = clamp(u * width - 1, 0, nf_max(width - 2, 0)),
               y = clamp(v * height - 1, 0, nf_max(height - 2, 0));
        across[i] = x - to_floats(to_ints(x));
        down[i] = y - to_floats(to_ints(y));
        store_ints(offsets + i * LANES,
                   to_ints(x) + dot_shorts((shorts)to_ints(y), (shorts)splat_int((int32_t)stride)));
    }
    for (uint32_t i = 0; i < vectors; i++) {
        // Outdoors, all that is far away lies outside the map, and needs no texels.
        lane_mask inside = at_most(splat(0), depth[i]);
        visibility[i] = splat(1);
        if (!mask_bits(inside)) continue;
        const uint32_t *some = offsets + i * LANES;
        floats lit = lit_in_row(map->depths, some, depth[i], across[i]) * (1 - down[i]) +
                     lit_in_row(map->depths + stride, some, depth[i], across[i]) +
                     lit_in_row(map->depths + 2 * stride, some, depth[i], across[i]) * down[i];
        visibility[i] = pick_floats(inside, lit * 0.25f, splat(1));
    }
}
