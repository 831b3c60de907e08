#include "float_shade.h"

#include "float_sample.h"
#include "lighting.h"
#include "targets.h"

static const look_up_extras NO_EXTRAS = {0};

INLINE floats combine_color(nf_combine how, floats so_far, floats texel, floats texel_alpha,
                            floats diffuse_alpha) {
    switch (how) {
    case NF_COMBINE_MODULATE: break;
    case NF_COMBINE_MODULATE_2X: return so_far * texel * 2;
    case NF_COMBINE_MODULATE_4X: return so_far * texel * 4;
    case NF_COMBINE_REPLACE: return texel;
    case NF_COMBINE_ADD: return so_far + texel;
    case NF_COMBINE_ADD_SIGNED: return most(so_far + texel - 0.5f, splat(0));
    case NF_COMBINE_BLEND_TEXTURE_ALPHA: return mix_floats(so_far, texel, texel_alpha);
    case NF_COMBINE_BLEND_DIFFUSE_ALPHA: return mix_floats(so_far, texel, diffuse_alpha);
    }
    return so_far * texel;
}

static void apply_stage(const sw_draw *draw, uint32_t stage, const pixel_values *values, uint32_t vectors,
                        float_colors *result) {
    float_colors texels[BATCH_VECTORS];
    KERNEL(sample_floats)(&draw->samplers[stage], &values->places[stage], &NO_EXTRAS, vectors, texels);
    const nf_combine how = draw->material.stages[stage].combine;
    for (uint32_t i = 0; i < vectors; i++) {
        floats *so_far = result[i].channel, alpha = texels[i].channel[ALPHA];
        floats diffuse_alpha = draw->white ? splat(1) : high_floats(values->diffuse[i].green_alpha, SW_ONE);
        for (size_t k = 0; k < ALPHA; k++)
            so_far[k] = combine_color(how, so_far[k], texels[i].channel[k], alpha, diffuse_alpha);
        if (how == NF_COMBINE_REPLACE) so_far[ALPHA] = alpha;
        if (how <= NF_COMBINE_MODULATE_4X) so_far[ALPHA] *= alpha;
    }
}

static void add_fog(const sw_draw *draw, pixel_values *values, uint32_t vectors, float_colors *result) {
    KERNEL(fog)(&draw->view->fog, values->distance, vectors);
    const float_colors fog = widen_pixels(splat_word(draw->fog.pixel));
    for (uint32_t i = 0; i < vectors; i++) {
        floats *color = result[i].channel, share = clamp(values->distance[i], 0, 1);
        floats weight = draw->material.blend == NF_BLEND_PREMULTIPLIED ? color[ALPHA] : splat(1);
        for (size_t k = 0; k < ALPHA; k++) color[k] = mix_floats(color[k], fog.channel[k] * weight, share);
    }
}

void KERNEL(combine_floats)(const sw_draw *draw, pixel_values *values, uint32_t vectors,
                            float_colors *result) {
    const float_colors white = {{splat(1), splat(1), splat(1), splat(1)}};
    for (uint32_t i = 0; i < vectors; i++)
        result[i] = draw->white ? white : widen_colors(values->diffuse[i], SW_ONE);
    for (uint32_t stage = 0; stage < draw->stage_count; stage++)
        apply_stage(draw, stage, values, vectors, result);
    for (uint32_t i = 0; draw->specular && i < vectors; i++) {
        float_colors specular = widen_colors(values->specular[i], SW_WHITE);
        for (size_t k = 0; k < ALPHA; k++) result[i].channel[k] += specular.channel[k];
    }
    if (draw->fog.source) add_fog(draw, values, vectors, result);
}

INLINE void write_blocks(nf_blend mode, tile_layer layer, const sw_batch *batch, const float_colors *result) {
    for (uint32_t i = 0; i < batch->count; i++)
        for (uint32_t part = 0; part < BLOCK_PIXELS; part += LANES)
            blend_float_block(mode, layer, batch->blocks[i], part, batch->masks[i],
                              result[(i * BLOCK_PIXELS + part) / LANES]);
}

void KERNEL(write_float_blocks)(sw_tile *tile, const sw_batch *batch, const float_colors *result) {
    WITH_CONSTANT_BLEND(batch->draw->material.blend, write_blocks, layer_of(tile, 0), batch, result);
}

// A vector of pixels in each of `rows` rows, from the layer's word `start` down.
INLINE void blend_column(nf_blend mode, tile_layer layer, size_t start, lane_mask inside, float_colors tint,
                         const float_colors *texels, uint32_t rows) {
    for (uint32_t row = 0; row < rows; row++) {
        uint32_t *to = layer.words + start + row * COLOR_STRIDE;
        float_colors color = tint;
#pragma GCC unroll 4
        for (size_t k = 0; texels && k < CHANNELS; k++) color.channel[k] *= texels[row].channel[k];
        if (!layer.planes)
            store_ints(to,
                       pick(inside, blend_pixels(mode, narrow_colors(color), load_ints(to)), load_ints(to)));
#pragma GCC unroll 4
        for (size_t k = 0; k < CHANNELS; k++) {
            if (k >= layer.planes) break;
            ints under = load_ints(to + k * PLANE_WORDS);
            store_ints(to + k * PLANE_WORDS,
                       pick(inside, (ints)blend_channel(mode, k, color, (floats)under), under));
        }
    }
}

void KERNEL(draw_float_sprite)(sw_tile *tile, const sw_draw *draw, const nf_sprite_quad *quad,
                               sw_bounds pixels) {
    const sw_sampler *sampler = &draw->samplers[0];
    const tile_layer layer = layer_of(tile, 0);
    const float_colors tint = widen_pixels(splat_word(sw_pack_pixel(quad->color)));
    float left = 0.5f - (float)draw->view->viewport.x - quad->x,
          top = 0.5f - (float)draw->view->viewport.y - quad->y;
    float u_step = (quad->u1 - quad->u0) / quad->width, v_step = (quad->v1 - quad->v0) / quad->height;
    for (int32_t x = pixels.left; x < pixels.right; x += LANES) {
        floats u = quad->u0 + (to_floats(lane_numbers() + x) + left) * u_step;
        for (int32_t y = pixels.top; y < pixels.bottom; y += BATCH_VECTORS) {
            uint32_t rows = (uint32_t)(pixels.bottom - y < BATCH_VECTORS ? pixels.bottom - y : BATCH_VECTORS);
            texture_places places;
            float_colors texels[BATCH_VECTORS];
            for (uint32_t i = 0; i < rows; i++) {
                places.u[i] = u;
                places.v[i] = splat(quad->v0 + ((float)(y + (int32_t)i) + top) * v_step);
            }
            if (sampler->texture) KERNEL(sample_floats)(sampler, &places, &NO_EXTRAS, rows, texels);
            size_t start = (size_t)(y - tile->top) * COLOR_STRIDE + (size_t)(x - tile->left);
            WITH_CONSTANT_BLEND(draw->material.blend, blend_column, layer, start,
                                first_lanes((uint32_t)(pixels.right - x)), tint,
                                sampler->texture ? texels : NULL, rows);
        }
    }
}
