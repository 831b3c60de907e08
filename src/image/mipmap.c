#include "image/mipmap.h"

#include "core/error.h"
#include "image/image.h"

#include <stdlib.h>
#include <string.h>

static uint32_t half(uint32_t side) { return side > 1 ? side / 2 : 1; }

uint32_t nf_mipmap_full_count(uint32_t width, uint32_t height) {
    uint32_t count = 0;
    for (uint32_t side = width > height ? width : height; side > 1; side /= 2) count++;
    return count;
}

size_t nf_mipmap_pixel_count(uint32_t width, uint32_t height, uint32_t mipmap_count) {
    size_t count = (size_t)width * height;
    for (uint32_t level = 0; level < mipmap_count; level++) {
        width = half(width);
        height = half(height);
        count += (size_t)width * height;
    }
    return count;
}

nf_image nf_image_level(const nf_image *image, uint32_t level) {
    if (!image->pixels || level > image->mipmap_count) return (nf_image){0};
    nf_image found = {image->width, image->height, image->pixels};
    for (; level; level--)
        found = (nf_image){half(found.width), half(found.height),
                           found.pixels + (size_t)found.width * found.height};
    return found;
}

// A pixel's four bytes, each in 16 bits of its own, so that one addition sums all channels.
static uint64_t spread(const nf_rgba *pixel) {
    uint32_t bits;
    memcpy(&bits, pixel, sizeof bits);
    return (bits | (uint64_t)bits << 24) & 0x00ff00ff00ff00ffu;
}

static void halve_row(nf_rgba *out, const nf_rgba *top, const nf_rgba *bottom, size_t right, size_t count) {
    const uint64_t rounding = 0x0002000200020002u;
    for (size_t x = 0; x < count; x++, top += 2, bottom += 2) {
        uint64_t sum = spread(top) + spread(top + right) + spread(bottom) + spread(bottom + right);
        uint64_t mean = (sum + rounding) >> 2 & 0x00ff00ff00ff00ffu;
        uint32_t bits = (uint32_t)(mean | mean >> 24);
        memcpy(out + x, &bits, sizeof bits);
    }
}

nf_region nf_mipmap_halve(const nf_image *larger, const nf_image *smaller, nf_region changed) {
    uint32_t left = (uint32_t)changed.x / 2, right = ((uint32_t)changed.x + changed.width + 1) / 2;
    uint32_t top = (uint32_t)changed.y / 2, bottom = ((uint32_t)changed.y + changed.height + 1) / 2;
    if (right > smaller->width) right = smaller->width;
    if (bottom > smaller->height) bottom = smaller->height;
    if (!changed.width || !changed.height || left >= right || top >= bottom) return (nf_region){0};
    size_t next_row = larger->height > 1 ? larger->width : 0;
    for (size_t y = top; y < bottom; y++) {
        const nf_rgba *row = larger->pixels + 2 * (y * larger->width + left);
        halve_row(smaller->pixels + y * smaller->width + left, row, row + next_row, larger->width > 1,
                  right - left);
    }
    return (nf_region){(int32_t)left, (int32_t)top, right - left, bottom - top};
}

static void refresh_after(const nf_image *image, uint32_t level, nf_region changed) {
    for (; level < image->mipmap_count; level++) {
        nf_image larger = nf_image_level(image, level), smaller = nf_image_level(image, level + 1);
        changed = nf_mipmap_halve(&larger, &smaller, changed);
    }
}

void nf_mipmap_refresh(const nf_image *image, nf_region changed) { refresh_after(image, 0, changed); }

bool nf_image_add_mipmaps(nf_image *image, nf_error *err) {
    if (!nf_image_check(image, err)) return false;
    uint32_t had = image->mipmap_count, full = nf_mipmap_full_count(image->width, image->height);
    if (had >= full) return true;
    nf_rgba *pixels =
        realloc(image->pixels, nf_mipmap_pixel_count(image->width, image->height, full) * sizeof *pixels);
    if (!pixels) return nf_fail_memory(err);
    image->pixels = pixels;
    image->mipmap_count = full;
    nf_image last = nf_image_level(image, had);
    refresh_after(image, had, (nf_region){0, 0, last.width, last.height});
    return true;
}
