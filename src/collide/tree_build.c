// Sorts triangles into nested boxes, splitting where the boxes' surface area promises the fewest tests.
#include "collide/tree.h"
#include "core/assert.h"
#include "core/error.h"
#include "math/precise.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAF_SIZE = 4,
    BIN_COUNT = 12,
    MAX_CHOSEN_DEPTH = 40, // Deeper nodes are simply halved, which bounds the recursion for any mesh.
    MAX_TRIANGLES = 1 << 28,
};

// Equal slices of the triangles' centres along one axis.
typedef struct {
    dvec axis;
    double start, length;
} binning;

typedef struct {
    nf_box bounds;
    uint32_t count;
} bin;

static nf_box join(nf_box a, nf_box b) {
    return (nf_box){nf_vec3_min(a.min, b.min), nf_vec3_max(a.max, b.max)};
}

static nf_box triangle_bounds(const nfi_tree_triangle *triangle) {
    const nf_vec3 *c = triangle->corners;
    return (nf_box){nf_vec3_min(c[0], nf_vec3_min(c[1], c[2])), nf_vec3_max(c[0], nf_vec3_max(c[1], c[2]))};
}

static uint32_t bin_of(const binning *bins, nf_box bounds) {
    double place = (dvec_dot(dvec_from(nf_box_center(bounds)), bins->axis) - bins->start) / bins->length;
    return place < 1 ? (uint32_t)(place * BIN_COUNT) : BIN_COUNT - 1;
}

static bin join_bins(bin a, bin b) { return (bin){join(a.bounds, b.bounds), a.count + b.count}; }

static double cost_of(bin part) {
    dvec size = dvec_between(part.bounds.min, part.bounds.max);
    return (size.x * size.y + size.y * size.z + size.z * size.x) * part.count;
}

// The first bin of the second child. The first and the last bin are never empty.
static uint32_t choose_split(const binning *bins, const nfi_tree_triangle *triangles, uint32_t count) {
    bin each[BIN_COUNT], from_here[BIN_COUNT + 1];
    bin before = from_here[BIN_COUNT] = (bin){nf_box_empty(), 0};
    for (uint32_t i = 0; i < BIN_COUNT; i++) each[i] = before;
    for (uint32_t i = 0; i < count; i++) {
        nf_box bounds = triangle_bounds(&triangles[i]);
        bin *into = &each[bin_of(bins, bounds)];
        *into = join_bins(*into, (bin){bounds, 1});
    }
    for (uint32_t i = BIN_COUNT; i > 0; i--) from_here[i - 1] = join_bins(from_here[i], each[i - 1]);
    uint32_t best = 1;
    double least = INFINITY;
    for (uint32_t i = 1; i < BIN_COUNT; i++) {
        before = join_bins(before, each[i - 1]);
        double cost = cost_of(before) + cost_of(from_here[i]);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static dvec longest_axis(dvec size) {
    if (size.x >= size.y && size.x >= size.z) return (dvec){1, 0, 0};
    return size.y >= size.z ? (dvec){0, 1, 0} : (dvec){0, 0, 1};
}

// Puts the first child's triangles first, and returns their number.
static uint32_t partition(nfi_tree_triangle *triangles, uint32_t count, nf_box centers) {
    dvec size = dvec_between(centers.min, centers.max);
    dvec axis = longest_axis(size);
    binning bins = {axis, dvec_dot(dvec_from(centers.min), axis), dvec_dot(size, axis)};
    if (bins.length == 0) return count / 2;
    uint32_t split = choose_split(&bins, triangles, count), taken = 0;
    for (uint32_t i = 0; i < count; i++) {
        nfi_tree_triangle triangle = triangles[i];
        if (bin_of(&bins, triangle_bounds(&triangle)) >= split) continue;
        triangles[i] = triangles[taken];
        triangles[taken++] = triangle;
    }
    return taken;
}

static void build(nf_triangle_tree *tree, nfi_tree_node *node, uint32_t first, uint32_t count,
                  uint32_t depth) {
    nf_box centers = nf_box_empty();
    *node = (nfi_tree_node){centers, first, count};
    for (uint32_t i = first; i < first + count; i++) {
        nf_box bounds = triangle_bounds(&tree->triangles[i]);
        nf_vec3 center = nf_box_center(bounds);
        node->bounds = join(node->bounds, bounds);
        centers = join(centers, (nf_box){center, center});
    }
    if (count <= LEAF_SIZE) return;
    uint32_t taken =
        depth < MAX_CHOSEN_DEPTH ? partition(tree->triangles + first, count, centers) : count / 2;
    NFI_ASSERT(taken > 0 && taken < count); // A child with no triangles would pass for a branch.
    NFI_ASSERT(tree->node_count + 2 <= 2 * tree->capacity + 1);
    node->first = tree->node_count;
    node->count = 0;
    tree->node_count += 2;
    build(tree, &tree->nodes[node->first], first, taken, depth + 1);
    build(tree, &tree->nodes[node->first + 1], first + taken, count - taken, depth + 1);
}

nf_triangle_tree *nfi_tree_begin(uint64_t capacity, nf_error *err) {
    if (capacity > MAX_TRIANGLES) {
        nf_fail(err, NF_ERR_LIMIT, "a triangle tree holds at most %d triangles", MAX_TRIANGLES);
        return NULL;
    }
    nf_triangle_tree *tree = calloc(1, sizeof *tree);
    if (tree) {
        tree->capacity = (uint32_t)capacity;
        tree->triangles = calloc((size_t)capacity + 1, sizeof *tree->triangles);
        tree->nodes = calloc(2 * (size_t)capacity + 1, sizeof *tree->nodes);
        if (tree->triangles && tree->nodes) return tree;
    }
    nf_triangle_tree_destroy(tree);
    nfi_fail_memory(err);
    return NULL;
}

void nfi_tree_add(nf_triangle_tree *tree, nfi_tree_triangle triangle) {
    NFI_ASSERT(tree->triangle_count < tree->capacity && tree->node_count == 0); // Not sorted yet.
    const nf_vec3 *c = triangle.corners;
    double area = dvec_length(dvec_cross(dvec_between(c[0], c[1]), dvec_between(c[0], c[2])));
    if (area > 0 && isfinite(area)) tree->triangles[tree->triangle_count++] = triangle;
}

void nfi_tree_sort(nf_triangle_tree *tree) {
    tree->node_count = 1;
    build(tree, tree->nodes, 0, tree->triangle_count, 0);
}

static bool check_desc(const nf_triangle_tree_desc *desc, nf_error *err) {
    if (!desc || (!desc->positions && desc->position_count > 0))
        return nf_fail(err, NF_ERR_ARGUMENT, "a triangle tree needs positions");
    size_t count = desc->indices ? desc->index_count : desc->position_count;
    if (count % 3 != 0)
        return nf_fail(err, NF_ERR_ARGUMENT, "%zu corners do not make whole triangles", count);
    for (size_t i = 0; desc->indices && i < count; i++)
        if (desc->indices[i] >= desc->position_count)
            return nf_fail(err, NF_ERR_ARGUMENT, "triangle %zu uses position %u of %zu", i / 3,
                           (unsigned)desc->indices[i], desc->position_count);
    return true;
}

nf_triangle_tree *nf_triangle_tree_create(const nf_triangle_tree_desc *desc, nf_error *err) {
    if (!check_desc(desc, err)) return NULL;
    size_t count = (desc->indices ? desc->index_count : desc->position_count) / 3;
    size_t stride = desc->position_stride ? desc->position_stride : sizeof(nf_vec3);
    nf_triangle_tree *tree = nfi_tree_begin(count, err);
    if (!tree) return NULL;
    for (size_t i = 0; i < count; i++) {
        nfi_tree_triangle triangle = {.number = (uint32_t)i};
        for (size_t corner = 0; corner < 3; corner++) {
            size_t index = desc->indices ? desc->indices[3 * i + corner] : 3 * i + corner;
            memcpy(&triangle.corners[corner], (const uint8_t *)desc->positions + index * stride,
                   sizeof(nf_vec3));
        }
        nfi_tree_add(tree, triangle);
    }
    nfi_tree_sort(tree);
    return tree;
}

void nf_triangle_tree_destroy(nf_triangle_tree *tree) {
    if (!tree) return;
    free(tree->triangles);
    free(tree->nodes);
    free(tree);
}

nf_box nf_triangle_tree_bounds(const nf_triangle_tree *tree) {
    return tree ? tree->nodes[0].bounds : nf_box_empty();
}
