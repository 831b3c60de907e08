#include "core/arena.h"

#include "core/assert.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_BLOCK = 4 << 10, LARGEST_SHARED_BLOCK = 1 << 20 };

struct nfi_arena_block {
    nfi_arena_block *next;
    size_t size, used;
    alignas(max_align_t) uint8_t bytes[];
};

static nfi_arena_block *append_block(nfi_arena *arena, size_t least) {
    NFI_ASSERT(arena->current ? !arena->current->next : !arena->first); // Or later blocks would be lost.
    size_t size = arena->current ? arena->current->size * 2 : SMALLEST_BLOCK;
    if (size > LARGEST_SHARED_BLOCK) size = LARGEST_SHARED_BLOCK;
    if (size < least) size = least;
    nfi_arena_block *block = malloc(sizeof *block + size);
    if (!block) return NULL;
    *block = (nfi_arena_block){.size = size};
    if (arena->current)
        arena->current->next = block;
    else
        arena->first = block;
    return arena->current = block;
}

void *nfi_arena_take(nfi_arena *arena, size_t count, size_t item_size) {
    if (item_size && count > SIZE_MAX / 4 / item_size) return NULL;
    size_t size = (count * item_size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    nfi_arena_block *block = arena->current;
    while (block && block->size - block->used < size) {
        block = block->next;
        if (block) arena->current = block;
    }
    if (!block) block = append_block(arena, size);
    if (!block) return NULL;
    NFI_ASSERT(block->used % alignof(max_align_t) == 0 && size <= block->size - block->used);
    block->used += size;
    return block->bytes + block->used - size;
}

void *nfi_arena_take_zeroed(nfi_arena *arena, size_t count, size_t item_size) {
    void *items = nfi_arena_take(arena, count, item_size);
    return items ? memset(items, 0, count * item_size) : NULL;
}

void *nfi_arena_copy(nfi_arena *arena, const void *items, size_t count, size_t item_size) {
    NFI_ASSERT(items || !count);
    void *copy = nfi_arena_take(arena, count, item_size);
    return copy && count ? memcpy(copy, items, count * item_size) : copy;
}

char *nfi_arena_string(nfi_arena *arena, const char *text, size_t length) {
    char *copy = nfi_arena_take(arena, length + 1, 1);
    if (!copy) return NULL;
    if (length) memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

void nfi_arena_reset(nfi_arena *arena) {
    for (nfi_arena_block *block = arena->first; block; block = block->next) block->used = 0;
    arena->current = arena->first;
}

void nfi_arena_free(nfi_arena *arena) {
    while (arena->first) {
        nfi_arena_block *next = arena->first->next;
        free(arena->first);
        arena->first = next;
    }
    arena->current = NULL;
}
