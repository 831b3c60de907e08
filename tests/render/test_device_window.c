// A device in a real window: the right way up, at the window's size, and beside other devices.
#include "backends.h"
#include "support/desktop.h"

#include <ninefold/window.h>

static const nf_rgba RED = {255, 0, 0, 255}, BLUE = {0, 0, 255, 255};

static nf_backend backend;

static bool is_red(nf_rgba pixel) { return pixel.r == 255 && pixel.b == 0; }

// Red in the top left quarter, over blue, with the other device's frame drawn in the middle of this one.
static bool shows_a_corner(nf_window *window, nf_device *device, nf_device *other, uint32_t width) {
    for (nf_event event; nf_window_poll(window, &event);) continue;
    nf_device_begin_pass(device, &(nf_pass_desc){.clear_color = nf_color_from_rgba(BLUE)});
    nf_size size = nf_device_size(device);
    draw_rectangle(other, make_rectangle(0, 0, 2, 2, 0, BLUE), NULL);
    draw_rectangle(device, make_rectangle(0, 0, (float)size.width / 2, (float)size.height / 2, 0, RED), NULL);
    nf_image unseen = finish_frame(other), drawn = finish_frame(device), shown = desktop_capture();
    assert_pixel("the other device", &unseen, 1, 1, BLUE, 0);
    bool right = drawn.width == width && is_red(drawn.pixels[0]) && isinf(picture_psnr(&drawn, &shown));
    nf_image_free(&unseen);
    nf_image_free(&drawn);
    nf_image_free(&shown);
    return right;
}

TEST(a_window_shows_the_picture_beside_a_device_with_none) {
    nf_error err;
    nf_device *other = open_device(backend, (nf_size){2, 2});
    nf_window *window = nf_window_open(&(nf_window_desc){.title = "Device", .size = {200, 120}}, &err);
    assert_ok(window, &err);
    nf_device *device =
        nf_device_open(&(nf_device_desc){.window = window, .backend = backend, .no_vsync = true}, &err);
    assert_ok(device, &err);
    assert_false(nf_device_resize(device, (nf_size){9, 9}, NULL));
    wait_until(shows_a_corner(window, device, other, 200));
    desktop_send("getactivewindow windowsize 310 170");
    wait_until(shows_a_corner(window, device, other, 310));
    nf_device_close(device);
    nf_window_close(window);
    nf_device_close(other);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_shows_the_picture_beside_a_device_with_none)};
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
