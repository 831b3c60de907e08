#include "core/processors.h"

#include <stdbool.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

uint32_t nfi_processor_count(void) {
    DWORD_PTR allowed, all;
    bool known = GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed;
    return known ? (uint32_t)__builtin_popcountll(allowed) : 1;
}
