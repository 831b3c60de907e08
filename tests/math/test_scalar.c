#include "support/testing.h"

#include <ninefold/random.h>
#include <ninefold/scalar.h>

#include <float.h>
#include <math.h>
#include <string.h>

enum { SAMPLES = 40000 };

typedef struct {
    const char *name;
    double (*own)(double), (*reference)(double);
    double (*own_of_two)(double, double), (*reference_of_two)(double, double);
    int least_exponent, most_exponent; // Of the first argument.
    double max_ulps;
} function;

static const function functions[] = {
    {"sin", nf_sin, sin, NULL, NULL, -30, 24, 3},
    {"sin of large angles", nf_sin, sin, NULL, NULL, 18, 1023, 3},
    {"cos", nf_cos, cos, NULL, NULL, -30, 24, 3},
    {"cos of large angles", nf_cos, cos, NULL, NULL, 18, 1023, 3},
    {"tan", nf_tan, tan, NULL, NULL, -10, 60, 5},
    {"asin", nf_asin, asin, NULL, NULL, -8, 0, 4},
    {"acos", nf_acos, acos, NULL, NULL, -8, 0, 4},
    {"exp", nf_exp, exp, NULL, NULL, -10, 10, 1},
    {"log", nf_log_e, log, NULL, NULL, -1074, 1023, 1},
    {"log near 1", nf_log_e, log, NULL, NULL, -1, 1, 1},
    {"atan2", NULL, NULL, nf_atan2, atan2, -10, 14, 3},
    {"pow", NULL, NULL, nf_pow, pow, -2, 2, 2},
    {"pow of large bases", NULL, NULL, nf_pow, pow, -300, 300, 2},
};

static double draw(nf_random *random, int least_exponent, int most_exponent) {
    int exponent = least_exponent + (int)nf_random_below(random, (uint32_t)(most_exponent - least_exponent));
    double size = ldexp(1 + nf_random_unit(random), exponent);
    return nf_random_below(random, 2) ? size : -size;
}

static double own_value(const function *f, double x, double y) {
    return f->own ? f->own(x) : f->own_of_two(x, y);
}

// mingw-w64's functions lose digits, so there the hashes alone show that the results are the ones compared
// here.
#ifdef _WIN32
static const bool REFERENCE_IS_EXACT = false;
#else
static const bool REFERENCE_IS_EXACT = true;
#endif

static void compare(const function *f, double x, double y) {
    double got = own_value(f, x, y), want = f->own ? f->reference(x) : f->reference_of_two(x, y);
    if (isnan(got) && isnan(want)) return;
    double ulp = fabs(want) - nextafter(fabs(want), 0);
    if (want != 0 && fabs(want) < DBL_MAX) ulp = nextafter(fabs(want), INFINITY) - fabs(want);
    bool close = got == want || (isfinite(want) && fabs(got - want) <= f->max_ulps * ulp);
    if (!close || !signbit(got) != !signbit(want))
        fail_msg("%s(%a, %a) is %a, not %a", f->name, x, y, got, want);
}

static uint64_t check_and_hash(uint64_t hash, const function *f, double x, double y) {
    if (REFERENCE_IS_EXACT) compare(f, x, y);
    double value = own_value(f, x, y);
    uint64_t bits = 0;
    if (!isnan(value)) memcpy(&bits, &value, sizeof bits);
    return nf_random_bits(&(nf_random){hash ^ bits});
}

TEST(results_are_near_the_c_librarys_and_the_same_everywhere) {
    uint64_t hash = 0;
    nf_random random = nf_random_seeded(1);
    for (const function *f = functions; f < functions + NF_COUNT(functions); f++) {
        for (uint32_t i = 0; i < SAMPLES; i++) {
            double x = draw(&random, f->least_exponent, f->most_exponent), y = draw(&random, -6, 11);
            hash = check_and_hash(hash, f, x, y);
        }
    }
    assert_int_equal(hash, 0x2C4AC87EEC3775C2);
}

TEST(special_values_follow_the_c_library) {
    static const double values[] = {
        0,        0.5,  1,      2,       3,       2.5,          709.7, 710,       745,
        746,      1e22, 0x1p53, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, NF_PI, NF_PI / 2, 1 + DBL_EPSILON,
        INFINITY, NAN};
    uint64_t hash = 0;
    for (const function *f = functions; f < functions + NF_COUNT(functions); f++)
        for (size_t i = 0; i < 2 * NF_COUNT(values); i++)
            for (size_t j = 0; j < 2 * NF_COUNT(values); j++)
                hash = check_and_hash(hash, f, values[i / 2] * (i % 2 ? -1 : 1),
                                      values[j / 2] * (j % 2 ? -1 : 1));
    assert_int_equal(hash, 0xE69E56834E6C67F7);
}

// The expected value is from exact arithmetic, since C libraries lose digits here.
TEST(the_double_nearest_a_multiple_of_a_right_angle_is_reduced) {
    assert_near(nf_cos(0x1.6ac5b262ca1ffp849) / -0x1.14ae72e6ba22fp-61, 1, 2 * DBL_EPSILON);
}

TEST(whole_powers_are_exact) {
    for (int32_t base = -30; base <= 30; base++) {
        double want = 1;
        for (uint32_t exponent = 0; exponent <= 10; exponent++) {
            assert_near(nf_pow(base, exponent), want, 0);
            want *= base;
        }
    }
}

TEST(smoothstep_follows_its_cubic_and_is_level_outside) {
    static const struct {
        float from, to, x, want;
    } rows[] = {{2, 6, 1, 0}, {2, 6, 3, 5.0f / 32}, {2, 6, 4, 0.5f}, {2, 6, 9, 1}, {6, 2, 3, 27.0f / 32}};
    for (size_t i = 0; i < NF_COUNT(rows); i++)
        assert_near(nf_smoothstep(rows[i].from, rows[i].to, rows[i].x), rows[i].want, 0);
}

TEST(a_wrapped_angle_is_within_half_a_turn) {
    static const float degrees[][2] = {{0, 0}, {170, 170}, {190, -170}, {-190, 170}, {1090, 10}};
    for (size_t i = 0; i < NF_COUNT(degrees); i++)
        assert_near(nf_wrap_angle(nf_radians(degrees[i][0])), nf_radians(degrees[i][1]), 1e-5);
}

TEST(a_follower_halves_its_distance_alike_at_any_frame_rate) {
    const float ln_2 = 0.69314718f;
    for (uint32_t frames = 1; frames <= 240; frames *= 4) {
        float at = 0;
        for (uint32_t i = 0; i < frames; i++) at = nf_lerp(at, 8, nf_approach_share(ln_2, 1 / (float)frames));
        assert_near(at, 4, 1e-4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_follower_halves_its_distance_alike_at_any_frame_rate),
        cmocka_unit_test(results_are_near_the_c_librarys_and_the_same_everywhere),
        cmocka_unit_test(special_values_follow_the_c_library),
        cmocka_unit_test(the_double_nearest_a_multiple_of_a_right_angle_is_reduced),
        cmocka_unit_test(whole_powers_are_exact),
        cmocka_unit_test(smoothstep_follows_its_cubic_and_is_level_outside),
        cmocka_unit_test(a_wrapped_angle_is_within_half_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
