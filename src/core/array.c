#include "core/array.h"

#include "core/assert.h"

#include <stdlib.h>
#include <string.h>

bool nfi_array_grow(void *items_address, size_t *capacity, size_t wanted, size_t item_size) {
    NFI_ASSERT(item_size && wanted > *capacity);
    if (wanted > SIZE_MAX / 4 / item_size) return false;
    size_t grown = *capacity + *capacity / 2 + 8;
    if (grown < wanted) grown = wanted;
    void *items;
    memcpy(&items, items_address, sizeof items);
    NFI_ASSERT(items || !*capacity); // One that gave its items away is not grown again.
    items = realloc(items, grown * item_size);
    if (!items) return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}
