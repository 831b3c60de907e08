// Colours in float lanes, which may pass white: what half-float textures and targets need.
#ifndef NFI_RENDER_SOFTWARE_KERNELS_FLOAT_COLORS_H
#define NFI_RENDER_SOFTWARE_KERNELS_FLOAT_COLORS_H

#include "colors.h"
#include "render/half.h"

enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

typedef struct {
    floats channel[CHANNELS];
} float_colors;

// `one` is what stands for 1: SW_WHITE or SW_ONE.
INLINE floats low_floats(shorts pairs, float one) { return to_floats((ints)pairs & 0xffff) * (1 / one); }
INLINE floats high_floats(shorts pairs, float one) { return to_floats((ints)pairs >> 16) * (1 / one); }

INLINE float_colors widen_colors(colors color, float one) {
    return (float_colors){{high_floats(color.blue_red, one), low_floats(color.green_alpha, one),
                           low_floats(color.blue_red, one), high_floats(color.green_alpha, one)}};
}

INLINE float_colors widen_pixels(ints pixels) { return widen_colors(split_bytes(pixels), 255); }

INLINE colors narrow_colors(float_colors color) {
    return (colors){pack_units(color.channel[BLUE], color.channel[RED], SW_WHITE),
                    pack_units(color.channel[GREEN], color.channel[ALPHA], SW_WHITE)};
}

INLINE floats mix_floats(floats from, floats to, floats share) { return from + (to - from) * share; }

INLINE float_colors mix_float_colors(float_colors from, float_colors to, floats share) {
#pragma GCC unroll 4
    for (size_t i = 0; i < CHANNELS; i++) from.channel[i] = mix_floats(from.channel[i], to.channel[i], share);
    return from;
}

// As nfi_round_to_half.
INLINE floats round_to_half(floats value) {
    floats size = clamp(absolute(value), 0, NFI_HALF_MAX);
    floats carrier = (floats)(((ints)most(size, splat(NFI_HALF_LEAST_NORMAL)) & 0x7f800000) + (13 << 23));
    floats rounded = size + carrier - carrier;
    return pick_floats(below(value, splat(0)), -rounded, rounded);
}

// What a half-float target holds of one channel, once `source` is drawn over `under`.
INLINE floats blend_channel(nf_blend mode, size_t channel, float_colors source, floats under) {
    floats value = source.channel[channel], alpha = source.channel[ALPHA];
    if (channel == ALPHA && (mode == NF_BLEND_ADD || mode == NF_BLEND_MULTIPLY)) return under;
    switch (mode) {
    case NF_BLEND_NONE: break;
    case NF_BLEND_ALPHA: value = (channel == ALPHA ? alpha : value * alpha) + under * (1 - alpha); break;
    case NF_BLEND_PREMULTIPLIED: value += under * (1 - alpha); break;
    case NF_BLEND_ADD: value = value * alpha + under; break;
    case NF_BLEND_MULTIPLY: value *= under; break;
    }
    return round_to_half(value);
}

#endif
