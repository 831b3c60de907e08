// The robot's textures and materials.
#include "robot.h"

#include <paint.h>

enum { RED = 0xe8553a, CREAM = 0xf6ead0, NAVY = 0x1d2b3f, BRASS = 0xe9b44c, TEAL = 0x35d6cf };

static paint_sheet paint_enamel(void) {
    paint_sheet sheet = paint_create(256, 256, nf_color_hex(RED));
    paint_gradient(&sheet, (nf_vec2){0, 0}, nf_color_hex(0xf5694a), (nf_vec2){0, 256},
                   nf_color_hex(0xd5432e));
    paint_draw(
        &sheet, paint_box(34, 34, 188, 188, 22),
        &(paint_style){.fill = {1, 1, 1, 0.04f}, .outline = {0.35f, 0.06f, 0.03f, 0.5f}, .outline_width = 2});
    for (uint32_t i = 0; i < 4; i++)
        paint_draw(&sheet, paint_disc(i & 1 ? 202 : 54, i & 2 ? 202 : 54, 6),
                   &(paint_style){.fill = nf_color_hex(CREAM),
                                  .bevel = 5,
                                  .shadow = {0, 0, 0, 0.4f},
                                  .shadow_offset = {1, 2},
                                  .shadow_blur = 2});
    return sheet;
}

static paint_sheet paint_hose(void) {
    paint_sheet sheet = paint_create(8, 32, nf_color_hex(0x3a4454));
    paint_draw(
        &sheet, paint_box(-20, 3, 48, 26, 0),
        &(paint_style){.fill = nf_color_hex(0xc3ccd9), .fill_end = nf_color_hex(0x76839a), .softness = 3});
    return sheet;
}

static void paint_gauge(paint_sheet *sheet, nf_vec2 at) {
    paint_draw(sheet, paint_disc(at.x, at.y, 47), &(paint_style){.fill = nf_color_hex(BRASS), .bevel = 6});
    paint_fill(sheet, paint_disc(at.x, at.y, 39), nf_color_hex(NAVY));
    for (int32_t mark = -4; mark <= 4; mark++) {
        float x = nf_sinf((float)mark * 0.5f), y = -nf_cosf((float)mark * 0.5f);
        paint_fill(sheet, paint_capsule(at.x + 27 * x, at.y + 27 * y, at.x + 33 * x, at.y + 33 * y, 1.8f),
                   nf_color_hex(mark > 2 ? RED : CREAM));
    }
    paint_fill(sheet, paint_capsule(at.x, at.y, at.x + 19, at.y - 19, 2.4f), nf_color_hex(TEAL));
    paint_draw(sheet, paint_disc(at.x, at.y, 6), &(paint_style){.fill = nf_color_hex(BRASS), .bevel = 4});
}

static paint_sheet paint_panel(void) {
    static const uint32_t lamps[] = {TEAL, BRASS, RED};
    paint_sheet sheet = paint_create(256, 192, nf_color_hex(CREAM));
    paint_gauge(&sheet, (nf_vec2){76, 72});
    paint_draw(&sheet, paint_disc(184, 72, 44), &(paint_style){.fill = nf_color_hex(RED), .bevel = 4});
    paint_text(&sheet, "9", 184, 72, 50, 10, &(paint_style){.fill = nf_color_hex(CREAM)});
    for (uint32_t i = 0; i < NF_COUNT(lamps); i++) {
        paint_draw(&sheet, paint_disc(44 + 32 * (float)i, 150, 11),
                   &(paint_style){.fill = nf_color_hex(lamps[i]),
                                  .bevel = 8,
                                  .outline = nf_color_hex(NAVY),
                                  .outline_width = 2});
        paint_fill(&sheet, paint_capsule(148, 138 + 12 * (float)i, 222, 138 + 12 * (float)i, 3),
                   nf_color_hex(NAVY));
    }
    return sheet;
}

static paint_sheet paint_screen(void) {
    paint_sheet sheet = paint_create(256, 160, nf_color_hex(NAVY));
    paint_gradient(&sheet, (nf_vec2){0, 0}, nf_color_hex(0x27405c), (nf_vec2){0, 160},
                   nf_color_hex(0x0e1624));
    nf_vec2 smile[13];
    for (uint32_t i = 0; i < NF_COUNT(smile); i++) {
        float angle = ((float)i - 6) * 0.14f;
        smile[i] = (nf_vec2){128 + 42 * nf_sinf(angle), 86 + 42 * nf_cosf(angle)};
    }
    paint_draw(
        &sheet, paint_stroke(smile, NF_COUNT(smile), 4.5f),
        &(paint_style){.fill = nf_color_hex(0x9ffff6), .shadow = nf_color_hex(TEAL), .shadow_blur = 8});
    for (uint32_t side = 0; side < 2; side++)
        paint_draw(&sheet, paint_ellipse(128 + 86 * robot_side(side), 108, 17, 9),
                   &(paint_style){.fill = {1, 0.45f, 0.45f, 0.7f}, .softness = 8});
    return sheet;
}

bool robot_add_materials(nf_builder *builder, robot_materials *materials, nf_error *err) {
    const nf_color shine = paint_grey(0.55f);
    const struct {
        uint32_t *index;
        const char *name, *file;
        paint_sheet (*paint)(void);
        nf_material surface;
    } rows[] = {
        {&materials->enamel, "Enamel", "robot_enamel.png", paint_enamel, {.specular = shine, .power = 30}},
        {&materials->hose, "Hose", "robot_hose.png", paint_hose, {.specular = shine, .power = 16}},
        {&materials->panel, "Panel", "robot_panel.png", paint_panel, {.emissive = paint_grey(0.05f)}},
        {&materials->screen,
         "Screen",
         "robot_screen.png",
         paint_screen,
         {.diffuse = paint_grey(0.3f), .emissive = paint_grey(0.75f)}},
        {&materials->cream, "Cream",
         .surface = {nf_color_hex(CREAM), .specular = paint_grey(0.3f), .power = 30}},
        {&materials->brass, "Brass",
         .surface = {nf_color_hex(BRASS), .specular = nf_color_hex(0xfff0c0), .power = 20}},
        {&materials->glow, "Glow", .surface = {paint_grey(0.3f), .emissive = nf_color_hex(0x55e6dc)}},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_image image = {0};
        if (rows[i].paint) {
            paint_sheet sheet = rows[i].paint();
            image = paint_to_image(&sheet, err);
            paint_free(&sheet);
            if (!image.pixels) return false;
        }
        *rows[i].index =
            nf_builder_add_material(builder, &(nf_builder_material){.name = rows[i].name,
                                                                    .surface = rows[i].surface,
                                                                    .texture = rows[i].file,
                                                                    .image = image.pixels ? &image : NULL});
        nf_image_free(&image);
    }
    return true;
}
