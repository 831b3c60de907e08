// Arrays that grow, with their items' own type.
#ifndef NFI_CORE_ARRAY_H
#define NFI_CORE_ARRAY_H

#include <ninefold/core.h>

// All zero is an empty array. free(array.items) ends it.
#define NFI_ARRAY(type)         \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

// Makes room for `wanted` items in all. False, with the array unchanged, if memory runs out.
#define NFI_ARRAY_RESERVE(array, wanted) \
    nfi_array_reserve(&(array)->items, &(array)->capacity, wanted, sizeof(__typeof__(*(array)->items)))

// Appends one item. False, with the array unchanged, if memory runs out.
#define NFI_ARRAY_PUSH(array, ...)                   \
    (NFI_ARRAY_RESERVE(array, (array)->count + 1) && \
     ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

// `items_address` is the address of a pointer to any item type.
bool nfi_array_grow(void *items_address, size_t *capacity, size_t wanted, size_t item_size);

static inline bool nfi_array_reserve(void *items_address, size_t *capacity, size_t wanted, size_t item_size) {
    return wanted <= *capacity || nfi_array_grow(items_address, capacity, wanted, item_size);
}

#endif
