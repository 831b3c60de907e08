// Small things: pickups, particles and letters.
#include "art.h"

enum { MIDDLE = LEAP_PROP_SIZE / 2 };

static void draw_block(paint_sheet *sheet, int32_t number) {
    float low = art_pick(number, 1, 76, 86), other = art_pick(number, 2, 74, 90),
          notch = art_pick(number, 3, 52, 74);
    art_solid(sheet,
              paint_polygon(POINTS({34, 46}, {94, 46}, {95, 64}, {89, other}, {notch + 8, 80}, {notch, 90},
                                   {38, low}, {33, 62}),
                            3),
              0xF2B263);
    art_tint(sheet, paint_capsule(39, 48, 88, 48, 2.2f), WHITE, 0.55f);
    art_flat(sheet,
             paint_stroke(POINTS({notch, 43}, {notch - 7, 55}, {notch + 4, 63}, {notch - 3, 74}), 1.9f),
             0x7A3E2A);
    art_flat(sheet, paint_capsule(notch + 4, 63, notch + 15, 65, 1.5f), 0x7A3E2A);
    art_flat(sheet, paint_disc(43, art_pick(number, 4, 58, 70), 2.2f), 0xB9733F);
}

static void draw_gem(paint_sheet *sheet) {
    art_solid(sheet, paint_polygon(POINTS({48, 40}, {80, 40}, {95, 58}, {64, 93}, {33, 58}), 1), 0x2FC8F5);
    art_flat(sheet, paint_polygon(POINTS({48, 40}, {80, 40}, {95, 58}, {33, 58}), 0), 0x8DF3FF);
    art_flat(sheet, paint_polygon(POINTS({64, 40}, {77, 58}, {51, 58}), 0), 0xE8FEFF);
    art_flat(sheet, paint_polygon(POINTS({51, 58}, {77, 58}, {64, 92}), 0), 0x5FE0FF);
    art_flat(sheet, paint_polygon(POINTS({77, 58}, {95, 58}, {64, 93}), 0), 0x1F8FE0);
}

static void draw_heart(paint_sheet *sheet) {
    art_solids(sheet,
               SHAPES(paint_disc(49, 54, 17), paint_disc(79, 54, 17),
                      paint_polygon(POINTS({39, 64}, {89, 64}, {64, 90}), 3)),
               2, 0xFF4766);
    art_tint(sheet, paint_capsule(42, 52, 47, 46, 3.5f), WHITE, 0.8f);
}

static void draw_bubble(paint_sheet *sheet) {
    nf_color film = nf_color_hex(0x8DF3FF);
    paint_draw(sheet, paint_disc(MIDDLE, MIDDLE, 58),
               &(paint_style){.fill = paint_alpha(film, 0),
                              .fill_end = paint_alpha(film, 0.35f),
                              .radial = true,
                              .outline = film,
                              .outline_width = 2.5f});
    art_flat(sheet, paint_stroke(POINTS({20, 46}, {25, 36}, {32, 28}, {41, 22}), 3), WHITE);
    art_flat(sheet, paint_disc(51, 18, 3), WHITE);
}

static void draw_chest(paint_sheet *sheet) {
    art_solid(sheet, paint_box(18, 14, 92, 56, 20), 0x8A4526);
    art_flat(sheet, paint_box(28, 24, 72, 44, 12), 0x7A1F3D);
    art_solids(sheet, SHAPES(paint_disc(40, 66, 16), paint_disc(64, 60, 20), paint_disc(88, 66, 16)), 4,
               0xFFE36B);
    art_solid(sheet, paint_box(14, 68, 100, 52, 7), 0xB5652F);
    for (int32_t i = 0; i < 2; i++) art_solid(sheet, paint_box(23 + 70 * (float)i, 68, 12, 52, 2), 0xFFC62E);
    art_solid(sheet, paint_box(54, 70, 20, 24, 7), 0xFFC62E);
    art_flat(sheet, paint_capsule(64, 78, 64, 84, 3), LEAP_INK);
}

static paint_shape star(nf_vec2 *corners, uint32_t points, float outer, float inner, float rounding) {
    for (uint32_t i = 0; i < 2 * points; i++) {
        float angle = (float)i * NF_PIF / (float)points, radius = i % 2 ? inner : outer;
        corners[i] = (nf_vec2){MIDDLE + radius * nf_sinf(angle), MIDDLE - radius * nf_cosf(angle)};
    }
    return paint_polygon(corners, 2 * (size_t)points, rounding);
}

static nf_color shade_glow(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    float near = nf_max(1 - 2.1f * nf_vec2_length((nf_vec2){uv.x - 0.5f, uv.y - 0.5f}), 0);
    return (nf_color){1, 1, 1, near * near};
}

void paint_prop(paint_sheet *frame, uint32_t number) {
    const nf_color white = {1, 1, 1, 1};
    nf_vec2 corners[10];
    switch (number) {
    case LEAP_PROP_GEM: draw_gem(frame); break;
    case LEAP_PROP_HEART: draw_heart(frame); break;
    case LEAP_PROP_BUBBLE: draw_bubble(frame); break;
    case LEAP_PROP_CHEST: draw_chest(frame); break;
    case LEAP_PROP_STAR: art_solid(frame, star(corners, 5, 40, 20, 5), WHITE); break;
    case LEAP_PROP_PUFF:
        paint_draw_union(frame,
                         SHAPES(paint_disc(46, 70, 24), paint_disc(66, 52, 26), paint_disc(82, 72, 23)), 4,
                         &(paint_style){white});
        break;
    case LEAP_PROP_RING:
        paint_draw(frame, paint_disc(MIDDLE, MIDDLE, 52),
                   &(paint_style){.fill = paint_alpha(white, 0), .outline = white, .outline_width = 6});
        break;
    case LEAP_PROP_GLOW: paint_shade(frame, shade_glow, NULL); break;
    case LEAP_PROP_CHIP: art_flat(frame, paint_box(34, 44, 60, 40, 10), WHITE); break;
    case LEAP_PROP_PENNANT:
        art_flat(frame, paint_polygon(POINTS({42, 64}, {86, 64}, {64, 116}), 2), WHITE);
        break;
    case LEAP_PROP_ARROW:
        art_solid(frame, paint_polygon(POINTS({42, 48}, {86, 48}, {64, 80}), 5), WHITE);
        break;
    case LEAP_PROP_SPARKLE: art_flat(frame, star(corners, 4, 54, 12, 1.5f), WHITE); break;
    default: draw_block(frame, (int32_t)(number - LEAP_PROP_BLOCK));
    }
}

void paint_letter(paint_sheet *frame, uint32_t number) {
    const nf_color ink = nf_color_hex(LEAP_INK);
    paint_text(frame, (char[]){LEAP_LETTERS[number], 0}, LEAP_LETTER_SIZE / 2.0f, LEAP_LETTER_SIZE / 2.0f,
               LEAP_LETTER_HEIGHT, 16,
               &(paint_style){.fill = paint_grey(1),
                              .outline = ink,
                              .outline_width = 7,
                              .shadow = ink,
                              .shadow_offset = {0, 6}});
}
