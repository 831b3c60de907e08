// Memory that is taken piece by piece and given back all at once.
#ifndef NF_CORE_ARENA_H
#define NF_CORE_ARENA_H

#include <ninefold/core.h>

typedef struct nf_arena_block nf_arena_block;

// All zero is an empty arena.
typedef struct {
    nf_arena_block *first, *current;
} nf_arena;

// Room for `count` items, not cleared, aligned for any type. NULL only if memory runs out.
void *nf_arena_take(nf_arena *arena, size_t count, size_t item_size);
void *nf_arena_take_zeroed(nf_arena *arena, size_t count, size_t item_size);
void *nf_arena_copy(nf_arena *arena, const void *items, size_t count, size_t item_size);
// A terminated copy of `length` bytes.
char *nf_arena_string(nf_arena *arena, const char *text, size_t length);
// Forgets the contents and keeps the memory, so that a steady frame allocates nothing.
void nf_arena_reset(nf_arena *arena);
void nf_arena_free(nf_arena *arena);

#define NF_ARENA_NEW(arena, type, count) ((type *)nf_arena_take_zeroed(arena, count, sizeof(type)))

#endif
