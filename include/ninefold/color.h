// Colours. Alpha is opacity, and is not multiplied in unless a function says so.
#ifndef NINEFOLD_COLOR_H
#define NINEFOLD_COLOR_H

#include <ninefold/scalar.h>

// From 0 to 1; a light's may go beyond. In a descriptor, all four zero asks for the default, so
// black is {0, 0, 0, 1}, and clear black comes from nf_color_fade, nf_color_lerp or nf_color_nonzero.
typedef struct {
    float r, g, b, a;
} nf_color;

// A pixel, or a vertex's colour.
typedef struct {
    uint8_t r, g, b, a;
} nf_rgba;

// Opaque, from 0xRRGGBB.
static inline nf_color nf_color_hex(uint32_t rgb) {
    nf_color color = {(float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255,
                      1};
    return color;
}
static inline bool nf_color_is_zero(nf_color color) {
    return color.r == 0 && color.g == 0 && color.b == 0 && color.a == 0;
}
// The colour, unless it is zero: for descriptors of your own.
static inline nf_color nf_color_or(nf_color color, nf_color fallback) {
    return nf_color_is_zero(color) ? fallback : color;
}
// The colour, which a descriptor then takes as it is: all zero becomes black with an alpha too small to see.
static inline nf_color nf_color_nonzero(nf_color color) {
    if (nf_color_is_zero(color)) color.a = NF_ALMOST_ZERO;
    return color;
}
// It is zero only if both colours are.
static inline nf_color nf_color_lerp(nf_color from, nf_color to, float t) {
    nf_color color = {nf_lerp(from.r, to.r, t), nf_lerp(from.g, to.g, t), nf_lerp(from.b, to.b, t),
                      nf_lerp(from.a, to.a, t)};
    if (nf_color_is_zero(color) && !(nf_color_is_zero(from) && nf_color_is_zero(to)))
        color.a = NF_ALMOST_ZERO;
    return color;
}
// The colour with its alpha multiplied. It is zero only if it was.
static inline nf_color nf_color_fade(nf_color color, float opacity) {
    if (nf_color_is_zero(color)) return color;
    color.a *= opacity;
    return nf_color_nonzero(color);
}
static inline nf_color nf_color_from_rgba(nf_rgba pixel) {
    nf_color color = {(float)pixel.r / 255, (float)pixel.g / 255, (float)pixel.b / 255, (float)pixel.a / 255};
    return color;
}
// Clamps, and rounds to the nearest.
static inline nf_rgba nf_rgba_from_color(nf_color color) {
    float r = nf_clamp(color.r, 0, 1) * 255 + 0.5f, g = nf_clamp(color.g, 0, 1) * 255 + 0.5f;
    float b = nf_clamp(color.b, 0, 1) * 255 + 0.5f, a = nf_clamp(color.a, 0, 1) * 255 + 0.5f;
    nf_rgba pixel = {(uint8_t)r, (uint8_t)g, (uint8_t)b, (uint8_t)a};
    return pixel;
}

#endif
