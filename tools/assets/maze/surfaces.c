// The floors and walls of the four worlds.
#include "assets.h"

enum { FLOOR_SIDE = 384, LAND_SIDE = 256, FACE_SIDE = 384 };

// Leaves laid from the shade outwards, and a few blossoms.
static paint_sheet foliage(uint32_t side, float leaf, float light) {
    paint_sheet sheet = paint_create(side, side, paint_scale(nf_color_hex(0x16391F), light));
    sheet.wraps = true;
    nf_random random = nf_random_seeded(side);
    uint32_t count = (uint32_t)((float)(side * side) / (leaf * leaf) * 0.9f);
    for (uint32_t i = 0; i < count; i++) {
        nf_vec2 uv = {nf_random_between(&random, 0, 1), nf_random_between(&random, 0, 1)};
        float rise = 0.55f * (float)i / (float)count + 0.6f * paint_fbm(uv, 5, 5, 2, 3) - 0.2f;
        nf_color green = paint_scale(nf_color_lerp(nf_color_hex(0x1E5A2B), nf_color_hex(0x86C247),
                                                   rise + nf_random_between(&random, -0.12f, 0.12f)),
                                     light);
        paint_shape shape = paint_ellipse(uv.x * (float)side, uv.y * (float)side, leaf, leaf * 0.58f);
        paint_draw(&sheet, paint_turned(shape, nf_random_between(&random, 0, NF_PIF)),
                   &(paint_style){.fill = paint_scale(green, 1.15f),
                                  .fill_end = paint_scale(green, 0.85f),
                                  .shadow = {0, 0.08f, 0.03f, 0.4f},
                                  .shadow_offset = {0, leaf / 4},
                                  .shadow_blur = leaf / 3});
    }
    for (uint32_t i = 0; side > MAZE_TILE && i < 16; i++) {
        nf_vec2 at = {nf_random_between(&random, 0, (float)side), nf_random_between(&random, 0, (float)side)};
        for (uint32_t petal = 0; petal < 5; petal++)
            paint_fill(&sheet,
                       paint_disc(at.x + 3.2f * nf_cosf((float)petal * 1.257f),
                                  at.y + 3.2f * nf_sinf((float)petal * 1.257f), 2.4f),
                       nf_color_hex(i % 3 ? 0xFFF3F0 : 0xFF9EC0));
        paint_fill(&sheet, paint_disc(at.x, at.y, 1.7f), nf_color_hex(0xF5C242));
    }
    return sheet;
}

static nf_color shade_gravel(nf_vec2 uv, nf_color below, const void *user) {
    (void)user;
    paint_cell pebble = paint_cells(uv, 56, 56, 4);
    nf_color gravel = paint_scale(nf_color_hex(0xE3CF9F), 0.84f + 0.1f * pebble.shade +
                                                              0.1f * nf_smoothstep(0, 0.25f, pebble.border));
    // Grass holds on where the hedges meet, and the paths wear it away between.
    nf_vec2 from_post = {fabsf(remainderf(uv.x * MAZE_FLOOR_CELLS, 1)),
                         fabsf(remainderf(uv.y * MAZE_FLOOR_CELLS, 1))};
    float worn = nf_vec2_length(from_post) + 0.3f * (paint_fbm(uv, 14, 14, 4, 9) - 0.5f);
    return nf_color_lerp(below, gravel, nf_smoothstep(0.24f, 0.31f, worn));
}

static nf_color shade_ice(nf_vec2 uv, nf_color below, const void *user) {
    (void)below;
    const uint32_t *colors = user;
    paint_cell facet = paint_cells(uv, 5, 4, 2), chip = paint_cells(uv, 13, 11, 7);
    float depth = 0.4f * facet.shade + 0.15f * chip.shade + 0.45f * paint_fbm(uv, 6, 3, 4, 5);
    nf_color ice = nf_color_lerp(nf_color_hex(colors[0]), nf_color_hex(colors[1]),
                                 depth + 0.2f * nf_smoothstep(0.3f, 0, facet.border));
    return nf_color_lerp(ice, paint_grey(1),
                         0.4f * nf_smoothstep(0.025f, 0, facet.border) +
                             0.12f * nf_smoothstep(0.04f, 0, chip.border));
}

static nf_color shade_snow(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    return nf_color_lerp(nf_color_hex(0xCFE4F7), paint_grey(1),
                         nf_smoothstep(0.2f, 0.6f, paint_fbm(uv, 4, 4, 4, 1)));
}

static paint_sheet shaded(uint32_t side, paint_shader *shader, const void *user) {
    paint_sheet sheet = paint_create(side, side, paint_grey(1));
    sheet.wraps = true;
    paint_shade(&sheet, shader, user);
    return sheet;
}

static paint_sheet made_of(paint_material_kind kind, uint32_t side, uint32_t color, int32_t count) {
    return paint_material(&(paint_material_desc){
        .kind = kind, .size = side, .color = nf_color_hex(color), .count = count, .seed = color % 97});
}

paint_sheet paint_floor(maze_world world) {
    if (world == MAZE_DESERT) return made_of(PAINT_SAND, FLOOR_SIDE, 0xD79A5B, 14);
    if (world == MAZE_GLACIER) return shaded(FLOOR_SIDE, shade_ice, (const uint32_t[]){0x3F86BE, 0x7CC0E2});
    if (world == MAZE_NIGHT) return made_of(PAINT_STONE, FLOOR_SIDE, 0x5E6078, 14);
    paint_sheet sheet = made_of(PAINT_GRASS, FLOOR_SIDE, 0x7FAE4C, 0);
    paint_shade(&sheet, shade_gravel, NULL);
    return sheet;
}

paint_sheet paint_land(maze_world world) {
    if (world == MAZE_DESERT) return made_of(PAINT_SAND, LAND_SIDE, 0xE0AA6A, 7);
    if (world == MAZE_GLACIER) return shaded(LAND_SIDE, shade_snow, NULL);
    return made_of(PAINT_GRASS, LAND_SIDE, world == MAZE_NIGHT ? 0x4A7A70 : 0x7FAE4C, 0);
}

// A painted band of suns and diamonds.
static void add_frieze(paint_sheet *sheet) {
    const float top = FACE_SIDE / 6.0f, height = FACE_SIDE / 9.0f, middle = top + height / 2,
                step = FACE_SIDE / 8.0f;
    paint_sheet band = paint_create(FACE_SIDE, FACE_SIDE, (nf_color){0});
    paint_draw(&band, paint_box(-9, top, FACE_SIDE + 18, height, 0),
               &(paint_style){
                   .fill = nf_color_hex(0x1F8A92), .outline = nf_color_hex(0xA8492C), .outline_width = 4});
    for (uint32_t i = 0; i < 8; i++) {
        float x = ((float)i + 0.5f) * step;
        paint_draw(&band,
                   i % 2 ? paint_disc(x, middle, 12)
                         : paint_turned(paint_box(x - 10, middle - 10, 20, 20, 1), NF_PIF / 4),
                   &(paint_style){.fill = nf_color_hex(i % 2 ? 0xF7C948 : 0xF8EBCB), .bevel = 3});
    }
    for (int32_t y = 0; y < FACE_SIDE; y++)
        for (int32_t x = 0; x < FACE_SIDE; x++) {
            nf_color paint = *paint_at(&band, x, y);
            float wear = paint_fbm((nf_vec2){(float)x / FACE_SIDE, (float)y / FACE_SIDE}, 12, 12, 4, 8);
            paint_blend(sheet, x, y,
                        paint_alpha(paint, paint.a * (0.45f + 0.45f * nf_smoothstep(0.3f, 0.5f, wear))));
        }
    paint_free(&band);
}

paint_sheet paint_face(maze_world world) {
    if (world == MAZE_GARDEN) return foliage(FACE_SIDE, 6.5f, 1.1f);
    if (world == MAZE_GLACIER) return shaded(FACE_SIDE, shade_ice, (const uint32_t[]){0x5FB0E0, 0xD2F3FF});
    if (world == MAZE_NIGHT) return made_of(PAINT_BLOCKS, FACE_SIDE, 0x9A94AC, 9);
    paint_sheet sheet = made_of(PAINT_BLOCKS, FACE_SIDE, 0xE8C088, 6);
    add_frieze(&sheet);
    return sheet;
}

// ---- The walls from above ----

typedef struct {
    paint_sheet top;
    nf_color face;
    float rounding, roughness, post; // In pixels. A post is that much wider than its walls.
    bool has_courses;
} wall_style;

static wall_style style_of(maze_world world) {
    switch (world) {
    case MAZE_GARDEN: return (wall_style){foliage(MAZE_TILE, 4, 1.12f), nf_color_hex(0x4F7A62), 12, 5, 0};
    case MAZE_DESERT:
        return (wall_style){
            made_of(PAINT_PLASTER, MAZE_TILE, 0xFBE6BB, 0), nf_color_hex(0xB87A52), 2, 0.8f, 3, true};
    case MAZE_GLACIER:
        return (wall_style){shaded(MAZE_TILE, shade_snow, NULL), nf_color_hex(0x9FE0FA), 11, 4, 1};
    default:
        return (wall_style){
            made_of(PAINT_BLOCKS, MAZE_TILE, 0xB9B2CF, 8), nf_color_hex(0x6F6890), 2, 0.5f, 3, true};
    }
}

// To the outline of the walls that meet at a post, from a place measured from it.
static float outline_distance(const wall_style *style, uint32_t arms, nf_vec2 at) {
    const float half = 14, far = 2 * MAZE_TILE, post = half + style->post;
    paint_shape shape = paint_box(-post, -post, 2 * post, 2 * post, style->rounding);
    float distance = paint_distance(&shape, at);
    for (maze_side side = MAZE_NORTH; side < MAZE_NO_SIDE; side++) {
        nf_vec2 end = nf_vec2_scale(maze_side_vector(side), far);
        shape = paint_box(nf_min(end.x, 0) - half, nf_min(end.y, 0) - half, fabsf(end.x) + 2 * half,
                          fabsf(end.y) + 2 * half, style->rounding);
        if (arms >> side & 1) distance = nf_min(distance, paint_distance(&shape, at));
    }
    return distance +
           2 * style->roughness * (paint_fbm(nf_vec2_scale(at, 1.0f / MAZE_TILE), 9, 9, 2, 6) - 0.5f);
}

static void paint_tile_pixel(paint_sheet *sheet, int32_t x, int32_t y, const wall_style *style) {
    enum { RISE = 11, HEIGHT = 20 }; // The top is drawn this far up the screen, and the face this tall.
    uint32_t arms = (uint32_t)(y / MAZE_TILE_PITCH * MAZE_TILE_COLUMNS + x / MAZE_TILE_PITCH);
    int32_t u = x % MAZE_TILE_PITCH - MAZE_TILE_PITCH / 2,
            v = y % MAZE_TILE_PITCH - MAZE_TILE_PITCH / 2 + RISE;
    nf_vec2 at = {(float)u + 0.5f, (float)v + 0.5f};
    float shadow = outline_distance(style, arms, (nf_vec2){at.x - 9, at.y - HEIGHT - 3});
    paint_blend(sheet, x, y, (nf_color){0.06f, 0.05f, 0.16f, 0.42f * nf_smoothstep(8, -7, shadow)});
    nf_color grain = *paint_at(&style->top, u, v);
    for (int32_t drop = HEIGHT; drop > 0; drop -= 2) {
        float inside = outline_distance(style, arms, (nf_vec2){at.x, at.y - (float)drop});
        bool joint =
            style->has_courses && (drop == HEIGHT / 2 || (u + MAZE_TILE + (drop > HEIGHT / 2) * 16) % 32 < 2);
        float light = (1.05f - 0.35f * (float)drop / HEIGHT) * (joint ? 0.72f : 1);
        nf_color face = {grain.r * style->face.r, grain.g * style->face.g, grain.b * style->face.b,
                         nf_smoothstep(0.7f, -0.7f, inside)};
        paint_blend(sheet, x, y, paint_scale(face, light));
    }
    float inside = outline_distance(style, arms, at);
    float slope = inside - outline_distance(style, arms, (nf_vec2){at.x + 1, at.y + 1});
    float rim = nf_smoothstep(-3 - style->rounding / 2, 0, inside);
    float light = 1 + rim * (0.17f * slope - 0.08f) - 0.25f * nf_smoothstep(-1.5f, 0, inside);
    paint_blend(sheet, x, y, paint_alpha(paint_scale(grain, light), nf_smoothstep(0.7f, -0.7f, inside)));
}

paint_sheet paint_wall_tiles(maze_world world) {
    enum { SIDE = MAZE_TILE_COLUMNS * MAZE_TILE_PITCH };
    wall_style style = style_of(world);
    paint_sheet sheet = paint_create(SIDE, SIDE, (nf_color){0});
    for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++) paint_tile_pixel(&sheet, x, y, &style);
    paint_free(&style.top);
    return sheet;
}
