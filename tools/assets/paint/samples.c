// Draws every material, shape and letter on one sheet.
#include "paint.h"

#include <stdio.h>

enum { TILE = 256, CELL = 336, COLUMNS = 4, ROWS = 3, LETTERS_HEIGHT = 130 };

// Each is shown past its own edges, where a seam would be.
static void draw_materials(paint_sheet *sheet) {
    for (int32_t kind = 0; kind < PAINT_MATERIAL_COUNT; kind++) {
        paint_sheet tile = paint_material(&(paint_material_desc){(paint_material_kind)kind, TILE});
        for (int32_t y = 0; y < CELL; y++)
            for (int32_t x = 0; x < CELL; x++)
                paint_blend(sheet, kind % COLUMNS * CELL + x, kind / COLUMNS * CELL + y,
                            *paint_at(&tile, x, y));
        paint_free(&tile);
    }
}

static void draw_shapes(paint_sheet *sheet) {
    paint_sheet cell = paint_create(CELL, CELL, nf_color_hex(0x8fb4d9));
    paint_style style = {.fill = nf_color_hex(0xffd24a),
                         .fill_end = nf_color_hex(0xe8702a),
                         .outline = nf_color_hex(0x3a2030),
                         .outline_width = 3,
                         .shadow = {0, 0, 0, 0.4f},
                         .shadow_offset = {4, 6},
                         .shadow_blur = 6,
                         .bevel = 10};
    const nf_vec2 points[] = {{30, 200}, {70, 130}, {110, 200}, {70, 180}};
    const nf_vec2 zigzag[] = {{150, 190}, {190, 140}, {240, 190}, {300, 140}};
    const paint_shape cloud[] = {paint_disc(70, 275, 30), paint_disc(120, 262, 36),
                                 paint_capsule(50, 295, 170, 295, 14)};
    paint_draw(&cell, paint_disc(60, 60, 40), &style);
    paint_draw(&cell, paint_turned(paint_box(130, 30, 80, 60, 12), 0.3f), &style);
    paint_draw(&cell, paint_ellipse(275, 60, 28, 44), &style);
    paint_draw(&cell, paint_polygon(points, NF_COUNT(points), 4), &style);
    paint_draw(&cell, paint_stroke(zigzag, NF_COUNT(zigzag), 10), &style);
    paint_draw_union(&cell, cloud, NF_COUNT(cloud), 12, &style);
    paint_text(&cell, "9", 260, 270, 90, 0, &style);
    paint_stamp(sheet, &cell, (COLUMNS - 1) * CELL, (ROWS - 1) * CELL);
    paint_free(&cell);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: paint_samples FILE.png\n", stderr);
        return 2;
    }
    paint_sheet sheet = paint_create(COLUMNS * CELL, ROWS * CELL + LETTERS_HEIGHT, nf_color_hex(0x20242c));
    draw_materials(&sheet);
    draw_shapes(&sheet);
    const paint_style ink = {.fill = paint_grey(1)};
    paint_text(&sheet, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", COLUMNS * CELL / 2.0f, ROWS * CELL + 35, 44, 0, &ink);
    paint_text(&sheet, "0123456789 -+.:!?/", COLUMNS * CELL / 2.0f, ROWS * CELL + 95, 44, 0, &ink);
    nf_error err;
    bool saved = paint_save(&sheet, argv[1], &err);
    if (!saved) fprintf(stderr, "%s\n", nf_error_describe(&err).text);
    paint_free(&sheet);
    return saved ? 0 : 1;
}
