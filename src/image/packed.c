#include "image/packed.h"

#include "core/assert.h"
#include "core/bytes.h"

typedef struct {
    uint32_t mask, shift, top;
} channel;

static uint8_t read_channel(channel c, uint32_t pixel) {
    uint64_t value = (pixel & c.mask) >> c.shift;
    if (c.top == UINT8_MAX) return (uint8_t)value;
    return (uint8_t)(c.top ? (value * UINT8_MAX + c.top / 2) / c.top : UINT8_MAX);
}

static bool is_bgr(const nfi_packing *packing) {
    return packing->pixel_bytes >= 3 && packing->masks[0] == 0xff0000 && packing->masks[1] == 0xff00 &&
           packing->masks[2] == 0xff &&
           (!packing->masks[3] || (packing->masks[3] == 0xff000000 && packing->pixel_bytes == 4));
}

void nfi_unpack_pixels(const nfi_packing *packing, const uint8_t *from, size_t count, nf_rgba *to) {
    size_t step = packing->pixel_bytes;
    NFI_ASSERT(step >= 1 && step <= sizeof(uint32_t));
    if (is_bgr(packing)) { // Nearly every file is, and this is several times as fast.
        bool has_alpha = packing->masks[3];
        for (size_t i = 0; i < count; i++, from += step)
            to[i] = (nf_rgba){from[2], from[1], from[0], has_alpha ? from[3] : UINT8_MAX};
        return;
    }
    channel channels[4];
    for (size_t i = 0; i < 4; i++) {
        uint32_t mask = packing->masks[i], shift = mask ? (uint32_t)__builtin_ctz(mask) : 0;
        channels[i] = (channel){.mask = mask, .shift = shift, .top = mask >> shift};
    }
    for (size_t i = 0; i < count; i++, from += step) {
        uint32_t pixel = (uint32_t)nfi_get_le(from, step);
        to[i] = (nf_rgba){read_channel(channels[0], pixel), read_channel(channels[1], pixel),
                          read_channel(channels[2], pixel), read_channel(channels[3], pixel)};
    }
}

void nfi_make_unused_alpha_opaque(const nf_image *image) {
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++)
        if (image->pixels[i].a) return;
    for (size_t i = 0; i < count; i++) image->pixels[i].a = UINT8_MAX;
}

static uint8_t divide_by_alpha(uint32_t color, uint32_t alpha) {
    return (uint8_t)(color >= alpha ? 255 : (color * 255 + alpha / 2) / alpha);
}

void nfi_unpremultiply(nf_rgba *pixels, size_t count) {
    for (nf_rgba *p = pixels; p < pixels + count; p++)
        if (p->a)
            *p = (nf_rgba){divide_by_alpha(p->r, p->a), divide_by_alpha(p->g, p->a),
                           divide_by_alpha(p->b, p->a), p->a};
}
