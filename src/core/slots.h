// The table behind a kind of handle: it finds nothing for a stale one, even in a reused slot.
#ifndef NF_CORE_SLOTS_H
#define NF_CORE_SLOTS_H

#include "core/array.h"

typedef struct {
    uint32_t index, generation;
} nf_slot_id;

// Any public handle as the table knows it.
#define NF_SLOT_ID(handle) ((nf_slot_id){(handle).index, (handle).generation})

typedef struct {
    void *object; // NULL while the slot is free.
    uint32_t generation, next_free;
} nf_slot;

// All zero is an empty table. It does not own the objects.
typedef struct {
    NF_ARRAY(nf_slot) all;
    uint32_t first_free; // One more than the index, so that zero is none.
} nf_slots;

// The zero id if memory runs out.
nf_slot_id nf_slots_add(nf_slots *slots, void *object);
// NULL for a zero or stale id.
void *nf_slots_find(const nf_slots *slots, nf_slot_id id);
// Returns the object, or NULL for a zero or stale id.
void *nf_slots_remove(nf_slots *slots, nf_slot_id id);
void nf_slots_free(nf_slots *slots);

#endif
