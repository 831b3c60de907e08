// Upright rectangles need no edges, depth or perspective, so they are drawn row by row.
#include "float_shade.h"
#include "render/software/frame/bins.h"
#include "sample.h"

typedef struct {
    uint32_t *corner; // Its first pixel in the tile.
    int32_t left, top;
    uint32_t width, height;
    uint32_t color;
} sprite_part;

// Blends texels as they are stored, in bytes: the commonest sprites need no wider numbers.
INLINE ints blend_texels(nf_blend mode, ints texels, ints under) {
    if (mode == NF_BLEND_NONE) return texels;
    // A byte twice over is 257 times itself, and half of that is its factor.
    shorts alpha = (shorts)((ushorts)top_bytes(texels) >> 1);
    if (mode == NF_BLEND_PREMULTIPLIED)
        return add_bytes(texels, join_bytes(scale_all(split_bytes(under), alpha ^ SW_ONE)));
    if (mode == NF_BLEND_ALPHA)
        return join_bytes(mix_colors(split_bytes(under), split_bytes(texels | ~0xffffff), alpha));
    return blend_pixels(mode, unpack_pixels(texels), under);
}

INLINE colors tint_of(const sprite_part *part) { return as_factors(unpack_pixels(splat_word(part->color))); }

typedef enum { FROM_TEXELS, FROM_TINTED_TEXELS, FROM_COLOR } pixel_source;

// Goes down a column of vectors at a time, so that the mask for the right edge is made once.
INLINE void copy_part(nf_blend mode, pixel_source source, const sprite_part *part, const uint32_t *texels,
                      size_t stride) {
    colors tint = tint_of(part);
    ints color = splat_word(part->color);
    for (uint32_t x = 0, width = part->width; x < width; x += LANES) {
        lane_mask inside = first_lanes(width - x);
        uint32_t *to = part->corner + x;
        for (size_t row = 0, height = part->height; row < height; row++, to += COLOR_STRIDE) {
            ints under = load_ints(to),
                 over = source == FROM_COLOR ? color : load_ints(texels + row * stride + x);
            over = source == FROM_TINTED_TEXELS
                       ? blend_pixels(mode, scale_colors(unpack_pixels(over), tint), under)
                       : blend_texels(mode, over, under);
            store_ints(to, pick(inside, over, under));
        }
    }
}

INLINE void stretch_part(nf_blend mode, const sprite_part *part, const sw_draw *draw,
                         const nf_sprite_quad *quad) {
    colors tint = tint_of(part), texels[BATCH_VECTORS];
    texture_places places;
    float left = (float)(part->left - draw->view->viewport.x) + 0.5f - quad->x;
    float top = (float)(part->top - draw->view->viewport.y) + 0.5f - quad->y;
    float u_step = (quad->u1 - quad->u0) / quad->width, v_step = (quad->v1 - quad->v0) / quad->height;
    for (uint32_t x = 0; x < part->width; x += LANES) {
        lane_mask inside = first_lanes(part->width - x);
        floats u = quad->u0 + (to_floats(lane_numbers() + (int32_t)x) + left) * u_step;
        for (uint32_t y = 0; y < part->height; y += BATCH_VECTORS) {
            uint32_t rows = part->height - y < BATCH_VECTORS ? part->height - y : BATCH_VECTORS;
            for (uint32_t i = 0; i < rows; i++) {
                places.u[i] = u;
                places.v[i] = splat(quad->v0 + ((float)(y + i) + top) * v_step);
            }
            KERNEL(sample)(&draw->samplers[0], &places, rows, texels);
            for (uint32_t i = 0; i < rows; i++) {
                uint32_t *to = part->corner + (y + i) * COLOR_STRIDE + x;
                ints under = load_ints(to);
                store_ints(to, pick(inside, blend_pixels(mode, scale_colors(texels[i], tint), under), under));
            }
        }
    }
}

INLINE sw_bounds pixels_within(const sw_tile *tile, const sw_cell *cell) {
    sw_bounds pixels = {cell->sprite.left & ~SW_SPRITE_ALIGNED, cell->sprite.top, cell->sprite.right,
                        cell->sprite.bottom};
    sw_bounds_limit(&pixels, (sw_bounds){tile->left, tile->top, tile->left + SW_TILE, tile->top + SW_TILE});
    return pixels;
}

INLINE void draw_each(nf_blend mode, sw_tile *tile, const sw_draw *draw, const sw_cell *cells,
                      uint32_t count) {
    const sw_texture *texture = draw->samplers[0].texture;
    for (const sw_cell *cell = cells; cell < cells + count; cell++) {
        sw_bounds pixels = pixels_within(tile, cell);
        sprite_part part = {tile->color + (pixels.top - tile->top) * COLOR_STRIDE +
                                (pixels.left - tile->left),
                            pixels.left,
                            pixels.top,
                            (uint32_t)(pixels.right - pixels.left),
                            (uint32_t)(pixels.bottom - pixels.top),
                            cell->sprite.color};
        if (!texture) {
            copy_part(mode, FROM_COLOR, &part, NULL, 0);
        } else if (cell->sprite.left & SW_SPRITE_ALIGNED) {
            int32_t stride = texture->widths[0];
            const uint32_t *texels =
                texture->pixels + ((int32_t)cell->sprite.source + pixels.top * stride + pixels.left);
            if (part.color == UINT32_MAX)
                copy_part(mode, FROM_TEXELS, &part, texels, (size_t)stride);
            else
                copy_part(mode, FROM_TINTED_TEXELS, &part, texels, (size_t)stride);
        } else {
            stretch_part(mode, &part, draw, &draw->sprites[cell->sprite.source]);
        }
    }
}

void KERNEL(draw_sprites)(sw_tile *tile, const sw_draw *draw, uint32_t first, uint32_t count) {
    const sw_cell *cells = tile->cells + first;
    if (!draw->in_floats) {
        WITH_CONSTANT_BLEND(draw->material.blend, draw_each, tile, draw, cells, count);
        return;
    }
    for (const sw_cell *cell = cells; cell < cells + count; cell++)
        KERNEL(draw_float_sprite)(tile, draw, &draw->sprites[cell->sprite.source], pixels_within(tile, cell));
}
