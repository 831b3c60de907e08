// A batch's way from interpolated values to the tile: light, textures, fog, alpha test and blending.
#include "float_shade.h"
#include "interpolate.h"
#include "lighting.h"
#include "program_pixels.h"

static void light_pixels(const sw_draw *draw, pixel_values *values, uint32_t vectors) {
    floats visibility[BATCH_VECTORS];
    if (draw->shadowed) {
        quads places[BATCH_VECTORS];
        for (uint32_t i = 0; i < vectors; i++)
            places[i] = transform_point(triples_of(values->position[i]), &draw->view->camera_to_shadow);
        KERNEL(sample_shadow)((const sw_texture *)draw->view->shadow_map, places, vectors, visibility);
    }
    for (uint32_t i = 0; i < vectors; i++) {
        triples normal = triples_of(values->normal[i]);
        lit_surface surface = {triples_of(values->position[i]),
                               draw->material.raw_normals ? normal : normalize(normal), values->diffuse[i]};
        lit_colors lit = KERNEL(light)(draw, &surface, draw->shadowed ? visibility[i] : splat(1), NULL);
        values->diffuse[i] = lit.diffuse;
        values->specular[i] = lit.specular;
    }
}

static void shadow_lit_vertices(const sw_draw *draw, pixel_values *values, uint32_t vectors) {
    floats visibility[BATCH_VECTORS];
    KERNEL(sample_shadow)((const sw_texture *)draw->view->shadow_map, values->position, vectors, visibility);
    for (uint32_t i = 0; i < vectors; i++) {
        shorts share = low_halves(to_ints(visibility[i] * SW_ONE));
        const ints *dark = values->normal[i].word;
        values->diffuse[i] =
            mix_colors((colors){(shorts)dark[0], (shorts)dark[1]}, values->diffuse[i], share);
        if (draw->specular)
            values->specular[i] =
                mix_colors((colors){(shorts)dark[2], (shorts)dark[3]}, values->specular[i], share);
    }
}

INLINE colors doubled(colors color) { return with_alpha(add_colors(color, color), color.green_alpha); }

INLINE shorts add_signed(shorts a, shorts b) {
    return shorts_most(add_up_to_white(a, b - SW_WHITE / 2), splat_shorts(0, 0));
}

INLINE colors combine(nf_combine how, colors so_far, colors texel, colors diffuse) {
    colors product = scale_colors(so_far, as_factors(texel)), made = texel;
    switch (how) {
    case NF_COMBINE_MODULATE: return product;
    case NF_COMBINE_MODULATE_2X: return doubled(product);
    case NF_COMBINE_MODULATE_4X: return doubled(doubled(product));
    case NF_COMBINE_REPLACE: return texel;
    case NF_COMBINE_ADD: made = add_colors(so_far, texel); break;
    case NF_COMBINE_ADD_SIGNED:
        made = (colors){add_signed(so_far.blue_red, texel.blue_red),
                        add_signed(so_far.green_alpha, texel.green_alpha)};
        break;
    case NF_COMBINE_BLEND_TEXTURE_ALPHA: made = mix_colors(so_far, texel, as_factor(alpha_of(texel))); break;
    case NF_COMBINE_BLEND_DIFFUSE_ALPHA: made = mix_colors(so_far, texel, alpha_of(diffuse)); break;
    }
    return with_alpha(made, so_far.green_alpha);
}

static void apply_stages(const sw_draw *draw, const pixel_values *values, uint32_t vectors, colors *result) {
    uint32_t stage = 0;
    // The usual first stage needs no texels of its own, and none of the choices below.
    if (draw->stage_count && draw->material.stages[0].combine == NF_COMBINE_MODULATE) {
        KERNEL(sample)(&draw->samplers[0], &values->places[0], vectors, result);
        for (uint32_t i = 0; !draw->white && i < vectors; i++)
            result[i] = scale_colors(result[i], values->diffuse[i]);
        stage++;
    } else {
        for (uint32_t i = 0; i < vectors; i++) result[i] = from_factors(values->diffuse[i]);
    }
    for (; stage < draw->stage_count; stage++) {
        colors texels[BATCH_VECTORS];
        KERNEL(sample)(&draw->samplers[stage], &values->places[stage], vectors, texels);
        nf_combine how = draw->material.stages[stage].combine;
        for (uint32_t i = 0; i < vectors; i++)
            result[i] = combine(how, result[i], texels[i], values->diffuse[i]);
    }
}

static void add_specular(const pixel_values *values, uint32_t vectors, colors *result) {
    for (uint32_t i = 0; i < vectors; i++) result[i] = add_colors(result[i], values->specular[i]);
}

static void add_fog(const sw_draw *draw, pixel_values *values, uint32_t vectors, colors *restrict result) {
    KERNEL(fog)(&draw->view->fog, values->distance, vectors);
    const colors whole = unpack_pixels(splat_word(draw->fog.pixel));
    const bool premultiplied = draw->material.blend == NF_BLEND_PREMULTIPLIED;
    for (uint32_t i = 0; i < vectors; i++) {
        ints share = to_ints(clamp(values->distance[i] * SW_ONE, 0, SW_ONE));
        colors color = result[i], fog = whole;
        if (premultiplied) fog = scale_all(whole, as_factor(alpha_of(color)));
        // Alpha's half of `share` is zero, so alpha stays.
        result[i] = (colors){mix_shorts(color.blue_red, fog.blue_red, low_halves(share)),
                             mix_shorts(color.green_alpha, fog.green_alpha, (shorts)share)};
    }
}

static void test_alpha(sw_tile *tile, sw_batch *batch, const colors *result) {
    const nf_material *material = &batch->draw->material;
    // Half a step of a byte is forgiven, as the 16-bit products round.
    ints cutoff = splat_int((int32_t)(nf_min(material->alpha_cutoff, 2) * SW_WHITE) - 64);
    cutoff = ints_most(cutoff, splat_int(0));
    for (uint32_t i = 0; i < batch->count * BLOCK_PIXELS; i += LANES) {
        uint32_t *mask = &batch->masks[i / BLOCK_PIXELS], part = i % BLOCK_PIXELS;
        *mask &=
            ~((mask_bits(ints_below(cutoff, (ints)result[i / LANES].green_alpha >> 16)) ^ ALL_LANES) << part);
        if (material->no_depth_write) continue;
        uint32_t block = batch->blocks[i / BLOCK_PIXELS];
        float *depth = tile->depth + block * BLOCK_PIXELS + part;
        floats written =
            pick_floats(bits_mask(*mask >> part), load_floats(batch->depth + i), load_floats(depth));
        store_floats(depth, written);
        if (material->depth_test > NF_DEPTH_EQUAL) tile->farthest[block] = INFINITY;
    }
}

INLINE void write_blocks(nf_blend mode, sw_tile *tile, const sw_batch *batch, const colors *result) {
    const size_t stride = COLOR_STRIDE * sizeof *tile->color;
    for (uint32_t i = 0, count = batch->count; i < count; i++) {
        uint32_t block = batch->blocks[i], mask = batch->masks[i];
        uint32_t *corner =
            tile->color + (block / TILE_SIDE_BLOCKS * COLOR_STRIDE + block % TILE_SIDE_BLOCKS) * BLOCK;
#pragma GCC unroll 4
        for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES) {
            uint32_t *rows = corner + part / BLOCK * COLOR_STRIDE;
            colors color = result[(i * BLOCK_PIXELS + part) / LANES];
            ints pixels = blend_pixels(mode, color, load_rows(rows, stride));
            if (mask != WHOLE_BLOCK) pixels = pick(bits_mask(mask >> part), pixels, load_rows(rows, stride));
            store_fours(rows, stride, pixels);
        }
    }
}

static void write_pixels(sw_tile *tile, const sw_batch *batch, const colors *result) {
    WITH_CONSTANT_BLEND(batch->draw->material.blend, write_blocks, tile, batch, result);
}

static void finish_in_shorts(sw_tile *tile, sw_batch *batch, pixel_values *values, uint32_t vectors) {
    const sw_draw *draw = batch->draw;
    colors result[BATCH_VECTORS];
    apply_stages(draw, values, vectors, result);
    if (draw->specular) add_specular(values, vectors, result);
    if (draw->fog.source) add_fog(draw, values, vectors, result);
    if (draw->material.alpha_cutoff > 0) test_alpha(tile, batch, result);
    if (!draw->colorless) write_pixels(tile, batch, result);
}

static void finish_in_floats(sw_tile *tile, sw_batch *batch, pixel_values *values, uint32_t vectors) {
    const sw_draw *draw = batch->draw;
    float_colors result[BATCH_VECTORS];
    colors clamped[BATCH_VECTORS];
    KERNEL(combine_floats)(draw, values, vectors, result);
    bool tests_alpha = draw->material.alpha_cutoff > 0, has_pixels = tile->frame->target->pixels;
    for (uint32_t i = 0; (tests_alpha || has_pixels) && i < vectors; i++)
        clamped[i] = narrow_colors(result[i]);
    if (tests_alpha) test_alpha(tile, batch, clamped);
    if (has_pixels)
        write_pixels(tile, batch, clamped);
    else if (!draw->colorless)
        KERNEL(write_float_blocks)(tile, batch, result);
}

void KERNEL(shade_batch)(sw_tile *tile, sw_batch *batch) {
    const sw_draw *draw = batch->draw;
    if (draw->shading) {
        KERNEL(queue_batch)(tile, batch);
        return;
    }
    uint32_t vectors = batch->count * (BLOCK_PIXELS / LANES);
    pixel_values values;
    KERNEL(interpolate)(tile, batch, &values);
    if (draw->material.shading == NF_SHADING_PIXEL)
        light_pixels(draw, &values, vectors);
    else if (draw->shadowed)
        shadow_lit_vertices(draw, &values, vectors);
    if (draw->in_floats)
        finish_in_floats(tile, batch, &values, vectors);
    else
        finish_in_shorts(tile, batch, &values, vectors);
    batch->count = 0;
}
