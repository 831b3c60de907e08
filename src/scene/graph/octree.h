// A loose octree of boxes. Each box lies in exactly one cell, so a query finds it once, and the
// root grows to hold a world of any size.
#ifndef NFI_SCENE_GRAPH_OCTREE_H
#define NFI_SCENE_GRAPH_OCTREE_H

#include "core/array.h"

#include <ninefold/geometry.h>

// Links are indices into the tree's arrays, whose first places stay unused so that zero is none.
typedef struct {
    nf_box box;
    uint32_t value;
    uint32_t cell, previous, next;
} nfi_octree_entry;

typedef struct {
    nf_vec3 center;
    float half; // Of the cell's side. Its entries may reach twice as far.
    uint32_t parent, children[8];
    uint32_t first, own_count, total_count;
    bool split;
} nfi_octree_cell;

// All zero is an empty tree.
typedef struct {
    NFI_ARRAY(nfi_octree_entry) entries;
    NFI_ARRAY(nfi_octree_cell) cells; // Cell 0 holds what no root could: endless boxes.
    uint32_t root, free_entry, free_cell;
} nfi_octree;

typedef enum {
    NFI_OCTREE_ALL,
    NFI_OCTREE_FRUSTUM,
    NFI_OCTREE_BOX,
    NFI_OCTREE_SPHERE,
    NFI_OCTREE_RAY
} nfi_octree_shape_kind;

typedef struct {
    nfi_octree_shape_kind kind;
    const nf_frustum *frustum;
    nf_box box;
    nf_vec3 center;
    float radius; // Of the sphere, or of a thick ray.
    nf_ray ray;
    float reach; // Of the ray. A visitor may shorten it.
} nfi_octree_shape;

typedef void nfi_octree_visitor(void *context, uint32_t value, nf_box box);

// Returns the entry, or zero if memory runs out.
uint32_t nfi_octree_insert(nfi_octree *tree, nf_box box, uint32_t value);
// Never fails: short of memory, the tree only stays coarser.
void nfi_octree_move(nfi_octree *tree, uint32_t entry, nf_box box);
void nfi_octree_remove(nfi_octree *tree, uint32_t entry);
void nfi_octree_free(nfi_octree *tree);
nf_containment nfi_octree_shape_test(const nfi_octree_shape *shape, nf_box box);
// Visits each entry whose box the shape touches. The visitor must not change the tree.
void nfi_octree_query(const nfi_octree *tree, const nfi_octree_shape *shape, nfi_octree_visitor *visit,
                      void *context);
// Visits each cell that the shape touches, with its depth and its tight box.
void nfi_octree_query_cells(const nfi_octree *tree, const nfi_octree_shape *shape, nfi_octree_visitor *visit,
                            void *context);

#endif
