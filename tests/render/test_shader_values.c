// Uniforms and textures by name.
#include "shading.h"

#include "support/allocator.h"

static nf_backend backend;

static void assert_refused(nf_device *device, bool succeeded, nf_status code, const char *words) {
    nf_error err;
    assert_false(succeeded);
    assert_false(nf_device_present(device, &err));
    assert_int_equal(err.code, code);
    assert_contains(err.cause, words);
}

TEST(every_type_arrives) {
    static const struct {
        const char *source, *name;
        double numbers[9];
        uint32_t count;
    } rows[] = {
        {"uniform float u;" PICTURE("u"), "u", {0.2}, 1},
        {"uniform ivec2 u;" PICTURE("float(u.x - u.y) / 50.0"), "u", {4, -6}, 2},
        {"uniform uint u;" PICTURE("float(u) / 2e10"), "u", {4e9}, 1},
        {"uniform bvec3 u;" PICTURE("u == bvec3(true, false, true) ? 0.2 : 1.0"), "u", {1, 0, 1}, 3},
        {"uniform mat2x3 u;" PICTURE("u[1][0]"), "u", {1, 1, 1, 0.2, 1, 1}, 6},
        {"uniform vec3 u[3];" PICTURE("u[0].x + u[2].y"), "u[1]", {1, 1, 1, 1, 0.2, 1}, 6},
        {"struct S { float a; vec2 b[2]; }; uniform S u[2];" PICTURE("u[1].b[1].x"),
         "u[1].b",
         {1, 1, 0.2, 1},
         4},
        {"uniform B { float a; layout(row_major) mat3x2 u; };" PICTURE("u[2][0]"),
         "u",
         {1, 1, 1, 1, 0.2, 1},
         6},
        {"uniform B { float a, u; } b;" PICTURE("b.u + b.a"), "B.u", {0.2}, 1},
    };
    nf_device *device = open_shading_device(backend);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        nf_shader shader = make_shader(device, rows[i].source);
        assert_ok(nf_shader_set_numbers(device, shader, rows[i].name, rows[i].numbers, rows[i].count, &err),
                  &err);
        assert_shows(rows[i].source, device, shader, (nf_rgba){51, 51, 51, 255});
        double back[9];
        assert_ok(nf_shader_get_numbers(device, shader, rows[i].name, back, rows[i].count, &err), &err);
        for (uint32_t k = 0; k < rows[i].count; k++) assert_near(back[k], rows[i].numbers[k], 1e-7);
    }
    nf_device_close(device);
}

TEST(each_setter_sets_its_type) {
    nf_device *device = open_shading_device(backend);
    nf_shader shader = make_shader(
        device,
        "uniform float f, fs[2]; uniform int i, is[2]; uniform bool b; uniform vec2 v2; uniform vec3 v3, c; "
        "uniform vec4 v4; uniform mat4 m;" PICTURE("vec3(f + v2.y + v3.z + v4.w + fs[1], i + is[1] + int(b), "
                                                   "c.b + (m * vec4(0, 0, 0, 1)).x) / 255.0, 1.0"));
    assert_shows("nothing set", device, shader, (nf_rgba){0, 0, 0, 255});
    nf_shader_set_float(device, shader, "f", 4);
    nf_shader_set_vec2(device, shader, "v2", (nf_vec2){.y = 8});
    nf_shader_set_vec3(device, shader, "v3", (nf_vec3){.z = 16});
    nf_shader_set_vec4(device, shader, "v4", (nf_vec4){.w = 32});
    nf_shader_set_floats(device, shader, "fs", (float[]){0, 64}, 2);
    nf_shader_set_int(device, shader, "i", -10);
    nf_shader_set_int(device, shader, "b", 7);
    nf_shader_set_ints(device, shader, "is", (int32_t[]){0, 100}, 2);
    nf_shader_set_color(device, shader, "c", (nf_color){.b = 5, .a = 99});
    nf_shader_set_mat4(device, shader, "m", nf_mat4_translation((nf_vec3){.x = 30}));
    assert_shows("all set", device, shader, (nf_rgba){124, 91, 35, 255});
    nf_device_close(device);
}

TEST(each_draw_and_each_copy_keeps_its_own_values) {
    nf_device *device = open_shading_device(backend);
    nf_shader shader = make_shader(device, "uniform vec4 u;" PICTURE("u"));
    nf_shader_set_vec4(device, shader, "u", (nf_vec4){0.2f, 0, 0, 1});
    nf_shader copy = nf_shader_copy(device, shader, NULL);
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
    nf_shader_set_vec4(device, shader, "u", (nf_vec4){0, 0.4f, 0, 1});
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader, .blend = NF_BLEND_ADD});
    nf_shader_destroy(device, shader);
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = copy, .blend = NF_BLEND_ADD});
    nf_shader_destroy(device, copy);
    nf_image picture = finish_frame(device);
    assert_pixel("the sum", &picture, 0, 0, (nf_rgba){102, 102, 0, 255}, 1);
    nf_image_free(&picture);
    assert_refused(device, nf_shader_set_float(device, shader, "u", 1), NF_ERR_HANDLE, "not a live one");
    nf_device_close(device);
}

TEST(a_sampler_has_its_filter_and_wrap_or_a_default) {
    nf_device *device = open_shading_device(backend);
    nf_rgba texels[] = {{0, 0, 0, 255}, {200, 0, 0, 255}};
    nf_texture ramp = make_texture(
        device, (nf_texture_desc){.image = &(nf_image){.width = 2, .height = 1, .pixels = texels}});
    nf_shader shader = make_shader(
        device, "uniform sampler2D maps[2]; uniform samplerCube sky; uniform sampler2DShadow shadow;" PICTURE(
                    "texture(maps[1], vec2(1.375, 0.5)).r, texture(sky, vec3(1.0)).g, texture(shadow, "
                    "vec3(0.5)), 1.0"));
    assert_shows("defaults", device, shader, (nf_rgba){255, 255, 255, 255});
    nf_shader_set_texture(device, shader, "maps[1]", ramp);
    assert_shows("repeating", device, shader, (nf_rgba){50, 255, 255, 255});
    nf_shader_set_sampler(device, shader, "maps[1]", (nf_sampler){.texture = ramp, .wrap_u = NF_WRAP_MIRROR});
    assert_shows("mirrored", device, shader, (nf_rgba){150, 255, 255, 255});
    nf_shader_set_sampler(device, shader, "maps[1]",
                          (nf_sampler){.texture = ramp, .filter = NF_FILTER_POINT});
    assert_shows("the nearest", device, shader, (nf_rgba){0, 255, 255, 255});

    assert_refused(device, nf_shader_set_texture(device, shader, "sky", ramp), NF_ERR_ARGUMENT,
                   "samplerCube");
    assert_refused(device, nf_shader_set_texture(device, shader, "shadow", ramp), NF_ERR_ARGUMENT,
                   "sampler2DShadow");
    nf_texture_destroy(device, ramp);
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
    assert_refused(device, false, NF_ERR_HANDLE, "maps[1]");
    nf_texture target = make_texture(device, (nf_texture_desc){.size = {2, 2}, .kind = NF_TEXTURE_TARGET});
    nf_shader_set_texture(device, shader, "maps[1]", target);
    nf_device_begin_pass(device, &(nf_pass_desc){.target = target});
    nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
    assert_refused(device, false, NF_ERR_ARGUMENT, "its own pass");
    nf_device_close(device);
}

TEST(a_wrong_name_or_type_lists_the_right_ones) {
    static const char LIST[] = "the shader has vec3 tint, int[2] steps, sampler2D map";
    nf_device *device = open_shading_device(backend);
    nf_shader shader = make_shader(
        device, "uniform vec3 tint; uniform int steps[2]; uniform sampler2D map;" PICTURE("iTime"));
    assert_refused(device, nf_shader_set_float(device, shader, "Tint", 1), NF_ERR_NOT_FOUND, LIST);
    assert_refused(device, nf_shader_set_float(device, shader, NULL, 1), NF_ERR_NOT_FOUND, LIST);
    assert_refused(device, nf_shader_set_float(device, shader, "iTime", 1), NF_ERR_NOT_FOUND, LIST);
    assert_refused(device, nf_shader_set_int(device, shader, "steps[2]", 1), NF_ERR_NOT_FOUND, LIST);
    assert_refused(device, nf_shader_set_float(device, shader, "tint", 1), NF_ERR_ARGUMENT, LIST);
    assert_refused(device, nf_shader_set_int(device, shader, "map", 1), NF_ERR_ARGUMENT, LIST);
    assert_refused(device, nf_shader_set_texture(device, shader, "tint", (nf_texture){0}), NF_ERR_ARGUMENT,
                   LIST);
    assert_refused(device, nf_shader_set_floats(device, shader, "tint", (float[4]){0}, 4), NF_ERR_ARGUMENT,
                   "4 numbers");
    assert_refused(device, nf_shader_set_ints(device, shader, "steps[1]", (int32_t[2]){0}, 2),
                   NF_ERR_ARGUMENT, "2 numbers");
    nf_error err;
    assert_false(nf_shader_set_numbers(device, shader, "steps", (double[]){3, 0.5}, 2, &err));
    assert_contains(nf_error_describe(&err).text, "test.glsl: steps is of type int[2], and cannot take 0.5");
    assert_false(nf_shader_find_uniform(device, shader, "steps", NULL).is_set);
    nf_device_close(device);
}

TEST(a_shader_says_what_it_has) {
    nf_device *device = open_shading_device(backend);
    nf_shader shader = make_shader(device, "uniform mat2x3 m[4]; void vertex(inout nf_vertex v) {}" PICTURE(
                                               "texture(iChannel2, pixel) * iTime"));
    nf_shader_info info = nf_shader_get_info(device, shader);
    assert_string_equal(info.path, "test.glsl");
    assert_true(info.uniform_count == 2 && info.is_picture && info.moves_vertices && !info.discards);
    nf_shader_set_floats(device, shader, "m", (float[6]){0}, 6);
    nf_uniform first = nf_shader_get_uniform(device, shader, 0),
               second = nf_shader_get_uniform(device, shader, 1);
    assert_string_equal(first.name, "m");
    assert_true(first.kind == NF_UNIFORM_FLOAT && first.columns == 2 && first.rows == 3 && first.length == 4);
    assert_true(first.number_count == 24 && first.is_set);
    assert_string_equal(second.name, "iChannel2");
    assert_true(second.kind == NF_UNIFORM_SAMPLER && !second.is_set);
    assert_null(nf_shader_get_uniform(device, shader, 2).name);
    nf_device_close(device);
}

TEST(a_steady_frame_allocates_nothing) {
    nf_device *device = open_shading_device(backend);
    nf_shader shader =
        make_shader(device, "uniform float u; void surface(inout nf_surface s) { s.color.r = u; }");
    for (uint32_t frame = 0; frame < 4; frame++) {
        allocator_fail_at(0);
        nf_shader_set_float(device, shader, "u", (float)frame);
        nf_device_draw_picture(device, &(nf_picture_desc){.shader = shader});
        assert_true(nf_device_present(device, NULL));
    }
    assert_int_equal(allocator_count(), 0);
    nf_device_close(device);
}

TEST(any_allocation_may_fail) {
    nf_device *device = open_shading_device(backend);
    nf_shader shader = {0};
    for (size_t failing = 1; !NF_HANDLE_SET(shader); failing++) {
        nf_error err = {0};
        allocator_fail_at(failing);
        shader = nf_shader_create(device, &(nf_shader_desc){.source = "uniform float u;" PICTURE("u + 1.0")},
                                  &err);
        allocator_fail_at(0);
        assert_ok(NF_HANDLE_SET(shader) || err.code == NF_ERR_MEMORY, &err);
    }
    assert_shows("at last", device, shader, (nf_rgba){255, 255, 255, 255});
    nf_device_close(device);
}

int main(int argc, char **argv) {
    backend = backend_from_arguments(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_arrives),
        cmocka_unit_test(each_setter_sets_its_type),
        cmocka_unit_test(each_draw_and_each_copy_keeps_its_own_values),
        cmocka_unit_test(a_sampler_has_its_filter_and_wrap_or_a_default),
        cmocka_unit_test(a_wrong_name_or_type_lists_the_right_ones),
        cmocka_unit_test(a_shader_says_what_it_has),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
