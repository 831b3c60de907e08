#include "image/mipmap.h"

#include "core/error.h"
#include "image/image.h"

#include <stdlib.h>
#include <string.h>

static uint32_t half(uint32_t side) { return side > 1 ? side / 2 : 1; }

uint32_t nfi_mipmap_full_count(uint32_t width, uint32_t height) {
    uint32_t count = 0;
    for (uint32_t side = width > height ? width : height; side > 1; side /= 2) count++;
    return count;
}

size_t nfi_mipmap_pixel_count(uint32_t width, uint32_t height, uint32_t mipmap_count) {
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

static void halve_row(nf_rgba *out, const nf_rgba *top, const nf_rgba *bottom, size_t count) {
    const uint64_t rounding = 0x0002000200020002u;
    for (size_t x = 0; x < count; x++, top += 2, bottom += 2) {
        uint64_t sum = spread(top) + spread(top + 1) + spread(bottom) + spread(bottom + 1);
        uint64_t mean = (sum + rounding) >> 2 & 0x00ff00ff00ff00ffu;
        uint32_t bits = (uint32_t)(mean | mean >> 24);
        memcpy(out + x, &bits, sizeof bits);
    }
}

static nf_rgba mean_under(const nf_image *larger, nfi_mipmap_taps across, nfi_mipmap_taps down) {
    uint64_t total = (uint64_t)across.total * down.total, r = total / 2, g = r, b = r, a = r;
    for (size_t y = 0; y < down.count; y++)
        for (size_t x = 0; x < across.count; x++) {
            uint64_t weight = (uint64_t)down.weights[y] * across.weights[x];
            nf_rgba pixel = larger->pixels[(down.first + y) * larger->width + across.first + x];
            r += weight * pixel.r;
            g += weight * pixel.g;
            b += weight * pixel.b;
            a += weight * pixel.a;
        }
    return (nf_rgba){(uint8_t)(r / total), (uint8_t)(g / total), (uint8_t)(b / total), (uint8_t)(a / total)};
}

// The first pixel of the next level that `place` lies under.
static uint32_t first_over(uint32_t place, uint32_t side) { return (place ? place - side % 2 : 0) / 2; }

nf_region nfi_mipmap_region_over(nf_size larger, nf_region changed) {
    uint32_t left = first_over((uint32_t)changed.x, larger.width),
             right = ((uint32_t)changed.x + changed.width + 1) / 2;
    uint32_t top = first_over((uint32_t)changed.y, larger.height),
             bottom = ((uint32_t)changed.y + changed.height + 1) / 2;
    if (right > half(larger.width)) right = half(larger.width);
    if (bottom > half(larger.height)) bottom = half(larger.height);
    if (!changed.width || !changed.height || left >= right || top >= bottom) return (nf_region){0};
    return (nf_region){(int32_t)left, (int32_t)top, right - left, bottom - top};
}

nf_region nfi_mipmap_halve(const nf_image *larger, const nf_image *smaller, nf_region changed) {
    nf_region over = nfi_mipmap_region_over((nf_size){larger->width, larger->height}, changed);
    uint32_t left = (uint32_t)over.x, right = left + over.width, top = (uint32_t)over.y,
             bottom = top + over.height;
    bool even = larger->width % 2 == 0 && larger->height % 2 == 0;
    for (uint32_t y = top; y < bottom; y++) {
        nf_rgba *out = smaller->pixels + (size_t)y * smaller->width;
        if (even) {
            const nf_rgba *row = larger->pixels + 2 * ((size_t)y * larger->width + left);
            halve_row(out + left, row, row + larger->width, right - left);
            continue;
        }
        nfi_mipmap_taps down = nfi_mipmap_taps_of(larger->height, y);
        for (uint32_t x = left; x < right; x++)
            out[x] = mean_under(larger, nfi_mipmap_taps_of(larger->width, x), down);
    }
    return over;
}

static void refresh_after(const nf_image *image, uint32_t level, nf_region changed) {
    for (; level < image->mipmap_count; level++) {
        nf_image larger = nf_image_level(image, level), smaller = nf_image_level(image, level + 1);
        changed = nfi_mipmap_halve(&larger, &smaller, changed);
    }
}

void nfi_mipmap_refresh(const nf_image *image, nf_region changed) { refresh_after(image, 0, changed); }

bool nf_image_add_mipmaps(nf_image *image, nf_error *err) {
    if (!nfi_image_check(image, err)) return false;
    uint32_t had = image->mipmap_count, full = nfi_mipmap_full_count(image->width, image->height);
    if (had >= full) return true;
    nf_rgba *pixels =
        realloc(image->pixels, nfi_mipmap_pixel_count(image->width, image->height, full) * sizeof *pixels);
    if (!pixels) return nfi_fail_memory(err);
    image->pixels = pixels;
    image->mipmap_count = full;
    nf_image last = nf_image_level(image, had);
    refresh_after(image, had, (nf_region){0, 0, last.width, last.height});
    return true;
}
