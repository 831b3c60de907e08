// Half floats, in plain arithmetic that gives the same bits on every processor.
#ifndef NFI_RENDER_HALF_H
#define NFI_RENDER_HALF_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#define NFI_HALF_MAX 65504.0f
#define NFI_HALF_LEAST_NORMAL 0x1p-14f

// The nearest value that a half float holds, with ties to even. Infinity would spread through filters as NaN,
// so what is too large becomes the largest, and NaN becomes zero.
static inline float nfi_round_to_half(float value) {
    float size = isnan(value) ? 0 : fabsf(value);
    size = size < NFI_HALF_MAX ? size : NFI_HALF_MAX;
    // Added to a power of two with 13 more bits of exponent, it keeps just a half float's ten of fraction.
    float carrier = size > NFI_HALF_LEAST_NORMAL ? size : NFI_HALF_LEAST_NORMAL;
    uint32_t bits;
    memcpy(&bits, &carrier, sizeof bits);
    bits = (bits & 0x7f800000) + (13 << 23);
    memcpy(&carrier, &bits, sizeof bits);
    float rounded = size + carrier - carrier;
    return value < 0 ? -rounded : rounded;
}

static inline uint16_t nfi_half_from_float(float value) {
    float size = fabsf(nfi_round_to_half(value));
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    bits = size < NFI_HALF_LEAST_NORMAL ? (uint32_t)(size * 0x1p24f) : (bits >> 13) - (112 << 10);
    return (uint16_t)(value < 0 ? bits | 0x8000 : bits);
}

// `half` is finite.
static inline float nfi_float_from_half(uint16_t half) {
    uint32_t rest = half & 0x7fffU, bits = (rest + (112 << 10)) << 13;
    float size;
    memcpy(&size, &bits, sizeof size);
    if (rest < 1 << 10) size = (float)rest * 0x1p-24f;
    return half & 0x8000 ? -size : size;
}

#endif
