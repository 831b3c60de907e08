#include <ninefold/sprite.h>

#include "canvas/canvas.h"

#include <string.h>

static void swap_colors(nf_image *image, const nf_color_swap *swaps, uint32_t count) {
    for (size_t i = 0; count && i < (size_t)image->width * image->height; i++) {
        nf_rgba *pixel = &image->pixels[i];
        for (const nf_color_swap *swap = swaps; swap < swaps + count; swap++) {
            if (pixel->r != swap->from.r || pixel->g != swap->from.g || pixel->b != swap->from.b) continue;
            *pixel = (nf_rgba){swap->to.r, swap->to.g, swap->to.b, (uint8_t)(pixel->a * swap->to.a / 255)};
            break;
        }
    }
}

static void take_neighbours_color(nf_image *image, uint32_t x, uint32_t y) {
    uint8_t most_solid = 0;
    for (uint32_t row = y ? y - 1 : 0; row <= y + 1 && row < image->height; row++)
        for (uint32_t column = x ? x - 1 : 0; column <= x + 1 && column < image->width; column++) {
            nf_rgba beside = image->pixels[(size_t)row * image->width + column];
            if (beside.a <= most_solid) continue;
            most_solid = beside.a;
            image->pixels[(size_t)y * image->width + x] = (nf_rgba){beside.r, beside.g, beside.b, 0};
        }
}

// Filtering mixes in the colour of clear texels, which would leave a black or a key-coloured rim.
// Most have only clear neighbours, which a window of three columns tells with one new column a texel.
static void spread_into_clear(nf_image *image) {
    for (uint32_t y = 0; y < image->height; y++) {
        const nf_rgba *row = image->pixels + (size_t)y * image->width;
        const nf_rgba *above = y ? row - image->width : row;
        const nf_rgba *below = y + 1 < image->height ? row + image->width : row;
        int left = 0, middle = above->a | row->a | below->a;
        for (uint32_t x = 0; x < image->width; x++) {
            int right = x + 1 < image->width ? above[x + 1].a | row[x + 1].a | below[x + 1].a : 0;
            if (!row[x].a && (left | middle | right)) take_neighbours_color(image, x, y);
            left = middle;
            middle = right;
        }
    }
}

static nf_image copy_image(const nf_image *image, nf_error *err) {
    if (!image->pixels)
        return nf_fail(err, NF_ERR_ARGUMENT, "the sheet's image has no pixels"), (nf_image){0};
    nf_image copy = nf_image_create(image->width, image->height, err);
    if (copy.pixels) memcpy(copy.pixels, image->pixels, sizeof(nf_rgba) * copy.width * copy.height);
    return copy;
}

nf_sheet nf_sheet_load(nf_device *device, const nf_sheet_desc *desc, nf_error *err) {
    nf_sheet sheet = {.frame = desc->frame, .pixel_art = desc->pixel_art};
    nf_image image = desc->image ? copy_image(desc->image, err) : nf_image_load(&desc->file, err);
    if (!image.pixels) return sheet;
    if (desc->frame.width > image.width || desc->frame.height > image.height) {
        nf_fail(err, NF_ERR_ARGUMENT, "a frame of %ux%u does not fit a sheet of %ux%u", desc->frame.width,
                desc->frame.height, image.width, image.height);
        nf_error_locate(err, desc->file.path, 0, 0);
    } else {
        image.mipmap_count = 0; // A file's own would miss the changes below.
        swap_colors(&image, desc->swaps, desc->swap_count);
        spread_into_clear(&image);
        sheet.texture =
            nf_texture_create(device, &(nf_texture_desc){&image, .no_mipmaps = desc->pixel_art}, err);
    }
    nf_image_free(&image);
    return sheet;
}

uint32_t nf_animation_frame(nf_frame_animation animation, double seconds) {
    double step = floor(seconds * (animation.frames_per_second > 0 ? animation.frames_per_second : 10));
    if (animation.count < 2 || !(step > 0) || !isfinite(step)) return animation.first;
    double last = animation.count - 1;
    switch (animation.mode) {
    case NF_ANIMATION_ONCE: return animation.first + (uint32_t)fmin(step, last);
    case NF_ANIMATION_BOUNCE: return animation.first + (uint32_t)(last - fabs(fmod(step, 2 * last) - last));
    default: return animation.first + (uint32_t)fmod(step, animation.count);
    }
}

static nf_rect source_of(const nf_sprite *sprite, nf_size texture) {
    if (sprite->source.width > 0 && sprite->source.height > 0) return sprite->source;
    nf_size frame = sprite->sheet.frame;
    if (!frame.width || frame.width > texture.width) frame.width = texture.width;
    if (!frame.height || frame.height > texture.height) frame.height = texture.height;
    uint32_t columns = texture.width / frame.width, rows = texture.height / frame.height;
    uint32_t column = sprite->frame % columns, row = sprite->frame / columns % rows;
    return (nf_rect){(float)(column * frame.width), (float)(row * frame.height), (float)frame.width,
                     (float)frame.height};
}

// `inset` keeps the filter from reaching a neighbouring frame. The texture's own edges are clamped.
static void map_span(float start, float length, uint32_t side, float inset, bool flip, float *near,
                     float *far) {
    float low = start > 0 ? start + inset : start;
    float high = start + length < (float)side ? start + length - inset : start + length;
    *near = (flip ? high : low) / (float)side;
    *far = (flip ? low : high) / (float)side;
}

// `quad` is placed relative to `pivot`.
static void add_turned(nf_canvas *canvas, const nf_sprite *sprite, nf_filter filter, nf_vec2 pivot,
                       nf_sprite_quad quad) {
    float reach = fabsf(quad.x) + fabsf(quad.y) + quad.width + quad.height;
    if (!nf_canvas_shows(canvas, (nf_vec2){pivot.x - reach, pivot.y - reach},
                         (nf_vec2){pivot.x + reach, pivot.y + reach}))
        return;
    float cosine = nf_cosf(sprite->radians), sine = nf_sinf(sprite->radians);
    nf_vertex corners[4];
    for (uint32_t i = 0; i < 4; i++) {
        float x = i & 1 ? quad.x + quad.width : quad.x, y = i & 2 ? quad.y + quad.height : quad.y;
        corners[i] =
            (nf_vertex){.position = {pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine, 0},
                        .color = quad.color,
                        .uv = {i & 1 ? quad.u1 : quad.u0, i & 2 ? quad.v1 : quad.v0}};
    }
    nf_canvas_add_triangle(canvas, sprite->sheet.texture, filter, &corners[0], &corners[1], &corners[3]);
    nf_canvas_add_triangle(canvas, sprite->sheet.texture, filter, &corners[0], &corners[3], &corners[2]);
}

void nf_canvas_sprite(nf_canvas *canvas, const nf_sprite *sprite) {
    nf_size texture = nf_texture_size(canvas->device, sprite->sheet.texture);
    // A stale handle goes on to the device, which reports it.
    if (!texture.width) texture = (nf_size){1, 1};
    nf_rect source = source_of(sprite, texture);
    nf_vec2 size = sprite->extent.given ? sprite->extent.value : (nf_vec2){source.width, source.height};
    size = nf_vec2_scale(size, canvas->scale);
    if (!(size.x > 0 && size.y > 0)) return;

    const float unnoticed = 0.01f; // Of a pixel.
    bool upright = sprite->radians == 0;
    bool exact =
        upright && fabsf(size.x - source.width) < unnoticed && fabsf(size.y - source.height) < unnoticed;
    bool sharp = exact || sprite->sheet.pixel_art;
    bool shrunk = !sharp && 2 * size.x < source.width && 2 * size.y < source.height; // Needs mipmaps.
    nf_filter filter = sharp ? NF_FILTER_POINT : shrunk ? NF_FILTER_TRILINEAR : NF_FILTER_BILINEAR;
    nf_color tint = nf_color_is_zero(sprite->tint) ? (nf_color){1, 1, 1, 1} : sprite->tint;
    nf_sprite_quad quad = {-sprite->pivot.x * size.x, -sprite->pivot.y * size.y, size.x, size.y,
                           .color = nf_canvas_paint(canvas, tint)};
    float inset = sharp ? 0 : 0.5f;
    map_span(source.x, source.width, texture.width, inset, sprite->flip_x, &quad.u0, &quad.u1);
    map_span(source.y, source.height, texture.height, inset, sprite->flip_y, &quad.v0, &quad.v1);

    nf_vec2 pivot = nf_canvas_to_pixel(canvas, sprite->position);
    if (!upright || shrunk) {
        add_turned(canvas, sprite, filter, pivot, quad);
        return;
    }
    quad.x += pivot.x;
    quad.y += pivot.y;
    if (sharp) {
        nf_vec2 low = {nf_canvas_snap(quad.x), nf_canvas_snap(quad.y)};
        quad.width = exact ? source.width : nf_canvas_snap(quad.x + quad.width) - low.x;
        quad.height = exact ? source.height : nf_canvas_snap(quad.y + quad.height) - low.y;
        quad.x = low.x;
        quad.y = low.y;
    }
    nf_canvas_add_quad(canvas, sprite->sheet.texture, filter, quad);
}
