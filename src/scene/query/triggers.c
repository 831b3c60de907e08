#include "scene/query/triggers.h"

#include "math/box.h"
#include "math/matrix.h"
#include "scene/graph/scene_data.h"

#include <stdlib.h>

typedef struct {
    nf_scene *scene;
    const nfi_scene_node *visitor;
} visit;

// By the serials, so that events come in the same order on every run.
static int compare(const nfi_contact *a, const nfi_contact *b) {
    if (a->visitor_serial != b->visitor_serial) return a->visitor_serial > b->visitor_serial ? -1 : 1;
    return (a->trigger_serial > b->trigger_serial) - (a->trigger_serial < b->trigger_serial);
}

static void note_contact(void *context, uint32_t slot, nf_box box) {
    (void)box;
    const visit *v = context;
    const nfi_scene_node *node = nfi_scene_node_at(v->scene, slot);
    if (node->kind != NFI_NODE_TRIGGER || !node->shown || node == v->visitor) return;
    nfi_contacts *contacts = &v->scene->triggers->contacts;
    nfi_contact contact = {node->handle, v->visitor->handle, node->serial, v->visitor->serial};
    if (!NFI_ARRAY_PUSH(contacts, contact)) {
        v->scene->out_of_memory = true;
        return;
    }
    // Visitors come newest first, so this passes only the few contacts of the same one.
    size_t place = contacts->count - 1;
    for (; place && compare(&contact, &contacts->items[place - 1]) < 0; place--)
        contacts->items[place] = contacts->items[place - 1];
    contacts->items[place] = contact;
}

static void report(nf_scene *scene, const nfi_contact *contact, bool entered) {
    scene->out_of_memory |= !NFI_ARRAY_PUSH(&scene->triggers->events,
                                            (nf_trigger_event){contact->trigger, contact->visitor, entered});
}

void nfi_triggers_update(nf_scene *scene) {
    nfi_contacts old = scene->triggers->contacts, *now = &scene->triggers->contacts;
    *now = scene->triggers->old_contacts;
    scene->triggers->old_contacts = old;
    now->count = scene->triggers->events.count = scene->triggers->next_event = 0;
    for (const nfi_link *link = scene->visitors; link; link = link->next) {
        const nfi_scene_node *visitor = link->node;
        nf_box box = nf_box_is_empty(visitor->bounds) ? nfi_box_around(nfi_mat4_row(&visitor->world, 3), 0)
                                                      : visitor->bounds;
        if (visitor->shown)
            nfi_octree_query(&scene->loose_tree, &(nfi_octree_shape){.kind = NFI_OCTREE_BOX, .box = box},
                             note_contact, &(visit){scene, visitor});
    }
    for (size_t before = 0, after = 0; before < old.count || after < now->count;) {
        int order = before == old.count ? 1 : -1; // When one list has run out.
        if (before < old.count && after < now->count) order = compare(&old.items[before], &now->items[after]);
        if (order) report(scene, order < 0 ? &old.items[before] : &now->items[after], order > 0);
        before += order <= 0;
        after += order >= 0;
    }
}

bool nf_scene_next_trigger(nf_scene *scene, nf_trigger_event *event) {
    if (!scene) return false;
    if (scene->triggers->next_event == scene->triggers->events.count) return false;
    *event = scene->triggers->events.items[scene->triggers->next_event++];
    return true;
}

void nfi_triggers_free(nfi_triggers *triggers) {
    free(triggers->contacts.items);
    free(triggers->old_contacts.items);
    free(triggers->events.items);
}
