// The vertex stage, and what it hands to the fragment stage, against closed forms.
#include "programs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const nf_rgba RED = {255, 0, 0, 255}, GREEN = {0, 255, 0, 255}, BLUE = {0, 0, 255, 255};
static const char PLAIN_FRAGMENT[] = "in vec4 color; void main() { result = color; }";
static const char FLAT_VERTEX[] =
    "flat out vec4 color; void main() { gl_Position = position; color = tint; }";
static const char FLAT_FRAGMENT[] = "flat in vec4 color; void main() { result = color; }";

static void draw_alone(easel *it, const nfi_backend_draw *draw) {
    easel_begin(it);
    easel_draw(it, draw);
    easel_end(it);
}

static nfi_backend_vertices *buffer_of(easel *it, nf_vertex_buffer_desc desc) {
    nf_error err;
    nfi_backend_vertices *buffer = it->call->create_vertices(it->renderer, &desc, &err);
    assert_ok(buffer, &err);
    return buffer;
}

TEST(attributes_arrive_skinned_and_tinted) {
    static const struct {
        const char *value;
        nf_rgba want;
    } rows[] = {{"normal", {102, 51, 153}},
                {"tint.rgb", {100, 255, 40}},
                {"vec3(uv, tint.a)", {51, 102, 20}},
                {"vec3(uv2, position.w)", {153, 204, 255}},
                {"spare.yzw", {0, 0, 255}}};
    easel *it = easel_open((nf_device_desc){0});
    nf_vertex quad[6];
    nf_vertex_skin skin[6];
    make_quad(quad, (nf_region){0, 0, 30, 30}, 0.5f, (nf_rgba){200, 150, 40, 80});
    for (size_t i = 0; i < 6; i++) {
        quad[i].normal = (nf_vec3){0.4f, 0.2f, 0.4f};
        quad[i].uv = (nf_vec2){0.2f, 0.4f};
        quad[i].uv2 = (nf_vec2){0.6f, 0.8f};
        skin[i] = (nf_vertex_skin){.bones = {0, 1}, .weights = {0.5f, 0.5f}};
    }
    // Their blend moves it right by half the picture, and stretches z by half.
    nf_mat4 bones[2] = {nf_mat4_identity(), nf_mat4_translation((nf_vec3){2, 0, 0})};
    bones[1].m[2][2] = 2;
    nfi_backend_vertices *buffer =
        buffer_of(it, (nf_vertex_buffer_desc){.vertices = quad, .skin = skin, .count = 6});
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char vertex[256];
        snprintf(vertex, sizeof vertex,
                 "layout(location = 15) in vec4 spare; out vec4 color;"
                 "void main() { gl_Position = position; color = vec4(%s, 1); }",
                 rows[i].value);
        nfi_backend_draw draw = easel_draw_of(it, easel_program(it, vertex, PLAIN_FRAGMENT), NULL, 6);
        draw.vertex_buffer = buffer;
        draw.bones = bones;
        draw.bone_count = 2;
        draw.vertex_tint = (nf_color){0.5f, 2, 1, 0.25f};
        draw_alone(it, &draw);
        check_pixel(it, 75, 10, rows[i].want, 0, __LINE__);
        assert_int_equal(count_drawn(it), 30 * 30);
    }
    it->call->destroy_vertices(it->renderer, buffer);
    easel_close(it);
}

TEST(a_vertex_id_is_its_index) {
    enum { COUNT = 9000 };
    easel *it = easel_open((nf_device_desc){0});
    program *numbered =
        easel_program(it,
                      "flat out int id; void main() { id = gl_VertexID;"
                      "gl_Position = vec4((vec2(id % 150, id / 150) + .5) / vec2(75, -45) + "
                      "vec2(-1, 1), .5, 1); }",
                      "flat in int id; void main() { result = vec4(id % 150, id / 150, 255, 255) / 255.; }");
    nf_vertex *vertices = calloc(COUNT, sizeof *vertices);
    nfi_backend_vertices *buffer =
        buffer_of(it, (nf_vertex_buffer_desc){.vertices = vertices, .count = COUNT});
    // A run of vertices, and then leaps, some of them by the size of the table of those seen.
    static const uint32_t indices[] = {0, 301, 300, 302, 8999, 7, 4103, 7, 8199, 8999, 4103};
    nf_error err;
    nfi_backend_indices *index_buffer = it->call->create_indices(it->renderer, indices, 11, false, &err);
    nfi_backend_draw draw = easel_draw_of(it, numbered, vertices, 2);
    draw.primitive = NF_POINTS;
    easel_begin(it);
    draw.first = 600;
    easel_draw(it, &draw);
    draw.vertex_buffer = buffer;
    draw.first = 900;
    easel_draw(it, &draw);
    draw.index_buffer = index_buffer;
    draw.first = 1, draw.count = 3;
    easel_draw(it, &draw);
    draw.first = 4, draw.count = 7;
    easel_draw(it, &draw);
    easel_end(it);
    static const int drawn[] = {600, 601, 900, 901, 300, 301, 302, 7, 4103, 8199, 8999};
    for (size_t i = 0; i < NF_COUNT(drawn); i++)
        assert_pixel(it, drawn[i] % 150, drawn[i] / 150, (uint8_t)(drawn[i] % 150), (uint8_t)(drawn[i] / 150),
                     255);
    assert_int_equal(count_drawn(it), NF_COUNT(drawn));
    it->call->destroy_indices(it->renderer, index_buffer);
    it->call->destroy_vertices(it->renderer, buffer);
    free(vertices);
    easel_close(it);
}

static const char INSTANCED[] =
    "out vec4 color; void main() { gl_Position = own_world * position;"
    "color = vec4(own_color.r, own_data.w, float(gl_InstanceID % 251) / 255., 1); }";

static float *instances_on_pixels(uint32_t count, uint32_t step) {
    float *instances = calloc((size_t)count * NFI_INSTANCE_FLOATS, sizeof *instances);
    for (size_t i = 0; i < count; i++) {
        float *own = instances + i * NFI_INSTANCE_FLOATS;
        size_t x = i * step % WIDTH, y = i * step / WIDTH;
        own[0] = own[5] = own[10] = own[15] = 1;
        own[12] = (float)x * 2 / WIDTH;
        own[13] = (float)y * -2 / HEIGHT;
        own[16] = (float)x / 255;
        own[23] = (float)y / 255;
    }
    return instances;
}

TEST(each_of_many_small_instances_has_its_own_data) {
    easel *it = easel_open((nf_device_desc){.threads = 3});
    program *instanced = easel_program(it, INSTANCED, PLAIN_FRAGMENT);
    float *instances = instances_on_pixels(WIDTH * HEIGHT, 1);
    instanced->shading.instances = instances;
    instanced->shading.instance_count = WIDTH * HEIGHT;
    nf_vertex quad[6];
    make_quad(quad, (nf_region){0, 0, 1, 1}, 0.5f, RED);
    nfi_backend_draw draw = easel_draw_of(it, instanced, quad, 6);
    easel_begin(it);
    easel_draw(it, &draw);
    free(instances); // They were only borrowed.
    easel_end(it);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_pixel(it, x, y, (uint8_t)x, (uint8_t)y, (uint8_t)((y * WIDTH + x) % 251));
    easel_close(it);
}

TEST(instances_of_several_jobs_are_drawn_in_order) {
    enum { QUADS = 30 * HEIGHT };
    easel *it = easel_open((nf_device_desc){.threads = 3});
    program *instanced = easel_program(it, INSTANCED, PLAIN_FRAGMENT);
    float *instances = instances_on_pixels(3, 10);
    instanced->shading.instances = instances;
    instanced->shading.instance_count = 3;
    nf_vertex *quads = calloc(QUADS, 6 * sizeof *quads);
    for (int32_t i = 0; i < QUADS; i++)
        make_quad(&quads[6 * (size_t)i], (nf_region){i % 30, i / 30, 1, 1}, 0.5f, RED);
    nfi_backend_draw draw = easel_draw_of(it, instanced, quads, 6 * QUADS);
    draw.material.depth_test = NF_DEPTH_ALWAYS;
    draw_alone(it, &draw);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < 50; x++) {
            int last = x < 20 ? x / 10 : 2;
            assert_pixel(it, x, y, (uint8_t)(10 * last), 0, (uint8_t)last);
        }
    free(quads);
    free(instances);
    easel_close(it);
}

// Each word must be its own multiple of x, which is known from gl_FragCoord, or if flat its own number.
static const char SIXTY_VERTEX[] =
    "flat out ivec4 numbers[2]; out vec4 ramps[13];"
    "void main() { gl_Position = position;"
    "for (int i = 0; i < 52; i++) ramps[i / 4][i % 4] = position.x * float(i + 1);"
    "for (int i = 0; i < 8; i++) numbers[i / 4][i % 4] = -1 - i - gl_VertexID % 3 * 10; }";
static const char SIXTY_FRAGMENT[] =
    "flat in ivec4 numbers[2]; in vec4 ramps[13];"
    "void main() { float x = (gl_FragCoord.x / 75. - 1.) / gl_FragCoord.w; bool ok = true;"
    "for (int i = 0; i < 52; i++) ok = ok && abs(ramps[i / 4][i % 4] / float(i + 1) - x) < .002;"
    "for (int i = 0; i < 8; i++) ok = ok && numbers[i / 4][i % 4] == -21 - i;"
    "result = ok ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1); }";

static void assert_only_green(const easel *it, size_t least) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) assert_int_equal(it->pixels[y][x].r, 0);
    assert_true(count_drawn(it) >= least);
}

TEST(sixty_varying_words_survive_every_cut) {
    const nf_vertex triangles[][3] = {
        {vertex_at(5, 5, 0.5f, 1, RED), vertex_at(140, 9, 0.5f, 2, RED), vertex_at(70, 88, 0.5f, 3, RED)},
        {vertex_at(5, 5, 0.5f, 1, RED), vertex_at(70, 88, 0.5f, 3, RED), vertex_at(140, 9, 0.5f, 2, RED)},
        {vertex_at(5, 5, 0.5f, 1, RED), vertex_at(140, 9, 1.2f, 2, RED), vertex_at(70, 88, -0.2f, 3, RED)},
        {vertex_at(5, 5, -0.2f, 1, RED), vertex_at(70, 88, 0.5f, 3, RED), vertex_at(140, 9, 0.5f, 2, RED)},
        {vertex_at(5, 5, 0.5f, 1, RED), vertex_at(40000, 9, 0.5f, 1, RED), vertex_at(70, 88, 0.5f, 1, RED)},
        {vertex_at(5, 60, 0.5f, 1, RED), vertex_at(140, 60, 0.5f, 2, RED), vertex_at(70, 0, 2, -1, RED)}};
    easel *it = easel_open((nf_device_desc){0});
    program *sixty = easel_program(it, SIXTY_VERTEX, SIXTY_FRAGMENT);
    assert_int_equal(sixty->linked->varying_words, NFI_MAX_VARYING_WORDS);
    // With one word unread, smooth and flat ones share a cell.
    char fewer[sizeof SIXTY_FRAGMENT];
    memcpy(fewer, SIXTY_FRAGMENT, sizeof fewer);
    strstr(fewer, "52")[1] = '1';
    const program *programs[] = {sixty, easel_program(it, SIXTY_VERTEX, fewer)};
    for (size_t i = 0; i < 2 * NF_COUNT(triangles); i++) {
        nfi_backend_draw draw = easel_draw_of(it, programs[i % 2], triangles[i / 2], 3);
        draw_alone(it, &draw);
        assert_only_green(it, 2000);
    }
    easel_close(it);
}

TEST(a_pool_that_is_too_small_grows) {
    enum { LAYERS = 6 }; // Each has 16 cells at six vertices of each of 2,250 quads: over a million in all.
    easel *it = easel_open((nf_device_desc){0});
    program *sixty = easel_program(it, SIXTY_VERTEX, SIXTY_FRAGMENT);
    nf_vertex *quads = calloc(2250, 6 * sizeof *quads);
    for (int32_t i = 0; i < 2250; i++)
        make_quad(&quads[6 * (size_t)i], (nf_region){i % 75 * 2, i / 75 * 3, 2, 3}, 0.5f, RED);
    sixty->shading.instance_count = LAYERS;
    nfi_backend_draw draw = easel_draw_of(it, sixty, quads, 6 * 2250);
    draw_alone(it, &draw);
    assert_only_green(it, (size_t)WIDTH * HEIGHT);
    free(quads);
    easel_close(it);
}

TEST(lines_and_wireframes_take_flat_values_from_the_last_vertex) {
    easel *it = easel_open((nf_device_desc){0});
    program *flat = easel_program(it, FLAT_VERTEX, FLAT_FRAGMENT);
    program *smooth = easel_program(it, PLAIN_VERTEX, PLAIN_FRAGMENT);
    // The first edge is cut by the near plane at x = 30.
    nf_vertex corners[] = {vertex_at(10, 10.5f, -0.2f, 1, RED), vertex_at(110, 10.5f, 0.8f, 1, GREEN),
                           vertex_at(110, 80.5f, 0.8f, 1, BLUE)};
    nfi_backend_draw draw = easel_draw_of(it, smooth, corners, 2);
    draw.primitive = NF_LINES;
    draw_alone(it, &draw);
    for (int x = 30; x < 110; x++) {
        uint8_t green = (uint8_t)lround((x - 9.5) * 2.55);
        assert_pixel_near(it, x, 10, (uint8_t)(255 - green), green, 0);
    }
    assert_int_equal(count_drawn(it), 80);
    draw.shading = &flat->shading;
    draw_alone(it, &draw);
    assert_pixel(it, 35, 10, 0, 255, 0);

    draw = easel_draw_of(it, flat, corners, 3);
    draw.material.wireframe = true;
    draw_alone(it, &draw);
    assert_pixel(it, 35, 10, 0, 0, 255);
    assert_pixel(it, 109, 40, 0, 0, 255);
    assert_pixel(it, 90, 30, 0, 0, 0);
    easel_close(it);
}

TEST(a_point_has_its_size_and_coordinates) {
    easel *it = easel_open((nf_device_desc){0});
    program *sized = easel_program(it, "void main() { gl_Position = position; gl_PointSize = uv.x; }",
                                   "void main() { result = vec4(gl_PointCoord, gl_FrontFacing, 1); }");
    nf_vertex points[] = {vertex_at(65, 25, 0.5f, 2, RED), vertex_at(100.5f, 70.5f, 0.5f, 1, RED),
                          vertex_at(20, 70, -0.5f, 1, RED)};
    points[0].uv.x = points[2].uv.x = 10;
    points[1].uv.x = NAN;
    nfi_backend_draw draw = easel_draw_of(it, sized, points, 3);
    draw.primitive = NF_POINTS;
    draw_alone(it, &draw);
    for (int y = 0; y < 10; y++)
        for (int x = 0; x < 10; x++)
            assert_pixel_near(it, 60 + x, 20 + y, (uint8_t)lround((x + 0.5) * 25.5),
                              (uint8_t)lround((y + 0.5) * 25.5), 255);
    assert_pixel_near(it, 100, 70, 128, 128, 255);
    assert_int_equal(count_drawn(it), 101);
    easel_close(it);
}

TEST(what_has_no_finite_position_is_left_out) {
    easel *it = easel_open((nf_device_desc){0});
    program *spoilt = easel_program(it,
                                    "uniform vec4 spoil; out vec4 color; void main() { color = tint; "
                                    "gl_Position = position; if (gl_VertexID == 1) gl_Position += spoil; }",
                                    PLAIN_FRAGMENT);
    nf_vertex quad[6];
    make_quad(quad, (nf_region){10, 10, 40, 40}, 0.5f, RED);
    nfi_backend_draw draw = easel_draw_of(it, spoilt, quad, 6);
    static const float bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 4 * NF_COUNT(bad); i++) {
        float spoil[4] = {0};
        spoil[i % 4] = bad[i / 4];
        set_uniform(spoilt, "spoil", spoil, 1);
        draw_alone(it, &draw);
        assert_int_equal(count_drawn(it), 39 * 40 / 2);
    }
    easel_close(it);
}

TEST(the_viewport_and_the_depth_bias_apply) {
    easel *it = easel_open((nf_device_desc){0});
    program *depth =
        easel_program(it, PLAIN_VERTEX, "void main() { result = vec4(gl_FragCoord.z, 0, 0, 1); }");
    it->view.viewport =
        (nf_viewport){.x = 20, .y = 10, .width = 50, .height = 30, .min_depth = 0.2f, .max_depth = 0.6f};
    it->view.clip = (nf_region){20, 10, 50, 30};
    nf_vertex quad[6];
    make_quad(quad, (nf_region){0, 0, WIDTH / 2, HEIGHT / 3}, 0.5f, RED);
    nfi_backend_draw draw = easel_draw_of(it, depth, quad, 6);
    draw.material.depth_bias = 0.2f;
    draw_alone(it, &draw);
    assert_pixel(it, 20, 10, 153, 0, 0);
    assert_pixel(it, 44, 19, 153, 0, 0);
    assert_int_equal(count_drawn(it), 25 * 10);
    easel_close(it);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attributes_arrive_skinned_and_tinted),
        cmocka_unit_test(a_vertex_id_is_its_index),
        cmocka_unit_test(each_of_many_small_instances_has_its_own_data),
        cmocka_unit_test(instances_of_several_jobs_are_drawn_in_order),
        cmocka_unit_test(sixty_varying_words_survive_every_cut),
        cmocka_unit_test(lines_and_wireframes_take_flat_values_from_the_last_vertex),
        cmocka_unit_test(a_point_has_its_size_and_coordinates),
        cmocka_unit_test(the_viewport_and_the_depth_bias_apply),
    };
    const struct CMUnitTest software_tests[] = {
        cmocka_unit_test(a_pool_that_is_too_small_grows),
        cmocka_unit_test(what_has_no_finite_position_is_left_out),
    };
    if (easel_takes_opengl(argc, argv)) return cmocka_run_group_tests(tests, NULL, NULL);
    return cmocka_run_group_tests(tests, NULL, NULL) + cmocka_run_group_tests(software_tests, NULL, NULL);
}
