#include "sheets.h"

#include <generator.h>

nf_color sheet_sample(const paint_sheet *sheet, nf_vec2 uv) {
    float x = nf_clamp(uv.x, 0, 1) * (float)(sheet->width - 1);
    float y = nf_clamp(uv.y, 0, 1) * (float)(sheet->height - 1);
    int32_t left = (int32_t)x, top = (int32_t)y;
    nf_color rows[2];
    for (int32_t i = 0; i < 2; i++)
        rows[i] = nf_color_lerp(*paint_at(sheet, left, top + i), *paint_at(sheet, left + 1, top + i),
                                x - (float)left);
    return nf_color_lerp(rows[0], rows[1], y - (float)top);
}

static float level(float value) {
    enum { STEPS = 51 };
    return floorf(value * STEPS + 0.5f) / STEPS;
}

// Red and blue are rounded as differences from green, so that greys do not break into tints.
void sheet_posterize(paint_sheet *sheet) {
    for (nf_color *c = sheet->pixels; c < sheet->pixels + sheet->width * sheet->height; c++)
        *c =
            (nf_color){level(c->g) + level(c->r - c->g), level(c->g), level(c->g) + level(c->b - c->g), c->a};
}

bool sheet_finish(paint_sheet sheet, const char *folder, const char *name, nf_error *err) {
    sheet_posterize(&sheet);
    return generator_save_sheet(sheet, generator_path("%s/%s.png", folder, name), err);
}
