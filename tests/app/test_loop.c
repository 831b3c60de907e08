// The loop with no window.
#include "support/allocator.h"
#include "support/testing.h"

#include "app/timings.h"

#include <ninefold/app.h>

#include <stdio.h>
#include <string.h>

typedef struct {
    char calls[64];
    uint64_t quit_at, fail_at;
    bool refuse;
} diary;

static void note(const nf_frame *frame, char call) {
    diary *self = frame->user;
    self->calls[strlen(self->calls)] = call;
}

static bool start(const nf_frame *frame, nf_error *err) {
    note(frame, '<');
    return !((diary *)frame->user)->refuse || nf_fail(err, NF_ERR_IO, "refused");
}

static void tick(const nf_frame *frame) {
    const diary *self = frame->user;
    note(frame, 't');
    assert_near(frame->seconds, (double)frame->ticks / 60, 1e-12);
    assert_near(frame->delta, 1.0 / 60, 1e-8);
    if (frame->ticks == self->quit_at) nf_app_quit(frame->app);
    if (frame->ticks == self->fail_at)
        nf_app_fail(frame->app, &(nf_error){.code = NF_ERR_IO, .cause = "failed"});
}

static void draw(const nf_frame *frame) {
    note(frame, 'd');
    assert_near(frame->alpha, 1, 0);
    assert_near(frame->seconds, (double)(frame->index + 1) / 60, 1e-12);
    assert_near(frame->aspect, 2, 0);
}

static void stop(const nf_frame *frame) { note(frame, '>'); }

static const nf_options SMALL = {.size = {16, 8}, .headless = true, .frames = 3};

TEST(callbacks_run_in_order_until_the_end) {
    static const struct {
        diary plan;
        bool no_draw;
        const char *calls, *cause;
    } rows[] = {{.calls = "<tdtdtd>"},
                {.no_draw = true, .calls = "<ttt>"},
                {{.quit_at = 2}, .calls = "<tdtd>"},
                {{.fail_at = 2}, .calls = "<tdt>", .cause = "failed"},
                {{.refuse = true}, .calls = "<>", .cause = "refused"}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        diary self = rows[i].plan;
        nf_app_desc desc = {.title = "",
                            .start = start,
                            .tick = tick,
                            .draw = draw,
                            .stop = stop,
                            .user = &self,
                            .options = SMALL};
        desc.options.no_draw = rows[i].no_draw;
        nf_error err = {0};
        assert_int_equal(nf_app_run(&desc, &err), !rows[i].cause);
        assert_string_equal(err.cause, rows[i].cause ? rows[i].cause : "");
        assert_string_equal(self.calls, rows[i].calls);
    }
}

static void clear_by_frame(const nf_frame *frame) {
    nf_device_begin_pass(frame->device, &(nf_pass_desc){.clear_color = {(float)frame->index / 255, 0, 1, 1}});
}

TEST(the_screenshot_is_the_last_frame) {
    test_path path = scratch_path("last.png");
    nf_app_desc desc = {.draw = clear_by_frame, .options = SMALL, .own_passes = true};
    desc.options.screenshot = path.text;
    nf_error err;
    assert_ok(nf_app_run(&desc, &err), &err);
    nf_image shot = nf_image_load(&(nf_image_desc){.path = path.text}, &err);
    assert_true(shot.width == 16 && shot.height == 8 && shot.pixels[0].r == 2 && shot.pixels[0].b == 255);
    nf_image_free(&shot);

    path = scratch_path("no folder/last.png");
    assert_false(nf_app_run(&desc, &err));
    assert_string_equal(err.file, path.text);
}

static void draw_wrongly(const nf_frame *frame) {
    nf_device_draw(frame->device, &(nf_draw_desc){.vertex_buffer = {7, 7}});
}

TEST(a_bad_draw_ends_the_run_with_its_cause) {
    nf_error err;
    assert_false(nf_app_run(
        &(nf_app_desc){.draw = draw_wrongly, .options = {.size = {8, 8}, .headless = true}}, &err));
    assert_int_equal(err.code, NF_ERR_HANDLE);
}

TEST(a_loop_of_ones_own_keeps_time_and_allocates_nothing) {
    nf_error err;
    nf_app *app =
        nf_app_open(&(nf_app_desc){.options = {.size = {16, 8}, .headless = true, .frames = 60}}, &err);
    assert_ok(app, &err);
    const nf_frame *frame = nf_app_frame(app);
    while (nf_app_poll(app)) {
        if (frame->index == 3) allocator_fail_at(0);
        assert_true(nf_app_begin_frame(app));
        nf_app_end_frame(app);
    }
    assert_int_equal(allocator_count(), 0);
    assert_near(frame->seconds, 1, 1e-12);
    nf_app_stats stats = nf_app_get_stats(app);
    assert_true(stats.frames == 60 && stats.ticks == 60);
    assert_true(0 < stats.draw_ms.median && stats.draw_ms.median <= stats.frame_ms.median);
    assert_ok(nf_app_close(app, &err), &err);
}

TEST(timings_give_the_median_and_the_99th_percentile) {
    static nfi_timings timings;
    assert_near(nfi_timings_summary(&timings).median, 0, 0);
    nfi_timings_add(&timings, 0);
    for (uint32_t i = 2; i < 1000; i++) nfi_timings_add(&timings, i * 0.01);
    nfi_timings_add(&timings, 1e12);
    assert_near(nfi_timings_summary(&timings).median, 5, 5 * 0.002);
    assert_near(nfi_timings_summary(&timings).p99, 9.9, 9.9 * 0.002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(callbacks_run_in_order_until_the_end),
        cmocka_unit_test(the_screenshot_is_the_last_frame),
        cmocka_unit_test(a_bad_draw_ends_the_run_with_its_cause),
        cmocka_unit_test(a_loop_of_ones_own_keeps_time_and_allocates_nothing),
        cmocka_unit_test(timings_give_the_median_and_the_99th_percentile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
