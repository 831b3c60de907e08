// Shaders in `ninefold render`, and live editing in `ninefold view`.
#include "fixtures.h"
#include "support/desktop.h"

#include <ninefold/file.h>

#include <string.h>
#include <unistd.h>

#define RENDER(...) \
    process_run(    \
        ARGS(NF_PROGRAM, "render", "--backend", "software", "--size", "8x4", "-o", "out.png", __VA_ARGS__))

static void write_text(const char *name, const char *text) {
    assert_true(nf_file_write(name, text, strlen(text), NULL));
}

static void write_picture_shader(const char *name, const char *color) {
    char text[512];
    snprintf(text, sizeof text, "void mainImage(out vec4 c, in vec2 p) {\n    c = vec4(%s, 1);\n}\n", color);
    write_text(name, text);
}

static uint32_t rendered_at(uint32_t x, uint32_t y) {
    nf_error err;
    nf_image picture = nf_image_load(&(nf_image_desc){.path = "out.png"}, &err);
    assert_ok(picture.pixels, &err);
    nf_rgba pixel = picture.pixels[y * picture.width + x];
    nf_image_free(&picture);
    assert_int_equal(pixel.a, 255);
    return (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b);
}

TEST(a_picture_has_shadertoys_conventions) {
    // Each is the pixel in column 1 of the top row, of 8 by 4.
    static const struct {
        const char *color, *words[4];
        uint32_t want;
    } rows[] = {
        {"vec3(p * 2.0, iResolution.x) / 255.0", {0}, 0x030708},
        {"vec3(iTime, iFrame, iMouse.x) / 255.0", {0}, 0x000000},
        {"vec3(iTime, iFrame, iDate.w) / 255.0", {"--time", "17", "--frames", "3"}, 0x110211},
        {"vec3(iTime * 60.0, iFrame, 0) / 255.0", {"--frames", "6"}, 0x050500},
        {"vec3(p * 2.0, 0) / 255.0", {"--no-jit"}, 0x030700},
        {"texture(iChannel0, vec2(0.5, 0.25)).rgb", {"--channel0", "two.png"}, 0x0000C8},
        {"texture(iChannel1, vec2(0.5, 1.75)).rgb", {"--channel1", "two.png"}, 0xC80000},
        {"texture(iChannel2, vec2(0.5, 0)).rgb", {"--channel2", "two.png"}, 0x640064},
        {"textureLod(iChannel3, vec2(0.5, 0.25), 9.0).rgb", {"--channel3", "two.png"}, 0x0000C8},
        {"texture(iChannel1, p).rgb", {"--channel0", "two.png"}, 0x000000},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        const char *const *words = rows[i].words;
        write_picture_shader("toy.GLSL", rows[i].color);
        process_result result = RENDER("toy.GLSL", words[0], words[1], words[2], words[3]);
        assert_status(result, 0);
        if (rendered_at(1, 0) != rows[i].want) fail_msg("%s gives %06X", rows[i].color, rendered_at(1, 0));
    }
}

TEST(a_shader_goes_on_a_model) {
    write_text("skin.glsl",
               "void finish(nf_surface s, inout vec4 c) {\n"
               "    c.rgb = texture(iChannel0, vec2(0.5, 0.25)).rgb + vec3(0, nf_time / 255.0, 0);\n}");
    process_result result =
        RENDER("square.x", "--shader", "skin.glsl", "--channel0", "two.png", "--time", "32");
    assert_status(result, 0);
    assert_int_equal(rendered_at(4, 2), 0xC82000);
}

TEST(mistakes_are_named_and_inputs_are_kept) {
    write_picture_shader("wrong.glsl", "nothing");
    write_picture_shader("part.png", "1, 0, 0");
    write_text("whole.glsl", "#include \"part.png\"\n");
    static const struct {
        const char *words[5];
        int status;
        const char *says;
    } rows[] = {
        {{"wrong.glsl"}, 1, "ninefold: wrong.glsl:2: "},
        {{"square.x", "--shader", "wrong.glsl"}, 1, "ninefold: wrong.glsl:2: "},
        {{"none.glsl"}, 1, "ninefold: none.glsl: cannot open"},
        {{"whole.glsl", "--channel2", "none.png"}, 1, "ninefold: none.png: cannot open"},
        {{"whole.glsl", "--shader", "whole.glsl"}, 2, "--shader is for a model"},
        {{"square.x", "--channel1", "two.png"}, 2, "--channel1 needs"},
        {{"whole.glsl", "--turntable"}, 2, "no camera"},
        {{"whole.glsl", "-o", "part.png"}, 1, "this run reads this file"},
        {{"whole.glsl", "--screenshot", "whole.glsl"}, 1, "this run reads this file"},
        {{"whole.glsl", "--channel3", "two.png", "-o", "./two.png"}, 1, "this run reads this file"},
        {{"square.x", "--shader", "whole.glsl", "-o", "part.png"}, 1, "this run reads this file"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        const char *const *words = rows[i].words;
        remove("out.png");
        process_result result = RENDER(words[0], words[1], words[2], words[3], words[4]);
        assert_status(result, rows[i].status);
        assert_contains(result.err, rows[i].says);
        assert_int_not_equal(access("out.png", F_OK), 0);
    }
}

// ---- In a window ----

enum { WIDTH = 400, HEIGHT = 300, MOST = WIDTH * HEIGHT / 2 };

static size_t count(uint8_t r, uint8_t g, uint8_t b) { return desktop_count_pixels((nf_rgba){r, g, b}, 0); }

static bool shows_banner(void) { return count(0x3a, 0x0d, 0x12) > 10 * WIDTH; }

static process view(const char *name) {
    return desktop_launch(ARGS(NF_PROGRAM, "view", name, "--backend", "software", "--size", "400x300"), name);
}

static process_result quit(process *viewer) {
    desktop_send("key Escape");
    process_result result = process_finish(viewer);
    assert_status(result, 0);
    return result;
}

TEST(a_saved_mistake_shows_over_the_last_good_shader) {
    write_picture_shader("live.glsl", "nothing");
    process viewer = view("live.glsl");
    wait_until(shows_banner());
    write_picture_shader("live.glsl", "0, 1, 0");
    wait_until(count(0, 255, 0) > MOST && !shows_banner());
    write_text("live.glsl", "\n\nvoid mainImage(out vec4 c, in vec2 p) { c = missing; }");
    wait_until(shows_banner());
    assert_true(count(0, 255, 0) > MOST);
    write_picture_shader("live.glsl", "0, 0, 1");
    wait_until(count(0, 0, 255) > MOST && !shows_banner());
    assert_contains(quit(&viewer).err, "live.glsl:3: ");
}

TEST(the_mouse_and_the_pause_reach_a_picture) {
    write_picture_shader("mouse.glsl", "vec3(iMouse.xy, iMouse.z > 0.0 ? 200.0 : -iMouse.z) / 255.0");
    process viewer = view("mouse.glsl");
    wait_until(count(0, 0, 0) > MOST);
    desktop_point_at(150, 200);
    desktop_send("mousedown 1");
    wait_until(count(150, HEIGHT - 200, 200) > MOST);
    desktop_point_at(170, 210);
    wait_until(count(170, HEIGHT - 210, 200) > MOST);
    desktop_send("mouseup 1");
    wait_until(count(170, HEIGHT - 210, 150) > MOST);

    write_picture_shader("mouse.glsl", "vec3(iTime * 60.0, iFrame, 9) / 255.0");
    desktop_send("key space Home");
    wait_until(count(0, 0, 9) > MOST);
    desktop_send("key Right");
    wait_until(count(1, 1, 9) > MOST);
    quit(&viewer);
}

TEST(a_scene_follows_its_shader_and_its_values) {
    static const char scene[] =
        "{\"version\": 1, \"camera\": {\"eye\": [0, 0, -1]}, \"nodes\": [{\"model\": \"square.x\",\n"
        "\"shader\": {\"file\": \"paint.glsl\", \"values\": {\"paint\": [0, 1, 0]}}}]}";
    write_text("live.json", scene);
    write_text("paint.glsl", "nonsense");
    process viewer = view("live.json");
    wait_until(shows_banner());
    write_text("paint.glsl",
               "uniform vec3 paint; void finish(nf_surface s, inout vec4 c) { c.rgb = paint; }");
    wait_until(count(0, 255, 0) > MOST && !shows_banner());
    write_text("paint.glsl", "nonsense");
    wait_until(shows_banner());
    assert_true(count(0, 255, 0) > MOST);
    write_text("paint.glsl",
               "uniform vec3 paint; void finish(nf_surface s, inout vec4 c) { c.rgb = paint.rbg; }");
    wait_until(count(0, 0, 255) > MOST && !shows_banner());
    quit(&viewer);
}

static int set_up(void **fixture) {
    nf_rgba top_then_bottom[] = {{200, 0, 0, 255}, {0, 0, 200, 255}};
    write_square("square.x", 1, "1;0;0");
    if (chdir(scratch_path("").text) != 0 ||
        !nf_image_save(&(nf_image){1, 2, top_then_bottom}, "two.png", NULL))
        return 1;
    return desktop_open(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_has_shadertoys_conventions),
        cmocka_unit_test(a_shader_goes_on_a_model),
        cmocka_unit_test(mistakes_are_named_and_inputs_are_kept),
        cmocka_unit_test(a_saved_mistake_shows_over_the_last_good_shader),
        cmocka_unit_test(the_mouse_and_the_pause_reach_a_picture),
        cmocka_unit_test(a_scene_follows_its_shader_and_its_values),
    };
    return cmocka_run_group_tests(tests, set_up, desktop_close);
}
