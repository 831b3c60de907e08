#include "easel.h"
#include "support/allocator.h"

#include <stdlib.h>

static void assert_ink(const easel *e, nf_region want) {
    nf_region got = easel_ink(e);
    if (got.x != want.x || got.y != want.y || got.width != want.width || got.height != want.height)
        fail_msg("ink at %d, %d of %ux%u, not %d, %d of %ux%u", got.x, got.y, got.width, got.height, want.x,
                 want.y, want.width, want.height);
}

TEST(a_circles_pixels_follow_their_distance_from_its_edge) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 64, 64);
    easel_begin(&e, (nf_canvas_view){0});
    nf_canvas_circle(e.canvas, (nf_vec2){31.3f, 32.6f}, 25, WHITE);
    easel_finish(&e);
    for (uint32_t y = 0; y < 64; y++)
        for (uint32_t x = 0; x < 64; x++) {
            float distance = nf_vec2_length((nf_vec2){(float)x + 0.5f - 31.3f, (float)y + 0.5f - 32.6f});
            assert_near(easel_pixel(&e, x, y).r / 255.0, nf_clamp(25.5f - distance, 0, 1), 0.18);
        }
    easel_close(&e);
}

TEST(shapes_cover_their_areas) {
    const double areas[] = {NF_PI * 400,        50 * 30 - (4 - NF_PI) * 100,
                            50 * 6 + NF_PI * 9, 50 * 0.25,
                            2 * NF_PI * 20 * 4, NF_PI * 20 * 4,
                            40 * 30 / 2.0,      40 * 30 / 2.0,
                            50 * 30 - 44 * 24};
    const nf_vec2 center = {32.2f, 31.7f}, clockwise[] = {{10, 10}, {50, 10}, {20, 40}},
                  counter[] = {{10, 10}, {20, 40}, {50, 10}};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 128, 128);
    for (uint32_t i = 0; i < NF_COUNT(areas); i++) {
        easel_begin(&e, (nf_canvas_view){.size = {64, 64}});
        if (i == 0) nf_canvas_circle(e.canvas, center, 20, WHITE);
        if (i == 1)
            nf_canvas_panel(e.canvas,
                            &(nf_panel){.rect = {5.3f, 6.1f, 50, 30}, .color = WHITE, .radius = 10});
        if (i == 2 || i == 3)
            nf_canvas_line(e.canvas, (nf_vec2){10, 10}, (nf_vec2){40, 50}, i == 2 ? 6 : 0.25f, WHITE);
        if (i == 4 || i == 5) nf_canvas_arc(e.canvas, center, 20, 1, 1 + (i == 4 ? 2 : 1) * NF_PIF, 4, WHITE);
        if (i == 6 || i == 7) nf_canvas_polygon(e.canvas, i == 6 ? clockwise : counter, 3, WHITE);
        if (i == 8)
            nf_canvas_panel(e.canvas,
                            &(nf_panel){.rect = {5.3f, 6.1f, 50, 30}, .border = 3, .border_color = WHITE});
        easel_finish(&e);
        if (fabs(easel_area(&e) / 4 / areas[i] - 1) > 0.015)
            fail_msg("shape %u covers %g, not %g", i, easel_area(&e) / 4, areas[i]);
    }
    easel_close(&e);
}

TEST(a_polygon_with_dents_covers_its_area_once) {
    static const nf_vec2 cup[] = {{4, 4}, {20, 4}, {20, 44}, {44, 44}, {44, 4}, {60, 4}, {60, 60}, {4, 60}};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 64, 64);
    for (size_t start = 0; start < 2 * NF_COUNT(cup); start++) {
        nf_vec2 corners[NF_COUNT(cup)];
        for (size_t i = 0; i < NF_COUNT(cup); i++)
            corners[i] = cup[(start / 2 + (start % 2 ? NF_COUNT(cup) - i : i)) % NF_COUNT(cup)];
        easel_begin(&e, (nf_canvas_view){0});
        nf_canvas_polygon(e.canvas, corners, NF_COUNT(cup), (nf_color){1, 0, 0, 0.6f});
        easel_finish(&e);
        assert_near(easel_area(&e), 0.6 * (56 * 56 - 24 * 40), 4);
        assert_int_equal(easel_rgb(&e, 32, 20), 0);
    }
    easel_close(&e);
}

TEST(a_gradient_is_linear) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 64, 64);
    for (uint32_t sideways = 0; sideways < 2; sideways++) {
        easel_begin(&e, (nf_canvas_view){0});
        nf_canvas_panel(
            e.canvas,
            &(nf_panel){
                .rect = {0, 0, 64, 64}, .color = GREEN, .end_color = RED, .sideways = sideways, .radius = 8});
        easel_finish(&e);
        for (uint32_t i = 0; i < 64; i++)
            assert_near(easel_pixel(&e, sideways ? i : 20, sideways ? 20 : i).r, (i + 0.5) / 64 * 255, 2);
    }
    easel_close(&e);
}

TEST(neighbouring_rectangles_neither_part_nor_overlap) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 520, 2);
    easel_begin(&e, (nf_canvas_view){0});
    for (uint32_t i = 0; i < 96; i++)
        nf_canvas_rect(e.canvas, (nf_rect){520 * (float)i / 96, 0, 520.0f / 96, 2},
                       (nf_color){1, 1, 1, 0.5f});
    easel_finish(&e);
    for (uint32_t x = 0; x < 520; x++) assert_near(easel_pixel(&e, x, 0).r, 128, 1);
    easel_close(&e);
}

TEST(a_virtual_size_fits_any_target) {
    static const struct {
        nf_canvas_fit fit;
        nf_region square, all;
    } rows[] = {{NF_FIT_EXPAND, {25, 0, 50, 50}, {0, 0, 100, 50}},
                {NF_FIT_LETTERBOX, {25, 0, 50, 50}, {25, 0, 50, 50}},
                {NF_FIT_WHOLE, {30, 5, 40, 40}, {30, 5, 40, 40}}};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 100, 50);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        easel_begin(&e, (nf_canvas_view){.size = {20, 20}, .fit = rows[i].fit});
        nf_canvas_rect(e.canvas, (nf_rect){0, 0, 20, 20}, RED);
        easel_finish(&e);
        assert_ink(&e, rows[i].square);
        assert_near(nf_canvas_from_pixel(e.canvas, (nf_vec2){50, 25}).x, 10, 1e-5);
        assert_near(nf_canvas_bounds(e.canvas).width * nf_canvas_scale(e.canvas), rows[i].all.width, 1e-4);
        easel_begin(&e, (nf_canvas_view){.size = {20, 20}, .fit = rows[i].fit, .clear_color = RED});
        easel_finish(&e);
        assert_ink(&e, rows[i].all);
    }
    easel_close(&e);
}

TEST(layers_sort_and_then_batch) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 64, 8);
    easel_begin(&e, (nf_canvas_view){0});
    for (uint32_t i = 0; i < 8; i++) {
        nf_canvas_set_layer(e.canvas, 1);
        nf_canvas_circle(e.canvas, (nf_vec2){(float)i * 8 + 4, 4}, 3, RED);
        nf_canvas_set_layer(e.canvas, -(int32_t)i);
        nf_canvas_rect(e.canvas, (nf_rect){(float)i * 8, 0, 8, 8}, GREEN);
    }
    easel_finish(&e);
    assert_int_equal(easel_rgb(&e, 60, 4), 0xFF0000);
    assert_int_equal(easel_rgb(&e, 56, 0), 0x00FF00);
    assert_int_equal(nf_device_get_stats(e.device).batches, 2);
    easel_close(&e);
}

TEST(the_clip_stays_where_it_was_set) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 64, 64);
    easel_begin(&e, (nf_canvas_view){0});
    nf_canvas_set_transform(e.canvas, (nf_vec2){4, 6}, 2);
    nf_canvas_set_clip(e.canvas, &(nf_rect){1, 2, 10, 5});
    nf_canvas_set_transform(e.canvas, (nf_vec2){0}, 1);
    nf_canvas_circle(e.canvas, (nf_vec2){32, 32}, 100, RED);
    nf_canvas_set_clip(e.canvas, &(nf_rect){-50, 0, 10, 10});
    nf_canvas_circle(e.canvas, (nf_vec2){32, 32}, 100, RED);
    easel_finish(&e);
    assert_ink(&e, (nf_region){6, 10, 20, 10});
    easel_close(&e);
}

static nf_sheet four_colors(const easel *e, const nf_color_swap *swap, bool pixel_art) {
    // Two frames: white, and red, green, blue and yellow in reading order.
    static nf_rgba pixels[] = {{255, 255, 255, 255}, {255, 255, 255, 255}, {255, 0, 0, 255},
                               {0, 255, 0, 255},     {255, 255, 255, 255}, {255, 255, 255, 255},
                               {0, 0, 255, 255},     {255, 255, 0, 255}};
    nf_error err;
    nf_sheet sheet = nf_sheet_load(e->device,
                                   &(nf_sheet_desc){.image = &(nf_image){4, 2, pixels},
                                                    .frame = {2, 2},
                                                    .pixel_art = pixel_art,
                                                    .swaps = swap,
                                                    .swap_count = swap != NULL},
                                   &err);
    assert_ok(NF_HANDLE_SET(sheet.texture), &err);
    return sheet;
}

TEST(sprites_flip_turn_and_tint) {
    enum { R = 0xFF0000, G = 0x00FF00, B = 0x0000FF, Y = 0xFFFF00 };
    static const struct {
        nf_sprite sprite;
        bool swap, smooth;
        uint32_t corners[4];
    } rows[] = {{{.frame = 1}, .corners = {R, G, B, Y}},
                {{.frame = 3}, .corners = {R, G, B, Y}},
                {{.frame = 1, .flip_x = true}, .corners = {G, R, Y, B}},
                {{.frame = 1, .flip_y = true}, .corners = {B, Y, R, G}},
                {{.frame = 1, .radians = NF_PIF / 2}, .corners = {B, R, Y, G}},
                {{.frame = 1, .tint = {0, 1, 1, 1}}, .corners = {0, G, B, G}},
                {{.source = {3, 0, 1, 2}}, .corners = {G, G, Y, Y}},
                {{.frame = 1}, .swap = true, .corners = {0x102030, G, B, Y}},
                {{.frame = 0}, .smooth = true, .corners = {0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF}}};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 16, 16);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_sprite sprite = rows[i].sprite;
        sprite.sheet = four_colors(&e, rows[i].swap ? &(nf_color_swap){{255, 0, 0}, {16, 32, 48, 255}} : NULL,
                                   !rows[i].smooth);
        sprite.position = (nf_vec2){8, 8};
        sprite.extent = nf_given_xy(16, 16);
        sprite.pivot = (nf_vec2){0.5f, 0.5f};
        easel_begin(&e, (nf_canvas_view){0});
        nf_canvas_sprite(e.canvas, &sprite);
        easel_finish(&e);
        for (uint32_t corner = 0; corner < 4; corner++) {
            uint32_t got = easel_rgb(&e, corner % 2 * 15, corner / 2 * 15);
            if (got != rows[i].corners[corner]) fail_msg("row %zu, corner %u: %06X", i, corner, got);
        }
    }
    easel_close(&e);
}

TEST(a_sprite_shrinks_to_nothing_and_with_no_extent_has_its_frames) {
    const struct {
        nf_optional_vec2 extent;
        uint32_t pixels;
    } rows[] = {{.pixels = 4}, {nf_given_xy(4, 4), 16}, {nf_given_xy(0, 4), 0}, {nf_given_xy(0, 0), 0}};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 8, 8);
    nf_sheet sheet = four_colors(&e, NULL, true);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        easel_begin(&e, (nf_canvas_view){0});
        nf_canvas_sprite(e.canvas, &(nf_sprite){.sheet = sheet, .extent = rows[i].extent});
        easel_finish(&e);
        uint32_t drawn = 0;
        for (uint32_t at = 0; at < 64; at++) drawn += easel_rgb(&e, at % 8, at / 8) != 0;
        assert_int_equal(drawn, rows[i].pixels);
    }
    easel_close(&e);
}

TEST(black_fades_to_nothing_and_a_tint_left_out_is_white) {
    const nf_color black = {0, 0, 0, 1}, none = {0};
    const struct {
        nf_color tint;
        uint32_t seen;
    } rows[] = {{none, 0xFFFFFF},
                {nf_color_fade(none, 0.5f), 0xFFFFFF},
                {nf_color_lerp(none, none, 0.5f), 0xFFFFFF},
                {nf_color_fade(black, 1), 0},
                {nf_color_fade(black, 0), 0x00FF00},
                {nf_color_lerp(WHITE, none, 1), 0x00FF00},
                {nf_color_lerp(none, black, 0), 0x00FF00},
                {nf_color_nonzero(none), 0x00FF00}};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 2, 2);
    nf_sheet sheet = four_colors(&e, NULL, true);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        easel_begin(&e, (nf_canvas_view){.clear_color = GREEN});
        nf_canvas_sprite(e.canvas, &(nf_sprite){.sheet = sheet, .tint = rows[i].tint});
        easel_finish(&e);
        if (easel_rgb(&e, 1, 1) != rows[i].seen) fail_msg("row %zu: %06X", i, easel_rgb(&e, 1, 1));
    }
    easel_close(&e);
}

TEST(a_zoom_a_width_or_a_text_size_of_zero_draws_nothing) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 32, 32);
    nf_sheet sheet = four_colors(&e, NULL, true);
    const nf_vec2 corners[] = {{4, 4}, {20, 4}, {4, 20}};
    easel_begin(&e, (nf_canvas_view){0});
    nf_canvas_line(e.canvas, corners[1], corners[2], 0, WHITE);
    nf_canvas_arc(e.canvas, corners[0], 8, 0, 3, 0, WHITE);
    nf_canvas_circle(e.canvas, corners[0], 0, WHITE);
    nf_canvas_text(e.canvas, corners[0], &(nf_text_style){.size = nf_nonzero(0), .outline = 2}, "MM");
    nf_canvas_set_transform(e.canvas, (nf_vec2){8, 8}, 0);
    nf_canvas_rect(e.canvas, (nf_rect){0, 0, 9, 9}, WHITE);
    nf_canvas_polygon(e.canvas, corners, 3, WHITE);
    nf_canvas_circle(e.canvas, corners[0], 9, WHITE);
    nf_canvas_sprite(e.canvas, &(nf_sprite){.sheet = sheet});
    nf_canvas_text(e.canvas, corners[0], NULL, "MM");
    assert_true(isfinite(nf_canvas_bounds(e.canvas).width));
    easel_finish(&e);
    assert_near(easel_area(&e), 0, 0);
    easel_close(&e);
}

TEST(a_colour_key_leaves_no_rim_when_stretched) {
    nf_rgba pixels[] = {{255, 0, 255, 255}, {0, 255, 0, 255}};
    nf_error err;
    test_path path = scratch_path("keyed.png");
    assert_ok(nf_image_save(&(nf_image){2, 1, pixels}, path.text, &err), &err);
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 32, 4);
    nf_sheet sheet = nf_sheet_load(
        e.device,
        &(nf_sheet_desc){.file = {.path = path.text, .has_color_key = true, .color_key = pixels[0]}}, &err);
    easel_begin(&e, (nf_canvas_view){.clear_color = GREEN});
    nf_canvas_sprite(e.canvas, &(nf_sprite){.sheet = sheet, .extent = nf_given_xy(32, 4)});
    easel_finish(&e);
    for (uint32_t x = 0; x < 32; x++) assert_int_equal(easel_rgb(&e, x, 1), 0x00FF00);
    assert_false(NF_HANDLE_SET(
        nf_sheet_load(e.device, &(nf_sheet_desc){.file = {path.text}, .frame = {3, 1}}, &err).texture));
    assert_contains(nf_error_describe(&err).text, "keyed.png: a frame of 3x1 does not fit");
    easel_close(&e);
}

static void draw_off_screen_canvas(nf_blend blend) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 8, 8);
    nf_texture target =
        nf_texture_create(e.device, &(nf_texture_desc){.size = {4, 4}, .kind = NF_TEXTURE_TARGET}, NULL);
    easel_begin(&e, (nf_canvas_view){.target = target});
    nf_canvas_rect(e.canvas, nf_canvas_bounds(e.canvas), (nf_color){1, 0, 0, 0.5f});
    assert_true(nf_canvas_end(e.canvas, NULL));
    easel_begin(&e, (nf_canvas_view){.clear_color = GREEN});
    nf_canvas_set_blend(e.canvas, blend);
    nf_canvas_set_opacity(e.canvas, 0.5f);
    nf_canvas_sprite(e.canvas, &(nf_sprite){.sheet = {target}});
    easel_finish(&e);
    assert_near(easel_pixel(&e, 3, 3).r, 255 * 0.25, 2);
    assert_near(easel_pixel(&e, 3, 3).g, 255 * 0.75, 2);
    assert_int_equal(easel_rgb(&e, 4, 4), 0x00FF00);
    easel_close(&e);
}

TEST(an_off_screen_canvas_blends_as_if_drawn_directly) {
    draw_off_screen_canvas(NF_BLEND_ALPHA);
    draw_off_screen_canvas(NF_BLEND_PREMULTIPLIED);
}

TEST(animations_loop_stop_and_bounce) {
    static const uint32_t frames[3][7] = {
        {4, 5, 6, 4, 5, 6, 4}, {4, 5, 6, 6, 6, 6, 6}, {4, 5, 6, 5, 4, 5, 6}};
    for (uint32_t mode = 0; mode < 3; mode++)
        for (uint32_t step = 0; step < 7; step++)
            assert_int_equal(nf_animation_frame((nf_frame_animation){4, 3, 2, mode}, step / 2.0 + 0.1),
                             frames[mode][step]);
    assert_int_equal(nf_animation_frame((nf_frame_animation){4, 3}, -1), 4);
    assert_int_equal(nf_animation_frame((nf_frame_animation){4, 0}, 9), 4);
}

TEST(a_palette_holds_256_colours_and_recolours) {
    nf_rgba pixels[257];
    for (uint32_t i = 0; i < 257; i++) pixels[i] = (nf_rgba){(uint8_t)i, (uint8_t)(i >> 8), 0, 255};
    nf_error err;
    assert_null(nf_palette_image_from(&(nf_image){257, 1, pixels}, &err).indices);
    assert_int_equal(err.code, NF_ERR_LIMIT);
    pixels[256] = pixels[7];
    nf_palette_image indexed = nf_palette_image_from(&(nf_image){257, 1, pixels}, &err);
    indexed.colors[7] = pixels[7] = pixels[256] = (nf_rgba){1, 2, 3, 4};
    nf_image image = nf_palette_image_expand(&indexed, &err);
    assert_memory_equal(image.pixels, pixels, sizeof pixels);
    nf_image_free(&image);
    nf_palette_image_free(&indexed);
}

static void draw_everything(easel *e, nf_sheet sheet) {
    easel_begin(e, (nf_canvas_view){.size = {100, 100}});
    nf_canvas_panel(e->canvas, &(nf_panel){.rect = {5, 5, 90, 60},
                                           .color = GREEN,
                                           .end_color = RED,
                                           .radius = 12,
                                           .border = 2,
                                           .border_color = WHITE});
    nf_canvas_set_layer(e->canvas, 2);
    nf_canvas_print(e->canvas, (nf_vec2){8, 20}, &(nf_text_style){.size = 14, .outline = 1}, "迷宫 Экран %d",
                    7);
    nf_canvas_set_layer(e->canvas, 1);
    nf_canvas_glow(e->canvas, (nf_vec2){70, 70}, 25, WHITE);
    nf_canvas_line(e->canvas, (nf_vec2){3, 97}, (nf_vec2){60, 70}, 3, RED);
    nf_canvas_sprite(
        e->canvas,
        &(nf_sprite){.sheet = sheet, .frame = 1, .position = {10, 68}, .extent = nf_given_xy(20, 20)});
}

TEST(both_back_ends_draw_alike) {
    easel pair[2];
    for (uint32_t i = 0; i < 2; i++) {
        easel_open(&pair[i], i ? NF_BACKEND_OPENGL : NF_BACKEND_SOFTWARE, 160, 160);
        draw_everything(&pair[i], four_colors(&pair[i], NULL, false));
        easel_finish(&pair[i]);
    }
    const uint8_t *a = &pair[0].picture.pixels->r, *b = &pair[1].picture.pixels->r;
    double sum = 0;
    for (uint32_t i = 0; i < 160 * 160 * 4; i++) {
        assert_near(a[i], b[i], 16); // A sixteenth of a pixel, across an edge.
        sum += abs(a[i] - b[i]);
    }
    assert_near(sum / (160 * 160 * 3), 0, 0.5);
    easel_close(&pair[1]);
    easel_close(&pair[0]);
}

TEST(a_steady_frame_allocates_nothing) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 160, 160);
    nf_sheet sheet = four_colors(&e, NULL, false);
    for (uint32_t frame = 0; frame < 3; frame++) {
        allocator_fail_at(0);
        draw_everything(&e, sheet);
        assert_true(nf_canvas_end(e.canvas, NULL) && nf_device_present(e.device, NULL));
    }
    assert_int_equal(allocator_count(), 0);
    easel_close(&e);
}

TEST(any_allocation_may_fail) {
    for (size_t number = 1, made = 1; number <= made; number++) {
        easel e;
        easel_open(&e, NF_BACKEND_SOFTWARE, 40, 40);
        nf_sheet sheet = four_colors(&e, NULL, false);
        allocator_fail_at(number);
        draw_everything(&e, sheet);
        made = allocator_count();
        nf_error err = {NF_OK};
        bool done = nf_canvas_end(e.canvas, &err);
        allocator_fail_at(0);
        done &= nf_device_present(e.device, &err);
        if (number <= made) assert_true(!done && err.code == NF_ERR_MEMORY);
        easel_close(&e);
    }
}

TEST(numbers_that_are_not_finite_draw_nothing) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 16, 16);
    easel_begin(&e, (nf_canvas_view){0});
    nf_vec2 nowhere = {NAN, 4};
    nf_canvas_rect(e.canvas, (nf_rect){NAN, 0, 4, 4}, RED);
    nf_canvas_circle(e.canvas, nowhere, 4, RED);
    nf_canvas_circle(e.canvas, (nf_vec2){4, 4}, NAN, RED);
    nf_canvas_arc(e.canvas, (nf_vec2){4, 4}, 3, NAN, 1, 2, RED);
    nf_canvas_line(e.canvas, nowhere, (nf_vec2){0}, 2, RED);
    nf_canvas_polygon(e.canvas, (nf_vec2[]){nowhere, {0, 9}, {9, 9}}, 3, RED);
    nf_canvas_text(e.canvas, nowhere, NULL, "x");
    easel_finish(&e);
    assert_near(easel_area(&e), 0, 0);
    easel_close(&e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circles_pixels_follow_their_distance_from_its_edge),
        cmocka_unit_test(shapes_cover_their_areas),
        cmocka_unit_test(a_polygon_with_dents_covers_its_area_once),
        cmocka_unit_test(a_gradient_is_linear),
        cmocka_unit_test(neighbouring_rectangles_neither_part_nor_overlap),
        cmocka_unit_test(a_virtual_size_fits_any_target),
        cmocka_unit_test(layers_sort_and_then_batch),
        cmocka_unit_test(the_clip_stays_where_it_was_set),
        cmocka_unit_test(sprites_flip_turn_and_tint),
        cmocka_unit_test(a_sprite_shrinks_to_nothing_and_with_no_extent_has_its_frames),
        cmocka_unit_test(black_fades_to_nothing_and_a_tint_left_out_is_white),
        cmocka_unit_test(a_zoom_a_width_or_a_text_size_of_zero_draws_nothing),
        cmocka_unit_test(a_colour_key_leaves_no_rim_when_stretched),
        cmocka_unit_test(an_off_screen_canvas_blends_as_if_drawn_directly),
        cmocka_unit_test(animations_loop_stop_and_bounce),
        cmocka_unit_test(a_palette_holds_256_colours_and_recolours),
        cmocka_unit_test(both_back_ends_draw_alike),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(numbers_that_are_not_finite_draw_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
