#include <ninefold/sprite.h>

#include "core/error.h"

#include <stdlib.h>
#include <string.h>

// The colour's number, which is new if need be. NF_MAX_PALETTE if there is no room.
static uint32_t number_color(nf_palette_image *image, nf_rgba color) {
    uint32_t index = 0;
    while (index < image->color_count && memcmp(&image->colors[index], &color, sizeof color) != 0) index++;
    if (index == image->color_count && index < NF_MAX_PALETTE) image->colors[image->color_count++] = color;
    return index;
}

nf_palette_image nf_palette_image_from(const nf_image *image, nf_error *err) {
    nf_palette_image result = {image->width, image->height};
    size_t count = (size_t)image->width * image->height;
    if (!image->pixels || !count) return nf_fail(err, NF_ERR_ARGUMENT, "the image has no pixels"), result;
    result.indices = malloc(count);
    if (!result.indices) return nfi_fail_memory(err), result;
    for (size_t i = 0; i < count; i++) {
        uint32_t index = number_color(&result, image->pixels[i]);
        if (index == NF_MAX_PALETTE) {
            nf_fail(err, NF_ERR_LIMIT, "the image has more than a palette's %d colours", NF_MAX_PALETTE);
            nf_palette_image_free(&result);
            break;
        }
        result.indices[i] = (uint8_t)index;
    }
    return result;
}

nf_image nf_palette_image_expand(const nf_palette_image *image, nf_error *err) {
    if (!image->indices) return nf_fail(err, NF_ERR_ARGUMENT, "the image has no indices"), (nf_image){0};
    nf_image result = nf_image_create(image->width, image->height, err);
    for (size_t i = 0; result.pixels && i < (size_t)result.width * result.height; i++)
        result.pixels[i] = image->colors[image->indices[i]];
    return result;
}

void nf_palette_image_free(nf_palette_image *image) {
    free(image->indices);
    *image = (nf_palette_image){0};
}
