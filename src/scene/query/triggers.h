// Finds which visitors are in which triggers, and what has changed since the last time.
#ifndef NFI_SCENE_QUERY_TRIGGERS_H
#define NFI_SCENE_QUERY_TRIGGERS_H

#include "core/array.h"

#include <ninefold/scene_query.h>

typedef struct {
    nf_node trigger, visitor;
    uint64_t trigger_serial, visitor_serial;
} nfi_contact;

typedef NFI_ARRAY(nfi_contact) nfi_contacts;

// A trigger that a visitor went right through.
typedef struct {
    nfi_contact contact;
    float when; // It rises along the way.
} nfi_crossing;

// All zero is empty.
typedef struct nfi_triggers {
    nfi_contacts contacts, old_contacts;
    NFI_ARRAY(nfi_crossing) crossings;
    NFI_ARRAY(nf_trigger_event) events;
    size_t next_event;
} nfi_triggers;

void nfi_triggers_update(nf_scene *scene, float seconds);
void nfi_triggers_free(nfi_triggers *triggers);

#endif
