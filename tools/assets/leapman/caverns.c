// The two layers behind the shaft. They are dim and have no outlines, so that nothing looks like a platform.
#include "art.h"

enum { HEIGHT = LEAP_ZONE_HEIGHT, FAR = LEAP_FAR_WIDTH };

typedef struct {
    uint32_t haze, rock, light;
} palette;

static const palette palettes[] = {
    [LEAP_WELL] = {0x3A8C92, 0x12303F, 0xC8F5B0},   [LEAP_MINE] = {0x6E4038, 0x24141F, 0xFFC866},
    [LEAP_GROTTO] = {0x4A3090, 0x1A1240, 0x58E8D8}, [LEAP_ICE] = {0x2C5C9E, 0x111E4D, 0xC4F4FF},
    [LEAP_EMBERS] = {0x621F38, 0x1F0C22, 0xFF9A3D},
};

// From the rock, at 0, through the haze, at 1, to the light, at 2.
static nf_color tone(const palette *p, float level) {
    return level < 1 ? nf_color_lerp(nf_color_hex(p->rock), nf_color_hex(p->haze), level)
                     : nf_color_lerp(nf_color_hex(p->haze), nf_color_hex(p->light), level - 1);
}

// A rock face whose edge wanders about `x`. `side` is -1 for one that lies to the left of it.
static void draw_cliff(paint_sheet *sheet, float x, float side, float wander, uint32_t seed, nf_color color) {
    for (int32_t row = 0; row < HEIGHT; row++) {
        float edge = x + wander * (2 * paint_fbm((nf_vec2){0, (float)row / HEIGHT}, 1, 6, 3, seed) - 1);
        for (int32_t column = 0; column < FAR + 8; column++)
            paint_blend(sheet, column, row,
                        paint_alpha(color, nf_clamp(side * ((float)column - edge) / 1.5f, 0, 1)));
    }
}

static void draw_arch(paint_sheet *sheet, float x, float y, float half, float height, nf_color color) {
    paint_draw_union(sheet, SHAPES(paint_disc(x, y, half), paint_box(x - half, y, 2 * half, height, 1)), 0,
                     &(paint_style){color});
}

static void far_well(paint_sheet *sheet, const palette *p) {
    for (int32_t i = 0; i < 48 * 12; i++) {
        int32_t row = i / 12;
        paint_fill(sheet, paint_box(32 * (float)(i % 12) - 16 * (float)(row % 2), 16 * (float)row, 30, 14, 4),
                   tone(p, art_pick(i, 1, 0.68f, 0.86f)));
    }
    for (int32_t i = 0; i < 4; i++) {
        float x = i % 2 ? 232 : 128, y = 60 + 192 * (float)i, way = i % 2 ? -1 : 1;
        draw_arch(sheet, x, y, 31, 52, tone(p, 0.55f));
        draw_arch(sheet, x, y, 24, 46, tone(p, 1.42f));
        paint_fill(sheet, paint_box(x - 1.5f, y - 25, 3, 72, 0), tone(p, 0.6f));
        paint_fill(sheet, paint_box(x - 25, y + 6, 50, 3, 0), tone(p, 0.6f));
        art_vine(sheet, (nf_vec2){x - way * 22, y - 30}, 90, 7, tone(p, 0.45f), tone(p, 0.55f));
        nf_color ray = paint_alpha(tone(p, 2), 0.2f);
        paint_draw(sheet,
                   paint_polygon(POINTS({x + way * 20, y - 14}, {x + way * 170, y + 150},
                                        {x + way * 70, y + 190}, {x - way * 24, y + 46}),
                                 0),
                   &(paint_style){.fill = ray, .fill_end = paint_alpha(ray, 0), .softness = 8});
    }
}

static void far_mine(paint_sheet *sheet, const palette *p) {
    for (int32_t level = 0; level < 4; level++) {
        float y = 192 * (float)level + 60, slope = level % 2 ? 0.16f : -0.16f,
              cart = art_pick(level, 1, 120, 240);
        nf_color wood = tone(p, 0.72f);
        for (int32_t i = 0; i < 6; i++) {
            float x = 30 + 60 * (float)i, top = y + slope * (x - 180);
            paint_fill(sheet, paint_box(x - 2.5f, 192 * (float)level, 5, 193, 0), tone(p, 0.86f));
            paint_fill(sheet, paint_capsule(x, top + 34, x + 30, top + slope * 30, 1.6f), wood);
            paint_fill(sheet, paint_capsule(x, top + 34, x - 30, top - slope * 30, 1.6f), wood);
        }
        paint_fill(sheet, paint_capsule(0, y - slope * 180, FAR, y + slope * 180, 3), wood);
        float rail = y + slope * (cart - 180);
        art_glow(sheet, cart, rail - 26, 50, p->light, 0.3f);
        paint_fill(sheet, paint_turned(paint_ellipse(cart + 26 * slope, rail - 26, 16, 8), slope),
                   tone(p, 1.6f));
        paint_fill(sheet, paint_turned(paint_box(cart - 20 + 17 * slope, rail - 27, 40, 19, 4), slope),
                   tone(p, 0.62f));
        for (int32_t side = -1; side <= 1; side += 2)
            paint_fill(sheet, paint_disc(cart + 11 * (float)side, rail - 7 + 11 * slope * (float)side, 5),
                       tone(p, 0.55f));
    }
}

static void far_grotto(paint_sheet *sheet, const palette *p) {
    for (int32_t i = 0; i < 6; i++) {
        float side = i % 2 ? -1 : 1, size = art_pick(i, 1, 120, 150);
        nf_vec2 foot = {180 - side * 122, 128 * (float)i + art_pick(i, 2, 0, 20)};
        art_glow(sheet, foot.x + side * size * 0.5f, foot.y - size * 0.55f, 90, p->light, 0.14f);
        art_mushroom(sheet, (nf_vec2){foot.x + side * 24, foot.y + 34}, size * 0.42f, side * 0.9f,
                     tone(p, 0.74f), tone(p, 1.2f));
        art_mushroom(sheet, foot, size, side * art_pick(i, 3, 0.6f, 0.75f), tone(p, 0.68f), tone(p, 1.3f));
    }
}

static void far_ice(paint_sheet *sheet, const palette *p) {
    for (int32_t i = 0; i < 14; i++) {
        bool distant = i < 8;
        float side = i % 2 ? -1 : 1, size = distant ? art_pick(i, 1, 130, 170) : art_pick(i, 1, 85, 120);
        nf_vec2 foot = {180 - side * 120, (distant ? 96.0f : 128.0f) * (float)i + art_pick(i, 2, 0, 40)};
        nf_color dark = tone(p, distant ? 0.9f : 0.72f), pale = tone(p, distant ? 1.1f : 1.32f);
        art_crystal(sheet, foot, size, side * art_pick(i, 3, 0.6f, 2.2f), dark, pale);
        art_crystal(sheet, foot, size * 0.7f, side * art_pick(i, 4, 0.3f, 2.6f), dark, pale);
    }
}

// Rivers of lava that wind down the rock, between horns of it.
static void far_embers(paint_sheet *sheet, const palette *p) {
    enum { STEP = 4 };
    static const struct {
        float grow, level, alpha;
    } coats[] = {{26, 1.5f, 0.03f}, {3, 0.7f, 1}, {0, 1.38f, 1}, {-4.5f, 1.62f, 1}};
    for (size_t coat = 0; coat < NF_COUNT(coats); coat++)
        for (uint32_t river = 0; river < 2; river++)
            for (int32_t y = 0; y < HEIGHT; y += STEP) {
                nf_vec2 uv = {0, (float)y / HEIGHT};
                float x = 85 + 90 * (float)river + 100 * paint_fbm(uv, 1, 5, 2, 20 + river);
                float radius = 3 + 8 * paint_noise(uv, 1, 9, 30 + river) + coats[coat].grow;
                if (radius > 0)
                    paint_draw(
                        sheet, paint_capsule(x, (float)y, x, (float)y + STEP, radius),
                        &(paint_style){.fill = paint_alpha(tone(p, coats[coat].level), coats[coat].alpha),
                                       .softness = coat ? 0 : 30});
            }
    for (int32_t i = 0; i < 10; i++) {
        float side = i % 2 ? -1 : 1, y = HEIGHT / 10.0f * (float)i, root = 180 - side * 140;
        float tip = root + side * art_pick(i, 1, 70, 125), bend = nf_lerp(root, tip, 0.7f);
        paint_fill(sheet,
                   paint_polygon(POINTS({root, y}, {bend, y - 16}, {tip, y - 58}, {bend + side * 12, y + 14},
                                        {root, y + 64}),
                                 2),
                   tone(p, 0.76f));
    }
}

void paint_far(paint_sheet *square, leap_zone zone) {
    const palette *p = &palettes[zone];
    draw_cliff(square, -8, 1, 0, 0, tone(p, zone == LEAP_WELL ? 0.62f : 1));
    if (zone == LEAP_WELL) far_well(square, p);
    if (zone == LEAP_MINE) far_mine(square, p);
    if (zone == LEAP_GROTTO) far_grotto(square, p);
    if (zone == LEAP_ICE) far_ice(square, p);
    if (zone == LEAP_EMBERS) far_embers(square, p);
    for (uint32_t i = 0; i < 2; i++) {
        float in = i ? 44 : 72;
        draw_cliff(square, in, -1, 34, zone + 10 * i, tone(p, i ? 0.46f : 0.6f));
        draw_cliff(square, FAR - in, 1, 34, zone + 10 * i + 5, tone(p, i ? 0.46f : 0.6f));
    }
    paint_blur(square, 0.6f);
}

static void draw_chain(paint_sheet *sheet, float x, float y, int32_t links, nf_color color) {
    for (int32_t i = 0; i < links; i++)
        paint_draw(sheet, paint_ellipse(x, y + 12 * (float)i, i % 2 ? 0.5f : 3, 6),
                   &(paint_style){.fill = paint_alpha(color, 0), .outline = color, .outline_width = 2.2f});
}

static void draw_lantern(paint_sheet *sheet, const palette *p, float x, float y) {
    nf_color iron = tone(p, 0.12f);
    paint_fill(sheet, paint_capsule(10, y + 34, x, y, 4), iron);
    draw_chain(sheet, x, y + 6, 4, iron);
    art_glow(sheet, x, y + 66, 100, p->light, 0.36f);
    paint_draw(sheet, paint_box(x - 8, y + 55, 16, 24, 5),
               &(paint_style){.fill = tone(p, 2), .outline = iron, .outline_width = 3});
    paint_fill(sheet, paint_polygon(POINTS({x - 12, y + 55}, {x, y + 45}, {x + 12, y + 55}), 1), iron);
}

static void draw_near_piece(paint_sheet *sheet, leap_zone zone, int32_t i) {
    const palette *p = &palettes[zone];
    float y = 256 * (float)i + art_pick(i, (int32_t)zone, 0, 70), reach = art_pick(i, 7, 80, 130);
    if (zone == LEAP_WELL) {
        for (int32_t j = 0; j < 3; j++)
            art_vine(sheet, (nf_vec2){reach * (0.4f + 0.28f * (float)j), y + 10}, art_pick(i, j, 90, 210), 13,
                     tone(p, 0.15f), nf_color_hex(0x226B55));
        for (int32_t j = 0; j < 7; j++)
            paint_fill(sheet,
                       paint_disc(reach * (float)j / 6, y + art_pick(j, i, -10, 10), 34 - 3 * (float)j),
                       j % 2 ? nf_color_hex(0x1A5048) : tone(p, 0.15f));
    } else if (zone == LEAP_GROTTO) {
        art_glow(sheet, 84, y - 50, 120, i % 2 ? 0xF060B0 : p->light, 0.22f);
        nf_color cap = nf_color_hex(i % 2 ? 0x8A2F8F : 0x237A94),
                 pale = nf_color_hex(i % 2 ? 0xD674C9 : 0x52C4C9);
        art_mushroom(sheet, (nf_vec2){34, y + 14}, reach * 0.9f, 0.65f, cap, pale);
        art_mushroom(sheet, (nf_vec2){40, y + 50}, reach * 0.5f, 1, cap, pale);
    } else if (zone == LEAP_ICE) {
        art_glow(sheet, 60, y, 130, p->light, 0.16f);
        for (int32_t j = 0; j < 4; j++)
            art_crystal(sheet, (nf_vec2){14, y}, reach * art_pick(i, j, 0.8f, 1.3f), 0.5f + 0.55f * (float)j,
                        tone(p, 0.5f), tone(p, 1.45f));
    } else if (zone == LEAP_MINE && i < 2) {
        draw_lantern(sheet, p, reach, y * 1.5f);
    } else if (zone == LEAP_EMBERS) {
        draw_chain(sheet, reach * 0.7f, y - 20, 8 + 3 * i, tone(p, 0.1f));
        paint_fill(sheet,
                   paint_polygon(POINTS({0, y - 40}, {reach * 0.6f, y - 52}, {reach + 10, y - 78},
                                        {reach * 0.8f, y - 20}, {0, y + 50}),
                                 3),
                   tone(p, 0.14f));
    }
}

void paint_near(paint_sheet *square, leap_zone zone) {
    for (int32_t i = 0; i < 3; i++) draw_near_piece(square, zone, i);
    draw_cliff(square, 44, -1, 30, 40 + zone, tone(&palettes[zone], 0.28f));
    draw_cliff(square, 38, -1, 30, 40 + zone, tone(&palettes[zone], 0.12f));
}
