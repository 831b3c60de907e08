// Smooth and flat normals.
#include "model/build/mesh_data.h"
#include "model/build/wedge_tree.h"

#include <stdlib.h>

// Lets faces that are meant to meet at exactly the crease's angle fall on the same side of it.
#define COSINE_SLACK 1e-5f

// With more wedges than this round a point, a tree is quicker than comparing each with each.
enum { MOST_COMPARED = 256 };

static int compare_floats(float a, float b) { return (a > b) - (a < b); }

static int compare_wedges(const void *left, const void *right) {
    const nfi_wedge *a = left, *b = right;
    int order = compare_floats(a->position.x, b->position.x);
    if (!order) order = compare_floats(a->position.y, b->position.y);
    if (!order) order = compare_floats(a->position.z, b->position.z);
    return order ? order : (a->corner > b->corner) - (a->corner < b->corner);
}

static nf_vec3 edge_from(const nf_vertex corners[3], uint32_t from, uint32_t step) {
    return nf_vec3_normalize(nf_vec3_sub(corners[(from + step) % 3].position, corners[from].position));
}

static nf_vec3 facing_of(const nf_vertex corners[3]) {
    return nf_vec3_normalize(nf_vec3_cross(edge_from(corners, 0, 1), edge_from(corners, 0, 2)));
}

static nf_vec3 sum_alike(const nfi_wedge *wedges, size_t count, nf_vec3 facing, float least_cosine) {
    nf_vec3 sum = {0};
    for (size_t i = 0; i < count; i++)
        if (nf_vec3_dot(facing, wedges[i].facing) >= least_cosine)
            sum = nf_vec3_add_scaled(sum, wedges[i].facing, wedges[i].angle);
    return sum;
}

// False if memory runs out.
static bool smooth_round_point(nfi_mesh_triangle *triangles, nfi_wedge *wedges, uint32_t count,
                               float least_cosine) {
    bool has_creases = least_cosine > -1, is_crowded = has_creases && count > MOST_COMPARED;
    nfi_wedge_tree tree = {0};
    if (is_crowded && !nfi_wedge_tree_build(&tree, wedges, count)) return false;
    nf_vec3 sum = {0};
    for (uint32_t i = 0; i < count; i++) {
        nf_vec3 facing = wedges[i].facing;
        bool is_known = i > 0 && (!has_creases || nfi_same_vector(facing, wedges[i - 1].facing));
        if (!is_known)
            sum = is_crowded ? nfi_wedge_tree_sum(&tree, facing, least_cosine)
                             : sum_alike(wedges, count, facing, least_cosine);
        // The two sides of a sheet cancel.
        nf_vec3 normal = nf_vec3_length(sum) > COSINE_SLACK ? nf_vec3_normalize(sum) : facing;
        triangles[wedges[i].corner / 3].corners[wedges[i].corner % 3].normal = normal;
    }
    nfi_wedge_tree_free(&tree);
    return true;
}

nf_mesh_part nf_mesh_smooth(nf_mesh_part part, float crease_radians) {
    nfi_mesh_triangle *triangles = nfi_mesh_part_triangles(part);
    if (!triangles) return part;
    uint32_t count = part.count * 3;
    for (uint32_t i = 0; i < part.count; i++) {
        nf_vertex *corners = triangles[i].corners;
        corners[0].normal = corners[1].normal = corners[2].normal = facing_of(corners);
    }
    if (!(crease_radians > 0)) return part;
    nfi_wedge *wedges = calloc(count, sizeof *wedges);
    if (!wedges) return nfi_mesh_fail_memory(part.mesh);
    for (uint32_t i = 0; i < count; i++) {
        const nf_vertex *corners = triangles[i / 3].corners;
        float cosine = nf_vec3_dot(edge_from(corners, i % 3, 1), edge_from(corners, i % 3, 2));
        wedges[i] =
            (nfi_wedge){corners[i % 3].position, corners[0].normal, nf_acosf(nf_clamp(cosine, -1, 1)), i};
    }
    qsort(wedges, count, sizeof *wedges, compare_wedges);
    float least_cosine = nf_cosf(nf_min(crease_radians, NF_PIF)) - COSINE_SLACK;
    bool done = true;
    for (uint32_t first = 0, end = 1; done && first < count; first = end++) {
        while (end < count && nfi_same_vector(wedges[first].position, wedges[end].position)) end++;
        done = smooth_round_point(triangles, wedges + first, end - first, least_cosine);
    }
    free(wedges);
    return done ? part : nfi_mesh_fail_memory(part.mesh);
}
