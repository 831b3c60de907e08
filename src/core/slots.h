// The table behind a kind of handle: it finds nothing for a stale one, even in a reused slot.
#ifndef NFI_CORE_SLOTS_H
#define NFI_CORE_SLOTS_H

#include "core/array.h"

typedef struct {
    uint32_t index, generation;
} nfi_slot_id;

// Any public handle as the table knows it.
#define NFI_SLOT_ID(handle) ((nfi_slot_id){(handle).index, (handle).generation})

typedef struct {
    void *object; // NULL while the slot is free.
    uint32_t generation, next_free;
} nfi_slot;

// All zero is an empty table. It does not own the objects.
typedef struct {
    NFI_ARRAY(nfi_slot) all;
    uint32_t first_free; // One more than the index, so that zero is none.
} nfi_slots;

// The zero id if memory runs out.
nfi_slot_id nfi_slots_add(nfi_slots *slots, void *object);
// NULL for a zero or stale id.
void *nfi_slots_find(const nfi_slots *slots, nfi_slot_id id);
// Returns the object, or NULL for a zero or stale id.
void *nfi_slots_remove(nfi_slots *slots, nfi_slot_id id);
void nfi_slots_free(nfi_slots *slots);

#endif
