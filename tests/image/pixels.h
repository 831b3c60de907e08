// What the tests of images share.
#ifndef TESTS_IMAGE_PIXELS_H
#define TESTS_IMAGE_PIXELS_H

#include "support/allocator.h"
#include "support/testing.h"

#include <ninefold/image.h>

#include <stdlib.h>
#include <string.h>

static inline void expect_pixel(const char *what, nf_rgba got, nf_rgba want) {
    if (memcmp(&got, &want, sizeof got) != 0)
        fail_msg("%s: %d %d %d %d, not %d %d %d %d", what, got.r, got.g, got.b, got.a, want.r, want.g, want.b,
                 want.a);
}

static inline void put_le32(uint8_t *at, uint32_t value) {
    for (size_t i = 0; i < 4; i++) at[i] = (uint8_t)(value >> 8 * i);
}

// From a copy of exactly that size, so that a sanitizer sees any read past the end.
static inline nf_image load_bytes(const uint8_t *data, size_t size, nf_error *err) {
    uint8_t *copy = malloc(size + !size);
    if (!copy) abort();
    nf_image image = nf_image_load(
        &(nf_image_desc){.path = "sample", .data = memcpy(copy, data, size), .size = size}, err);
    free(copy);
    return image;
}

static inline void expect_refusal(const uint8_t *data, size_t size, nf_status code, const char *cause) {
    nf_error err;
    assert_null(load_bytes(data, size, &err).pixels);
    assert_contains(err.cause, cause);
    assert_int_equal(err.code, code);
    assert_string_equal(err.file, "sample");
}

#endif
