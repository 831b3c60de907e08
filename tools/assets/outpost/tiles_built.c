// Panels, pipes and masonry.
#include "figure.h"
#include "tiles.h"

static const nf_color SHADOW = {0.03f, 0.04f, 0.08f, 0.55f};

static void raise_shape(paint_sheet *sheet, paint_shape shape, nf_color color, float bevel) {
    paint_draw(sheet, shape,
               &(paint_style){.fill = color,
                              .fill_end = paint_scale(color, 0.9f),
                              .shadow = SHADOW,
                              .shadow_offset = {0.5f, 2},
                              .shadow_blur = 3,
                              .bevel = bevel});
}

// A groove round a shape, with light on its lower lip.
static void engrave(paint_sheet *sheet, const nf_vec2 *points, size_t count, float radius) {
    paint_draw(sheet, paint_stroke(points, count, radius),
               &(paint_style){
                   .fill = SHADOW, .shadow = {1, 1, 1, 0.3f}, .shadow_offset = {1, 1.5f}, .shadow_blur = 1});
}

static void engrave_box(paint_sheet *sheet, float x, float y, float width, float height, float radius) {
    nf_vec2 points[] = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}, {x, y}};
    engrave(sheet, points, COUNT(points), radius);
}

static void bolts(paint_sheet *sheet, float x, float y, float width, float height, nf_color color) {
    for (int32_t i = 0; i < 4; i++)
        raise_shape(sheet, paint_disc(i % 2 ? x + width : x, i < 2 ? y : y + height, 2.2f), color, 1.5f);
}

static void slots(paint_sheet *sheet, float x, float y, float width, int32_t count, float pitch) {
    for (int32_t i = 0; i < count; i++) {
        nf_vec2 ends[] = {{x, y + pitch * (float)i}, {x + width, y + pitch * (float)i}};
        engrave(sheet, ends, COUNT(ends), pitch / 4);
    }
}

static void light(paint_sheet *sheet, paint_shape shape, nf_color color) {
    paint_draw(sheet, shape,
               &(paint_style){.fill = nf_color_lerp(color, paint_grey(1), 0.6f),
                              .outline = color,
                              .shadow = paint_alpha(color, 0.7f),
                              .shadow_blur = 6});
}

// Bands lie half on each side of an edge, so that they finish both the foot and the top of a wall.
static void edge_beam(paint_sheet *sheet, nf_color color) {
    raise_shape(sheet, paint_box(0, -11, TILE_SIZE, 22, 1), color, 2.5f);
    for (int32_t x = 16; x < TILE_SIZE; x += 64) bolts(sheet, (float)x, -5, 32, 10, paint_scale(color, 1.3f));
}

void tile_panels(paint_sheet *sheet, const tile *t) {
    static const nf_vec2 UPPER[] = {{20, 36},   {32, 24},   {224, 24},  {236, 36},
                                    {236, 122}, {150, 122}, {136, 136}, {20, 136}};
    static const nf_vec2 STRIPE_LINE[] = {{0, 146},   {140, 146}, {154, 132}, {256, 132},
                                          {256, 156}, {164, 156}, {150, 170}, {0, 170}};
    nf_color color = nf_color_hex(t->color), frame = nf_color_lerp(color, nf_color_hex(DARK), 0.68f);
    raise_shape(sheet, paint_polygon(UPPER, COUNT(UPPER), 1), paint_scale(color, 1.03f), 2.5f);
    paint_fill(sheet, paint_polygon(STRIPE_LINE, COUNT(STRIPE_LINE), 0), nf_color_hex(t->accent));
    engrave_box(sheet, 20, 180, 130, 54, 0.8f);
    raise_shape(sheet, paint_box(168, 170, 68, 64, 5), paint_scale(color, 0.82f), 2);
    slots(sheet, 180, 184, 44, 5, 9);
    bolts(sheet, 34, 38, 188, 72, frame);
    bolts(sheet, 28, 188, 114, 38, frame);
    engrave(sheet, (nf_vec2[]){{96, 25}, {96, 135}}, 2, 0.6f);
    raise_shape(sheet, paint_box(-10, 0, 20, TILE_SIZE, 1), frame, 3);
    light(sheet, paint_capsule(0, 60, 0, 100, 1.5f), nf_color_hex(t->accent));
    edge_beam(sheet, frame);
}

static nf_color fold(nf_vec2 uv, nf_color below, const void *user) {
    static const float LIGHT[] = {1, 1, 1, 0.66f, 0.84f, 0.86f, 0.88f, 1.2f};
    (void)user;
    return paint_scale(below, LIGHT[(size_t)(uv.x * TILE_SIZE / 3.2f) % COUNT(LIGHT)]);
}

void tile_corrugation(paint_sheet *sheet, const tile *t) {
    nf_color frame = paint_scale(nf_color_hex(t->color), 0.85f);
    paint_shade(sheet, fold, NULL);
    paint_text(sheet, "NF 09", 176, 48, 20, 4, &(paint_style){.fill = {1, 1, 1, 0.8f}});
    raise_shape(sheet, paint_box(-8, 0, 16, TILE_SIZE, 1), frame, 2);
    edge_beam(sheet, frame);
}

void tile_concrete(paint_sheet *sheet, const tile *t) {
    for (int32_t x = 0; x < TILE_SIZE; x += 128) {
        engrave_box(sheet, (float)x, 0, 128, 104, 0.8f);
        bolts(sheet, (float)x + 22, 20, 84, 64, paint_scale(nf_color_hex(t->color), 0.5f));
        engrave_box(sheet, (float)x, 104, 128, 104, 0.8f);
        bolts(sheet, (float)x + 22, 124, 84, 64, paint_scale(nf_color_hex(t->color), 0.5f));
    }
    paint_fill(sheet, paint_box(-1, 218, TILE_SIZE + 2, 26, 0), nf_color_hex(YELLOW));
    for (int32_t i = 0; i < TILE_SIZE; i += 32) {
        float x = (float)i;
        nf_vec2 stripe[] = {{x, 244}, {x + 22, 218}, {x + 38, 218}, {x + 16, 244}};
        paint_fill(sheet, paint_polygon(stripe, COUNT(stripe), 0), nf_color_hex(DARK));
    }
}

void tile_slabs(paint_sheet *sheet, const tile *t) {
    float side = TILE_SIZE / (float)t->count;
    for (int32_t i = 0; i < t->count * t->count; i++) {
        int32_t column = i % t->count, row = i / t->count;
        float x = side * (float)column, y = side * (float)row;
        paint_fill(sheet, paint_box(x, y, side, side, 0),
                   paint_alpha(paint_grey(paint_hash(column, row, 5)), 0.12f));
        engrave_box(sheet, x, y, side, side, 1.1f);
        paint_draw(sheet, paint_box(x + 10, y + 10, side - 20, side - 20, 6),
                   &(paint_style){.fill = {1, 1, 1, 0.06f}});
        raise_shape(sheet, paint_turned(paint_box(x - 11, y - 11, 22, 22, 1), NF_PIF / 4),
                    paint_scale(nf_color_hex(t->color), 0.72f), 1.5f);
    }
}

void tile_floor_lights(paint_sheet *sheet, const tile *t) {
    light(sheet, paint_disc(128, 128, 4), nf_color_hex(t->accent));
    slots(sheet, 36, 40, 56, 7, 8);
    slots(sheet, 164, 168, 56, 7, 8);
}

void tile_tread(paint_sheet *sheet, const tile *t) {
    enum { ACROSS = 16, PITCH = TILE_SIZE / ACROSS };
    for (int32_t row = 0; row < ACROSS; row++)
        for (int32_t column = 0; column < ACROSS; column++) {
            float x = ((float)column + 0.5f) * PITCH, y = ((float)row + 0.5f) * PITCH,
                  tilt = (row + column) % 2 ? 4.0f : -4.0f;
            raise_shape(sheet, paint_capsule(x - 4, y - tilt, x + 4, y + tilt, 1.5f),
                        paint_scale(nf_color_hex(t->color), 1.15f), 1);
        }
    engrave_box(sheet, 0, 0, 128, TILE_SIZE, 1.3f);
}

void tile_pipes(paint_sheet *sheet, const tile *t) {
    static const struct {
        float x, radius;
        bool painted;
    } PIPES[] = {{30, 20}, {68, 10, true}, {94, 10, true}, {150, 26}, {200, 8}, {230, 13, true}};
    slots(sheet, 0, 8, TILE_SIZE, 16, 16);
    for (size_t i = 0; i < COUNT(PIPES); i++) {
        float x = PIPES[i].x, radius = PIPES[i].radius, y = 50 + 140 * paint_hash((int32_t)i, 0, 3);
        nf_color color = nf_color_hex(PIPES[i].painted ? t->accent : 0x8c98ac);
        raise_shape(sheet, paint_capsule(x, 0, x, TILE_SIZE, radius), color, radius);
        raise_shape(sheet, paint_box(x - radius - 2, y, 2 * radius + 4, 14, 2), nf_color_hex(STEEL), 3);
    }
    light(sheet, paint_capsule(150, 30, 150, 60, 3), nf_color_hex(0x30d8f0));
    edge_beam(sheet, nf_color_hex(DARK));
}

void tile_vents(paint_sheet *sheet, const tile *t) {
    nf_color color = nf_color_hex(t->color), glow = nf_color_hex(t->accent);
    for (int32_t i = 0; i < TILE_SIZE; i += 128) {
        float x = (float)i;
        raise_shape(sheet, paint_box(x + 8, 22, 112, 140, 8), paint_scale(color, 1.15f), 3);
        paint_draw(sheet, paint_box(x + 22, 36, 84, 112, 4),
                   &(paint_style){.fill = paint_scale(glow, 0.25f), .fill_end = glow, .outline = SHADOW});
        for (int32_t y = 40; y < 140; y += 14)
            raise_shape(sheet, paint_box(x + 20, (float)y, 88, 8, 1), color, 2);
        bolts(sheet, x + 15, 29, 98, 126, nf_color_hex(SILVER));
        engrave_box(sheet, x + 10, 176, 108, 56, 0.9f);
        light(sheet, paint_capsule(x + 24, 190, x + 44, 190, 1.5f), glow);
    }
    edge_beam(sheet, nf_color_hex(DARK));
}

void tile_frieze(paint_sheet *sheet, const tile *t) {
    nf_color color = nf_color_hex(t->color);
    for (int32_t i = 0; i < TILE_SIZE; i += 32) {
        float x = (float)i;
        nf_vec2 tooth[] = {{x + 2, 92}, {x + 16, 72}, {x + 30, 92}};
        paint_fill(sheet, paint_polygon(tooth, COUNT(tooth), 0), paint_alpha(nf_color_hex(t->accent), 0.85f));
        paint_fill(sheet, paint_box(x, 96, 32, 5, 0), paint_alpha(nf_color_hex(0xa8502c), 0.8f));
        if (i % 64) continue;
        raise_shape(sheet, paint_disc(x + 32, 34, 7), nf_color_hex(0x84582f), 2);
        raise_shape(sheet, paint_box(x + 1, 232, 62, 23, 4),
                    paint_scale(color, 0.74f + 0.1f * paint_hash(i, 0, 1)), 3);
        raise_shape(sheet, paint_box(x + 33, 208, 62, 23, 4),
                    paint_scale(color, 0.78f + 0.12f * paint_hash(i, 1, 1)), 3);
    }
}

void tile_glyphs(paint_sheet *sheet, const tile *t) {
    static const nf_vec2 SPIRAL[] = {{24, 104}, {24, 24}, {104, 24}, {104, 104}, {44, 104},
                                     {44, 44},  {84, 44}, {84, 84},  {64, 84},   {64, 64}};
    nf_color stone = nf_color_hex(t->color);
    for (int32_t i = 0; i < 4; i++) {
        float x = i % 2 ? 128.0f : 0, y = i < 2 ? 0 : 128.0f;
        engrave_box(sheet, x, y, 128, 128, 2.2f);
        if (i == 1 || i == 2) {
            for (int32_t ring = 0; ring < 3; ring++)
                raise_shape(sheet,
                            paint_turned(paint_box(x + 26 + 13 * (float)ring, y + 26 + 13 * (float)ring,
                                                   76 - 26 * (float)ring, 76 - 26 * (float)ring, 3),
                                         NF_PIF / 4),
                            ring == 2 ? nf_color_hex(0x38b8a0) : paint_scale(stone, ring ? 1.05f : 0.88f), 3);
            continue;
        }
        nf_vec2 points[COUNT(SPIRAL)];
        for (size_t p = 0; p < COUNT(SPIRAL); p++) points[p] = nf_vec2_add(SPIRAL[p], (nf_vec2){x, y});
        engrave(sheet, points, COUNT(points), 3.5f);
    }
}
