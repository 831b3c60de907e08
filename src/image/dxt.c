// DXT1 to DXT5: blocks of 4 by 4 pixels.
#include "core/assert.h"
#include "core/bytes.h"
#include "image/codec.h"
#include "image/packed.h"

#include <string.h>

enum { SIDE = 4, BLOCK_PIXELS = SIDE * SIDE, HALF_BLOCK_BYTES = 8 };

static nf_rgba from_565(uint32_t bits) {
    uint32_t r = bits >> 11, g = bits >> 5 & 63, b = bits & 31;
    return (nf_rgba){(uint8_t)(r << 3 | r >> 2), (uint8_t)(g << 2 | g >> 4), (uint8_t)(b << 3 | b >> 2), 255};
}

// `step` of `steps` along the way, rounded.
static uint8_t between(uint32_t from, uint32_t to, uint32_t step, uint32_t steps) {
    return (uint8_t)((from * (steps - step) + to * step + steps / 2) / steps);
}

static nf_rgba color_between(nf_rgba from, nf_rgba to, uint32_t step, uint32_t steps) {
    return (nf_rgba){between(from.r, to.r, step, steps), between(from.g, to.g, step, steps),
                     between(from.b, to.b, step, steps), 255};
}

static void decode_colors(const uint8_t *block, bool may_have_holes, nf_rgba out[BLOCK_PIXELS]) {
    uint32_t first = nfi_get_le16(block), second = nfi_get_le16(block + 2), choices = nfi_get_le32(block + 4);
    nf_rgba palette[4] = {from_565(first), from_565(second)};
    if (may_have_holes && first <= second) {
        palette[2] = color_between(palette[0], palette[1], 1, 2);
    } else {
        palette[2] = color_between(palette[0], palette[1], 1, 3);
        palette[3] = color_between(palette[0], palette[1], 2, 3);
    }
    for (uint32_t i = 0; i < BLOCK_PIXELS; i++) out[i] = palette[choices >> 2 * i & 3];
}

static void decode_explicit_alpha(const uint8_t *block, nf_rgba out[BLOCK_PIXELS]) {
    uint64_t nibbles = nfi_get_le64(block);
    for (uint32_t i = 0; i < BLOCK_PIXELS; i++) out[i].a = (uint8_t)((nibbles >> 4 * i & 15) * 17);
}

static void decode_ramped_alpha(const uint8_t *block, nf_rgba out[BLOCK_PIXELS]) {
    uint8_t ramp[8] = {block[0], block[1], [6] = 0, [7] = 255};
    uint32_t steps = block[0] > block[1] ? 7 : 5;
    for (uint32_t step = 1; step < steps; step++) ramp[step + 1] = between(block[0], block[1], step, steps);
    uint64_t choices = nfi_get_le(block + 2, 6);
    for (uint32_t i = 0; i < BLOCK_PIXELS; i++) out[i].a = ramp[choices >> 3 * i & 7];
}

static void decode_block(uint32_t kind, const uint8_t *block, nf_rgba out[BLOCK_PIXELS]) {
    decode_colors(kind == 1 ? block : block + HALF_BLOCK_BYTES, kind == 1, out);
    if (kind == 2 || kind == 3) decode_explicit_alpha(block, out);
    if (kind == 4 || kind == 5) decode_ramped_alpha(block, out);
    if (kind == 2 || kind == 4) nfi_unpremultiply(out, BLOCK_PIXELS);
}

void nfi_dxt_decode(uint32_t kind, const uint8_t *blocks, const nf_image *level) {
    NFI_ASSERT(kind >= 1 && kind <= 5);
    for (size_t y = 0; y < level->height; y += SIDE)
        for (size_t x = 0; x < level->width; x += SIDE) {
            nf_rgba block[BLOCK_PIXELS];
            decode_block(kind, blocks, block);
            blocks += kind == 1 ? HALF_BLOCK_BYTES : 2 * HALF_BLOCK_BYTES;
            size_t columns = level->width - x < SIDE ? level->width - x : SIDE;
            for (size_t row = 0; row < SIDE && y + row < level->height; row++)
                memcpy(level->pixels + (y + row) * level->width + x, block + row * SIDE,
                       columns * sizeof *block);
        }
}
