// Walks a triangle tree, nearer boxes first.
#include "collide/hull.h"
#include "collide/tree.h"
#include "core/assert.h"

typedef struct {
    const nf_triangle_tree *tree;
    const nf_mat4 *transform;
    nfi_probe probe;
    nf_hit best;
} walk;

// When the shape's box first reaches the node's; INFINITY if it never does.
static double arrival_time(const walk *w, const nfi_tree_node *node) {
    // Moving the boxes, not the sweep, needs no inverse, so even a flattened mesh is solid.
    nf_box box = w->transform ? nf_box_transform(node->bounds, *w->transform) : node->bounds;
    const nfi_probe *probe = &w->probe;
    dvec low = dvec_sub(dvec_sub(dvec_from(box.min), probe->center), probe->reach);
    dvec high = dvec_add(dvec_sub(dvec_from(box.max), probe->center), probe->reach);
    double span[2] = {0, 1};
    bool reached = narrow_span(span, low.x, high.x, probe->motion.x) &&
                   narrow_span(span, low.z, high.z, probe->motion.z) &&
                   narrow_span(span, low.y, high.y, probe->motion.y);
    return reached ? span[0] : INFINITY;
}

static void try_triangle(walk *w, nfi_tree_triangle triangle) {
    for (size_t i = 0; w->transform && i < 3; i++)
        triangle.corners[i] = nf_vec3_transform_point(triangle.corners[i], *w->transform);
    nf_hit hit = nfi_probe_triangle(&w->probe, triangle.corners);
    hit.part = triangle.number;
    if (hit.found) w->best = nf_hit_first(w->best, hit);
}

static void visit(walk *w, const nfi_tree_node *node, double arrival) {
    if (arrival > latest_useful_time(&w->best)) return;
    if (node->count > 0) {
        for (uint32_t i = 0; i < node->count; i++) try_triangle(w, w->tree->triangles[node->first + i]);
        return;
    }
    const nfi_tree_node *children = &w->tree->nodes[node->first];
    double arrivals[] = {arrival_time(w, &children[0]), arrival_time(w, &children[1])};
    size_t nearer = arrivals[1] < arrivals[0];
    visit(w, &children[nearer], arrivals[nearer]);
    visit(w, &children[1 - nearer], arrivals[1 - nearer]);
}

static bool is_finite(const nf_mat4 *m) {
    double sum = 0;
    for (size_t i = 0; i < 16; i++) sum += m->m[i / 4][i % 4];
    return isfinite(sum);
}

nf_hit nf_sweep_triangle_tree(nf_sweep sweep, const nf_triangle_tree *tree, const nf_mat4 *transform) {
    NFI_ASSERT(!tree || tree->node_count > 0); // It has been sorted.
    walk w = {.tree = tree, .transform = transform};
    if (nfi_probe_prepare(&w.probe, sweep) && tree && tree->triangle_count > 0 &&
        (!transform || is_finite(transform)))
        visit(&w, tree->nodes, arrival_time(&w, tree->nodes));
    return nfi_probe_finish(&w.probe, w.best);
}

static nf_hit sweep_world(const void *tree, nf_sweep sweep) {
    return nf_sweep_triangle_tree(sweep, tree, NULL);
}

nf_world nf_triangle_tree_world(const nf_triangle_tree *tree) { return (nf_world){sweep_world, tree}; }
