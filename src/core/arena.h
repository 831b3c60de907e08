// Memory that is taken piece by piece and given back all at once.
#ifndef NFI_CORE_ARENA_H
#define NFI_CORE_ARENA_H

#include <ninefold/core.h>

typedef struct nfi_arena_block nfi_arena_block;

// All zero is an empty arena.
typedef struct {
    nfi_arena_block *first, *current;
} nfi_arena;

// Room for `count` items, not cleared, aligned for any type. NULL only if memory runs out.
void *nfi_arena_take(nfi_arena *arena, size_t count, size_t item_size);
void *nfi_arena_take_zeroed(nfi_arena *arena, size_t count, size_t item_size);
void *nfi_arena_copy(nfi_arena *arena, const void *items, size_t count, size_t item_size);
// A terminated copy of `length` bytes.
char *nfi_arena_string(nfi_arena *arena, const char *text, size_t length);
// Forgets the contents and keeps the memory, so that a steady frame allocates nothing.
void nfi_arena_reset(nfi_arena *arena);
void nfi_arena_free(nfi_arena *arena);

#define NFI_ARENA_NEW(arena, type, count) ((type *)nfi_arena_take_zeroed(arena, count, sizeof(type)))

#endif
