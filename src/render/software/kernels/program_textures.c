// A program's texture look-ups: from what GLSL gives to places, faces and footprints.
#include "programs.h"

#include "core/assert.h"
#include "float_sample.h"
#include "footprints.h"

INLINE floats lanes_of(const float *values, uint32_t lane) {
    return values ? load_floats(values + lane) : splat(0);
}

// A float's bits are near enough its logarithm, so adding to them multiplies it by a power of two.
INLINE floats raise_by_levels(floats footprint, floats levels) {
    ints bits = (ints)clamp(footprint, 0x1p-40f, 0x1p40f) + to_ints(clamp(levels, -64, 64) * 0x1p23f);
    return (floats)bits;
}

typedef struct {
    floats u, v;
} steps;

INLINE floats footprint_of(const sw_texture *texture, steps across, steps down) {
    float width = (float)texture->widths[0], height = (float)texture->heights[0];
    across = (steps){across.u * width, across.v * height};
    down = (steps){down.u * width, down.v * height};
    return square_root(most(across.u * across.u + across.v * across.v, down.u * down.u + down.v * down.v));
}

static void place_on_plane(const sw_texture *texture, const nfi_texture_request *request, uint32_t first,
                           uint32_t vectors, texture_places *places) {
    for (uint32_t i = 0, lane = first; i < vectors; i++, lane += LANES) {
        places->u[i] = load_floats(request->place[0] + lane);
        places->v[i] = load_floats(request->place[1] + lane);
        places->footprint[i] = splat(1);
        if (request->how.mode != NFI_BY_GRADIENTS) continue;
        steps across = {load_floats(request->dx[0] + lane), load_floats(request->dx[1] + lane)};
        steps down = {load_floats(request->dy[0] + lane), load_floats(request->dy[1] + lane)};
        places->footprint[i] = footprint_of(texture, across, down);
    }
}

typedef struct {
    lane_mask is_z, is_y, is_negative; // Where both of the first two hold, it is z.
} face_choice;

// A direction in the axes of each lane's face.
typedef struct {
    floats right, down, ahead;
} face_vector;

INLINE face_vector seen_from(face_choice face, const float *const direction[3], uint32_t lane) {
    floats x = load_floats(direction[0] + lane), y = load_floats(direction[1] + lane),
           z = load_floats(direction[2] + lane);
    floats sign = pick_floats(face.is_negative, splat(-1), splat(1));
    return (face_vector){.right = pick_floats(face.is_z, x * sign, pick_floats(face.is_y, x, -z * sign)),
                         .down = pick_floats(but_not(face.is_y, face.is_z), z * sign, -y),
                         .ahead = pick_floats(face.is_z, z, pick_floats(face.is_y, y, x)) * sign};
}

// How the place on the face moves with the direction. `slope` is that place, from -1 to 1.
INLINE steps steps_on_face(face_vector change, steps slope, floats per_ahead) {
    return (steps){(change.right - slope.u * change.ahead) * per_ahead * 0.5f,
                   (change.down - slope.v * change.ahead) * per_ahead * 0.5f};
}

static void place_on_cube(const sw_texture *texture, const nfi_texture_request *request, uint32_t first,
                          uint32_t vectors, texture_places *places, ints *faces) {
    for (uint32_t i = 0, lane = first; i < vectors; i++, lane += LANES) {
        floats x = load_floats(request->place[0] + lane), y = load_floats(request->place[1] + lane),
               z = load_floats(request->place[2] + lane);
        face_choice face = {.is_z = at_most(most(absolute(x), absolute(y)), absolute(z)),
                            .is_y = at_most(absolute(x), absolute(y))};
        face.is_negative = below(pick_floats(face.is_z, z, pick_floats(face.is_y, y, x)), splat(0));
        faces[i] = pick(face.is_z, splat_int(NF_FACE_POSITIVE_Z),
                        pick(face.is_y, splat_int(NF_FACE_POSITIVE_Y), splat_int(NF_FACE_POSITIVE_X))) +
                   pick(face.is_negative, splat_int(1), splat_int(0));

        face_vector direction = seen_from(face, request->place, lane);
        floats per_ahead = 1 / direction.ahead;
        steps slope = {direction.right * per_ahead, direction.down * per_ahead};
        places->u[i] = slope.u * 0.5f + 0.5f;
        places->v[i] = slope.v * 0.5f + 0.5f;
        places->footprint[i] = splat(1);
        if (request->how.mode != NFI_BY_GRADIENTS) continue;
        places->footprint[i] =
            footprint_of(texture, steps_on_face(seen_from(face, request->dx, lane), slope, per_ahead),
                         steps_on_face(seen_from(face, request->dy, lane), slope, per_ahead));
    }
}

INLINE void put_texels(const nfi_texture_request *request, uint32_t lane, float_colors texels) {
#pragma GCC unroll 4
    for (size_t i = 0; i < CHANNELS; i++)
        if (request->texel[i]) store_floats(request->texel[i] + lane, texels.channel[i]);
}

static void read_any(const sw_sampler *sampler, const nfi_texture_request *request, uint32_t first,
                     uint32_t vectors) {
    if (!vectors) return;
    texture_places places;
    ints faces[BATCH_VECTORS];
    look_up_extras extras = {.references = sampler->compares ? request->depth + first : NULL,
                             .offset = {request->how.offset[0], request->how.offset[1]}};
    if (sampler->texture->base.is_cube) {
        place_on_cube(sampler->texture, request, first, vectors, &places, faces);
        extras.faces = faces;
    } else {
        place_on_plane(sampler->texture, request, first, vectors, &places);
    }
    for (uint32_t i = 0; request->level && i < vectors; i++)
        places.footprint[i] =
            raise_by_levels(places.footprint[i], load_floats(request->level + first + i * LANES));

    float_colors texels[BATCH_VECTORS];
    KERNEL(sample_floats)(sampler, &places, &extras, vectors, texels);
    for (uint32_t i = 0; i < vectors; i++) put_texels(request, first + i * LANES, texels[i]);
}

INLINE void locate_all(const sw_texture *texture, const nfi_texture_request *request, uint32_t first,
                       uint32_t vectors, footprints *found, nf_wrap wrap_u, nf_wrap wrap_v) {
    const level_shape level = {splat_int(texture->widths[0]), splat_int(texture->heights[0])};
    const float *u = request->place[0] + first, *v = request->place[1] + first;
    for (size_t i = 0; i < vectors; i++)
        locate(found, (uint32_t)i, fold(load_floats(u + i * LANES), wrap_u),
               fold(load_floats(v + i * LANES), wrap_v), level, wrap_u, wrap_v);
}

// `channels` has a bit for each that may be read. The compiler drops the work of the others.
INLINE void filter_all(const sw_texture *texture, const nfi_texture_request *request, uint32_t first,
                       uint32_t vectors, const footprints *found, uint32_t channels) {
    const sw_texel_pair *pairs = texture->pairs;
    float *const to[CHANNELS] = {request->texel[RED], request->texel[GREEN], request->texel[BLUE],
                                 request->texel[ALPHA]};
    for (size_t i = 0; i < vectors; i++) {
        float_colors texels = widen_colors(filter(pairs, found, (uint32_t)i), SW_WHITE);
#pragma GCC unroll 4
        for (size_t k = 0; k < CHANNELS; k++)
            if (channels >> k & 1 && to[k]) store_floats(to[k] + first + i * LANES, texels.channel[k]);
    }
}

// The commonest look-up of all goes straight from the shader's registers and back, with the same bits.
static void read_bilinear_pixels(const sw_sampler *sampler, const nfi_texture_request *request,
                                 uint32_t first, uint32_t vectors) {
    const sw_texture *texture = sampler->texture;
    footprints found;
    if (sampler->wrap_u == NF_WRAP_REPEAT && sampler->wrap_v == NF_WRAP_REPEAT)
        locate_all(texture, request, first, vectors, &found, NF_WRAP_REPEAT, NF_WRAP_REPEAT);
    else if (sampler->wrap_u == NF_WRAP_CLAMP && sampler->wrap_v == NF_WRAP_CLAMP)
        locate_all(texture, request, first, vectors, &found, NF_WRAP_CLAMP, NF_WRAP_CLAMP);
    else
        locate_all(texture, request, first, vectors, &found, sampler->wrap_u, sampler->wrap_v);

    if (!request->texel[GREEN] && !request->texel[ALPHA])
        filter_all(texture, request, first, vectors, &found, 1 << RED | 1 << BLUE);
    else if (!request->texel[RED] && !request->texel[BLUE])
        filter_all(texture, request, first, vectors, &found, 1 << GREEN | 1 << ALPHA);
    else
        filter_all(texture, request, first, vectors, &found, (1 << CHANNELS) - 1);
}

static void fetch_all(const sw_texture *texture, const nfi_texture_request *request) {
    for (uint32_t lane = 0; lane < request->count; lane += LANES)
        put_texels(request, lane,
                   KERNEL(fetch)(texture, load_ints(request->place[0] + lane) + request->how.offset[0],
                                 load_ints(request->place[1] + lane) + request->how.offset[1],
                                 (ints)lanes_of(request->level, lane)));
}

void KERNEL(read_textures)(const void *textures, const nfi_texture_request *request) {
    const sw_sampler *sampler = (const sw_sampler *)textures + request->how.sampler;
    const sw_texture *texture = sampler->texture;
    NFI_ASSERT(texture && request->count % LANES == 0);
    if (request->how.mode == NFI_FETCH) {
        fetch_all(texture, request);
        return;
    }
    bool is_plain = texture->pixels && !texture->base.is_cube && sampler->filter == NF_FILTER_BILINEAR &&
                    !request->how.offset[0] && !request->how.offset[1];
    for (uint32_t first = 0; first < request->count; first += BATCH_PIXELS) {
        uint32_t left = (request->count - first) / LANES,
                 vectors = left < BATCH_VECTORS ? left : BATCH_VECTORS;
        if (is_plain)
            read_bilinear_pixels(sampler, request, first, vectors);
        else
            read_any(sampler, request, first, vectors);
    }
}
