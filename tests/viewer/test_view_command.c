// `ninefold view` in a real window.
#include "fixtures.h"
#include "support/desktop.h"

#include <string.h>

static size_t reds(void) { return desktop_count_pixels((nf_rgba){255, 0, 0}, 8); }

static size_t greens(void) { return desktop_count_pixels((nf_rgba){0, 255, 0}, 8); }

// Whether the square covers this share of the window, give or take a tenth.
static bool covers(size_t pixels, double share) {
    nf_region window = desktop_window();
    double want = share * window.width * window.height;
    return (double)pixels >= want * 0.9 && (double)pixels <= want * 1.1;
}

// From 5 away through a 60 degree lens, a square 2 across covers (1 / (5 tan 30))^2 of a square window.
static const double SHARE = 0.12;

static process show_square(const char *path) {
    process viewer =
        desktop_launch(ARGS(NF_PROGRAM, "view", path, "--backend", "software", "--size", "400x400", "--json",
                            "--eye", "0,0,-5", "--at", "0,0,0", "--time", "0", "--tick-rate", "10"),
                       "square.x");
    wait_until(covers(reds(), SHARE));
    return viewer;
}

static process_result quit(process *viewer) {
    desktop_send("key Escape");
    process_result result = process_finish(viewer);
    assert_status(result, 0);
    return result;
}

TEST(keys_the_mouse_and_a_resize_change_the_picture) {
    process viewer = show_square(write_square("square.x", 1, "1;0;0").text);
    desktop_send("key 1");
    wait_until(reds() < 1000);
    desktop_send("key 1 h getactivewindow windowsize 500 500");
    wait_until(desktop_window().width == 500 && covers(reds(), SHARE));

    desktop_point_at(250, 400);
    desktop_send("click 4 click 4 click 4");
    wait_until((double)reds() > 1.5 * SHARE * 500 * 500);
    desktop_send("click 5 click 5 click 5");
    wait_until(covers(reds(), SHARE));

    // Dragging goes on until the square shows its back, which is culled.
    desktop_send("mousedown 1");
    wait_until((desktop_send("mousemove_relative 8 0"), reds() == 0));
    desktop_send("mouseup 1 key f");
    wait_until((double)reds() > 2 * SHARE * 500 * 500);
    assert_contains(quit(&viewer).out, "\"backend\":\"software\",\"entities\":1,\"drawn\":1");
}

static bool is_red_at(uint32_t x, uint32_t y) {
    nf_image picture = desktop_capture();
    bool red = x < picture.width && y < picture.height && picture.pixels[y * picture.width + x].r > 240;
    nf_image_free(&picture);
    return red;
}

TEST(the_timeline_scrubs_and_the_arrows_change_clip) {
    process viewer = show_square(write_square("square.x", 1, "1;0;0").text);
    assert_false(is_red_at(350, 200));
    desktop_point_at(262, 384);
    desktop_send("click 1");
    wait_until(is_red_at(350, 200) && !is_red_at(200, 200));
    desktop_send("key Up");
    wait_until(is_red_at(200, 200));
    desktop_send("key Down space");
    wait_until(is_red_at(350, 200));
    quit(&viewer);
}

TEST(a_file_that_fails_to_reload_leaves_the_last_on_show) {
    process viewer = show_square(write_square("square.x", 1, "1;0;0").text);
    scratch_file("square.x", "xof 0303txt 0032\nMesh {", 23);
    desktop_send("key F5");
    wait_until(strstr(process_peek(&viewer).err, "square.x:2: "));
    assert_true(covers(reds(), SHARE));
    write_square("square.x", 1, "0;1;0");
    desktop_send("key F5");
    wait_until(greens() > 0 && reds() == 0);
    quit(&viewer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_the_mouse_and_a_resize_change_the_picture),
        cmocka_unit_test(the_timeline_scrubs_and_the_arrows_change_clip),
        cmocka_unit_test(a_file_that_fails_to_reload_leaves_the_last_on_show),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
