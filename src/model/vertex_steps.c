// Makes the vertices that a file gave fit to draw.
#include "model/model_data.h"

#include "core/error.h"

#include <stdlib.h>

// A normal this near to unit length is kept, so that saving and loading a model changes nothing.
#define UNIT_TOLERANCE 1e-5f

// Doubles, because the squares of very small or very large components leave a float's range.
static bool make_unit(nf_vec3 *v) {
    double squared = (double)v->x * v->x + (double)v->y * v->y + (double)v->z * v->z;
    if (!(squared > 0) || isinf(squared)) return false;
    if (fabs(squared - 1) < UNIT_TOLERANCE) return true;
    double scale = 1 / sqrt(squared);
    *v = (nf_vec3){(float)(v->x * scale), (float)(v->y * scale), (float)(v->z * scale)};
    return true;
}

// Its length is twice the triangle's area.
static nf_vec3 triangle_normal(const nf_vertex *vertices, const uint32_t *corners) {
    nf_vec3 first = vertices[corners[0]].position;
    return nf_vec3_cross(nf_vec3_sub(vertices[corners[1]].position, first),
                         nf_vec3_sub(vertices[corners[2]].position, first));
}

static void add_triangle_normals(nf_vertex *vertices, const bool *missing, const uint32_t *indices,
                                 uint32_t index_count) {
    for (uint32_t i = 0; i + 2 < index_count; i += 3) {
        nf_vec3 normal = triangle_normal(vertices, &indices[i]);
        for (uint32_t k = i; k < i + 3; k++) {
            if (!missing[indices[k]]) continue;
            nf_vec3 *sum = &vertices[indices[k]].normal;
            nf_vec3 added = nf_vec3_add(*sum, normal);
            // The back of a two-sided face would cancel its front, and leave only rounding errors.
            if (nf_vec3_dot(added, added) >= nf_vec3_dot(*sum, *sum) * 1e-6f) *sum = added;
        }
    }
}

bool nfi_complete_normals(nf_vertex *vertices, uint32_t vertex_count, const uint32_t *indices,
                          uint32_t index_count, nf_error *err) {
    bool *missing = NULL;
    for (uint32_t i = 0; i < vertex_count; i++) {
        if (make_unit(&vertices[i].normal)) continue;
        if (!missing) missing = calloc(vertex_count, sizeof *missing);
        if (!missing) return nfi_fail_memory(err);
        missing[i] = true;
        vertices[i].normal = (nf_vec3){0};
    }
    if (!missing) return true;
    add_triangle_normals(vertices, missing, indices, index_count);
    for (uint32_t i = 0; i < vertex_count; i++)
        if (missing[i] && !make_unit(&vertices[i].normal)) vertices[i].normal = (nf_vec3){0, 1, 0};
    free(missing);
    return true;
}

void nfi_skin_add_weight(nf_vertex_skin *skin, uint32_t bone, float weight) {
    size_t least = 0;
    for (size_t i = 1; i < NF_COUNT(skin->weights); i++)
        if (skin->weights[i] < skin->weights[least]) least = i;
    if (!(weight > skin->weights[least])) return;
    skin->bones[least] = bone;
    skin->weights[least] = weight;
}

bool nfi_skin_normalize(nf_vertex_skin *skin, uint32_t spare_bone) {
    double sum = 0;
    for (size_t i = 0; i < NF_COUNT(skin->weights); i++) sum += skin->weights[i];
    if (!(sum > 0)) {
        *skin = (nf_vertex_skin){.bones = {spare_bone}, .weights = {1}};
        return false;
    }
    for (size_t i = 0; i < NF_COUNT(skin->weights); i++) skin->weights[i] = (float)(skin->weights[i] / sum);
    return true;
}
