#include "scene/graph/octree.h"

#include "core/assert.h"
#include "math/box.h"

#include <stdlib.h>

// A cell splits above the first count and merges at the second; the gap keeps it from flickering.
enum { SPLIT_COUNT = 12, MERGE_COUNT = 6 };

// The greatest depth: no cell is smaller than this, or than floats can place well where it lies.
#define LEAST_HALF 0x1p-8f
#define LEAST_HALF_PER_DISTANCE 0x1p-16f
// Squares of distances must still be finite.
#define GREATEST_COORDINATE 0x1p56f

static nf_box loose_box(const nfi_octree_cell *cell) { return nfi_box_around(cell->center, 2 * cell->half); }

static bool holds(nf_box outer, nf_box inner) {
    return inner.min.x >= outer.min.x && inner.min.y >= outer.min.y && inner.min.z >= outer.min.z &&
           inner.max.x <= outer.max.x && inner.max.y <= outer.max.y && inner.max.z <= outer.max.z;
}

static uint32_t octant_of(const nfi_octree_cell *cell, nf_vec3 point) {
    return (point.x >= cell->center.x ? 1U : 0) | (point.y >= cell->center.y ? 2U : 0) |
           (point.z >= cell->center.z ? 4U : 0);
}

static nf_vec3 child_center(const nfi_octree_cell *cell, uint32_t octant) {
    return nfi_box_corner(nfi_box_around(cell->center, cell->half / 2), octant);
}

static bool fits_child(const nfi_octree_cell *cell, nf_box box, uint32_t *octant) {
    *octant = octant_of(cell, nf_vec3_lerp(box.min, box.max, 0.5f));
    return cell->split && holds(nfi_box_around(child_center(cell, *octant), cell->half), box);
}

static uint32_t take_cell(nfi_octree *tree, nfi_octree_cell cell) {
    uint32_t index = tree->free_cell;
    if (!index) return NFI_ARRAY_PUSH(&tree->cells, cell) ? (uint32_t)tree->cells.count - 1 : 0;
    tree->free_cell = tree->cells.items[index].parent;
    tree->cells.items[index] = cell;
    return index;
}

static void release_cell(nfi_octree *tree, uint32_t index) {
    NFI_ASSERT(index != 0 && tree->cells.items[index].own_count == 0);
    tree->cells.items[index].parent = tree->free_cell;
    tree->free_cell = index;
}

static void link_entry(nfi_octree *tree, uint32_t index, uint32_t cell_index) {
    nfi_octree_cell *cell = &tree->cells.items[cell_index];
    nfi_octree_entry *entry = &tree->entries.items[index];
    NFI_ASSERT(index != 0 && index < tree->entries.count && cell_index < tree->cells.count);
    entry->cell = cell_index;
    entry->previous = 0;
    entry->next = cell->first;
    tree->entries.items[cell->first].previous = index;
    cell->first = index;
    cell->own_count++;
}

static void unlink_entry(nfi_octree *tree, uint32_t index) {
    nfi_octree_entry *entries = tree->entries.items, *entry = &entries[index];
    nfi_octree_cell *cell = &tree->cells.items[entry->cell];
    NFI_ASSERT(cell->own_count > 0);
    NFI_ASSERT(index == (entry->previous ? entries[entry->previous].next : cell->first));
    if (entry->previous)
        entries[entry->previous].next = entry->next;
    else
        cell->first = entry->next;
    entries[entry->next].previous = entry->previous;
    cell->own_count--;
}

// The child that should hold the box, made if need be. Zero if the box stays in this cell.
static uint32_t child_for(nfi_octree *tree, uint32_t index, nf_box box) {
    const nfi_octree_cell *cell = &tree->cells.items[index];
    uint32_t octant;
    if (!fits_child(cell, box, &octant)) return 0;
    if (cell->children[octant]) return cell->children[octant];
    uint32_t child = take_cell(tree, (nfi_octree_cell){child_center(cell, octant), cell->half / 2, index});
    tree->cells.items[index].children[octant] = child;
    return child;
}

static void sink(nfi_octree *tree, uint32_t entry, uint32_t cell);

static void split_if_crowded(nfi_octree *tree, uint32_t index) {
    nfi_octree_cell *cell = &tree->cells.items[index];
    if (cell->split || cell->own_count <= SPLIT_COUNT ||
        cell->half <= nf_max(LEAST_HALF, nf_vec3_length(cell->center) * LEAST_HALF_PER_DISTANCE))
        return;
    cell->split = true;
    for (uint32_t entry = cell->first, next; entry; entry = next) {
        next = tree->entries.items[entry].next;
        uint32_t child = child_for(tree, index, tree->entries.items[entry].box);
        if (!child) continue;
        unlink_entry(tree, entry);
        sink(tree, entry, child);
    }
}

// Links the entry as far below `cell` as it fits.
static void sink(nfi_octree *tree, uint32_t entry, uint32_t cell) {
    for (uint32_t below = cell; below; below = child_for(tree, cell, tree->entries.items[entry].box)) {
        cell = below;
        tree->cells.items[cell].total_count++;
    }
    NFI_ASSERT(tree->cells.items[cell].total_count > tree->cells.items[cell].own_count);
    link_entry(tree, entry, cell);
    split_if_crowded(tree, cell);
}

// A box belongs to the cell that holds its middle, so that it can go on down from there.
static bool belongs(const nfi_octree_cell *cell, nf_box box) {
    nf_vec3 middle = nf_vec3_lerp(box.min, box.max, 0.5f);
    return holds(nfi_box_around(cell->center, cell->half), (nf_box){middle, middle}) &&
           holds(loose_box(cell), box);
}

static bool grow_to_hold(nfi_octree *tree, nf_box box) {
    if (nf_box_is_empty(box) || !holds(nfi_box_around((nf_vec3){0}, GREATEST_COORDINATE), box)) return false;
    nf_vec3 middle = nf_box_center(box);
    if (!tree->root) {
        int exponent;
        frexpf(nf_max(nf_vec3_distance(box.min, box.max), nf_vec3_length(middle)), &exponent);
        tree->root = take_cell(tree, (nfi_octree_cell){.half = nf_max(ldexpf(1, exponent), 1)});
    }
    while (tree->root && !belongs(&tree->cells.items[tree->root], box)) {
        nfi_octree_cell old = tree->cells.items[tree->root];
        uint32_t toward = octant_of(&old, middle);
        nfi_octree_cell grown = {.center = nfi_box_corner(nfi_box_around(old.center, old.half), toward),
                                 .half = old.half * 2,
                                 .total_count = old.total_count,
                                 .split = true};
        grown.children[toward ^ 7] = tree->root;
        uint32_t root = take_cell(tree, grown);
        if (!root) return false;
        tree->cells.items[tree->root].parent = root;
        tree->root = root;
    }
    return tree->root != 0;
}

static void place(nfi_octree *tree, uint32_t entry) {
    if (grow_to_hold(tree, tree->entries.items[entry].box))
        sink(tree, entry, tree->root);
    else
        link_entry(tree, entry, 0);
}

// Moves everything below `from` into `into`, and frees the cells that held it.
static void gather(nfi_octree *tree, uint32_t from, uint32_t into) {
    nfi_octree_cell *cell = &tree->cells.items[from];
    for (uint32_t octant = 0; octant < 8; octant++) {
        uint32_t child = cell->children[octant];
        if (!child) continue;
        gather(tree, child, into);
        for (uint32_t entry; (entry = tree->cells.items[child].first);) {
            unlink_entry(tree, entry);
            link_entry(tree, entry, into);
        }
        release_cell(tree, child);
        cell->children[octant] = 0;
    }
    cell->split = false;
}

// Takes the entry out of the cells from its own up to, but not including, `stop`.
static void lift(nfi_octree *tree, uint32_t entry, uint32_t stop) {
    unlink_entry(tree, entry);
    for (uint32_t index = tree->entries.items[entry].cell, parent; index != stop; index = parent) {
        nfi_octree_cell *cell = &tree->cells.items[index];
        parent = cell->parent;
        NFI_ASSERT(index != 0);                          // `stop` lies above the entry.
        NFI_ASSERT(cell->total_count > cell->own_count); // It still counts the entry.
        if (--cell->total_count <= MERGE_COUNT && cell->split) gather(tree, index, index);
        if (cell->total_count) continue;
        nfi_octree_cell *above = &tree->cells.items[parent];
        for (uint32_t octant = 0; octant < 8; octant++)
            if (above->children[octant] == index) above->children[octant] = 0;
        if (!parent) tree->root = 0;
        release_cell(tree, index);
    }
}

uint32_t nfi_octree_insert(nfi_octree *tree, nf_box box, uint32_t value) {
    if ((!tree->cells.count && !NFI_ARRAY_PUSH(&tree->cells, (nfi_octree_cell){0})) ||
        (!tree->entries.count && !NFI_ARRAY_PUSH(&tree->entries, (nfi_octree_entry){0})))
        return 0;
    uint32_t entry = tree->free_entry;
    if (entry)
        tree->free_entry = tree->entries.items[entry].next;
    else if (NFI_ARRAY_PUSH(&tree->entries, (nfi_octree_entry){0}))
        entry = (uint32_t)tree->entries.count - 1;
    else
        return 0;
    tree->entries.items[entry] = (nfi_octree_entry){box, value};
    place(tree, entry);
    return entry;
}

void nfi_octree_move(nfi_octree *tree, uint32_t entry, nf_box box) {
    NFI_ASSERT(entry != 0 && entry < tree->entries.count);
    uint32_t own = tree->entries.items[entry].cell, home = own, octant;
    tree->entries.items[entry].box = box;
    const nfi_octree_cell *cells = tree->cells.items;
    if (nf_box_is_empty(box)) home = 0;
    // The looseness lets a small move change nothing.
    if (home && holds(loose_box(&cells[own]), box) && !fits_child(&cells[own], box, &octant)) return;
    while (home && !belongs(&cells[home], box)) home = cells[home].parent;
    lift(tree, entry, home);
    if (!home) {
        place(tree, entry);
        return;
    }
    tree->cells.items[home].total_count--;
    sink(tree, entry, home);
}

void nfi_octree_remove(nfi_octree *tree, uint32_t entry) {
    lift(tree, entry, 0);
    tree->entries.items[entry].next = tree->free_entry;
    tree->free_entry = entry;
}

void nfi_octree_free(nfi_octree *tree) {
    free(tree->entries.items);
    free(tree->cells.items);
    *tree = (nfi_octree){0};
}

nf_containment nfi_octree_shape_test(const nfi_octree_shape *shape, nf_box box) {
    float distance;
    switch (shape->kind) {
    case NFI_OCTREE_ALL: return NF_INSIDE;
    case NFI_OCTREE_FRUSTUM: return nf_frustum_test_box(shape->frustum, box);
    case NFI_OCTREE_BOX:
        if (!nf_box_overlaps(shape->box, box)) return NF_OUTSIDE;
        return holds(shape->box, box) ? NF_INSIDE : NF_PARTLY_INSIDE;
    case NFI_OCTREE_SPHERE:
        return nfi_box_distance(box, shape->center) <= shape->radius ? NF_PARTLY_INSIDE : NF_OUTSIDE;
    case NFI_OCTREE_RAY:
        return nf_ray_hits_box(shape->ray, nfi_box_grown(box, shape->radius), &distance) &&
                       distance <= shape->reach
                   ? NF_PARTLY_INSIDE
                   : NF_OUTSIDE;
    }
    return NF_OUTSIDE;
}

typedef struct {
    const nfi_octree *tree;
    const nfi_octree_shape *shape;
    nfi_octree_visitor *visit;
    void *context;
} query;

static void visit_entries(const query *q, const nfi_octree_cell *cell, bool inside) {
    for (uint32_t index = cell->first; index; index = q->tree->entries.items[index].next) {
        const nfi_octree_entry *entry = &q->tree->entries.items[index];
        if (inside || nfi_octree_shape_test(q->shape, entry->box) != NF_OUTSIDE)
            q->visit(q->context, entry->value, entry->box);
    }
}

static void descend(const query *q, uint32_t index, bool inside) {
    const nfi_octree_cell *cell = &q->tree->cells.items[index];
    if (!inside) {
        nf_containment containment = nfi_octree_shape_test(q->shape, loose_box(cell));
        if (containment == NF_OUTSIDE) return;
        inside = containment == NF_INSIDE;
    }
    visit_entries(q, cell, inside);
    // Nearest first, so that a ray which has hit something skips what lies beyond.
    uint32_t nearest = q->shape->kind == NFI_OCTREE_RAY ? octant_of(cell, q->shape->ray.origin) : 0;
    for (uint32_t octant = 0; cell->split && octant < 8; octant++)
        if (cell->children[octant ^ nearest]) descend(q, cell->children[octant ^ nearest], inside);
}

void nfi_octree_query(const nfi_octree *tree, const nfi_octree_shape *shape, nfi_octree_visitor *visit,
                      void *context) {
    query q = {tree, shape, visit, context};
    if (tree->cells.count) visit_entries(&q, &tree->cells.items[0], false);
    if (tree->root) descend(&q, tree->root, false);
}

static void visit_cells(const query *q, uint32_t index, uint32_t depth) {
    const nfi_octree_cell *cell = &q->tree->cells.items[index];
    nf_box box = nfi_box_around(cell->center, cell->half);
    if (nfi_octree_shape_test(q->shape, box) == NF_OUTSIDE) return;
    q->visit(q->context, depth, box);
    for (uint32_t octant = 0; octant < 8; octant++)
        if (cell->children[octant]) visit_cells(q, cell->children[octant], depth + 1);
}

void nfi_octree_query_cells(const nfi_octree *tree, const nfi_octree_shape *shape, nfi_octree_visitor *visit,
                            void *context) {
    if (tree->root) visit_cells(&(query){tree, shape, visit, context}, tree->root, 0);
}
