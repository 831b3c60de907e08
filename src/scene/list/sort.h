// A stable sort that allocates nothing.
#ifndef NFI_SCENE_LIST_SORT_H
#define NFI_SCENE_LIST_SORT_H

#include <ninefold/core.h>

typedef struct {
    uint64_t key, tie;
    uint32_t index;
} nfi_sort_item;

// Stable, by key and then by tie. `spare` has room for as many items.
void nfi_sort_items(nfi_sort_item *items, nfi_sort_item *spare, size_t count);
// A key that rises with a number that is not negative.
uint32_t nfi_sort_key(float number);

#endif
