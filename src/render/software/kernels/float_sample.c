#include "float_sample.h"

#include "core/assert.h"
#include "footprints.h"

// As on a graphics card. A look-up at a texel's centre then takes nothing from a far brighter neighbour.
enum { FLOAT_STEPS_SHIFT = 8, FLOAT_STEPS = 1 << FLOAT_STEPS_SHIFT };

typedef enum { IN_PIXELS, IN_FOUR_FLOATS, IN_ONE_FLOAT } storage;

static storage storage_of(const sw_texture *texture) {
    if (texture->pixels) return IN_PIXELS;
    return texture->channels == 1 ? IN_ONE_FLOAT : IN_FOUR_FLOATS;
}

// Each lane's own level, of its own face.
typedef struct {
    ints width, height, stride;
    ints first_texel, first_pair;
} level_lanes;

INLINE level_lanes first_level(const sw_texture *texture) {
    return (level_lanes){.width = splat_int(texture->widths[0]),
                         .height = splat_int(texture->heights[0]),
                         .stride = splat_int(texture->widths[0] + 2 * texture->border),
                         .first_texel = splat_int(texture->first_texel[0])};
}

INLINE level_lanes level_at(const sw_texture *texture, ints level) {
    level_shape shape = shape_of(texture, level);
    return (level_lanes){.width = shape.width,
                         .height = shape.height,
                         .stride = shape.width + 2 * texture->border,
                         .first_texel = look_up(texture->first_texel, level),
                         .first_pair = shape.first_pair};
}

// A cube's row above its first is row -1.
INLINE ints row_start(level_lanes level, ints y) {
    return level.first_texel + dot_shorts((shorts)y, (shorts)level.stride);
}

// The 16 bytes from each texel on.
INLINE quads load_texels(storage kind, const sw_texture *texture, ints texel) {
    alignas(64) uint32_t offsets[LANES];
    store_ints(offsets, texel);
    if (kind == IN_PIXELS) return load_quads(texture->pixels, sizeof *texture->pixels, offsets, 1);
    return load_quads(texture->floats, (kind == IN_FOUR_FLOATS ? 4 : 1) * sizeof *texture->floats, offsets,
                      1);
}

INLINE float_colors only_red(floats red) { return (float_colors){{red, splat(0), splat(0), splat(1)}}; }

INLINE float_colors read_texels(storage kind, const sw_texture *texture, ints texel) {
    quads found = load_texels(kind, texture, texel);
    if (kind == IN_PIXELS) return widen_pixels(found.word[0]);
    if (kind == IN_ONE_FLOAT) return only_red((floats)found.word[0]);
    return (float_colors){
        {(floats)found.word[0], (floats)found.word[1], (floats)found.word[2], (floats)found.word[3]}};
}

// The two texels that a filter mixes along one axis.
typedef struct {
    ints first, second;
    floats share; // Of the second.
} neighbours;

// A cube's border lies where a repeating texture's other edge would.
INLINE neighbours neighbours_of(floats folded, ints size, nf_wrap wrap, bool has_border) {
    ints last = size * FLOAT_STEPS, place = to_ints(folded * to_floats(last) + (FLOAT_STEPS / 2.0f + 0.5f));
    if (wrap != NF_WRAP_REPEAT && !has_border) place = clamp_ints(place, splat_int(FLOAT_STEPS), last);
    ints second = place >> FLOAT_STEPS_SHIFT;
    neighbours found = {second - 1, second, to_floats(place & (FLOAT_STEPS - 1)) * (1.0f / FLOAT_STEPS)};
    if (has_border) return found;
    found.first += size & found.first >> 31;
    found.second &= (second - size) >> 31;
    return found;
}

INLINE floats compared(const sw_sampler *sampler, floats value, floats reference) {
    return sampler->compares ? pick_floats(at_most(reference, value), splat(1), splat(0)) : value;
}

INLINE float_colors filter_row(storage kind, const sw_sampler *sampler, ints start, neighbours x,
                               floats reference) {
    const sw_texture *texture = sampler->texture;
    if (kind == IN_FOUR_FLOATS)
        return mix_float_colors(read_texels(kind, texture, start + x.first),
                                read_texels(kind, texture, start + x.second), x.share);
    quads both = load_texels(kind, texture, start + x.first);
    if (mask_bits(ints_below(x.second, x.first + 1)))
        both.word[1] = load_texels(kind, texture, start + x.second).word[0];
    return only_red(mix_floats(compared(sampler, (floats)both.word[0], reference),
                               compared(sampler, (floats)both.word[1], reference), x.share));
}

INLINE float_colors read_level(storage kind, const sw_sampler *sampler, const texture_places *places,
                               const look_up_extras *extras, uint32_t i, level_lanes level) {
    const sw_texture *texture = sampler->texture;
    const bool is_cube = texture->base.is_cube;
    floats u = places->u[i], v = places->v[i], reference = splat(0);
    if (extras->offset[0]) u += (float)extras->offset[0] / to_floats(level.width);
    if (extras->offset[1]) v += (float)extras->offset[1] / to_floats(level.height);
    u = fold(u, sampler->wrap_u);
    v = fold(v, sampler->wrap_v);
    if (is_cube && kind == IN_PIXELS) level.first_pair += extras->faces[i] * texture->face_pairs;
    if (is_cube) level.first_texel += extras->faces[i] * texture->face_texels;
    if (kind == IN_ONE_FLOAT && sampler->compares)
        reference = clamp(load_floats(extras->references + i * LANES), 0, 1);

    if (sampler->filter == NF_FILTER_POINT) {
        ints texel = row_start(level, nearest_texel(v, level.height)) + nearest_texel(u, level.width);
        float_colors found = read_texels(kind, texture, texel);
        found.channel[RED] = compared(sampler, found.channel[RED], reference);
        return found;
    }
    if (kind == IN_PIXELS) {
        footprints found;
        locate(&found, 0, u, v, (level_shape){level.width, level.height, level.first_pair},
               is_cube ? NF_WRAP_REPEAT : sampler->wrap_u, is_cube ? NF_WRAP_REPEAT : sampler->wrap_v);
        return widen_colors(filter(texture->pairs, &found, 0), SW_WHITE);
    }
    neighbours x = neighbours_of(u, level.width, sampler->wrap_u, is_cube);
    neighbours y = neighbours_of(v, level.height, sampler->wrap_v, is_cube);
    float_colors top = filter_row(kind, sampler, row_start(level, y.first), x, reference);
    float_colors bottom = filter_row(kind, sampler, row_start(level, y.second), x, reference);
    if (kind == IN_ONE_FLOAT) return only_red(mix_floats(top.channel[RED], bottom.channel[RED], y.share));
    return mix_float_colors(top, bottom, y.share);
}

INLINE void sample_stored(storage kind, const sw_sampler *sampler, const texture_places *places,
                          const look_up_extras *extras, uint32_t vectors, float_colors *restrict texels) {
    const sw_texture *texture = sampler->texture;
    if (sampler->filter != NF_FILTER_TRILINEAR) {
        const level_lanes level = first_level(texture);
        for (uint32_t i = 0; i < vectors; i++)
            texels[i] = read_level(kind, sampler, places, extras, i, level);
        return;
    }
    for (uint32_t i = 0; i < vectors; i++) {
        ints detail = detail_of(texture, places->footprint[i]), fraction = detail & 0x7fffff;
        texels[i] = read_level(kind, sampler, places, extras, i, level_at(texture, detail >> 23));
        lane_mask mixes = ints_below(splat_int(0), fraction);
        if (!mask_bits(mixes)) continue;
        float_colors coarse =
            read_level(kind, sampler, places, extras, i, level_at(texture, (detail >> 23) + 1));
        // Mixing in nothing would still turn -0 into 0, in a way that hangs on the lanes beside it.
#pragma GCC unroll 4
        for (size_t k = 0; k < CHANNELS; k++) {
            floats fine = texels[i].channel[k];
            texels[i].channel[k] =
                pick_floats(mixes, mix_floats(fine, coarse.channel[k], to_floats(fraction) * 0x1p-23f), fine);
        }
    }
}

void KERNEL(sample_floats)(const sw_sampler *sampler, const texture_places *places,
                           const look_up_extras *extras, uint32_t vectors, float_colors *texels) {
    const sw_texture *texture = sampler->texture;
    NFI_ASSERT(vectors <= BATCH_VECTORS && !extras->faces == !texture->base.is_cube);
    if (texture->pixels && !extras->faces && !extras->offset[0] && !extras->offset[1]) {
        colors found[BATCH_VECTORS];
        KERNEL(sample)(sampler, places, vectors, found);
        for (uint32_t i = 0; i < vectors; i++) texels[i] = widen_colors(found[i], SW_WHITE);
        return;
    }
    switch (storage_of(texture)) {
    case IN_PIXELS: sample_stored(IN_PIXELS, sampler, places, extras, vectors, texels); break;
    case IN_FOUR_FLOATS: sample_stored(IN_FOUR_FLOATS, sampler, places, extras, vectors, texels); break;
    case IN_ONE_FLOAT: sample_stored(IN_ONE_FLOAT, sampler, places, extras, vectors, texels); break;
    }
}

INLINE lane_mask is_within(ints value, ints size) {
    return both(not_negative(value), ints_below(value, size));
}

float_colors KERNEL(fetch)(const sw_texture *texture, ints x, ints y, ints level) {
    const ints zero = splat_int(0);
    lane_mask inside = is_within(level, splat_word(texture->level_count));
    level_lanes shape = level_at(texture, pick(inside, level, zero));
    inside = both(inside, both(is_within(x, shape.width), is_within(y, shape.height)));
    float_colors found =
        read_texels(storage_of(texture), texture, pick(inside, row_start(shape, y) + x, zero));
#pragma GCC unroll 4
    for (size_t i = 0; i < CHANNELS; i++) found.channel[i] = pick_floats(inside, found.channel[i], splat(0));
    return found;
}
