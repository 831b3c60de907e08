// Power series, summed in one fixed order.
#ifndef NFI_MATH_SERIES_H
#define NFI_MATH_SERIES_H

#include <ninefold/core.h>

// terms[0] + terms[1] * x + terms[2] * x * x + ...
static inline double sum_series(const double *terms, size_t count, double x) {
    double sum = terms[count - 1];
    for (size_t i = count - 1; i > 0; i--) sum = sum * x + terms[i - 1];
    return sum;
}

#endif
