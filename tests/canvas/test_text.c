#include "block_font.h"
#include "easel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static test_path blocks;

// The system's fonts become those of a scratch folder. Windows cannot be told so.
static void install_fonts(const char *folder) {
    char settings[2 * sizeof(test_path) + 100];
    snprintf(settings, sizeof settings, "<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>",
             scratch_path(folder).text, scratch_path("cache").text);
    setenv("FONTCONFIG_FILE", scratch_file("fonts.conf", settings, strlen(settings)).text, 1);
}

static nf_vec2 show(easel *e, nf_vec2 at, nf_text_style style, const char *text) {
    easel_begin(e, (nf_canvas_view){0});
    nf_vec2 size = nf_canvas_text(e->canvas, at, &style, text);
    easel_finish(e);
    return size;
}

TEST(the_shipped_fonts_need_none_of_the_systems) {
    // The advance of "1", and of "1" in bold, in 2048ths of an em, from the fonts' hmtx tables.
    static const struct {
        const char *font;
        double regular, bold;
    } rows[] = {{NULL, 1303, 1425},
                {"Serif", 1303, 1425},
                {"monospace", 1233, 1233},
                {"DejaVu Sans", 1303, 1425},
                {"DejaVu Sans Mono", 1233, 1233}};
    static const char *const characters[] = {"1", "×", "°", "…", "→", "Å", "Λ", "ύ", "П", "ы", "й", "★"};
    install_fonts("none");
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 200, 200);
    for (size_t row = 0; row < 2 * NF_COUNT(rows); row++) {
        nf_text_style style = {.size = 128, .font = rows[row / 2].font, .bold = row % 2};
        assert_near(show(&e, (nf_vec2){0}, style, "1").x,
                    (style.bold ? rows[row / 2].bold : rows[row / 2].regular) / 16, 1);
        double areas[NF_COUNT(characters)];
        for (size_t i = 0; i < NF_COUNT(characters); i++) {
            show(&e, (nf_vec2){4, 4}, style, characters[i]);
            areas[i] = easel_area(&e);
            assert_true(areas[i] > 100);
            // The box of a missing character would have the same ink each time.
            for (size_t before = 0; before < i; before++) assert_true(areas[before] != areas[i]);
        }
    }
    // DejaVu Serif's "i" is 655 wide, and DejaVu Sans's 569.
    assert_near(show(&e, (nf_vec2){0}, (nf_text_style){.size = 128, .font = "serif"}, "i").x, 655 / 16.0, 1);
    assert_int_equal(e.warnings, 0);
    easel_close(&e);
}

TEST(a_font_file_comes_first_and_the_default_fills_its_gaps) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 400, 60);
    // A block is an em wide; DejaVu Sans's digits are 1303 of 2048, and its × 1716.
    assert_near(
        show(&e, (nf_vec2){4, 4}, (nf_text_style){.size = 40, .font = blocks.text}, "迷宫大Q：11×7").x,
        40 * (5 + (3 * 1303 + 1716) / 2048.0), 2);
    assert_int_equal(e.warnings, 0);
    easel_close(&e);
}

TEST(the_systems_fonts_fill_gaps_and_come_first_only_by_name) {
    skip_on_windows();
    static const struct {
        const char *font, *text;
        double ems;
    } rows[] = {{NULL, "迷", 1},
                {"monospace", "迷", 1},
                {NULL, "Q", 1612 / 2048.0},
                {"Blocks", "Q", 1},
                {"Blocks", "1", 1303 / 2048.0}};
    install_fonts("");
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 100, 100);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_text_style style = {.size = 50, .font = rows[i].font};
        assert_near(show(&e, (nf_vec2){4, 4}, style, rows[i].text).x, 50 * rows[i].ems, 1);
        if (rows[i].ems == 1) assert_near(easel_area(&e), 2500 * BLOCK_FONT_SIDE * BLOCK_FONT_SIDE, 50);
    }
    assert_int_equal(e.warnings, 0);
    easel_close(&e);
}

TEST(text_is_drawn_at_the_targets_own_resolution) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 300, 90);
    show(&e, (nf_vec2){9, 6}, (nf_text_style){.size = 36}, "Sharp Ж");
    nf_image direct = e.picture;
    e.picture = (nf_image){0};
    easel_begin(&e, (nf_canvas_view){.size = {100, 30}});
    nf_canvas_text(e.canvas, (nf_vec2){3, 2}, &(nf_text_style){.size = 12}, "Sharp Ж");
    easel_finish(&e);
    assert_memory_equal(direct.pixels, e.picture.pixels, sizeof(nf_rgba) * 300 * 90);
    nf_image_free(&direct);
    easel_close(&e);
}

TEST(alignment_bold_outline_and_fitting) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 400, 400);
    nf_vec2 middle = {200, 200};
    nf_text_style style = {
        .size = 60, .font = "DejaVu Sans", .align = NF_ALIGN_CENTER, .vertical_align = NF_ALIGN_CENTER};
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
    show(&e, middle, style, "jÅЖ");
    nf_region plain = easel_ink(&e);
    double plain_area = easel_area(&e);
    style.outline = 3;
    style.outline_color = RED;
    show(&e, middle, style, "jÅЖ");
    assert_near(easel_ink(&e).x, plain.x - 3, 1);
    assert_near(easel_ink(&e).y, plain.y - 3, 1);
    assert_near(easel_ink(&e).width, plain.width + 6, 1);
    show(&e, middle, (nf_text_style){.size = 60, .bold = true}, "jÅЖ");
    assert_true(easel_area(&e) > 1.3 * plain_area);
    show(&e, middle, (nf_text_style){.size = 30, .align = NF_ALIGN_END, .vertical_align = NF_ALIGN_END},
         "HH\nH");
    assert_in_range(easel_ink(&e).x + (int32_t)easel_ink(&e).width, 195, 200);
    assert_in_range(easel_ink(&e).y + (int32_t)easel_ink(&e).height, 188, 200);
    assert_near(show(&e, middle, (nf_text_style){60, .fit_width = 150}, "Far too long").x, 143, 7);
    easel_close(&e);
}

TEST(lines_break_where_a_reader_expects) {
    // In fonts whose Latin letters are 12 wide at this size, and ideographs 20.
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
        const char *font = strstr(rows[i].text, "迷") ? blocks.text : "monospace";
        nf_vec2 size =
            show(&e, (nf_vec2){0}, (nf_text_style){.size = 20, .font = font, .wrap_width = rows[i].room},
                 rows[i].text);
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
        nf_canvas_text(e.canvas, (nf_vec2){0}, &(nf_text_style){.size = (float)size, .font = blocks.text},
                       "迷宫\n大小");
    easel_finish(&e);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "Steady");
    assert_near(easel_area(&e), area, 0);
    easel_close(&e);
}

TEST(a_missing_font_file_is_named_once) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 100, 40);
    show(&e, (nf_vec2){0}, (nf_text_style){.font = "fonts/none.ttf"}, "Still");
    assert_contains(nf_error_describe(&e.warning).text, "fonts/none.ttf: cannot open the font");
    assert_true(easel_area(&e) > 10);
    assert_int_equal(e.warnings, 1);
    easel_close(&e);
}

TEST(a_character_that_no_font_has_is_a_box_and_is_named_once) {
    skip_on_windows();
    install_fonts("none");
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 100, 40);
    show(&e, (nf_vec2){0}, (nf_text_style){.font = "Arial"}, "Here");
    assert_true(easel_area(&e) > 10);
    assert_int_equal(e.warnings, 0);
    show(&e, (nf_vec2){0}, (nf_text_style){0}, "迷宫");
    assert_true(easel_area(&e) > 10);
    assert_contains(e.warning.cause, "no installed font has the character U+8FF7");
    assert_int_equal(e.warnings, 1);
    easel_close(&e);
}

int main(void) {
    blocks = block_font_write();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_fonts_need_none_of_the_systems),
        cmocka_unit_test(a_font_file_comes_first_and_the_default_fills_its_gaps),
        cmocka_unit_test(the_systems_fonts_fill_gaps_and_come_first_only_by_name),
        cmocka_unit_test(text_is_drawn_at_the_targets_own_resolution),
        cmocka_unit_test(alignment_bold_outline_and_fitting),
        cmocka_unit_test(lines_break_where_a_reader_expects),
        cmocka_unit_test(bytes_that_are_not_utf8_show_as_replacements),
        cmocka_unit_test(text_survives_a_cache_that_overflows),
        cmocka_unit_test(a_missing_font_file_is_named_once),
        cmocka_unit_test(a_character_that_no_font_has_is_a_box_and_is_named_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
