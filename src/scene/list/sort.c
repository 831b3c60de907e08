#include "scene/list/sort.h"

#include <string.h>

static bool comes_before(const nfi_sort_item *a, const nfi_sort_item *b) {
    return a->key != b->key ? a->key < b->key : a->tie < b->tie;
}

// A merge sort of our own, because qsort is not stable and may allocate.
void nfi_sort_items(nfi_sort_item *items, nfi_sort_item *spare, size_t count) {
    if (count < 2) return;
    size_t half = count / 2;
    nfi_sort_items(items, spare, half);
    nfi_sort_items(items + half, spare, count - half);
    memcpy(spare, items, half * sizeof *items);
    for (size_t left = 0, right = half, to = 0; left < half; to++)
        items[to] =
            right < count && comes_before(&items[right], &spare[left]) ? items[right++] : spare[left++];
}

uint32_t nfi_sort_key(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits & INT32_MAX;
}
