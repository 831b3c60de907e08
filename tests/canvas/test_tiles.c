// A field of tiles has no gap, no overlap and no colour from the sheet's other frames, however it is seen.
#include "easel.h"

#include <ninefold/random.h>

enum { WIDTH = 64, HEIGHT = 48 };

typedef struct {
    nf_size frame;
    uint32_t columns, rows, green; // The green frame's number. The others are red.
} layout;

static const layout LAYOUTS[] = {
    {{16, 16}, 3, 3, 4}, {{64, 64}, 4, 4, 5}, {{50, 37}, 3, 3, 4}, {{17, 17}, 5, 3, 14}, {{48, 48}, 3, 1, 0}};

static nf_sheet load_sheet(easel *e, layout of, bool pixel_art, bool checked) {
    nf_error err;
    nf_image art = nf_image_create(of.frame.width * of.columns, of.frame.height * of.rows, &err);
    assert_ok(art.pixels, &err);
    for (uint32_t y = 0; y < art.height; y++)
        for (uint32_t x = 0; x < art.width; x++) {
            bool green = y / of.frame.height * of.columns + x / of.frame.width == of.green;
            nf_rgba own = {0, checked && (x + y) % 2 ? 0 : 255, 0, 255};
            art.pixels[y * art.width + x] = green ? own : (nf_rgba){255, 0, 0, 255};
        }
    nf_sheet sheet = nf_sheet_load(
        e->device, &(nf_sheet_desc){.image = &art, .frame = of.frame, .pixel_art = pixel_art}, &err);
    assert_ok(NF_HANDLE_SET(sheet.texture), &err);
    nf_image_free(&art);
    return sheet;
}

// Half clear, on blue: a gap is too blue, and an overlap not blue enough.
static void draw_field(easel *e, nf_sheet sheet, uint32_t frame, float zoom, nf_random *chance) {
    nf_vec2 pitch = {(float)sheet.frame.width, (float)sheet.frame.height};
    uint32_t turn_step = pitch.x == pitch.y ? 1 : 2;
    easel_begin(e, (nf_canvas_view){.clear_color = {0, 0, 1, 1}});
    nf_vec2 scroll = {nf_random_between(chance, -3, 0), nf_random_between(chance, -3, 0)};
    nf_canvas_set_transform(e->canvas, scroll, zoom);
    for (int row = 0; (float)(row - 1) * pitch.y * zoom < HEIGHT + 3; row++)
        for (int column = 0; (float)(column - 1) * pitch.x * zoom < WIDTH + 3; column++)
            nf_canvas_sprite(
                e->canvas,
                &(nf_sprite){.sheet = sheet,
                             .frame = frame,
                             .position = {(float)column * pitch.x, (float)row * pitch.y},
                             .pivot = {0.5f, 0.5f},
                             .radians = (float)(nf_random_below(chance, 4) * turn_step) * NF_PIF / 2,
                             .flip_x = nf_random_below(chance, 2),
                             .flip_y = nf_random_below(chance, 2),
                             .tint = {1, 1, 1, 0.5f}});
    easel_finish(e);
}

static void check_fields(nf_backend backend) {
    static const float zooms[] = {40,    3.33f, 2,    1.37f, 1.0005f, 1,     0.9996f, 0.7f, 0.5f,
                                  0.49f, 0.45f, 0.3f, 0.25f, 0.2f,    0.13f, 0.07f,   0.03f};
    easel e;
    easel_open(&e, backend, WIDTH, HEIGHT);
    nf_random chance = nf_random_seeded(25);
    for (size_t i = 0; i < 2 * NF_COUNT(LAYOUTS); i++) {
        nf_sheet sheet = load_sheet(&e, LAYOUTS[i / 2], i % 2, false);
        for (size_t trial = 0; trial < 3 * NF_COUNT(zooms); trial++) {
            draw_field(&e, sheet, LAYOUTS[i / 2].green, zooms[trial / 3], &chance);
            for (uint32_t at = 0; at < WIDTH * HEIGHT; at++) {
                nf_rgba got = e.picture.pixels[at];
                if (got.r > 1 || got.b < 125 || got.b > 130)
                    fail_msg("sheet %zu, pixel_art %zu, zoom %g: (%u, %u) is %u %u %u", i / 2, i % 2,
                             zooms[trial / 3], at % WIDTH, at / WIDTH, got.r, got.g, got.b);
            }
        }
    }
    easel_close(&e);
}

TEST(tiles_meet_in_software) { check_fields(NF_BACKEND_SOFTWARE); }
TEST(tiles_meet_on_opengl) { check_fields(NF_BACKEND_OPENGL); }
TEST(tiles_meet_on_direct3d) {
    nf_device *device = nf_device_open(&(nf_device_desc){.backend = NF_BACKEND_D3D9}, NULL);
    if (!device) skip();
    nf_device_close(device);
    check_fields(NF_BACKEND_D3D9);
}

TEST(a_turned_sprite_shows_its_own_frame_alone) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, WIDTH, HEIGHT);
    nf_random chance = nf_random_seeded(26);
    for (size_t i = 0; i < 2 * NF_COUNT(LAYOUTS); i++) {
        nf_sheet sheet = load_sheet(&e, LAYOUTS[i / 2], i % 2, false);
        for (int trial = 0; trial < 100; trial++) {
            nf_vec2 extent = {nf_random_between(&chance, 2, 32), nf_random_between(&chance, 2, 32)};
            easel_begin(&e, (nf_canvas_view){0});
            nf_canvas_sprite(e.canvas, &(nf_sprite){.sheet = sheet,
                                                    .frame = LAYOUTS[i / 2].green,
                                                    .position = {32.5f, 24.5f},
                                                    .extent = nf_given_vec2(extent),
                                                    .pivot = {0.5f, 0.5f},
                                                    .radians = nf_random_between(&chance, -7, 7)});
            easel_finish(&e);
            assert_int_equal(easel_rgb(&e, 32, 24), 0x00FF00);
            for (uint32_t at = 0; at < WIDTH * HEIGHT; at++)
                if (e.picture.pixels[at].r > 2)
                    fail_msg("sheet %zu, %g by %g: red %u", i, extent.x, extent.y, e.picture.pixels[at].r);
        }
    }
    easel_close(&e);
}

TEST(small_tiles_are_still_averaged) {
    static const float zooms[] = {0.45f, 0.3f, 0.2f, 0.11f};
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, WIDTH, HEIGHT);
    nf_random chance = nf_random_seeded(27);
    nf_sheet sheet = load_sheet(&e, LAYOUTS[1], false, true);
    for (size_t i = 0; i < NF_COUNT(zooms); i++) {
        draw_field(&e, sheet, LAYOUTS[1].green, zooms[i], &chance);
        for (uint32_t at = 0; at < WIDTH * HEIGHT; at++) assert_near(e.picture.pixels[at].g, 64, 3);
    }
    easel_close(&e);
}

// A position that has had the camera's taken from it is rounded, and differently from its neighbour's.
TEST(tiles_at_rounded_positions_do_not_part) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 512, 1);
    nf_sheet sheet = load_sheet(&e, LAYOUTS[0], true, false);
    for (int step = -200; step < 200; step++) {
        float camera = 0.503f + (float)step * 2e-7f; // Round the fraction at which an edge changes its pixel.
        easel_begin(&e, (nf_canvas_view){0});
        for (int i = 0; i <= 32; i++)
            nf_canvas_sprite(
                e.canvas, &(nf_sprite){.sheet = sheet, .frame = 4, .position = {16 * (float)i - camera, 0}});
        easel_finish(&e);
        for (uint32_t x = 0; x < 512; x++) assert_int_equal(easel_rgb(&e, x, 0), 0x00FF00);
    }
    easel_close(&e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_meet_in_software),
        cmocka_unit_test(tiles_meet_on_opengl),
        cmocka_unit_test(tiles_meet_on_direct3d),
        cmocka_unit_test(a_turned_sprite_shows_its_own_frame_alone),
        cmocka_unit_test(small_tiles_are_still_averaged),
        cmocka_unit_test(tiles_at_rounded_positions_do_not_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
