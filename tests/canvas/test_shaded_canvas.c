// A shader on the canvas's sprites, text and shapes.
#include "easel.h"
#include "support/allocator.h"

static nf_shader make(const easel *e, const char *source) {
    nf_error err;
    nf_shader shader = nf_shader_create(e->device, &(nf_shader_desc){.source = source}, &err);
    assert_ok(NF_HANDLE_SET(shader), &err);
    return shader;
}

static nf_texture texel(const easel *e, nf_rgba color) {
    return nf_texture_create(e->device, &(nf_texture_desc){.image = &(nf_image){1, 1, &color}}, NULL);
}

static const char PAINT[] =
    "uniform vec3 paint; uniform sampler2D wash;\n"
    "void surface(inout nf_surface s) { s.color.rgb = paint * texture(wash, vec2(0)).rgb; }";

TEST(each_call_has_the_values_of_its_moment) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 60, 10);
    nf_shader shader = make(&e, PAINT);
    nf_texture cyan = texel(&e, (nf_rgba){0, 255, 255, 255});
    size_t allocations = 0;
    for (uint32_t frame = 0; frame < 3; frame++) {
        allocations = allocator_count();
        easel_begin(&e, (nf_canvas_view){0});
        nf_canvas_rect(e.canvas, (nf_rect){50, 0, 10, 10}, WHITE);
        nf_canvas_set_shader(e.canvas, shader);
        nf_canvas_set_layer(e.canvas, 1); // So that they are drawn in another order than they are made.
        nf_shader_set_texture(e.device, shader, "wash", (nf_texture){0});
        nf_shader_set_color(e.device, shader, "paint", RED);
        nf_canvas_rect(e.canvas, (nf_rect){0, 0, 5, 10}, WHITE);
        nf_canvas_rect(e.canvas, (nf_rect){5, 0, 5, 10}, WHITE);
        nf_canvas_set_layer(e.canvas, 0);
        nf_shader_set_color(e.device, shader, "paint", GREEN);
        nf_canvas_circle(e.canvas, (nf_vec2){15, 5}, 4, WHITE);
        nf_shader_set_color(e.device, shader, "paint", WHITE);
        nf_canvas_rect(e.canvas, (nf_rect){20, 0, 10, 10}, RED);
        nf_shader_set_texture(e.device, shader, "wash", cyan);
        nf_canvas_rect(e.canvas, (nf_rect){30, 0, 10, 10}, RED);
        nf_canvas_set_shader(e.canvas, (nf_shader){0});
        nf_canvas_rect(e.canvas, (nf_rect){40, 0, 10, 10}, RED);
        nf_canvas_set_shader(e.canvas, shader);
        nf_shader_set_vec3(e.device, shader, "paint", (nf_vec3){1, 2, 3});
        assert_true(nf_canvas_end(e.canvas, NULL) && nf_device_present(e.device, NULL));
        allocations = allocator_count() - allocations;
    }
    assert_int_equal(allocations, 0);
    assert_int_equal(nf_device_get_stats(e.device).batches, 6);
    e.picture = nf_device_read(e.device, (nf_texture){0}, NULL);
    static const uint32_t want[] = {0xFF0000, 0x00FF00, 0xFFFFFF, 0x00FFFF, 0xFF0000, 0xFFFFFF};
    for (uint32_t i = 0; i < NF_COUNT(want); i++) assert_int_equal(easel_rgb(&e, 10 * i + 5, 5), want[i]);
    double left[3];
    assert_true(nf_shader_get_numbers(e.device, shader, "paint", left, 3, NULL));
    assert_true(left[0] == 1 && left[1] == 2 && left[2] == 3);
    easel_close(&e);
}

TEST(sprites_and_text_keep_their_texture) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 80, 40);
    nf_shader swap = make(&e, "void surface(inout nf_surface s) { s.color.rgb = s.color.grb; }");
    nf_sheet sheet = {.texture = texel(&e, (nf_rgba){10, 200, 30, 255})};
    double areas[2];
    for (uint32_t shaded = 0; shaded < 2; shaded++) {
        easel_begin(&e, (nf_canvas_view){0});
        if (shaded) nf_canvas_set_shader(e.canvas, swap);
        nf_canvas_text(e.canvas, (nf_vec2){0}, &(nf_text_style){.color = shaded ? GREEN : RED}, "Hello");
        easel_finish(&e);
        areas[shaded] = easel_area(&e);
    }
    assert_true(areas[0] > 100);
    assert_near(areas[1], areas[0], 1);

    easel_begin(&e, (nf_canvas_view){0});
    nf_canvas_set_shader(e.canvas, swap);
    nf_canvas_sprite(e.canvas, &(nf_sprite){.sheet = sheet, .extent = nf_given_xy(10, 10)});
    nf_canvas_sprite(
        e.canvas,
        &(nf_sprite){.sheet = sheet, .position = {40, 10}, .extent = nf_given_xy(20, 20), .radians = 0.1f});
    easel_finish(&e);
    assert_int_equal(easel_rgb(&e, 2, 2), 0xC80A1E);
    assert_int_equal(easel_rgb(&e, 44, 16), 0xC80A1E);
    easel_close(&e);
}

TEST(a_rectangle_has_uv_and_may_be_moved_into_sight) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 10, 10);
    nf_shader shader =
        make(&e, "void vertex(inout nf_vertex v) { v.position.x -= 100.0; }\n"
                 "void surface(inout nf_surface s) { s.color.rgb = vec3(s.uv * 20.0 / 255.0, 0); }");
    easel_begin(&e, (nf_canvas_view){0});
    nf_canvas_set_shader(e.canvas, shader);
    nf_canvas_rect(e.canvas, (nf_rect){100, 0, 10, 10}, WHITE);
    easel_finish(&e);
    assert_int_equal(easel_rgb(&e, 2, 7), 0x050F00);
    easel_close(&e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_call_has_the_values_of_its_moment),
        cmocka_unit_test(sprites_and_text_keep_their_texture),
        cmocka_unit_test(a_rectangle_has_uv_and_may_be_moved_into_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
