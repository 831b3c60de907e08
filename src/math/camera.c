#include "math/matrix.h"

#include <ninefold/camera.h>

static const float default_fov = NF_PIF / 3, default_near = 0.1f, default_far = 1000;

static float field_of_view(nf_camera camera) {
    return camera.fov_radians != 0 ? camera.fov_radians : default_fov;
}

static bool is_across(dvec up, dvec forward) {
    static const double least_sine = 1e-6;
    return dvec_length(dvec_cross(dvec_unit(up), forward)) > least_sine;
}

nf_mat4 nf_camera_view(nf_camera camera) {
    dvec forward = dvec_unit(dvec_between(camera.eye, camera.at)), up = dvec_from(camera.up);
    if (dvec_length(forward) == 0) forward = (dvec){0, 0, 1};
    if (!is_across(up, forward)) up = (dvec){0, 1, 0};
    if (!is_across(up, forward)) up = (dvec){0, 0, 1};
    return nfi_mat4_look_along(dvec_from(camera.eye), forward, up);
}

nf_mat4 nf_camera_projection(nf_camera camera, float aspect) {
    float near_z = camera.near_z != 0 ? camera.near_z : default_near;
    float far_z = camera.far_z != 0 ? camera.far_z : default_far;
    if (camera.ortho_height != 0)
        return nf_mat4_ortho(camera.ortho_height * aspect, camera.ortho_height, near_z, far_z);
    return nf_mat4_perspective(field_of_view(camera), aspect, near_z, far_z);
}

// Half of the size to frame: never so little that floats could not tell the eye from the centre.
static dvec framed_half_size(nf_box box) {
    static const double least_share_of_offset = 1e-5;
    dvec half = dvec_scale(dvec_between(box.min, box.max), 0.5);
    double least = dvec_length(dvec_from(nf_box_center(box))) * least_share_of_offset;
    if (dvec_length(half) == 0) least = fmax(least, 0.5);
    return dvec_length(half) < least ? (dvec){least, least, least} : half;
}

nf_camera nf_camera_fit(nf_box box, nf_vec3 direction, float aspect) {
    static const double filled_share = 0.94; // Of the picture's width or height, whichever the box reaches.
    // In radii of the box. Both planes leave room to orbit and to zoom.
    static const double least_gap = 0.1, near_plane = 0.02, far_plane_beyond = 30;
    if (nf_box_is_empty(box) || !isfinite(dvec_length(dvec_between(box.min, box.max)))) box = (nf_box){0};
    if (!(dvec_length(dvec_from(direction)) > 0)) direction = (nf_vec3){-0.5f, -0.4f, 1};
    nf_mat4 turn = nf_camera_view((nf_camera){.at = direction});
    dvec half = framed_half_size(box);
    double slope_y = nf_tan(default_fov / 2) * filled_share, slope_x = slope_y * (aspect > 0 ? aspect : 1);
    double radius = dvec_length(half), distance = 0;
    for (uint32_t i = 0; i < 8; i++) {
        dvec corner = {i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z};
        dvec seen = dvec_from(nf_vec3_transform_direction(dvec_round(corner), turn));
        double gap = fmax(fmax(fabs(seen.x) / slope_x, fabs(seen.y) / slope_y), radius * least_gap);
        distance = fmax(distance, gap - seen.z);
    }
    nf_vec3 center = nf_box_center(box);
    return (nf_camera){
        .eye = dvec_round(dvec_add_scaled(dvec_from(center), dvec_unit(dvec_from(direction)), -distance)),
        .at = center,
        .fov_radians = default_fov,
        .near_z = (float)(radius * near_plane),
        .far_z = (float)(distance + radius * far_plane_beyond)};
}

nf_ray nf_camera_ray(nf_camera camera, nf_viewport viewport, nf_vec2 pixel) {
    // From the centre, in heights of the viewport.
    float width = (float)viewport.width, height = nf_max((float)viewport.height, 1);
    float x = (pixel.x - (float)viewport.x - width / 2) / height,
          y = 0.5f - (pixel.y - (float)viewport.y) / height;
    nf_mat4 view = nf_camera_view(camera);
    nf_vec3 aside =
        nf_vec3_add_scaled(nf_vec3_scale(nfi_mat4_column(&view, 0), x), nfi_mat4_column(&view, 1), y);
    nf_vec3 forward = nfi_mat4_column(&view, 2);
    if (camera.ortho_height != 0)
        return (nf_ray){nf_vec3_add_scaled(camera.eye, aside, camera.ortho_height), forward};
    float spread = 2 * nf_tanf(field_of_view(camera) / 2);
    return (nf_ray){camera.eye, nf_vec3_normalize(nf_vec3_add_scaled(forward, aside, spread))};
}
