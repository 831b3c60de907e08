// Sources and their errors, limits, reflection, and the GLSL that is written.
#include "harness.h"
#include "support/allocator.h"
#include "support/testing.h"

#include "shader/glsl/glsl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static rig program;

static bool resolve(void *user, const char *name, const char *from, nfi_shader_source *found, nf_error *err) {
    static const nfi_shader_source files[] = {
        {.name = "noise.glsl", .text = "#pragma once\nfloat noise() { return 1.0; }"},
        {.name = "broken.glsl", .text = "#include <noise.glsl>\n\nfloat f = true;\n"},
        {.name = "open.glsl", .text = "\n#if 1\n"},
        {.name = "self.glsl", .text = "#include \"self.glsl\"\n"}};
    (void)user;
    for (size_t i = 0; i < NF_COUNT(files); i++) {
        *found = files[i];
        if (strcmp(found->name, name) == 0) return true;
    }
    return nf_fail(err, NF_ERR_NOT_FOUND, "not beside %s", from);
}

// As the engine wraps a user's file.
static nfi_shader *compile_wrapped(const char *text, nf_error *err) {
    nfi_shader_source pieces[] = {
        {.name = "prelude", .text = "#define HALF 0.5\nuniform float time;\nout vec4 o; // No line end"},
        {.name = "water.glsl", .text = text},
        {.name = "main", .text = "void main() { o = vec4(HALF); }"}};
    return nfi_shader_compile(&(nfi_shader_desc){.stage = NFI_STAGE_FRAGMENT,
                                                 .pieces = pieces,
                                                 .piece_count = NF_COUNT(pieces),
                                                 .resolve = resolve,
                                                 .lenient = true},
                              err);
}

TEST(errors_name_the_file_the_line_and_the_cause) {
    static const struct {
        const char *text, *want;
    } rows[] = {
        {"\n\nfloat f = wave;", "water.glsl:3: wave is not declared"},
        {"float f = 1;", "water.glsl:1: f must be float, not int"},
        {"float f = 1.0\n\nfloat g;", "water.glsl:1: expected ; before float"},
        {"float f = mix(1.0,\n 2.0,\n 3);", "water.glsl:1: there is no mix(float, float, int)"},
        {"void f() { time = 1.0; }", "water.glsl:1: time is a uniform, and cannot be changed"},
        {"\nvoid f() {\n/* } */", "main:1: a function cannot be declared inside another"},
        {"varying vec2 uv;", "water.glsl:1: varying is a reserved word in GLSL ES 3.00"},
        {"#include \"noise.glsl\"\n#include \"noise.glsl\"\nint i = noise();",
         "water.glsl:3: i must be int, not float"},
        {"#include \"broken.glsl\"", "broken.glsl:3: f must be float, not bool"},
        {"#include \"open.glsl\"\n#endif", "open.glsl:2: this #if has no #endif"},
        {"\n#include \"gone.glsl\"", "water.glsl:2: cannot include \"gone.glsl\": not beside water.glsl"},
        {"#include \"self.glsl\"", "self.glsl:1: #include is nested too deeply: the limit is 32"},
        {"#line 40\n\nint i = j;", "water.glsl:41: j is not declared"},
        {"#line 7 \"made.glsl\"\n#error no $ way", "made.glsl:7: #error no $ way"},
        {"#define F(x) \\\n  x + \\\n  k\nint i = \\\nF(1);", "water.glsl:5: k is not declared"},
        {"#define JOIN(a, b) a##b\nint JOIN(i, 2), JOIN(, i2);", "water.glsl:2: i2 is already declared"},
        {"\xef\xbb\xbf// caf\xc3\xa9\r\n/* \xe2\x86\x92\r\n*/\r\nint i = j;",
         "water.glsl:4: j is not declared"},
        {"// Old\r\rint i = j;", "water.glsl:3: j is not declared"},
        {"int\xc2\xa0i;", "water.glsl:1: the character U+00A0 may stand only in a comment"},
        {"\xff\xfei", "water.glsl:1: the file is UTF-16; save it as UTF-8"},
        {"#version 330 core", "water.glsl:1: the only version is #version 300 es"},
        {"float f(); float g() { return f(); }\nfloat f() { return g(); }",
         "water.glsl:1: f calls itself, which GLSL does not allow"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        assert_null(compile_wrapped(rows[i].text, &err));
        assert_string_equal(nf_error_describe(&err).text, rows[i].want);
    }
}

TEST(only_lenient_mode_takes_what_published_shaders_do) {
    static const char *const texts[] = {
        "float f = time;",
        "float round(float x) { return floor(x + 0.5); } vec2 f() { return round(vec2(round(time))); }",
        "void f() { for (int i = 0; i < 2; i++) { float i; } }",
        "uniform sampler3D cloud;",
        "#version 300 es",
        "#if QUALITY > 1\n#error\n#endif",
        "#define A 1\n#define A 2\nfloat f[A - 1];",
        "#ifdef A\n#else A\n#endif A"};
    for (size_t i = 0; i < 2 * NF_COUNT(texts); i++) {
        char text[300];
        snprintf(text, sizeof text, "#version 300 es\nuniform float time;\n%s\nvoid main() {}", texts[i / 2]);
        assert_int_equal(rig_open(&program, &(rig_desc){.sources = {text}, .strict = i % 2}, NULL),
                         i % 2 == 0);
        rig_close(&program);
    }
}

TEST(a_source_says_which_functions_it_defines) {
    nfi_shader *shader =
        compile_wrapped("void surface() {}\nvoid later();\n#if 0\nvoid vertex() {}\n#endif", NULL);
    assert_true(nfi_shader_defines(shader, "surface"));
    assert_false(nfi_shader_defines(shader, "later"));
    assert_false(nfi_shader_defines(shader, "vertex"));
    nfi_shader_destroy(shader);
}

// Appends `part` `count` times. In it, @ is the count so far and $ is one more.
static char *repeat(char *to, const char *part, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        for (const char *at = part; *at; at++) {
            if (*at == '@' || *at == '$')
                to += sprintf(to, "%u", i + (*at == '$'));
            else
                *to++ = *at;
        }
    *to = '\0';
    return to;
}

TEST(what_is_past_a_limit_is_refused_by_name) {
    static const struct {
        const char *start, *part;
        uint32_t count;
        const char *end, *want;
    } rows[] = {
        {"", "// Nothing\n", 400000, "", "too many bytes"},
        {"#define A0 ;\n", "#define A$ A@ A@\n", 40, "A40", "too many tokens"},

        {"", "#if 1\n", 300, "", "#if is nested too deeply"},
        {"#if ", "(", 9000, "", "nested too deeply"},
        {"float f = ", "(", 9000, "", "nested too deeply"},
        {"void main() ", "{", 9000, "", "nested too deeply"},
        {"void main() { float f; ", "f = ", 9000, "", "nested too deeply"},
        {"float f = x", " + x", 9000, "", "too many terms"},
        {"struct S0 { int i; };", "struct S$ { S@ s; };", 9, "", "structs are nested too deeply"},
        {"mat4 m[2000000000];", "", 0, "", "too many numbers"},
        {"", "mat4 m@[1000];", 3, "void main() {}", "the variables hold too many numbers"},
        {"void f0() {}", "void f$() { f@(); }", 9000, "", "calls are nested too deeply"},
        {"void f0() {}", "void f$() { f@(); f@(); }", 60, "void main() { f60(); }", "too many steps"},
        {"float f0(float y) { return sin(sin(sin(sin(y)))); }", "float f$(float y) { return f@(f@(y)); }", 20,
         "void main() { gl_Position.x = f20(x); }", "too many operations"},
        {"void main() {", "while (x > 0.0) ", 40, "; }", "loops are nested too deeply"},
        {"void main() { float a[1000]; while (a[0] < x) a[int(x)] += x; }", "", 0, "", NULL},
        {"void main() { float a[3000]; while (a[int(x)] < x) a[int(x)] += x; }", "", 0, "",
         "too many values at once"},
        {"uniform vec4 v[1025]; void main() {}", "", 0, "", "too many bytes"},
        {"uniform sampler2D s[17]; void main() {}", "", 0, "", "too many samplers"},
        {"uniform sampler2D s[16]; void main() { textureSize(s[0], 0); }", "", 0, "",
         "reads too many samplers"},
        {"", "uniform B@ { float f@; };", 12, "void main() {}", "too many uniform blocks"},
        {"uniform struct { sampler2D s; float f[217]; } u; void main() {}", "", 0, "",
         "too many other values"},
        {"flat out int i; out float f[57]; void main() {}", "", 0, "", "between the stages"},
        {"", "in mat4 m@;", 4, "void main() {}", "too many locations"},
        {"", "out mat4 m@;", 4, "void main() {}", "between the stages"},
    };
    static char text[5 << 20];
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err = {0};
        repeat(
            repeat(repeat(repeat(text, "in float x;\n", 1), rows[i].start, 1), rows[i].part, rows[i].count),
            rows[i].end, 1);
        if (rig_open(&program, &(rig_desc){.sources = {text}}, &err) != !rows[i].want)
            fail_msg("row %zu: %s", i, err.cause);
        if (rows[i].want) assert_contains(err.cause, rows[i].want);
        rig_close(&program);
    }
}

static const char VERTEX[] =
    "struct Light { vec3 at; float power; mat2 turn; sampler2D map; };\n"
    "uniform float time; uniform Light lights[2]; uniform vec2 steps[3];\n"
    "in mat2 skew; layout(location = 1) in vec3 place; out vec2 uv; out float unread; flat out int kind;\n"
    "void main() { uv = skew * place.xy; kind = 2; }";
static const char FRAGMENT[] =
    "#define TWICE(x) (2.0 * x)\n"
    "layout(std140) uniform Sky { float haze; vec2 wind; layout(row_major) mat2x3 m; bool on; } sky;\n"
    "uniform float time; flat in int kind; in vec2 uv; layout(location = 2) out vec4 o;\n"
    "float packed = TWICE(time); float a__b(out float f) { if (kind > 0) return 1e-3; }\n"
    "void main() { float f, list[2]; for (int i = 0; i < kind; i++) o.x += a__b(list[i]) + fwidth(uv.x);\n"
    "switch (kind) { case 1: float g; default: o.y = g + packed + sky.haze; } }";

TEST(reflection_gives_slots_and_the_offsets_of_std140) {
    static const struct {
        const char *name;
        uint32_t buffer, offset, array_stride, matrix_stride;
    } rows[] = {{"time", 0, 0},
                {"lights[0].at", 0, 16},
                {"lights[0].power", 0, 28},
                {"lights[0].turn", 0, 32, 0, 16},
                {"lights[1].at", 0, 64},
                {"steps", 0, 112, 16},
                {"Sky.haze", 1, 0},
                {"Sky.wind", 1, 8},
                {"Sky.m", 1, 16, 0, 16},
                {"Sky.on", 1, 64}};
    nf_error err;
    assert_ok(rig_open(&program, &(rig_desc){.sources = {VERTEX, FRAGMENT}}, &err), &err);
    const nfi_program *it = program.program;
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        const nfi_uniform *found = nfi_program_find_uniform(it, rows[i].name);
        if (!found || found->buffer != rows[i].buffer || found->offset != rows[i].offset ||
            found->array_stride != rows[i].array_stride || found->matrix_stride != rows[i].matrix_stride)
            fail_msg("%s is not where it should be", rows[i].name);
    }
    assert_int_equal(it->uniform_count, 12);
    assert_int_equal(it->buffers[1].size, 80);
    assert_string_equal(it->samplers[1].name, "lights[1].map");
    assert_string_equal(it->samplers[1].glsl_name, "_ulights[1]._umap");
    assert_string_equal(it->attributes[1].name, "skew");
    assert_int_equal(it->attributes[1].location, 2);
    assert_int_equal(it->varying_words, 3);
    assert_true(it->varyings[0].is_flat);
    assert_int_equal(it->varyings[1].slot, NFI_SLOT_USER + 1);
    assert_int_equal(it->outputs[0].slot, NFI_SLOT_USER + 8);
    rig_close(&program);
}

static char *write_stage(nfi_stage stage, nfi_glsl_dialect dialect, nf_error *err) {
    nfi_glsl_desc desc = {.stage = stage, .dialect = dialect, .host = plain_host(stage)};
    return nfi_glsl_write(program.program, &desc, err);
}

TEST(written_glsl_leaves_nothing_to_the_driver_and_compiles_strictly) {
    static const char *const parts[] = {"#version 300 es\n",
                                        "_target2 = _finish(vec4((_uo)));",
                                        "_packed = (2.0 * _fragmentUniforms._utime);",
                                        "_list = float[2](0.0, 0.0);",
                                        "[clamp(",
                                        "_uo = vec4(0.0);",
                                        "return 0.0;",
                                        "1.00000005e-03"};
    nf_error err;
    assert_ok(rig_open(&program, &(rig_desc){.sources = {VERTEX, FRAGMENT}}, &err), &err);
    char *vertex = write_stage(NFI_STAGE_VERTEX, NFI_GLSL_300_ES, &err);
    char *fragment = write_stage(NFI_STAGE_FRAGMENT, NFI_GLSL_300_ES, &err);
    char *desktop = write_stage(NFI_STAGE_VERTEX, NFI_GLSL_330_CORE, &err);
    rig_close(&program);
    for (size_t i = 0; i < NF_COUNT(parts); i++) assert_contains(fragment, parts[i]);
    assert_null(strstr(fragment, "__"));
    assert_contains(desktop, "#version 330 core\n");
    assert_contains(desktop, "\nfloat _uunread;");
    assert_ok(rig_open(&program, &(rig_desc){.sources = {vertex, fragment}, .strict = true}, &err), &err);
    rig_close(&program);
    free(vertex);
    free(fragment);
    free(desktop);
}

static void run_on_many_words(const char *text, uint32_t results[4][NFI_BATCH_LANES]) {
    nf_error err;
    assert_ok(rig_open(&program, &(rig_desc){.sources = {text}}, &err), &err);
    for (uint32_t i = 0; i < NFI_BATCH_LANES; i++)
        rig_input(&program, NFI_STAGE_VERTEX, NFI_HERE, NFI_SLOT_VERTEX_ID)[i] = i * 2654435761u;
    assert_true(rig_run(&program, NFI_STAGE_VERTEX, NULL, NFI_BATCH_LANES, NULL));
    for (uint32_t i = 0; i < 4; i++)
        memcpy(results[i], rig_output(&program, NFI_STAGE_VERTEX, NFI_SLOT_USER + i), sizeof results[i]);
    rig_close(&program);
}

TEST(desktop_glsl_gets_packing_functions_that_agree_with_the_built_in_ones) {
    static const char source[] =
        "flat out uvec4 o; void main() { uint w = uint(gl_VertexID);"
        "vec2 h = unpackHalf2x16(w), n = unpackSnorm2x16(w) + unpackUnorm2x16(w);"
        "o = uvec4(packHalf2x16(h * 0.3), packHalf2x16(h * 7.0), packUnorm2x16(n), packSnorm2x16(n)); }";
    static uint32_t want[4][NFI_BATCH_LANES], got[4][NFI_BATCH_LANES];
    run_on_many_words(source, want);
    assert_true(rig_open(&program, &(rig_desc){.sources = {source}}, NULL));
    char *desktop = write_stage(NFI_STAGE_VERTEX, NFI_GLSL_330_CORE, NULL);
    rig_close(&program);
    assert_null(strstr(desktop, "(packHalf2x16"));
    run_on_many_words(strchr(desktop, '\n'), got);
    assert_memory_equal(got, want, sizeof want);
    free(desktop);
}

TEST(any_allocation_may_fail) {
    for (size_t number = 1;; number++) {
        nf_error err = {0};
        allocator_fail_at(number);
        bool is_open = rig_open(&program, &(rig_desc){.sources = {VERTEX, FRAGMENT}}, &err);
        char *text = is_open ? write_stage(NFI_STAGE_FRAGMENT, NFI_GLSL_330_CORE, &err) : NULL;
        bool has_failed = allocator_count() >= number;
        allocator_fail_at(0);
        assert_int_equal(text == NULL, has_failed);
        assert_int_equal(err.code, has_failed ? NF_ERR_MEMORY : NF_OK);
        free(text);
        rig_close(&program);
        if (!has_failed) return;
    }
}

TEST(a_source_cut_at_any_length_is_an_error_with_a_cause) {
    char text[sizeof FRAGMENT];
    for (int length = 0; length < (int)strlen(FRAGMENT); length++) {
        nf_error err = {0};
        snprintf(text, sizeof text, "%.*s", length, FRAGMENT);
        assert_false(rig_open(&program, &(rig_desc){.sources = {NULL, text}}, &err));
        assert_contains(nf_error_describe(&err).text, "test.frag:");
        rig_close(&program);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_name_the_file_the_line_and_the_cause),
        cmocka_unit_test(only_lenient_mode_takes_what_published_shaders_do),
        cmocka_unit_test(a_source_says_which_functions_it_defines),
        cmocka_unit_test(what_is_past_a_limit_is_refused_by_name),
        cmocka_unit_test(reflection_gives_slots_and_the_offsets_of_std140),
        cmocka_unit_test(written_glsl_leaves_nothing_to_the_driver_and_compiles_strictly),
        cmocka_unit_test(desktop_glsl_gets_packing_functions_that_agree_with_the_built_in_ones),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_source_cut_at_any_length_is_an_error_with_a_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
