// Real windows under Weston, at a scale of 2. It runs in a window of the tests' desktop, which gives it a
// keyboard and a mouse.
#include "support/desktop.h"

#include "platform/window_state.h"

#include <ninefold/app.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define watch_for_leaks(on) ((on) ? __lsan_enable() : __lsan_disable())
#else
#define watch_for_leaks(on) ((void)0)
#endif

enum { SCREEN_WIDTH = 1120, SCREEN_HEIGHT = 640, SCALE = 2 };

static const nf_rgba ORANGE = {255, 102, 0, 255}, TEAL = {0, 153, 153, 255};
static process weston;

static process start_weston(const char *backend, const char *socket) {
    static const char settings[] = "[shell]\npanel-position=none\nbackground-color=0xff000000\n"
                                   "startup-animation=none\nclose-animation=none\n";
    test_path config = scratch_file("weston.ini", settings, sizeof settings - 1);
    process started =
        process_start(ARGS("weston", "--backend", backend, "--socket", socket, "--use-pixman", "--width=560",
                           "--height=320", "--scale=2", "--idle-time=0", "--config", config.text));
    // It launches its shell once it listens.
    wait_until(strstr(process_peek(&started).err, "launching") || process_has_ended(&started));
    process_result said = process_peek(&started);
    assert_status(said, 0);
    return started;
}

static int open_desktop(void **fixture) {
    desktop_open(fixture);
    setenv("XDG_RUNTIME_DIR", scratch_path("").text, 1);
    weston = start_weston("x11-backend.so", "screen");
    wait_until(desktop_title_has("Weston"));
    setenv("WAYLAND_DISPLAY", "screen", 1);
    setenv("SDL_VIDEODRIVER", "wayland", 1);
    setenv("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0", 1);
    return 0;
}

static int close_desktop(void **fixture) {
    process_stop(&weston);
    return desktop_close(fixture);
}

static nf_app *open_app(nf_options options) {
    nf_error err;
    watch_for_leaks(false); // Each time that SDL 2.26 starts on Wayland, it loses a display's name and modes.
    nf_app *app = nf_app_open(&(nf_app_desc){.options = options, .own_passes = true}, &err);
    watch_for_leaks(true);
    assert_ok(app, &err);
    return app;
}

static void close_app(nf_app *app) {
    nf_error err;
    assert_ok(nf_app_close(app, &err), &err);
}

static void draw(nf_app *app, nf_rgba color) {
    assert_true(nf_app_poll(app));
    if (nf_app_begin_frame(app))
        nf_device_begin_pass(nf_app_frame(app)->device,
                             &(nf_pass_desc){.clear_color = nf_color_from_rgba(color)});
    nf_app_end_frame(app);
}

// Of exactly this size, and whole but for the pointer, which Weston draws into its picture.
static bool screen_has_block(nf_rgba color, nf_size size) {
    enum { POINTER_PIXELS = 64 * 64 };
    nf_image screen = desktop_capture();
    uint32_t left = UINT32_MAX, top = UINT32_MAX, right = 0, bottom = 0, count = 0;
    for (uint32_t i = 0; i < screen.width * screen.height; i++) {
        if (memcmp(&screen.pixels[i], &color, sizeof color) != 0) continue;
        uint32_t x = i % screen.width, y = i / screen.width;
        left = SDL_min(left, x), right = SDL_max(right, x + 1);
        top = SDL_min(top, y), bottom = y + 1;
        count++;
    }
    nf_image_free(&screen);
    return count + POINTER_PIXELS > size.width * size.height && right - left == size.width &&
           bottom - top == size.height;
}

static bool shows(nf_app *app, nf_rgba color, uint32_t width, uint32_t height) {
    draw(app, color);
    nf_size size = nf_app_frame(app)->size;
    return size.width == width && size.height == height && screen_has_block(color, size);
}

static void set_mode(nf_app *app, nf_size size, bool fullscreen) {
    nf_error err;
    assert_ok(nf_window_set_mode(nf_app_frame(app)->window, size, fullscreen, &err), &err);
}

// Weston puts a new window anywhere that it fits, so these only ever get smaller.
TEST(the_software_picture_follows_the_window_in_pixels) {
    nf_app *app = open_app((nf_options){.backend = NF_BACKEND_SOFTWARE, .size = {320, 200}});
    wait_until(shows(app, ORANGE, 320 * SCALE, 200 * SCALE));
    assert_non_null(nf_app_frame(app)->window->presenter.wayland);
    set_mode(app, (nf_size){600, 360}, false);
    wait_until(shows(app, TEAL, 600, 360));
    set_mode(app, (nf_size){0}, true);
    wait_until(shows(app, ORANGE, SCREEN_WIDTH, SCREEN_HEIGHT));
    nf_size largest;
    assert_int_equal(nf_window_list_modes(nf_app_frame(app)->window, &largest, 1), 1);
    assert_int_equal(largest.width, SCREEN_WIDTH);
    set_mode(app, largest, true);
    wait_until(shows(app, TEAL, SCREEN_WIDTH, SCREEN_HEIGHT));
    set_mode(app, (nf_size){400, 300}, false);
    wait_until(shows(app, TEAL, 400, 300));
    close_app(app);
}

TEST(the_default_window_fits_the_screen) {
    nf_app *app = open_app((nf_options){0});
    wait_until(shows(app, ORANGE, 427 * SCALE, 240 * SCALE)); // 16 by 9, with 80 of the 320 points to spare.
    close_app(app);
}

TEST(a_driver_with_no_surface_shows_a_texture) {
    nf_app *app = open_app((nf_options){.backend = NF_BACKEND_SOFTWARE, .size = {320, 200}});
    nf_window *window = nf_app_frame(app)->window;
    window->presenter = (nfi_presenter){.chosen = true, .renderer = SDL_CreateRenderer(window->sdl, -1, 0)};
    assert_non_null(window->presenter.renderer);
    wait_until(shows(app, TEAL, 320 * SCALE, 200 * SCALE));
    set_mode(app, (nf_size){600, 360}, false);
    wait_until(shows(app, ORANGE, 600, 360));
    close_app(app);
}

static nf_vec2 motion_for(nf_window *window, Sint32 x, Sint32 y) {
    nf_event event;
    while (nf_window_poll(window, &event)) continue;
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = x, .yrel = y}});
    wait_until(nf_window_poll(window, &event) && event.kind == NF_EVENT_MOUSE_MOVE);
    return event.motion;
}

TEST(captured_motion_is_not_scaled) {
    nf_app *app = open_app((nf_options){.backend = NF_BACKEND_SOFTWARE, .size = {320, 200}});
    nf_window *window = nf_app_frame(app)->window;
    wait_until(shows(app, ORANGE, 320 * SCALE, 200 * SCALE));
    nf_vec2 motion = motion_for(window, 3, -5);
    assert_true(motion.x == 3 * SCALE && motion.y == -5 * SCALE);
    nf_window_capture_mouse(window, true);
    motion = motion_for(window, 3, -5);
    assert_true(motion.x == 3 && motion.y == -5);
    close_app(app);
}

TEST(keys_arrive_and_text_only_when_wanted) {
    nf_app *app = open_app((nf_options){.backend = NF_BACKEND_SOFTWARE, .size = {320, 200}});
    const nf_frame *frame = nf_app_frame(app);
    wait_until(shows(app, ORANGE, 320 * SCALE, 200 * SCALE) && SDL_GetKeyboardFocus());
    desktop_send("key w");
    bool released = false;
    while (!released) {
        wait_until((draw(app, ORANGE),
                    frame->input->keys[NF_KEY_W].pressed || frame->input->keys[NF_KEY_W].released));
        assert_string_equal(frame->input->text, "");
        released = frame->input->keys[NF_KEY_W].released;
    }
    nf_window_want_text(frame->window, true);
    desktop_send("key a");
    wait_until((draw(app, ORANGE), frame->input->text[0] == 'a'));
    close_app(app);
}

TEST(a_desktop_with_no_keyboard_or_mouse_is_no_crash) {
    process bare = start_weston("headless-backend.so", "bare");
    setenv("WAYLAND_DISPLAY", "bare", 1);
    SDL_version version;
    SDL_GetVersion(&version);
    nf_error err;
    bool ran = nf_app_run(&(nf_app_desc){.options = {.backend = NF_BACKEND_SOFTWARE, .frames = 10}}, &err);
    process_stop(&bare);
    if (version.minor > 26)
        assert_ok(ran, &err);
    else
        assert_contains(ran ? "" : err.cause, "no keyboard or mouse");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_software_picture_follows_the_window_in_pixels),
        cmocka_unit_test(the_default_window_fits_the_screen),
        cmocka_unit_test(a_driver_with_no_surface_shows_a_texture),
        cmocka_unit_test(captured_motion_is_not_scaled),
        cmocka_unit_test(keys_arrive_and_text_only_when_wanted),
        cmocka_unit_test(a_desktop_with_no_keyboard_or_mouse_is_no_crash),
    };
    return cmocka_run_group_tests(tests, open_desktop, close_desktop);
}
