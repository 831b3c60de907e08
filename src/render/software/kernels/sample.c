#include "sample.h"

#include "footprints.h"

INLINE void sample_point(const sw_texture *texture, const texture_places *places, uint32_t vectors,
                         colors *texels, nf_wrap wrap_u, nf_wrap wrap_v) {
    alignas(64) uint32_t words[BATCH_PIXELS];
    const ints width = splat_int(texture->widths[0]), height = splat_int(texture->heights[0]);
    for (uint32_t i = 0; i < vectors; i++) {
        ints x = nearest_texel(fold(places->u[i], wrap_u), width),
             y = nearest_texel(fold(places->v[i], wrap_v), height);
        store_ints(words + i * LANES, x + dot_shorts((shorts)y, (shorts)width));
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

INLINE void sample_trilinear(const sw_texture *texture, const texture_places *places, uint32_t vectors,
                             colors *texels, nf_wrap wrap_u, nf_wrap wrap_v) {
    footprints fine, coarse;
    shorts shares[BATCH_VECTORS];
    for (uint32_t i = 0; i < vectors; i++) {
        ints detail = detail_of(texture, places->footprint[i]);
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
    for (uint32_t i = 0; i < vectors; i++) {
        ints level = detail_of(texture, places->footprint[i] * root_of_2) >> 23;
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
        floats lit = lit_in_row(map->floats, some, depth[i], across[i]) * (1 - down[i]) +
                     lit_in_row(map->floats + stride, some, depth[i], across[i]) +
                     lit_in_row(map->floats + 2 * stride, some, depth[i], across[i]) * down[i];
        visibility[i] = pick_floats(inside, lit * 0.25f, splat(1));
    }
}
