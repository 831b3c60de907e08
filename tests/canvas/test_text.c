#include "easel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static nf_vec2 show(easel *e, nf_vec2 at, nf_text_style style, const char *text) {
    easel_begin(e, (nf_canvas_view){0});
    nf_vec2 size = nf_canvas_text(e->canvas, at, &style, text);
    easel_finish(e);
    return size;
}

TEST(chinese_and_russian_have_glyphs_of_their_own) {
    static const char *const characters[] = {"迷", "宫", "大", "小", "：", "1", "×", "7", "П",
                                             "о",  "л",  "н",  "ы",  "й",  "э", "к", "р", "а"};
    double areas[NF_COUNT(characters)];
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 400, 60);
    for (size_t i = 0; i < NF_COUNT(characters); i++) {
        show(&e, (nf_vec2){4, 4}, (nf_text_style){40}, characters[i]);
        areas[i] = easel_area(&e);
        assert_true(areas[i] > 10);
        // The box of a missing character would have the same ink each time.
        for (size_t before = 0; before < i; before++) assert_true(areas[before] != areas[i]);
    }
    // An ideograph is an em wide; DejaVu Sans's digits are 1303 of 2048, and its × 1716.
    assert_near(show(&e, (nf_vec2){4, 4}, (nf_text_style){40}, "迷宫大小：11×7").x,
                40 * (5 + (3 * 1303 + 1716) / 2048.0), 2);
    show(&e, (nf_vec2){4, 4}, (nf_text_style){40}, "Полный экран");
    assert_true(easel_ink(&e).width > 250);
    assert_int_equal(e.warnings, 0);
    easel_close(&e);
}

TEST(text_is_drawn_at_the_targets_own_resolution) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 300, 90);
    show(&e, (nf_vec2){9, 6}, (nf_text_style){36}, "Sharp 宫");
    nf_image direct = e.picture;
    e.picture = (nf_image){0};
    easel_begin(&e, (nf_canvas_view){.size = {100, 30}});
    nf_canvas_text(e.canvas, (nf_vec2){3, 2}, &(nf_text_style){12}, "Sharp 宫");
    easel_finish(&e);
    assert_memory_equal(direct.pixels, e.picture.pixels, sizeof(nf_rgba) * 300 * 90);
    nf_image_free(&direct);
    easel_close(&e);
}

TEST(alignment_bold_outline_and_fitting) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 400, 400);
    nf_vec2 middle = {200, 200};
    nf_text_style style = {60, .font = "DejaVu Sans", .align = NF_ALIGN_CENTER,
                           .vertical_align = NF_ALIGN_CENTER};
    for (uint32_t size = 60; size < 400;
         size *= 5) { // The larger is past the size at which glyphs are stretched.
        style.size = (float)size;
        show(&e, middle, style, "H");
        nf_region ink = easel_ink(&e);
        assert_near(ink.x + ink.width / 2.0, 200, 1.5);
        assert_near(ink.y + ink.height / 2.0, 200, 2.5);
        assert_near(ink.height, size * 1493 / 2048.0, 2); // The font's capitals.
    }
    style.size = 60;
    show(&e, middle, style, "jÅ宫");
    nf_region plain = easel_ink(&e);
    double plain_area = easel_area(&e);
    style.outline = 3;
    style.outline_color = RED;
    show(&e, middle, style, "jÅ宫");
    assert_near(easel_ink(&e).x, plain.x - 3, 1);
    assert_near(easel_ink(&e).y, plain.y - 3, 1);
    assert_near(easel_ink(&e).width, plain.width + 6, 1);
    show(&e, middle, (nf_text_style){60, .bold = true}, "jÅ宫");
    assert_true(easel_area(&e) > 1.3 * plain_area);
    show(&e, middle, (nf_text_style){30, .align = NF_ALIGN_END, .vertical_align = NF_ALIGN_END}, "HH\nH");
    assert_in_range(easel_ink(&e).x + (int32_t)easel_ink(&e).width, 195, 200);
    assert_in_range(easel_ink(&e).y + (int32_t)easel_ink(&e).height, 188, 200);
    assert_near(show(&e, middle, (nf_text_style){60, .fit_width = 150}, "Far too long").x, 143, 7);
    easel_close(&e);
}

TEST(lines_break_where_a_reader_expects) {
    // In a font whose Latin letters are 12 wide at this size, and ideographs 20.
    static const struct {
        const char *text;
        float room;
        uint32_t lines, widest;
    } rows[] = {{"ab cd ef", 60, 2, 60},      {"ab cd ef", 59, 3, 24}, {"ab   cd", 30, 2, 24},
                {"abcdefg", 36, 3, 36},       {"abc-def", 60, 2, 48},  {"ab\r\n\r\ncde", 0, 3, 36},
                {"\xEF\xBB\xBFxy", 0, 1, 24}, {"ab", 1, 2, 12},        {"", 0, 1, 0},
                {"迷宫大小迷", 60, 2, 60},    {"迷宫大。", 60, 2, 40}, {"迷宫（大", 60, 2, 40}};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 8, 8);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_vec2 size =
            show(&e, (nf_vec2){0},
                 (nf_text_style){20, .font = "DejaVu Sans Mono", .wrap_width = rows[i].room}, rows[i].text);
        if (size.y != 25 * (float)rows[i].lines || size.x != (float)rows[i].widest)
            fail_msg("%s: %g by %g", rows[i].text, size.x, size.y);
    }
    easel_close(&e);
}

TEST(bytes_that_are_not_utf8_show_as_replacements) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 200, 40);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "a\uFFFDz\uFFFD\uFFFD");
    double area = easel_area(&e);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "a\xFFz\xE8\xBF");
    assert_near(easel_area(&e), area, 0);
    easel_close(&e);
}

TEST(text_survives_a_cache_that_overflows) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 200, 200);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "Steady");
    double area = easel_area(&e);
    easel_begin(&e, (nf_canvas_view){0});
    for (uint32_t size = 200; size < 240; size++)
        nf_canvas_text(e.canvas, (nf_vec2){0}, &(nf_text_style){(float)size}, "迷宫\n大小");
    easel_finish(&e);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "Steady");
    assert_near(easel_area(&e), area, 0);
    easel_close(&e);
}

TEST(what_is_missing_is_named_once) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 100, 40);
    show(&e, (nf_vec2){0}, (nf_text_style){.font = "fonts/none.ttf"}, "Still");
    assert_contains(nf_error_describe(&e.warning).text, "fonts/none.ttf: cannot open the font");
    assert_true(easel_area(&e) > 10);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "\U0003FFF0\U0003FFF1");
    assert_contains(e.warning.cause, "U+3FFF0");
    assert_int_equal(e.warnings, 2);
    easel_close(&e);
}

TEST(a_system_with_no_fonts_is_named_once) {
    skip_on_windows();
    easel e;
    const char no_fonts[] = "<fontconfig><cachedir>.</cachedir></fontconfig>";
    setenv("FONTCONFIG_FILE", scratch_file("fonts.conf", no_fonts, strlen(no_fonts)).text, 1);
    easel_open(&e, NF_BACKEND_SOFTWARE, 100, 40);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "Gone");
    unsetenv("FONTCONFIG_FILE");
    assert_contains(e.warning.cause, "no font is installed");
    assert_int_equal(e.warnings, 1);
    easel_close(&e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chinese_and_russian_have_glyphs_of_their_own),
        cmocka_unit_test(text_is_drawn_at_the_targets_own_resolution),
        cmocka_unit_test(alignment_bold_outline_and_fitting),
        cmocka_unit_test(lines_break_where_a_reader_expects),
        cmocka_unit_test(bytes_that_are_not_utf8_show_as_replacements),
        cmocka_unit_test(text_survives_a_cache_that_overflows),
        cmocka_unit_test(what_is_missing_is_named_once),
        cmocka_unit_test(a_system_with_no_fonts_is_named_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
