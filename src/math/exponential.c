// exp, log and pow from +, -, * and / alone, which IEEE 754 rounds alike everywhere.
#include "math/series.h"

#include <ninefold/scalar.h>

#include <math.h>

// A number of about twice a double's precision: pow multiplies the logarithm's error by up to 745.
typedef struct {
    double high, low;
} wide;

// The high part has 33 bits, so that its product with any exponent is exact.
static const wide log_of_two = {0x1.62e42fef00000p-1, 0x1.473de6af278edp-34};
// The exponential of anything larger overflows, and of its negative underflows.
static const double largest_power = 746;

static wide exact_sum(double a, double b) {
    double sum = a + b, b_part = sum - a;
    return (wide){sum, (a - (sum - b_part)) + (b - b_part)};
}

static wide split_in_halves(double x) {
    double shifted = x * (0x1p27 + 1), high = shifted - (shifted - x);
    return (wide){high, x - high};
}

// Dekker's product, which needs no fused multiply-add.
static wide multiply(wide a, wide b) {
    wide x = split_in_halves(a.high), y = split_in_halves(b.high);
    double product = a.high * b.high;
    double lost = ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low;
    return (wide){product, lost + (a.high * b.low + a.low * b.high)};
}

static wide add(wide a, wide b) {
    wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

static double exponential(wide x) {
    static const double terms[] = {1.0 / 2,          1.0 / 6,        1.0 / 24,        1.0 / 120,
                                   1.0 / 720,        1.0 / 5040,     1.0 / 40320,     1.0 / 362880,
                                   1.0 / 3628800,    1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800,
                                   1.0 / 87178291200};
    double twos = floor(x.high / log_of_two.high + 0.5);
    wide rest = exact_sum(x.high - twos * log_of_two.high, x.low - twos * log_of_two.low);
    wide head = exact_sum(1, rest.high);
    double tail = rest.high * rest.high * sum_series(terms, NF_COUNT(terms), rest.high);
    return ldexp(head.high + (head.low + rest.low * head.high + tail), (int)twos);
}

// `x` is finite and positive. log(m) is 2 * (s + s^3 / 3 + s^5 / 5 + ...), where s is (m - 1) / (m + 1).
static wide logarithm(double x) {
    static const double terms[] = {1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11, 1.0 / 13, 1.0 / 15,
                                   1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23, 1.0 / 25};
    static const wide third = {1.0 / 3, 0x1.5555555555555p-56};
    int twos;
    double m = frexp(x, &twos);
    if (m * m < 0.5) {
        m *= 2;
        twos--;
    }
    wide divisor = exact_sum(m, 1), s = {(m - 1) / divisor.high, 0}, back = multiply(s, divisor);
    s.low = (m - 1 - back.high - back.low) / divisor.high;
    wide square = multiply(s, s);
    wide factor = add(third, (wide){square.high * sum_series(terms, NF_COUNT(terms), square.high), 0});
    wide half = add(s, multiply(multiply(square, s), factor));
    return add((wide){twos * log_of_two.high, twos * log_of_two.low}, (wide){2 * half.high, 2 * half.low});
}

double nf_exp(double x) {
    if (isnan(x)) return NAN;
    if (fabs(x) > largest_power) return x > 0 ? INFINITY : 0;
    return exponential((wide){x, 0});
}

double nf_log_e(double x) {
    if (!(x >= 0)) return NAN;
    if (x == 0) return -INFINITY;
    return isinf(x) ? x : logarithm(x).high;
}

// `base` is not negative, and `exponent` is not zero.
static double power(double base, double exponent) {
    if (base == 1) return 1;
    if (base == 0 || isinf(base)) return (base > 1) == (exponent > 0) ? INFINITY : 0;
    wide log_of_base = logarithm(base);
    double roughly = log_of_base.high * exponent;
    if (fabs(roughly) > largest_power) return roughly > 0 ? INFINITY : 0;
    return exponential(multiply(log_of_base, (wide){exponent, 0}));
}

double nf_pow(double base, double exponent) {
    if (exponent == 0 || base == 1) return 1;
    if (isnan(base) || isnan(exponent)) return NAN;
    if (!signbit(base)) return power(base, exponent);
    bool whole = floor(exponent) == exponent, odd = whole && floor(exponent / 2) != exponent / 2;
    if (!whole && base != 0 && isfinite(base)) return NAN;
    return (odd ? -1 : 1) * power(-base, exponent);
}
