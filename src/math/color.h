// Products of colours.
#ifndef NFI_MATH_COLOR_H
#define NFI_MATH_COLOR_H

#include <ninefold/color.h>

#define NFI_WHITE ((nf_color){1, 1, 1, 1})

static inline nf_color nfi_color_times(nf_color a, nf_color b) {
    return (nf_color){a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}

static inline nf_color nfi_color_dimmed(nf_color c, float by) {
    return (nf_color){c.r * by, c.g * by, c.b * by, c.a};
}

#endif
