// What real drivers do to the OpenGL back end: slow links, errors and multisampled windows. libepoxy calls
// through pointers, so a test can stand between the back end and the driver.
#include "features.h"
#include "support/desktop.h"

#include <ninefold/window.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <epoxy/gl.h>

static const nf_size SIZE = {SIDE, SIDE + SHOWCASE_HEIGHT};
static const nf_rgba ORANGE = {255, 128, 0, 255};

static PFNGLLINKPROGRAMPROC real_link;
static uint32_t links;

static void GLAPIENTRY count_link(GLuint program) {
    links++;
    real_link(program);
}

TEST(a_cards_programs_are_all_linked_as_the_device_opens) {
    pose_as_card(true);
    nf_device *device = open_device(NF_BACKEND_OPENGL, SIZE);
    pose_as_card(false);
    real_link = epoxy_glLinkProgram;
    epoxy_glLinkProgram = count_link;
    for (size_t i = 0; i < FEATURE_COUNT; i++) {
        const feature *shown = &FEATURES[i];
        if (i % 32 && shown->scene != scene_smoothing && shown->scene != scene_spot_shadow) continue;
        nf_image picture = draw_feature(device, shown);
        nf_image_free(&picture);
    }
    epoxy_glLinkProgram = real_link;
    assert_int_equal(links, 0);
    nf_device_close(device);
}

static void count_warning(void *count, const nf_error *warning) {
    assert_contains(warning->cause, "0x500");
    ++*(uint32_t *)count;
}

TEST(an_error_is_one_warning_and_drawing_goes_on) {
    nf_error err;
    uint32_t warnings = 0;
    nf_device *device = nf_device_open(&(nf_device_desc){.size = SIZE,
                                                         .backend = NF_BACKEND_OPENGL,
                                                         .log = {.warn = count_warning, .user = &warnings}},
                                       &err);
    assert_ok(device, &err);
    for (int frame = 0; frame < 3; frame++) {
        draw_rectangle(device, make_rectangle(0, 0, 8, 8, 0, ORANGE), NULL);
        glEnable(GL_TRIANGLES);
        if (frame == 1) make_texture(device, (nf_texture_desc){.size = {4, 4}, .kind = NF_TEXTURE_TARGET});
        nf_image picture = finish_frame(device);
        assert_pixel("after an error", &picture, 4, 4, ORANGE, 0);
        nf_image_free(&picture);
    }
    assert_int_equal(warnings, 1);
    nf_device_close(device);
}

static GLenum reported;

static GLenum GLAPIENTRY report_for_ever(void) { return reported; }

TEST(a_lost_context_or_no_memory_fails_the_frame) {
    static const struct {
        GLenum error;
        nf_status want;
    } rows[] = {{GL_OUT_OF_MEMORY, NF_ERR_MEMORY}, {GL_CONTEXT_LOST, NF_ERR_DEVICE}};
    nf_device *device = open_device(NF_BACKEND_OPENGL, SIZE);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        PFNGLGETERRORPROC real = epoxy_glGetError;
        reported = rows[i].error;
        epoxy_glGetError = report_for_ever;
        bool presented = nf_device_present(device, &err);
        epoxy_glGetError = real;
        assert_false(presented);
        assert_int_equal(err.code, rows[i].want);
    }
    nf_device_close(device);
}

static bool shows_its_picture(nf_window *window, nf_device *device) {
    for (nf_event event; nf_window_poll(window, &event);) continue;
    draw_rectangle(device, make_rectangle(0, 0, 50, 30, 0, ORANGE), NULL);
    nf_image drawn = finish_frame(device), shown = desktop_capture();
    bool same = isinf(picture_psnr(&drawn, &shown));
    nf_image_free(&drawn);
    nf_image_free(&shown);
    return same;
}

TEST(a_multisampled_window_shows_the_picture) {
    skip_on_windows();
    nf_error err;
    nf_window *window = nf_window_open(&(nf_window_desc){.title = "Samples", .size = {200, 120}}, &err);
    assert_ok(window, &err);
    // As a driver's control panel would.
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, 1);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, 4);
    nf_device *device = nf_device_open(
        &(nf_device_desc){.window = window, .backend = NF_BACKEND_OPENGL, .no_vsync = true}, &err);
    assert_ok(device, &err);
    GLint samples = 0;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glGetIntegerv(GL_SAMPLES, &samples);
    assert_true(samples >= 4);
    wait_until(shows_its_picture(window, device));
    nf_device_close(device);
    nf_window_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cards_programs_are_all_linked_as_the_device_opens),
        cmocka_unit_test(an_error_is_one_warning_and_drawing_goes_on),
        cmocka_unit_test(a_lost_context_or_no_memory_fails_the_frame),
        cmocka_unit_test(a_multisampled_window_shows_the_picture),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
