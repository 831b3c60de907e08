#include "support/testing.h"

#include <ninefold/app.h>

TEST(ticks_read_as_on_a_stopwatch) {
    static const struct {
        uint64_t ticks;
        uint32_t decimals;
        const char *want;
    } rows[] = {
        {0, 0, "0:00"},          {3599, 0, "0:59"},
        {3599, 2, "0:59.98"},    {4035, 1, "1:07.2"},
        {4035, 2, "1:07.25"},    {4035, 9, "1:07.25"},
        {216001, 2, "60:00.01"}, {UINT64_MAX, 2, "5124095576030431:00.25"},
    };
    for (size_t i = 0; i < NF_COUNT(rows); i++)
        assert_string_equal(nf_ticks_text(rows[i].ticks, rows[i].decimals).text, rows[i].want);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ticks_read_as_on_a_stopwatch)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
