#include "allocator.h"

#include <stdatomic.h>
#include <stdbool.h>

static atomic_size_t count, failing;

void allocator_fail_at(size_t number) {
    count = 0;
    failing = number;
}

size_t allocator_count(void) { return count; }

static bool allowed(void) { return ++count != failing; }

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t items, size_t size);
void *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t items, size_t size);
void *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) { return allowed() ? __real_malloc(size) : NULL; }
void *__wrap_calloc(size_t items, size_t size) { return allowed() ? __real_calloc(items, size) : NULL; }
void *__wrap_realloc(void *old, size_t size) { return allowed() ? __real_realloc(old, size) : NULL; }
// NOLINTEND(bugprone-reserved-identifier)
