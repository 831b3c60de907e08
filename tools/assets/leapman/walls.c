// The shaft's left wall in each zone: stones that fade into the dark, and what clings to their edge.
#include "art.h"

enum { EDGE = LEAP_WALL_EDGE, HEIGHT = LEAP_ZONE_HEIGHT };

typedef struct {
    uint32_t stone, other, mortar;
    int32_t across, down; // Stones in the square. Zero across: courses of bricks.
} masonry;

static const masonry masonries[] = {
    [LEAP_WELL] = {0x4F7A78, 0x5E7391, 0x1B2B38, 0, 16},
    [LEAP_MINE] = {0x8A5A3C, 0x6E4436, 0x2E1A20, 9, 12},
    [LEAP_GROTTO] = {0x5B3F94, 0x45388A, 0x1E1440, 12, 12},
    [LEAP_ICE] = {0x6FAEE0, 0x4C7FC9, 0x1D3670, 9, 6},
    [LEAP_EMBERS] = {0x45283F, 0x33203A, 0xFF6A2A, 10, 9},
};

// As paint_cells answers, for bricks.
static paint_cell find_stone(const masonry *m, nf_vec2 uv) {
    if (m->across) return paint_cells(uv, m->across, m->down, 3);
    const float rounding = 0.25f;
    float v = uv.y * (float)m->down, row = floorf(v);
    float u = uv.x * (float)m->down / 2 + fmodf(row + (float)m->down, 2) / 2, column = floorf(u);
    paint_shape brick = paint_box(0, 0, 2, 1, rounding);
    return (paint_cell){.border = -paint_distance(&brick, (nf_vec2){2 * (u - column), v - row}),
                        .shade = paint_hash((int32_t)column, (int32_t)row % m->down, 3)};
}

static nf_color shade_stones(nf_vec2 uv, nf_color below, const void *user) {
    const masonry *m = user;
    if (uv.x * HEIGHT > EDGE) return below;
    const float gap = 0.045f, soft = 0.012f, rim = 6.0f / HEIGHT;
    paint_cell cell = find_stone(m, uv);
    nf_color color = nf_color_lerp(nf_color_hex(m->stone), nf_color_hex(m->other), cell.shade);
    float above = find_stone(m, (nf_vec2){uv.x, uv.y - rim * 0.7f}).border;
    float under = find_stone(m, (nf_vec2){uv.x, uv.y + rim}).border;
    color = nf_color_lerp(color, paint_grey(1), 0.14f * nf_smoothstep(gap + soft, gap - soft, above));
    color = paint_scale(color, 1 - 0.25f * nf_smoothstep(gap + soft, gap - soft, under));
    return nf_color_lerp(nf_color_hex(m->mortar), color, nf_smoothstep(gap - soft, gap + soft, cell.border));
}

// In bands, which suit the flat style and pack well.
static nf_color shade_into_dark(nf_vec2 uv, nf_color below, const void *user) {
    paint_cell cell = find_stone(user, uv);
    float lit = nf_smoothstep(10, EDGE, uv.x * HEIGHT * (0.8f + 0.3f * cell.shade));
    return paint_alpha(nf_color_lerp(nf_color_hex(LEAP_DARK), below, floorf(lit * 24) / 24), below.a);
}

static void draw_fossil(paint_sheet *sheet, float x, float y) {
    nf_vec2 spiral[48];
    for (uint32_t i = 0; i < NF_COUNT(spiral); i++) {
        float angle = (float)i * 0.32f, radius = 1 + 0.5f * (float)i;
        spiral[i] = (nf_vec2){x + radius * nf_cosf(angle), y + radius * nf_sinf(angle)};
    }
    art_solid(sheet, paint_disc(x, y, 26), 0xD9C3A0);
    art_flat(sheet, paint_stroke(spiral, NF_COUNT(spiral), 1.6f), 0x6E4436);
}

static void draw_bone(paint_sheet *sheet, float x, float y) {
    art_solids(sheet,
               SHAPES(paint_capsule(x - 24, y + 9, x + 24, y - 9, 5), paint_disc(x - 29, y + 4, 7),
                      paint_disc(x - 24, y + 16, 7), paint_disc(x + 29, y - 4, 7),
                      paint_disc(x + 24, y - 16, 7)),
               2, 0xD9C3A0);
}

static void draw_post(paint_sheet *sheet) {
    for (int32_t i = 0; i < 3; i++) {
        float y = 256 * (float)i;
        art_solid(sheet, paint_box(EDGE - 44, y, 42, 256, 3), 0xB87A42);
        art_flat(sheet, paint_capsule(EDGE - 31, y + 40, EDGE - 32, y + 150, 1.4f), 0x7A4A2A);
        art_flat(sheet, paint_capsule(EDGE - 16, y + 100, EDGE - 15, y + 220, 1.4f), 0x7A4A2A);
    }
    for (int32_t i = 0; i < 3; i++) {
        float y = 256 * (float)i;
        art_solid(sheet, paint_box(EDGE - 48, y - 14, 50, 30, 4), 0x77719A);
        art_flat(sheet, paint_disc(EDGE - 35, y - 1, 4), 0xC4CCE0);
        art_flat(sheet, paint_disc(EDGE - 11, y - 1, 4), 0xC4CCE0);
    }
}

static void draw_growth(paint_sheet *sheet, leap_zone zone, int32_t i) {
    nf_vec2 at = {EDGE - art_pick(i, 1, 18, i % 2 ? 130 : 30), 110 * (float)i + art_pick(i, 2, 0, 50)};
    if (zone == LEAP_WELL) {
        art_vine(sheet, at, art_pick(i, 3, 70, 170), 15, nf_color_hex(0x2F8F4F), nf_color_hex(0x63C454));
        art_solids(sheet,
                   SHAPES(paint_disc(at.x - 20, at.y, 10), paint_disc(at.x, at.y - 3, 15),
                          paint_disc(at.x + 18, at.y + 1, 10)),
                   5, 0x58B84F);
    } else if (zone == LEAP_MINE) {
        art_solid(sheet, paint_turned(paint_box(at.x - 60, at.y, 17, 13, 4), (float)i), 0xFFC62E);
        art_solid(sheet, paint_turned(paint_box(at.x - 74, at.y + 16, 9, 8, 3), (float)i), 0xFFC62E);
    } else if (zone == LEAP_GROTTO) {
        uint32_t cap = i % 3 ? 0x2FD6C0 : 0xF060B0;
        art_glow(sheet, at.x, at.y - 26, 40, cap, 0.3f);
        art_mushroom(sheet, at, 30, -0.6f, nf_color_hex(cap), nf_color_hex(0xE6FFF8));
        art_mushroom(sheet, at, 44, 0.25f, nf_color_hex(cap), nf_color_hex(0xE6FFF8));
    } else if (zone == LEAP_ICE) {
        for (int32_t j = 0; j < 3; j++) {
            float x = at.x - 18 + 17 * (float)j;
            art_solid(
                sheet,
                paint_polygon(POINTS({x - 6, at.y}, {x + 6, at.y}, {x, at.y + art_pick(i, j, 26, 58)}), 0.5f),
                0xBDEBFF);
        }
        art_solids(
            sheet,
            SHAPES(paint_capsule(at.x - 28, at.y, at.x + 24, at.y, 8), paint_disc(at.x - 6, at.y - 5, 12)), 8,
            0xF4FBFF);
    }
}

void paint_wall(paint_sheet *square, leap_zone zone) {
    paint_shade(square, shade_stones, &masonries[zone]);
    if (zone != LEAP_ICE && zone != LEAP_EMBERS) draw_fossil(square, 240, 170 + 130 * (float)zone);
    draw_bone(square, 215, 640 - 60 * (float)zone);
    paint_shade(square, shade_into_dark, &masonries[zone]);
    if (zone == LEAP_MINE) {
        draw_post(square);
    } else {
        uint32_t rim = zone == LEAP_EMBERS ? 0x5E3550 : masonries[zone].stone;
        for (int32_t i = 0; i < 16; i++) {
            float width = i % 2 ? 34 : art_pick(i, (int32_t)zone, 46, 62);
            art_solid(square,
                      paint_box(EDGE - width, 48 * (float)i + 2, width, 44, zone == LEAP_ICE ? 5 : 11), rim);
        }
    }
    for (int32_t i = 0; i < 7; i++) draw_growth(square, zone, i);
}
