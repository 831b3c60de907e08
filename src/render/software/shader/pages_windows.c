#include "pages.h"

#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

nfi_pages nfi_pages_create(const uint8_t *code, size_t size) {
    uint8_t *start = VirtualAlloc(NULL, size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    if (!start) return (nfi_pages){0};
    memcpy(start, code, size);
    DWORD before;
    if (VirtualProtect(start, size, PAGE_EXECUTE_READ, &before) &&
        FlushInstructionCache(GetCurrentProcess(), start, size))
        return (nfi_pages){.start = start, .size = size};
    VirtualFree(start, 0, MEM_RELEASE);
    return (nfi_pages){0};
}

void nfi_pages_destroy(nfi_pages pages) {
    if (pages.start) VirtualFree(pages.start, 0, MEM_RELEASE);
}
