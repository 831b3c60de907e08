// The fox, and the small things round it.
#include "assets.h"

enum {
    INK = 0x3A1E16,
    FUR = 0xFF9A3C,
    DEEP_FUR = 0xE8641E,
    CREAM = 0xFFF4E0,
    SCARF = 0x1FA9B8,
    RED = 0xE5322D
};

#define POINTS(...) (const nf_vec2[]){__VA_ARGS__}, sizeof((const nf_vec2[]){__VA_ARGS__}) / sizeof(nf_vec2)
#define SHAPES(...) \
    (const paint_shape[]){__VA_ARGS__}, sizeof((const paint_shape[]){__VA_ARGS__}) / sizeof(paint_shape)

static paint_style inked(uint32_t top, uint32_t bottom) {
    return (paint_style){.fill = nf_color_hex(top),
                         .fill_end = nf_color_hex(bottom),
                         .outline = nf_color_hex(INK),
                         .outline_width = 3};
}

static void ink(paint_sheet *s, paint_shape shape, uint32_t top, uint32_t bottom) {
    paint_style style = inked(top, bottom);
    paint_draw(s, shape, &style);
}

static void fur(paint_sheet *s, const paint_shape *shapes, size_t count) {
    paint_style style = inked(FUR, DEEP_FUR);
    paint_draw_union(s, shapes, count, 5, &style);
}

static void dab(paint_sheet *s, paint_shape shape, uint32_t color) {
    paint_fill(s, shape, nf_color_hex(color));
}

// `curve` bends a shut eye: down for a blink and up for joy. Zero: it is open.
static void eye(paint_sheet *s, float x, float y, float curve) {
    if (curve != 0) {
        dab(s, paint_stroke(POINTS({x - 6, y}, {x - 2, y + curve}, {x + 2, y + curve}, {x + 6, y}), 2), INK);
        return;
    }
    dab(s, paint_ellipse(x, y, 5.5f, 7.5f), INK);
    dab(s, paint_disc(x - 1.5f, y - 3, 2.3f), 0xFFFFFF);
}

static void fox_upright(paint_sheet *s, bool from_front, float eyes) {
    ink(s, paint_ellipse(64, 100, 23, 21), FUR, DEEP_FUR);
    if (from_front) dab(s, paint_ellipse(64, 106, 13, 13), CREAM);
    ink(s, paint_capsule(46, 87, 82, 87, 7), SCARF, 0x14808F);
    fur(s, SHAPES(paint_ellipse(64, 56, 37, 29), paint_polygon(POINTS({31, 44}, {28, 9}, {55, 30}), 3),
                  paint_polygon(POINTS({97, 44}, {100, 9}, {73, 30}), 3),
                  paint_polygon(POINTS({19, 66}, {64, 44}, {109, 66}, {64, 82}), 2)));
    dab(s, paint_polygon(POINTS({35, 34}, {33, 17}, {46, 28}), 1.5f), from_front ? 0x6B3226 : 0xC24E18);
    dab(s, paint_polygon(POINTS({93, 34}, {95, 17}, {82, 28}), 1.5f), from_front ? 0x6B3226 : 0xC24E18);
    if (!from_front) return;
    paint_draw_union(s,
                     SHAPES(paint_turned(paint_ellipse(43, 70, 21, 9), 0.3f),
                            paint_turned(paint_ellipse(85, 70, 21, 9), -0.3f), paint_ellipse(64, 74, 16, 10)),
                     4, &(paint_style){nf_color_hex(CREAM)});
    eye(s, 48, 56, eyes);
    eye(s, 80, 56, eyes);
    dab(s, paint_ellipse(64, 67, 5.5f, 4), INK);
    if (eyes < 0)
        dab(s, paint_ellipse(64, 77, 6, 5), 0xB5323A);
    else
        dab(s, paint_stroke(POINTS({57, 75}, {60, 77}, {64, 74}, {68, 77}, {71, 75}), 1.2f), INK);
}

static void fox_side(paint_sheet *s, float eyes) {
    ink(s, paint_ellipse(58, 100, 25, 20), FUR, DEEP_FUR);
    dab(s, paint_ellipse(70, 104, 10, 12), CREAM);
    ink(s, paint_polygon(POINTS({48, 85}, {24, 76}, {26, 91}), 2), SCARF, 0x14808F);
    ink(s, paint_capsule(48, 86, 78, 88, 7), SCARF, 0x14808F);
    ink(s, paint_polygon(POINTS({64, 32}, {78, 8}, {86, 38}), 3), DEEP_FUR, DEEP_FUR);
    fur(s, SHAPES(paint_ellipse(64, 56, 33, 28), paint_polygon(POINTS({38, 42}, {42, 8}, {64, 30}), 3),
                  paint_polygon(POINTS({80, 48}, {113, 63}, {80, 78}), 3)));
    dab(s, paint_polygon(POINTS({44, 33}, {45, 17}, {55, 29}), 1.5f), 0x6B3226);
    dab(s, paint_polygon(POINTS({52, 68}, {78, 66}, {108, 67}, {80, 78}, {62, 80}), 3), CREAM);
    eye(s, 80, 53, eyes);
    dab(s, paint_disc(113, 62, 5.5f), INK);
}

// Its root is at the bottom, in the middle.
static void fox_tail(paint_sheet *s) {
    fur(s, SHAPES(paint_ellipse(64, 62, 26, 34), paint_capsule(64, 80, 64, 112, 9),
                  paint_polygon(POINTS({46, 44}, {70, 10}, {84, 48}), 2)));
    dab(s, paint_polygon(POINTS({44, 46}, {70, 10}, {85, 48}, {75, 42}, {65, 53}, {55, 42}), 1), CREAM);
}

static void star(paint_sheet *s, uint32_t tips, float inner, float rounding, const paint_style *style) {
    nf_vec2 points[16];
    for (uint32_t i = 0; i < 2 * tips; i++) {
        float angle = (float)i * NF_PIF / (float)tips, radius = i % 2 ? inner : 54;
        points[i] = (nf_vec2){64 + radius * nf_sinf(angle), 66 - radius * nf_cosf(angle)};
    }
    paint_draw(s, paint_polygon(points, 2 * tips, rounding), style);
}

static void gem(paint_sheet *s) {
    paint_draw(s, paint_polygon(POINTS({38, 24}, {90, 24}, {114, 54}, {64, 114}, {14, 54}), 1),
               &(paint_style){
                   .fill = nf_color_hex(0xC455F0), .outline = nf_color_hex(0x3B1260), .outline_width = 5});
    dab(s, paint_polygon(POINTS({38, 24}, {44, 54}, {14, 54}), 0), 0xF0B2FF);
    dab(s, paint_polygon(POINTS({64, 24}, {84, 54}, {44, 54}), 0), 0xFBE2FF);
    dab(s, paint_polygon(POINTS({90, 24}, {114, 54}, {84, 54}), 0), 0xDD82FA);
    dab(s, paint_polygon(POINTS({44, 54}, {84, 54}, {64, 114}), 0), 0xE07CFF);
    dab(s, paint_polygon(POINTS({84, 54}, {114, 54}, {64, 114}), 0), 0x8E32CC);
}

static void blossom(paint_sheet *s, float x, float y, float size, uint32_t color) {
    for (uint32_t petal = 0; petal < 5; petal++)
        dab(s,
            paint_disc(x + size * nf_cosf((float)petal * 1.257f), y + size * nf_sinf((float)petal * 1.257f),
                       size * 0.75f),
            color);
    dab(s, paint_disc(x, y, size * 0.55f), 0xF7C23E);
}

static void shard(paint_sheet *s, float x, float lean, float height) {
    float top = 108 - height;
    paint_draw(s,
               paint_polygon(POINTS({x - 10, 108}, {x + lean - 13, top + 20}, {x + lean, top},
                                    {x + lean + 13, top + 20}, {x + 10, 108}),
                             0),
               &(paint_style){.fill = nf_color_hex(0xB8F6FF),
                              .fill_end = nf_color_hex(0x3FA0E8),
                              .outline = nf_color_hex(0x2468A8),
                              .outline_width = 3});
    paint_fill(
        s, paint_polygon(POINTS({x - 9, 106}, {x + lean - 12, top + 20}, {x + lean, top + 2}, {x, 106}), 0),
        (nf_color){1, 1, 1, 0.5f});
}

static void ornament(paint_sheet *s, maze_world world) {
    if (world == MAZE_GARDEN) {
        blossom(s, 40, 92, 11, 0xFF8FB8);
        blossom(s, 84, 98, 10, 0xFFFFFF);
        blossom(s, 68, 66, 12, 0xFFB3CE);
    } else if (world == MAZE_DESERT) {
        ink(s, paint_box(50, 36, 28, 30, 2), 0xB5502B, 0xB5502B);
        ink(s, paint_ellipse(64, 82, 31, 28), 0xE07B43, 0xA64524);
        dab(s, paint_box(34, 73, 60, 11, 3), 0x1F9AA2);
        ink(s, paint_ellipse(64, 36, 19, 7), 0x52241A, 0x7A3820);
    } else if (world == MAZE_GLACIER) {
        shard(s, 48, -18, 56);
        shard(s, 80, 18, 64);
        shard(s, 64, 0, 94);
    } else {
        ink(s, paint_box(46, 96, 36, 14, 3), 0x4A4258, 0x2C2638);
        ink(s, paint_polygon(POINTS({42, 50}, {86, 50}, {79, 96}, {49, 96}), 1), 0xFFF6C8, 0xFFB23E);
        ink(s, paint_polygon(POINTS({34, 50}, {64, 24}, {94, 50}), 2), 0x5A5070, 0x2C2638);
    }
}

static void litter(paint_sheet *s, maze_world world) {
    static const uint32_t colors[MAZE_WORLD_COUNT] = {0xFFFFFF, 0xB98354, 0xEAF6FF, 0x5E9070};
    static const nf_vec3 spots[] = {{40, 52, 11}, {84, 70, 8}, {54, 90, 6}};
    for (const nf_vec3 *spot = spots; spot < spots + NF_COUNT(spots); spot++)
        if (world == MAZE_GARDEN)
            blossom(s, spot->x, spot->y, spot->z * 0.7f, colors[world]);
        else
            paint_draw(s, paint_ellipse(spot->x, spot->y, spot->z * 1.4f, spot->z),
                       &(paint_style){.fill = nf_color_hex(colors[world]),
                                      .bevel = 6,
                                      .shadow = {0, 0, 0, 0.3f},
                                      .shadow_offset = {3, 4},
                                      .shadow_blur = 3});
}

static nf_color shade_glow(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    float light = nf_smoothstep(0.48f, 0, nf_vec2_length((nf_vec2){uv.x - 0.5f, uv.y - 0.5f}));
    return (nf_color){1, 1, 1, light * light};
}

// Heaps of vapour on a flat base, shaded below.
static nf_color shade_cloud(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    static const nf_vec3 heaps[] = {{0.2f, 0.66f, 0.15f},
                                    {0.38f, 0.52f, 0.2f},
                                    {0.58f, 0.56f, 0.19f},
                                    {0.78f, 0.66f, 0.16f},
                                    {0.5f, 0.7f, 0.2f}};
    float depth = -1;
    for (const nf_vec3 *heap = heaps; heap < heaps + NF_COUNT(heaps); heap++)
        depth = nf_max(depth, heap->z - nf_vec2_length((nf_vec2){uv.x - heap->x, (uv.y - heap->y) * 0.7f}));
    depth += 0.1f * (paint_fbm(uv, 10, 7, 3, 2) - 0.55f);
    nf_color lit = nf_color_lerp(paint_grey(1), nf_color_hex(0xD5DFF2), nf_smoothstep(0.45f, 0.8f, uv.y));
    return paint_alpha(lit, nf_smoothstep(0, 0.05f, depth) * nf_smoothstep(0.84f, 0.7f, uv.y));
}

static void paint_sprite(paint_sheet *s, maze_sprite sprite) {
    switch (sprite) {
    case MAZE_FOX_FRONT: fox_upright(s, true, 0); break;
    case MAZE_FOX_FRONT_BLINK: fox_upright(s, true, 3); break;
    case MAZE_FOX_SIDE: fox_side(s, 0); break;
    case MAZE_FOX_SIDE_BLINK: fox_side(s, 3); break;
    case MAZE_FOX_BACK: fox_upright(s, false, 0); break;
    case MAZE_FOX_CHEER: fox_upright(s, true, -5); break;
    case MAZE_FOX_TAIL: fox_tail(s); break;
    case MAZE_SPRITE_PAW:
        paint_draw_union(s,
                         SHAPES(paint_ellipse(64, 84, 29, 23), paint_disc(26, 56, 12), paint_disc(49, 34, 13),
                                paint_disc(79, 34, 13), paint_disc(102, 56, 12)),
                         0, &(paint_style){paint_grey(1)});
        break;
    case MAZE_SPRITE_GEM: gem(s); break;
    case MAZE_SPRITE_STAR:
        star(s, 5, 26, 4,
             &(paint_style){.fill = nf_color_hex(0xFFE97A),
                            .fill_end = nf_color_hex(0xFFAE1F),
                            .outline = nf_color_hex(0x7A4308),
                            .outline_width = 4,
                            .bevel = 7});
        break;
    case MAZE_SPRITE_SPARK: star(s, 4, 15, 2, &(paint_style){paint_grey(1)}); break;
    case MAZE_SPRITE_FLAG:
        ink(s,
            paint_polygon(POINTS({24, 16}, {70, 22}, {114, 18}, {96, 42}, {114, 66}, {70, 70}, {24, 64}), 1),
            0xFF5A4A, RED);
        ink(s, paint_capsule(22, 12, 22, 118, 4), CREAM, 0xC9A878);
        break;
    case MAZE_SPRITE_PAD:
        paint_draw(s, paint_disc(64, 64, 56),
                   &(paint_style){.fill = nf_color_hex(RED),
                                  .outline = nf_color_hex(0x7E1512),
                                  .outline_width = 3,
                                  .bevel = 5});
        dab(s, paint_disc(64, 64, 40), CREAM);
        dab(s, paint_disc(64, 64, 34), RED);
        break;
    case MAZE_SPRITE_GLOW: paint_shade(s, shade_glow, NULL); break;
    case MAZE_SPRITE_CLOUD: paint_shade(s, shade_cloud, NULL); break;
    case MAZE_SPRITE_ARROW:
        ink(s, paint_polygon(POINTS({64, 22}, {104, 100}, {64, 78}, {24, 100}), 7), 0xFFFFFF, 0xE8E8E8);
        break;
    default:
        if (sprite < MAZE_SPRITE_LITTER)
            ornament(s, (maze_world)(sprite - MAZE_SPRITE_ORNAMENT));
        else
            litter(s, (maze_world)(sprite - MAZE_SPRITE_LITTER));
    }
}

paint_sheet paint_sprites(void) {
    paint_sheet sheet = paint_create(MAZE_SPRITE_COLUMNS * MAZE_SPRITE_SIDE,
                                     MAZE_SPRITE_ROWS * MAZE_SPRITE_SIDE, (nf_color){0});
    for (int32_t i = 0; i < MAZE_SPRITE_COLUMNS * MAZE_SPRITE_ROWS; i++) {
        paint_sheet frame = paint_create(MAZE_SPRITE_SIDE, MAZE_SPRITE_SIDE, (nf_color){0});
        paint_sprite(&frame, (maze_sprite)i);
        paint_stamp(&sheet, &frame, i % MAZE_SPRITE_COLUMNS * MAZE_SPRITE_SIDE,
                    i / MAZE_SPRITE_COLUMNS * MAZE_SPRITE_SIDE);
        paint_free(&frame);
    }
    return sheet;
}
