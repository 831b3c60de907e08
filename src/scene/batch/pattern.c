#include "scene/batch/pattern.h"

#include "math/color.h"

// From 0 to 1, unrelated from one point to the next.
static float scatter(uint32_t x, uint32_t y, uint32_t seed) {
    uint32_t bits = x * 0x9E3779B1U ^ y * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return (float)(bits >> 8) / (1 << 24);
}

float nfi_fractal_noise(float x, float y, uint32_t period, uint32_t octaves, uint32_t seed) {
    float sum = 0, total = 0, weight = 1;
    x += (float)period; // So that a cast rounds down.
    y += (float)period;
    for (uint32_t octave = 0; octave < octaves; octave++, seed++, period *= 2) {
        uint32_t left = (uint32_t)x, top = (uint32_t)y, wrap = period - 1;
        float across = nf_smoothstep(0, 1, x - (float)left), rows[2];
        for (uint32_t i = 0; i < 2; i++)
            rows[i] = nf_lerp(scatter(left & wrap, (top + i) & wrap, seed),
                              scatter((left + 1) & wrap, (top + i) & wrap, seed), across);
        sum += weight * nf_lerp(rows[0], rows[1], nf_smoothstep(0, 1, y - (float)top));
        total += weight;
        weight /= 2;
        x *= 2;
        y *= 2;
    }
    return sum / total;
}

nf_texture nfi_paint_texture(nf_device *device, uint32_t side, bool mipmaps, nfi_painter *paint,
                             const void *context, nf_error *err) {
    nf_image image = nf_image_create(side, side, err);
    if (!image.pixels) return (nf_texture){0};
    for (uint32_t y = 0; y < side; y++)
        for (uint32_t x = 0; x < side; x++)
            image.pixels[y * side + x] = nf_rgba_from_color(
                paint(context, ((float)x + 0.5f) / (float)side, ((float)y + 0.5f) / (float)side));
    nf_texture texture =
        nf_texture_create(device, &(nf_texture_desc){.image = &image, .no_mipmaps = !mipmaps}, err);
    nf_image_free(&image);
    return texture;
}

static nf_color paint_spot(const void *context, float u, float v) {
    (void)context;
    return (nf_color){1, 1, 1, nf_smoothstep(0.47f, 0.05f, nf_vec2_length((nf_vec2){u - 0.5f, v - 0.5f}))};
}

// Courses of stones, each shifted by half a stone from the last.
typedef struct {
    uint32_t courses, stones;
    float joint, bevel; // In shares of the texture's side.
    uint32_t darkest, lightest, mortar;
} masonry;

static nf_color paint_masonry(const void *context, float u, float v) {
    const masonry *m = context;
    float down = v * (float)m->courses;
    uint32_t course = (uint32_t)down;
    float along = u * (float)m->stones + (course & 1 ? 0.5f : 0);
    uint32_t stone = (uint32_t)along;
    float left = (along - (float)stone) / (float)m->stones, right = 1 / (float)m->stones - left;
    float top = (down - (float)course) / (float)m->courses, bottom = 1 / (float)m->courses - top;
    float grain = nfi_fractal_noise(u * 32, v * 32, 32, 3, 1),
          stain = nfi_fractal_noise(u * 4, v * 4, 4, 3, 7);
    float edge = nf_min(nf_min(left, right), nf_min(top, bottom)) - grain * m->joint;

    nf_color color = nf_color_lerp(nf_color_hex(m->darkest), nf_color_hex(m->lightest),
                                   scatter(stone % m->stones, course, m->courses));
    // The rim that faces up and to the left catches the light.
    float rim =
        nf_smoothstep(m->bevel, 0, edge) * (nf_min(left, top) < nf_min(right, bottom) ? 0.14f : -0.25f);
    color = nf_color_lerp(nf_color_hex(m->mortar), nfi_color_dimmed(color, 1 + rim),
                          nf_smoothstep(0, m->joint / 2, edge));
    return nfi_color_dimmed(color, 0.74f + 0.26f * grain + 0.26f * stain);
}

nf_texture nfi_pattern_texture(nf_device *device, nfi_pattern pattern, nf_error *err) {
    static const masonry bricks = {12, 5, 0.007f, 0.014f, 0x9A5540, 0xC98A62, 0xA89F90};
    static const masonry paving = {4, 4, 0.008f, 0.018f, 0x8F8C84, 0xB3AC9C, 0x55574A};
    if (pattern == NFI_PATTERN_SPOT) return nfi_paint_texture(device, 64, true, paint_spot, NULL, err);
    return nfi_paint_texture(device, 256, true, paint_masonry,
                             pattern == NFI_PATTERN_BRICKS ? &bricks : &paving, err);
}
