// Each kind of platform has its own shape as well as its own colour.
#include "art.h"

enum { LEFT = 18, WIDTH = 300, RIGHT = LEFT + WIDTH, TOP = LEAP_SLAB_TOP + 2 };
enum { STEEL = 0xE6ECFA, IRON = 0x5A5478, DANGER = 0xFF3D54, GOLD = 0xFFC62E };

static void draw_topping(paint_sheet *sheet, float left, int32_t lobes, int32_t seed, uint32_t rgb) {
    enum { MOST_LOBES = 16, PITCH = 36 };
    paint_shape shapes[MOST_LOBES + 1] = {paint_box(left, TOP, (float)(lobes - 1) * PITCH + 48, 17, 8)};
    for (int32_t i = 0; i < lobes; i++)
        shapes[i + 1] = paint_disc(left + 24 + (float)i * PITCH, TOP + 13 + art_pick(seed, i % 8, 0, 6), 12);
    art_solids(sheet, shapes, (size_t)lobes + 1, 8, rgb);
    art_tint(sheet, paint_capsule(left + 14, TOP + 5, left + 34 + (float)(lobes - 1) * PITCH, TOP + 5, 2.2f),
             WHITE, 0.5f);
}

static void draw_plain(paint_sheet *sheet, leap_zone zone) {
    static const struct {
        uint32_t stone, topping, sprout;
    } looks[] = {[LEAP_WELL] = {0xB9B4CF, 0x7FDB4F, 0xFFF3DC},
                 [LEAP_MINE] = {0xA9A3BD, 0x62C98A, GOLD},
                 [LEAP_GROTTO] = {0xB0A3DB, 0x4FE3C1, 0xFF7BAC},
                 [LEAP_ICE] = {0x8FB6E8, 0xF4FBFF, 0xA8F0FF},
                 [LEAP_EMBERS] = {0x9A8FB3, 0xC3DB58, 0xFFA63D}};
    for (int32_t i = 0; i < 3; i++) {
        float x = LEFT + 40 + 105 * (float)i + art_pick((int32_t)zone, i, -14, 24),
              height = art_pick(i, (int32_t)zone, 7, 15);
        art_solid(sheet, paint_capsule(x, TOP, x + 2, TOP - height, 1.5f), looks[zone].topping);
        art_solid(sheet, paint_ellipse(x + 2, TOP - height - 2, 6.5f, 5), looks[zone].sprout);
    }
    static const float stones[][3] = {{4, 70, 44}, {226, 70, 45}, {76, 84, 54}, {162, 62, 50}};
    for (size_t i = 0; i < NF_COUNT(stones); i++)
        art_solid(sheet, paint_box(LEFT + stones[i][0], TOP + 4, stones[i][1], stones[i][2], 15),
                  looks[zone].stone);
    draw_topping(sheet, LEFT, 8, (int32_t)zone, looks[zone].topping);
}

static void draw_belt(paint_sheet *sheet, float phase) {
    const float radius = 24, y = TOP + radius;
    art_solid(sheet, paint_capsule(LEFT + radius, y, RIGHT - radius, y, radius), 0xC9D2EE);
    for (int32_t i = 0; i < 12; i++) {
        float along = ((float)i + phase * 2 - floorf(phase * 2)) * LEAP_BELT_PERIOD / 2;
        art_flat(sheet, paint_box(LEFT + 26 + along, TOP, 6, 6, 1), LEAP_INK);
        art_flat(sheet, paint_box(RIGHT - 32 - along, TOP + 42, 6, 6, 1), LEAP_INK);
    }
    art_flat(sheet, paint_capsule(LEFT + radius, y, RIGHT - radius, y, radius - 6), LEAP_INK);
    art_flat(sheet, paint_box(LEFT + radius, y - 15, WIDTH - 2 * radius, 30, 0), 0x1F7BFF);
    for (int32_t i = 0; i < 6; i++) {
        float x = LEFT + 22 + ((float)i + phase) * LEAP_BELT_PERIOD;
        art_flat(sheet, paint_stroke(POINTS({x, y - 9}, {x + 12, y}, {x, y + 9}), 4), 0xD6F6FF);
    }
    for (int32_t end = 0; end < 2; end++) {
        float x = end ? RIGHT - radius : LEFT + radius;
        art_solid(sheet, paint_disc(x, y, 16), STEEL);
        for (int32_t spoke = 0; spoke < 2; spoke++)
            art_flat(sheet,
                     paint_turned(paint_box(x - 11, y - 2.5f, 22, 5, 2), (phase + (float)spoke) * NF_PIF / 2),
                     IRON);
    }
}

// `length` is negative for one that points up.
static void draw_spike(paint_sheet *sheet, float x, float y, float half, float length) {
    nf_vec2 tip = {x, y + length};
    art_solid(sheet, paint_polygon(POINTS({x - half, y}, tip, {x + half, y}), 0.5f), STEEL);
    paint_fill(sheet, paint_polygon(POINTS({x + 1, y}, tip, {x + half, y}), 0),
               paint_alpha(nf_color_hex(IRON), 0.4f));
    float neck = y + length * 0.58f;
    art_flat(sheet, paint_polygon(POINTS({x - half * 0.42f, neck}, tip, {x + half * 0.42f, neck}), 0.8f),
             DANGER);
}

static void draw_stripes(paint_sheet *sheet, float left, float right, float top, float bottom) {
    enum { PITCH = 36 };
    for (int32_t i = 0; left + (float)(i + 1) * PITCH <= right; i++) {
        float x = left + (float)i * PITCH;
        art_flat(sheet, paint_polygon(POINTS({x, bottom}, {x + 14, top}, {x + 32, top}, {x + 18, bottom}), 0),
                 DANGER);
    }
}

static void draw_spiked(paint_sheet *sheet) {
    for (int32_t i = 0; i < 8; i++) draw_spike(sheet, LEFT + 24 + 36 * (float)i, TOP + 6, 16, -45);
    art_solid(sheet, paint_box(LEFT, TOP + 4, WIDTH, 34, 7), 0x4A3558);
    draw_stripes(sheet, LEFT + 8, RIGHT, TOP + 11, TOP + 29);
}

static void draw_coils(paint_sheet *sheet) {
    for (int32_t i = 0; i < 3; i++) {
        float x = LEFT + 56 + 94 * (float)i;
        for (int32_t turn = 2; turn >= 0; turn--) {
            float y = TOP + 3 + 14 * (float)turn;
            art_solid(sheet, paint_capsule(x + 19, y + 5, x - 19, y + 14, 2.2f), 0x8B93B8);
            art_solid(sheet, paint_capsule(x - 20, y, x + 20, y + 5, 3.4f), WHITE);
        }
    }
}

static void draw_spring_top(paint_sheet *sheet) {
    art_solid(sheet, paint_box(LEFT, TOP, WIDTH, 25, 12), 0xFF6FC4);
    for (int32_t i = 0; i < 5; i++) {
        float x = LEFT + 38 + 56 * (float)i;
        art_flat(sheet, paint_stroke(POINTS({x - 9, TOP + 15}, {x, TOP + 7}, {x + 9, TOP + 15}), 2.8f),
                 WHITE);
    }
}

static void draw_ceiling(paint_sheet *sheet) {
    for (int32_t i = -1; i < 8; i++) draw_spike(sheet, 48 * (float)i + 48, 44, 22, 66);
    art_solid(sheet, paint_box(-20, -20, LEAP_SLAB_WIDTH + 40, 70, 0), 0x4A3558);
    draw_stripes(sheet, -36, LEAP_SLAB_WIDTH + 36, 20, 40);
}

static void draw_ground(paint_sheet *sheet) {
    for (int32_t row = 1; row >= 0; row--)
        for (int32_t i = -1; i < 6; i++)
            art_solid(sheet,
                      paint_box(72 * (float)i + 36 * (float)row, TOP + 6 + 38 * (float)row, 69, 35, 12),
                      row ? 0x574670 : 0x8571A3);
    draw_topping(sheet, -60, 13, 9, GOLD);
}

static void draw_hoard(paint_sheet *sheet) {
    const float middle = LEAP_SLAB_WIDTH / 2.0f;
    art_solids(sheet, SHAPES(paint_ellipse(middle, 130, 90, 104), paint_ellipse(middle, 140, 158, 56)), 26,
               0xF0A020);
    for (int32_t i = 0; i < 60; i++) {
        float y = 36 + 1.5f * (float)i, x = middle + art_pick(i, 1, -1, 1) * (26 + 1.8f * (float)i);
        static const uint32_t jewels[] = {0x4FE8FF, 0xFF6FC4, 0x7FDB4F};
        if (i % 9 == 4)
            art_solid(sheet, paint_turned(paint_box(x - 8, y - 8, 16, 16, 3), 0.7f), jewels[i / 9 % 3]);
        else
            paint_draw(sheet, paint_turned(paint_ellipse(x, y, 11, 6), art_pick(i, 2, -0.6f, 0.6f)),
                       &(paint_style){.fill = nf_color_hex(0xFFE36B),
                                      .outline = nf_color_hex(0xB5651D),
                                      .outline_width = 2});
    }
}

void paint_slab(paint_sheet *frame, uint32_t number) {
    if (number < LEAP_SLAB_BELT)
        draw_plain(frame, number - LEAP_SLAB_PLAIN);
    else if (number < LEAP_SLAB_SPIKED)
        draw_belt(frame, (float)(number - LEAP_SLAB_BELT) / LEAP_BELT_FRAMES);
    if (number == LEAP_SLAB_SPIKED) draw_spiked(frame);
    if (number == LEAP_SLAB_SPRING_TOP) draw_spring_top(frame);
    if (number == LEAP_SLAB_SPRING_COILS) draw_coils(frame);
    if (number == LEAP_SLAB_SPRING_BASE)
        art_solid(frame, paint_box(LEFT + 16, TOP, WIDTH - 32, 14, 6), 0x8B6FC9);
    if (number == LEAP_SLAB_CEILING) draw_ceiling(frame);
    if (number == LEAP_SLAB_GROUND) draw_ground(frame);
    if (number == LEAP_SLAB_HOARD) draw_hoard(frame);
}
