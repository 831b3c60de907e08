#include "art.h"

enum { SHADE_DEPTH = 6 };
#define OUTLINE 3.6f

void art_solids(paint_sheet *sheet, const paint_shape *shapes, size_t count, float melt, uint32_t rgb) {
    nf_color color = nf_color_hex(rgb), shade = nf_color_lerp(color, nf_color_hex(0x3A1F66), 0.28f);
    paint_draw_union(
        sheet, shapes, count, melt,
        &(paint_style){.fill = shade, .outline = nf_color_hex(LEAP_INK), .outline_width = OUTLINE});
    // The lit part is where the figure meets a copy of itself that is moved up.
    paint_sheet mask = paint_create(sheet->width, sheet->height, (nf_color){0});
    mask.wraps = sheet->wraps;
    paint_draw_union(&mask, shapes, count, melt, &(paint_style){color});
    for (int32_t y = 0; y < (int32_t)mask.height; y++)
        for (int32_t x = 0; x < (int32_t)mask.width; x++) {
            float lit = paint_at(&mask, x, y)->a;
            if (lit > 0) lit *= paint_at(&mask, x + 1, y + SHADE_DEPTH)->a;
            paint_blend(sheet, x, y, paint_alpha(color, lit));
        }
    paint_free(&mask);
}

void art_solid(paint_sheet *sheet, paint_shape shape, uint32_t rgb) { art_solids(sheet, &shape, 1, 0, rgb); }

void art_flat(paint_sheet *sheet, paint_shape shape, uint32_t rgb) {
    paint_fill(sheet, shape, nf_color_hex(rgb));
}

void art_tint(paint_sheet *sheet, paint_shape shape, uint32_t rgb, float alpha) {
    paint_draw(sheet, shape, &(paint_style){.fill = paint_alpha(nf_color_hex(rgb), alpha), .clipped = true});
}

void art_glow(paint_sheet *sheet, float x, float y, float radius, uint32_t rgb, float alpha) {
    paint_draw(sheet, paint_disc(x, y, radius / 2),
               &(paint_style){.fill = paint_alpha(nf_color_hex(rgb), alpha), .softness = radius});
}

float art_pick(int32_t item, int32_t trait, float low, float high) {
    return nf_lerp(low, high, paint_hash(item, trait, 5));
}

void art_lay(paint_sheet *sheet, paint_sheet part, int32_t x, int32_t y) {
    paint_stamp(sheet, &part, x, y);
    paint_free(&part);
}

// A point `across` and `up` from the foot of something that leans, in its sizes.
static nf_vec2 leaning(nf_vec2 foot, float size, float lean, float across, float up) {
    float sine = nf_sinf(lean) * size, cosine = nf_cosf(lean) * size;
    return (nf_vec2){foot.x + across * cosine + up * sine, foot.y + across * sine - up * cosine};
}

void art_mushroom(paint_sheet *sheet, nf_vec2 foot, float size, float lean, nf_color cap, nf_color pale) {
    enum { STEPS = 13 };
    nf_vec2 neck = leaning(foot, size, lean, 0, 0.8f), knee = leaning(foot, size, lean * 1.5f, 0, 0.4f);
    nf_vec2 stem[STEPS], dome[STEPS];
    for (uint32_t i = 0; i < STEPS; i++) {
        float t = (float)i / (STEPS - 1);
        stem[i] = nf_vec2_lerp(nf_vec2_lerp(foot, knee, t), nf_vec2_lerp(knee, neck, t), t);
        dome[i] = leaning(neck, size, lean / 2, 0.44f * nf_cosf(t * NF_PIF), 0.32f * nf_sinf(t * NF_PIF));
    }
    paint_fill(sheet, paint_stroke(stem, STEPS, size * 0.085f), nf_color_lerp(cap, pale, 0.8f));
    paint_fill(
        sheet,
        paint_turned(paint_ellipse(neck.x, neck.y + size * 0.04f, size * 0.42f, size * 0.09f), lean / 2),
        pale);
    paint_fill(sheet, paint_polygon(dome, STEPS, size * 0.05f), cap);
    static const nf_vec3 spots[] = {{-0.24f, 0.1f, 0.06f}, {0, 0.22f, 0.08f}, {0.25f, 0.1f, 0.055f}};
    for (size_t i = 0; i < NF_COUNT(spots); i++) {
        nf_vec2 at = leaning(neck, size, lean / 2, spots[i].x, spots[i].y);
        paint_fill(sheet, paint_ellipse(at.x, at.y, size * spots[i].z, size * spots[i].z * 0.75f), pale);
    }
}

void art_crystal(paint_sheet *sheet, nf_vec2 foot, float size, float lean, nf_color dark, nf_color pale) {
    static const nf_vec2 corners[] = {{-0.1f, 0}, {-0.15f, 0.76f}, {0, 1},        {0.15f, 0.78f},
                                      {0.1f, 0},  {0.02f, 0},      {0.02f, 0.72f}};
    nf_vec2 p[NF_COUNT(corners)];
    for (size_t i = 0; i < NF_COUNT(p); i++) p[i] = leaning(foot, size, lean, corners[i].x, corners[i].y);
    paint_fill(sheet, paint_polygon(p, 5, 1), dark);
    paint_fill(sheet, paint_polygon(POINTS(p[0], p[1], p[6], p[5]), 0), nf_color_lerp(dark, pale, 0.5f));
    paint_fill(sheet, paint_polygon(POINTS(p[1], p[2], p[6]), 0), pale);
}

void art_vine(paint_sheet *sheet, nf_vec2 top, float length, float leaf, nf_color dark, nf_color pale) {
    nf_vec2 from = top;
    for (uint32_t i = 1; (float)i * leaf < length; i++) {
        float side = i % 2 ? 1 : -1, size = leaf * (1 - 0.45f * (float)i * leaf / length);
        nf_vec2 to = {top.x + 0.5f * leaf * nf_sinf((float)i * 0.7f + top.y), top.y + (float)i * leaf};
        paint_fill(sheet, paint_capsule(from.x, from.y, to.x, to.y, leaf / 8), dark);
        paint_fill(sheet,
                   paint_turned(paint_ellipse(to.x + side * size * 0.7f, to.y + size * 0.4f, size * 0.85f,
                                              size * 0.42f),
                                side * 0.6f),
                   i % 3 ? pale : dark);
        from = to;
    }
}
