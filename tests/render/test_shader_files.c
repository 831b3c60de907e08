// A shader's files: their mistakes, their includes, and their changes.
#include "shading.h"

#include "support/desktop.h"

#include <ninefold/window.h>

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const nf_rgba WHITE = {255, 255, 255, 255}, GREY = {51, 51, 51, 255};

static nf_backend backend;

// Each version of a file has a length of its own, so that no test rests on the grain of its time.
static test_path save(const char *name, const char *text) { return scratch_file(name, text, strlen(text)); }

static nf_shader load(nf_device *device, nf_shader_desc desc) {
    nf_error err;
    nf_shader shader = nf_shader_create(device, &desc, &err);
    assert_ok(NF_HANDLE_SET(shader), &err);
    return shader;
}

TEST(a_mistake_is_told_at_the_users_own_line) {
    static const struct {
        const char *source, *message;
    } rows[] = {
        {"", "water.glsl: a shader defines at least one of these: void surface(inout nf_surface s)"},
        {"\nvoid surface(inout nf_surface s) {\ns.colour = 1.0; }", "water.glsl:3: "},
        {"\nvoid surface(nf_surface s) {}",
         "water.glsl:2: surface must be written as void surface(inout nf_surface s)"},
        {"\nvoid mainImage(out vec3 c, vec2 p) {}", "water.glsl:2: mainImage must be written as"},
        {"\nvoid vertex(inout nf_vertex v) {\nif (true) {}\n", "water.glsl:2: this { has no }"},
        {PICTURE("1") "\n}", "water.glsl:2: this } has no {"},
        {PICTURE("1") "\nfloat x", "water.glsl:2: expected ;"},
        {"\nuniform float x\n" PICTURE("x"), "water.glsl:2: expected ;"},
        {"void vertex(inout nf_vertex v) {\ndiscard; }", "water.glsl:2: "},
        {"\nfloat unused() { return nothing; }" PICTURE("1"), "water.glsl:2: nothing is not declared"},
        {"\nvoid main() {}", "water.glsl:2: one source serves both stages"},
        {"\nin vec2 uv;" PICTURE("1"), "water.glsl:2: one source serves both stages"},
        {"\nvarying float x;" PICTURE("x"), "water.glsl:2: the vertex shader has no output called x"},
        {"\nuniform float nf_time;" PICTURE("1"), "water.glsl:2: nf_time is already declared"},
        {"\nuniform sampler3D fog;" PICTURE("texture(fog, vec3(0))"), "water.glsl:2: fog is a sampler3D"},
        {"\nuniform sampler2D maps[14]; void surface(inout nf_surface s) {}",
         "water.glsl:2: there are too many samplers"},
        {"void mainVertex() {}", "water.glsl: the surface needs mainVertex to call nf_emit"},
        {"\n#include \"nowhere.glsl\"", "water.glsl:2: cannot include \"nowhere.glsl\""},
    };
    nf_device *device = open_shading_device(backend);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        nf_shader shader =
            nf_shader_create(device, &(nf_shader_desc){.path = "water.glsl", .source = rows[i].source}, &err);
        if (NF_HANDLE_SET(shader)) fail_msg("accepted: %s", rows[i].source);
        assert_contains(nf_error_describe(&err).text, rows[i].message);
    }
    assert_null(nf_device_shader_mistake(device));
    make_shader(device, "uniform sampler2D maps[16];" PICTURE("1"));
    make_shader(device, "uniform sampler2D maps[13]; void surface(inout nf_surface s) {}");
    nf_device_close(device);
}

TEST(a_file_may_be_saved_in_any_way_and_include_others) {
    nf_device *device = open_shading_device(backend);
    assert_int_equal(mkdir(scratch_path("parts").text, 0777), 0);
    static const char wide[] = "\xff\xfe#\0d\0e\0f\0i\0n\0e\0 \0L\0 \0.\0002\0";
    scratch_file("level.glsl", wide, sizeof wide - 1);
    save("parts/grey.glsl", "#pragma once\r\n#include \"../level.glsl\"\r\nfloat grey() { return L; }");
    test_path path = save(
        "main.glsl", "\xef\xbb\xbf#version 300 es\r\n#include <ninefold/glsl/lights.glsl>\r\n"
                     "#include \"parts\\grey.glsl\"\r\n#include \"./parts/grey.glsl\"\r\n" PICTURE("grey()"));
    assert_shows("included", device, load(device, (nf_shader_desc){.path = path.text}), GREY);
    nf_error err;
    assert_false(NF_HANDLE_SET(nf_shader_load(device, scratch_path("none.glsl").text, &err)));
    assert_int_equal(err.code, NF_ERR_NOT_FOUND);
    assert_false(NF_HANDLE_SET(nf_shader_load(device, scratch_path("parts").text, &err)));
    assert_contains(nf_error_describe(&err).text, "parts: it is not an ordinary file");
    nf_device_close(device);
}

TEST(a_reload_keeps_values_and_the_last_good_version) {
    nf_device *device = open_shading_device(backend);
    save("part.glsl", "uniform float u;\n#define LEVEL u");
    test_path path = save("live.glsl", "#include \"part.glsl\"\n" PICTURE("LEVEL"));
    nf_shader shader = load(device, (nf_shader_desc){.path = path.text}),
              copy = nf_shader_copy(device, shader, NULL);
    nf_shader fixed = load(device, (nf_shader_desc){.path = path.text, .no_reload = true});
    nf_shader_set_float(device, shader, "u", 0.2f);
    nf_shader_set_float(device, fixed, "u", 0.2f);
    nf_shader_set_float(device, copy, "u", 0.04f);
    assert_int_equal(nf_device_reload_shaders(device), 0);

    save("part.glsl", "uniform vec4 before; uniform float u;\n#define LEVEL u * 5.0");
    assert_shows("with no window, nothing reloads by itself", device, shader, GREY);
    assert_int_equal(nf_device_reload_shaders(device), 1);
    assert_int_equal(nf_shader_get_info(device, copy).revision, 1);
    assert_shows("reloaded", device, shader, WHITE);
    assert_shows("its copy", device, copy, GREY);
    assert_shows("no_reload", device, fixed, GREY);

    save("part.glsl", "\n\nfloat broken = ;");
    assert_int_equal(nf_device_reload_shaders(device), 0);
    assert_contains(nf_error_describe(nf_device_shader_mistake(device)).text, "part.glsl:3: ");
    assert_shows("the last good one", device, shader, WHITE);

    save("part.glsl", "#define LEVEL 0.2");
    assert_int_equal(remove(scratch_path("part.glsl").text), 0);
    assert_int_equal(nf_device_reload_shaders(device), 0);
    save("part.glsl", "#define LEVEL 0.2");
    assert_int_equal(nf_device_reload_shaders(device), 1);
    assert_null(nf_device_shader_mistake(device));
    assert_false(nf_shader_set_float(device, shader, "u", 1));
    assert_shows("a uniform that is gone ends no frame", device, shader, GREY);
    assert_contains(nf_device_shader_mistake(device)->cause, "there is no uniform \"u\"");

    save("part.glsl", "uniform float u;\n#define LEVEL 0.8 + u");
    assert_int_equal(nf_device_reload_shaders(device), 1);
    assert_shows("a value outlasts a version that lacks it", device, shader, WHITE);
    nf_device_close(device);
}

TEST(an_editor_may_start_from_a_broken_file) {
    nf_device *device = open_shading_device(backend);
    nf_shader shader =
        load(device, (nf_shader_desc){.path = save("new.glsl", "void").text, .may_be_broken = true});
    assert_non_null(nf_device_shader_mistake(device));
    assert_shows("magenta", device, shader, (nf_rgba){255, 0, 255, 255});
    save("new.glsl", PICTURE("0.2"));
    assert_int_equal(nf_device_reload_shaders(device), 1);
    assert_shows("mended", device, shader, GREY);
    if (backend == NF_BACKEND_SOFTWARE) {
        save("new.glsl", "void mainImage(out vec4 c, vec2 p) {\nwhile (p.x > 0.0) c += 1.0; }");
        assert_int_equal(nf_device_reload_shaders(device), 1);
        nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
        assert_true(nf_device_present(device, NULL));
        assert_contains(nf_error_describe(nf_device_shader_mistake(device)).text, "new.glsl:2: ");
    }
    nf_device_close(device);
}

static uint32_t revision_after_a_frame(nf_device *device, nf_shader shader) {
    assert_true(nf_device_present(device, NULL));
    return nf_shader_get_info(device, shader).revision;
}

TEST(in_a_window_a_saved_file_reloads_by_itself) {
    if (backend == NF_BACKEND_D3D9) skip();
    nf_error err;
    nf_window *window = nf_window_open(&(nf_window_desc){.title = "Shader", .size = {200, 120}}, &err);
    assert_ok(window, &err);
    nf_device *device =
        nf_device_open(&(nf_device_desc){.window = window, .backend = backend, .no_vsync = true}, &err);
    assert_ok(device, &err);
    nf_shader shader = load(device, (nf_shader_desc){.path = save("shown.glsl", PICTURE("1")).text});
    assert_shows("before", device, shader, WHITE);
    save("shown.glsl", PICTURE("0.2"));
    wait_until(revision_after_a_frame(device, shader) == 1);
    assert_shows("after", device, shader, GREY);
    nf_device_close(device);
    nf_window_close(window);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_told_at_the_users_own_line),
        cmocka_unit_test(a_file_may_be_saved_in_any_way_and_include_others),
        cmocka_unit_test(a_reload_keeps_values_and_the_last_good_version),
        cmocka_unit_test(an_editor_may_start_from_a_broken_file),
        cmocka_unit_test(in_a_window_a_saved_file_reloads_by_itself),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
