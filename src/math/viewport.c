#include "math/matrix.h"

#include <ninefold/geometry.h>

static float depth_range(nf_viewport viewport) {
    return viewport.min_depth == 0 && viewport.max_depth == 0 ? 1 : viewport.max_depth - viewport.min_depth;
}

nf_vec3 nf_vec3_project(nf_vec3 point, nf_viewport viewport, nf_mat4 transform) {
    nf_vec3 clip = nf_vec3_transform_point(point, transform);
    return dvec_round((dvec){viewport.x + (1.0 + clip.x) / 2 * viewport.width,
                             viewport.y + (1.0 - clip.y) / 2 * viewport.height,
                             viewport.min_depth + (double)clip.z * depth_range(viewport)});
}

nf_vec3 nf_vec3_unproject(nf_vec3 pixel, nf_viewport viewport, nf_mat4 transform) {
    dvec clip = {2 * ((double)pixel.x - viewport.x) / viewport.width - 1,
                 1 - 2 * ((double)pixel.y - viewport.y) / viewport.height,
                 ((double)pixel.z - viewport.min_depth) / depth_range(viewport)};
    // The division by w cancels the determinant, so the adjugate serves as the inverse.
    double back[4][4], out[4];
    nfi_mat4_adjugate(&transform, back);
    for (size_t i = 0; i < 4; i++)
        out[i] = dvec_dot(clip, (dvec){back[0][i], back[1][i], back[2][i]}) + back[3][i];
    return dvec_round(dvec_scale((dvec){out[0], out[1], out[2]}, 1 / out[3]));
}
