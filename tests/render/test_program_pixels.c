// The fragment stage, against closed forms.
#include "programs.h"

#include <math.h>

static const nf_rgba RED = {255, 0, 0, 255}, GREEN = {0, 255, 0, 255}, BLUE = {0, 0, 255, 255};
static const nf_region ALL = {.width = WIDTH, .height = HEIGHT};
static const char PLAIN_FRAGMENT[] = "in vec4 color; void main() { result = color; }";

static uint8_t byte_of(double unit) { return (uint8_t)(fmin(fmax(unit, 0), 1) * 255 + 0.5); }

static void draw_quad(easel *it, const program *with, nf_region area, float depth, nf_rgba color,
                      nf_material material) {
    nf_vertex quad[6];
    make_quad(quad, area, depth, color);
    nfi_backend_draw draw = easel_draw_of(it, with, quad, 6);
    if (with) draw.material = material;
    easel_draw(it, &draw);
}

static void draw_all(easel *it, const program *with) {
    easel_begin(it);
    draw_quad(it, with, ALL, 0.25f, RED, (nf_material){0});
    easel_end(it);
}

TEST(frag_coord_counts_from_the_bottom_left) {
    easel *it = easel_open((nf_device_desc){0});
    draw_all(it, easel_program(
                     it, PLAIN_VERTEX,
                     "void main() { result = vec4((gl_FragCoord.xy - .5) / 255., gl_FragCoord.z, 1); }"));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) assert_pixel(it, x, y, (uint8_t)x, (uint8_t)(HEIGHT - 1 - y), 64);
    easel_close(it);
}

// A wall whose w runs from 1 at the left to 4 at the right, and whose u runs from 0 to 1 along it.
static double wall_rhw(double x) { return 1 - 0.75 * x / WIDTH; }
static double wall_u(double x) { return 0.25 * x / WIDTH / wall_rhw(x); }

static void draw_wall(easel *it, const program *with, uint32_t strips, nf_blend blend) {
    nf_vertex wall[6 * WIDTH];
    uint32_t width = WIDTH / strips;
    for (uint32_t i = 0; i < 6 * strips; i += 6) {
        make_quad(wall + i, ALL, 0, RED);
        for (nf_vertex *v = wall + i; v < wall + i + 6; v++) {
            uint32_t strip = i / 6;
            float x = ((float)strip + v->uv.x) * (float)width, down = v->uv.y;
            *v = vertex_at(x, down * HEIGHT, x / WIDTH, (float)(1 / wall_rhw(x)), RED);
            v->uv = (nf_vec2){(float)wall_u(x), down * v->rhw};
        }
    }
    nfi_backend_draw draw = easel_draw_of(it, with, wall, 6 * strips);
    draw.material.blend = blend;
    easel_begin(it);
    easel_draw(it, &draw);
    easel_end(it);
}

TEST(varyings_and_derivatives_follow_the_perspective) {
    easel *it = easel_open((nf_device_desc){0});
    program *values = easel_program(it, PLAIN_VERTEX,
                                    "in vec4 uvs; void main() { result = vec4(uvs.x, gl_FragCoord.zw, 1); }");
    program *slopes =
        easel_program(it, PLAIN_VERTEX,
                      "in vec4 uvs; void main() { result = vec4(30. * dFdx(uvs.x), "
                      "-20. * dFdy(uvs.y), 75. * (dFdx(gl_FragCoord.z) - dFdx(gl_FragCoord.w)), 1); }");
    // A driver gives two neighbours one difference.
    int pair = it->renderer->caps.backend == NF_BACKEND_OPENGL ? ~1 : ~0;
    // With 150 strips no two neighbours share a triangle.
    static const uint32_t strips[] = {1, 15, 150};
    for (size_t i = 0; i < 2 * NF_COUNT(strips); i++) {
        nf_blend blend = i % 2 ? NF_BLEND_ADD : NF_BLEND_NONE;
        draw_wall(it, values, strips[i / 2], blend);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                assert_pixel_near(it, x, y, byte_of(wall_u(x + 0.5)), byte_of((x + 0.5) / WIDTH),
                                  byte_of(wall_rhw(x + 0.5)));
        draw_wall(it, slopes, strips[i / 2], blend);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                assert_pixel_near(it, x, y,
                                  byte_of(30 * (wall_u((x & pair) + 1.5) - wall_u((x & pair) + 0.5))),
                                  byte_of(20.0 / HEIGHT / wall_rhw(x + 0.5)), byte_of(75 * 1.75 / WIDTH));
    }
    easel_close(it);
}

TEST(clockwise_faces_the_front) {
    easel *it = easel_open((nf_device_desc){0});
    program *facing = easel_program(
        it, PLAIN_VERTEX, "void main() { result = gl_FrontFacing ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1); }");
    for (size_t clipped = 0; clipped < 2; clipped++) {
        nf_vertex quad[6];
        make_quad(quad, ALL, 0.5f, RED);
        if (clipped) quad[0].position.z = quad[3].position.z = -0.1f;
        nf_vertex swapped = quad[4];
        quad[4] = quad[5];
        quad[5] = swapped;
        nfi_backend_draw draw = easel_draw_of(it, facing, quad, 6);
        for (nf_cull cull = 0; cull < 3; cull++) {
            draw.material.cull = cull;
            easel_begin(it);
            easel_draw(it, &draw);
            easel_end(it);
            for (int x = 50; x < WIDTH; x += 5) {
                assert_pixel(it, x, x * 3 / 5 - 1, 0, cull == NF_CULL_FRONT ? 0 : 255, 0);
                assert_pixel(it, x, x * 3 / 5 + 1, cull == NF_CULL_BACK ? 0 : 255, 0, 0);
            }
        }
    }
    easel_close(it);
}

TEST(outputs_that_are_not_colors_are_clamped) {
    easel *it = easel_open((nf_device_desc){0});
    program *wild =
        easel_program(it, PLAIN_VERTEX,
                      "in vec4 color; void main() { result = vec4(color.g / color.g, 1. / color.g, "
                      "-color.r, 7); }");
    for (nf_blend blend = NF_BLEND_NONE; blend <= NF_BLEND_ALPHA; blend++) {
        easel_begin(it);
        draw_quad(it, NULL, ALL, 0.5f, (nf_rgba){99, 99, 99, 255}, (nf_material){0});
        draw_quad(it, wild, ALL, 0.25f, RED, (nf_material){.blend = blend});
        easel_end(it);
        assert_pixel(it, 70, 40, 0, 255, 0);
    }
    easel_close(it);
}

TEST(each_blend_mode_has_its_formula) {
    // (200, 100, 0) with alpha 0.4, over (50, 100, 250).
    static const struct {
        nf_blend blend;
        nf_rgba want;
    } rows[] = {{NF_BLEND_NONE, {200, 100, 0}},
                {NF_BLEND_ALPHA, {110, 100, 150}},
                {NF_BLEND_PREMULTIPLIED, {230, 160, 150}},
                {NF_BLEND_ADD, {130, 140, 250}},
                {NF_BLEND_MULTIPLY, {39, 39, 0}}};
    easel *it = easel_open((nf_device_desc){0});
    program *plain = easel_program(it, PLAIN_VERTEX, PLAIN_FRAGMENT);
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        easel_begin(it);
        draw_quad(it, plain, ALL, 0.5f, (nf_rgba){50, 100, 250, 255}, (nf_material){0});
        draw_quad(it, plain, (nf_region){3, 5, 130, 70}, 0.25f, (nf_rgba){200, 100, 0, 102},
                  (nf_material){.blend = rows[i].blend});
        easel_end(it);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                bool is_inside = x >= 3 && x < 133 && y >= 5 && y < 75;
                check_pixel(it, x, y, is_inside ? rows[i].want : (nf_rgba){50, 100, 250}, 0, __LINE__);
            }
    }
    easel_close(it);
}

TEST(pixels_of_one_batch_blend_in_order) {
    easel *it = easel_open((nf_device_desc){0});
    program *plain = easel_program(it, PLAIN_VERTEX, PLAIN_FRAGMENT);
    nf_vertex quads[18];
    make_quad(quads, (nf_region){9, 9, 2, 2}, 0.5f, RED);
    make_quad(quads + 6, (nf_region){10, 9, 2, 2}, 0.5f, (nf_rgba){0, 255, 0, 102});
    make_quad(quads + 12, (nf_region){10, 10, 1, 1}, 0.5f, (nf_rgba){0, 0, 255, 51});
    nfi_backend_draw draw = easel_draw_of(it, plain, quads, 18);
    draw.material.blend = NF_BLEND_ALPHA;
    easel_begin(it);
    easel_draw(it, &draw);
    easel_end(it);
    assert_pixel(it, 9, 10, 255, 0, 0);
    assert_pixel(it, 10, 9, 153, 102, 0);
    assert_pixel(it, 10, 10, 122, 82, 51);
    assert_pixel(it, 11, 10, 0, 102, 0);
    assert_int_equal(count_drawn(it), 6);
    easel_close(it);
}

static const char STRIPES[] = "in vec4 color; void main() { if (color.r > 0. && int(gl_FragCoord.x) % 2 == "
                              "0) discard; result = color; }";

TEST(a_discarded_pixel_writes_no_depth) {
    easel *it = easel_open((nf_device_desc){0});
    program *stripes = easel_program(it, PLAIN_VERTEX, STRIPES);
    // The small pair is in one batch, so the second is tested before the first has been written.
    static const nf_region areas[] = {{0, 0, WIDTH, HEIGHT}, {5, 5, 6, 3}};
    for (size_t i = 0; i < NF_COUNT(areas); i++) {
        nf_vertex quads[12];
        make_quad(quads, areas[i], 0.25f, RED);
        make_quad(quads + 6, areas[i], 0.5f, GREEN);
        nfi_backend_draw draw = easel_draw_of(it, stripes, quads, 12);
        easel_begin(it);
        easel_draw(it, &draw);
        draw_quad(it, NULL, ALL, 0.75f, BLUE, (nf_material){0});
        easel_end(it);
        for (int y = 5; y < 8; y++)
            for (int x = 5; x < 11; x++) check_pixel(it, x, y, x % 2 ? RED : GREEN, 0, __LINE__);
    }
    easel_close(it);
}

TEST(a_written_depth_meets_each_test) {
    // The depth is below 0.5 at x = 10, equal at 64 and above at 100.
    static const struct {
        nf_depth_test test;
        bool passes[3];
    } rows[] = {{NF_DEPTH_LESS_EQUAL, {1, 1, 0}}, {NF_DEPTH_LESS, {1, 0, 0}},
                {NF_DEPTH_EQUAL, {0, 1, 0}},      {NF_DEPTH_NOT_EQUAL, {1, 0, 1}},
                {NF_DEPTH_GREATER, {0, 0, 1}},    {NF_DEPTH_GREATER_EQUAL, {0, 1, 1}},
                {NF_DEPTH_ALWAYS, {1, 1, 1}},     {NF_DEPTH_NEVER, {0, 0, 0}}};
    static const int columns[3] = {10, 64, 100};
    easel *it = easel_open((nf_device_desc){0});
    program *ramp = easel_program(
        it, PLAIN_VERTEX,
        "in vec4 color; void main() { gl_FragDepth = floor(gl_FragCoord.x) / 128.; result = color; }");
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        easel_begin(it);
        draw_quad(it, NULL, ALL, 0.5f, BLUE, (nf_material){0});
        // Its own place is behind everything.
        draw_quad(it, ramp, ALL, 0.9f, RED, (nf_material){.depth_test = rows[i].test});
        draw_quad(it, NULL, (nf_region){0, 64, WIDTH, 26}, 0.6f, GREEN, (nf_material){0});
        easel_end(it);
        for (size_t k = 0; k < 3; k++)
            check_pixel(it, columns[k], 30, rows[i].passes[k] ? RED : BLUE, 0, __LINE__);
        check_pixel(it, 100, 70, rows[i].passes[2] ? GREEN : BLUE, 0, __LINE__);
    }
    easel_close(it);
}

static const char ENDLESS_IF_RED[] = "in vec4 color;\n"
                                     "void main() {\n"
                                     "    result = color;\n"
                                     "    while (result.r > 0. || gl_FragCoord.y < 0.) result.g += 1.;\n"
                                     "}";

TEST(hidden_pixels_and_those_past_the_edge_are_never_shaded) {
    easel *it = easel_open((nf_device_desc){0});
    program *endless = easel_program(it, PLAIN_VERTEX, ENDLESS_IF_RED);
    easel_begin(it);
    draw_quad(it, endless, ALL, 0.75f, RED, (nf_material){0});
    draw_quad(it, endless, (nf_region){0, 0, 77, 200}, 0.5f, BLUE, (nf_material){0});
    draw_quad(it, NULL, (nf_region){77, 0, 200, 200}, 0.5f, GREEN, (nf_material){0});
    easel_end(it);
    for (int x = 0; x < WIDTH; x++) check_pixel(it, x, HEIGHT - 1, x < 77 ? BLUE : GREEN, 0, __LINE__);
    easel_close(it);
}

TEST(an_endless_loop_is_an_error_and_the_next_picture_is_whole) {
    easel *it = easel_open((nf_device_desc){.threads = 2});
    program *programs[] = {
        easel_program(it,
                      "out vec4 color;\n\n\nvoid main() { color = tint; while (color.r > 0.) "
                      "color.g += 1.; gl_Position = position; }",
                      PLAIN_FRAGMENT),
        easel_program(it, PLAIN_VERTEX, ENDLESS_IF_RED)};
    program *plain = easel_program(it, PLAIN_VERTEX, PLAIN_FRAGMENT);
    for (size_t stage = 0; stage < NF_COUNT(programs); stage++) {
        nf_error err;
        easel_begin(it);
        // If each of these ran to the limit, the test would time out.
        for (size_t i = 0; i < 2000; i++)
            draw_quad(it, programs[stage], ALL, 0.5f, RED, (nf_material){.blend = NF_BLEND_ADD});
        draw_quad(it, plain, ALL, 0.25f, GREEN, (nf_material){0});
        it->call->end_pass(it->renderer);
        assert_false(it->call->present(it->renderer, &err));
        assert_int_equal(err.code, NF_ERR_LIMIT);
        assert_string_equal(err.file, stage ? "test.frag" : "test.vert");
        assert_int_equal(err.line, 4);
        assert_ok(it->call->read(it->renderer, NULL, &it->pixels[0][0], &err), &err);
        assert_pixel(it, 100, 80, 0, 255, 0);

        easel_begin(it);
        draw_quad(it, programs[stage], ALL, 0.5f, BLUE, (nf_material){0});
        easel_end(it);
        assert_pixel(it, 100, 80, 0, 0, 255);
    }
    easel_close(it);
}

TEST(each_draw_keeps_its_own_uniforms) {
    easel *it = easel_open((nf_device_desc){0});
    program *table =
        easel_program(it, PLAIN_VERTEX,
                      "uniform float reds[2], green;"
                      "void main() { result = vec4(reds[int(gl_FragCoord.y) & 1], green, 0, 1); }");
    easel_begin(it);
    // More draws in a tile than it has chains for them.
    for (int x = 0; x < WIDTH; x++) {
        set_uniform(table, "reds", (float[]){(float)x / 255, (float)(255 - x) / 255}, 2);
        set_uniform(table, "green", &(float){(float)(x % 7) / 255}, 1);
        draw_quad(it, table, (nf_region){x, 0, 1, HEIGHT}, 0.5f, RED, (nf_material){0});
    }
    easel_end(it);
    for (int x = 0; x < WIDTH; x++) {
        assert_pixel(it, x, HEIGHT - 1, (uint8_t)x, (uint8_t)(x % 7), 0);
        assert_pixel(it, x, 0, (uint8_t)(255 - x), (uint8_t)(x % 7), 0);
    }
    easel_close(it);
}

TEST(a_scissor_cuts_through_blocks) {
    easel *it = easel_open((nf_device_desc){0});
    const char *sources[] = {PLAIN_FRAGMENT, STRIPES};
    it->view.clip = (nf_region){5, 7, 66, 61};
    for (size_t i = 0; i < NF_COUNT(sources); i++) {
        draw_all(it, easel_program(it, PLAIN_VERTEX, sources[i]));
        assert_int_equal(count_drawn(it), (66 >> i) * 61);
        assert_pixel(it, 5, 7, 255, 0, 0);
    }
    easel_close(it);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frag_coord_counts_from_the_bottom_left),
        cmocka_unit_test(varyings_and_derivatives_follow_the_perspective),
        cmocka_unit_test(clockwise_faces_the_front),
        cmocka_unit_test(outputs_that_are_not_colors_are_clamped),
        cmocka_unit_test(each_blend_mode_has_its_formula),
        cmocka_unit_test(pixels_of_one_batch_blend_in_order),
        cmocka_unit_test(a_discarded_pixel_writes_no_depth),
        cmocka_unit_test(a_written_depth_meets_each_test),
        cmocka_unit_test(each_draw_keeps_its_own_uniforms),
        cmocka_unit_test(a_scissor_cuts_through_blocks),
    };
    const struct CMUnitTest software_tests[] = {
        cmocka_unit_test(hidden_pixels_and_those_past_the_edge_are_never_shaded),
        cmocka_unit_test(an_endless_loop_is_an_error_and_the_next_picture_is_whole),
    };
    if (easel_takes_opengl(argc, argv)) return cmocka_run_group_tests(tests, NULL, NULL);
    return cmocka_run_group_tests(tests, NULL, NULL) + cmocka_run_group_tests(software_tests, NULL, NULL);
}
