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

// The 16 bytes from each of a vector of texels on.
INLINE quads load_texels(storage kind, const sw_texture *texture, const uint32_t *texels) {
    if (kind == IN_PIXELS) return load_quads(texture->pixels, sizeof *texture->pixels, texels, 1);
    return load_quads(texture->floats, (kind == IN_FOUR_FLOATS ? 4 : 1) * sizeof *texture->floats, texels, 1);
}

INLINE float_colors only_red(floats red) { return (float_colors){{red, splat(0), splat(0), splat(1)}}; }

INLINE float_colors read_texels(storage kind, const sw_texture *texture, const uint32_t *texels) {
    quads found = load_texels(kind, texture, texels);
    if (kind == IN_PIXELS) return widen_pixels(found.word[0]);
    if (kind == IN_ONE_FLOAT) return only_red((floats)found.word[0]);
    return (float_colors){
        {(floats)found.word[0], (floats)found.word[1], (floats)found.word[2], (floats)found.word[3]}};
}

// A batch's look-ups in one level each.
typedef struct {
    const sw_sampler *sampler;
    const texture_places *places;
    const look_up_extras *extras;
    const ints *levels; // NULL: the first.
    uint32_t vectors;
} level_look_ups;

// From 0 to 1 within the level.
typedef struct {
    level_lanes level;
    floats u, v;
} level_place;

INLINE level_place place_in_level(const level_look_ups *batch, uint32_t i) {
    const sw_texture *texture = batch->sampler->texture;
    const look_up_extras *extras = batch->extras;
    level_lanes level = batch->levels ? level_at(texture, batch->levels[i]) : first_level(texture);
    floats u = batch->places->u[i], v = batch->places->v[i];
    if (extras->offset[0]) u += (float)extras->offset[0] / to_floats(level.width);
    if (extras->offset[1]) v += (float)extras->offset[1] / to_floats(level.height);
    if (extras->faces) {
        level.first_pair += extras->faces[i] * texture->face_pairs;
        level.first_texel += extras->faces[i] * texture->face_texels;
    }
    return (level_place){level, fold(u, batch->sampler->wrap_u), fold(v, batch->sampler->wrap_v)};
}

INLINE floats compared(const level_look_ups *batch, uint32_t i, floats value) {
    const float *references = batch->extras->references;
    if (!references) return value;
    return pick_floats(at_most(clamp(load_floats(references + i * LANES), 0, 1), value), splat(1), splat(0));
}

static void read_nearest(const level_look_ups *batch, float_colors *restrict texels) {
    const sw_texture *texture = batch->sampler->texture;
    alignas(64) uint32_t found[BATCH_PIXELS];
    for (uint32_t i = 0; i < batch->vectors; i++) {
        level_place at = place_in_level(batch, i);
        store_ints(found + i * LANES, row_start(at.level, nearest_texel(at.v, at.level.height)) +
                                          nearest_texel(at.u, at.level.width));
    }
    for (uint32_t i = 0; i < batch->vectors; i++) {
        texels[i] = read_texels(storage_of(texture), texture, found + i * LANES);
        texels[i].channel[RED] = compared(batch, i, texels[i].channel[RED]);
    }
}

static void filter_pixels(const level_look_ups *batch, float_colors *restrict texels) {
    const sw_sampler *sampler = batch->sampler;
    // A cube's border lies where a repeating texture's other edge would.
    const bool is_cube = sampler->texture->base.is_cube;
    const nf_wrap wrap_u = is_cube ? NF_WRAP_REPEAT : sampler->wrap_u,
                  wrap_v = is_cube ? NF_WRAP_REPEAT : sampler->wrap_v;
    footprints found;
    for (uint32_t i = 0; i < batch->vectors; i++) {
        level_place at = place_in_level(batch, i);
        locate(&found, i, at.u, at.v, (level_shape){at.level.width, at.level.height, at.level.first_pair},
               wrap_u, wrap_v);
    }
    const sw_texel_pair *pairs = sampler->texture->pairs;
    for (uint32_t i = 0; i < batch->vectors; i++)
        texels[i] = widen_colors(filter(pairs, &found, i), SW_WHITE);
}

// The two texels that a filter mixes along one axis.
typedef struct {
    ints first, second;
    floats share; // Of the second.
} neighbours;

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

// As `footprints`, for floats, which have no pairs.
typedef struct {
    alignas(64) uint32_t texels[2][2][BATCH_PIXELS]; // By row, then by column.
    floats across[BATCH_VECTORS], down[BATCH_VECTORS];
    bool wraps[BATCH_VECTORS]; // Some lane's second column does not follow its first.
} float_footprints;

INLINE floats filter_single_row(const level_look_ups *batch, const float_footprints *found, size_t row,
                                uint32_t i) {
    const sw_texture *texture = batch->sampler->texture;
    quads pair = load_texels(IN_ONE_FLOAT, texture, found->texels[row][0] + i * LANES);
    if (found->wraps[i])
        pair.word[1] = load_texels(IN_ONE_FLOAT, texture, found->texels[row][1] + i * LANES).word[0];
    return mix_floats(compared(batch, i, (floats)pair.word[0]), compared(batch, i, (floats)pair.word[1]),
                      found->across[i]);
}

// Each texel's four channels lie together, so they are mixed as they lie and turned into lanes only once.
INLINE float_colors filter_fours(const float *stored, const float_footprints *found, uint32_t i) {
    const ints across = (ints)found->across[i], down = (ints)found->down[i];
    const quads acrosses = transpose((quads){{across, across, across, across}}),
                downs = transpose((quads){{down, down, down, down}});
    quads mixed;
#pragma GCC unroll 4
    for (size_t lane = 0; lane < 4; lane++) {
        floats corners[2][2];
#pragma GCC unroll 4
        for (size_t corner = 0; corner < 4; corner++) {
            const uint32_t *texels = found->texels[corner / 2][corner % 2] + i * LANES + lane;
            const void *places[LANES / 4];
#pragma GCC unroll 4
            for (size_t k = 0; k < LANES / 4; k++) places[k] = stored + (size_t)CHANNELS * texels[4 * k];
            corners[corner / 2][corner % 2] = (floats)load_fours(places);
        }
        floats share = (floats)acrosses.word[lane];
        mixed.word[lane] =
            (ints)mix_floats(mix_floats(corners[0][0], corners[0][1], share),
                             mix_floats(corners[1][0], corners[1][1], share), (floats)downs.word[lane]);
    }
    mixed = transpose(mixed);
    return (float_colors){
        {(floats)mixed.word[0], (floats)mixed.word[1], (floats)mixed.word[2], (floats)mixed.word[3]}};
}

static void filter_floats(const level_look_ups *batch, float_colors *restrict texels) {
    const sw_sampler *sampler = batch->sampler;
    const sw_texture *texture = sampler->texture;
    float_footprints found;
    for (uint32_t i = 0; i < batch->vectors; i++) {
        level_place at = place_in_level(batch, i);
        neighbours x = neighbours_of(at.u, at.level.width, sampler->wrap_u, texture->border);
        neighbours y = neighbours_of(at.v, at.level.height, sampler->wrap_v, texture->border);
        ints top = row_start(at.level, y.first), bottom = row_start(at.level, y.second);
        store_ints(found.texels[0][0] + i * LANES, top + x.first);
        store_ints(found.texels[0][1] + i * LANES, top + x.second);
        store_ints(found.texels[1][0] + i * LANES, bottom + x.first);
        store_ints(found.texels[1][1] + i * LANES, bottom + x.second);
        found.across[i] = x.share;
        found.down[i] = y.share;
        found.wraps[i] = mask_bits(ints_below(x.second, x.first + 1));
    }
    if (texture->channels == CHANNELS)
        for (uint32_t i = 0; i < batch->vectors; i++) texels[i] = filter_fours(texture->floats, &found, i);
    else
        for (uint32_t i = 0; i < batch->vectors; i++)
            texels[i] = only_red(mix_floats(filter_single_row(batch, &found, 0, i),
                                            filter_single_row(batch, &found, 1, i), found.down[i]));
}

static void read_level(const level_look_ups *batch, float_colors *texels) {
    if (batch->sampler->filter == NF_FILTER_POINT)
        read_nearest(batch, texels);
    else if (batch->sampler->texture->pixels)
        filter_pixels(batch, texels);
    else
        filter_floats(batch, texels);
}

static void read_two_levels(level_look_ups batch, float_colors *texels) {
    ints levels[BATCH_VECTORS] = {0}, fractions[BATCH_VECTORS], any = splat_int(0);
    for (uint32_t i = 0; i < batch.vectors; i++) {
        ints detail = detail_of(batch.sampler->texture, batch.places->footprint[i]);
        levels[i] = detail >> 23;
        fractions[i] = detail & 0x7fffff;
        any |= fractions[i];
    }
    batch.levels = levels;
    read_level(&batch, texels);
    if (!mask_bits(ints_below(splat_int(0), any))) return;

    float_colors coarse[BATCH_VECTORS];
    for (uint32_t i = 0; i < batch.vectors; i++) levels[i] += 1;
    read_level(&batch, coarse);
    for (uint32_t i = 0; i < batch.vectors; i++) {
        // Mixing in nothing would still turn -0 into 0, in a way that hangs on the lanes beside it.
        lane_mask mixes = ints_below(splat_int(0), fractions[i]);
        float_colors mixed = mix_float_colors(texels[i], coarse[i], to_floats(fractions[i]) * 0x1p-23f);
#pragma GCC unroll 4
        for (size_t k = 0; k < CHANNELS; k++)
            texels[i].channel[k] = pick_floats(mixes, mixed.channel[k], texels[i].channel[k]);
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
    level_look_ups batch = {.sampler = sampler, .places = places, .extras = extras, .vectors = vectors};
    if (sampler->filter == NF_FILTER_TRILINEAR)
        read_two_levels(batch, texels);
    else
        read_level(&batch, texels);
}

INLINE lane_mask is_within(ints value, ints size) {
    return both(not_negative(value), ints_below(value, size));
}

float_colors KERNEL(fetch)(const sw_texture *texture, ints x, ints y, ints level) {
    const ints zero = splat_int(0);
    lane_mask inside = is_within(level, splat_word(texture->level_count));
    level_lanes shape = level_at(texture, pick(inside, level, zero));
    inside = both(inside, both(is_within(x, shape.width), is_within(y, shape.height)));
    alignas(64) uint32_t texels[LANES];
    store_ints(texels, pick(inside, row_start(shape, y) + x, zero));
    float_colors found = read_texels(storage_of(texture), texture, texels);
#pragma GCC unroll 4
    for (size_t i = 0; i < CHANNELS; i++) found.channel[i] = pick_floats(inside, found.channel[i], splat(0));
    return found;
}
