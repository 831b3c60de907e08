// Compares structs field by field, since their padding may hold anything.
#ifndef NFI_CORE_FIELDS_H
#define NFI_CORE_FIELDS_H

#include <stdbool.h>
#include <string.h>

static inline bool nfi_same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

// By its bits, so that a NaN equals itself. The field has no padding of its own.
#define NFI_SAME_FIELD(a, b, field) nfi_same_bytes(&(a)->field, &(b)->field, sizeof((a)->field))

#endif
