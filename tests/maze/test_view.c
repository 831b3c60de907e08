// What is drawn, and that drawing it takes no memory.
#include "support/allocator.h"
#include "support/pictures.h"
#include "support/seat.h"

#include "game.h"
#include "maze.h"
#include "render/device/device_state.h"

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 200 };

static const maze_data *data_of(const seat *s) { return nf_shell_game(s->shell)->data; }

static void open_device(seat *s, nf_backend backend) {
    *s = (seat){.frame.device =
                    nf_device_open(&(nf_device_desc){.size = {WIDTH, HEIGHT}, .backend = backend}, NULL)};
}

// Starts a maze of the menu's making, with these members in its stored settings.
static void begin(seat *s, const char *settings) {
    static uint32_t count;
    char folder[32], name[64], text[256];
    snprintf(folder, sizeof folder, "view-%u", count++);
    snprintf(name, sizeof name, "%s/maze", folder);
    assert_true(nf_folder_make(scratch_path(name).text, NULL));
    snprintf(name, sizeof name, "%s/maze/settings.json", folder);
    scratch_file(name, text,
                 (size_t)snprintf(text, sizeof text, "{\"version\": 1, \"settings\": {%s}}", settings));
    seat_open(s, &maze_game, folder);
    s->frame.size = (nf_size){WIDTH, HEIGHT};
    s->frame.delta = 1; // All that eases arrives at once.
    seat_choose(s, "Make a maze", "Enter Enter");
}

static void end(seat *s) {
    seat_close(s);
    nf_device_close(s->frame.device);
}

static nf_image picture(seat *s) {
    seat_draw(s);
    return nf_device_read(s->frame.device, (nf_texture){0}, NULL);
}

// How many pixels of a region are near a colour.
static uint32_t count_in(seat *s, nf_region region, uint32_t rgb) {
    nf_rgba want = nf_rgba_from_color(nf_color_hex(rgb));
    nf_image image = picture(s);
    uint32_t count = 0;
    for (uint32_t i = 0; i < region.width * region.height; i++) {
        nf_rgba got = image.pixels[((uint32_t)region.y + i / region.width) * image.width +
                                   (uint32_t)region.x + i % region.width];
        count += abs(got.r - want.r) < 28 && abs(got.g - want.g) < 28 && abs(got.b - want.b) < 28;
    }
    nf_image_free(&image);
    return count;
}

static const nf_region ALL = {0, 0, WIDTH, HEIGHT};

TEST(a_maze_is_fitted_with_red_in_opposite_corners_and_its_solution_on_request) {
    static const char *const sizes[] = {"\"width\": 8, \"height\": 4", "\"width\": 120, \"height\": 60"};
    for (size_t i = 0; i < NF_COUNT(sizes); i++) {
        seat s;
        open_device(&s, NF_BACKEND_SOFTWARE);
        begin(&s, sizes[i]);
        assert_true(count_in(&s, (nf_region){0, 0, 70, 80}, MAZE_RED) > 3);
        assert_true(count_in(&s, (nf_region){WIDTH - 70, HEIGHT - 80, 70, 80}, MAZE_RED) > 3);
        assert_int_equal(count_in(&s, (nf_region){80, 0, WIDTH - 160, HEIGHT}, MAZE_RED), 0);
        assert_int_equal(count_in(&s, ALL, MAZE_BLUE), 0);
        seat_tap(&s, "F3");
        assert_true(count_in(&s, ALL, MAZE_BLUE) > 100);
        seat_tap(&s, "M"); // Close up, the exit has scrolled away.
        assert_int_equal(count_in(&s, (nf_region){WIDTH / 2, 0, WIDTH / 2, HEIGHT}, MAZE_RED), 0);
        end(&s);
    }
}

TEST(a_click_lands_on_the_cell_under_the_mouse) {
    seat s;
    open_device(&s, NF_BACKEND_SOFTWARE);
    begin(&s, "\"width\": 5, \"height\": 1");
    seat_draw(&s);
    seat_point(&s, (nf_vec2){WIDTH * 0.68f, HEIGHT * 0.53f});
    seat_press(&s, NF_MOUSE_LEFT, true);
    seat_press(&s, NF_MOUSE_LEFT, false);
    seat_wait(&s, 60);
    assert_int_equal(data_of(&s)->round.runner.cell, 3);
    assert_true(count_in(&s, ALL, MAZE_LOOKS[MAZE_GARDEN].trail + 0x1414) > 200);
    end(&s);
}

TEST(steady_frames_allocate_nothing) {
    static const struct {
        const char *settings, *keys;
    } rows[] = {{"\"width\": 12, \"height\": 6, \"fog\": \"on\"", "P H"},
                {"\"width\": 120, \"height\": 60", "F3"},
                {"\"carving\": \"on\", \"algorithm\": \"prim\"", ""},
                {"\"view\": \"first-person\"", "H M"},
                {"\"view\": \"first-person\", \"world\": \"night\"", "F3"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        seat s;
        open_device(&s, NF_BACKEND_SOFTWARE);
        begin(&s, rows[i].settings);
        seat_tap(&s, rows[i].keys);
        for (uint32_t frame = 0; frame < 20; frame++) {
            if (frame == 10) allocator_fail_at(0);
            seat_hold(&s, frame % 4 < 2 ? NF_KEY_DOWN : NF_KEY_UP, 6);
            seat_draw(&s);
        }
        assert_int_equal(allocator_count(), 0);
        end(&s);
    }
}

static void assert_alike(nf_image got, nf_image want, double least_db) {

    assert_pictures_alike("maze", &got, &want, least_db);
    nf_image_free(&got);
    nf_image_free(&want);
}

static nf_image picture_on(nf_backend backend, bool is_plain, const char *settings) {
    seat s;
    open_device(&s, backend);
    if (!s.frame.device) skip();
    nf_device_caps *caps = &s.frame.device->renderer->caps;
    if (is_plain) caps->shadow_maps = caps->pixel_lighting = caps->edge_smoothing = false;
    begin(&s, settings);
    nf_image image = picture(&s);
    end(&s);
    return image;
}

static const char *const SCENES[] = {"\"view\": \"first-person\", \"world\": \"desert\"",
                                     "\"view\": \"first-person\", \"world\": \"night\"",
                                     "\"world\": \"glacier\""};

TEST(a_device_without_shadows_or_pixel_lighting_draws_nearly_the_same) {
    for (size_t i = 0; i < 2; i++)
        assert_alike(picture_on(NF_BACKEND_SOFTWARE, true, SCENES[i]),
                     picture_on(NF_BACKEND_SOFTWARE, false, SCENES[i]), 22);
}

TEST(opengl_draws_the_same) {
    for (size_t i = 0; i < NF_COUNT(SCENES); i++) {
        nf_image opengl = picture_on(NF_BACKEND_OPENGL, false, SCENES[i]);
        assert_alike(opengl, picture_on(NF_BACKEND_SOFTWARE, false, SCENES[i]), 32);
    }
}

TEST(one_pixel_is_enough) {
    seat s;
    open_device(&s, NF_BACKEND_SOFTWARE);
    begin(&s, "");
    static const nf_size sizes[] = {{1, 1}, {1, 300}, {300, 1}};
    for (uint32_t i = 0; i < 2 * NF_COUNT(sizes); i++) {
        s.frame.size = sizes[i / 2];
        assert_true(nf_device_resize(s.frame.device, s.frame.size, NULL));
        seat_tap(&s, "Tab");
        seat_draw(&s);
    }
    assert_int_equal(nf_shell_screen(s.shell), NF_SCREEN_PLAY);
    end(&s);
}

TEST(a_damaged_asset_is_named) {
    assert_true(nf_folder_make(scratch_path("assets/maze").text, NULL));
    scratch_file("assets/maze/sprites.png", "", 0);
    setenv("NINEFOLD_ASSETS", scratch_path("assets").text, 1);
    seat s;
    open_device(&s, NF_BACKEND_SOFTWARE);
    s.frame.options = &s.options;
    nf_error err;
    assert_null(nf_shell_open(&(nf_shell_desc){&maze_game, .preview = true}, &s.frame, &err));
    unsetenv("NINEFOLD_ASSETS");
    assert_contains(err.file, "sprites.png");
    nf_device_close(s.frame.device);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_is_fitted_with_red_in_opposite_corners_and_its_solution_on_request),
        cmocka_unit_test(a_click_lands_on_the_cell_under_the_mouse),
        cmocka_unit_test(steady_frames_allocate_nothing),
        cmocka_unit_test(a_device_without_shadows_or_pixel_lighting_draws_nearly_the_same),
        cmocka_unit_test(opengl_draws_the_same),
        cmocka_unit_test(one_pixel_is_enough),
        cmocka_unit_test(a_damaged_asset_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
