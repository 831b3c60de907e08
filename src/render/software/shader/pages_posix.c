#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS.
#include "pages.h"

#include <string.h>
#include <sys/mman.h>

nfi_pages nfi_pages_create(const uint8_t *code, size_t size) {
    uint8_t *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return (nfi_pages){0};
    memcpy(start, code, size);
    if (mprotect(start, size, PROT_READ | PROT_EXEC) == 0) return (nfi_pages){.start = start, .size = size};
    munmap(start, size);
    return (nfi_pages){0};
}

void nfi_pages_destroy(nfi_pages pages) {
    if (pages.start) munmap(pages.start, pages.size);
}
