// Watches malloc, calloc and realloc in the engine and the test, but not in shared libraries.
#ifndef TESTS_ALLOCATOR_H
#define TESTS_ALLOCATOR_H

#include <stddef.h>

// Starts the count again. The allocation with this number, from 1, will fail; zero: none.
void allocator_fail_at(size_t number);
size_t allocator_count(void);

#endif
