#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity.
#include "core/processors.h"

#include <sched.h>

uint32_t nfi_processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : 1;
}
