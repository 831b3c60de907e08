#include "model/build/wedge_tree.h"

#include <stdlib.h>

enum { LEAF_WEDGES = 16, MOST_ON_BORDER = 64 };

// Facings this close count as one, which also bounds the tree's depth.
#define LEAST_REACH 1e-6f

static nfi_wedge_node measure(const nfi_wedge *wedges, uint32_t first, uint32_t count) {
    nf_vec3 low = wedges[first].facing, high = low;
    double x = 0, y = 0, z = 0;
    for (const nfi_wedge *wedge = wedges + first; wedge < wedges + first + count; wedge++) {
        low = nf_vec3_min(wedge->facing, low);
        high = nf_vec3_max(wedge->facing, high);
        x += (double)wedge->facing.x * wedge->angle;
        y += (double)wedge->facing.y * wedge->angle;
        z += (double)wedge->facing.z * wedge->angle;
    }
    return (nfi_wedge_node){.center = nf_vec3_lerp(low, high, 0.5f),
                            .reach = nf_vec3_scale(nf_vec3_sub(high, low), 0.5f),
                            .sum = {(float)x, (float)y, (float)z},
                            .first = first,
                            .count = count};
}

static nf_vec3 longest_axis(nf_vec3 reach) {
    if (reach.x >= reach.y && reach.x >= reach.z) return (nf_vec3){1, 0, 0};
    return reach.y >= reach.z ? (nf_vec3){0, 1, 0} : (nf_vec3){0, 0, 1};
}

// Puts the wedges of the node's lower half first, and returns their count. Zero: it stays whole.
static uint32_t halve(nfi_wedge *wedges, nfi_wedge_node node) {
    nf_vec3 axis = longest_axis(node.reach);
    if (node.count <= LEAF_WEDGES || !(nf_vec3_dot(node.reach, axis) > LEAST_REACH)) return 0;
    float middle = nf_vec3_dot(node.center, axis);
    nfi_wedge *own = wedges + node.first;
    uint32_t lower = 0;
    for (uint32_t i = 0; i < node.count; i++) {
        if (!(nf_vec3_dot(own[i].facing, axis) < middle)) continue;
        nfi_wedge moved = own[i];
        own[i] = own[lower];
        own[lower++] = moved;
    }
    return lower < node.count ? lower : 0;
}

bool nfi_wedge_tree_build(nfi_wedge_tree *tree, nfi_wedge *wedges, uint32_t count) {
    *tree = (nfi_wedge_tree){.wedges = wedges};
    bool built = NFI_ARRAY_PUSH(&tree->nodes, measure(wedges, 0, count));
    for (size_t i = 0; built && i < tree->nodes.count; i++) {
        nfi_wedge_node node = tree->nodes.items[i];
        uint32_t lower = halve(wedges, node);
        if (!lower) continue;
        tree->nodes.items[i].children = (uint32_t)tree->nodes.count;
        built = NFI_ARRAY_PUSH(&tree->nodes, measure(wedges, node.first, lower)) &&
                NFI_ARRAY_PUSH(&tree->nodes, measure(wedges, node.first + lower, node.count - lower));
    }
    if (!built) nfi_wedge_tree_free(tree);
    return built;
}

typedef struct {
    const nfi_wedge_tree *tree;
    nf_vec3 facing, sum;
    float least_cosine;
} query;

// The nodes of one level that lie across the range's border.
typedef struct {
    const nfi_wedge_node *nodes[2 * MOST_ON_BORDER];
    uint32_t count;
} border;

static void take_by_center(query *q, const nfi_wedge_node *node) {
    if (nf_vec3_dot(q->facing, node->center) >= q->least_cosine) q->sum = nf_vec3_add(q->sum, node->sum);
}

static void take_one_by_one(query *q, const nfi_wedge_node *node) {
    const nfi_wedge *wedges = q->tree->wedges + node->first;
    for (uint32_t i = 0; i < node->count; i++)
        if (nf_vec3_dot(q->facing, wedges[i].facing) >= q->least_cosine)
            q->sum = nf_vec3_add_scaled(q->sum, wedges[i].facing, wedges[i].angle);
}

static void visit(query *q, const nfi_wedge_node *node, border *next) {
    nf_vec3 size = {fabsf(q->facing.x), fabsf(q->facing.y), fabsf(q->facing.z)};
    bool is_across =
        fabsf(nf_vec3_dot(q->facing, node->center) - q->least_cosine) <= nf_vec3_dot(size, node->reach);
    if (is_across && node->children)
        next->nodes[next->count++] = node;
    else if (is_across && node->count <= LEAF_WEDGES)
        take_one_by_one(q, node);
    else
        take_by_center(q, node);
}

nf_vec3 nfi_wedge_tree_sum(const nfi_wedge_tree *tree, nf_vec3 facing, float least_cosine) {
    query q = {.tree = tree, .facing = facing, .least_cosine = least_cosine};
    border levels[2], *now = levels;
    now->count = 0;
    visit(&q, tree->nodes.items, now);
    while (now->count && now->count <= MOST_ON_BORDER) {
        border *next = levels + (now == levels);
        next->count = 0;
        for (uint32_t i = 0; i < 2 * now->count; i++)
            visit(&q, tree->nodes.items + now->nodes[i / 2]->children + i % 2, next);
        now = next;
    }
    for (uint32_t i = 0; i < now->count; i++) take_by_center(&q, now->nodes[i]);
    return q.sum;
}

void nfi_wedge_tree_free(nfi_wedge_tree *tree) {
    free(tree->nodes.items);
    *tree = (nfi_wedge_tree){0};
}
