// The room's textures and materials.
#include "room.h"

#include <generator.h>

enum {
    MADDER = 0xa8382c,
    INDIGO = 0x28405e,
    IVORY = 0xf0dfba,
    OCHRE = 0xdfa444,
    TEAL = 0x3f8a86,
    CANVAS = 256
};

static void fill(paint_sheet *sheet, paint_shape shape, uint32_t rgb) {
    paint_fill(sheet, shape, nf_color_hex(rgb));
}

static paint_sheet paint_wood(void) {
    return paint_material(&(paint_material_desc){.kind = PAINT_WOOD, .color = nf_color_hex(0xe6dcd0)});
}

static paint_sheet paint_cloth(void) {
    return paint_material(&(paint_material_desc){PAINT_CLOTH, 128, paint_grey(0.95f)});
}

static paint_sheet paint_boards(void) {
    return paint_material(&(paint_material_desc){PAINT_PLANKS, 512, nf_color_hex(0xf0b068), 12});
}

static paint_sheet paint_brick(void) {
    return paint_material(
        &(paint_material_desc){.kind = PAINT_BRICK, .color = nf_color_hex(0xb8684a), .count = 8});
}

static void paint_sprig(paint_sheet *sheet, float x, float y) {
    const nf_color ink = nf_color_hex(0x98c0a4);
    paint_fill(sheet, paint_capsule(x, y - 14, x, y + 22, 0.8f), ink);
    paint_fill(sheet, paint_ellipse(x, y - 19, 3.5f, 8), nf_color_hex(0xc9bd84));
    for (uint32_t i = 0; i < 6; i++) {
        float side = i & 1 ? 1 : -1, row = (float)(i >> 1);
        paint_fill(
            sheet,
            paint_turned(paint_ellipse(x + side * (7 + row), y - 8 + 11 * row, 2.8f, 7 + row), side * 0.9f),
            ink);
    }
}

static paint_sheet paint_wallpaper(void) {
    paint_sheet sheet = paint_create(128, 128, nf_color_hex(0x70a08c));
    sheet.wraps = true;
    fill(&sheet, paint_box(0, -8, 64, 144, 0), 0x76a692);
    paint_sprig(&sheet, 32, 32);
    paint_sprig(&sheet, 96, 96);
    return sheet;
}

static paint_sheet paint_panel(void) {
    paint_sheet sheet = paint_create(128, 128, paint_grey(0.96f));
    paint_draw(&sheet, paint_box(12, 18, 104, 80, 1),
               &(paint_style){.fill = paint_grey(0.78f), .softness = 1.5f});
    paint_draw(&sheet, paint_box(15, 22, 98, 74, 1), &(paint_style){.fill = paint_grey(0.93f), .bevel = 6});
    return sheet;
}

static void paint_diamond(paint_sheet *sheet, float x, float y, float wide, float high, uint32_t rgb) {
    const nf_vec2 corners[] = {{x - wide, y}, {x, y - high}, {x + wide, y}, {x, y + high}};
    fill(sheet, paint_polygon(corners, NF_COUNT(corners), 0), rgb);
}

static void paint_rosette(paint_sheet *sheet, float x, float y, float radius, uint32_t petals, uint32_t rgb) {
    for (uint32_t i = 0; i < petals; i++) {
        float angle = 2 * NF_PIF * (float)i / (float)petals, out = radius * 0.66f;
        paint_shape petal = paint_ellipse(x + out * nf_sinf(angle), y - out * nf_cosf(angle),
                                          radius * 1.6f / (float)petals, radius * 0.34f);
        fill(sheet, paint_turned(petal, angle), rgb);
    }
}

static nf_color weave(nf_vec2 uv, nf_color below, const void *user) {
    (void)user;
    // In a few steps, which keeps the file small.
    nf_color faded = nf_color_lerp(below, nf_color_hex(IVORY), 0.08f);
    return paint_scale(faded, 1.25f + 0.05f * floorf(4 * paint_noise(uv, 24, 256, 1)));
}

static paint_sheet paint_rug(void) {
    static const struct {
        float inset;
        uint32_t rgb;
    } bands[] = {{6, MADDER}, {14, OCHRE}, {17, INDIGO}, {55, OCHRE}, {58, IVORY}, {64, MADDER}};
    const float width = 640, height = 512, x = width / 2, y = height / 2, border = 36;
    paint_sheet sheet = paint_create((uint32_t)width, (uint32_t)height, nf_color_hex(IVORY));
    for (size_t i = 0; i < NF_COUNT(bands); i++) {
        float in = bands[i].inset;
        fill(&sheet, paint_box(in, in, width - 2 * in, height - 2 * in, 0), bands[i].rgb);
    }
    for (uint32_t row = 0; row <= 11; row++)
        for (uint32_t column = 0; column <= 14; column++) {
            float at_x = nf_lerp(border, width - border, (float)column / 14);
            float at_y = nf_lerp(border, height - border, (float)row / 11);
            bool edge = row % 11 == 0 || column % 14 == 0, odd = (row + column) & 1;
            if (edge && odd) paint_diamond(&sheet, at_x, at_y, 14, 14, TEAL);
            if (edge && !odd) paint_rosette(&sheet, at_x, at_y, 15, 8, IVORY);
            if (!edge && odd) paint_rosette(&sheet, at_x, at_y, 9, 4, OCHRE);
            paint_diamond(&sheet, at_x, at_y, 5, 5, edge ? OCHRE : INDIGO);
        }
    paint_diamond(&sheet, x, y, 214, 166, IVORY);
    paint_diamond(&sheet, x, y, 205, 159, INDIGO);
    paint_rosette(&sheet, x, y, 120, 18, TEAL);
    fill(&sheet, paint_disc(x, y, 84), OCHRE);
    fill(&sheet, paint_disc(x, y, 79), IVORY);
    paint_rosette(&sheet, x, y, 72, 9, MADDER);
    paint_rosette(&sheet, x, y, 30, 9, INDIGO);
    for (uint32_t i = 0; i < 2; i++) paint_rosette(&sheet, x + (i ? 152 : -152), y, 22, 8, OCHRE);
    paint_shade(&sheet, weave, NULL);
    return sheet;
}

// Ridge behind ridge at sunset.
static nf_color shade_hills(nf_vec2 uv, nf_color below, const void *user) {
    (void)user;
    static const uint32_t ridges[] = {0xe89a78, 0xb8707a, 0x6c5a7c, 0x2f4560};
    for (uint32_t i = 0; i < NF_COUNT(ridges); i++) {
        float crest = 0.3f + 0.135f * (float)i + 0.36f * paint_fbm((nf_vec2){uv.x, 0}, 3, 1, 3, i + 2);
        nf_color color =
            nf_color_lerp(nf_color_hex(ridges[i]), nf_color_hex(0xffd0a0), nf_clamp(uv.y - crest, 0, 1));
        below = nf_color_lerp(below, color, nf_smoothstep(crest - 0.003f, crest + 0.003f, uv.y));
    }
    return below;
}

static void paint_hills(paint_sheet *sheet) {
    paint_gradient(sheet, (nf_vec2){0, 0}, nf_color_hex(0x78a8c0), (nf_vec2){0, 110}, nf_color_hex(0xffd890));
    paint_draw(
        sheet, paint_ellipse(170, 84, 19, 26),
        &(paint_style){.fill = nf_color_hex(0xfffae0), .shadow = nf_color_hex(0xfff0b0), .shadow_blur = 16});
    paint_shade(sheet, shade_hills, NULL);
}

static void paint_boat(paint_sheet *sheet) {
    static const nf_vec2 hull[] = {{78, 172}, {178, 168}, {160, 192}, {92, 192}};
    static const nf_vec2 mainsail[] = {{126, 40}, {126, 164}, {72, 164}},
                         jib[] = {{132, 58}, {176, 162}, {132, 162}};
    paint_gradient(sheet, (nf_vec2){0, 0}, nf_color_hex(0x5c9cc8), (nf_vec2){0, 160}, nf_color_hex(0xf8ecd0));
    for (uint32_t i = 0; i < 6; i++)
        paint_draw(sheet, paint_ellipse(CANVAS * paint_hash((int32_t)i, 0, 7), 30 + 14 * (float)i, 34, 7),
                   &(paint_style){.fill = {1, 1, 1, 0.7f}, .softness = 6});
    paint_draw(sheet, paint_box(0, 156, CANVAS, 100, 0),
               &(paint_style){.fill = nf_color_hex(0x4c9cac), .fill_end = nf_color_hex(INDIGO)});
    for (int32_t i = 0; i < 40; i++) {
        float x = CANVAS * paint_hash(i, 1, 7), y = 162 + 2.3f * (float)i;
        paint_fill(sheet, paint_ellipse(x, y, 6 + 0.3f * (float)i, 1), (nf_color){1, 1, 1, 0.4f});
    }
    fill(sheet, paint_capsule(129, 34, 129, 172, 1.2f), 0x4a2e1e);
    fill(sheet, paint_polygon(mainsail, NF_COUNT(mainsail), 0), 0xfffaf0);
    fill(sheet, paint_polygon(jib, NF_COUNT(jib), 0), 0xe8603c);
    fill(sheet, paint_polygon(hull, NF_COUNT(hull), 1), 0x6a2c24);
}

static void paint_nine(paint_sheet *sheet) {
    static const uint32_t inks[] = {MADDER, OCHRE, TEAL, INDIGO};
    for (uint32_t i = 0; i < 9; i++) {
        uint32_t row = i / 3;
        float x = 58 + 70 * (float)(i % 3), y = 58 + 70 * (float)row;
        fill(sheet, paint_box(x - 31, y - 31, 62, 62, i & 1 ? 31 : 4), inks[i % NF_COUNT(inks)]);
        paint_diamond(sheet, x, y, 14, 14, IVORY);
    }
}

static void paint_clock(paint_sheet *sheet) {
    const float middle = CANVAS / 2.0f;
    for (uint32_t hour = 0; hour < 12; hour++) {
        float x = nf_sinf(NF_PIF * (float)hour / 6), y = nf_cosf(NF_PIF * (float)hour / 6);
        fill(sheet, paint_capsule(middle + 90 * x, middle + 90 * y, middle + 108 * x, middle + 108 * y, 4),
             INDIGO);
    }
    fill(sheet, paint_capsule(middle, middle, middle, 44, 5), INDIGO);
    fill(sheet, paint_capsule(middle, middle, 178, 158, 7), INDIGO);
}

static paint_sheet paint_pictures(void) {
    static void (*const painters[])(paint_sheet *) = {[PICTURE_HILLS] = paint_hills,
                                                      [PICTURE_BOAT] = paint_boat,
                                                      [PICTURE_NINE] = paint_nine,
                                                      [PICTURE_CLOCK] = paint_clock};
    paint_sheet sheet = paint_create(2 * CANVAS, 2 * CANVAS, (nf_color){0});
    for (size_t i = 0; i < NF_COUNT(painters); i++) {
        paint_sheet canvas = paint_create(CANVAS, CANVAS, nf_color_hex(0xfaf0da));
        painters[i](&canvas);
        paint_stamp(&sheet, &canvas, i & 1 ? CANVAS : 0, i & 2 ? CANVAS : 0);
        paint_free(&canvas);
    }
    return sheet;
}

// Four designs side by side, in grey for the cover's colour to tint.
static paint_sheet paint_spines(void) {
    paint_sheet sheet = paint_create(128, 128, paint_grey(0.8f));
    for (uint32_t i = 0; i < 4; i++) {
        float x = 32 * (float)i, shift = 3 * (float)i;
        paint_fill(&sheet, paint_box(x + 5, 24 + shift, 22, 30 - shift, 2), paint_grey(i & 1 ? 0.35f : 1));
        for (uint32_t line = 0; line < 2; line++) {
            float y = 37 + shift / 2 + 7 * (float)line;
            paint_fill(&sheet, paint_capsule(x + 10, y, x + 22, y, 1), paint_grey(i & 1 ? 1 : 0.4f));
            paint_fill(&sheet, paint_box(x, line ? 112 - shift : 10, 32, 2 + (float)i, 0),
                       paint_grey(i & 2 ? 0.45f : 1));
        }
    }
    return sheet;
}

static nf_color shade_flame(nf_vec2 uv, nf_color below, const void *user) {
    (void)below, (void)user;
    float up = 1 - uv.y, width = 0.3f * nf_sinf(NF_PIF * nf_powf(up, 0.55f)) + 0.001f;
    float aside = fabsf(uv.x - 0.5f - 0.07f * up * nf_sinf(up * 8)) / width;
    float heat = nf_smoothstep(1, 0, aside) * nf_smoothstep(0, 0.2f, up);
    return paint_alpha(nf_color_lerp(nf_color_hex(0xff6018), nf_color_hex(0xffe8a0), heat * (1 - up)), heat);
}

static paint_sheet paint_flame(void) {
    paint_sheet sheet = paint_create(64, 64, (nf_color){0});
    paint_shade(&sheet, shade_flame, NULL);
    return sheet;
}

static const struct {
    const char *name, *file;
    paint_sheet (*paint)(void);
    nf_material surface;
} MATERIALS[SURFACE_COUNT] = {
    [MATT] = {"Matt"},
    [GLOSS] = {"Gloss", .surface = {.specular = {0.5f, 0.45f, 0.35f, 1}, .power = 18}},
    [GLOWING] = {"Glowing", .surface = {.emissive = {0.75f, 0.6f, 0.36f, 1}}},
    [WOOD] = {"Wood", "wood.png", paint_wood},
    [CLOTH] = {"Cloth", "cloth.png", paint_cloth},
    [BOARDS] = {"Boards", "boards.png", paint_boards},
    [WALLPAPER] = {"Wallpaper", "wallpaper.png", paint_wallpaper},
    [PANEL] = {"Panel", "panel.png", paint_panel},
    [BRICK] = {"Brick", "brick.png", paint_brick},
    [RUG] = {"Rug", "rug.png", paint_rug},
    [PICTURES] = {"Pictures", "pictures.png", paint_pictures},
    [SPINE] = {"Spine", "spines.png", paint_spines},
};

static bool write_texture(const char *folder, const char *file, paint_sheet sheet, nf_error *err) {
    return generator_save_sheet(sheet, generator_path("%s/%s", folder, file), err);
}

bool write_textures(const char *folder, nf_error *err) {
    for (size_t i = 0; i < SURFACE_COUNT; i++)
        if (MATERIALS[i].file && !write_texture(folder, MATERIALS[i].file, MATERIALS[i].paint(), err))
            return false;
    return write_texture(folder, "flame.png", paint_flame(), err);
}

void add_materials(nf_builder *builder, const nf_model_mesh *mesh) {
    bool used[SURFACE_COUNT] = {0};
    for (uint32_t i = 0; i < mesh->subset_count; i++) used[mesh->subsets[i].material] = true;
    for (uint32_t i = 0; i < SURFACE_COUNT; i++)
        nf_builder_add_material(builder, &(nf_builder_material){MATERIALS[i].name, MATERIALS[i].surface,
                                                                used[i] ? MATERIALS[i].file : NULL});
}
