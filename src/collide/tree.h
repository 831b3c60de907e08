// The layout of a triangle tree.
#ifndef NFI_COLLIDE_TREE_H
#define NFI_COLLIDE_TREE_H

#include <ninefold/collide.h>

typedef struct {
    nf_vec3 corners[3];
    uint32_t number; // In the caller's order.
} nfi_tree_triangle;

typedef struct {
    nf_box bounds;
    uint32_t first; // A leaf's first triangle, or the first of a branch's two children.
    uint32_t count; // Zero: a branch.
} nfi_tree_node;

struct nf_triangle_tree {
    nfi_tree_triangle *triangles;
    nfi_tree_node *nodes;
    uint32_t triangle_count, node_count;
    uint32_t capacity; // In triangles.
};

// A tree with room for `capacity` triangles, to be added and then sorted. NULL on failure.
nf_triangle_tree *nfi_tree_begin(uint64_t capacity, nf_error *err);
// Leaves out a triangle that has no area or is not finite.
void nfi_tree_add(nf_triangle_tree *tree, nfi_tree_triangle triangle);
void nfi_tree_sort(nf_triangle_tree *tree);

#endif
