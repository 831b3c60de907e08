#include "image/image.h"

#include "core/error.h"

#include <stdlib.h>

bool nfi_image_check_size(uint32_t width, uint32_t height, nf_status if_empty, nf_error *err) {
    if (width > NF_MAX_IMAGE_SIDE || height > NF_MAX_IMAGE_SIDE)
        return nf_fail(err, NF_ERR_LIMIT, "an image of %u by %u is past the limit of %d pixels a side", width,
                       height, NF_MAX_IMAGE_SIDE);
    return (width && height) || nf_fail(err, if_empty, "an image of %u by %u has no pixels", width, height);
}

bool nfi_image_check(const nf_image *image, nf_error *err) {
    if (!image || !image->pixels) return nf_fail(err, NF_ERR_ARGUMENT, "the image has no pixels");
    return nfi_image_check_size(image->width, image->height, NF_ERR_ARGUMENT, err);
}

nf_image nf_image_create(uint32_t width, uint32_t height, nf_error *err) {
    if (!nfi_image_check_size(width, height, NF_ERR_ARGUMENT, err)) return (nf_image){0};
    nf_rgba *pixels = calloc((size_t)width * height, sizeof *pixels);
    if (pixels) return (nf_image){width, height, pixels};
    nfi_fail_memory(err);
    return (nf_image){0};
}

void nf_image_free(nf_image *image) {
    free(image->pixels);
    *image = (nf_image){0};
}

bool nfi_image_fail_cut(const char *format, nf_error *err) {
    return nf_fail(err, NF_ERR_TRUNCATED, "the %s file ends before its pixels do", format);
}
