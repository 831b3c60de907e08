// Half floats against their definition in IEEE 754.
#include "render/half.h"
#include "support/testing.h"

enum { LARGEST = 0x7bff, SIGN = 0x8000 };

static float value_of(uint32_t half) {
    int exponent = (int)(half >> 10), fraction = (int)(half & 1023);
    return exponent ? ldexpf((float)(1024 + fraction), exponent - 25) : ldexpf((float)fraction, -24);
}

TEST(every_half_has_its_value_and_comes_back) {
    for (uint32_t half = 1; half <= LARGEST; half++) {
        assert_true(nfi_float_from_half((uint16_t)half) == value_of(half));
        assert_true(nfi_float_from_half((uint16_t)(half | SIGN)) == -value_of(half));
        assert_int_equal(nfi_half_from_float(value_of(half)), half);
        assert_int_equal(nfi_half_from_float(-value_of(half)), half | SIGN);
    }
}

TEST(floats_go_to_the_nearest_and_ties_to_even) {
    for (uint32_t half = 0; half < LARGEST; half++) {
        float middle = (value_of(half) + value_of(half + 1)) / 2;
        assert_int_equal(nfi_half_from_float(nextafterf(middle, 0)), half);
        assert_int_equal(nfi_half_from_float(middle), half + half % 2);
        assert_int_equal(nfi_half_from_float(nextafterf(middle, INFINITY)), half + 1);
    }
}

TEST(nothing_becomes_infinite_or_nan) {
    assert_int_equal(nfi_half_from_float(65520), LARGEST);
    assert_int_equal(nfi_half_from_float(INFINITY), LARGEST);
    assert_int_equal(nfi_half_from_float(-INFINITY), LARGEST | SIGN);
    assert_int_equal(nfi_half_from_float(NAN), 0);
    assert_int_equal(nfi_half_from_float(-NAN), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_half_has_its_value_and_comes_back),
                                       cmocka_unit_test(floats_go_to_the_nearest_and_ties_to_even),
                                       cmocka_unit_test(nothing_becomes_infinite_or_nan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
