// The whole game with its view, and no window.
#include "outpost.h"
#include "rules/campaign.h"
#include "support/allocator.h"
#include "support/pictures.h"
#include "support/seat.h"

#include <stdlib.h>

static void open_game(seat *s, nf_size size, nf_backend backend, const char *folder) {
    *s = (seat){.frame.device = nf_device_open(&(nf_device_desc){.size = size, .backend = backend}, NULL)};
    if (!s->frame.device) skip();
    seat_open(s, &outpost_game, folder);
    s->frame.delta = OP_TICK;
}

static void close_game(seat *s) {
    seat_close(s);
    nf_device_close(s->frame.device);
    assert_string_equal(s->warnings, "");
}

static void play_frames(seat *s, uint32_t count) {
    for (; count; count--) {
        seat_wait(s, 1);
        seat_draw(s);
    }
}

// From the title.
static void start_level(seat *s, uint32_t number) {
    seat_choose(s, "Campaign", "Enter");
    for (uint32_t i = 1; i < number; i++) seat_choose(s, "Level", "Right");
    seat_choose(s, "Start", "Enter");
    assert_int_equal(nf_shell_screen(s->shell), NF_SCREEN_PLAY);
}

// The first frames fill the caches of letters and grow the lists. The port has water, which is painted anew.
TEST(steady_frames_of_shooting_allocate_nothing) {
    seat s;
    open_game(&s, (nf_size){160, 90}, NF_BACKEND_SOFTWARE, "steady");
    start_level(&s, 3);
    seat_tap(&s, "1");
    seat_hold(&s, NF_KEY_PAGE_DOWN, 10);
    seat_press(&s, NF_MOUSE_LEFT, true);
    play_frames(&s, 90);
    allocator_fail_at(0);
    play_frames(&s, 40);
    assert_int_equal(allocator_count(), 0);
    close_game(&s);
}

TEST(every_page_is_drawn_on_one_pixel) {
    seat s;
    open_game(&s, (nf_size){1, 1}, NF_BACKEND_SOFTWARE, "pixel");
    static const char *const steps[] = {"", "Enter Enter", "Tab", "F1", "Right", "Right", "Right"};
    for (size_t i = 0; i < NF_COUNT(steps); i++) {
        seat_tap(&s, steps[i]);
        play_frames(&s, 2);
    }
    assert_int_equal(nf_shell_screen(s.shell), NF_SCREEN_HELP);
    close_game(&s);
}

static nf_image first_sight(nf_backend backend) {
    seat s;
    open_game(&s, (nf_size){640, 360}, backend, nf_backend_name(backend));
    start_level(&s, 1);
    play_frames(&s, 1);
    nf_image picture = nf_device_read(s.frame.device, (nf_texture){0}, NULL);
    close_game(&s);
    return picture;
}

TEST(opengl_and_software_draw_the_same_picture) {
    nf_image opengl = first_sight(NF_BACKEND_OPENGL), software = first_sight(NF_BACKEND_SOFTWARE);
    assert_pictures_alike("outpost", &software, &opengl, 32);
    nf_image_free(&opengl);
    nf_image_free(&software);
}

TEST(an_asset_that_cannot_be_read_is_named) {
    static const char *const assets[][2] = {
        {"models", "grunt.x"}, {"textures", "courtyard_wall2.png"}, {"levels", "1.txt"}};
    setenv("NINEFOLD_ASSETS", scratch_path("assets").text, 1);
    for (size_t i = 0; i < NF_COUNT(assets); i++) {
        char name[128], *argv[] = {"outpost",  "--headless", "--seed=1",  "--size",  "16x9",
                                   "--frames", "1",          "--backend", "software"};
        snprintf(name, sizeof name, "assets/outpost/%s", assets[i][0]);
        assert_true(nf_folder_make(scratch_path(name).text, NULL));
        snprintf(name, sizeof name, "assets/outpost/%s/%s", assets[i][0], assets[i][1]);
        test_path broken = scratch_file(name, "", 0);
        nf_game_report report;
        nf_error err;
        assert_int_equal(
            nf_game_run(&outpost_game, "outpost", NF_COUNT(argv), argv, (nf_log){0}, &report, &err),
            NF_EXIT_FAILED);
        assert_contains(err.file, assets[i][1]);
        assert_int_equal(remove(broken.text), 0);
    }
    unsetenv("NINEFOLD_ASSETS");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_frames_of_shooting_allocate_nothing),
        cmocka_unit_test(every_page_is_drawn_on_one_pixel),
        cmocka_unit_test(opengl_and_software_draw_the_same_picture),
        cmocka_unit_test(an_asset_that_cannot_be_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
