// What libFuzzer calls with each input.
#ifndef TESTS_FUZZER_H
#define TESTS_FUZZER_H

#include <stddef.h>
#include <stdint.h>

// Zero keeps the input for further changes, and -1 drops it.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
