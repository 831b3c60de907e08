// The loop in a real window, with xdotool at the keyboard and the mouse.
#include "support/desktop.h"

#include <ninefold/app.h>
#include <ninefold/clock.h>

#include <stdio.h>
#include <string.h>

static const nf_rgba ORANGE = {255, 102, 0, 255};

// What the ticks have seen.
typedef struct {
    nf_app *app;
    const nf_frame *frame;
    uint32_t presses[NF_KEY_COUNT], clicks, frames_drawn;
    nf_vec2 motion, wheel;
    char typed[256];
    bool focus_lost;
} session;

// Runs one frame. False once the loop has ended.
static bool run_frame(session *s) {
    if (!nf_app_poll(s->app)) return false;
    while (nf_app_tick(s->app)) {
        const nf_input *input = s->frame->input;
        for (uint32_t key = 0; key < NF_KEY_COUNT; key++) s->presses[key] += input->keys[key].pressed;
        s->clicks += input->mouse_buttons[NF_MOUSE_RIGHT].pressed;
        s->motion = nf_vec2_add(s->motion, input->mouse_motion);
        s->wheel = nf_vec2_add(s->wheel, input->wheel);
        s->focus_lost |= input->focus_lost;
        strncat(s->typed, input->text, sizeof s->typed - strlen(s->typed) - 1);
    }
    s->frames_drawn += nf_app_begin_frame(s->app);
    assert_true(s->frame->alpha >= 0 && s->frame->alpha <= 1);
    nf_app_end_frame(s->app);
    return true;
}

#define run_until(s, condition) wait_until((assert_true(run_frame(s)), (condition)))

static bool fills(const session *s, uint32_t width, uint32_t height) {
    return s->frame->size.width == width && s->frame->size.height == height &&
           desktop_count_pixels(ORANGE, 0) == width * height;
}

static session open_session(nf_backend backend) {
    nf_error err;
    nf_app_desc desc = {.title = "Тест 窓",
                        .options = {.backend = backend, .size = {320, 200}},
                        .clear_color = nf_color_from_rgba(ORANGE)};
    session s = {.app = nf_app_open(&desc, &err)};
    assert_ok(s.app, &err);
    s.frame = nf_app_frame(s.app);
    run_until(&s, desktop_title_has("Тест 窓") && fills(&s, 320, 200));
    return s;
}

static void quit_with(session *s, const char *keys) {
    desktop_send("key %s", keys);
    wait_until(!run_frame(s));
    nf_error err;
    assert_ok(nf_app_close(s->app, &err), &err);
}

TEST(keys_and_the_mouse_reach_the_ticks) {
    session s = open_session(NF_BACKEND_AUTO);
    desktop_send("key q");
    run_until(&s, s.presses[NF_KEY_Q] && !s.frame->input->keys[NF_KEY_Q].down);
    assert_string_equal(s.typed, "");
    nf_window_want_text(s.frame->window, true);
    // No frame runs meanwhile, so each tap is shorter than a tick, and all three fall in the same one.
    desktop_send("key --delay 20 w w w shift+a");
    run_until(&s, s.presses[NF_KEY_A] && strlen(s.typed) == 4);
    assert_int_equal(s.presses[NF_KEY_W], 3);
    assert_string_equal(s.typed, "wwwA");

    desktop_point_at(40, 50);
    run_until(&s, s.frame->input->mouse.x == 40 && s.frame->input->mouse.y == 50);
    desktop_send("click 4 click 4");
    run_until(&s, s.wheel.y == 2);
    // Held, as by a finger: SDL3 counts a click twice if it ends before the window manager has passed it on.
    desktop_send("mousedown 3");
    run_until(&s, s.clicks == 1 && s.frame->input->mouse_buttons[NF_MOUSE_RIGHT].down);
    desktop_send("mouseup 3");
    run_until(&s, !s.frame->input->mouse_buttons[NF_MOUSE_RIGHT].down);

    s.motion = (nf_vec2){0};
    desktop_send("mousemove_relative 7 9");
    run_until(&s, s.motion.x == 7 && s.motion.y == 9);
    nf_window_capture_mouse(s.frame->window, true);
    wait_until((desktop_send("mousemove_relative 100 0"), run_frame(&s), s.motion.x > DESKTOP_WIDTH));
    quit_with(&s, "Escape");
}

static void resize_and_go_full_screen(nf_backend backend) {
    session s = open_session(backend);
    desktop_send("getactivewindow windowsize 401 303");
    run_until(&s, fills(&s, 401, 303));
    desktop_send("key alt+Return");
    run_until(&s, fills(&s, DESKTOP_WIDTH, DESKTOP_HEIGHT));
    assert_true(nf_window_is_fullscreen(s.frame->window));
    desktop_send("key alt+Return");
    run_until(&s, fills(&s, 401, 303));
    nf_error err;
    assert_ok(nf_window_set_mode(s.frame->window, (nf_size){1, 1}, false, &err), &err);
    run_until(&s, s.frame->size.height == 1);

    nf_size modes[4];
    assert_int_equal(nf_window_list_modes(s.frame->window, modes, 4), 1);
    assert_true(modes[0].width == DESKTOP_WIDTH && modes[0].height == DESKTOP_HEIGHT);
    quit_with(&s, "alt+F4");
}

TEST(the_software_picture_follows_the_window) { resize_and_go_full_screen(NF_BACKEND_AUTO); }

TEST(the_opengl_picture_follows_the_window) { resize_and_go_full_screen(NF_BACKEND_OPENGL); }

static double seconds_for(session *s, uint32_t frames) {
    double began = nf_clock_seconds();
    for (uint32_t i = 0; i < frames; i++) run_frame(s);
    return nf_clock_seconds() - began;
}

// A busy machine only makes frames longer, so these lower limits cannot fail by chance.
TEST(the_loop_paces_itself_and_sleeps_while_minimised) {
    session s = open_session(NF_BACKEND_AUTO);
    assert_true(seconds_for(&s, 12) > 10 / nf_window_refresh_rate(s.frame->window));

    skip_on_windows();
    process_result window = process_run(ARGS("xdotool", "getactivewindow"));
    window.out[strcspn(window.out, "\n")] = '\0';
    desktop_send("windowminimize %s", window.out);
    run_until(&s, nf_window_is_minimized(s.frame->window) && s.focus_lost);
    uint32_t drawn = s.frames_drawn;
    wait_until(seconds_for(&s, 4) > 0.35); // Any event cuts a sleep short, so the first tries may be quicker.
    assert_int_equal(s.frames_drawn, drawn);

    desktop_send("windowactivate %s", window.out);
    run_until(&s, fills(&s, 320, 200) && !s.frame->input->unfocused);
    quit_with(&s, "Escape");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_the_mouse_reach_the_ticks),
        cmocka_unit_test(the_software_picture_follows_the_window),
        cmocka_unit_test(the_opengl_picture_follows_the_window),
        cmocka_unit_test(the_loop_paces_itself_and_sleeps_while_minimised),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
