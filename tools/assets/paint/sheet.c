#include "paint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

paint_sheet paint_create(uint32_t width, uint32_t height, nf_color fill) {
    size_t count = (size_t)width * height;
    paint_sheet sheet = {width, height, count ? calloc(count, sizeof(nf_color)) : NULL};
    if (!sheet.pixels) {
        fprintf(stderr, "cannot make a sheet of %u by %u pixels\n", width, height);
        exit(EXIT_FAILURE);
    }
    for (size_t i = 0; i < count; i++) sheet.pixels[i] = fill;
    return sheet;
}

paint_sheet paint_copy(const paint_sheet *sheet) {
    paint_sheet copy = paint_create(sheet->width, sheet->height, (nf_color){0});
    memcpy(copy.pixels, sheet->pixels, sizeof(nf_color) * sheet->width * sheet->height);
    copy.wraps = sheet->wraps;
    return copy;
}

void paint_free(paint_sheet *sheet) {
    free(sheet->pixels);
    *sheet = (paint_sheet){0};
}

static size_t bring_inside(int32_t place, uint32_t side, bool wraps) {
    int32_t count = (int32_t)side;
    if (place >= 0 && place < count) return (size_t)place;
    if (wraps) return (size_t)((place % count + count) % count);
    return place < 0 ? 0 : side - 1;
}

nf_color *paint_at(const paint_sheet *sheet, int32_t x, int32_t y) {
    return &sheet->pixels[bring_inside(y, sheet->height, sheet->wraps) * sheet->width +
                          bring_inside(x, sheet->width, sheet->wraps)];
}

void paint_blend(paint_sheet *sheet, int32_t x, int32_t y, nf_color color) {
    bool inside = (uint32_t)x < sheet->width && (uint32_t)y < sheet->height;
    if (color.a <= 0 || !(inside || sheet->wraps)) return;
    nf_color *below = paint_at(sheet, x, y);
    float alpha = color.a + below->a * (1 - color.a);
    *below = paint_alpha(nf_color_lerp(*below, color, color.a / alpha), alpha);
}

void paint_stamp(paint_sheet *sheet, const paint_sheet *source, int32_t x, int32_t y) {
    for (int32_t row = 0; row < (int32_t)source->height; row++)
        for (int32_t column = 0; column < (int32_t)source->width; column++)
            paint_blend(sheet, x + column, y + row, *paint_at(source, column, row));
}

void paint_shade(paint_sheet *sheet, paint_shader *shader, const void *user) {
    nf_color *pixel = sheet->pixels;
    for (uint32_t y = 0; y < sheet->height; y++) {
        for (uint32_t x = 0; x < sheet->width; x++, pixel++) {
            nf_vec2 uv = {((float)x + 0.5f) / (float)sheet->width, ((float)y + 0.5f) / (float)sheet->height};
            *pixel = shader(uv, *pixel, user);
        }
    }
}

static nf_color most_opaque_neighbour(const paint_sheet *sheet, int32_t x, int32_t y) {
    nf_color best = {0};
    for (int32_t i = 0; i < 9; i++) {
        nf_color neighbour = *paint_at(sheet, x + i % 3 - 1, y + i / 3 - 1);
        if (neighbour.a > best.a) best = neighbour;
    }
    return best;
}

nf_image paint_to_image(const paint_sheet *sheet, nf_error *err) {
    nf_image image = nf_image_create(sheet->width, sheet->height, err);
    nf_rgba *pixel = image.pixels;
    for (int32_t y = 0; pixel && y < (int32_t)sheet->height; y++) {
        for (int32_t x = 0; x < (int32_t)sheet->width; x++) {
            nf_color color = *paint_at(sheet, x, y);
            if (color.a <= 0) color = paint_alpha(most_opaque_neighbour(sheet, x, y), 0);
            *pixel++ = nf_rgba_from_color(color);
        }
    }
    return image;
}

bool paint_save(const paint_sheet *sheet, const char *path, nf_error *err) {
    nf_image image = paint_to_image(sheet, err);
    bool saved = image.pixels && nf_image_save(&image, path, err);
    nf_image_free(&image);
    return saved;
}
