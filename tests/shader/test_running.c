// What shaders compute: the built-in functions, what GLSL leaves undefined, derivatives, textures and loops.
#include "harness.h"
#include "support/testing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static rig program;

static void open_fragment(const char *text, nfi_ir_options options) {
    nf_error err;
    if (!rig_open(&program, &(rig_desc){.sources = {NULL, text}, .lowering = options}, &err))
        fail_msg("%s\n%s", nf_error_describe(&err).text, text);
}

static uint32_t *input(nfi_neighbour side, uint32_t slot) {
    return rig_input(&program, NFI_STAGE_FRAGMENT, side, slot);
}
static float output(uint32_t component, uint32_t lane) {
    return float_of(rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_USER + component)[lane]);
}

static void run(uint32_t count) {
    nf_error err;
    assert_ok(rig_run(&program, NFI_STAGE_FRAGMENT, NULL, count, &err), &err);
}

static void check_output(const char *what, const float want[4], float tolerance) {
    for (uint32_t i = 0; i < 4; i++)
        if (!(fabsf(output(i, 0) - want[i]) <= tolerance) && output(i, 0) != want[i])
            fail_msg("%s: component %u is %.9g, not %.9g", what, i, output(i, 0), want[i]);
}

// `one` is a constant, then a uniform, then an input, so that each row is folded, run once a draw, and run on
// lanes.
TEST(expressions_have_their_values_at_every_rate) {
    static const struct {
        const char *body;
        float want[4], tolerance;
    } rows[] = {
        {"o = vec4(cross(vec3(one, 2, 3), vec3(4, 5, 6)), dot(vec2(one, 2), vec2(3, 4)));", {-3, 6, -3, 11}},
        {"o = vec4(normalize(vec2(3, 4) * one), length(vec3(2, 3, 6) * one), distance(one, 4.0));",
         {0.6f, 0.8f, 7, 3},
         1e-7f},
        {"o = vec4(reflect(vec2(one, -1), vec2(0, 1)), faceforward(vec2(one, 2), vec2(1, 0), vec2(1, 0)));",
         {1, 1, -1, -2}},
        {"o = vec4(refract(vec2(0.8, -0.6), vec2(0, 1), 0.75 * one), refract(vec2(0.8, -0.6), vec2(0, one), "
         "2.0));",
         {0.6f, -0.8f},
         1e-6f},
        {"o = vec4(inverse(mat2(one, 2, 3, 4)));", {-2, 1, 1.5f, -0.5f}},
        {"mat4 m = mat4(one, 0, 2, 3, 5, 1, 0, 7, 0, 4, 1, 1, 2, 2, 0, 1); o = inverse(m) * (m * vec4(1, 2, "
         "3, 4));",
         {1, 2, 3, 4},
         1e-5f},
        {"o = vec4(determinant(mat3(2.0 * one, 0, 1, 1, 3, 2, 1, 1, 4)), determinant(mat4(2.0 * one)), "
         "transpose(mat2x3(one, 2, 3, 4, 5, 6))[2]);",
         {18, 16, 3, 6}},
        {"o = vec4(outerProduct(vec3(one, 2, 3), vec2(4, 5))[1], matrixCompMult(mat2(one, 2, 3, 4), "
         "mat2(5))[1][1]);",
         {5, 10, 15, 20}},
        {"o = vec4(vec3(one, 2, 3) * mat2x3(1, 2, 3, 4, 5, 6), (mat3x2(one, 2, 3, 4, 5, 6) * mat2x3(1, 0, 1, "
         "0, 2, 0))[0]);",
         {14, 32, 6, 8}},
        {"o.x = modf(-2.75 * one, o.y); o.zw = mix(vec2(1, 2), vec2(3, 4), bvec2(one, 0));",
         {-0.75f, -2, 3, 2}},
        {"o = vec4(step(one, vec2(0.5, 1)), mix(1e10, 2.0, one), clamp(7.0, one, 3.0));", {0, 1, 2, 3}},
        {"uint u = uint(one); o = vec4(min(u, 0x80000000u), max(-n, -5), abs(-3 * n), sign(-9 * n));",
         {1, -1, 3, -1}},
        {"bvec2 b = lessThan(uvec2(n, -n), uvec2(2)); o = vec4(not(b), any(b), all(b));", {0, 1, 1, 0}},
        {"o = vec4(packUnorm2x16(vec2(one, 0.5)) == 0x8000ffffu, packSnorm2x16(vec2(-one, 2)) == "
         "0x7fff8001u, "
         "packHalf2x16(vec2(one, -1e9)) == 0xfc003c00u, floatBitsToInt(one) == 0x3f800000);",
         {1, 1, 1, 1}},
        {"o = vec4(unpackSnorm2x16(0x7fff8000u * uint(n)), unpackUnorm2x16(0xffffu * uint(n)));",
         {-1, 1, 1, 0}},
        {"o = vec4(cos(zero), exp(zero), log(one), pow(zero, 2.5));", {1, 1, 0, 0}},
        {"o = vec4(-7 * n / 2, -7 * n / 3, -7 * n % 4, uint(4e9 * one) / 1000000000u);", {-3, -2, -3, 4}},
        // Undefined in GLSL, and defined here.
        {"o = vec4(7 / (n - 1), 7 % (n - 1), 7u / uint(n - 1), (-2147483647 - n) / -n);",
         {0, 7, 0, -0x1p31f}},
        {"o = vec4(1 << 33 * n, -8 >> 34 * n, one / zero, isinf(one / zero));", {2, -2, INFINITY, 1}},
        {"float nan = zero / zero; o = vec4(max(nan, 2.0), min(3.0, nan), clamp(nan, 4.0, 5.0), int(nan));",
         {2, 3, 4, 0}},
        {"float nan = zero / zero; o = vec4(isnan(nan), floatBitsToInt(-nan) == 0x7fc00000, int(-1e20 * "
         "one), int(uint(-2.0 * one)));",
         {1, 1, -0x1p31f, -2}},
        {"o = vec4(acos(1.001 * one), atan(zero, zero), tanh(1e9 * one), isnan(log(-one)));", {0, 0, 1, 1}},
        {"float a[3] = float[](4.0, 5.0, 6.0); int i = 9 * n; a[-i] = 7.0; o = vec4(a[i], a[0], a[uint(-i)], "
         "vec2(1, 2)[i]);",
         {6, 7, 6, 2}},
        {"const int a[6] = int[](3, 1, 4, 1, 5, 9); int i = n; o = vec4(a[i + 1], a[i * 70], a[-i], "
         "a.length());",
         {4, 9, 3, 6}},
        {"float f; vec2 v; o = vec4(f, v.y, global, no_result(f)) + one;", {1, 1, 1, 1}},
        {"int i = 0; bool b = n > 1 && ++i > 0; b = n > 0 || ++i > 0; o = vec4(i, n > 0 ? i++ : i--, i, b);",
         {0, 0, 1, 1}},
        {"vec4 v = vec4(1, 2, 3, 4); v.wzy[n] = 9.0; v.yx.y += one; o = v;", {2, 2, 9, 4}},
        {"int a = 1, b = 2; for (int i = 0; i < 41 * n; i++) { int c = a; a = b; b = c; } o = vec4(a, b, 0, "
         "0);",
         {2, 1}},
    };
    static const char *const rates[] = {"const float one = 1.0;", "uniform float one;", "in float one;"};
    for (size_t i = 0; i < 3 * NF_COUNT(rows); i++) {
        char text[1000];
        snprintf(text, sizeof text,
                 "%s out vec4 o; float global; float no_result(out float f) {}\n"
                 "void main() { int n = int(one); float zero = one - 1.0; %s }",
                 rates[i % 3], rows[i / 3].body);
        open_fragment(text, (nfi_ir_options){0});
        rig_set(&program, "one", &(float){1}, 1);
        *input(NFI_HERE, NFI_SLOT_USER) = word_of(1);
        run(1);
        check_output(text, rows[i / 3].want, rows[i / 3].tolerance);
        rig_close(&program);
    }
}

// The varying v is 3 here, 3.5 one pixel across and 1 one pixel up; the pixel is at (10.5, 20.5).
static void fill_pixel(void) {
    *input(NFI_HERE, NFI_SLOT_USER) = word_of(3);
    *input(NFI_NEXT_X, NFI_SLOT_USER) = word_of(3.5f);
    *input(NFI_NEXT_Y, NFI_SLOT_USER) = word_of(1);
    *input(NFI_HERE, NFI_SLOT_FRAG_COORD) = word_of(10.5f);
    *input(NFI_HERE, NFI_SLOT_FRAG_COORD + 1) = word_of(20.5f);
}

TEST(derivatives_are_differences_on_the_pixels_own_triangle) {
    static const struct {
        const char *body;
        float want[4];
    } rows[] = {
        {"o = vec4(dFdx(v), dFdy(v), fwidth(v), dFdx(v * v));", {0.5f, -2, 2.5f, 3.25f}},
        {"o = vec4(dFdx(gl_FragCoord.xy * v), dFdy(gl_FragCoord.xy));", {8.75f, 10.25f, 0, 1}},
        {"o = vec4(dFdx(dFdx(v * v)), dFdy(2.0), dFdx(v * dFdy(v)), dFdx(texture(map, vec2(v, 0)).x));",
         {0, 0, -1, 0.5f}},
        {"float s = 0.0; if (v > 2.0) s = 8.0; o = vec4(dFdx(s), dFdy(s), dFdy(step(2.0, v)), 0);",
         {0, -8, -1}},
        {"float s = 0.0; for (float i = 0.0; i < v; i++) { s += v; o.z += dFdx(s); } o.xy = vec2(dFdx(s), "
         "dFdy(s));",
         {1.5f, -6, 3}},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[400];
        snprintf(text, sizeof text, "uniform sampler2D map; in float v; out vec4 o; void main() { %s }",
                 rows[i].body);
        open_fragment(text, (nfi_ir_options){.needs_footprint = 1});
        fill_pixel();
        run(1);
        check_output(text, rows[i].want, 0);
        rig_close(&program);
    }
}

static char request_text[200];

static void describe_request(const void *textures, const nfi_texture_request *it) {
    static const char *const modes[] = {"level", "gradients", "fetch"};
    (void)textures;
    float numbers[] = {*it->place[0], *it->place[1], *it->place[2], it->level ? *it->level : 0};
    for (size_t i = 0; it->how.mode == NFI_FETCH && i < NF_COUNT(numbers); i++)
        numbers[i] = (float)word_of(numbers[i]);
    snprintf(request_text, sizeof request_text, "%d at %g %g %g depth %g %s %g dx %g %g dy %g %g by %d %d",
             it->how.sampler, numbers[0], numbers[1], numbers[2], *it->depth, modes[it->how.mode], numbers[3],
             *it->dx[0], *it->dx[1], *it->dy[0], *it->dy[1], it->how.offset[0], it->how.offset[1]);
    assert_null(it->texel[1]);
    memset(it->texel[0], 0, it->count * sizeof(float));
}

TEST(look_ups_reach_the_renderer_worked_out) {
    static const struct {
        const char *call, *want;
    } rows[] = {
        {"texture(maps[0], vec2(v, 2)).x", "0 at 3 2 0 depth 0 level 0 dx 0 0 dy 0 0 by 0 0"},
        {"texture(maps[1], vec2(v, v * v), 1.5).x",
         "1 at 3 9 0 depth 0 gradients 1.5 dx 0.5 3.25 dy -2 -8 by 0 0"},
        {"textureProjLodOffset(maps[1], vec4(v, 4, 9, 2), 2.0, ivec2(-8, 7)).x",
         "1 at 1.5 2 0 depth 0 level 2 dx 0 0 dy 0 0 by -8 7"},
        {"textureGrad(maps[1], vec2(v), vec2(1, 2), vec2(3, 4)).x",
         "1 at 3 3 0 depth 0 gradients 0 dx 1 2 dy 3 4 by 0 0"},
        {"texelFetch(maps[0], textureSize(maps[0], 2) + int(v), 1).x",
         "0 at 19 4 0 depth 0 fetch 1 dx 0 0 dy 0 0 by 0 0"},
        {"shade(sun)", "2 at 1 2 3 depth 4 level 0 dx 0 0 dy 0 0 by 0 0"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        char text[500];
        snprintf(text, sizeof text,
                 "struct Sun { float f; sampler2DArrayShadow map; }; uniform sampler2D maps[2]; uniform Sun "
                 "sun; in float v;"
                 "float shade(Sun s) { return texture(s.map, vec4(1, 2, v, 4)); } out float o; void main() { "
                 "o = %s; }",
                 rows[i].call);
        open_fragment(text, (nfi_ir_options){.needs_footprint = 2});
        program.read_texture = describe_request;
        memcpy(program.uniforms.texture_sizes[0], (int32_t[]){64, 2, 1}, 3 * sizeof(int32_t));
        fill_pixel();
        run(1);
        assert_string_equal(request_text, rows[i].want);
        bool reads_neighbour =
            program.stages[NFI_STAGE_FRAGMENT].executable->inputs[NFI_NEXT_X][NFI_SLOT_USER] != NFI_NO_OFFSET;
        assert_int_equal(reads_neighbour, i == 1);
        rig_close(&program);
    }
}

TEST(uniform_blocks_are_read_at_any_index) {
    open_fragment("struct Light { vec3 at; float power[2]; }; flat in int n; out vec4 o;"
                  "layout(row_major) uniform Sky { bool on; mat2x3 turn; Light lights[40]; } sky[2];"
                  "void main() { for (int i = 0; i < 40; i++) o.x += sky[1].lights[i].power[1];"
                  "o.yzw = vec3(sky[1].lights[n].power[n], sky[1].turn[1][n], sky[1].on); }",
                  (nfi_ir_options){0});
    assert_true(rig_set(&program, "Sky[1].lights[1].power", (float[]){2, 3}, 2));
    assert_true(rig_set(&program, "Sky[1].lights[39].power", (float[]){5, 7}, 2));
    assert_true(rig_set(&program, "Sky[1].turn", (float[]){1, 2, 3, 4, 5, 6}, 1));
    assert_true(rig_set(&program, "Sky[1].on", &(uint32_t){2}, 1));
    memcpy(input(NFI_HERE, NFI_SLOT_USER), (int32_t[]){1, 1000}, 2 * sizeof(int32_t));
    run(2);
    check_output("within range", (float[]){10, 3, 5, 1}, 0);
    assert_near(output(1, 1), 7, 0);
    rig_close(&program);
}

TEST(an_endless_loop_ends_the_run_with_its_place) {
    static const char *const loops[] = {
        "for (;;) {}", "while (o.x >= 0.0) for (float i = 0.0; i < 99.0; i++) o.x += v;",
        "do o.x++; while (v < 1.0);", "#line 2\nfor (int i = 0; i < 99; i++)\nwhile (v < 1.0) o.x++;"};
    for (size_t i = 0; i < NF_COUNT(loops); i++) {
        char text[200];
        nf_error err;
        snprintf(text, sizeof text, "in float v; out vec4 o;\nvoid main() {\n%s\n}", loops[i]);
        open_fragment(text, (nfi_ir_options){0});
        *input(NFI_HERE, NFI_SLOT_USER) = 0;
        program.loop_work = i ? 1 << 16 : 0;
        assert_false(rig_run(&program, NFI_STAGE_FRAGMENT, NULL, 1, &err));
        assert_int_equal(err.code, NF_ERR_LIMIT);
        assert_contains(nf_error_describe(&err).text, "test.frag:3: this loop does not end");
        rig_close(&program);
    }
}

TEST(lanes_that_skip_a_loop_or_lie_past_the_batch_do_not_keep_it_going) {
    open_fragment("in float v; out vec4 o; void main() { if (v == 0.0) discard; for (float x = v; x < 100.0; "
                  "x *= 2.0) o.x++; }",
                  (nfi_ir_options){0});
    memset(input(NFI_HERE, NFI_SLOT_USER), 0xff, NFI_CHUNK_BYTES);
    memcpy(input(NFI_HERE, NFI_SLOT_USER), (float[]){1, 0, 30, -1}, 4 * sizeof(float));
    run(3);
    assert_near(output(0, 0), 7, 0);
    assert_near(output(0, 2), 2, 0);
    assert_memory_equal(rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_DISCARDED), ((int32_t[]){0, -1, 0}),
                        3 * sizeof(int32_t));
    rig_close(&program);
}

TEST(a_pass_for_depth_computes_only_what_shapes_it) {
    open_fragment("uniform sampler2D map; in vec2 v; out vec4 o; void main() { if (v.x < 0.5) discard; o = "
                  "texture(map, v); }",
                  (nfi_ir_options){.only_coverage = true});
    assert_null(rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_USER));
    assert_non_null(rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_DISCARDED));
    assert_int_equal(program.stages[NFI_STAGE_FRAGMENT].executable->inputs[NFI_HERE][NFI_SLOT_USER + 1],
                     NFI_NO_OFFSET);
    rig_close(&program);
}

TEST(work_on_uniforms_is_not_a_step) {
    open_fragment(
        "uniform float time; in float v; out float o; void main() { o = v * sin(time) + exp(time); }",
        (nfi_ir_options){0});
    nfi_executable *executable = program.stages[NFI_STAGE_FRAGMENT].executable;
    assert_int_equal(executable->run_count, 1);
    assert_int_equal(executable->runs[0].count, executable->runs[0].native ? 2 : 1); // Or one fused step.
    rig_close(&program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_have_their_values_at_every_rate),
        cmocka_unit_test(derivatives_are_differences_on_the_pixels_own_triangle),
        cmocka_unit_test(look_ups_reach_the_renderer_worked_out),
        cmocka_unit_test(uniform_blocks_are_read_at_any_index),
        cmocka_unit_test(an_endless_loop_ends_the_run_with_its_place),
        cmocka_unit_test(lanes_that_skip_a_loop_or_lie_past_the_batch_do_not_keep_it_going),
        cmocka_unit_test(a_pass_for_depth_computes_only_what_shapes_it),
        cmocka_unit_test(work_on_uniforms_is_not_a_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
