// The pictures on the walls and the view from the windows.
#include "workshop.h"

enum { WIDTH = 384, HEIGHT = 256, RIDGES = 5 };

typedef struct {
    uint32_t zenith, horizon, cloud, far_land, near_land;
    nf_vec2 sun;
    float relief; // The ridges' height.
    float shore;  // Where water starts, down the picture.
    uint32_t trees, seed;
} scenery;

static nf_color sky_at(const scenery *view, nf_vec2 uv) {
    nf_color sky = nf_color_lerp(nf_color_hex(view->zenith), nf_color_hex(view->horizon),
                                 nf_smoothstep(-0.1f, 0.6f, uv.y));
    float to_sun = nf_vec2_length((nf_vec2){(uv.x - view->sun.x) * 1.5f, uv.y - view->sun.y});
    sky = nf_color_lerp(sky, nf_color_hex(view->cloud),
                        0.8f * nf_smoothstep(0.5f, 0.7f, paint_fbm(uv, 3, 9, 4, view->seed)));
    return nf_color_lerp(sky, nf_color_hex(0xfffbe8),
                         nf_max(0.7f * nf_expf(-7 * to_sun), nf_smoothstep(0.05f, 0.04f, to_sun)));
}

static nf_color land_at(const scenery *view, nf_vec2 uv) {
    nf_color color = sky_at(view, uv);
    for (uint32_t ridge = 0; ridge < RIDGES; ridge++) {
        float nearness = (float)ridge / (RIDGES - 1),
              wave = paint_fbm((nf_vec2){uv.x, 0}, 3, 1, 5, view->seed + 9 * ridge) - 0.5f;
        float top = 0.52f + 0.36f * nearness + view->relief * wave * (1 - 0.6f * nearness);
        nf_color land = nf_color_lerp(nf_color_hex(view->far_land), nf_color_hex(view->near_land), nearness);
        land = nf_color_lerp(land, nf_color_hex(view->horizon), 0.3f * nf_smoothstep(0, 0.2f, uv.y - top));
        color = nf_color_lerp(color, land, nf_smoothstep(-0.003f, 0.003f, uv.y - top));
    }
    return color;
}

static nf_color shade_scenery(nf_vec2 uv, nf_color below, const void *user) {
    (void)below;
    const scenery *view = user;
    float ripple = paint_noise(uv, 14, 110, view->seed) - 0.5f, brush = paint_fbm(uv, 40, 70, 2, view->seed);
    nf_color color = uv.y < view->shore
                         ? land_at(view, uv)
                         : nf_color_lerp(land_at(view, (nf_vec2){uv.x + 0.04f * ripple,
                                                                 2 * view->shore - uv.y + 0.05f * ripple}),
                                         nf_color_hex(view->zenith), 0.3f);
    return paint_scale(color, 0.95f + 0.1f * brush);
}

static void paint_tree(paint_sheet *sheet, const scenery *view, int32_t number) {
    float x = WIDTH * paint_hash(number, 0, view->seed), size = 14 + 22 * paint_hash(number, 1, view->seed),
          foot = HEIGHT * 0.72f + 1.8f * size;
    nf_color leaves = nf_color_hex(view->near_land);
    paint_fill(sheet, paint_capsule(x, foot, x, foot - 2 * size, size / 14), paint_scale(leaves, 0.4f));
    for (int32_t i = 0; i < 60; i++) {
        float angle = 2 * NF_PIF * paint_hash(number, i + 2, 1),
              out = size * sqrtf(paint_hash(number, i + 2, 2));
        float rise = out * nf_sinf(angle);
        paint_fill(sheet, paint_disc(x + 0.8f * out * nf_cosf(angle), foot - 1.9f * size - rise, size / 5),
                   paint_scale(leaves, 0.7f + 0.25f * rise / size + 0.3f * paint_hash(number, i, 3)));
    }
}

static void paint_boat(paint_sheet *sheet, float x, float y, float size) {
    const nf_vec2 hull[] = {
        {x - size / 2, y - size / 9}, {x + size / 2, y - size / 7}, {x + size / 3, y}, {x - size / 2.5f, y}};
    const nf_vec2 mainsail[] = {{x, y - size * 1.2f}, {x, y - size / 6}, {x - size / 2, y - size / 5}};
    const nf_vec2 jib[] = {{x + 2, y - size}, {x + size / 2, y - size / 5}, {x + 2, y - size / 6}};
    paint_fill(sheet, paint_ellipse(x, y + 2, size / 2, size / 12), (nf_color){0.05f, 0.1f, 0.2f, 0.4f});
    paint_fill(sheet, paint_polygon(hull, 4, 0), nf_color_hex(0x48281c));
    paint_fill(sheet, paint_polygon(mainsail, 3, 0), nf_color_hex(0xfff2d8));
    paint_fill(sheet, paint_polygon(jib, 3, 0), nf_color_hex(0xe0a078));
}

paint_sheet paint_landscape(material which) {
    static const scenery views[] = {
        [SUNSET] = {0x5878b0, 0xffc070, 0xffa080, 0xb88088, 0x4c5830, {0.62f, 0.42f}, 0.3f, 1, 4, 3},
        [MOUNTAINS] = {0x4c88d0, 0xf0e8d8, 0xffffff, 0x8ca0c8, 0x1c5040, {0.2f, 0.14f}, 0.95f, 0.76f, 0, 12},
        [SEA] = {0x3878b0, 0xffe8c0, 0xfff4e8, 0x7890a8, 0x305868, {0.3f, 0.34f}, 0.25f, 0.57f, 0, 5},
        [GARDEN] = {0x8cc4ff, 0xf4fbff, 0xffffff, 0xb0d4d0, 0x88c058, {-1, 0}, 0.2f, 1, 9, 8},
    };
    const scenery *view = &views[which];
    paint_sheet sheet = paint_create(WIDTH, HEIGHT, paint_grey(0));
    paint_shade(&sheet, shade_scenery, view);
    for (uint32_t i = 0; i < view->trees; i++) paint_tree(&sheet, view, (int32_t)i);
    if (which == SEA) paint_boat(&sheet, 250, 205, 90), paint_boat(&sheet, 90, 168, 34);
    return sheet;
}
