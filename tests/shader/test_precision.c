// Holds each function of floats to GLSL ES 3.00's section 4.5.1, against the C library in doubles. Where the
// specification gives no figure, the bound is what this compiler promises.
#include "harness.h"
#include "support/testing.h"

#include <math.h>
#include <stdio.h>

static rig program;

static double to_radians(double x) { return x * M_PI / 180; }
static double to_degrees(double x) { return x * 180 / M_PI; }
static double inverse_root(double x) { return 1 / sqrt(x); }
static double fraction(double x) { return x - floor(x); }
static double signum(double x) { return (x > 0) - (x < 0); }
static double cubed(double x) { return pow(x, 3); }
static double gamma_of(double x) { return pow(x, 2.2f); }
static double three_to(double x) { return pow(3, x); }
static double angle_of_left(double y) { return atan2(y, -0.75); }
static double angle_of_below(double x) { return atan2(-0.75, x); }
static double third(double x) { return x / 3; }
static double modulo(double x) { return x - 2.5 * floor(x / 2.5); }
static double smooth(double x) { return x * x * (3 - 2 * x); }
static double as_half(double x) {
    double unit = exp2(fmax(floor(log2(fabs(x))), -14) - 10);
    return nearbyint(x / unit) * unit;
}

typedef struct {
    const char *formula;
    double (*exact)(double);
    double low, high; // Spread evenly, or by ratio if both are above zero.
    double ulps, ulps_by_x, absolute;
} row;

static const row ROWS[] = {
    {"x / 3.0", third, -100, 100, 0.5},
    {"radians(x)", to_radians, -720, 720, 2},
    {"degrees(x)", to_degrees, -7, 7, 2},
    {"sin(x)", sin, -M_PI, M_PI, .absolute = 2e-7},
    {"cos(x)", cos, -M_PI, M_PI, .absolute = 2e-7},
    {"sin(x)", sin, 1e-20, 1, 2},
    {"sin(x)", sin, -20000, 20000, .absolute = 5e-7},
    {"cos(x)", cos, -20000, 20000, .absolute = 5e-7},
    {"tan(x)", tan, -1.5, 1.5, 6},
    {"asin(x)", asin, -1, 1, 5},
    {"acos(x)", acos, -1, 1, 5},
    {"atan(x)", atan, -30, 30, 4},
    {"atan(x)", atan, 1e-20, 1e20, 4},
    {"atan(x, -0.75)", angle_of_left, -9, 9, 4},
    {"atan(-0.75, x)", angle_of_below, -9, 9, 4},
    {"sinh(x)", sinh, -40, 40, 16, 2},
    {"sinh(x)", sinh, 1e-20, 2, 16},
    {"cosh(x)", cosh, -40, 40, 3, 2},
    {"tanh(x)", tanh, -100, 100, 16},
    {"tanh(x)", tanh, 1e-20, 2, 16},
    {"asinh(x)", asinh, -9, 9, 16},
    {"asinh(x)", asinh, 1e-20, 1e18, 16},
    {"acosh(x)", acosh, 1, 1e18, 4, .absolute = 0x1p-21},
    {"atanh(x)", atanh, -0.9999, 0.9999, 16},
    {"exp(x)", exp, -80, 80, 3, 2},
    {"exp2(x)", exp2, -125, 127, 2},
    {"log(x)", log, 1e-37, 0.5, 3},
    {"log(x)", log, 0.5, 2, .absolute = 0x1p-21},
    {"log(x)", log, 2, 1e38, 3},
    {"log2(x)", log2, 1e-37, 0.5, 3},
    {"log2(x)", log2, 0.5, 2, .absolute = 0x1p-21},
    {"log2(x)", log2, 2, 1e38, 3},
    {"pow(x, 3.0)", cubed, 1e-9, 1e9, 2},
    {"pow(x, 2.2)", gamma_of, 0.01, 100, 24},
    {"pow(3.0, x)", three_to, -20, 20, 3, 4},
    {"sqrt(x)", sqrt, 1e-37, 1e38, 0.5},
    {"inversesqrt(x)", inverse_root, 1e-37, 1e38, 2},
    {"abs(x)", fabs, -9, 9},
    {"sign(x)", signum, -8, 8},
    {"floor(x)", floor, -512, 512},
    {"floor(x)", floor, 1, 1e30},
    {"ceil(x)", ceil, -512, 512},
    {"trunc(x)", trunc, -512, 512},
    {"roundEven(x)", nearbyint, -512, 512},
    {"round(x)", nearbyint, 1, 1e30},
    {"fract(x)", fraction, -9, 9, 0.5},
    {"mod(x, 2.5)", modulo, -512, 512},
    {"smoothstep(0.0, 1.0, x)", smooth, 0, 1, 3},
    {"unpackHalf2x16(packHalf2x16(vec2(0, x))).y", as_half, 1e-9, 65000},
    {"unpackHalf2x16(packHalf2x16(vec2(x, 0))).x", as_half, -4095, 4097},
};

enum { SAMPLES = 16 * NFI_BATCH_LANES };

static float sample_of(const row *it, uint32_t index) {
    double share = (double)index / SAMPLES;
    return (float)(it->low > 0 ? it->low * pow(it->high / it->low, share)
                               : it->low + (it->high - it->low) * share);
}

static bool holds(const row *it) {
    for (uint32_t first = 0; first < SAMPLES; first += NFI_BATCH_LANES) {
        for (uint32_t i = 0; i < NFI_BATCH_LANES; i++)
            rig_input(&program, NFI_STAGE_VERTEX, NFI_HERE, NFI_SLOT_USER)[i] =
                word_of(sample_of(it, first + i));
        assert_true(rig_run(&program, NFI_STAGE_VERTEX, NULL, NFI_BATCH_LANES, NULL));
        for (uint32_t i = 0; i < NFI_BATCH_LANES; i++) {
            double x = sample_of(it, first + i), want = it->exact(x);
            double got = float_of(rig_output(&program, NFI_STAGE_VERTEX, NFI_SLOT_POSITION)[i]);
            double ulp = want == 0 ? 0 : exp2(floor(log2(fabs(want))) - 23);
            if (fabs(got - want) <= fmax((it->ulps + it->ulps_by_x * fabs(x)) * ulp, it->absolute)) continue;
            print_error("%s at %.9g is %.9g, not %.9g\n", it->formula, x, got, want);
            return false;
        }
    }
    return true;
}

TEST(functions_of_floats_are_as_precise_as_promised) {
    size_t failures = 0;
    for (size_t i = 0; i < NF_COUNT(ROWS); i++) {
        char text[200];
        nf_error err;
        snprintf(text, sizeof text, "in float x; void main() { gl_Position.x = %s; }", ROWS[i].formula);
        assert_ok(rig_open(&program, &(rig_desc){.sources = {text}}, &err), &err);
        failures += !holds(&ROWS[i]);
        rig_close(&program);
    }
    assert_int_equal(failures, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(functions_of_floats_are_as_precise_as_promised)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
