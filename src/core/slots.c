#include "core/slots.h"

#include "core/assert.h"

#include <stdlib.h>

// Tables start their generations far apart, so that one table's handle finds nothing in another.
static uint32_t first_generation(const nfi_slots *slots) {
    return (uint32_t)((uint64_t)(uintptr_t)slots * 0x9e3779b97f4a7c15U >> 32) | 1;
}

nfi_slot_id nfi_slots_add(nfi_slots *slots, void *object) {
    NFI_ASSERT(object); // NULL marks a free slot.
    if (!slots->first_free) {
        if (slots->all.count == UINT32_MAX ||
            !NFI_ARRAY_PUSH(&slots->all, (nfi_slot){.generation = first_generation(slots)}))
            return (nfi_slot_id){0};
        slots->first_free = (uint32_t)slots->all.count;
    }
    uint32_t index = slots->first_free - 1;
    NFI_ASSERT(index < slots->all.count);
    nfi_slot *slot = &slots->all.items[index];
    NFI_ASSERT(!slot->object && slot->generation % 2 == 1);
    slots->first_free = slot->next_free;
    slot->object = object;
    return (nfi_slot_id){index, slot->generation};
}

void *nfi_slots_find(const nfi_slots *slots, nfi_slot_id id) {
    const nfi_slot *slot = id.index < slots->all.count ? &slots->all.items[id.index] : NULL;
    return slot && slot->generation == id.generation ? slot->object : NULL;
}

void *nfi_slots_remove(nfi_slots *slots, nfi_slot_id id) {
    void *object = nfi_slots_find(slots, id);
    if (!object) return NULL;
    // Generations stay odd, so none wraps round to the zero handle's.
    slots->all.items[id.index] = (nfi_slot){.generation = id.generation + 2, .next_free = slots->first_free};
    slots->first_free = id.index + 1;
    return object;
}

void nfi_slots_free(nfi_slots *slots) {
    free(slots->all.items);
    *slots = (nfi_slots){0};
}
