// A filter mixes in the colour of transparent pixels too, so keyed ones take the colour of the
// picture round them, ring by ring. Otherwise edges would be fringed with the key.
#include "image/codec.h"

#include "core/error.h"
#include "image/mipmap.h"

#include <stdlib.h>

enum { SETTLED, QUEUED, WAITING, MAX_NEIGHBOURS = 8 };

typedef struct {
    const nf_image *image;
    uint8_t *states;
    uint32_t *queue;
    size_t queued;
} flood;

// The neighbours of pixel `at` that are in `state`. Returns how many.
static uint32_t neighbours(const flood *f, uint32_t at, uint8_t state, uint32_t found[MAX_NEIGHBOURS]) {
    uint32_t width = f->image->width, x = at % width, y = at / width, count = 0;
    for (uint32_t row = y ? y - 1 : 0; row <= y + 1 && row < f->image->height; row++)
        for (uint32_t column = x ? x - 1 : 0; column <= x + 1 && column < width; column++) {
            uint32_t other = row * width + column;
            if (other != at && f->states[other] == state) found[count++] = other;
        }
    return count;
}

static void enqueue(flood *f, uint32_t at) {
    f->states[at] = QUEUED;
    f->queue[f->queued++] = at;
}

static void take_settled_mean(const flood *f, uint32_t at) {
    uint32_t found[MAX_NEIGHBOURS], count = neighbours(f, at, SETTLED, found), r = 0, g = 0, b = 0;
    nf_rgba *pixels = f->image->pixels;
    for (uint32_t i = 0; i < count; i++) {
        r += pixels[found[i]].r;
        g += pixels[found[i]].g;
        b += pixels[found[i]].b;
    }
    if (count) pixels[at] = (nf_rgba){(uint8_t)(r / count), (uint8_t)(g / count), (uint8_t)(b / count), 0};
}

static void spread_colors(flood *f, uint32_t pixel_count) {
    uint32_t found[MAX_NEIGHBOURS];
    for (uint32_t at = 0; at < pixel_count; at++)
        if (f->states[at] == WAITING && neighbours(f, at, SETTLED, found)) enqueue(f, at);
    for (size_t ring = 0; ring < f->queued;) {
        size_t ring_end = f->queued;
        for (size_t i = ring; i < ring_end; i++) take_settled_mean(f, f->queue[i]);
        for (; ring < ring_end; ring++) {
            f->states[f->queue[ring]] = SETTLED;
            for (uint32_t n = neighbours(f, f->queue[ring], WAITING, found); n;) enqueue(f, found[--n]);
        }
    }
}

bool nfi_image_apply_color_key(nf_image *image, nf_rgba key, nf_error *err) {
    uint32_t count = image->width * image->height;
    flood f = {image, calloc(count, sizeof *f.states), malloc(count * sizeof *f.queue)};
    bool done = f.states && f.queue, keyed = false;
    for (uint32_t at = 0; done && at < count; at++) {
        nf_rgba *pixel = &image->pixels[at];
        if (pixel->r != key.r || pixel->g != key.g || pixel->b != key.b) continue;
        pixel->a = 0;
        f.states[at] = WAITING;
        keyed = true;
    }
    if (keyed) {
        spread_colors(&f, count);
        // The file's own mipmaps have the key blended into their edges.
        nfi_mipmap_refresh(image, (nf_region){0, 0, image->width, image->height});
    }
    free(f.states);
    free(f.queue);
    return done || nfi_fail_memory(err);
}
