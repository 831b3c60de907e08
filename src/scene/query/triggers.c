#include "scene/query/triggers.h"

#include "math/box.h"
#include "math/matrix.h"
#include "math/vector.h"
#include "scene/graph/scene_data.h"

#include <stdlib.h>

// A move is travel, not a jump, if it is this short in the visitor's own lengths, or else if it is
// within 60 degrees and this factor of the move before or after it.
#define SHORT_LENGTHS 2
#define LEAST_COSINE 0.5f
#define MOST_GROWTH 4
// A game that ticks more slowly than it draws stands still for some advances between its moves.
#define LONGEST_PAUSE_SECONDS 0.25f

enum { REMEMBERED_ADVANCES = 3 };

typedef struct {
    nf_scene *scene;
    const nfi_scene_node *visitor;
} visit;

// By the serials, so that events come in the same order on every run.
static int compare(const nfi_contact *a, const nfi_contact *b) {
    if (a->visitor_serial != b->visitor_serial) return a->visitor_serial > b->visitor_serial ? -1 : 1;
    return (a->trigger_serial > b->trigger_serial) - (a->trigger_serial < b->trigger_serial);
}

static bool includes(const nfi_contacts *contacts, const nfi_contact *contact) {
    size_t low = 0, high = contacts->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = compare(contact, &contacts->items[middle]);
        if (order == 0) return true;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

static bool can_visit(const nfi_scene_node *visitor, const nfi_scene_node *node) {
    return node->kind == NFI_NODE_TRIGGER && node->shown && node != visitor;
}

static nfi_contact contact_of(const nfi_scene_node *visitor, const nfi_scene_node *trigger) {
    return (nfi_contact){.trigger = trigger->handle,
                         .visitor = visitor->handle,
                         .trigger_serial = trigger->serial,
                         .visitor_serial = visitor->serial};
}

static nf_box box_of(const nfi_scene_node *visitor) {
    return nf_box_is_empty(visitor->bounds) ? nfi_box_around(nfi_mat4_row(&visitor->world, 3), 0)
                                            : visitor->bounds;
}

static void note_contact(void *context, uint32_t slot, nf_box box) {
    (void)box;
    const visit *v = context;
    const nfi_scene_node *node = nfi_scene_node_at(v->scene, slot);
    if (!can_visit(v->visitor, node)) return;
    nfi_contacts *contacts = &v->scene->triggers->contacts;
    nfi_contact contact = contact_of(v->visitor, node);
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

// ---- What lies between two advances ----

// Returns the node's move since the last advance: none if it is new or has been hidden.
static nf_vec3 follow(nfi_trail *trail, const nfi_scene_node *node) {
    nf_vec3 position = nfi_mat4_row(&node->world, 3);
    if (!node->shown) {
        *trail = (nfi_trail){0};
        return (nf_vec3){0};
    }
    nf_vec3 move = trail->advances ? nf_vec3_sub(position, trail->position) : (nf_vec3){0};
    trail->position = position;
    if (trail->advances < REMEMBERED_ADVANCES) trail->advances++;
    return move;
}

// One move of a visitor's box.
typedef struct {
    nf_scene *scene;
    const nfi_scene_node *visitor;
    nf_ray path; // Of the box's middle.
    nf_vec3 half_size;
    uint32_t age; // 1: it ended now. 2: it is the one before that.
} leg;

static void note_crossing(void *context, uint32_t slot, nf_box box) {
    const leg *l = context;
    const nfi_scene_node *node = nfi_scene_node_at(l->scene, slot);
    if (!can_visit(l->visitor, node) || node->as.trigger.trail.advances <= l->age || nf_box_is_empty(box))
        return;
    // As the trigger sees it, so that one which moves along with the visitor is never run through.
    nf_vec3 shift = node->as.trigger.trail.step;
    nf_ray path = {.origin = nf_vec3_add_scaled(l->path.origin, shift, (float)l->age),
                   .direction = nf_vec3_sub(l->path.direction, shift)};
    nf_box grown = {nf_vec3_sub(box.min, l->half_size), nf_vec3_add(box.max, l->half_size)};
    float share;
    if (!nf_ray_hits_box(path, grown, &share) || share <= 0 || share > 1) return;
    nfi_triggers *triggers = l->scene->triggers;
    nfi_crossing crossing = {.contact = contact_of(l->visitor, node), .when = share - (float)l->age};
    // Where the move started or ended inside, the contacts tell of it.
    if (includes(&triggers->old_contacts, &crossing.contact) ||
        (l->age == 1 && includes(&triggers->contacts, &crossing.contact)))
        return;
    l->scene->out_of_memory |= !NFI_ARRAY_PUSH(&triggers->crossings, crossing);
}

static void sweep_leg(leg l) {
    nfi_octree_shape way = {.kind = NFI_OCTREE_RAY,
                            .ray = l.path,
                            .reach = 1,
                            .radius = nf_max(l.half_size.x, nf_max(l.half_size.y, l.half_size.z))};
    nfi_octree_query(&l.scene->loose_tree, &way, note_crossing, &l);
}

static void find_crossings(nf_scene *scene, nfi_scene_node *visitor, float seconds) {
    nfi_trail *trail = &visitor->visit;
    nf_vec3 move = follow(trail, visitor), last = trail->step;
    if (nfi_vec3_is_zero(move)) {
        trail->still_seconds += seconds;
        if (trail->still_seconds > LONGEST_PAUSE_SECONDS) trail->step = move;
        return;
    }
    nf_box box = box_of(visitor);
    float length = nf_vec3_length(move), last_length = nf_vec3_length(last);
    bool goes_on =
        nf_vec3_dot(move, last) > LEAST_COSINE * length * last_length && length <= MOST_GROWTH * last_length;
    // A first fast move looks like a jump, until the next one goes on from it.
    bool proves_last = goes_on && !trail->swept && last_length <= MOST_GROWTH * length;
    trail->swept = proves_last || (goes_on && trail->swept) ||
                   length <= SHORT_LENGTHS * nf_vec3_distance(box.min, box.max);
    trail->step = move;
    trail->still_seconds = 0;

    nf_vec3 start = nf_vec3_sub(nf_box_center(box), move);
    leg l = {.scene = scene,
             .visitor = visitor,
             .path = {start, move},
             .half_size = nf_vec3_scale(nf_box_size(box), 0.5f),
             .age = 1};
    if (trail->swept) sweep_leg(l);
    l.path = (nf_ray){.origin = nf_vec3_sub(start, last), .direction = last};
    l.age = 2;
    if (proves_last) sweep_leg(l);
}

// ---- Events ----

static void report(nf_scene *scene, const nfi_contact *contact, bool entered) {
    scene->out_of_memory |= !NFI_ARRAY_PUSH(&scene->triggers->events,
                                            (nf_trigger_event){contact->trigger, contact->visitor, entered});
}

static void report_missing(nf_scene *scene, const nfi_contacts *those, const nfi_contacts *from,
                           bool entered) {
    for (size_t i = 0; i < those->count; i++)
        if (!includes(from, &those->items[i])) report(scene, &those->items[i], entered);
}

static int compare_crossings(const void *first, const void *second) {
    const nfi_crossing *a = first, *b = second;
    if (a->when != b->when) return a->when < b->when ? -1 : 1;
    return compare(&a->contact, &b->contact);
}

void nfi_triggers_update(nf_scene *scene, float seconds) {
    nfi_triggers *triggers = scene->triggers;
    nfi_contacts old = triggers->contacts;
    triggers->contacts = triggers->old_contacts;
    triggers->old_contacts = old;
    triggers->contacts.count = triggers->crossings.count = triggers->events.count = triggers->next_event = 0;
    for (const nfi_link *link = scene->visitors ? scene->volumes : NULL; link; link = link->next) {
        nfi_trail *trail = &link->node->as.trigger.trail;
        trail->step = follow(trail, link->node);
    }
    for (const nfi_link *link = scene->visitors; link; link = link->next) {
        nfi_scene_node *visitor = link->node;
        if (visitor->shown)
            nfi_octree_query(&scene->loose_tree,
                             &(nfi_octree_shape){.kind = NFI_OCTREE_BOX, .box = box_of(visitor)},
                             note_contact, &(visit){scene, visitor});
        find_crossings(scene, visitor, seconds);
    }
    report_missing(scene, &old, &triggers->contacts, false);
    if (triggers->crossings.count > 1)
        qsort(triggers->crossings.items, triggers->crossings.count, sizeof(nfi_crossing), compare_crossings);
    for (size_t i = 0; i < triggers->crossings.count; i++) {
        report(scene, &triggers->crossings.items[i].contact, true);
        report(scene, &triggers->crossings.items[i].contact, false);
    }
    report_missing(scene, &triggers->contacts, &old, true);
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
    free(triggers->crossings.items);
    free(triggers->events.items);
}
