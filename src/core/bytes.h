// Numbers as files hold them, whatever the processor's own order and alignment.
#ifndef NFI_CORE_BYTES_H
#define NFI_CORE_BYTES_H

#include <stddef.h>
#include <stdint.h>

// These three take a `size` of up to 8 bytes.
static inline uint64_t nfi_get_le(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    while (size) value = value << 8 | bytes[--size];
    return value;
}

static inline uint64_t nfi_get_be(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value = value << 8 | bytes[i];
    return value;
}

static inline void nfi_put_le(uint8_t *bytes, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> 8 * i);
}

// Without a loop, compilers make each of these one load.
static inline uint32_t nfi_get_le16(const uint8_t *bytes) { return bytes[0] | (uint32_t)bytes[1] << 8; }

static inline uint32_t nfi_get_le32(const uint8_t *bytes) {
    return nfi_get_le16(bytes) | nfi_get_le16(bytes + 2) << 16;
}

static inline uint64_t nfi_get_le64(const uint8_t *bytes) {
    return nfi_get_le32(bytes) | (uint64_t)nfi_get_le32(bytes + 4) << 32;
}

static inline void nfi_put_le32(uint8_t *bytes, uint32_t value) { nfi_put_le(bytes, value, sizeof value); }

#endif
