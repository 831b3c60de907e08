#include "support/testing.h"

#include <paint.h>

static double total_alpha(const paint_sheet *sheet) {
    double sum = 0;
    for (size_t i = 0; i < (size_t)sheet->width * sheet->height; i++) sum += sheet->pixels[i].a;
    return sum;
}

TEST(shapes_cover_their_area) {
    static const nf_vec2 triangle[] = {{10, 10}, {50, 10}, {10, 40}}, line[] = {{10, 30}, {30, 30}, {50, 30}};
    const struct {
        paint_shape shape;
        double area;
    } rows[] = {{paint_disc(32, 32, 20), NF_PI * 400},
                {paint_ellipse(32, 32, 25, 10), NF_PI * 250},
                {paint_turned(paint_box(12, 22, 40, 20, 0), 0.5f), 800},
                {paint_box(12, 22, 40, 20, 5), 800 - (4 - NF_PI) * 25},
                {paint_polygon(triangle, 3, 0), 600},
                {paint_stroke(line, 3, 4), 320 + NF_PI * 16},
                {paint_disc(0, 0, 20), NF_PI * 100}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        paint_sheet sheet = paint_create(64, 64, (nf_color){0});
        paint_fill(&sheet, rows[i].shape, paint_grey(1));
        assert_near(total_alpha(&sheet), rows[i].area, 2);
        paint_free(&sheet);
    }
}

TEST(a_tile_wraps_outlines_and_blur) {
    paint_sheet sheet = paint_create(64, 64, (nf_color){0});
    sheet.wraps = true;
    paint_style style = {.fill = paint_grey(1), .outline = paint_grey(1), .outline_width = 3};
    paint_draw(&sheet, paint_disc(0, 0, 17), &style);
    paint_blur(&sheet, 2);
    assert_near(total_alpha(&sheet), NF_PI * 400, 2);
    assert_near(paint_at(&sheet, 22, 0)->r, 1, 1e-5); // Clear pixels lend no black.
    paint_free(&sheet);
}

TEST(noise_repeats) {
    for (int32_t i = 0; i < 50; i++) {
        nf_vec2 uv = {paint_hash(i, 0, 1), paint_hash(i, 1, 1)}, next = {uv.x + 1, uv.y - 1};
        assert_near(paint_fbm(uv, 3, 5, 4, 7), paint_fbm(next, 3, 5, 4, 7), 1e-4);
        assert_near(paint_cells(uv, 3, 5, 7).border, paint_cells(next, 3, 5, 7).border, 1e-4);
    }
}

// The mean difference between a line of pixels and the one before it.
static float step_at(const paint_sheet *tile, int32_t line, bool is_row) {
    float sum = 0;
    for (int32_t i = 0; i < (int32_t)tile->width; i++) {
        int32_t x = is_row ? i : line, y = is_row ? line : i;
        sum += fabsf(paint_at(tile, x, y)->g - paint_at(tile, x - !is_row, y - is_row)->g);
    }
    return sum / (float)tile->width;
}

TEST(materials_have_no_seam) {
    enum { SIDE = 96 };
    for (paint_material_kind kind = 0; kind < PAINT_MATERIAL_COUNT; kind++) {
        paint_sheet tile = paint_material(&(paint_material_desc){kind, SIDE});
        for (int32_t is_row = 0; is_row < 2; is_row++) {
            float largest = 0;
            for (int32_t line = 1; line < SIDE; line++)
                largest = nf_max(largest, step_at(&tile, line, is_row));
            if (step_at(&tile, 0, is_row) > 1.25f * largest) fail_msg("material %d has a seam", kind);
        }
        paint_free(&tile);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_area), cmocka_unit_test(a_tile_wraps_outlines_and_blur),
        cmocka_unit_test(noise_repeats), cmocka_unit_test(materials_have_no_seam)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
