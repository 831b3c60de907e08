// The JIT against the interpreter, on programs with more values than registers, and when it must stand aside.
#include "harness.h"
#include "support/testing.h"

#include <math.h>
#include <ninefold/file.h>
#include <ninefold/random.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    bool refuses_memory, refuses_execution;
    int mapped, writable_code;
} pages;

#ifndef _WIN32
#include <errno.h>
#include <sys/mman.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
__typeof__(mmap) __real_mmap, __wrap_mmap;
__typeof__(mprotect) __real_mprotect, __wrap_mprotect;
__typeof__(munmap) __real_munmap, __wrap_munmap;

void *__wrap_mmap(void *start, size_t size, int rights, int flags, int file, off_t offset) {
    pages.writable_code += rights & PROT_WRITE && rights & PROT_EXEC;
    if (pages.refuses_memory) return MAP_FAILED;
    pages.mapped++;
    return __real_mmap(start, size, rights, flags, file, offset);
}

int __wrap_mprotect(void *start, size_t size, int rights) {
    pages.writable_code += rights & PROT_WRITE && rights & PROT_EXEC;
    if (!pages.refuses_execution) return __real_mprotect(start, size, rights);
    errno = EACCES;
    return -1;
}

int __wrap_munmap(void *start, size_t size) {
    pages.mapped--;
    return __real_munmap(start, size);
}
// NOLINTEND(bugprone-reserved-identifier)
#endif

enum { INPUTS = 4, OUTPUTS = 16 };

static rig program;
static char text[1 << 16];
static size_t text_size;
static nf_random dice;

#define SAY(...) (text_size += (size_t)snprintf(text + text_size, sizeof text - text_size, __VA_ARGS__))

static bool has_jit(void) { return nfi_jit_is_wanted(&(nf_device_desc){0}); }

// @ is one of the floats, and # one of the ints.
static void say_form(const char *form, uint32_t variables) {
    for (; *form; form++) {
        if (*form == '@' && !nf_random_below(&dice, 6))
            SAY("u[%u]", nf_random_below(&dice, 4));
        else if (*form == '@' || *form == '#')
            SAY("%c%u", *form == '@' ? 'f' : 'i', nf_random_below(&dice, variables));
        else
            SAY("%c", *form);
    }
}

// Each statement overwrites one variable from others, so all stay alive. What is not a number is replaced
// now and then, or it would spread to every output.
static void write_program(uint32_t variables, uint32_t statements, bool loops) {
    static const char *const floats[] = {"@ + @",
                                         "@ - @",
                                         "@ * @ + @",
                                         "@ / @",
                                         "min(@, @)",
                                         "max(@, @)",
                                         "sqrt(abs(@))",
                                         "floor(@)",
                                         "sin(@)",
                                         "cos(@)",
                                         "exp2(@)",
                                         "log2(@)",
                                         "float(#)",
                                         "@ < @ ? @ : @",
                                         "@ <= @ ? 1.5 : @",
                                         "# < # ? @ : 2.5",
                                         "1.0 - @",
                                         "abs(@ - @) - @",
                                         "length(max(vec3(@, @, @), @))",
                                         "min(max(@, max(@, @)), @)",
                                         "u.x * turn - @"};
    static const char *const ints[] = {"# + #",
                                       "# - #",
                                       "# * #",
                                       "# / #",
                                       "int(uint(#) / uint(#))",
                                       "min(#, #)",
                                       "max(#, #)",
                                       "# & #",
                                       "# | 5",
                                       "# ^ #",
                                       "# << #",
                                       "# >> #",
                                       "int(uint(#) >> #)",
                                       "int(@)",
                                       "@ == @ ? # : #",
                                       "# == # ? 7 : #",
                                       "floatBitsToInt(@)"};
    text_size = 0;
    SAY("uniform vec4 u; in vec4 x; out vec4 o[4]; void main() { float turn = 0.0;\n");
    for (uint32_t i = 0; i < variables; i++)
        SAY("float f%u = x[%u] * %u.25; int i%u = int(f%u);\n", i, i % INPUTS, i, i, i);
    if (loops) SAY("for (; turn < u.w; turn += 0.5 + exp2(turn) / 9.0) {\n");
    for (uint32_t i = 0; i < statements; i++) {
        uint32_t to = nf_random_below(&dice, variables);
        bool is_float = nf_random_below(&dice, 3);
        SAY("%c%u = ", is_float ? 'f' : 'i', to);
        say_form(is_float ? floats[nf_random_below(&dice, NF_COUNT(floats))]
                          : ints[nf_random_below(&dice, NF_COUNT(ints))],
                 variables);
        SAY(";\n");
        if (is_float && i % 2) SAY("if (!(abs(f%u) < 1e6)) f%u = x[%u];\n", to, to, i % INPUTS);
    }
    if (loops) SAY("if (f0 < f1) break; }\n");
    for (uint32_t i = 0; i < variables; i++)
        SAY("o[%u][%u] = f%u; o[%u][%u] += float(i%u %% 4093);\n", i / 4 % 2, i % 4, i, 2 + i / 4 % 2, i % 4,
            i);
    SAY("}");
    assert_true(text_size < sizeof text);
}

static void compute(rig_form form, uint32_t count, uint32_t results[OUTPUTS][NFI_BATCH_LANES]) {
    nf_error err;
    if (!rig_open(&program, &(rig_desc){.sources = {NULL, text}, .form = form}, &err))
        fail_msg("%s\n%s", nf_error_describe(&err).text, text);
    rig_set(&program, "u", (float[]){0.75f, -3, 0, 2}, 1);
    rig_set(&program, "iResolution", (float[]){640, 360, 1}, 1);
    for (uint32_t i = 0; i < INPUTS * count; i++)
        rig_input(&program, NFI_STAGE_FRAGMENT, NFI_HERE, NFI_SLOT_USER + i % INPUTS)[i / INPUTS] =
            word_of((float)(i * 2654435761u >> 22) / 64 - 8);
    assert_ok(rig_run(&program, NFI_STAGE_FRAGMENT, NULL, count, &err), &err);
    memset(results, 0, sizeof(uint32_t[OUTPUTS][NFI_BATCH_LANES]));
    for (uint32_t slot = 0; slot < OUTPUTS; slot++) {
        const uint32_t *lanes = rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_USER + slot);
        for (uint32_t lane = 0; lanes && lane < count; lane++)
            results[slot][lane] = isnan(float_of(lanes[lane])) ? UINT32_MAX : lanes[lane];
    }
}

// Leaves the best form open.
static void compare_forms(uint32_t count) {
    static uint32_t want[OUTPUTS][NFI_BATCH_LANES], got[OUTPUTS][NFI_BATCH_LANES];
    compute(RIG_FUSED, count, want);
    assert_null(program.stages[NFI_STAGE_FRAGMENT].executable->machine_code.start);
    rig_close(&program);
    compute(RIG_BEST, count, got);
    if (memcmp(want, got, sizeof want) == 0) return;
    fputs(text, stderr);
    fail_msg("the JIT and the interpreter differ");
}

TEST(random_programs_have_the_interpreters_bits) {
    if (!has_jit()) skip();
    for (uint32_t round = 0; round < 500; round++) {
        dice = nf_random_seeded(round);
        write_program(2 + round % 23, 1 + nf_random_below(&dice, 150), round % 3 == 0);
        compare_forms(round % 2 ? NFI_BATCH_LANES : 1 + nf_random_below(&dice, NFI_BATCH_LANES));
        const nfi_executable *executable = program.stages[NFI_STAGE_FRAGMENT].executable;
        for (const nfi_run *run = executable->runs; run < executable->runs + executable->run_count; run++)
            assert_true(!run->native == nfi_step_divides_ints(&executable->steps[run->first]));
        rig_close(&program);
    }
    assert_int_equal(pages.writable_code, 0);
    assert_int_equal(pages.mapped, 0);
}

// Many shared steps would mean that a loop still searches an array for each element that it reads.
TEST(shaders_like_the_published_ones_fit_the_limits_and_have_the_interpreters_bits) {
    static const struct {
        const char *path;
        uint32_t most_operations, most_shared_steps;
    } rows[] = {{NF_SOURCE_DIR "/tests/shader/toys/canyon.glsl", NFI_MAX_OPERATIONS / 6, 400},
                {NF_SOURCE_DIR "/tests/shader/toys/golf.glsl", 300, 10},
                {NF_SOURCE_DIR "/tests/shader/toys/spheres.glsl", 3000, 20}};
    for (size_t i = 0; i < NF_COUNT(rows); i++) {
        nf_error err;
        nf_bytes source = nf_file_read(rows[i].path, &err);
        assert_ok(source.data, &err);
        text_size = 0;
        SAY("uniform vec3 iResolution; uniform float iTime; uniform int iFrame; in vec4 x; out vec4 o;\n%.*s"
            "void main() { mainImage(o, (x.xy / 16.0 + 0.5) * iResolution.xy); }",
            (int)source.size, (const char *)source.data);
        nf_bytes_free(&source);
        compare_forms(NFI_BATCH_LANES);
        const nfi_executable *executable = program.stages[NFI_STAGE_FRAGMENT].executable;
        uint32_t shared_steps = 0;
        for (const nfi_run *run = executable->runs; run < executable->runs + executable->run_count; run++)
            if (run->is_shared) shared_steps += run->count;
        assert_in_range(executable->ir->count, 1, rows[i].most_operations);
        assert_in_range(shared_steps, 0, rows[i].most_shared_steps);
        for (uint32_t lane = 0; lane < NFI_BATCH_LANES; lane++) {
            float red = float_of(rig_output(&program, NFI_STAGE_FRAGMENT, NFI_SLOT_USER)[lane]);
            assert_true(red >= 0 && red <= 1);
        }
        rig_close(&program);
    }
}

TEST(the_fused_interpreter_takes_over_where_pages_are_refused) {
    skip_on_windows();
    if (!has_jit()) skip();
    text_size = 0;
    SAY("in vec4 x; out float o; void main() { o = x.x * x.y + x.z; }");
    for (uint32_t way = 0; way < 3; way++) {
        pages.refuses_memory = way == 0;
        pages.refuses_execution = way == 1;
        compare_forms(NFI_BATCH_LANES);
        const nfi_run *run = program.stages[NFI_STAGE_FRAGMENT].executable->runs;
        assert_int_equal(run->native != NULL, way == 2);
        assert_int_equal(run->count, way == 2 ? 2 : 1);
        rig_close(&program);
        assert_int_equal(pages.mapped, 0);
    }
}

TEST(an_option_the_environment_and_the_portable_set_each_turn_it_off) {
    assert_false(nfi_jit_is_wanted(&(nf_device_desc){.no_jit = true}));
    assert_false(nfi_jit_is_wanted(&(nf_device_desc){.isa = NF_ISA_PORTABLE}));
    setenv("NINEFOLD_JIT", "0", 1);
    assert_false(has_jit());
    setenv("NINEFOLD_JIT", "1", 1);
#ifdef __x86_64__
    assert_int_equal(has_jit(), __builtin_cpu_supports("avx2") != 0);
#else
    assert_false(has_jit());
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_the_environment_and_the_portable_set_each_turn_it_off),
        cmocka_unit_test(random_programs_have_the_interpreters_bits),
        cmocka_unit_test(shaders_like_the_published_ones_fit_the_limits_and_have_the_interpreters_bits),
        cmocka_unit_test(the_fused_interpreter_takes_over_where_pages_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
