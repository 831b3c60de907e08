// Ticks as a stopwatch shows them.
#include <ninefold/app.h>

#include <inttypes.h>
#include <stdio.h>

nf_time_text nf_ticks_text(uint64_t ticks, uint32_t decimals) {
    uint64_t seconds = ticks / NF_TICKS_PER_SECOND;
    uint32_t hundredths = (uint32_t)(ticks % NF_TICKS_PER_SECOND * 100 / NF_TICKS_PER_SECOND);
    nf_time_text time;
    int length = snprintf(time.text, sizeof time.text, "%" PRIu64 ":%02" PRIu64 ".%02u", seconds / 60,
                          seconds % 60, hundredths);
    if (decimals == 0) time.text[length - 3] = '\0';
    if (decimals == 1) time.text[length - 1] = '\0';
    return time;
}
