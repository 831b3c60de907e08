// Colours in 16-bit lanes: packing, mixing and the blend modes.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_COLORS_H
#define NFI_RENDER_SOFTWARE_KERNELS_COLORS_H

#include "render/software/frame/frame.h"
#include "render/software/lanes/lanes.h"

// One colour a lane, up to SW_WHITE, or as factors up to SW_ONE. Paired so, a pixel is split and
// joined with masks and shifts alone, and never leaves its lane.
typedef struct {
    shorts blue_red, green_alpha;
} colors;

INLINE colors split_bytes(ints pixels) {
    return (colors){(shorts)pixels & 255, (shorts)((ushorts)pixels >> 8)};
}
INLINE ints join_bytes(colors bytes) { return (ints)(bytes.blue_red | bytes.green_alpha << 8); }

INLINE colors scale_colors(colors color, colors factors) {
    return (colors){scale_shorts(color.blue_red, factors.blue_red),
                    scale_shorts(color.green_alpha, factors.green_alpha)};
}
INLINE colors scale_all(colors color, shorts factor) { return scale_colors(color, (colors){factor, factor}); }

INLINE colors unpack_pixels(ints pixels) {
    colors bytes = split_bytes(pixels);
    return (colors){bytes.blue_red << 7, bytes.green_alpha << 7};
}
INLINE ints pack_pixels(colors color) { return join_bytes(scale_all(color, splat_shorts(256, 256))); }

INLINE shorts as_factor(shorts color) { return color + (color >> 8); }
INLINE colors as_factors(colors color) {
    return (colors){as_factor(color.blue_red), as_factor(color.green_alpha)};
}
INLINE colors from_factors(colors factors) { return scale_all(factors, splat_shorts(SW_WHITE, SW_WHITE)); }
INLINE shorts alpha_of(colors color) { return high_halves((ints)color.green_alpha); }

INLINE shorts mix_shorts(shorts from, shorts to, shorts share) {
    return from + scale_shorts(to - from, share);
}
INLINE colors mix_colors(colors from, colors to, shorts share) {
    return (colors){mix_shorts(from.blue_red, to.blue_red, share),
                    mix_shorts(from.green_alpha, to.green_alpha, share)};
}

INLINE shorts add_up_to_white(shorts a, shorts b) {
    return shorts_least(add_shorts(a, b), splat_shorts(SW_WHITE, SW_WHITE));
}
INLINE colors add_colors(colors a, colors b) {
    return (colors){add_up_to_white(a.blue_red, b.blue_red), add_up_to_white(a.green_alpha, b.green_alpha)};
}

// The colour of `color` with the alpha of `alpha`.
INLINE colors with_alpha(colors color, shorts alpha) {
    return (colors){color.blue_red, (shorts)(((ints)color.green_alpha & 0xffff) | ((ints)alpha & ~0xffff))};
}

// Two numbers from 0 to 1 as one word, each scaled to `one`.
INLINE shorts pack_units(floats low, floats high, float one) {
    return (shorts)(to_ints(clamp(low, 0, 1) * one + 0.5f) | to_ints(clamp(high, 0, 1) * one + 0.5f) << 16);
}

INLINE ints blend_pixels(nf_blend mode, colors source, ints pixels) {
    colors under = unpack_pixels(pixels);
    shorts alpha = as_factor(alpha_of(source));
    switch (mode) {
    case NF_BLEND_NONE: break;
    case NF_BLEND_ALPHA:
        source = mix_colors(under, with_alpha(source, splat_shorts(0, SW_WHITE)), alpha);
        break;
    case NF_BLEND_PREMULTIPLIED: source = add_colors(source, scale_all(under, SW_ONE - alpha)); break;
    case NF_BLEND_ADD:
        source = with_alpha(add_colors(scale_all(source, alpha), under), under.green_alpha);
        break;
    case NF_BLEND_MULTIPLY:
        source = with_alpha(scale_colors(under, as_factors(source)), under.green_alpha);
        break;
    }
    return pack_pixels(source);
}

// Calls `function(mode, ...)` with the mode as a constant, so that each gets a loop of its own.
#define WITH_CONSTANT_BLEND(mode, function, ...)                                           \
    do {                                                                                   \
        switch (mode) {                                                                    \
        case NF_BLEND_NONE: function(NF_BLEND_NONE, __VA_ARGS__); break;                   \
        case NF_BLEND_ALPHA: function(NF_BLEND_ALPHA, __VA_ARGS__); break;                 \
        case NF_BLEND_PREMULTIPLIED: function(NF_BLEND_PREMULTIPLIED, __VA_ARGS__); break; \
        case NF_BLEND_ADD: function(NF_BLEND_ADD, __VA_ARGS__); break;                     \
        case NF_BLEND_MULTIPLY: function(NF_BLEND_MULTIPLY, __VA_ARGS__); break;           \
        }                                                                                  \
    } while (0)

#endif
