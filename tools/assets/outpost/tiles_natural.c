// Rock, ice, snow and what grows.
#include "tiles.h"

#include <ninefold/random.h>

typedef nf_color weathering(nf_vec2 uv, nf_color below, const tile *t);
typedef float relief(nf_vec2 uv, const tile *t);

static nf_vec2 centre_of(uint32_t pixel) {
    uint32_t x = pixel % TILE_SIZE, y = pixel / TILE_SIZE;
    return (nf_vec2){((float)x + 0.5f) / TILE_SIZE, ((float)y + 0.5f) / TILE_SIZE};
}

static void weather(paint_sheet *sheet, const tile *t, weathering *recipe) {
    for (uint32_t i = 0; i < TILE_SIZE * TILE_SIZE; i++)
        sheet->pixels[i] = recipe(centre_of(i), sheet->pixels[i], t);
}

static void emboss(paint_sheet *sheet, const tile *t, relief *height, float depth, float gloss) {
    paint_sheet heights = paint_copy(sheet);
    for (uint32_t i = 0; i < TILE_SIZE * TILE_SIZE; i++) heights.pixels[i].r = height(centre_of(i), t);
    paint_relief(sheet, &heights, depth, gloss);
    paint_free(&heights);
}

static nf_vec2 warped(nf_vec2 uv, float by) {
    return (nf_vec2){uv.x + by * paint_fbm(uv, 5, 5, 3, 1), uv.y + by * paint_fbm(uv, 5, 5, 3, 2)};
}

static paint_cell ledge(nf_vec2 uv) { return paint_cells(warped(uv, 0.05f), 3, 8, 4); }

static float ledge_height(nf_vec2 uv, const tile *t) {
    (void)t;
    paint_cell cell = ledge(uv);
    return nf_smoothstep(0, 0.22f, cell.border) * (0.5f + 0.5f * cell.shade);
}

static nf_color banded(nf_vec2 uv, nf_color below, const tile *t) {
    float band = nf_smoothstep(0.35f, 0.75f, paint_fbm(warped(uv, 0.04f), 1, 9, 3, 6));
    paint_cell cell = ledge(uv);
    return paint_scale(nf_color_lerp(below, nf_color_hex(t->accent), 0.7f * band),
                       0.68f + 0.14f * cell.shade + 0.24f * nf_smoothstep(0, 0.08f, cell.border));
}

void tile_strata(paint_sheet *sheet, const tile *t) {
    weather(sheet, t, banded);
    emboss(sheet, t, ledge_height, 3.5f, 0);
}

static paint_cell flake(nf_vec2 uv, const tile *t) {
    return paint_cells(warped(uv, 0.05f), t->count, t->count, 8);
}

static float flake_height(nf_vec2 uv, const tile *t) { return nf_smoothstep(0, 0.09f, flake(uv, t).border); }

static nf_color cracked(nf_vec2 uv, nf_color below, const tile *t) {
    paint_cell cell = flake(uv, t);
    return paint_scale(below, 0.6f + 0.08f * cell.shade + 0.38f * nf_smoothstep(0.005f, 0.04f, cell.border));
}

void tile_cracks(paint_sheet *sheet, const tile *t) {
    weather(sheet, t, cracked);
    emboss(sheet, t, flake_height, 1.2f, 0);
}

static float facet_height(nf_vec2 uv, const tile *t) {
    return nf_min(paint_cells(uv, t->count, 2, 3).border, 0.25f);
}

static nf_color frozen(nf_vec2 uv, nf_color below, const tile *t) {
    paint_cell cell = paint_cells(uv, t->count, 2, 3);
    float frost =
        nf_smoothstep(0.1f, 0, cell.border) + 0.5f * nf_smoothstep(0.03f, 0, paint_cells(uv, 7, 5, 9).border);
    return nf_color_lerp(paint_scale(below, 0.86f + 0.2f * cell.shade), nf_color_hex(t->accent),
                         0.45f * frost + 0.3f * paint_fbm(uv, 12, 2, 2, 5));
}

void tile_ice(paint_sheet *sheet, const tile *t) {
    weather(sheet, t, frozen);
    emboss(sheet, t, facet_height, 18, 0.4f);
}

static nf_color drifted(nf_vec2 uv, nf_color below, const tile *t) {
    float slope = paint_fbm(uv, 3, 6, 3, 2) - paint_fbm((nf_vec2){uv.x, uv.y + 0.02f}, 3, 6, 3, 2);
    return nf_color_lerp(below, nf_color_hex(t->accent), nf_clamp(0.25f + 4 * slope, 0, 1));
}

void tile_drifts(paint_sheet *sheet, const tile *t) { weather(sheet, t, drifted); }

// Moss and snow settle in patches, and first in the dark joints.
static nf_color overgrown(nf_vec2 uv, nf_color below, const tile *t) {
    float hollow = 1 - below.g / nf_color_hex(t->color).g;
    float cover = nf_smoothstep(0.58f, 0.72f, paint_fbm(uv, 4, 4, 5, 11) + 0.35f * hollow);
    return nf_color_lerp(below,
                         paint_scale(nf_color_hex(t->accent), 0.88f + 0.2f * paint_noise(uv, 48, 48, 3)),
                         0.85f * cover);
}

void tile_growth(paint_sheet *sheet, const tile *t) { weather(sheet, t, overgrown); }

static nf_color streaked(nf_vec2 uv, nf_color below, const tile *t) {
    float run = 0.6f * paint_fbm(uv, 24, 2, 3, 4) + 0.4f * paint_fbm(uv, 5, 5, 4, 7);
    return nf_color_lerp(below, nf_color_hex(t->accent), 0.5f * nf_smoothstep(0.52f, 0.72f, run));
}

void tile_streaks(paint_sheet *sheet, const tile *t) { weather(sheet, t, streaked); }

void tile_vines(paint_sheet *sheet, const tile *t) {
    enum { VINES = 6, LEAVES = 26 };
    nf_random random = nf_random_seeded(3);
    for (int32_t vine = 0; vine < VINES; vine++) {
        nf_vec2 stem[LEAVES + 1];
        for (int32_t i = 0; i <= LEAVES; i++) {
            float down = (float)i / LEAVES, wander = paint_noise((nf_vec2){0, down}, 1, 4, (uint32_t)vine);
            stem[i] = (nf_vec2){(float)vine * TILE_SIZE / VINES + 44 * wander, down * TILE_SIZE};
        }
        paint_fill(sheet, paint_stroke(stem, LEAVES + 1, 1.6f), nf_color_hex(0x4a4426));
        for (int32_t i = 0; i < LEAVES; i++) {
            float side = i % 2 ? 1.0f : -1.0f, size = nf_random_between(&random, 4, 10);
            nf_color green = paint_scale(nf_color_hex(t->accent), nf_random_between(&random, 0.7f, 1.25f));
            paint_shape leaf = paint_ellipse(stem[i].x + side * size, stem[i].y, size, 0.55f * size);
            paint_draw(sheet, paint_turned(leaf, side * nf_random_between(&random, 0.3f, 1.1f)),
                       &(paint_style){.fill = green,
                                      .fill_end = paint_scale(green, 0.75f),
                                      .shadow = {0, 0, 0, 0.45f},
                                      .shadow_offset = {1, 2},
                                      .shadow_blur = 2});
        }
    }
}

void tile_flowers(paint_sheet *sheet, const tile *t) {
    enum { FLOWERS = 14 };
    paint_fill(sheet, paint_box(0, 0, TILE_SIZE, TILE_SIZE, 0), paint_alpha(nf_color_hex(t->color), 0.35f));
    for (int32_t i = 0; i < FLOWERS; i++)
        paint_fill(sheet, paint_disc(TILE_SIZE * paint_hash(i, 0, 2), TILE_SIZE * paint_hash(i, 1, 2), 1.6f),
                   nf_color_hex(t->accent));
}
