#include <ninefold/sprite.h>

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
        sheet.texture = nf_texture_create(
            device, &(nf_texture_desc){.image = &image, .no_mipmaps = desc->pixel_art}, err);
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
