// What the loop does for a program's shaders, with no code of the program's.
#include "support/testing.h"

#include <ninefold/app.h>

#include <string.h>

enum { WIDTH = 320, HEIGHT = 200 };

typedef struct {
    nf_app *app;
    nf_device *device;
    nf_shader shader;
    uint32_t warnings;
    nf_error warning;
} program;

static void note_warning(void *user, const nf_error *warning) {
    program *p = user;
    p->warnings++;
    p->warning = *warning;
}

static test_path save(const char *text) { return scratch_file("glow.glsl", text, strlen(text)); }

static void open_program(program *p, const char *source) {
    nf_error err;
    p->app = nf_app_open(
        &(nf_app_desc){.options = {.headless = true, .backend = NF_BACKEND_SOFTWARE, .size = {WIDTH, HEIGHT}},
                       .log = {note_warning, p}},
        &err);
    assert_ok(p->app, &err);
    p->device = nf_app_frame(p->app)->device;
    p->shader = nf_shader_load(p->device, save(source).text, &err);
    assert_ok(NF_HANDLE_SET(p->shader), &err);
}

// The program leaves a viewport and a scissor set, which must not hide a mistake.
static nf_image run_frame(program *p) {
    assert_true(nf_app_poll(p->app) && nf_app_begin_frame(p->app));
    nf_device_draw_picture(p->device, &(nf_picture_desc){.shader = p->shader});
    nf_device_set_viewport(p->device, &(nf_viewport){.width = 9, .height = 9});
    nf_device_set_scissor(p->device, &(nf_region){0, 0, 4, 4});
    nf_app_end_frame(p->app);
    return nf_device_read(p->device, (nf_texture){0}, NULL);
}

static void check_frame(program *p, uint32_t top, uint32_t bottom) {
    nf_image picture = run_frame(p);
    nf_rgba first = picture.pixels[0], last = picture.pixels[WIDTH * HEIGHT - 1];
    nf_image_free(&picture);
    assert_int_equal(first.r << 16 | first.g << 8 | first.b, top);
    assert_int_equal(last.r << 16 | last.g << 8 | last.b, bottom);
}

TEST(each_frame_brings_its_time_and_number) {
    program p = {0};
    open_program(&p, "void mainImage(out vec4 c, in vec2 p) {\n"
                     "    c = vec4(nf_time * 60.0, iFrame, iFrameRate, 255) / 255.0;\n}");
    check_frame(&p, 0x01003C, 0x01003C);
    check_frame(&p, 0x02013C, 0x02013C);
    assert_true(nf_app_close(p.app, NULL));
}

TEST(a_mistake_shows_until_it_is_mended) {
    program p = {0};
    open_program(&p, "void mainImage(out vec4 c, in vec2 p) { c = vec4(0, 1, 0, 1); }");
    check_frame(&p, 0x00FF00, 0x00FF00);
    save("void mainImage(out vec4 c, in vec2 p) {\n    c = blue;\n}");
    nf_device_reload_shaders(p.device);
    check_frame(&p, 0x00FF00, 0x3A0D12);
    nf_image picture = run_frame(&p);
    uint32_t ink = 0;
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) ink += picture.pixels[i].b > 128;
    nf_image_free(&picture);
    assert_true(ink > 500);
    assert_int_equal(p.warnings, 1);
    assert_contains(nf_error_describe(&p.warning).text, "glow.glsl:2: ");

    save("void mainImage(out vec4 c, in vec2 p) { c = vec4(0, 0, 1, 1); }\n");
    nf_device_reload_shaders(p.device);
    check_frame(&p, 0x0000FF, 0x0000FF);
    assert_true(nf_app_close(p.app, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_frame_brings_its_time_and_number),
        cmocka_unit_test(a_mistake_shows_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
