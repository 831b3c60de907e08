#include "math/matrix.h"

#include <ninefold/geometry.h>

// Where w_share * w + sign * (the clip coordinate in `column`) is zero.
static nf_plane clip_plane(const nf_mat4 *m, float w_share, float sign, size_t column) {
    nf_vec3 normal =
        nf_vec3_add_scaled(nf_vec3_scale(nfi_mat4_column(m, 3), w_share), nfi_mat4_column(m, column), sign);
    return nf_plane_normalize((nf_plane){normal, m->m[3][3] * w_share + m->m[3][column] * sign});
}

nf_frustum nf_frustum_from_matrix(nf_mat4 view_projection) {
    const nf_mat4 *m = &view_projection;
    // Depth starts at 0, not at -w, so the near plane is the third column alone.
    return (nf_frustum){{clip_plane(m, 1, 1, 0), clip_plane(m, 1, -1, 0), clip_plane(m, 1, 1, 1),
                         clip_plane(m, 1, -1, 1), clip_plane(m, 0, 1, 2), clip_plane(m, 1, -1, 2)}};
}

nf_containment nf_frustum_test_box(const nf_frustum *frustum, nf_box box) {
    if (nf_box_is_empty(box)) return NF_OUTSIDE;
    nf_containment result = NF_INSIDE;
    for (size_t i = 0; i < NF_COUNT(frustum->planes); i++) {
        nf_vec3 n = frustum->planes[i].normal;
        nf_vec3 low = {n.x * box.min.x, n.y * box.min.y, n.z * box.min.z};
        nf_vec3 high = {n.x * box.max.x, n.y * box.max.y, n.z * box.max.z};
        nf_vec3 most = nf_vec3_max(low, high), least = nf_vec3_min(low, high);
        if (most.x + most.y + most.z + frustum->planes[i].d < 0) return NF_OUTSIDE;
        if (least.x + least.y + least.z + frustum->planes[i].d < 0) result = NF_PARTLY_INSIDE;
    }
    return result;
}

nf_containment nf_frustum_test_sphere(const nf_frustum *frustum, nf_vec3 center, float radius) {
    nf_containment result = NF_INSIDE;
    for (size_t i = 0; i < NF_COUNT(frustum->planes); i++) {
        float depth = nf_vec3_dot(frustum->planes[i].normal, center) + frustum->planes[i].d;
        if (depth < -radius) return NF_OUTSIDE;
        if (depth < radius) result = NF_PARTLY_INSIDE;
    }
    return result;
}
