// Sums the facings that lie near a given one, among very many triangles round one point.
#ifndef NFI_MODEL_BUILD_WEDGE_TREE_H
#define NFI_MODEL_BUILD_WEDGE_TREE_H

#include <ninefold/geometry.h>

#include "core/array.h"

// A triangle's corner.
typedef struct {
    nf_vec3 position, facing;
    float angle; // Its weight, so that the result does not depend on how a face was cut into triangles.
    uint32_t corner;
} nfi_wedge;

typedef struct {
    nf_vec3 center, reach; // Of the box round its facings.
    nf_vec3 sum;
    uint32_t first, count; // Its wedges.
    uint32_t children;     // The first of two nodes. Zero: it is a leaf.
} nfi_wedge_node;

typedef struct {
    nfi_wedge *wedges;
    NFI_ARRAY(nfi_wedge_node) nodes;
} nfi_wedge_tree;

// Reorders the wedges, and borrows them. False, with nothing to free, if memory runs out.
bool nfi_wedge_tree_build(nfi_wedge_tree *tree, nfi_wedge *wedges, uint32_t count);
// The weighted sum of the facings whose cosine with `facing` is at least `least_cosine`. Its time is bounded:
// where facings crowd the whole border of that range, they are taken or left in small groups.
nf_vec3 nfi_wedge_tree_sum(const nfi_wedge_tree *tree, nf_vec3 facing, float least_cosine);
void nfi_wedge_tree_free(nfi_wedge_tree *tree);

#endif
